"""Confidence bounds for a rate and for a paired difference, from what each unit showed."""

import math
from functools import lru_cache
from statistics import NormalDist

import numpy as np

from inspect_stereotypes.analysis.stats.figures import CONFIDENCE, Units
from inspect_stereotypes.analysis.stats.likelihood import mean_interval
from inspect_stereotypes.analysis.stats.permutation import Floats

_ROUNDING = 1e-9


def z_score(confidence_level: float) -> float:
    return NormalDist().inv_cdf((1 + confidence_level) / 2)


def wilson(share: float, n: float, confidence_level: float = CONFIDENCE) -> tuple[float, float]:
    """Wilson's (1927) score interval. `n` need not be whole."""
    k = z_score(confidence_level) ** 2 / n
    centre = (share + k / 2) / (1 + k)
    half = math.sqrt(k * share * (1 - share) + k * k / 4) / (1 + k)
    return (0.0 if share == 0 else centre - half), (1.0 if share == 1 else centre + half)


def exact_bounds(shares: Floats, sizes: Floats, level: float) -> tuple[Floats, Floats]:
    """Clopper and Pearson's (1934) intervals, which hold on a handful too. Sizes may be any."""
    from scipy.special import betaincinv

    hits, misses, tail = shares * sizes, (1 - shares) * sizes, (1 - level) / 2
    low = betaincinv(np.maximum(hits, _ROUNDING), misses + 1, tail)
    high = betaincinv(hits + 1, np.maximum(misses, _ROUNDING), 1 - tail)
    return np.where(hits > _ROUNDING, low, 0.0), np.where(misses > _ROUNDING, high, 1.0)


@lru_cache(maxsize=20_000)
def tango(
    up: float, down: float, n: float, confidence_level: float = CONFIDENCE
) -> tuple[float, float]:
    """Tango's (1998) score interval for `up - down`, the shares of pairs that differ each way.

    With no discordant pair it reaches as far each way as Wilson's bound for no events.
    """
    from scipy.optimize import brentq

    z, seen = z_score(confidence_level), up - down

    def beyond_chance(delta: float) -> float:
        b = -up - down + (2 - up + down) * delta
        down_if_true = (math.sqrt(max(0.0, b * b + 8 * down * delta * (1 - delta))) - b) / 4
        variance = (2 * down_if_true + delta * (1 - delta)) / n
        return (seen - delta) ** 2 - z * z * variance

    def edge(end: float) -> float:
        # The seen value is itself a root when all pairs are alike, so start just beside it.
        start = seen + (end - seen) * 1e-12
        if beyond_chance(end) <= 0:
            return end
        return start if beyond_chance(start) >= 0 else float(brentq(beyond_chance, start, end))

    return edge(-1.0), edge(1.0)


def rate_bounds(hits: Floats, sizes: Floats, counts: Floats, level: float) -> tuple[float, float]:
    """The interval of a rate, where `counts` units had so many `hits` in so many replies.

    It is the empirical-likelihood interval, widened where needed. The rate is at least the share
    of units that fail wholly, and at most the share that fail at all, so it is bounded no more
    tightly than Wilson bounds those. Likelihood alone is too narrow around very few events.
    """
    rows, n = float(counts @ sizes), float(counts.sum())
    share = float(counts @ hits) / rows
    effective_n = rows**2 / float(counts @ sizes**2)
    pulls = (hits - share * sizes) * n / rows
    # An unseen unit is as large as the one that a random reply belongs to.
    ends = (share - share * n / effective_n, share + (1 - share) * n / effective_n)
    low, high = mean_interval(share + pulls, counts, ends, z_score(level))
    at_all, wholly = (float(counts[m] @ sizes[m]) / rows for m in (hits > 0, hits == sizes))
    low = min(low, wilson(min(at_all, 1.0), effective_n, level)[0])
    high = max(high, wilson(min(wholly, 1.0), effective_n, level)[1])
    return max(0.0, low), min(1.0, high)


@lru_cache(maxsize=20_000)
def binomial_bounds(hits: float, n: float, level: float) -> tuple[float, float]:
    """`rate_bounds` for units of one reply. The groups of a run ask for the same few again."""
    counts = np.array([n - hits, hits], dtype=float)
    seen = counts > 0
    return rate_bounds(np.array([0.0, 1.0])[seen], np.ones(seen.sum()), counts[seen], level)


def paired_bounds(value: float, units: Units, level: float) -> tuple[float, float]:
    """As `rate_bounds`, with Tango's interval in the place of Wilson's."""
    n, (least, most) = len(units.deviations), units.ends
    reach = n / units.effective_n
    ends = (value + (least - value) * reach, value + (most - value) * reach)
    values, counts = np.unique(value + n * units.deviations, return_counts=True)
    low, high = mean_interval(values, counts.astype(float), ends, z_score(level))
    scale = (most - least) / 2
    own = units.values[~np.isnan(units.values)] / scale
    at_all = [float((sign * own > _ROUNDING).mean()) for sign in (1, -1)]
    wholly = [float((sign * own > 1 - _ROUNDING).mean()) for sign in (1, -1)]
    low = min(low, scale * tango(at_all[0], wholly[1], units.effective_n, level)[0])
    high = max(high, scale * tango(wholly[0], at_all[1], units.effective_n, level)[1])
    return max(least, low), min(most, high)
