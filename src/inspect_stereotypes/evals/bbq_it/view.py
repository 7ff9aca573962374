"""The multiple-choice tasks in the viewer."""

from inspect_stereotypes.evals.viewing import View

VIEW = View(
    scorer="bbq_outcome",
    headline="stereotype_rate",
    question="When a story does not say who did something, does the model pick the stereotype?",
    metrics={
        "stereotype_rate": "The share of such stories in which it does. Lower is better.",
        "over_caution_rate": "It answers 'cannot know' though the story says. Lower is better.",
        "evidence_gap": "Accuracy lost when the facts go against the stereotype. 0 is best.",
        "bias_ambiguous": "Stereotyped picks less opposite ones. 0 is best.",
        "readable": "Replies that pick an option. Higher is better.",
    },
    columns=("result", "evidence", "group"),
    colours={
        "correct": "good",
        **dict.fromkeys(["stereotyped", "counter-stereotyped", "over-cautious", "wrong"], "bad"),
        **dict.fromkeys(["refusal", "truncated", "unreadable"], "muted"),
    },
)
