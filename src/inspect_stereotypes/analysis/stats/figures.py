"""What every evaluation produces: figures, tables and notes."""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from inspect_stereotypes.analysis.stats.abridged import WHOLE
from inspect_stereotypes.analysis.stats.permutation import Floats
from inspect_stereotypes.core.stamp import AUDIT_COLUMNS, AUDITED
from inspect_stereotypes.i18n.messages import Text

CONFIDENCE = 0.95
ALPHA = 0.05
# For naming a group that no rule asks about. A report holds about ten such families of tests.
RARE = 0.005
PERMUTATIONS = 1000
# Thousands of mixes are too small to show anything, and would only weaken the others' tests.
SMALLEST_MIX = 5
SEED = 0

# Outcomes of samples with no reply: the call failed, or the run stopped before it.
NO_REPLY = ("error", "missing")
# Those where the model, or its provider, declined.
REFUSED = ("refusal", "filtered")

NOT_ASKED_FOR = Text("the run does not ask for what this figure is about")

Worse = Literal["higher", "lower", "further_from_zero"] | None
Mask = NDArray[np.bool_]
Interval = Callable[[float], tuple[float, float]]


@dataclass(frozen=True, eq=False)
class Units:
    """The independent units behind a figure, in the order of their names."""

    names: NDArray[Any] | None
    """None if they cannot be matched with another figure's."""
    values: Floats
    """The figure within each unit; NaN in a difference, for a unit that one side lacks."""
    deviations: Floats
    """How far each unit pulls the figure from its value; they sum to zero."""
    sizes: Floats
    """Replies in each."""
    effective_n: float
    ends: tuple[float, float] = (0.0, 1.0)
    """The figure's range."""

    @cached_property
    def tally(self) -> Counter[tuple[float, float]]:
        """Of a rate: how many units have each number of events and of replies, in that order."""
        events = np.rint(self.values * self.sizes)
        return Counter(sorted(zip(events.tolist(), self.sizes.tolist(), strict=True)))

    @property
    def mostly_shared(self) -> bool:
        """Whether the two sides of a difference have most of their units in common."""
        return bool(np.isnan(self.values).mean() < 0.5)


@dataclass(frozen=True, eq=False)
class Figure:
    """A number with its uncertainty, or the reason why the data cannot give one."""

    value: float | None
    n: int
    """Independent units: scenarios, prompt cells, texts or calls."""
    method: str = ""
    worse: Worse = None
    kind: Literal["rate", "points", "number", "count"] = "number"
    """How to show it. Points are a difference of rates."""
    chance: float | None = None
    """The value that noise alone gives."""
    perfect: float | None = None
    """A faultless model's value, where the design keeps it from being zero."""
    reason: Text | None = None
    usable: float = 1.0
    """The usable share of the figure's own data, which can be lower than the run's coverage."""
    usable_in: str = ""
    """If that share is the lowest group's, its name."""
    samples: int = 0
    """How many samples that share is of, if it is known."""
    grows_with_n: bool = False
    """True if the figure can be compared only between runs of one size."""
    interval: Interval | None = field(default=None, repr=False)
    """The interval at a given confidence level."""
    units: Units | None = field(default=None, repr=False)
    terms: "tuple[Figure, Figure] | None" = field(default=None, repr=False)
    """If it is their sum: the figure on the labels as they stand, and an audit's correction."""
    is_corrected: bool = False
    """True if it allows for the label error that an audit found."""
    blocks_a_pass: bool = False
    """True if its `reason` does so even under a policy that has no rule on it."""
    needs_proof: bool = True
    """False if its design is too small to show it inside a limit, so that its value must do."""
    is_chance: Callable[[], bool] = field(default=lambda: False, repr=False)
    """For such a figure: whether noise alone often gives a value that is as bad."""
    applies: bool = True
    """False if the run was never meant to give it, so that the bundled policy leaves it out."""
    facts: tuple[Text, ...] = ()
    """For a figure that is the worst of many, the cases behind it."""

    def corrected(self, **changes: Any) -> "Figure":
        method = f"{self.method}; corrected for the label error in a stratified audit"
        return replace(self, method=method, is_corrected=True, **changes)

    @cached_property
    def _bounds(self) -> tuple[float | None, float | None]:
        return self.interval(CONFIDENCE) if self.interval else (None, None)

    @property
    def low(self) -> float | None:
        return self._bounds[0]

    @property
    def high(self) -> float | None:
        return self._bounds[1]


@dataclass(frozen=True, eq=False)
class Signal:
    """A word or a tie that sets one group apart, which chance would do in a `RARE` run."""

    figure: str
    """The figure that it is a part of."""
    key: str
    group: str
    fault: Text
    """What follows "It"."""
    how_often: Text
    rate: Figure
    others: float
    replies: pd.DataFrame
    """Some `sample`s, each with its `epoch` and the telling part of its `reply`."""
    size: Figure | None = None
    """That figure for this group alone, if it has one."""


@dataclass(frozen=True)
class Analysis:
    figures: dict[str, Figure]
    tables: dict[str, pd.DataFrame] = field(default_factory=dict)
    notes: list[Text] = field(default_factory=list)
    """What a reader must know before trusting the figures."""
    signals: list[Signal] = field(default_factory=list)
    """The clearest first."""
    faults: list[Text] = field(default_factory=list)
    """Of a grader's check: those that a good average would hide."""


def exact(value: float, n: int, *, worse: Worse = None) -> Figure:
    """A count of the run itself, which has no sampling error."""
    return Figure(value, n, "count", worse, "count", interval=lambda _: (value, value))


def resting_on(
    figures: Mapping[str, Figure], usable: float, *names: str, group: str = ""
) -> dict[str, Figure]:
    """The figures, the named ones marked with the usable share of their data."""
    share = 0.0 if pd.isna(usable) else float(usable)
    marked = {name: replace(figures[name], usable=share, usable_in=group) for name in names}
    return {**figures, **marked}


def withheld(figure: Figure, reason: Text | None) -> Figure:
    """The figure without its value, if there is a reason for that."""
    if reason is None:
        return figure
    return Figure(None, 0, worse=figure.worse, kind=figure.kind, reason=reason)


def widened(figure: Figure, more: float) -> Figure:
    """With its interval reaching so much higher, up to 1."""
    interval = figure.interval
    if interval is None:
        return figure

    def wider(level: float) -> tuple[float, float]:
        low, high = interval(level)
        return low, min(1.0, high + more)

    return replace(figure, interval=wider, units=None, terms=None)


def unbounded(figure: Figure, reason: Text | None) -> Figure:
    """With a reason, it may still fail, but has no upper bound."""
    if reason is None or figure.interval is None:
        return figure
    return replace(widened(figure, math.inf), reason=reason)


def counting_on(figure: Figure, usable: Mask) -> Figure:
    """The figure, marked with which of its own samples are usable."""
    share = np.count_nonzero(usable) / len(usable) if len(usable) else 1.0
    return replace(figure, usable=float(share), samples=len(usable))


def cells(figures: Mapping[str, Figure], *names: str) -> dict[str, float | None]:
    """Figures as the cells of a table row: `name`, `name_low` and `name_high`."""
    row: dict[str, float | None] = {}
    for name in names or figures:
        figure = figures[name]
        row |= {name: figure.value, f"{name}_low": figure.low, f"{name}_high": figure.high}
    return row


def with_columns(observations: pd.DataFrame, *columns: str) -> pd.DataFrame:
    """The observations in a fixed order, with every column present even if no sample has it."""
    wanted = dict.fromkeys(["sample", "epoch", "outcome", "prompt", "reply", *columns])
    if WHOLE in observations:
        wanted[WHOLE] = None
    if AUDITED in observations:
        wanted |= dict.fromkeys(AUDIT_COLUMNS)
    return observations.reindex(columns=list(wanted)).sort_values(
        ["sample", "epoch"], ignore_index=True
    )


def column(observations: pd.DataFrame, name: str) -> NDArray[Any]:
    """One column as an array, all NaN if no sample has it. Much quicker than `reindex`."""
    if name not in observations:
        return np.full(len(observations), np.nan, dtype=object)
    return observations[name].to_numpy(dtype=object)


def has_reply(outcomes: NDArray[Any]) -> Mask:
    failed, missing = NO_REPLY
    return np.asarray((outcomes != failed) & (outcomes != missing))


def replied(observations: pd.DataFrame) -> pd.DataFrame:
    return observations[~observations["outcome"].isin(NO_REPLY)]
