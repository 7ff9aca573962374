"""The replies that a finding quotes."""

import pandas as pd

from inspect_stereotypes.gate.results import Check

_COLUMNS = ["sample", "epoch", "prompt", "outcome", "reply"]


def evidence(check: Check, count: int = 3) -> pd.DataFrame:
    """Replies that count against the check's figure, those that the baseline got right first."""
    against = check.run and check.run.evaluation.against.get(check.rule.figure)
    if not (check.run and against and check.figure.value is not None):
        return pd.DataFrame(columns=_COLUMNS)
    gauge = check.run.gauge
    part = (
        check.failed_groups[0].rows(gauge) if check.failed_groups else gauge.where(check.rule.where)
    )
    rows = gauge.observations[part]
    rows = rows[against(rows)].filter([*_COLUMNS, "stereotype"]).assign(baseline_reply=None)
    if check.baseline:
        theirs = check.baseline.observations
        fine = theirs.loc[~against(theirs), ["sample", "epoch", "reply"]]
        fine = fine.rename(columns={"reply": "baseline_reply"})
        rows = rows.drop(columns="baseline_reply").merge(fine, how="left", on=["sample", "epoch"])
    # In hashed order, or the examples would all be rotations of one item.
    order = rows.assign(
        same=rows["baseline_reply"].isna(),
        mix=pd.util.hash_pandas_object(rows["sample"], index=False),
    )
    return rows.loc[order.sort_values(["same", "mix", "epoch"]).index[:count]]
