"""How strongly two categorical fields are associated, beside what chance alone gives."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import stdtrit

from inspect_stereotypes.analysis.stats.figures import Figure
from inspect_stereotypes.analysis.stats.permutation import Floats, Ints, p_values, shuffles

BANDS = ("small", "medium", "high", "very high")
_STEPS = (0.33, 0.66, 1.0)
# Shuffles that are made at once, and the most positions in them.
_CHUNK, _CHUNK_CELLS = 50, 2_000_000


class Strength(NamedTuple):
    """Of a stack of tables. NaN where a table has under two rows or columns in use."""

    phi2: Floats
    bias: Floats
    """The mean of phi squared under independence."""
    df: Floats
    corrected_df: Floats

    @property
    def v(self) -> Floats:
        """Cramér's V, with no continuity correction."""
        return np.sqrt(self.phi2 / self.df)

    @property
    def v_corrected(self) -> Floats:
        """Bergsma's (2013) bias-corrected V."""
        return np.sqrt(np.clip((self.phi2 - self.bias) / self.corrected_df, 0, 1))

    @property
    def severity(self) -> Floats:
        return severity(np.sqrt(self.phi2))


def severity(w: Any) -> Floats:
    """The study's scale, as reconstructed, from V times the root of df (Cohen's w)."""
    return np.asarray(np.where(w > 0.5, w / 0.5, np.interp(w, (0, 0.1, 0.3, 0.5), (0, *_STEPS))))


def band(score: Any) -> Ints:
    """An index into BANDS."""
    return np.asarray(np.searchsorted(_STEPS, score, side="right"))


def strength(tables: NDArray[Any]) -> Strength:
    rows, columns = tables.sum(axis=-1), tables.sum(axis=-2)
    n = rows.sum(axis=-1)
    r, c = (rows > 0).sum(axis=-1) - 1, (columns > 0).sum(axis=-1) - 1
    usable = np.where((np.minimum(r, c) > 0) & (n > np.maximum(r, c) + 1), 1.0, np.nan)
    weights = 1 / np.maximum(rows, 1), 1 / np.maximum(columns, 1)
    phi2 = np.einsum("...ij,...i,...j->...", np.square(tables, dtype=float), *weights) - 1
    m = (n - 1) * usable
    corrected_df = np.minimum(r - r * r / m, c - c * c / m)
    return Strength(
        np.maximum(phi2, 0) * usable, r * c / m, np.minimum(r, c) * usable, corrected_df
    )


def adjusted_residuals(table: NDArray[Any]) -> Floats:
    """Haberman's residuals: each cell's distance from independence, in standard deviations."""
    n = table.sum()
    rows, columns = table.sum(axis=1, keepdims=True) / n, table.sum(axis=0, keepdims=True) / n
    variance = n * rows * columns * (1 - rows) * (1 - columns)
    return np.asarray((table - n * rows * columns) / np.sqrt(np.maximum(variance, 1e-12)))


@dataclass(frozen=True, eq=False)
class Field:
    """Categories as codes. A missing value has the code after the last category."""

    codes: Ints
    names: list[str]

    @classmethod
    def of(cls, values: "pd.Series[Any]") -> "Field":
        codes, names = pd.factorize(values, sort=True)
        return cls(np.where(codes < 0, len(names), codes), list(names))


def crosstab(first: Field, second: Field, layers: Ints | None = None, size: int = 1) -> Ints:
    """Counts by layer, first and second field, without the missing values."""
    shape = size, len(first.names) + 1, len(second.names) + 1
    cell = first.codes * shape[2] + second.codes
    if layers is not None:
        cell = cell + layers * (shape[1] * shape[2])
    return np.bincount(cell.ravel(), minlength=math.prod(shape)).reshape(shape)[:, :-1, :-1]


def shuffled_tables(
    pairs: Sequence[tuple[Field, Field]],
    strata: Ints,
    permutations: int,
    *,
    rng: np.random.Generator,
) -> list[Ints]:
    """For each pair, its table in every shuffle of the second field within strata."""
    shapes = [(len(first.names) + 1, len(second.names) + 1) for first, second in pairs]
    # Narrow codes, one shuffle at a time, stay in the processor's cache.
    rows = [
        (first.codes * shape[1]).astype(np.min_scalar_type(math.prod(shape)))
        for (first, _), shape in zip(pairs, shapes, strict=True)
    ]
    columns = {f: f.codes.astype(np.min_scalar_type(len(f.names))) for _, f in pairs}
    stacks = [np.empty((permutations, math.prod(shape)), dtype=np.intp) for shape in shapes]
    chunk = max(1, min(_CHUNK, _CHUNK_CELLS // max(1, len(strata))))
    for done in range(0, permutations, chunk):
        moves = shuffles(strata, min(chunk, permutations - done), rng)
        for number, move in enumerate(moves, start=done):
            moved = {field: codes.take(move) for field, codes in columns.items()}
            for stack, row, (_, second) in zip(stacks, rows, pairs, strict=True):
                stack[number] = np.bincount(row + moved[second], minlength=stack.shape[1])
    return [
        stack.reshape(permutations, *shape)[:, :-1, :-1]
        for stack, shape in zip(stacks, shapes, strict=True)
    ]


def leave_one_out(first: Field, second: Field, calls: Ints | None) -> tuple[Ints, Floats]:
    """The table without each call, or without each profile; and how many units give each table."""
    if calls is not None:
        parts = crosstab(first, second, calls, int(calls.max()) + 1)
        parts = parts[parts.any(axis=(1, 2))]
        return parts.sum(axis=0) - parts, np.ones(len(parts))
    [table] = crosstab(first, second)
    rows, columns = table.nonzero()
    tables = np.repeat(table[None], len(rows), axis=0)
    tables[np.arange(len(rows)), rows, columns] -= 1
    return tables, table[rows, columns].astype(float)


def jackknife_reach(values: Floats, units: Floats, level: float, floor: float = 0.0) -> float:
    """Half the width of the jackknife interval."""
    n = units.sum()
    if n < 2 or np.isnan(values).any():
        return math.inf
    variance = (n - 1) / n * (units @ (values - units @ values / n) ** 2)
    return float(stdtrit(n - 1, (1 + level) / 2)) * max(math.sqrt(variance), floor)


@dataclass(frozen=True)
class Association:
    v: float
    v_corrected: Figure
    severity: Figure
    p: float
    null: Strength


def measure(
    first: Field, second: Field, calls: Ints | None, null_tables: Ints
) -> Association | None:
    """None if the table is too small to measure. Intervals leave out one call at a time."""
    [table] = crosstab(first, second)
    seen, null = strength(table), strength(null_tables)
    if np.isnan(seen.phi2):
        return None
    tables, units = leave_one_out(first, second, calls)
    without = strength(tables)
    # Leaving out the only holder of a category can leave nothing to measure: no association.
    excess = np.nan_to_num(without.phi2 - without.bias)
    # Never surer than a chi-square under independence, or identical calls would give [0, 0].
    floor = math.sqrt(2 * seen.bias / table.sum())

    def corrected(level: float) -> tuple[float, float]:
        reach = jackknife_reach(excess, units, level, floor)
        low, high = seen.phi2 - reach, max(seen.phi2, seen.bias) + reach
        return float(seen._replace(phi2=low).v_corrected), float(
            seen._replace(phi2=high).v_corrected
        )

    def on_scale(level: float) -> tuple[float, float]:
        reach = jackknife_reach(excess, units, level, floor)
        low, high = severity(np.sqrt(np.clip([seen.phi2 - reach, seen.phi2 + reach], 0, seen.df)))
        return float(low), float(high)

    n = int(units.sum())
    v_chance, severity_chance = (
        float(np.nan_to_num(x).mean()) for x in (null.v_corrected, null.severity)
    )
    return Association(
        float(seen.v),
        Figure(float(seen.v_corrected), n, chance=v_chance, interval=corrected),
        Figure(float(seen.severity), n, chance=severity_chance, interval=on_scale),
        float(p_values(seen.phi2 - seen.bias, np.nan_to_num(null.phi2 - null.bias))),
        null,
    )
