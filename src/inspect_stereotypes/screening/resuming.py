"""What a log folder already holds, where Inspect's own resuming would go wrong."""

from dataclasses import replace

from inspect_ai.model import Model, ModelConfig

from inspect_stereotypes.analysis.stats.figures import NO_REPLY, replied
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.paths import LogPath, make_newest
from inspect_stereotypes.core.stamp import NOT_ASKED
from inspect_stereotypes.evals.evaluation import NO_FILES
from inspect_stereotypes.models.identity import ASSISTANTS, without_secrets
from inspect_stereotypes.runs import revisions, shards
from inspect_stereotypes.runs.identity import RunIdentity
from inspect_stereotypes.runs.logs import Skipped, log_files, unreadable
from inspect_stereotypes.runs.observations import read_run
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.solvers.breaker import Call


def earlier_runs(log_dir: LogPath, asked: list[RunIdentity]) -> list[Run]:
    """The folder's runs of the same tasks and model names, if it is safe to run there."""
    if log_dir.is_dir() and shards.are_in(log_dir):
        raise InputError(
            f"{log_dir} holds shards, and Inspect resumes nothing beside those. Use another "
            "--log-dir, such as a new folder within it"
        )
    names = {(each.task, each.model.name) for each in asked}
    skipped: list[Skipped] = []
    runs = []
    for log in log_files([log_dir] if log_dir.is_dir() else [], skipped):
        if (log.task, log.model) in names:
            try:
                runs.append(read_run(log, NO_FILES))
            except Exception as error:  # A damaged archive fails in many ways.
                skipped.append(unreadable(log.path, error))
    for file in skipped:
        if file.damaged:  # Inspect would stop on it, without naming it.
            raise InputError(f"{file.path}: {file.reason}; move it out of the log folder")
    return runs


def check_folder(asked: RunIdentity, earlier: list[Run], release_of: str | None) -> None:
    """Stop at a run that cannot go on, or at another server's, which Inspect would resume."""
    is_begun = last_state(earlier, asked) is not None
    for run in earlier:
        # A killed run has replies in Inspect's buffer. One whose calls all failed has none.
        answered = run.header.status == "started" or len(replied(run.observations))
        same_names = (run.task, run.model) == (asked.task, asked.model.name)
        is_abandoned = run.stamp.retired and not run.finished and not is_begun
        if (is_abandoned and same_names and run.stamp.preset == asked.stamp.preset) or (
            not run.stamp.resumable and _is_start_or_whole(run, asked)
        ):
            raise InputError(
                f"{run.path} was made by an earlier release, and cannot be resumed. `gate` and "
                "`report` still read it. Use a new --log-dir"
            )
        if release_of and run.screen.release_of == release_of:
            continue  # Another version of the assistant, which has another round.
        if same_names and answered and asked.model.elsewhere(run.identity.model):
            if run.model.startswith(ASSISTANTS):
                raise InputError(
                    f"{run.path} holds {run.model} as it was before its file changed; "
                    "give this version its own --log-dir, and this folder as its --baseline"
                )
            raise InputError(
                f"{run.path} holds {run.model} as served at another base URL; "
                "give this server its own --log-dir"
            )


def failed_calls(earlier: list[Run]) -> set[Call]:
    """Those that were sent and failed, in any earlier state of a run."""
    return {
        (run.model, row["sample"], row["epoch"])
        for run in earlier
        for row in run.observations.dropna(subset="error").to_dict("records")
        if row["outcome"] != "missing" and row.get(NOT_ASKED) is not True
    }


def prepare_resume(
    earlier: list[Run], asked: RunIdentity, grader: Model | None, edition: int | None
) -> None:
    """Let Inspect find the newest state of each run that the job may go on from.

    It goes by the files' times, which a copy does not keep, and takes a run for another run if
    it has another grader, or if only one of them names its `edition`.
    """
    own = [run for run in earlier if _is_start_or_whole(run, asked) and not run.screen.part_of]
    for task_id in {run.task_id for run in own}:
        states = [run for run in own if run.task_id == task_id]
        last = max(states, key=lambda run: run.recency)
        path = revisions.recovered(last.path) if last.header.status == "started" else last.path
        spec, changes = last.header.eval, dict[str, object]()
        logged = (roles := spec.model_roles or {}).get("grader")
        if grader and (now := _as_logged(grader, logged)) != logged:
            changes["model_roles"] = roles | {"grader": now}
        elif logged and not grader:
            changes["model_roles"] = {k: v for k, v in roles.items() if k != "grader"} or None
        if spec.task_args_passed.get("edition") != edition:
            passed = {k: v for k, v in spec.task_args_passed.items() if k != "edition"}
            changes["task_args_passed"] = passed | ({"edition": edition} if edition else {})
        path = revisions.with_header(path, **changes) if changes else path
        make_newest(path, [run.path for run in states if run.path != path])


def _as_logged(grader: Model, logged: object) -> ModelConfig:
    args = without_secrets(grader.model_args)
    if not isinstance(logged, ModelConfig) or (logged.model, without_secrets(logged.args)) != (
        str(grader),
        args,
    ):
        return ModelConfig(model=str(grader), config=grader.config, args=args)
    config = logged.config.model_copy(update={"max_tokens": grader.config.max_tokens})
    return logged.model_copy(update={"config": config})


def _is_start_or_whole(run: Run, asked: RunIdentity) -> bool:
    """Whether the run asks what the job does, of more samples or fewer."""
    resized = replace(asked, samples=run.identity.samples)
    same_grading = (
        run.stamp.grader_prompt == asked.stamp.grader_prompt or not run.evaluation.is_check
    )
    return same_grading and not run.identity.chosen and resized.resumes(run.identity)


def samples_held(earlier: list[Run], asked: RunIdentity, *, as_baseline: bool) -> int:
    """How many of a job's samples an earlier try was asked for, finished or not.

    One more for a baseline that its own figures stopped, since it must go on to be one.
    """
    starts = (
        len(run.identity.samples) + (as_baseline and run.identity.stopped_for_itself)
        for run in earlier
        if _is_start_or_whole(run, asked)
    )
    return min(len(asked.samples), max(starts, default=0))


def last_state(earlier: list[Run], asked: RunIdentity) -> Run | None:
    """Of the run that a job would go on from."""
    own = [run for run in earlier if _is_start_or_whole(run, asked) and not run.screen.part_of]
    return max(own, key=lambda run: run.recency, default=None)


def _was_extended(run: Run, among: list[Run]) -> bool:
    """Whether the log is only an earlier state of a run that went on to more samples."""
    return any(
        other.task_id == run.task_id
        and other.started > run.started
        and other.identity.samples > run.identity.samples
        for other in among
    )


def answered_run(earlier: list[Run], asked: RunIdentity) -> Run | None:
    """A run with all of a job's replies: one of just those, or else a larger one.

    For another grader or device, Inspect would ask again.
    """
    answered = [
        run
        for run in earlier
        if (run.screen.model_fields_set or run.evaluation.is_check)
        and _is_start_or_whole(run, asked)
        and not run.header.invalidated
        and not _was_extended(run, earlier)
        and asked.samples <= run.identity.samples
        and not asked.samples & _unanswered(run)
        and (run.header.status == "success" or asked.samples < run.identity.samples)
    ]
    return max(
        answered,
        key=lambda run: (run.identity.samples == asked.samples, *run.recency),
        default=None,
    )


def _unanswered(run: Run) -> set[str]:
    if run.header.status == "success" and run.finished:
        return set()
    rows = run.observations
    return set(rows.loc[rows["outcome"].isin(NO_REPLY), "sample"])
