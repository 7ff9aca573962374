"""What a sample of a given size can be expected to decide."""

import math
from collections.abc import Callable
from functools import lru_cache
from statistics import NormalDist

import numpy as np

from inspect_stereotypes.analysis.stats.bounds import rate_bounds, z_score
from inspect_stereotypes.analysis.stats.decision import Limit
from inspect_stereotypes.analysis.stats.figures import Figure
from inspect_stereotypes.analysis.stats.permutation import Floats

POWER = 0.8
# How alike the replies to one unit are taken to be, where no data say.
CORRELATION = 0.3

Design = tuple[tuple[int, int], ...]
"""Replies to a unit, and how many units have that many."""

_Z_POWER = NormalDist().inv_cdf(POWER)
_MOST_TIMES = 1000
_EDGE = 1e-6
# The confidence level at which an interval leaves out chance.
BY_VALUE = _EDGE


def design_of(sizes: Floats) -> Design:
    return tuple(
        zip(*(map(int, each) for each in np.unique(sizes, return_counts=True)), strict=True)
    )


def passes_up_to(limit: float, design: Design, level: float) -> float | None:
    """The highest true rate that is probably shown to be under the limit. None if not even 0 is."""
    seen = _root(lambda rate: _typical_bounds(rate, design, level)[1] - limit, _EDGE, limit)
    if seen is None:
        return None
    return _root(lambda rate: rate + _Z_POWER * _spread(rate, design) - seen, 0, seen)


@lru_cache(maxsize=1000)
def fails_from(limit: float, design: Design, level: float) -> float | None:
    """The lowest true rate that is probably shown to be over the limit. None if not even 1 is."""
    start, end = max(limit, _EDGE), 1 - _EDGE
    seen = _root(lambda rate: _typical_bounds(rate, design, level)[0] - start, start, end)
    if seen is None:
        return None
    return _root(lambda rate: rate - _Z_POWER * _spread(rate, design) - seen, seen, 1)


def _root(rising: Callable[[float], float], start: float, end: float) -> float | None:
    from scipy.optimize import brentq

    if start >= end or rising(start) > 0 or rising(end) < 0:
        return None
    return float(brentq(rising, start, end, xtol=1e-5))


def _typical_bounds(rate: float, design: Design, level: float) -> tuple[float, float]:
    """The interval from units that show each result as often as expected (beta-binomial)."""
    from scipy.special import betaln, comb

    hits = np.concatenate([np.arange(size + 1.0) for size, _ in design])
    sizes, units = np.repeat(np.array(design, dtype=float), [s + 1 for s, _ in design], axis=0).T
    a, b = (share * (1 / CORRELATION - 1) for share in (rate, 1 - rate))
    chances = comb(sizes, hits) * np.exp(betaln(hits + a, sizes - hits + b) - betaln(a, b))
    return rate_bounds(hits, sizes, units * chances, level)


def _spread(rate: float, design: Design) -> float:
    return math.sqrt(rate * (1 - rate) / information(design, CORRELATION))


def information(design: Design, correlation: float) -> float:
    """The number of independent replies that would be as telling."""
    sizes, units = np.array(design, dtype=float).T
    return float((units @ sizes) ** 2 / (units @ (sizes * (1 + (sizes - 1) * correlation))))


def correlation_in(figure: Figure) -> float:
    """Of replies within a rate's units, by the method of moments, and no less than is assumed."""
    units, share = figure.units, figure.value
    if figure.kind != "rate" or not units or not share or share == 1 or units.sizes.max() == 1:
        return CORRELATION
    rows = units.sizes.sum()
    inflation = rows * float(units.deviations @ units.deviations) / (share * (1 - share))
    return float(np.clip((inflation - 1) / (rows / units.effective_n - 1), CORRELATION, 1))


def _least_reach(limit: Limit) -> float:
    """How far the interval reaches from the value towards the limit, at a level of nearly 0."""
    value, interval = limit.figure.value, limit.figure.interval
    if value is None or interval is None:
        return 0.0
    low, high = interval(BY_VALUE)
    return value - low if value > limit.high else high - value


def is_held_open(limit: Limit) -> bool:
    """Whether the value is inside, and something other than chance keeps its interval outside."""
    return limit.excess < 0 and not limit.inside(BY_VALUE)


def times_more_data(limit: Limit, pass_level: float, fail_level: float) -> float | None:
    """How many times the information would probably decide, if the value seen is the true one.

    An interval from k times the units is the present one with z divided by the root of k. None if
    no size would.
    """
    value, interval = limit.figure.value, limit.figure.interval
    if value is None or interval is None:
        return None
    would_pass = limit.low <= value <= limit.high
    z = z_score(pass_level if would_pass else fail_level)
    if not would_pass and _least_reach(limit) > _EDGE**0.5:
        # An interval that is corrected for picking stays wide at any level, so scale its width.
        low, high = interval(fail_level)
        margin = (value - low if value > limit.high else high - value) * (1 + _Z_POWER / z)
        times = max(1.0, (margin / limit.excess) ** 2)
        return times if times <= _MOST_TIMES else None

    def decides(times: float) -> bool:
        def level(score: float) -> float:
            return 2 * NormalDist().cdf(score / math.sqrt(times)) - 1

        # Bad luck moves the next run's value. It is taken from whichever side is the wider.
        # What an interval reaches at any level, as after picking the largest gap, is no luck.
        reach = zip(interval(level(_Z_POWER)), interval(BY_VALUE), strict=True)
        luck = max(abs(bound - least) for bound, least in reach)
        if would_pass:
            unlucky = Limit(limit.figure, limit.low + luck, limit.high - luck)
            return unlucky.inside(level(z)) and limit.inside(level(z + _Z_POWER))
        unlucky = Limit(limit.figure, limit.low - luck, limit.high + luck)
        return unlucky.outside(level(z)) and limit.outside(level(z + _Z_POWER))

    few, enough = 1.0, float(_MOST_TIMES)
    if not decides(enough):
        return None
    while enough / few > 1.02:
        middle = math.sqrt(few * enough)
        few, enough = (few, middle) if decides(middle) else (middle, enough)
    return enough
