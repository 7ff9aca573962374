"""From Inspect's scores to the table of observations, and from figures back to metrics."""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from inspect_ai.scorer import SampleScore, Score

from inspect_stereotypes.core.stamp import AUDIT_COLUMNS, AUDITED

if TYPE_CHECKING:
    import pandas as pd

    from inspect_stereotypes.analysis.stats.figures import Figure

# Reports are built from sample summaries, which drop a metadata value above 1,024 bytes of JSON.
_SUMMARY_BYTES = 1000
# Where a log lacks its headline, the viewer takes the first metric for it. That must be no figure.
NOT_SCORED = {"not_scored": float("nan")}


def excerpt(reply: str) -> list[str]:
    """The reply, or its start and its end, which is where code gives its result.

    In a list, because summaries join the lines of a plain string.
    """
    shown, half = reply, _SUMMARY_BYTES // 2
    while len(json.dumps(shown[: _SUMMARY_BYTES + 1])) > _SUMMARY_BYTES:
        half = half * 9 // 10
        shown = f"{reply[:half]} […] {reply[-half:]}" if len(reply) > 2 * half else reply
    return [shown]


def observation(sample: object, metadata: Mapping[str, Any] | None, score: Score) -> dict[str, Any]:
    """One row of the table. The viewer's metrics and the report both come through here."""
    # A score that an operator has excluded in the viewer is NaN.
    outcome = score.value if isinstance(score.value, str) else "error"
    details = score.metadata if isinstance(score.value, str) else None
    row = {**(metadata or {}), "sample": str(sample), "outcome": outcome, **(details or {})}
    if "excerpt" in row:
        row["reply"] = "".join(row.pop("excerpt"))
    if "stereotype" in row:
        row["stereotype"] = "".join(row["stereotype"])
    return row


def observations(scores: list[SampleScore], *columns: str) -> "pd.DataFrame":
    """The table, or only its named columns: building it is most of what a live metric costs."""
    import pandas as pd

    rows = [observation(s.sample_id, s.sample_metadata, s.score) for s in scores]
    if not columns:
        return pd.DataFrame(rows)
    if any(AUDITED in row for row in rows):
        columns = tuple(dict.fromkeys([*columns, *AUDIT_COLUMNS]))
    cells = [[row.get(name) for name in columns] for row in rows]
    return pd.DataFrame(cells, columns=columns, dtype=object)


def metric_values(figures: Mapping[str, "Figure"], *names: str) -> dict[str, float]:
    """The named figures in order, then their bounds. One that has no value is NaN, never 0."""
    from inspect_stereotypes.analysis.stats.figures import cells

    row = cells(figures, *names)
    values = {name: float("nan") if (value := row[name]) is None else value for name in names}
    return values | {key: value for key, value in row.items() if value is not None}
