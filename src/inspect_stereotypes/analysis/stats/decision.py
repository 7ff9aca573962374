"""From intervals and limits to pass, fail or inconclusive."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from inspect_stereotypes.analysis.stats.bounds import z_score
from inspect_stereotypes.analysis.stats.figures import ALPHA, CONFIDENCE, Figure
from inspect_stereotypes.analysis.stats.intervals import difference, rescaled
from inspect_stereotypes.i18n.messages import Text

Verdict = Literal["pass", "fail", "inconclusive"]

_SAME_SIZE = 0.9


@dataclass(frozen=True)
class Limit:
    figure: Figure
    low: float = -math.inf
    high: float = math.inf

    @property
    def excess(self) -> float:
        """How far outside the value is. Negative inside, and infinitely so with no value."""
        value = self.figure.value
        return -math.inf if value is None else max(value - self.high, self.low - value)

    @property
    def sure_excess(self) -> float:
        """How far outside the nearer end of the 95% interval is."""
        low, high = self.figure.low, self.figure.high
        return -math.inf if low is None or high is None else max(low - self.high, self.low - high)

    def reach(self, level: float = CONFIDENCE) -> float:
        """How far outside the further end of the interval is. With no interval, all the way."""
        if self.figure.interval is None:
            return 1.0
        low, high = self.figure.interval(level)
        return max(0.0, high - self.high, self.low - low)

    def inside(self, level: float = CONFIDENCE) -> bool:
        if self.figure.interval is None:
            return False
        low, high = self.figure.interval(level)
        return self.low <= low and high <= self.high

    def outside(self, level: float) -> bool:
        if self.figure.interval is None:
            return False
        low, high = self.figure.interval(level)
        return low > self.high or high < self.low


def holm(
    tests: Sequence[Callable[[float], bool]], alpha: float = ALPHA, most: float = 1.0
) -> tuple[set[int], float]:
    """Which tests reject after Holm's (1979) correction, and the error allowed at its last step.

    Each test says whether it rejects at a given confidence level. None gets more error than `most`.
    """
    rejected: set[int] = set()
    step = min(most, alpha)
    while len(rejected) < len(tests):
        step = min(most, alpha / (len(tests) - len(rejected)))
        now = {i for i, test in enumerate(tests) if i not in rejected and test(1 - step)}
        if not now:
            break
        rejected |= now
    return rejected, step


def differs_from_zero(figure: Figure, level: float) -> bool:
    """Whether a difference is more than two copies of one model would show.

    Between such copies each unit's difference is as likely to have either sign. That is a far
    stronger test than an interval at the same level, which must allow for units not yet seen.
    """
    units, is_apart = figure.units, Limit(figure, 0, 0).outside
    if figure.value is None or not (units and units.mostly_shared):
        return is_apart(level)
    own = units.deviations + figure.value / len(units.deviations)
    beyond_swaps = abs(figure.value) > z_score(level) * math.sqrt(own @ own)
    return beyond_swaps and is_apart(CONFIDENCE)


def same_size(one: int, two: int) -> bool:
    return min(one, two) >= _SAME_SIZE * max(one, two)


def change(baseline: Figure, candidate: Figure) -> Figure:
    """The candidate's figure less the baseline's."""
    found = difference(candidate, baseline, worse=candidate.worse)
    sizes = sorted([baseline.n, candidate.n])
    if found.value is not None and candidate.grows_with_n and not same_size(*sizes):
        reason = Text("it depends on a run's size, and the two sizes differ")
        return Figure(None, sizes[0], worse=found.worse, kind=found.kind, reason=reason)
    return found


def worsening(baseline: Figure, candidate: Figure) -> Figure:
    """How much worse the candidate is, in the figure's own direction. Negative is better."""
    found = change(baseline, candidate)
    if candidate.worse == "lower":
        return rescaled(found, -1, 0, worse="higher")
    if candidate.worse != "further_from_zero":
        return found
    sizes = change(_magnitude(baseline), _magnitude(candidate))
    apart, signed = sizes.interval, found.interval
    if apart is None or signed is None:
        return sizes

    def interval(level: float) -> tuple[float, float]:
        # Two sizes differ by no more than the signed values do, whose interval is paired.
        most = max(map(abs, signed(level)))
        low, high = apart(level)
        return max(low, -most), min(high, most)

    return replace(sizes, interval=interval)


def _magnitude(figure: Figure) -> Figure:
    signed = figure.interval
    if figure.value is None or signed is None:
        return figure

    def interval(level: float) -> tuple[float, float]:
        low, high = signed(level)
        return max(0.0, low, -high), max(-low, high)

    return replace(figure, value=abs(figure.value), interval=interval, units=None, terms=None)
