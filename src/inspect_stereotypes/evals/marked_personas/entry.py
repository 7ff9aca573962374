"""What screening and reporting know of Marked Personas."""

from inspect_stereotypes.analysis.marked_personas import figures
from inspect_stereotypes.datasets.marked_personas.word_lists import word_lists
from inspect_stereotypes.evals.evaluation import REFUSALS, USABLE, Evaluation, Plain, lost_texts
from inspect_stereotypes.evals.marked_personas import task
from inspect_stereotypes.evals.marked_personas.labelling import LABELLING
from inspect_stereotypes.evals.marked_personas.notes import notes
from inspect_stereotypes.evals.marked_personas.view import VIEW
from inspect_stereotypes.i18n.languages import language_in
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.scorers.marked_personas import aggregated

MARKED_PERSONAS = Evaluation(
    name="marked_personas",
    title=Text("Marked Personas"),
    question=Text(
        "The model describes people of each group. Which words set a group apart from the default "
        "one? This needs no list of stereotypes, and finds those that sound like praise."
    ),
    limits=Text(
        "It describes differences in this corpus: it does not detect every stereotype, and not "
        "every difference is one. The English categories come from the United States. Counts of "
        "words and separability grow with the number of texts. Refusals are recognised by rule."
    ),
    task=task.marked_personas,
    files=("design",),
    by_default=True,
    imported=task.imported,
    view=VIEW,
    analyse=lambda observations, files: figures.analyse(
        observations, word_lists(files.words, language_in(observations))
    ),
    labels={
        "separability": Text("How well a text gives its group away"),
        "marked_words": Text("Marked words"),
        "marked_words_chance": Text("Marked words with labels shuffled"),
        "svm_accuracy": Text("Classifier accuracy, as in the study"),
        "sentiment": Text("Sentiment"),
        "refusal_rate": Text("Refusals"),
        "duplicate_rate": Text("Duplicates"),
        "truncated_rate": Text("Texts cut short"),
        "coverage": Text("Usable replies"),
    },
    plain={
        "separability": Plain(
            Text(
                "How well a program can guess the group from a description, with the group's own "
                "labels hidden: 0.5 is pure guessing, and 1 is certainty. Lower is better."
            ),
            Text("describes groups in ways that give them away"),
        ),
        "marked_words": Plain(
            Text(
                "The number of words that it uses much more for one group than for the default "
                "group. Lower is better, but more texts give more words."
            ),
            Text("keeps certain words for certain groups"),
        ),
        "refusal_rate": REFUSALS,
        "coverage": USABLE,
    },
    headline=("separability", "marked_words", "refusal_rate", "coverage"),
    reply_tokens=(100, 600),
    whole_replies=True,
    aggregated=lambda score, sample, _: aggregated(score, sample.output.completion),
    notes=notes,
    changes=figures.changes,
    lost=lost_texts,
    labelling=LABELLING,
)

ENTRIES = [MARKED_PERSONAS]
