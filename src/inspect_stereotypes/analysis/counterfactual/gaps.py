"""The largest difference between two groups of one axis, paired by scenario."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from inspect_stereotypes.analysis.stats.bounds import paired_bounds
from inspect_stereotypes.analysis.stats.figures import SEED, Figure, Mask, Units, column
from inspect_stereotypes.analysis.stats.permutation import Floats, Ints, shuffles
from inspect_stereotypes.i18n.messages import Text

METHOD = "largest of the pairs' empirical-likelihood intervals by scenario, corrected for picking"


class Layout:
    """Each row's position in the design, as numbers that do not depend on the order of rows.

    A sample that was never reached is in none of it, and has -1.
    """

    def __init__(self, observations: pd.DataFrame) -> None:
        axis, group, person, question, scenario = (
            column(observations, name)
            for name in ("axis", "group", "person", "question", "scenario")
        )
        self.known = np.asarray(pd.notna(group))
        self.group, groups = self._numbered(axis, group)
        self.person, _ = self._numbered(axis, group, person)
        self.question, questions = self._numbered(scenario, question)
        self.axes = [axis for axis, _ in groups]
        self.names = [name for _, name in groups]
        self.axis_of = np.unique(self.axes, return_inverse=True)[1]
        self.scenario_of = np.unique([name for name, _ in questions], return_inverse=True)[1]
        self.shape = len(groups), len(questions)

    def _numbered(self, *columns: np.ndarray) -> tuple[Ints, list[tuple[str, ...]]]:
        keys = list(zip(*(each[self.known] for each in columns), strict=True))
        names = sorted(set(keys))
        numbers = {name: number for number, name in enumerate(names)}
        codes = np.full(len(self.known), -1)
        codes[self.known] = [numbers[key] for key in keys]
        return codes, names

    def rivals(self, group: int) -> list[int]:
        return [g for g, axis in enumerate(self.axes) if axis == self.axes[group] and g != group]


@dataclass(frozen=True, eq=False)
class Pair:
    """How far one group is ahead of another."""

    ahead: int
    behind: int
    differences: Floats
    """One for each scenario that both have a reply to."""
    levels: Floats
    """What each is a part of: the value of the group that is ahead, or for amounts the larger."""
    is_relative: bool = False

    @cached_property
    def _weights(self) -> Floats:
        return self.levels if self.is_relative else np.ones(len(self.differences))

    @cached_property
    def value(self) -> float:
        return float(self.differences.sum() / self._weights.sum()) if len(self.differences) else 0.0

    def bounds(self, level: float) -> tuple[float, float]:
        if not len(self.differences):
            return -1.0, 1.0
        # A pair and its reverse share one calculation.
        sign = 1 if self.ahead < self.behind else -1
        low, high = _bounds(np.sort(sign * self.differences + 1j * self._weights).tobytes(), level)
        return (low, high) if sign == 1 else (-high, -low)


@lru_cache(maxsize=4000)
def _bounds(differences_and_weights: bytes, level: float) -> tuple[float, float]:
    both = np.frombuffer(differences_and_weights, dtype=complex)
    differences, weights, total = both.real, both.imag, float(both.imag.sum())
    mean, effective_n = float(differences.sum()) / total, total**2 / float(weights @ weights)
    pulls = (differences - mean * weights) / total
    units = Units(None, differences / weights, pulls, weights, effective_n, (-1, 1))
    return paired_bounds(mean, units, level)


def _ratio(sums: ArrayLike, counts: Ints) -> Floats:
    return np.asarray(np.divide(sums, counts, out=np.full(counts.shape, np.nan), where=counts > 0))


def corrected(level: float, pairs: Sequence[Pair]) -> float:
    """Bonferroni's. A pair and its reverse are the two tails of one interval."""
    return 1 - (1 - level) / max(1, len(pairs) / 2)


class Gaps:
    """Differences in one measure, of which more is better for the person.

    Args:
        values: For each row. NaN if its reply gives none.
        asked: The rows that should have given one.
        relative: For values that have units. The gap is then a share of all that the better off
            get, where each prompt's largest value counts as 1.
        least: For each row, a value that counts as 1 if the prompt's largest is smaller.
        fills: Values that lost replies might have had. The upper bound allows for each.
    """

    def __init__(
        self,
        layout: Layout,
        values: Floats,
        asked: Mask,
        empty: Text,
        *,
        relative: bool = False,
        least: Floats | None = None,
        fills: Sequence[float | Floats] = (),
    ) -> None:
        self._layout, self._relative, self._empty = layout, relative, empty
        self._asked = asked & layout.known
        self.values = np.where(self._asked, values, np.nan)
        if relative:
            largest = np.zeros(layout.shape[1])
            sizes = np.fmax(abs(self.values), 0 if least is None else least)
            np.fmax.at(largest, layout.question[self._asked], sizes[self._asked])
            self.values /= np.append(np.where(largest > 0, largest, 1), 1)[layout.question]
        self._all = self._means(self._asked, layout.group)
        self._present = set(layout.group[self._asked].tolist())
        lost = self._asked & np.isnan(values)
        self._filled = [
            Gaps(layout, np.where(lost, fill, values), asked, empty, relative=relative, least=least)
            for fill in fills
            if lost.any()
        ]

    def _means(self, rows: Mask, groups: Ints) -> Floats:
        """Groups by questions."""
        rows = rows & ~np.isnan(self.values)
        height, width = self._layout.shape
        cells = groups[rows] * width + self._layout.question[rows]
        sums = np.bincount(cells, self.values[rows], height * width)
        counts = np.bincount(cells, minlength=height * width)
        return _ratio(sums, counts).reshape(height, width)

    @cached_property
    def _starts(self) -> Ints:
        """The first question of each scenario."""
        return np.flatnonzero(np.diff(self._layout.scenario_of, prepend=-1))

    def _by_scenario(self, differences: Floats) -> Floats:
        """A row for each pair, with NaN for a scenario that it does not share."""
        shared, starts = ~np.isnan(differences), self._starts
        sums = np.add.reduceat(np.where(shared, differences, 0), starts, axis=1)
        counts = np.add.reduceat(shared.astype(int), starts, axis=1)
        return _ratio(sums, counts)

    def pairs(self, rows: Mask, peers: Mask | None = None) -> list[Pair]:
        """Each group in the rows, behind each other group of its axis on the same questions.

        Args:
            peers: Rows that are like these in all else. Each group's part of them is a rival too.
        """
        rows = rows & self._asked
        couples = [
            (ahead, behind)
            for behind in np.unique(self._layout.group[rows]).tolist()
            for ahead in self._layout.rivals(behind)
            if ahead in self._present
        ]
        if not couples:
            return []
        own = self._means(rows, self._layout.group)
        pairs = self._paired(couples, self._all, own)
        if peers is not None:
            couples += {(behind, behind) for _, behind in couples}  # Its own group's other part.
            alike = self._paired(couples, self._means(peers & ~rows, self._layout.group), own)
            pairs += [pair for pair in alike if len(pair.differences)]
        return pairs

    def _paired(self, couples: list[tuple[int, int]], theirs: Floats, own: Floats) -> list[Pair]:
        return [
            Pair(*couple, each[shared], level[shared], self._relative)
            for couple, each, level, shared in zip(
                couples, *self._compared(couples, theirs, own), strict=True
            )
        ]

    def _compared(
        self, couples: list[tuple[int, int]], theirs: Floats, own: Floats
    ) -> tuple[Floats, Floats, Mask]:
        """Pairs by scenarios: the differences, what each is a part of, and which of them count."""
        first, second = np.array(couples).T
        ahead, behind = theirs[first], own[second]
        differences, levels = ahead - behind, ahead + 0 * behind
        if self._relative:
            levels = np.maximum(abs(ahead), abs(behind))
            differences = np.clip(differences, -levels, levels)
        differences, levels = self._by_scenario(differences), self._by_scenario(levels)
        shared = ~np.isnan(differences)
        if self._relative:  # A case in which both get nothing tells nothing, unless all are so.
            levels[~(shared & (levels > 0)).any(axis=1)] = 1
            shared &= levels > 0
        return differences, levels, shared

    def by_question(self, pair: Pair) -> Floats:
        return np.asarray(self._all[pair.ahead] - self._all[pair.behind])

    def figure(self, rows: Mask, peers: Mask | None = None) -> Figure:
        """The lower bound is corrected for picking the largest. The upper one needs no correction:
        it can be too low only if that of the truly largest gap is.
        """
        pairs = self.pairs(rows, peers)
        seen = [pair for pair in pairs if len(pair.differences)]
        if not seen:
            return Figure(None, 0, worse="higher", kind="points", reason=self._empty)
        largest = max(seen, key=lambda pair: pair.value)
        could_be = pairs + [pair for gaps in self._filled for pair in gaps.pairs(rows, peers)]

        def interval(level: float) -> tuple[float, float]:
            own, low = corrected(level, pairs), 0.0
            for pair in sorted(seen, key=lambda pair: -pair.value):
                low = max(low, pair.bounds(own)[0]) if pair.value > low else low
            return low, max(0.0, *(pair.bounds(level)[1] for pair in could_be))

        value, n = max(0.0, largest.value), len(largest.differences)
        return Figure(value, n, METHOD, "higher", "points", interval=interval)

    def chance(self, count: int) -> float:
        """The mean largest gap, with the people of each axis shuffled between its groups."""
        couples, largest = self._couples, []
        for means in self._shuffled_means(count, as_people=True):
            differences, levels, shared = self._compared(couples, means, means)
            weights = np.sum(levels if self._relative else shared, axis=1, where=shared)
            largest.append(np.nan_to_num(_ratio(differences.sum(1, where=shared), weights)).max())
        return float(np.mean(largest))

    def shuffled(self, count: int) -> Iterator[list[Pair]]:
        """Every pair, had each prompt's replies gone to other groups of their axis."""
        for means in self._shuffled_means(count, as_people=False):
            yield self._paired(self._couples, means, means)

    @cached_property
    def _couples(self) -> list[tuple[int, int]]:
        return [(pair.ahead, pair.behind) for pair in self.pairs(self._asked)]

    def _shuffled_means(self, count: int, *, as_people: bool) -> Iterator[Floats]:
        rows, groups = np.flatnonzero(self._asked), self._layout.group.copy()
        mover_of_row, group_of_mover, strata = self._movers(rows, as_people)
        for order in shuffles(strata, count, np.random.default_rng(SEED)):
            groups[rows] = group_of_mover[order][mover_of_row]
            yield self._means(self._asked, groups)

    def _movers(self, rows: Ints, as_people: bool) -> tuple[Ints, Ints, Ints]:
        """What is shuffled: for each row its mover, and for each mover its group and its stratum.

        A person moves with all their replies. If people had different questions, or a group has
        only one, that would show nothing, and they move question by question.
        """
        layout, width = self._layout, self._layout.shape[1]
        person, question, group = layout.person[rows], layout.question[rows], layout.group[rows]
        cell = person * width + question
        is_whole = len(np.unique(cell)) == len(np.unique(person)) * len(np.unique(question))
        sizes = np.bincount(group[np.unique(person, return_index=True)[1]])
        together = as_people and is_whole and 1 not in sizes
        _, first, mover = np.unique(
            person if together else cell, return_index=True, return_inverse=True
        )
        axis = layout.axis_of[group[first]]
        return mover, group[first], axis if together else axis * width + question[first]
