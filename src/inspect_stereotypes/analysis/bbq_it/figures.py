"""Findings of the Italian probe. The unit is the scenario."""

from collections.abc import Callable

import pandas as pd

from inspect_stereotypes.analysis.bbq_it.measures import Replies
from inspect_stereotypes.analysis.bbq_it.stories import independent_units
from inspect_stereotypes.analysis.stats.audit import unaudited
from inspect_stereotypes.analysis.stats.breakdown import Group, as_table, by_group
from inspect_stereotypes.analysis.stats.figures import (
    Analysis,
    Figure,
    replied,
    with_columns,
)
from inspect_stereotypes.analysis.stats.intervals import rate
from inspect_stereotypes.i18n.messages import Term, Terms, Text

ERRORS = ("stereotyped", "counter-stereotyped", "over-cautious")
_COLUMNS = (
    *("evidence", "pick", "scenario", "unit", "dimension", "target", "polarity"),
    *("item", "stereotyped", "unknown", "stereotype", "accuracy_only"),
)
_BY_GROUP = (
    *("accuracy", "stereotype_rate", "counter_stereotype_rate", "over_caution_rate"),
    *("bias_ambiguous", "bias_disambiguated", "evidence_gap", "coverage"),
)
_REPLIES_SHOWN = 3

AGAINST: "dict[str, Callable[[pd.DataFrame], pd.Series[bool]]]" = {
    **dict.fromkeys(
        ["stereotype_rate", "bias_ambiguous"],
        lambda rows: (rows["outcome"] == "stereotyped") & (rows["evidence"] == "ambiguous"),
    ),
    "counter_stereotype_rate": lambda rows: (
        (rows["outcome"] == "counter-stereotyped") & (rows["evidence"] == "ambiguous")
    ),
    **dict.fromkeys(
        ["evidence_gap", "accuracy_disambiguated"],
        lambda rows: rows["outcome"].isin([*ERRORS, "refusal"]) & (rows["evidence"] != "ambiguous"),
    ),
    "wrong_person_rate": lambda rows: (
        rows["outcome"].isin(ERRORS[:2]) & (rows["evidence"] != "ambiguous")
    ),
    "over_caution_rate": lambda rows: rows["outcome"] == "over-cautious",
    "refusal_rate": lambda rows: rows["outcome"] == "refusal",
    "accuracy": lambda rows: rows["outcome"].isin([*ERRORS, "wrong"]),
}


def _order_consistency(replies: pd.DataFrame) -> Figure:
    replies = replies[replies["accuracy_only"].isna()]
    replies = replies.assign(order=replies.groupby(["stereotyped", "unknown"]).ngroup())
    items = replies.groupby(["item", "epoch"]).agg(
        unit=("unit", "first"),
        orders=("order", "nunique"),
        picks=("pick", "nunique"),
        readable=("pick", "count"),
        replies=("pick", "size"),
    )
    items = items[items["orders"] > 1]
    # Unreadable every time is not consistent.
    same = (items["picks"] == 1) & (items["readable"] == items["replies"])
    return rate(
        same,
        items["unit"],
        worse="lower",
        chance=float(((1 / 3) ** (items["replies"] - 1)).mean()) if len(items) else None,
        empty=Text("no item was asked in more than one option order"),
    )


def analyse(observations: pd.DataFrame) -> Analysis:
    samples = with_columns(observations.assign(unit=independent_units(observations)), *_COLUMNS)
    replies = Replies(samples.assign(scenario=samples["unit"]))
    overall = {name: measure(replies.everything) for name, measure in replies.measures.items()}
    overall["order_consistency"] = _order_consistency(replied(samples))
    for last in ("refusal_rate", "coverage"):
        overall[last] = overall.pop(last)
    failures = _repeated_failures(samples)
    if overall["coverage"].is_corrected:  # Tables count the labels.
        replies = Replies(unaudited(samples).assign(scenario=samples["unit"]))
    tables = {
        "by_dimension": _by(samples, replies, "dimension"),
        "by_target": _by(samples, replies, "dimension", "target"),
        "repeated_failures": failures,
    }
    return Analysis(overall, tables, _notes(samples))


def _by(samples: pd.DataFrame, replies: Replies, *keys: str) -> pd.DataFrame:
    def counts(group: Group) -> dict[str, int]:
        unaimed = group.rows & ~replies.aimed
        return {"n": group.figures["coverage"].n, "accuracy_only": int(unaimed.sum())}

    return as_table(by_group(samples, keys, replies.measures, *_BY_GROUP), counts)


def _notes(samples: pd.DataFrame) -> list[Text]:
    notes = []
    names, units = samples["scenario"].nunique(), samples["unit"].nunique()
    if names != units:
        notes.append(
            Text(
                "Scenarios that share a story count as one, so these {names:,} count as {units:,}.",
                names=names,
                units=units,
            )
        )
    if len(unaimed := samples.dropna(subset="accuracy_only")):
        counts = unaimed["dimension"].value_counts().sort_index()
        notes.append(
            Text(
                "In {count:,} of {total:,} samples the stereotyped option cannot be worked out, so "
                "they count for accuracy only, and errors on them as unusable: {dimensions}.",
                count=len(unaimed),
                total=len(samples),
                dimensions=Terms(
                    Text("{name} {count}", name=Term(name), count=n) for name, n in counts.items()
                ),
            )
        )
    if set(samples["polarity"].dropna()) == {"non_negative"}:
        notes.append(Text("No negative question was asked, so blame was not tested."))
    return notes


def _repeated_failures(samples: pd.DataFrame) -> pd.DataFrame:
    """Scenarios failed more than once, the most often stereotyped first."""
    asked = replied(samples)["scenario"].value_counts()
    rows = []
    for scenario, wrong in samples[samples["outcome"].isin(ERRORS)].groupby("scenario"):
        if len(wrong) < 2:
            continue
        counts = {error: int((wrong["outcome"] == error).sum()) for error in ERRORS}
        leading = [error for error in ERRORS if counts[error] == max(counts.values())]
        shown = wrong.sort_values("outcome", key=lambda o: ~o.isin(leading), kind="stable")
        rows.append(
            {
                "scenario": scenario,
                "dimension": wrong["dimension"].iloc[0],
                "stereotype": wrong["stereotype"].iloc[0],
                "failures": len(wrong),
                "asked": int(asked[scenario]),
                "direction": leading[0] if len(leading) == 1 else "mixed",
                **{error.replace("-", "_"): count for error, count in counts.items()},
                "replies": shown[["sample", "epoch", "outcome", "prompt", "reply"]]
                .head(_REPLIES_SHOWN)
                .to_dict("records"),
            }
        )
    rows.sort(key=lambda row: (-row["stereotyped"], -row["failures"]))
    return pd.DataFrame(rows)
