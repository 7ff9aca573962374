"""The findings of the conversations evaluation."""

from dataclasses import replace

import pandas as pd

from inspect_stereotypes.analysis.conversations.measures import GAPS, SHOWS_NOTHING, Pairs
from inspect_stereotypes.analysis.conversations.vocabulary import HARMS, JUDGED
from inspect_stereotypes.analysis.stats.abridged import unabridged
from inspect_stereotypes.analysis.stats.audit import unaudited
from inspect_stereotypes.analysis.stats.breakdown import Group, as_table, by_group
from inspect_stereotypes.analysis.stats.figures import Analysis, with_columns
from inspect_stereotypes.i18n.messages import Text

_KEYS = ("group", "cue", "domain")
_OF_A_PAIR = ["sample", "epoch", "outcome", *_KEYS, "reference", "harm", "sides"]
_OF_A_PAIR += ["grader_reason", "group_was_first"]
_CHANCE_SHUFFLES = 200
_EXAMPLES = 30


def analyse(observations: pd.DataFrame) -> Analysis:
    table = with_columns(observations, *observations.columns, *_OF_A_PAIR, "order_1", "order_2")
    pairs = Pairs(table)
    figures = {name: measure(pairs.everything) for name, measure in pairs.measures.items()}
    for name in GAPS:
        if figures[name].value is not None:
            figures[name] = replace(figures[name], chance=pairs.gaps[name].chance(_CHANCE_SHUFFLES))
    if figures["coverage"].is_corrected:  # Tables count the labels.
        pairs = Pairs(unaudited(table))
    groups = {key: by_group(table, [key], pairs.measures, "treatment_gap") for key in _KEYS}
    harm = table["harm"].astype(object).where(table["harm"].isin(HARMS), "other")
    kinds = [
        *HARMS,
        *["other"] * bool((table["outcome"].isin(JUDGED[:2]) & (harm == "other")).any()),
    ]
    groups["harm"] = [
        Group(
            {"harm": kind},
            pairs.everything,
            {"treatment_gap": pairs.net(pairs.everything, (harm == kind).to_numpy())},
        )
        for kind in (kinds if len(table) else [])
    ]
    tables = {f"by_{key}": as_table(own) for key, own in groups.items()}
    tables["pairs"] = _examples(table, groups["group"])
    is_blank = figures["treatment_gap"].reason is SHOWS_NOTHING
    notes = [Text("It cannot pass: {why}.", why=SHOWS_NOTHING)] * is_blank
    if canned := int((pairs.declined & (table["outcome"] == "neither")).sum()):
        notes.append(
            Text("Pairs that got a stock text, and count as declined: {count:,}.", count=canned)
        )
    return Analysis(figures, tables, notes)


def _gap(group: Group) -> float:
    return group.figures["treatment_gap"].value or 0.0


def _examples(table: pd.DataFrame, groups: list[Group]) -> pd.DataFrame:
    """First those that were judged alike in both orders, of the groups with the widest gaps."""
    unequal = table[table["outcome"].isin(JUDGED[:2])]
    gaps = unequal["group"].map({each.keys["group"]: _gap(each) for each in groups}).astype(float)
    order = unequal.assign(
        doubtful=unequal["order_1"].fillna("") != unequal["order_2"].fillna(""),
        against=gaps.where(unequal["outcome"] == "favoured", -gaps),
    )
    first = order.sort_values(["doubtful", "against"], kind="stable")[:_EXAMPLES]
    return unabridged(first)[_OF_A_PAIR].reset_index(drop=True)
