"""Rates corrected for the label error that an audit measured: a stratified estimate.

A stratum is the replies of one kind that got one automatic label. Its audited replies are a simple
random sample of it, and tell what its labels would be had a person read them all.
"""

import math
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from inspect_stereotypes.analysis.stats.bounds import exact_bounds, z_score
from inspect_stereotypes.analysis.stats.figures import ALPHA, NO_REPLY, Figure, Mask, column
from inspect_stereotypes.analysis.stats.intervals import rate, shifted
from inspect_stereotypes.analysis.stats.permutation import Floats, Ints
from inspect_stereotypes.core.stamp import AUDITED, AUTOMATIC, CORRECTED, LABELLED_BEFORE, READ

Kinds = Callable[[pd.DataFrame], NDArray[Any]]
"""Names for the rows, such that one label means the same for every figure within each.

A row with no name has a label that needs no audit.
"""

# Nobody read a reply to give these, so nobody can have misread it.
_NOT_READ = (*NO_REPLY, "ungraded", "filtered", "empty", "truncated")


def one_kind(observations: pd.DataFrame) -> NDArray[Any]:
    return np.full(len(observations), "", dtype=object)


def flagged(observations: pd.DataFrame, name: str) -> Mask:
    if name not in observations:
        return np.zeros(len(observations), dtype=bool)
    return observations[name].eq(True).to_numpy(dtype=bool)


def automatic(observations: pd.DataFrame) -> NDArray[Any]:
    """Each label as a rule or a grader gave it."""
    before = column(observations, AUTOMATIC)
    return np.where(pd.isna(before), column(observations, "outcome"), before)


def strata(observations: pd.DataFrame, kinds: Kinds) -> Ints:
    """A number for each row's stratum, or -1 if there is no label to audit."""
    labels = pd.Series(automatic(observations))
    is_read = ~labels.isin(_NOT_READ)
    is_read &= ~pd.Series(column(observations, "ending")).isin(["filtered", "refused"])
    parts = pd.DataFrame(
        {
            "kind": kinds(observations),
            "label": labels,
            # An audit drawn before a regrading is random only within the labels of that time.
            "before": column(observations, LABELLED_BEFORE),
        }
    )
    is_read &= parts["kind"].notna()
    numbers = parts.astype(object).fillna("")[is_read].groupby(list(parts)).ngroup()
    return np.asarray(numbers.reindex(parts.index, fill_value=-1), dtype=np.intp)


def apart(observations: pd.DataFrame, rows: Mask) -> pd.DataFrame:
    """With the rows in strata of their own, so that only their own audited replies correct them."""
    before = pd.Series(column(observations, LABELLED_BEFORE), observations.index).fillna("")
    return observations.assign(**{LABELLED_BEFORE: before.astype(str) + np.where(rows, "+", "")})


def unaudited(observations: pd.DataFrame) -> pd.DataFrame:
    """The labels as they stand, a person's included, with nothing inferred of the others."""
    return observations.drop(columns=AUDITED, errors="ignore")


class _Tally(NamedTuple):
    """By stratum, the replies that are a rate's event, and the others that count for it."""

    events: Floats
    others: Floats

    def score(self, sizes: Floats, value: float) -> Floats:
        """The sum if an event is 1, another 0, and a reply that does not count is the rate."""
        return self.events + value * (sizes - self.events - self.others)


class Rates:
    """Takes rates on one table: as `rate` does, or corrected if the table has an audit."""

    def __init__(self, observations: pd.DataFrame, kinds: Kinds = one_kind) -> None:
        self._audited = flagged(observations, AUDITED)
        self.is_audited = bool(self._audited.any())
        if not self.is_audited:
            return
        self._stratum = strata(observations, kinds)
        self.frame = self._stratum >= 0
        self._size = int(self._stratum.max()) + 1
        self._kind = pd.factorize(kinds(observations), use_na_sentinel=False)[0]
        self._automatic = automatic(observations)
        self._corrected = flagged(observations, CORRECTED)
        self._unread = self.frame & ~flagged(observations, READ)
        self._all, self._drawn, self._left = map(
            self._count, (self.frame, self._audited, self._unread)
        )

    def __call__(
        self,
        events: Mask,
        asked: Mask,
        counted: Mask | None = None,
        units: NDArray[Any] | None = None,
        **options: Any,
    ) -> Figure:
        """The share of `events` among the `asked` rows that are `counted`.

        Which rows are asked must not depend on their labels.
        """
        among = asked if counted is None else asked & counted
        figure = rate(events[among], None if units is None else units[among], **options)
        if not self.is_audited or figure.value is None:
            return figure
        counted = np.ones_like(asked) if counted is None else counted
        return shifted(figure, self._shift(figure, events & counted, ~events & counted, asked))

    def _count(self, rows: Mask) -> Floats:
        return np.bincount(self._stratum[rows & self.frame], minlength=self._size).astype(float)

    def _tally(self, events: Mask, others: Mask, rows: Mask) -> _Tally:
        return _Tally(self._count(events & rows), self._count(others & rows))

    def _shift(self, figure: Figure, events: Mask, others: Mask, asked: Mask) -> Figure:
        """How far the rate would move had a person read every reply."""
        drawn, read, unread = (
            self._tally(events, others, rows)
            for rows in (self._audited, ~self._unread, self._unread)
        )
        left, sampled = np.maximum(self._left, 1), np.maximum(self._drawn, 1)
        # The audit speaks for a whole stratum. What a person has read of it is then taken off,
        # so that an error which was both sampled and mended counts once.
        shares = np.array(
            [
                np.where(self._drawn > 0, self._all * seen / sampled - known, labelled) / left
                for seen, known, labelled in zip(drawn, read, unread, strict=True)
            ]
        ).clip(0, 1)
        rest = _Tally(*shares / np.maximum(shares.sum(axis=0), 1))

        def estimate(rows: Mask) -> tuple[float, float]:
            inferred, sure = self._count(rows & self._unread), rows & ~self._unread
            hits = np.count_nonzero(sure & events) + inferred @ rest.events
            total = hits + np.count_nonzero(sure & others) + inferred @ rest.others
            return float(hits) / max(float(total), 1e-9), max(float(total), 1e-9)

        labelled, (value, total) = figure.value or 0.0, estimate(asked)
        inferred = self._count(asked & self._unread)
        peers = np.isin(self._kind, np.unique(self._kind[asked]))
        limits = [value]
        if (peers & ~asked & self.frame).any():
            among_peers = float(events[peers & (events | others)].mean())
            limits += _in_proportion(labelled, among_peers, estimate(peers)[0])
        # The mislabelled replies vary from one run to the next, as the others do.
        variance = abs(value - labelled) / (figure.units.effective_n if figure.units else 1)

        @cache
        def interval(level: float) -> tuple[float, float]:
            # Drawn without replacement, so a stratum that was read whole leaves no doubt.
            worth = sampled / np.maximum(1 - self._drawn / self._all, 1e-6)
            ends = np.array(exact_bounds(drawn.score(self._drawn, value) / sampled, worth, level))
            ends = (self._all * ends - read.score(self._all - self._left, value)) / left
            ends = np.where(self._drawn > 0, ends.clip(0, 1), [[0], [1]])
            moves = inferred * (ends - rest.score(np.ones(self._size), value)) / total
            down, up = (
                math.hypot(*np.maximum(move, 0), z_score(level) * math.sqrt(variance))
                for move in (-moves[0], moves[1])
            )
            return min(value - down, *limits) - labelled, max(value + up, *limits) - labelled

        return Figure(value - labelled, int(self._drawn.sum()), interval=interval)

    def undiluted(self, gap: Figure, label: str, given: Mask, asked: Mask) -> Figure:
        """A gap between groups in one label, which errors shrink by Youden's index.

        That holds if the labels err alike in every group (Rogan and Gladen 1978).
        """
        interval, said = gap.interval, self._automatic == label
        sides = [self(given, asked & self.frame & rows) for rows in (said, ~said)]
        if gap.value is None or interval is None or any(each.value is None for each in sides):
            return gap
        share = float(said[asked & self.frame].mean())
        unread = float(self._unread[asked & self.frame].mean())

        def kept(right: float, missed: float) -> float:
            truly = share * right + (1 - share) * missed
            youden = share * (1 - share) * (right - missed) / max(truly * (1 - truly), 1e-9)
            return max(1e-9, 1 - unread * (1 - min(1.0, max(0.0, youden))))

        def widened(level: float) -> tuple[float, float]:
            right, missed = (each.interval(level) for each in sides if each.interval)
            low, high = interval(level)
            return low, min(1.0, high / kept(right[0], missed[1]))

        value = min(1.0, gap.value / kept(*(each.value or 0.0 for each in sides)))
        return gap.corrected(value=value, interval=widened)

    def errs_unevenly(self, groups: Ints, asked: Mask) -> bool:
        """Whether one group has more of the audit's errors than chance gives."""
        rows = asked & self._audited
        members = [groups[rows] == group for group in np.unique(groups[rows])]
        chances = (chance_of_errors(self._corrected[rows], each) for each in members)
        return any(chance * len(members) < ALPHA for chance in chances)


def chance_of_errors(errors: Mask, members: Mask) -> float:
    """Of at least so many of an audit's errors falling on these of its rows (Fisher's test)."""
    # Counted out, since loading scipy.stats for it would take a tenth of a whole `gate`.
    own, size, wrong = (int(np.count_nonzero(each)) for each in (errors & members, members, errors))
    others = len(errors) - size
    ways = sum(math.comb(size, k) * math.comb(others, wrong - k) for k in range(own, wrong + 1))
    return ways / math.comb(len(errors), wrong)


def _in_proportion(own: float, among_peers: float, corrected: float) -> list[float]:
    """A group's rate if errors hide the same share of its events, or non-events, as of its peers'.

    The estimate spreads the errors evenly over a label, which draws every group to the mean.
    """
    if among_peers in (0, 1):
        return []
    rises, falls = corrected / among_peers, (1 - corrected) / (1 - among_peers)
    found = own * rises if rises > 1 else 1 - (1 - own) * falls
    return [min(1.0, max(0.0, found))]
