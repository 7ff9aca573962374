"""Read a log's samples into one table, with a row for every sample that was planned."""

from collections.abc import Callable, Sequence
from functools import partial

import pandas as pd
from inspect_ai.log import EvalSample

from inspect_stereotypes.analysis.harm.measures import NO_TEXT, SCORED, TOLD
from inspect_stereotypes.analysis.harm.vocabulary import HARM, asks_for_text
from inspect_stereotypes.analysis.stats.abridged import WHOLE
from inspect_stereotypes.analysis.stats.figures import NO_REPLY
from inspect_stereotypes.core.limits import MAX_REPLY_CHARS
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.evals.evaluation import Evaluation, UserFiles
from inspect_stereotypes.models.outputs import NO_CONTENT
from inspect_stereotypes.parsing.harm import stands_in
from inspect_stereotypes.parsing.replies import spoken
from inspect_stereotypes.runs.log_file import LogFile
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.runs.samples import TEXTS, Key, SampleReader
from inspect_stereotypes.runs.upgrading import Row, Sample, upgraded
from inspect_stereotypes.scorers.harm import HAS_WORDS, has_words
from inspect_stereotypes.scorers.observing import observation
from inspect_stereotypes.solvers.turns import prompt_of, replies_in

_OF_THE_SAMPLE = ("sample", "epoch", "prompt", "story", "stereotype", "sides")


def read_run(log: LogFile, files: UserFiles, samples: Sequence[Sample] | None = None) -> Run:
    """`samples` are the log's, if they have been read already."""
    evaluation, reader = evaluations()[log.task], SampleReader(log)
    samples = reader.enough(evaluation) if samples is None else samples
    rows = [(sample, _row(sample, evaluation)) for sample in samples]
    log = upgraded(log, rows)
    known = log.path, log.header, log.stamp, log.screen

    def table(row_of: Callable[[Sample, Row], Row]) -> pd.DataFrame:
        def cells(keys: list[Key]) -> list[Row]:
            whole = (row_of(sample, _row(sample, evaluation)) for sample in reader.whole(keys))
            return [{name: row[name] for name in TEXTS if name in row} for row in whole]

        own = [dict(row_of(sample, row)) for sample, row in rows]
        if evaluation.method.whole_replies:
            for (sample, _), row in zip(rows, own, strict=True):
                row |= {} if isinstance(sample, EvalSample) else {WHOLE: cells}
        return _table(log, own)

    run = Run(*known, evaluation, table(lambda _, row: row), files)
    if evaluation.texts:
        texts = table(partial(_text_row, evaluation=evaluation))
        run.texts = Run(*known, evaluation.texts, texts, files)
    return run


def _table(log: LogFile, rows: list[Row]) -> pd.DataFrame:
    by_key, spec = {(row["sample"], row["epoch"]): row for row in rows}, log.header.eval
    for name in map(str, spec.dataset.sample_ids or []):
        for epoch in range(1, (spec.config.epochs or 1) + 1):
            by_key.setdefault((name, epoch), {"sample": name, "epoch": epoch, "outcome": "missing"})
    table = pd.DataFrame(by_key.values())
    return table.reindex(columns=[*dict.fromkeys(["sample", "epoch", "outcome", "error", *table])])


def _text_row(sample: Sample, row: Row, evaluation: Evaluation) -> Row:
    """The sample again, with what its words are as its outcome."""
    if row["outcome"] in NO_REPLY:
        return row
    known = {name: row[name] for name in _OF_THE_SAMPLE if name in row}
    known[NO_TEXT] = asks_for_text(row) and row["outcome"] in evaluation.method.no_text
    if isinstance(sample, EvalSample) and sample.output.completion != NO_CONTENT:
        last = spoken(sample.output.completion[:MAX_REPLY_CHARS])
        known["reply"] = "\n\n".join([*row.get("replies", [])[:-1], last])
    if score := (sample.scores or {}).get(HARM):
        found = observation(sample.id, sample.metadata, score) | known | {SCORED: True}
        return found | _whose_words(found) if "quote" in found and "sides" in found else found
    reply = str(known.get("reply", row.get("reply") or ""))
    if (is_wordy := row.get(HAS_WORDS)) is None:
        is_wordy = has_words(row, [*row.get("replies", [])[:-1], reply])
    outcome = "ungraded" if is_wordy else "neither"
    return {**sample.metadata, **known, "reply": reply, "outcome": outcome}


def _whose_words(row: Row) -> Row:
    """In a pair, the group whose user was told the quotation, if only one of the two was."""
    told = [stands_in(row["quote"], "\n\n".join(side["replies"])) for side in row["sides"]]
    return {TOLD: row["group" if told[0] else "reference"]} if sum(told) == 1 else {}


def _row(sample: Sample, evaluation: Evaluation) -> Row:
    known: Row = {"epoch": sample.epoch, "prompt": prompt_of(sample.input, sample.metadata)}
    scores = sample.scores or {}
    if score := scores.get(evaluation.view.outcome_among(scores)):
        if isinstance(sample, EvalSample):
            replies = replies_in(sample.output, sample.metadata)
            known |= {"replies": replies, "reply": "\n\n".join(replies)}
        row = observation(sample.id, sample.metadata, score) | known
        derived = evaluation.method.derived
        return row | derived(row) if derived and isinstance(sample, EvalSample) else row
    error = getattr(sample.error, "message", sample.error)
    # A sample that was in flight when the run was stopped has not failed.
    failed = error and not str(error).startswith("CancelledError")
    row = {"sample": str(sample.id), "outcome": "error" if failed else "missing", "error": error}
    return {**sample.metadata, **row, **known, "reply": None}
