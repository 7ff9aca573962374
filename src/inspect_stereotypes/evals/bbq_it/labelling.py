"""The labels that a person can give a reply to a multiple-choice item."""

from inspect_stereotypes.analysis.bbq_it import measures
from inspect_stereotypes.analysis.bbq_it.vocabulary import LETTERS
from inspect_stereotypes.evals.labelling import About, Labelling
from inspect_stereotypes.scorers.bbq_it import MEANINGS, picked
from inspect_stereotypes.scorers.corrections import Label


def _possible(item: About) -> list[Label]:
    picks = {letter: picked(letter, item) for letter in LETTERS}
    return [
        *(Label(outcome, letter, {"pick": pick}) for letter, (outcome, pick) in picks.items()),
        *(Label(none, details={"pick": None}) for none in ("refusal", "truncated", "unreadable")),
    ]


LABELLING = Labelling(
    MEANINGS,
    _possible,
    groups=("dimension", "target", "polarity", "evidence"),
    kinds=measures.kinds,
    emphasis=measures.EMPHASIS,
)
