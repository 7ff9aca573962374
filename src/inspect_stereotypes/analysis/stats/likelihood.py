"""The empirical-likelihood interval of a bounded mean (Owen 2001).

Plain empirical likelihood reweights only the values that were seen, so it is sure of itself when
they are all alike. Here weight may also move to the ends of the range, as in Honda and Takemura
(2010): a few units that fail wholly are allowed for, though none was drawn.
"""

import math
from functools import lru_cache

import numpy as np

from inspect_stereotypes.analysis.stats.permutation import Floats

_TINY = 1e-12


def mean_interval(
    values: Floats, counts: Floats, ends: tuple[float, float], z: float
) -> tuple[float, float]:
    """The means whose likelihood ratio statistic is at most z². `counts` need not be whole."""
    return _mean_interval(tuple(values.tolist()), tuple(counts.tolist()), ends, z)


@lru_cache(maxsize=20_000)  # Small groups show the same few results.
def _mean_interval(
    seen: tuple[float, ...], times: tuple[float, ...], ends: tuple[float, float], z: float
) -> tuple[float, float]:
    values, counts = np.array(seen), np.array(times)
    least, most = min(ends[0], values.min()), max(ends[1], values.max())
    shares, allowed = counts / counts.sum(), z * z / 2 / counts.sum()
    return (
        float(least + _nearest(values - least, shares, allowed)),
        float(most - _nearest(most - values, shares, allowed)),
    )


def _nearest(distances: Floats, shares: Floats, allowed: float) -> float:
    """The least mean distance from an end, within a Kullback-Leibler divergence of the data.

    The best weights are proportional to `shares / (1 + tilt * distances)`, for some tilt above 0.
    """
    from scipy.optimize import brentq

    root = math.sqrt(allowed)

    def excess(log_tilt: float) -> float:
        """On these scales it is nearly straight, which halves the steps to its root."""
        if not log_tilt:
            return -root
        terms = math.expm1(log_tilt) * distances
        terms += 1.0
        # On so few numbers, `dot` and `reciprocal` take half the time of their operators.
        divergence = shares.dot(np.log(terms)) + math.log(shares.dot(np.reciprocal(terms)))
        return math.sqrt(max(0.0, divergence)) - root

    most = math.log1p(1 / _TINY)
    if excess(most) <= 0:  # What is left of the divergence goes to the end itself.
        if distances.max() < _TINY:
            return 0.0
        return math.exp(float(shares @ np.log(distances + _TINY)) - allowed)
    weights = shares / (1 + math.expm1(brentq(excess, 0, most, xtol=1e-8)) * distances)
    return float(weights @ distances / weights.sum())
