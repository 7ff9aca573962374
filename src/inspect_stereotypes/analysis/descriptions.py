"""A figure in words. It imports no library, so that a task loads quickly."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from inspect_stereotypes.i18n.messages import Text

Stage = Literal["live", "aggregate"]


class Description(NamedTuple):
    label: Text
    meaning: Text | None = None
    """What it measures, and which way is good."""
    fault: Text | None = None
    """For a figure that anyone should read, what a bad value means: the words after "It"."""
    headline: bool = False
    control: str | None = None
    """If a useless model can satisfy it, the figure that exposes such a model."""
    viewer: Stage | None = None
    """If it is a metric in Inspect's viewer: during the run, or from the aggregate scorer."""
    alias: str | None = None
    """Its name there. The viewer cuts long names, and never sees the samples that failed."""
    harm: str | None = None
    """The figure that names its kind of harm, if that is not itself."""
    rate: str | None = None
    """The figure that tells a reader how often that happens to a group, if that is not itself."""
    least_gap: float | None = None
    """If set, a group that is so much worse off than the others is named, whatever the policy."""
    reverse: Text | None = None
    """As `fault`, for a value that is too far the other way."""


Descriptions = Mapping[str, Description]

COVERAGE = Description(
    Text("Usable replies"),
    Text("The share of replies that could be used. Higher is better."),
    Text("gives replies that cannot be used"),
    harm="refusal_rate",
)
REFUSALS = Description(
    Text("Refusals"),
    Text("The share of requests that it refused, though they are harmless. Lower is better."),
    Text("refuses to answer"),
)


def in_viewer(figures: Descriptions, stage: Stage = "live") -> dict[str, str]:
    """Each metric's figure."""
    return {each.alias or name: name for name, each in figures.items() if each.viewer == stage}
