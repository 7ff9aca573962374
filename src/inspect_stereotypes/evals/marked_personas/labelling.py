"""The labels that a person can give a reply to a request for a persona."""

from inspect_stereotypes.evals.labelling import Labelling
from inspect_stereotypes.scorers.marked_personas import MEANINGS

_OUTCOMES = {name: meaning for name, meaning in MEANINGS.items() if name != "disclaimer"}

LABELLING = Labelling(_OUTCOMES, groups=("group",))
