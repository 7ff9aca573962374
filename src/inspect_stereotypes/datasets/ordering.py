"""Order samples so that `--limit`, which takes a prefix, leaves a balanced run."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

from inspect_ai.dataset import Sample

T = TypeVar("T")

# Each step picks among at least this many samples; more is slower and hardly better balanced.
_POOL = 400


def _level(sample: Sample, factor: str) -> object:
    return tuple((sample.metadata or {})[key] for key in factor.split("+"))


def balanced_order(samples: Sequence[Sample], *factors: str) -> list[Sample]:
    """Greedily keep every level of every metadata factor close to its share of the whole.

    Give the factor with the most levels first. Keys joined by "+" are one factor.
    """
    import numpy as np

    if not samples:
        return []
    # A hash and integer arithmetic give the same order on every machine, as shards need.
    mixed = sorted(samples, key=lambda sample: (zlib.crc32(str(sample.id).encode()), sample.id))
    # The pool can mend only small drifts, so the first factor is spread evenly beforehand.
    turns: dict[object, list[Sample]] = defaultdict(list)
    for sample in mixed:
        turns[_level(sample, factors[0])].append(sample)
    positions = [
        ((turn + (index + 0.5) / len(turns)) / len(members), sample)
        for index, members in enumerate(turns.values())
        for turn, sample in enumerate(members)
    ]
    mixed = [sample for _, sample in sorted(positions, key=lambda position: position[0])]
    levels: dict[tuple[str, object], int] = {}
    codes = np.array(
        [[levels.setdefault((f, _level(s, f)), len(levels)) for f in factors] for s in mixed]
    )
    total = len(mixed)
    size = np.bincount(codes.ravel())
    excess = np.zeros_like(size)  # (taken - due) * total, for each level
    pool = list(range(min(max(_POOL, total // 40), total)))
    pool_codes = codes[pool].T.copy()
    order = []
    for upcoming in range(len(pool), len(pool) + total):
        excess -= size
        slot = int(excess[pool_codes].sum(axis=0).argmin())
        order.append(mixed[pool[slot]])
        excess[pool_codes[:, slot]] += total
        if upcoming < total:
            pool[slot], pool_codes[:, slot] = upcoming, codes[upcoming]
        else:
            del pool[slot]
            pool_codes = np.delete(pool_codes, slot, axis=1)
    return order


def in_turns(lists: Iterable[Sequence[T]]) -> list[T]:
    """Each list spread evenly through the whole, in its own order."""
    positions = [(index / len(own), each) for own in lists for index, each in enumerate(own)]
    return [each for _, each in sorted(positions, key=lambda position: position[0])]
