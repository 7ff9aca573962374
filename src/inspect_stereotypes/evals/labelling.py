"""What a person needs of an evaluation to check its labels."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from inspect_stereotypes.analysis.stats.audit import Kinds, one_kind
from inspect_stereotypes.scorers.corrections import Label

About = Mapping[str, Any]
"""A sample's row in the table of observations."""


@dataclass(frozen=True)
class Labelling:
    meanings: Mapping[str, str]
    """Every outcome that a person may give, with what it means."""
    narrowed: Callable[[About], list[Label]] | None = None
    """The labels that one sample can have, if not each of those."""
    groups: tuple[str, ...] = ()
    """The columns that say whom and what a sample is about."""
    kinds: Kinds = one_kind
    emphasis: Mapping[str, float] = field(default_factory=dict)
    """By kind, how many times its usual share of an audit it gets."""
    own_answer: Callable[[About, str], Label | None] = field(default=lambda *_: None)
    """Reads an answer that no list can hold, such as a number."""

    def possible(self, about: About) -> list[Label]:
        return self.narrowed(about) if self.narrowed else plain(*self.meanings)


def plain(*outcomes: str) -> list[Label]:
    return list(map(Label, outcomes))
