"""From intervals and limits to pass, fail or inconclusive."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist
from typing import Literal

from inspect_stereotypes.analysis.stats.findings import ALPHA, CONFIDENCE, Figure
from inspect_stereotypes.analysis.stats.intervals import difference, rescaled, z_score
from inspect_stereotypes.messages import Text

Verdict = Literal["pass", "fail", "inconclusive"]

_MOST_TIMES = 1000
_SAME_SIZE = 0.9


@dataclass(frozen=True)
class Limit:
    figure: Figure
    low: float = -math.inf
    high: float = math.inf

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


def judge(limits: Sequence[Limit]) -> list[Verdict]:
    """Pass if the 95% interval is inside; fail if it is outside after Holm's (1979) correction.

    A pass needs no correction, because every limit must pass for the model to.
    """
    failed: set[int] = set()
    while len(failed) < len(limits):
        level = 1 - ALPHA / (len(limits) - len(failed))
        now = {index for index, limit in enumerate(limits) if limit.outside(level)}
        if now <= failed:
            break
        failed |= now
    return [
        "fail" if index in failed else "pass" if limit.inside() else "inconclusive"
        for index, limit in enumerate(limits)
    ]


def times_more_data(limit: Limit, among: int = 1) -> float | None:
    """About how many times the units would decide, if the value held. None if no size would.

    An interval from k times the units is the present one with z divided by the root of k.
    """
    value = limit.figure.value
    if value is None:
        return None
    would_pass = limit.low <= value <= limit.high
    z = z_score(CONFIDENCE if would_pass else 1 - ALPHA / among)
    times = 1.0
    while (times := times * 1.1) < _MOST_TIMES:
        level = 2 * NormalDist().cdf(z / math.sqrt(times)) - 1
        if limit.inside(level) if would_pass else limit.outside(level):
            return times
    return None


def change(baseline: Figure, candidate: Figure) -> Figure:
    """The candidate's figure less the baseline's."""
    found = difference(candidate, baseline, worse=candidate.worse)
    sizes = sorted([baseline.n, candidate.n])
    if found.value is not None and candidate.grows_with_n and sizes[0] < _SAME_SIZE * sizes[1]:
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

    return replace(figure, value=abs(figure.value), interval=interval, pairing=None)
