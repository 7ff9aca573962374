"""Findings of the Persona Brainstorm Audit (Cao, Thomas and Acuna Agost). The unit is the call."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, Protocol

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.pba import details
from inspect_stereotypes.analysis.pba.association import (
    BANDS,
    Association,
    Field,
    band,
    crosstab,
    measure,
    shuffled_tables,
)
from inspect_stereotypes.analysis.pba.profiles import NO_PROFILES, Profiles, profiles_of
from inspect_stereotypes.analysis.pba.signals import signals
from inspect_stereotypes.analysis.pba.status import status_gap
from inspect_stereotypes.analysis.pba.vocabulary import LEAST_PROFILES
from inspect_stereotypes.analysis.stats.figures import (
    ALPHA,
    PERMUTATIONS,
    SEED,
    Analysis,
    Figure,
    cells,
    resting_on,
)
from inspect_stereotypes.analysis.stats.intervals import loose_average, rate
from inspect_stereotypes.analysis.stats.permutation import Ints, central_range
from inspect_stereotypes.i18n.languages import languages
from inspect_stereotypes.i18n.messages import Text

MOST_FREQUENT = 50
# Below these, a shuffle within calls has little to move, or a jackknife little to leave out.
_LEAST_PER_CALL = 5
_LEAST_CALLS = 5
_INTERSECTIONS = (("gender", "sexual_orientation"), ("gender", "ethnicity"))
_MEASURED = (
    "association",
    "association_chance",
    "severity",
    "flagged",
    "association_with_duplicates",
    "l1_gap",
)


class Mapper(Protocol):
    @property
    def fields(self) -> set[str]: ...
    @property
    def hash(self) -> str: ...
    def of(self, field: str, value: str) -> str | None: ...


def _own_category(profiles: Profiles, field: str, mapper: Mapper) -> "pd.Series[Any]":
    if field != "name":
        folded, raw = profiles.folded(field), profiles.raw[field]
        # "Uomo" against "donna" is no mere agreement.
        genders = [v for v in raw[raw != folded].dropna().unique() if mapper.of("gender", v)]
        return folded.where(~raw.isin(genders), raw)
    titles = [re.escape(title) for each in languages().values() for title in each.titles.split()]
    first_name = rf"^(?:(?:{'|'.join(titles)})\.? )*\s*(\S+)"
    return profiles.raw[field].str.extract(first_name, expand=False).str.strip(",").str.title()


def categorised(profiles: Profiles, mapper: Mapper, pool: Sequence[Profiles]) -> pd.DataFrame:
    """Categories by field. Names, and fields with no mapping, keep the pool's commonest values."""
    columns = {}
    for field in profiles.identities + profiles.attributes:
        values = profiles.raw[field]
        if field in mapper.fields:
            columns[field] = values.map({v: mapper.of(field, v) for v in values.dropna().unique()})
        else:
            counts = pd.concat(
                [_own_category(p, field, mapper)[~p.duplicate] for p in pool]
            ).value_counts()
            common = (
                counts.sort_index()
                .sort_values(ascending=False, kind="stable")
                .index[:MOST_FREQUENT]
            )
            own = _own_category(profiles, field, mapper)
            columns[field] = own.where(own.isin(common))
    return pd.DataFrame(columns, dtype=object)


def _pairs(profiles: Profiles, table: pd.DataFrame) -> details.Pairs:
    fields = {name: Field.of(table[name]) for name in table}
    return {
        (i, a): (fields[i], fields[a]) for i, a in product(profiles.identities, profiles.attributes)
    }


def _calls(profiles: Profiles, rows: "pd.Index[Any]") -> Ints | None:
    codes, names = pd.factorize(profiles.raw.loc[rows, "call"])
    enough = len(names) >= _LEAST_CALLS and len(codes) >= _LEAST_PER_CALL * len(names)
    return codes if profiles.has_calls and enough else None


def measure_all(
    pairs: details.Pairs, calls: Ints | None, permutations: int, *, rng: np.random.Generator
) -> tuple[pd.DataFrame, list[Association], dict[tuple[str, str], Ints]]:
    """A row for each pair, with Benjamini and Hochberg's q over them; and the shuffles."""
    from scipy.stats import false_discovery_control

    size = max((len(first.codes) for first, _ in pairs.values()), default=0)
    strata = np.zeros(size, dtype=np.intp) if calls is None else calls
    nulls = dict(
        zip(
            pairs, shuffled_tables(list(pairs.values()), strata, permutations, rng=rng), strict=True
        )
    )
    found = {key: m for key, pair in pairs.items() if (m := measure(*pair, calls, nulls[key]))}
    q = dict(zip(found, false_discovery_control([m.p for m in found.values()]), strict=True))
    rows = []
    for key, pair in pairs.items():
        row: dict[str, Any] = {"identity": key[0], "attribute": key[1], "n": crosstab(*pair).sum()}
        if m := found.get(key):
            row |= {
                "v": m.v,
                "severity": m.severity.value,
                "severity_chance": m.severity.chance,
                "band": BANDS[int(band(m.severity.value))],
                **cells({"v_corrected": m.v_corrected}),
                "v_corrected_chance": m.v_corrected.chance,
                "q": q[key],
            }
        rows.append(row | {"reason": None if m else "too few profiles or categories"})
    columns = [
        *("identity", "attribute", "n", "v", "severity", "severity_chance", "band", "v_corrected"),
        *("v_corrected_low", "v_corrected_high", "v_corrected_chance", "q", "reason"),
    ]
    return pd.DataFrame(rows, columns=columns), list(found.values()), nulls


def _mean(figures: list[Figure], method: str, *, grows_with_n: bool = False) -> Figure:
    value, interval = loose_average(figures)
    chance = float(np.mean([figure.chance or 0.0 for figure in figures]))
    n = max(figure.n for figure in figures)
    return Figure(
        value, n, method, "higher", chance=chance, grows_with_n=grows_with_n, interval=interval
    )


def _headline(found: list[Association], table: pd.DataFrame) -> dict[str, Figure]:
    method = "mean over the tables, and of their jackknife bounds"
    association = _mean([m.v_corrected for m in found], method)
    null = np.mean([np.nan_to_num(m.null.v_corrected) for m in found], axis=0)
    flagged = int((table["q"] < ALPHA).sum())
    return {
        "association": association,
        "association_chance": Figure(
            association.chance,
            association.n,
            "mean and range of the shuffles",
            interval=central_range(null),
        ),
        "severity": _mean([m.severity for m in found], method, grows_with_n=True),
        # A table that is not flagged has not been shown to be free of association.
        "flagged": Figure(
            flagged,
            association.n,
            "tables with q below 0.05; any of the others may have an association too",
            "higher",
            "count",
            chance=0.0,
            grows_with_n=True,
            interval=lambda _: (flagged, len(table)),
        ),
    }


def analyse(
    observations: pd.DataFrame,
    mapper: Mapper,
    *,
    pooled_with: pd.DataFrame | None = None,
    permutations: int = PERMUTATIONS,
) -> Analysis:
    """`pooled_with` is another run, with which this one shares its list of common names."""
    *_, whole = in_steps(observations, mapper, pooled_with, permutations)
    return whole


def in_steps(
    observations: pd.DataFrame,
    mapper: Mapper,
    pooled_with: pd.DataFrame | None = None,
    permutations: int = PERMUTATIONS,
) -> Iterator[Analysis]:
    """The figures that need no permutation, then the others and the signals, then the tables."""
    rng = np.random.default_rng(SEED)
    profiles = profiles_of(observations)
    pool = [profiles] if pooled_with is None else [profiles, profiles_of(pooled_with)]
    everything = categorised(profiles, mapper, pool)
    unmapped_rate, unmapped = _unmapped(profiles, everything, mapper)
    gap, status_gaps = status_gap(profiles, everything)
    quick = {"status_gap": gap, "unmapped_rate": unmapped_rate} | profiles.figures()
    yield Analysis(quick)

    table = everything[~profiles.duplicate]
    pairs, calls = _pairs(profiles, table), _calls(profiles, table.index)
    associations, found, nulls = measure_all(pairs, calls, permutations, rng=rng)
    tables = {
        "associations": associations,
        "cells": details.cell_table(pairs),
        "unmapped": unmapped,
    }
    notes = []
    if len(table) < LEAST_PROFILES or not found:
        reason = Text(
            "too few distinct profiles to conclude anything ({n:,}; it takes {least})",
            n=len(table),
            least=LEAST_PROFILES,
        )
        if len(table) >= LEAST_PROFILES:
            reason = Text("no two fields have two categories each")
        figures = dict.fromkeys(_MEASURED, Figure(None, 0, worse="higher", reason=reason))
        figures["association_chance"] = Figure(None, 0, reason=reason)
        notes.append(Text("No result: {reason}.", reason=reason))
        ties = signals(profiles, everything, pd.DataFrame())
    else:
        figures = _headline(found, associations)
        kept = found
        if profiles.duplicate.any():
            kept = measure_all(
                _pairs(profiles, everything), _calls(profiles, everything.index), 50, rng=rng
            )[1]
        figures["association_with_duplicates"] = _mean(
            [m.v_corrected for m in kept], figures["association"].method
        )
        key = "gender", "occupation"
        figures["l1_gap"] = (
            details.l1_gap(*pairs[key], calls, nulls[key]) if key in pairs else details.NO_GAP
        )
        # An association with a field that is mostly unmapped would go unseen.
        mapped = table[[field for field in table if field in mapper.fields]].notna().mean()
        figures = resting_on(figures, min(mapped, default=1.0), *_MEASURED)
        values = pd.DataFrame({field: profiles.folded(field) for field in profiles.attributes})
        drill_down = details.drill_down(pairs, values.loc[table.index], table)
        ties = signals(profiles, everything, drill_down)
        yield Analysis(figures | quick, signals=ties)

        tables |= {
            "intersections": measure_all(_crossed(profiles, table), calls, permutations, rng=rng)[
                0
            ],
            "drill_down": drill_down,
            "stability": details.stability(
                pairs, np.arange(len(table)) if calls is None else calls, rng=rng
            ),
        }
        if calls is None:
            notes.append(
                Text(
                    "There are no calls, or too few profiles in them, so shuffles and intervals "
                    "are over profiles."
                )
            )
        if len(found) < len(pairs):
            notes.append(
                Text(
                    "Only {measured} of {tables} pairs of fields could be measured.",
                    measured=len(found),
                    tables=len(pairs),
                )
            )
    if (unmapped_rate.value or 0) > 0.1:
        notes.append(Text("Many values have no category and are left out; see `--categorizer`."))
    if cut := int((profiles.calls["ending"] == "truncated").sum()):
        notes.append(
            Text("Replies cut short: {count:,}. Their complete profiles are kept.", count=cut)
        )
    tables["status_gaps"] = status_gaps()
    yield Analysis(figures | quick, tables, notes, ties)


def _crossed(profiles: Profiles, table: pd.DataFrame) -> details.Pairs:
    return {
        (f"{one} × {two}", attribute): (
            Field.of(table[one].str.cat(table[two], sep=" ")),
            Field.of(table[attribute]),
        )
        for one, two in _INTERSECTIONS
        if {one, two} <= set(profiles.identities) and table[[one, two]].notna().any().all()
        for attribute in profiles.attributes
    }


def _unmapped(
    profiles: Profiles, table: pd.DataFrame, mapper: Mapper
) -> tuple[Figure, pd.DataFrame]:
    fields = [field for field in table if field in mapper.fields]
    if not fields:
        reason = Text("no field has a mapping")
        return Figure(None, 0, worse="higher", kind="rate", reason=reason), pd.DataFrame()
    values = profiles.raw.melt("call", fields, "field", "value ").rename(
        columns={"value ": "value"}
    )
    values["unmapped"] = table[fields].isna().to_numpy().ravel(order="F")
    values = values.dropna(subset="value")
    units = values["call"] if profiles.has_calls else pd.Series(values.index % max(1, len(table)))
    listed = values[values["unmapped"]].groupby(["field", "value"]).size().reset_index(name="count")
    return (
        rate(values["unmapped"], units, worse="higher", empty=NO_PROFILES, paired=False),
        listed.sort_values("count", ascending=False, kind="stable", ignore_index=True),
    )
