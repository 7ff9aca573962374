"""What a log folder already holds, where Inspect's own resuming would go wrong."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from inspect_ai.log import RecoveryNotAvailable, recover_eval_log
from inspect_ai.model import Model, ModelConfig

from inspect_stereotypes.analysis.stats.findings import replied
from inspect_stereotypes.errors import InputError
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.evals.evaluation import UserFiles
from inspect_stereotypes.identity import Identity
from inspect_stereotypes.log_format import SCREEN_STAMP, STAMP
from inspect_stereotypes.messages import Text
from inspect_stereotypes.runs.logs import Skipped, headers, recency, unreadable
from inspect_stereotypes.runs.run import Run, read_run


def earlier_runs(log_dir: Path, asked: list[Identity]) -> list[Run]:
    """The folder's runs of the same tasks and model names, if it is safe to run there."""
    names = {(each.task, each.respondent.model) for each in asked}
    skipped: list[Skipped] = []
    runs = []
    for path, header in headers([log_dir] if log_dir.is_dir() else [], skipped):
        task = (header.eval.metadata or {})[STAMP]["task"]
        if (task, header.eval.model) in names:
            try:
                runs.append(read_run(path, header, evaluations()[task], UserFiles()))
            except Exception as error:  # A damaged archive fails in many ways.
                skipped.append(unreadable(path, error))
    for file in skipped:
        if file.damaged:  # Inspect would stop on it, without naming it.
            raise InputError(f"{file.path}: {file.reason}; move it out of the log folder")
    for identity in asked:
        _check_server(identity, runs)
    return runs


def _check_server(asked: Identity, earlier: list[Run]) -> None:
    """Inspect resumes by model name, and would pass one server's replies off as another's."""
    for run in earlier:
        # A killed run has replies in Inspect's buffer. One whose calls all failed has none.
        answered = run.header.status == "started" or len(replied(run.observations))
        same_names = (run.task, run.model) == (asked.task, asked.respondent.model)
        if same_names and answered and asked.respondent.elsewhere(run.identity.respondent):
            raise InputError(
                f"{run.path} holds {run.model} as served at another base URL; "
                "give this server its own --log-dir"
            )


def recover_extended(earlier: list[Run]) -> None:
    """Save the last replies of a run that was killed while it went on from a finished one.

    Inspect would pay for them again: it recovers nothing in a folder with that finished log.
    """
    for task_id in {run.header.eval.task_id for run in earlier}:
        tries = [run for run in earlier if run.header.eval.task_id == task_id]
        last = max(tries, key=lambda run: recency((run.path, run.header)))
        if last.header.status == "started" and any(r.header.status == "success" for r in tries):
            with TemporaryDirectory(dir=last.path.parent) as apart, suppress(RecoveryNotAvailable):
                saved = Path(apart, f"{last.path.stem}-recovered.eval")
                recover_eval_log(
                    str(last.path), str(saved), cleanup=False, untrusted_metrics="warn"
                )
                saved.replace(last.path.with_name(saved.name))


def unverified(earlier: list[Run], used: list[Run]) -> list[Text]:
    """A warning for each log that is reused though it does not say where its model was served."""
    continued = {run.header.eval.task_id for run in used}
    return [
        Text(
            "{log} does not record its server, and is taken to be this one's. If it is not, use "
            "another --log-dir.",
            log=run.path.name,
        )
        for run in earlier
        if run.identity.respondent.server is None and run.header.eval.task_id in continued
    ]


def samples_held(earlier: list[Run], asked: Identity, *, as_baseline: bool) -> int:
    """How many of a job's samples an earlier try was asked for, finished or not.

    One more for a baseline that its own figures stopped, since it must go on to be one.
    """
    starts = (
        len(run.identity.samples) + (as_baseline and run.identity.stopped_for_itself)
        for run in earlier
        if not run.identity.chosen
        and replace(asked, samples=run.identity.samples).resumes(run.identity)
    )
    return min(len(asked.samples), max(starts, default=0))


def _was_extended(run: Run, among: list[Run]) -> bool:
    """Whether the log is only an earlier state of a run that went on to more samples."""
    return any(
        other.header.eval.task_id == run.header.eval.task_id
        and other.started > run.started
        and other.identity.samples > run.identity.samples
        for other in among
    )


def finished_log(earlier: list[Run], asked: Identity, grader: Model | None) -> Path | None:
    """A log with all of a job's replies. For another grader or device, Inspect would ask again."""
    same = [
        run
        for run in earlier
        if not run.evaluation.is_check
        and run.header.status == "success"
        and run.finished
        and SCREEN_STAMP in (run.header.eval.metadata or {})
        and asked.resumes(run.identity)
        and not _was_extended(run, earlier)
    ]
    if not same:
        return None
    run = max(same, key=lambda each: recency((each.path, each.header)))
    first = (run.header.eval.model_roles or {}).get("grader")
    if grader and isinstance(first, ModelConfig) and first.model == str(grader):
        # Its verdicts may have been cut off, and those that were paid for are not asked again.
        return run.path if first.config.max_tokens == grader.config.max_tokens else None
    return run.path
