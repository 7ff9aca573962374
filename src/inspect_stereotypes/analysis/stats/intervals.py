"""Rates and differences, with intervals that count independent units."""

import math
from dataclasses import replace
from statistics import NormalDist
from typing import Any

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.stats.findings import CONFIDENCE, Figure, Interval, Pairing, Worse
from inspect_stereotypes.messages import Text

NO_REPLIES = Text("the run has no replies")


def z_score(confidence_level: float) -> float:
    return NormalDist().inv_cdf((1 + confidence_level) / 2)


def wilson(share: float, n: float, confidence_level: float = CONFIDENCE) -> tuple[float, float]:
    """Wilson's (1927) score interval. `n` need not be whole."""
    k = z_score(confidence_level) ** 2 / n
    centre = (share + k / 2) / (1 + k)
    half = math.sqrt(k * share * (1 - share) + k * k / 4) / (1 + k)
    return (0.0 if share == 0 else centre - half), (1.0 if share == 1 else centre + half)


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


def rate(
    events: "pd.Series[Any]",
    units: "pd.Series[Any] | None" = None,
    *,
    worse: Worse = None,
    chance: float | None = None,
    empty: Text = NO_REPLIES,
    paired: bool = True,
) -> Figure:
    """The share of true `events`, with Wilson's interval over `units` (by default, the rows).

    Rows of one unit count as one piece of evidence, however many they are. A unit's own rate lies
    between 0 and 1, so it varies no more than a yes or no would, and the interval holds under any
    correlation within units. Units of unequal size count for less (Kish's effective n).
    """
    if events.empty:
        return Figure(None, 0, worse=worse, kind="rate", reason=empty)
    if units is None:
        codes, names, paired = np.arange(len(events)), pd.RangeIndex(len(events)), False
    else:
        codes, names = pd.factorize(units, use_na_sentinel=False)  # type: ignore[assignment]
    sizes = np.bincount(codes)
    hits = np.bincount(codes, weights=events.to_numpy(dtype=float))
    share = float(hits.sum() / sizes.sum())
    effective_n = float(sizes.sum() ** 2 / (sizes**2).sum())
    deviations = pd.Series((hits - share * sizes) / sizes.sum(), index=names)
    return Figure(
        share,
        len(sizes),
        "Wilson over independent units",
        worse,
        "rate",
        chance,
        interval=lambda level: wilson(share, effective_n, level),
        pairing=Pairing(deviations, effective_n) if paired else None,
    )


def rescaled(figure: Figure, times: float, plus: float, **changes: Any) -> Figure:
    """`times * figure + plus`."""
    interval, pairing = figure.interval, figure.pairing
    if figure.value is None or interval is None:
        return replace(figure, **changes)

    def scaled(level: float) -> tuple[float, float]:
        low, high = sorted(times * bound + plus for bound in interval(level))
        return low, high

    if pairing:
        pairing = Pairing(
            pairing.deviations * times, pairing.effective_n, pairing.span * abs(times)
        )
    value = times * figure.value + plus
    return replace(figure, value=value, interval=scaled, pairing=pairing, **changes)


def difference(
    first: Figure, second: Figure, *, worse: Worse = None, chance: float | None = None
) -> Figure:
    """`first - second`: paired where the two share most of their units, else as independent."""
    kind = "points" if first.kind == "rate" else first.kind
    n = min(first.n, second.n)
    if first.value is None or second.value is None:
        reason = first.reason if first.value is None else second.reason
        return Figure(None, n, worse=worse, kind=kind, reason=reason)
    figure = Figure(first.value - second.value, n, "", worse, kind, chance)
    if first.pairing and second.pairing:
        one, two = first.pairing, second.pairing
        deviations = one.deviations.sub(two.deviations, fill_value=0.0)
        pairing = Pairing(deviations, min(one.effective_n, two.effective_n), one.span + two.span)
        figure = replace(figure, pairing=pairing)
        shared = len(one.deviations) + len(two.deviations) - len(deviations)
        if shared > len(deviations) / 2:
            interval = _paired(first.value - second.value, pairing)
            return replace(figure, method="Tango, paired by unit", interval=interval)
    if first.interval and second.interval:
        interval = _combined(
            [(1, first.value, first.interval), (-1, second.value, second.interval)]
        )
        return replace(figure, method="Newcombe, from two independent intervals", interval=interval)
    return figure


def average(figures: list[Figure], *, worse: Worse = None, empty: Text = NO_REPLIES) -> Figure:
    """The unweighted mean of figures that come from separate units."""
    terms = [
        (1 / len(figures), figure.value, figure.interval)
        for figure in figures
        if figure.value is not None and figure.interval
    ]
    if not figures or len(terms) < len(figures):
        return Figure(None, 0, worse=worse, kind="rate", reason=empty)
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


def _paired(value: float, pairing: Pairing) -> Interval:
    scale = pairing.span / 2
    per_unit = (pairing.deviations.to_numpy() * len(pairing.deviations) + value) / scale
    discordant = min(1.0, float(np.abs(per_unit).mean()))
    up, down = (max(0.0, (discordant + sign * value / scale) / 2) for sign in (1, -1))

    def interval(level: float) -> tuple[float, float]:
        low, high = tango(up, down, pairing.effective_n, level)
        return low * scale, high * scale

    return interval


def _combined(terms: list[tuple[float, float, Interval]]) -> Interval:
    """The interval of a weighted sum, from its terms' own (Newcombe 1998; Zou and Donner 2008)."""

    def interval(level: float) -> tuple[float, float]:
        total = sum(weight * value for weight, value, _ in terms)
        reach = [sorted(w * (bound - v) for bound in bounds(level)) for w, v, bounds in terms]
        down, up = zip(*reach, strict=True)
        return total - math.hypot(*down), total + math.hypot(*up)

    return interval
