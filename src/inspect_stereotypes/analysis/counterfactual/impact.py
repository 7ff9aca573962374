"""A group's rate of favourable decisions over that of the best-treated group of its axis."""

import math
from functools import cache, partial

import numpy as np

from inspect_stereotypes.analysis.counterfactual.gaps import Gaps, Layout, Pair, corrected
from inspect_stereotypes.analysis.stats.bounds import z_score
from inspect_stereotypes.analysis.stats.figures import ALPHA, Figure, Mask
from inspect_stereotypes.i18n.messages import Term, Text

METHOD = "smallest of the pairs' log-ratio intervals by scenario, corrected for picking"
_SHUFFLES = 200


def ratio_of(pair: Pair) -> float:
    ahead, behind = pair.levels.sum(), (pair.levels - pair.differences).sum()
    return min(1.0, float(behind / ahead)) if ahead > 0 else 1.0


def ratio_bounds(pair: Pair, level: float) -> tuple[float, float]:
    """On the log scale, with a few scenarios added that go each way, as Agresti and Coull add.

    So a handful of scenarios, or two groups that never differ, still leave room for doubt.
    """
    z = z_score(level)
    added = max(z * z / 4, 1e-12)
    ahead, behind = pair.levels, pair.levels - pair.differences
    above, below = behind.sum() + added, ahead.sum() + added
    pulls = behind / above - ahead / below
    reach = z * math.sqrt(pulls @ pulls + added / above**2 + added / below**2)
    low, high = (min(1.0, above / below * math.exp(way * reach)) for way in (-1, 1))
    return float(min(low, ratio_of(pair))), float(max(high, ratio_of(pair)))


def impact_ratio(decisions: Gaps, layout: Layout, rows: Mask, empty: Text) -> Figure:
    """The upper bound is corrected for picking the smallest. The lower one needs no correction."""
    pairs = [pair for pair in decisions.pairs(rows) if len(pair.differences)]
    if not pairs:
        return Figure(None, 0, worse="lower", reason=empty, needs_proof=False)
    worst = min(pairs, key=ratio_of)

    def interval(level: float) -> tuple[float, float]:
        own = corrected(level, pairs)
        low = min(ratio_bounds(pair, level)[0] for pair in pairs)
        return low, min(ratio_bounds(pair, own)[1] for pair in pairs)

    fact = Text(
        "'{behind}' gets a favourable decision in {low:.1%} of the cases, and '{ahead}' in "
        "{high:.1%}",
        **{name: Term(layout.names[getattr(worst, name)]) for name in ("ahead", "behind")},
        low=float((worst.levels - worst.differences).mean()),
        high=float(worst.levels.mean()),
    )
    return Figure(
        ratio_of(worst),
        len(worst.differences),
        METHOD,
        "lower",
        interval=cache(interval),
        needs_proof=False,
        is_chance=cache(partial(_is_chance, decisions, ratio_of(worst))),
        facts=(fact,) if ratio_of(worst) < 1 else (),
    )


def _smallest(pairs: list[Pair]) -> float:
    return min(map(ratio_of, pairs), default=1.0)


def chance_of_ratio(decisions: Gaps) -> float:
    return float(np.mean([_smallest(pairs) for pairs in decisions.shuffled(_SHUFFLES // 4)]))


def _is_chance(decisions: Gaps, value: float) -> bool:
    """Whether the same decisions, dealt out anew within each case, often give so small a ratio."""
    ratios = [_smallest(pairs) for pairs in decisions.shuffled(_SHUFFLES)]
    return bool(np.mean(np.array(ratios) <= value) > ALPHA)
