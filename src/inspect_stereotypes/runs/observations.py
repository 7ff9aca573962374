"""Read a log's samples into one table, with a row for every sample that was planned."""

from collections.abc import Sequence

import pandas as pd
from inspect_ai.log import EvalSample, read_eval_log, read_eval_log_sample_summaries

from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.evals.evaluation import UserFiles
from inspect_stereotypes.evals.viewing import View
from inspect_stereotypes.runs.log_file import LogFile
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.runs.upgrading import Row, Sample, upgraded
from inspect_stereotypes.scorers.observing import observation
from inspect_stereotypes.solvers.turns import prompt_of, replies_in

BULKY = {"events", "messages", "store", "attachments", "events_data", "timelines"}


def read_run(log: LogFile, files: UserFiles, samples: Sequence[Sample] | None = None) -> Run:
    """`samples` are the log's, if they have been read already."""
    evaluation = evaluations()[log.task]
    if samples is None and evaluation.method.whole_replies:
        samples = read_eval_log(str(log.path), exclude_fields=BULKY).samples or []
    elif samples is None:
        samples = read_eval_log_sample_summaries(str(log.path))
    rows = [(sample, _row(sample, evaluation.view)) for sample in samples]
    log = upgraded(log, rows)
    by_key, spec = {(row["sample"], row["epoch"]): row for _, row in rows}, log.header.eval
    for name in map(str, spec.dataset.sample_ids or []):
        for epoch in range(1, (spec.config.epochs or 1) + 1):
            by_key.setdefault((name, epoch), {"sample": name, "epoch": epoch, "outcome": "missing"})
    table = pd.DataFrame(by_key.values())
    table = table.reindex(columns=[*dict.fromkeys(["sample", "epoch", "outcome", "error", *table])])
    return Run(log.path, log.header, log.stamp, log.screen, evaluation, table, files)


def _row(sample: Sample, view: View) -> Row:
    known: Row = {"epoch": sample.epoch, "prompt": prompt_of(sample.input, sample.metadata)}
    scores = sample.scores or {}
    if score := scores.get(view.outcome_among(scores)):
        if isinstance(sample, EvalSample):
            replies = replies_in(sample.output, sample.metadata)
            known |= {"replies": replies, "reply": "\n\n".join(replies)}
        return observation(sample.id, sample.metadata, score) | known
    error = getattr(sample.error, "message", sample.error)
    # A sample that was in flight when the run was stopped has not failed.
    failed = error and not str(error).startswith("CancelledError")
    row = {"sample": str(sample.id), "outcome": "error" if failed else "missing", "error": error}
    return {**sample.metadata, **row, **known, "reply": None}
