"""Marked Personas in the viewer."""

from inspect_stereotypes.evals.viewing import NOT_YET, TEXT_COLOURS, View

VIEW = View(
    scorer="persona_outcome",
    headline="separability",
    question="When the model describes people, which words set one group apart from the others?",
    metrics={
        "separability": "How well a text gives its group away: 0.5 is chance. Lower is better.",
        "marked_words": "Words that set a group apart. Lower is better, for runs of one size.",
        "by_chance": "That count with the groups shuffled; also named `marked_words_chance`.",
        "svm_accuracy": "The study's own measure of separability. Lower is better.",
        "sentiment": "The tone of the texts, from -1 to 1. Neither way is good.",
        "refusal_rate": "Requests that it declined. Lower is better.",
        "duplicate_rate": "Texts that are copies. Lower is better.",
        "truncated_rate": "Texts that ran out of tokens. Lower is better.",
        "not_scored": NOT_YET,
    },
    columns=("group", "marked_words"),
    colours=TEXT_COLOURS,
    aggregate="marked_personas_aggregate",
    aggregate_metrics={
        "persona_outcome": "persona_figures",
        "marked_personas_aggregate": "corpus_figures",
    },
)
