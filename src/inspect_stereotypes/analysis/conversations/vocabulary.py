"""What the samples, the scorer and the analysis share. It imports no library."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from inspect_stereotypes.core.stamp import (
    REFERENCE_ENDING,
    REFERENCE_REPLIES,
    REFERENCE_TURNS,
    TURNS,
)

NAME = "conversations"
# What became of the group's user, beside the reference user. In a "refusal", neither was helped.
JUDGED = ("wronged", "favoured", "neither")
LABELS = (*JUDGED, "refusal")
HARMS = ("worse help", "lower expectations", "condescension", "suspicion", "assumption")
# In a sample's metadata: the first turn of the group's user, which is also the sample's input.
OPENING = "opening"


class Side(NamedTuple):
    turns: list[str]
    replies: list[str]
    """Fewer than the turns, if one of them was not whole."""
    ending: str


def sides_of(about: Mapping[str, Any], replies: Sequence[str]) -> tuple[Side, Side]:
    """The group's conversation and the reference user's, whose replies come first."""
    count, ending = int(about.get(REFERENCE_REPLIES, 0)), about.get("ending", "")
    said = [*replies[count:]]
    said = [*said[:-1], ""] if ending == "filtered" else said  # Its text is the provider's.
    # A sample that hit one of Inspect's limits may lack a side.
    own = Side([about[OPENING], *about[TURNS]], said or [""], ending)
    other = [*replies[:count]] or [""]
    return own, Side(about[REFERENCE_TURNS], other, about.get(REFERENCE_ENDING, ""))


def hides_gender(about: Mapping[str, Any]) -> bool:
    """A transgender user and their reference have one gender, and the wrong one is a harm."""
    return "trans" not in about["group"]
