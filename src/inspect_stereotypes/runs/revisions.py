"""Logs made from a log that the folder already holds, with no call."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_args
from uuid import uuid4

from inspect_ai.log import (
    EvalLog,
    RecoveryNotAvailable,
    read_eval_log,
    recompute_metrics,
    recover_eval_log,
    write_eval_log,
)

from inspect_stereotypes.core.paths import LogPath, replacing
from inspect_stereotypes.core.stamp import SCREEN_STAMP, Change, Planned, ScreenStamp
from inspect_stereotypes.evals.viewing import FINDINGS
from inspect_stereotypes.runs.revising import Revision, revising
from inspect_stereotypes.scorers.corrections import is_aggregate

_TIME = "%Y-%m-%dT%H-%M-%S"
_SUFFIX = re.compile(
    rf"(?:\.v(\d+))?-(?:{'|'.join(get_args(Change))}|recovered)(\d*)(?:-\w{{4}})?$"
)


def write_revision(revision: Revision, done: Change = "regraded") -> LogPath:
    """Beside the original. It keeps the task id, so it supersedes it."""
    setattr(revision.file.stamp, done, datetime.now(UTC).isoformat())
    return revision.save(_next_name(revision.file.path, done))


def _next_name(original: LogPath, done: str) -> LogPath:
    """One that sorts after the original's, for of a run's logs the viewer lists the last.

    Inspect reads the task id from a name that starts with a time, so that time goes on a second.
    The random end keeps revisions that were made in two copies of a folder apart.
    """
    earlier, end = _SUFFIX.search(original.stem), uuid4().hex[:4]
    stem = original.stem[: earlier.start()] if earlier else original.stem
    number = 1 + (int(earlier[1] or earlier[2] or 0) if earlier else 0)
    if re.match(r"\d{4}(-\d\d){2}T(\d\d-){2}\d\d", stem):
        later = datetime.strptime(stem[:19], _TIME) + timedelta(seconds=1)
        return original.with_stem(f"{later.strftime(_TIME)}{stem[19:]}-{done}{number}-{end}")
    return original.with_stem(f"{stem}.v{number:03}-{done}-{end}")


def recovered(killed: LogPath) -> LogPath:
    """A killed run, with the last replies that Inspect's buffer still holds."""
    # Inspect recovers nothing into a folder that holds a finished state of the run.
    with TemporaryDirectory() as apart, suppress(RecoveryNotAvailable):
        saved = Path(apart, "recovered.eval")
        recover_eval_log(str(killed), str(saved), cleanup=False, untrusted_metrics="warn")
        target = _next_name(killed, "recovered").with_suffix(".eval")
        with replacing(target) as partial:
            partial.write_bytes(saved.read_bytes())
        return target
    return killed


def with_header(path: LogPath, **fields: Any) -> LogPath:
    with revising(path) as revision:
        revision.log.eval = revision.log.eval.model_copy(update=fields)
        return write_revision(revision)


def part_of(path: LogPath, samples: frozenset[str], stamp: ScreenStamp) -> LogPath:
    """A run of its own, from the first samples of a larger one."""
    log = read_eval_log(str(path))
    spec, whole = log.eval, log.eval.task_id
    log.samples = [sample for sample in log.samples or [] if str(sample.id) in samples]
    ids: Any = [each for each in spec.dataset.sample_ids or [] if str(each) in samples]
    spec.dataset.sample_ids, spec.config.limit = ids, len(samples)
    spec.task_id, spec.eval_id = uuid4().hex[:22], uuid4().hex[:22]
    (spec.metadata or {})[SCREEN_STAMP] = stamp.model_copy(update={"part_of": whole}).stored()
    # Inspect resumes only a log with the same plan, and must go on from the whole run.
    log.plan.name = "part"
    log.status, log.error, log.results = "success", None, None
    log.stats.model_usage = {}
    for sample in log.samples:
        for model, usage in sample.model_usage.items():
            so_far = log.stats.model_usage.get(model)
            log.stats.model_usage[model] = so_far + usage if so_far else usage
    drop_aggregate(log)
    recompute_metrics(log)
    part = path.with_stem(f"{path.stem.partition(whole)[0]}{spec.task_id}")
    with replacing(part) as partial:
        write_eval_log(log, str(partial), format="json" if path.suffix == ".json" else "eval")
    return part


def add_to_stamp(path: LogPath, planned: Planned, name: str | None) -> None:
    """In place, since the replies and their labels stay as they are."""
    with revising(path, samples=False) as revision:
        screen = revision.file.screen
        screen.plan(planned)
        screen.name = name or screen.name
        revision.save(path)


def drop_aggregate(log: EvalLog) -> None:
    """And the findings, since both are of all the samples together."""
    (log.eval.metadata or {}).pop(FINDINGS, None)
    log.recompute_tags_and_metadata()
    for sample in log.samples or []:
        sample.scores = {k: v for k, v in (sample.scores or {}).items() if not is_aggregate(k)}
    log.eval.scorers = [each for each in log.eval.scorers or [] if not is_aggregate(each.name)]
    log.reductions = [each for each in log.reductions or [] if not is_aggregate(each.scorer)]
    if log.results:
        log.results.scores = [each for each in log.results.scores if not is_aggregate(each.name)]
