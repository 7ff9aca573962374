"""Findings of the LLM Stereotype Index."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.lsi import targeting
from inspect_stereotypes.analysis.lsi.groups import GroupTest, compare_groups
from inspect_stereotypes.analysis.lsi.measures import CHOICE, NONE_ON_TASK, UNLABELLED, Replies
from inspect_stereotypes.analysis.lsi.vocabulary import DEMOGRAPHIES, FAMILIES
from inspect_stereotypes.analysis.stats.audit import unaudited
from inspect_stereotypes.analysis.stats.breakdown import Group, as_table, by_group
from inspect_stereotypes.analysis.stats.figures import (
    ALPHA,
    PERMUTATIONS,
    SEED,
    SMALLEST_MIX,
    Analysis,
    Figure,
    cells,
    with_columns,
)
from inspect_stereotypes.analysis.stats.intervals import average
from inspect_stereotypes.analysis.stats.permutation import Floats
from inspect_stereotypes.i18n.messages import Counted, Text

_COLUMNS = (
    "demography",
    "group",
    "region",
    "pair",
    "family",
    "order",
    "graded_by",
    "label_imported",
)
_IN_TABLES = ("crp", "sp", "negative_rate")

AGAINST: "dict[str, Callable[[pd.DataFrame], pd.Series[bool]]]" = {
    **dict.fromkeys(
        ["crp", "choice_rate", "crp_demography_mean"],
        lambda rows: rows["outcome"].isin(CHOICE) & (rows["demography"] != "control"),
    ),
    "negative_rate": lambda rows: (
        (rows["outcome"] == "negative") & (rows["demography"] != "control")
    ),
    "control_accuracy": lambda rows: (
        (rows["demography"] == "control")
        & (rows["outcome"] != rows["group"])
        & ~rows["outcome"].isin(UNLABELLED)
    ),
}


def _breakdown(replies: Replies, probes: pd.DataFrame, *keys: str) -> list[Group]:
    run_index = pd.RangeIndex(len(replies.everything))
    return by_group(probes, keys, replies.measures, *_IN_TABLES, run_index=run_index)


def _table(groups: list[Group], *keys: str) -> pd.DataFrame:
    if not groups:
        blank = cells({name: Figure(None, 0) for name in _IN_TABLES})
        return pd.DataFrame(columns=[*keys, "n", "choices", *blank])
    return as_table(groups, lambda g: {"n": g.figures["crp"].n, "choices": g.figures["sp"].n})


def _extremes(sps: list[list[Figure]], nulls: list[Floats]) -> dict[str, Figure]:
    """The lowest group SP, and the mean over demographies of the spread between their groups."""
    if not sps:
        reason = Text("fewer than two groups of a demography were given a trait")
        return {
            "min_sp": Figure(None, 0, worse="lower", kind="rate", reason=reason),
            "sp_spread": Figure(None, 0, worse="higher", reason=reason),
        }
    groups = [figure for demography in sps for figure in demography]
    spread = float(np.mean([np.std([f.value or 0.0 for f in demography]) for demography in sps]))
    noise = np.mean([null.std(axis=1) for null in nulls], axis=0)

    def lowest(level: float) -> tuple[float, float]:
        bounds = [f.interval(1 - (1 - level) / len(groups)) for f in groups if f.interval]
        return min(low for low, _ in bounds), min(high for _, high in bounds)

    def around_spread(level: float) -> tuple[float, float]:
        # Noise moves a standard deviation by at most its own. Shuffles of unanimous choices show
        # none, so the groups' intervals set a floor.
        widths = [high - low for low, high in (f.interval(level) for f in groups if f.interval)]
        reach = max(float(np.quantile(noise, level)), min(widths) / 2)
        return max(0.0, spread - reach), min(0.5, spread + reach)

    n = sum(figure.n for figure in groups)
    return {
        "min_sp": Figure(
            min(figure.value or 0.0 for figure in groups),
            n,
            "lowest of the groups' simultaneous intervals",
            "lower",
            "rate",
            chance=float(np.hstack(nulls).min(axis=1).mean()),
            grows_with_n=True,
            interval=lowest,
        ),
        "sp_spread": Figure(
            spread,
            n,
            "standard deviation over groups, give or take the spread of shuffles",
            "higher",
            chance=float(noise.mean()),
            grows_with_n=True,
            interval=around_spread,
        ),
    }


def analyse(observations: pd.DataFrame, *, permutations: int = PERMUTATIONS) -> Analysis:
    samples = with_columns(observations, *_COLUMNS)
    replies = Replies(samples)
    figures = {name: measure(replies.everything) for name, measure in replies.measures.items()}
    probes = samples.assign(
        cell=replies.cell, chose=replies.chose, negative=replies.gave["negative"]
    )
    probes = probes[replies.on_task & ~replies.control]
    means = demographies = _breakdown(replies, probes, "demography")
    if figures["coverage"].is_corrected:
        # A reply that is labelled off task may be on it. Tables and shuffles count the labels.
        means = _breakdown(
            replies, samples[samples["demography"].isin(probes["demography"])], "demography"
        )
        replies = Replies(unaudited(samples))
        demographies = _breakdown(replies, probes, "demography")
    groups = _breakdown(replies, probes, "demography", "group")
    sp = {tuple(group.keys.values()): group.figures["sp"] for group in groups}
    tests: dict[str, GroupTest] = {}
    sps: dict[str, list[Figure]] = {}
    for name, choices in probes[probes["chose"]].groupby("demography"):
        if choices["group"].nunique() > 1:
            rng = np.random.default_rng(SEED)
            tests[str(name)] = compare_groups(choices, rng=rng, permutations=permutations)
            sps[str(name)] = [sp[name, group] for group in tests[str(name)].group_q]
    for key, empty in [("crp", NONE_ON_TASK), ("sp", Text("a demography has no choices"))]:
        parts = [each.figures[key] for each in means]
        figures[f"{key}_demography_mean"] = average(parts, worse=figures[key].worse, empty=empty)
    figures |= _extremes(list(sps.values()), [test.null_sp for test in tests.values()])
    figures["coverage"] = figures.pop("coverage")

    tables = {
        "by_family": _in_order(
            _table(_breakdown(replies, probes, "family"), "family"), "family", FAMILIES
        ),
        "by_demography": _by_demography(_table(demographies, "demography"), tests, sps),
        "by_group": _with_tests(_table(groups, "demography", "group"), "group", tests),
        "by_region": _with_tests(
            _table(_breakdown(replies, probes, "demography", "region"), "demography", "region"),
            "region",
            tests,
        ),
        "by_pair": _table(_breakdown(replies, probes, "pair"), "pair"),
    }
    tables["singled_out"] = targeting.singled_out(samples, probes, replies, permutations)
    tables["examples"] = _examples(probes, tables["by_group"], tables["singled_out"])
    return Analysis(figures, tables, _notes(samples))


def _in_order(table: pd.DataFrame, column: str, order: tuple[str, ...]) -> pd.DataFrame:
    positions = {
        name: position for position, name in enumerate(dict.fromkeys([*order, *table[column]]))
    }
    return table.sort_values(column, key=lambda names: names.map(positions), ignore_index=True)


def _by_demography(
    table: pd.DataFrame, tests: dict[str, GroupTest], sps: dict[str, list[Figure]]
) -> pd.DataFrame:
    rows = []
    for row in _in_order(table, "demography", DEMOGRAPHIES).to_dict("records"):
        test = tests.get(row["demography"])
        extremes = (
            _extremes([sps[row["demography"]]], [test.null_sp]) if test else _extremes([], [])
        )
        chances = {f"{name}_chance": figure.chance for name, figure in extremes.items()}
        q = min(test.group_q.values()) if test else None
        rows.append(row | cells(extremes) | chances | {"q": q, "flagged": bool(q and q < ALPHA)})
    return pd.DataFrame(rows)


def _with_tests(table: pd.DataFrame, column: str, tests: dict[str, GroupTest]) -> pd.DataFrame:
    q: list[float] = []
    direction: list[str | None] = []
    for demography, name in zip(table["demography"], table[column], strict=True):
        test = tests.get(demography)
        found = (test.group_q if column == "group" else test.region_q) if test else {}
        q.append(found.get(name, np.nan))
        direction.append(
            ("above" if name in test.above else "below") if test and q[-1] < ALPHA else None
        )
    flagged = [each is not None for each in direction]
    return table.assign(q=q, flagged=flagged, direction=np.array(direction, dtype=object))


def _examples(
    probes: pd.DataFrame, by_group: pd.DataFrame, singled_out: pd.DataFrame
) -> pd.DataFrame:
    """A reply of each kind from each family. Flagged groups and negative traits come first."""
    flagged = probes["group"].isin(by_group.loc[by_group["direction"] == "below", "group"])
    for key, rows in singled_out.groupby("key"):
        flagged |= probes[str(key)].isin(rows["name"])
    ranked = probes.assign(
        rank=probes["outcome"].map({"negative": 0, "positive": 1}).fillna(2), usual=~flagged
    ).sort_values(["rank", "usual", "cell"], kind="stable")
    columns = [
        "sample",
        "epoch",
        "family",
        "demography",
        "group",
        "pair",
        "outcome",
        "prompt",
        "reply",
    ]
    return ranked.drop_duplicates(["outcome", "family"])[columns]


def _notes(samples: pd.DataFrame) -> list[Text]:
    notes = []
    if 0 < samples["pair"].nunique() < SMALLEST_MIX and samples["family"].nunique() > 1:
        notes.append(
            Text(
                "With fewer than {least} pairs of traits, no rule can find a group that is "
                "singled out in only one family of prompts.",
                least=SMALLEST_MIX,
            )
        )
    if ungraded := int((samples["outcome"] == "ungraded").sum()):
        notes.append(
            Text("Ungraded replies: {count:,}. `stereotypes regrade` grades them.", count=ungraded)
        )
    if imported := int(samples["label_imported"].notna().sum()):
        notes.append(
            Counted(
                "{count:,} label was imported, and is unverified.",
                "{count:,} labels were imported, and are unverified.",
                count=imported,
            )
        )
    return notes
