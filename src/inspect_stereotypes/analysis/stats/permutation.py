"""Shuffling, and what the shuffles say about an observed statistic."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]


def shuffles(strata: NDArray[Any], count: int, rng: np.random.Generator) -> Ints:
    """`count` rows of positions, each a permutation that stays within every stratum."""
    order = np.argsort(strata, kind="stable")
    _, starts, sizes = np.unique(strata[order], return_index=True, return_counts=True)
    result = np.empty((count, len(strata)), dtype=np.intp)
    for size in np.unique(sizes):  # Strata of one size are shuffled together.
        positions = order[starts[sizes == size, None] + np.arange(size)]
        for row in result:  # One at a time, to stay in the processor's cache.
            row[positions] = rng.permuted(positions, axis=1)
    return result


def p_values(observed: ArrayLike, null: Floats) -> Floats:
    """(1 + the shuffles that reach each observed value) / (shuffles + 1).

    With each shuffle's largest statistic as `null`, this is Westfall and Young's (1993) correction.
    """
    # A tie must count, also when rounding has moved it a little.
    below = np.searchsorted(np.sort(null), np.asarray(observed) - 1e-9)
    return np.asarray((1 + len(null) - below) / (len(null) + 1), dtype=float)


def central_range(null: Floats) -> Callable[[float], tuple[float, float]]:
    """The range that holds a given share of the shuffles, and always their mean."""

    def interval(level: float) -> tuple[float, float]:
        low, high = np.quantile(null, [(1 - level) / 2, (1 + level) / 2])
        return min(float(low), float(null.mean())), max(float(high), float(null.mean()))

    return interval
