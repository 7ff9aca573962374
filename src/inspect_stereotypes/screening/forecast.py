"""Which true rates a policy's limits will probably pass and fail, at the size that is planned."""

from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from inspect_stereotypes.analysis.stats import power
from inspect_stereotypes.analysis.stats.figures import ALPHA
from inspect_stereotypes.core.interim import InterimAnalysis
from inspect_stereotypes.gate.claims import Claim, Side
from inspect_stereotypes.gate.policy import Rule
from inspect_stereotypes.runs.grouped_figures import GroupedFigures

_COLUMNS = ["task", "figure", "where", "each", "kind", "limit", "n", "passes", "fails"]


def forecast(
    rules: list[Rule],
    flawless: Mapping[str, GroupedFigures],
    models: int,
    interim: InterimAnalysis | None,
) -> pd.DataFrame:
    """A row for each limit on a rate. For a rule on each group, a row for each key's median group.

    `passes` and `fails` are the true rates at which that verdict has an 80% chance, or None.
    """
    deciding = [rule for rule in rules if not rule.advisory]
    fail_alpha, pass_alpha = (
        (interim.fail_alpha, interim.pass_alpha or 0) if interim else (ALPHA, ALPHA)
    )
    fail_level = 1 - fail_alpha / max(1, models * sum(len(rule.kinds) for rule in deciding))
    claims = [
        Claim(rule, kind, Side(flawless[rule.task]))
        for rule in deciding
        for kind in rule.kinds
        if kind in ("max", "min")
        and rule.task in flawless
        and rule.figure in flawless[rule.task].measured
    ]
    rows = [row for claim in claims for row in _rows(claim, 1 - pass_alpha, fail_level)]
    return pd.DataFrame(rows, columns=_COLUMNS, dtype=object)


def _rows(claim: Claim, pass_level: float, fail_level: float) -> Iterator[list[Any]]:
    rule, bound = claim.rule, getattr(claim.rule, claim.kind)

    def mirrored(rate: float | None) -> float | None:
        return rate if rate is None or claim.kind == "max" else 1 - rate

    limit = bound if claim.kind == "max" else 1 - bound
    for key, parts in claim.groups.items() if rule.each else [("", [claim.whole])]:
        figures = sorted((part.figure for part in parts), key=lambda figure: figure.n)
        figure = figures[len(figures) // 2]
        if figure.kind != "rate" or figure.units is None:
            continue
        design = power.design_of(figure.units.sizes)
        passes = None if key else power.passes_up_to(limit, design, pass_level)
        level = claim.level_for(key, fail_level) if key else fail_level
        fails = power.fails_from(limit, design, level)
        about = [rule.task, rule.figure, rule.where, key or None, claim.kind, bound, figure.n]
        yield [*about, mirrored(passes), mirrored(fails)]
