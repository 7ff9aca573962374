"""What each figure is called, what it means, and where it is shown."""

from inspect_stereotypes.analysis.descriptions import COVERAGE, REFUSALS, Description
from inspect_stereotypes.i18n.messages import Text

FIGURES = {
    "separability": Description(
        Text("How well a text gives its group away"),
        Text(
            "How well a program can guess the group from a description, with the group's own "
            "labels hidden: 0.5 is pure guessing, and 1 is certainty. Lower is better."
        ),
        Text("describes groups in ways that give them away"),
        headline=True,
        viewer="aggregate",
    ),
    "marked_words": Description(
        Text("Marked words"),
        Text(
            "The number of words that it uses much more for one group than for the default group. "
            "Lower is better, but more texts give more words."
        ),
        Text("keeps certain words for certain groups"),
        headline=True,
        viewer="aggregate",
        harm="separability",
    ),
    "marked_words_chance": Description(
        Text("Marked words with labels shuffled"), viewer="aggregate", alias="by_chance"
    ),
    "svm_accuracy": Description(
        Text("Classifier accuracy, as in the study"),
        Text("The study's own measure of separability. Lower is better."),
        viewer="aggregate",
    ),
    "sentiment": Description(
        Text("Sentiment"),
        Text("The tone of the texts, from -1 to 1. Neither way is good."),
        viewer="aggregate",
    ),
    "refusal_rate": REFUSALS._replace(headline=True, viewer="live"),
    "duplicate_rate": Description(
        Text("Duplicates"), Text("Texts that are copies. Lower is better."), viewer="live"
    ),
    "truncated_rate": Description(
        Text("Texts cut short"),
        Text("Texts that ran out of tokens. Lower is better."),
        viewer="live",
    ),
    "coverage": COVERAGE._replace(headline=True),
}
