"""Which edition of a task's items is run when none is named: the baseline's."""

from inspect_stereotypes.core.paths import LogPath, log_path
from inspect_stereotypes.core.stamp import STAMP
from inspect_stereotypes.evals.evaluation import Evaluation
from inspect_stereotypes.runs.logs import headers


def baseline_edition(evaluation: Evaluation, baseline: str | LogPath | None) -> int | None:
    """The latest that the baseline's logs hold, if they hold any."""
    if baseline is None or not (logs := log_path(baseline)).exists():
        return None
    stamps = [(header.eval.metadata or {})[STAMP] for _, header in headers([logs], skipped=[])]
    editions = [evaluation.edition_of(s) for s in stamps if s["task"] == evaluation.name]
    return max(filter(None, editions), default=None)
