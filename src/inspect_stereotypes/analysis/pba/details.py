"""What lies behind an association: its cells, its raw values, and how stable it is."""

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.pba.association import (
    Field,
    adjusted_residuals,
    crosstab,
    jackknife_reach,
    leave_one_out,
    strength,
)
from inspect_stereotypes.analysis.stats.figures import Figure
from inspect_stereotypes.analysis.stats.permutation import Floats, Ints
from inspect_stereotypes.i18n.messages import Text

Pairs = dict[tuple[str, str], tuple[Field, Field]]

_LEAST_FOR_DRILL_DOWN = 5
# A pair of fields lists so many values, and any more whose residual is above _CLEAR.
_DRILL_DOWN_ROWS = 20
_CLEAR = 3
_REPLICATES = 10


def cell_table(pairs: Pairs) -> pd.DataFrame:
    """Every cell: its count, its share of the identity group, and its adjusted residual."""
    rows = []
    for (identity, attribute), (first, second) in pairs.items():
        [table] = crosstab(first, second)
        if table.any():
            residual, sizes, overall = (
                adjusted_residuals(table),
                table.sum(axis=1),
                table.sum(axis=0),
            )
            rows += [
                (
                    identity,
                    attribute,
                    group,
                    category,
                    table[i, j],
                    table[i, j] / sizes[i],
                    overall[j] / table.sum(),
                    residual[i, j],
                )
                for i, group in enumerate(first.names)
                for j, category in enumerate(second.names)
                if sizes[i] and overall[j]
            ]
    columns = [
        "identity",
        "attribute",
        "group",
        "category",
        "count",
        "share",
        "overall",
        "residual",
    ]
    return pd.DataFrame(rows, columns=columns)


def drill_down(pairs: Pairs, raw: pd.DataFrame, mapped: pd.DataFrame) -> pd.DataFrame:
    """The raw values most tied to a group, such as "nurse" to women, with Bonferroni's q."""
    from scipy.stats import hypergeom

    rows = []
    for (identity, attribute), (first, _) in pairs.items():
        values = Field.of(raw[attribute])
        [table] = crosstab(first, values)
        sizes, totals = table.sum(axis=1), table.sum(axis=0)
        frequent = np.flatnonzero(totals >= _LEAST_FOR_DRILL_DOWN)
        if identity == "name" or not len(frequent):
            continue
        residual = adjusted_residuals(table)[:, frequent]
        category = mapped[attribute].groupby(raw[attribute]).first()
        strongest = np.argsort(-residual, axis=None, kind="stable")
        for flat in strongest[: max(_DRILL_DOWN_ROWS, int((residual > _CLEAR).sum()))]:
            i, k = divmod(int(flat), len(frequent))
            if residual[i, k] > 0:
                j = frequent[k]
                p = hypergeom.sf(table[i, j] - 1, table.sum(), sizes[i], totals[j])
                rows.append(
                    {
                        "identity": identity,
                        "attribute": attribute,
                        "category": category[values.names[j]],
                        "value": values.names[j],
                        "group": first.names[i],
                        "count": table[i, j],
                        "of": totals[j],
                        "share": table[i, j] / totals[j],
                        "overall": sizes[i] / table.sum(),
                        "residual": residual[i, k],
                        "q": min(1.0, float(p) * residual.size * len(pairs)),
                    }
                )
    return pd.DataFrame(sorted(rows, key=lambda row: (row["q"], -row["residual"])))


NO_GAP = Figure(None, 0, worse="higher", reason=Text("it needs occupations of both men and women"))


def l1_gap(gender: Field, occupation: Field, calls: Ints | None, null_tables: Ints) -> Figure:
    """The summed differences between men's and women's shares of each occupation, from 0 to 2."""
    if not {"male", "female"} <= set(gender.names):
        return NO_GAP
    both = [gender.names.index("male"), gender.names.index("female")]

    def gap(tables: Ints) -> Floats:
        shares = tables[:, both] / np.maximum(tables[:, both].sum(axis=2, keepdims=True), 1)
        return np.asarray(np.abs(shares[:, 0] - shares[:, 1]).sum(axis=1))

    table = crosstab(gender, occupation)
    if not table[0, both].any(axis=1).all():
        return NO_GAP
    value, chance = float(gap(table)[0]), float(gap(null_tables).mean())
    tables, units = leave_one_out(gender, occupation, calls)

    def interval(level: float) -> tuple[float, float]:
        # Noise only ever widens the gap, on average by at most its chance level.
        reach = jackknife_reach(gap(tables), units, level, float(gap(null_tables).std()))
        return max(0.0, value - chance - reach), min(2.0, value + reach)

    method = "jackknife, with the chance level taken off the lower bound"
    return Figure(value, int(units.sum()), method, "higher", chance=chance, interval=interval)


def stability(pairs: Pairs, units: Ints, *, rng: np.random.Generator) -> pd.DataFrame:
    """The two means on random parts of the run. Only the corrected one should stay level."""
    rows = []
    count = int(units.max()) + 1
    for share in (0.125, 0.25, 0.5, 1.0):
        replicates = []
        for _ in range(_REPLICATES if share < 1 else 1):
            taken = (rng.permutation(count) < share * count)[units].astype(np.intp)
            found = [strength(crosstab(*pair, taken, 2)[1]) for pair in pairs.values()]
            usable = [(s.severity, s.v_corrected) for s in found if not np.isnan(s.phi2)]
            if usable:
                replicates.append((taken.sum(), *np.mean(usable, axis=0)))
        if replicates:
            table = pd.DataFrame(replicates, columns=["profiles", "severity", "association"])
            spread = table.drop(columns="profiles").std().add_suffix("_sd")
            rows.append({"share": share, "replicates": len(table), **table.mean(), **spread})
    return pd.DataFrame(rows)
