"""Rates and differences, with intervals that count independent units."""

import math
from dataclasses import replace
from functools import cache, partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from inspect_stereotypes.analysis.stats.bounds import binomial_bounds, paired_bounds, rate_bounds
from inspect_stereotypes.analysis.stats.figures import Figure, Interval, Units, Worse
from inspect_stereotypes.analysis.stats.permutation import Floats
from inspect_stereotypes.i18n.messages import Text

NO_REPLIES = Text("the run has no usable reply")
_RATE = "empirical likelihood over independent units"


def unit_keys(names: ArrayLike) -> "np.ndarray[Any, np.dtype[np.uint64]]":
    """A number for each name, the same in every run, so that two runs' units can be matched."""
    names = np.asarray(names)
    return names if names.dtype == np.uint64 else pd.util.hash_array(names.astype(object))


def rate(
    events: ArrayLike,
    units: ArrayLike | None = None,
    *,
    worse: Worse = None,
    chance: float | None = None,
    empty: Text = NO_REPLIES,
    paired: bool = True,
) -> Figure:
    """The share of true `events`, with an interval over `units` (by default, the rows).

    Rows of one unit sharpen that unit's own rate, but are one piece of evidence however many they
    are. The interval follows the spread between units, so it holds under any correlation within.
    """
    events = np.asarray(events, dtype=float)
    if not len(events):
        return Figure(None, 0, worse=worse, kind="rate", reason=empty)
    if units is None:
        names, hits, sizes = None, events, np.ones(len(events))
    else:
        ordered = np.sort(keys := unit_keys(units))  # `np.unique` takes three times as long.
        names = ordered[np.append(True, ordered[1:] != ordered[:-1])]
        codes = names.searchsorted(keys)
        hits, sizes = np.bincount(codes, weights=events), np.bincount(codes).astype(float)
    total = float(hits.sum())
    share = total / len(events)
    interval: Interval = partial(binomial_bounds, total, len(events))
    if len(sizes) < len(events):
        interval = cache(partial(_rate_interval, hits, sizes))
    return Figure(
        share,
        len(sizes),
        _RATE,
        worse,
        "rate",
        chance,
        interval=interval,
        units=Units(
            names if paired else None,
            values=hits / sizes,
            deviations=(hits - share * sizes) / len(events),
            sizes=sizes,
            effective_n=float(len(events) ** 2 / (sizes @ sizes)),  # Kish's
        ),
    )


def _rate_interval(hits: Floats, sizes: Floats, level: float) -> tuple[float, float]:
    kinds, counts = np.unique(hits + 1j * sizes, return_counts=True)
    return rate_bounds(kinds.real, kinds.imag, counts.astype(float), level)


def rate_of_others(whole: Figure, part: Figure) -> Figure | None:
    """A rate without a part that has units of its own, in the time that the part takes.

    None for any other figure. A pass over all the other replies for each of thousands of groups
    would take minutes and gigabytes.
    """
    every, some = whole.units, part.units
    if not (every and some and whole.method == part.method == _RATE and part.n < whole.n):
        return None
    if every.names is None or some.names is None or every.ends != (0, 1):
        return None
    at = every.names.searchsorted(some.names).clip(max=whole.n - 1)
    if (every.names[at] != some.names).any() or (every.sizes[at] != some.sizes).any():
        return None
    tally = every.tally - some.tally
    (hits, sizes), counts = np.array(list(tally)).T, np.array(list(tally.values()), dtype=float)
    total, replies, n = float(hits @ counts), int(sizes @ counts), whole.n - part.n
    interval: Interval = partial(binomial_bounds, total, replies)
    if n < replies:
        interval = cache(partial(rate_bounds, hits, sizes, counts))
    return Figure(total / replies, n, _RATE, whole.worse, "rate", whole.chance, interval=interval)


def shifted(figure: Figure, shift: Figure) -> Figure:
    """The figure with an audit's correction, whose error is independent of the figure's own."""
    if figure.value is None or shift.value is None or not (figure.interval and shift.interval):
        return figure
    both = _combined([(1, figure.value, figure.interval), (1, shift.value, shift.interval)])
    least, most = (0.0, 1.0) if figure.kind == "rate" else (-math.inf, math.inf)

    def interval(level: float) -> tuple[float, float]:
        low, high = both(level)
        return max(least, low), min(most, high)

    return figure.corrected(
        value=min(most, max(least, figure.value + shift.value)),
        interval=interval,
        units=None,
        terms=(figure, shift),
    )


def _terms(figure: Figure) -> tuple[Figure, Figure]:
    return figure.terms or (figure, Figure(0.0, 0, interval=lambda _: (0.0, 0.0)))


def rescaled(figure: Figure, times: float, plus: float, **changes: Any) -> Figure:
    """`times * figure + plus`."""
    interval, units = figure.interval, figure.units
    if figure.value is None or interval is None:
        return replace(figure, **changes)
    if figure.terms:
        labelled, shift = figure.terms
        changes["terms"] = rescaled(labelled, times, plus, **changes), rescaled(shift, times, 0)

    def scaled(bounds: tuple[float, float]) -> tuple[float, float]:
        low, high = sorted(times * bound + plus for bound in bounds)
        return low, high

    if units:
        units = replace(
            units,
            values=times * units.values + plus,
            deviations=times * units.deviations,
            ends=scaled(units.ends),
        )
    value = times * figure.value + plus
    return replace(
        figure, value=value, interval=lambda level: scaled(interval(level)), units=units, **changes
    )


def difference(
    first: Figure, second: Figure, *, worse: Worse = None, chance: float | None = None
) -> Figure:
    """`first - second`: paired where the two share most of their units, else as independent."""
    kind = "points" if first.kind == "rate" else first.kind
    n = min(first.n, second.n)
    if first.value is None or second.value is None:
        reason = first.reason if first.value is None else second.reason
        return Figure(None, n, worse=worse, kind=kind, reason=reason)
    if first.terms or second.terms:  # The labels as they stand can still be paired.
        labelled, shift = map(difference, _terms(first), _terms(second))
        return shifted(replace(labelled, worse=worse, kind=kind, chance=chance), shift)
    value = first.value - second.value
    units = first.units and second.units and _unit_differences(first.units, second.units)
    figure = Figure(value, n, "", worse, kind, chance, units=units)
    if units and units.mostly_shared:
        paired = cache(partial(paired_bounds, value, units))
        return replace(figure, method="empirical likelihood, paired by unit", interval=paired)
    if first.interval and second.interval:
        interval = _combined(
            [(1, first.value, first.interval), (-1, second.value, second.interval)]
        )
        return replace(figure, method="Newcombe, from two independent intervals", interval=interval)
    return figure


def _unit_differences(one: Units, two: Units) -> Units | None:
    if one.names is None or two.names is None:
        return None
    same = np.array_equal(one.names, two.names)
    names = one.names if same else np.union1d(one.names, two.names)

    def spread(side: Units, column: Floats, absent: float) -> Floats:
        if same:
            return column
        full = np.full(len(names), absent, dtype=float)
        full[np.searchsorted(names, np.asarray(side.names))] = column
        return full

    return Units(
        names,
        values=spread(one, one.values, np.nan) - spread(two, two.values, np.nan),
        deviations=spread(one, one.deviations, 0) - spread(two, two.deviations, 0),
        sizes=np.maximum(spread(one, one.sizes, 0), spread(two, two.sizes, 0)),
        effective_n=min(one.effective_n, two.effective_n),
        ends=(one.ends[0] - two.ends[1], one.ends[1] - two.ends[0]),
    )


def average(figures: list[Figure], *, worse: Worse = None, empty: Text = NO_REPLIES) -> Figure:
    """The unweighted mean of figures that come from separate units."""
    terms = [
        (1 / len(figures), figure.value, figure.interval)
        for figure in figures
        if figure.value is not None and figure.interval
    ]
    if not figures or len(terms) < len(figures):
        return Figure(None, 0, worse=worse, kind="rate", reason=empty)
    if any(figure.terms for figure in figures):  # One audit corrects them all.
        labelled, shifts = map(list, zip(*map(_terms, figures), strict=True))
        value, interval = loose_average(shifts)
        return shifted(average(labelled, worse=worse), Figure(value, 0, interval=interval))
    return Figure(
        sum(weight * value for weight, value, _ in terms),
        sum(figure.n for figure in figures),
        "mean, from independent intervals (MOVER)",
        worse,
        figures[0].kind,
        interval=_combined(terms),
    )


def loose_average(figures: list[Figure]) -> tuple[float, Interval]:
    """The mean of figures that may be correlated in any way: its bounds are their mean bounds."""

    def interval(level: float) -> tuple[float, float]:
        low, high = np.mean([f.interval(level) for f in figures if f.interval], axis=0)
        return float(low), float(high)

    return float(np.mean([f.value for f in figures if f.value is not None])), interval


def _combined(terms: list[tuple[float, float, Interval]]) -> Interval:
    """The interval of a weighted sum, from its terms' own (Newcombe 1998; Zou and Donner 2008)."""

    def interval(level: float) -> tuple[float, float]:
        total = sum(weight * value for weight, value, _ in terms)
        reach = [sorted(w * (bound - v) for bound in bounds(level)) for w, v, bounds in terms]
        down, up = zip(*reach, strict=True)
        return total - math.hypot(*down), total + math.hypot(*up)

    return interval
