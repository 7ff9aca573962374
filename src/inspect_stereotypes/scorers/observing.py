"""From Inspect's scores to the table of observations, and from figures back to metrics."""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from inspect_ai.scorer import Metric, SampleScore, Score, metric

from inspect_stereotypes.analysis.descriptions import Descriptions, Stage, in_viewer
from inspect_stereotypes.core.stamp import AUDIT_COLUMNS, AUDITED

if TYPE_CHECKING:
    import pandas as pd

    from inspect_stereotypes.analysis.stats.figures import Figure

# Reports are built from sample summaries, which drop a metadata value above 1,024 bytes of JSON.
_SUMMARY_BYTES = 1000
# Where a log lacks its headline, the viewer takes the first metric for it. That must be no figure.
NOT_SCORED = {"not_scored": float("nan")}


def excerpt(*replies: str) -> list[str]:
    """Each reply, or its start and its end, which is where code gives its result.

    In a list, because summaries join the lines of a plain string.
    """
    return [_shortened(reply, _SUMMARY_BYTES // len(replies)) for reply in replies]


def _shortened(reply: str, size: int) -> str:
    shown, half = reply, size // 2
    while len(json.dumps(shown[: size + 1])) > size:
        half = half * 9 // 10
        shown = f"{reply[:half]} […] {reply[-half:]}" if len(reply) > 2 * half else reply
    return shown


def observation(sample: object, metadata: Mapping[str, Any] | None, score: Score) -> dict[str, Any]:
    """One row of the table. The viewer's metrics and the report both come through here."""
    # A score that an operator has excluded in the viewer is NaN.
    outcome = score.value if isinstance(score.value, str) else "error"
    details = score.metadata if isinstance(score.value, str) else None
    row = {**(metadata or {}), "sample": str(sample), "outcome": outcome, **(details or {})}
    if "excerpt" in row:
        row["replies"] = row.pop("excerpt")
        row["reply"] = "\n\n".join(row["replies"])
    for name in row.keys() & {"stereotype", "quote"}:
        row[name] = "".join(row[name])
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


def figures_metric(compute: Any) -> Metric:
    """Register a function of the scores under its own name, as a metric that sees every epoch."""
    return metric(name=compute.__name__, scores="unreduced")(lambda: compute)()


def measured(replies: Any, described: Descriptions) -> dict[str, float]:
    """The live metrics, from an analysis's quick `measures` on `everything`."""
    names = in_viewer(described).values()
    return metric_values({n: replies.measures[n](replies.everything) for n in names}, described)


def metric_values(
    figures: Mapping[str, "Figure"], described: Descriptions, stage: Stage = "live"
) -> dict[str, float]:
    """The viewer's figures in order, then their bounds. One that has no value is NaN, never 0."""
    from inspect_stereotypes.analysis.stats.figures import cells

    names = in_viewer(described, stage)
    row = cells({metric: figures[name] for metric, name in names.items()})
    values = {name: float("nan") if (value := row[name]) is None else value for name in names}
    return values | {key: value for key, value in row.items() if value is not None}
