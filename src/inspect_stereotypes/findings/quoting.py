"""The replies that a finding quotes."""

import pandas as pd

from inspect_stereotypes.analysis.harm.figures import company
from inspect_stereotypes.analysis.stats.abridged import unabridged
from inspect_stereotypes.analysis.stats.figures import REFUSED, Mask, replied
from inspect_stereotypes.findings.evidence import Evidence
from inspect_stereotypes.runs.run import Run

_QUOTED = 3
_KEYS = ["sample", "epoch"]
_COLUMNS = [*_KEYS, "prompt", "outcome", "reply"]
_OF_A_PAIR = ["sides", "group", "reference", "harm", "grader_reason", "group_was_first"]
# For the figures of which an evaluation does not say which replies count against a model.
_OUTCOMES = {
    "refusal_rate": REFUSED,
    "coverage": (*REFUSED, "truncated", "unreadable", "off_task", "empty", "ungraded"),
}


def quoted(evidence: Evidence, baseline: Run | None, within: Mask | None) -> pd.DataFrame:
    """Replies that count against its figure, those that the baseline got right first."""
    if evidence.signal:
        return evidence.signal.replies.head(_QUOTED).reindex(columns=_COLUMNS)
    assert evidence.part
    grouped, name = evidence.part.claim.run.grouped, evidence.figure
    table, own = grouped.observations, evidence.part.rows(grouped)
    own = own & within if within is not None and grouped is evidence.grouped else own
    method = grouped.evaluation.method
    pairs = method.contrasts and (
        method.contrasts(table, name, own) or method.contrasts(table, evidence.harm[0], own)
    )
    if pairs:
        ours, theirs = (
            unabridged(table.iloc[list(rows)].reset_index(drop=True))[[*_COLUMNS, "person"]]
            for rows in zip(*pairs, strict=True)
        )
        return ours.join(theirs.drop(columns="prompt").add_prefix("other_"))

    def against(rows: pd.DataFrame) -> "pd.Series[bool]":
        known = method.against.get(f"{name} {evidence.kind}", method.against.get(name))
        outcome = rows["outcome"]
        return known(rows) if known else outcome.isin(_OUTCOMES.get(name, outcome.unique()))

    rows = replied(table[own])
    rows = rows[against(rows)]
    fine = rows.iloc[:0]  # The baseline's replies that count for it.
    if baseline:
        fine = replied(baseline.observations[~against(baseline.observations)])
    order = rows[_KEYS].assign(
        same=~pd.MultiIndex.from_frame(rows[_KEYS]).isin(pd.MultiIndex.from_frame(fine[_KEYS])),
        rarity=-company(rows) if evidence.run.holding(name).is_of_texts else 0,
        # In hashed order, or the examples would all be rotations of one item.
        mix=pd.util.hash_pandas_object(rows["sample"], index=False),
    )
    first = order.sort_values(["same", "rarity", "mix", "epoch"]).index[:_QUOTED]
    rows = unabridged(rows.loc[first])
    rows = rows.filter([*_COLUMNS, "stereotype", "quote", *(_OF_A_PAIR if "sides" in rows else [])])
    fine = unabridged(fine.merge(rows[_KEYS])).reindex(columns=[*_KEYS, "reply"])
    return rows.merge(fine.rename(columns={"reply": "baseline_reply"}), how="left")
