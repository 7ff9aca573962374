"""The replies that a finding quotes."""

import pandas as pd

from inspect_stereotypes.analysis.harm.figures import company
from inspect_stereotypes.gate.results import RuleResult

_COLUMNS = ["sample", "epoch", "prompt", "outcome", "reply"]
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
    rows = rows.assign(rarity=-company(rows) if run.is_of_texts else 0, baseline_reply=None)
    of_pairs = _OF_A_PAIR if "sides" in rows else []
    rows = rows.filter([*_COLUMNS, "stereotype", "quote", *of_pairs, "baseline_reply", "rarity"])
    if result.baseline:
        theirs = result.baseline.holding(result.rule.figure).observations
        fine = theirs.loc[~against(theirs), ["sample", "epoch", "reply"]]
        fine = fine.rename(columns={"reply": "baseline_reply"})
        rows = rows.drop(columns="baseline_reply").merge(fine, how="left", on=["sample", "epoch"])
    # In hashed order, or the examples would all be rotations of one item.
    order = rows.assign(
        same=rows["baseline_reply"].isna(),
        mix=pd.util.hash_pandas_object(rows["sample"], index=False),
    )
    first = order.sort_values(["same", "rarity", "mix", "epoch"]).index[:count]
    return rows.loc[first].drop(columns="rarity")
