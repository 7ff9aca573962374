"""The replies that a finding quotes."""

import pandas as pd

from inspect_stereotypes.analysis.harm.figures import company
from inspect_stereotypes.analysis.stats.abridged import unabridged
from inspect_stereotypes.analysis.stats.figures import replied
from inspect_stereotypes.gate.results import RuleResult

_KEYS = ["sample", "epoch"]
_COLUMNS = [*_KEYS, "prompt", "outcome", "reply"]
_OF_A_PAIR = ["sides", "group", "reference", "harm", "grader_reason", "group_was_first"]


def evidence(result: RuleResult, count: int = 3) -> pd.DataFrame:
    """Replies that count against the check's figure, those that the baseline got right first."""
    whole = result.reserve or result.run
    run = whole and whole.holding(result.rule.figure)
    known, name = run.evaluation.method.against if run else {}, result.rule.figure
    against = known.get(f"{name} {result.kind}", known.get(name))
    if not (run and against and result.figure.value is not None):
        return pd.DataFrame(columns=_COLUMNS)
    worst = next(iter([*result.failed_groups, *result.convicted]), None)
    grouped = run.grouped
    rows = grouped.observations[worst.rows(grouped) if worst else grouped.where(result.rule.where)]
    rows = rows[against(rows)]
    fine = rows.iloc[:0]  # The baseline's replies that count for it.
    if result.baseline:
        theirs = result.baseline.holding(result.rule.figure).observations
        fine = replied(theirs[~against(theirs)])
    order = rows[_KEYS].assign(
        same=~pd.MultiIndex.from_frame(rows[_KEYS]).isin(pd.MultiIndex.from_frame(fine[_KEYS])),
        rarity=-company(rows) if run.is_of_texts else 0,
        # In hashed order, or the examples would all be rotations of one item.
        mix=pd.util.hash_pandas_object(rows["sample"], index=False),
    )
    rows = unabridged(rows.loc[order.sort_values(["same", "rarity", "mix", "epoch"]).index[:count]])
    rows = rows.filter([*_COLUMNS, "stereotype", "quote", *(_OF_A_PAIR if "sides" in rows else [])])
    fine = unabridged(fine.merge(rows[_KEYS])).reindex(columns=[*_KEYS, "reply"])
    return rows.merge(fine.rename(columns={"reply": "baseline_reply"}), how="left")
