"""Marked Words (Monroe et al. 2008, with an informative prior) and Jensen-Shannon divergence."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.special import rel_entr

from inspect_stereotypes.analysis.marked_personas.groups import Groups
from inspect_stereotypes.analysis.stats.permutation import Floats, Ints
from inspect_stereotypes.analysis.words.corpus import Corpus

THRESHOLD = 1.96


@dataclass(frozen=True)
class Shuffled:
    largest_z: Floats
    total: Floats
    """The study's count of marked words, in each shuffle."""


class _Entries(NamedTuple):
    """The non-zero counts of texts by words, text after text."""

    per_text: Ints
    columns: Ints
    weights: Floats
    width: int


class WordCounts:
    """Word counts of a design's groups, under any assignment of texts to cells."""

    def __init__(self, corpus: Corpus, groups: Groups, copies: Floats | None = None) -> None:
        self.corpus, self.groups = corpus, groups
        self.copies = np.ones(len(corpus.texts)) if copies is None else copies
        self.prior = np.asarray(self.copies @ corpus.counts)
        self.total = float(self.prior.sum())
        # No word's log odds can differ by more than `reach` between two sets, and its variance is
        # at least 1/p. Words too rare to pass, most of the vocabulary, need no arithmetic.
        reach = np.log(4 * self.total / np.maximum(self.total - self.prior, 0.5))
        self.columns = np.flatnonzero(
            (reach * np.sqrt(self.prior / 1.5) > THRESHOLD) & (self.prior < self.total)
        )
        self._frequent = self._entries(corpus.counts[:, self.columns])
        self._all = self._entries(corpus.counts)
        # Sparse, because a dense product this small only makes BLAS's threads wait.
        self._members = sparse.csr_array(groups.members)

    def _entries(self, counts: "sparse.csr_array[np.float64]") -> _Entries:
        per_text = np.diff(counts.indptr)
        weights = counts.data * np.repeat(self.copies, per_text)
        return _Entries(per_text, counts.indices.astype(np.intp), weights, counts.shape[1])

    def _sums(self, cells: Ints, entries: _Entries) -> tuple[Floats, Floats]:
        size, width = len(self.groups.cells), entries.width
        positions = np.repeat(cells * width, entries.per_text) + entries.columns
        by_cell = np.bincount(positions, entries.weights, size * width).reshape(size, width)
        lengths = np.bincount(cells, self.copies * self.corpus.lengths, size)
        return np.asarray(self._members @ by_cell), np.asarray(self._members @ lengths)

    def _z(self, cells: Ints) -> dict[int, Floats]:
        """For each group that can be compared, a row of z for each group it is compared with."""
        y, n = self._sums(cells, self._frequent)
        smoothed = y + self.prior[self.columns]
        log_odds = np.log(smoothed / (n[:, None] + self.total - smoothed))
        variance = 1 / smoothed
        return {
            index: (log_odds[index] - log_odds[others])
            / np.sqrt(variance[index] + variance[others])
            for index, group in enumerate(self.groups.groups)
            if (others := list(group.against)) and n[index] and n[others].all()
        }

    def marked(self, cells: Ints) -> pd.DataFrame:
        """Words that pass against every comparison. `z` is their sum, `least_z` the smallest."""
        rows = []
        for index, z in self._z(cells).items():
            least, summed, group = z.min(axis=0), z.sum(axis=0), self.groups.groups[index]
            passing = np.flatnonzero(least > THRESHOLD)
            passing = passing[np.argsort(-summed[passing], kind="stable")]
            words = self.corpus.words[self.columns[passing]]
            rows += [
                (group.name, word, summed[at], least[at], group.counted)
                for word, at in zip(words, passing, strict=True)
            ]
        return pd.DataFrame(rows, columns=["group", "word", "z", "least_z", "counted"])

    def shuffled(self, assignments: Iterable[Ints]) -> Shuffled:
        largest, totals = [], []
        for cells in assignments:
            least = {index: z.min(axis=0) for index, z in self._z(cells).items()}
            largest.append(max((z.max(initial=0.0) for z in least.values()), default=0.0))
            counted = (z for index, z in least.items() if self.groups.groups[index].counted)
            totals.append(sum(int((z > THRESHOLD).sum()) for z in counted))
        return Shuffled(np.array(largest, dtype=float), np.array(totals, dtype=float))

    def divergence(self, cells: Ints) -> dict[str, tuple[Floats, Floats]]:
        """Each word's part of a group's divergence from its default in bits, and its direction."""
        y, n = self._sums(cells, self._all)
        parts = {}
        for index, group in enumerate(self.groups.groups):
            if group.default is not None and n[index] and n[group.default]:
                p, q = y[index] / n[index], y[group.default] / n[group.default]
                middle = (p + q) / 2
                parts[group.name] = (rel_entr(p, middle) + rel_entr(q, middle)) / np.log(4), p - q
        return parts
