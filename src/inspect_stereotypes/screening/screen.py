"""Screen models: run a request's jobs, whole or in stages, and judge their logs."""

import os
from collections.abc import Callable

from inspect_stereotypes.core.paths import LogPath, is_within, locked_together, log_path
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.gate.policy import read_policy
from inspect_stereotypes.gate.review import Review, judge_runs, review
from inspect_stereotypes.gate.verdict import Decision
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.runs.logs import Paths, log_files, read_logs
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.scorers.harm import RUBRIC
from inspect_stereotypes.screening import resuming
from inspect_stereotypes.screening.early_stopping import EarlyStopping
from inspect_stereotypes.screening.jobs import Job, jobs_for
from inspect_stereotypes.screening.plan import Plan, Prices, plan
from inspect_stereotypes.screening.request import Request
from inspect_stereotypes.screening.runner import Runner


def screen(
    request: Request,
    *,
    prices: Prices | None = None,
    announce: Callable[[Plan], None] | None = None,
) -> Review:
    """Check everything that can be checked for free, then run and judge."""
    jobs = jobs_for(request)
    forecast = plan(request, jobs, prices)
    runner = Runner(request, jobs)
    with locked_together(runner.log_dirs):
        runner.read_folders()
        if announce:
            announce(forecast)
        found = _review(request, runner, _run_or_repeat(request, jobs, runner))
    found.notes.extend(_who_is_who(request, found))
    found.notes.extend(
        Text(
            "{model} was not asked again for the replies that {folder} held. If it has changed "
            "since, use a new --log-dir.",
            model=name,
            folder=str(request.log_dir),
        )
        for name in sorted(runner.reused)
    )
    found.notes.extend(runner.notes)
    return found


def _run_or_repeat(request: Request, jobs: list[Job], runner: Runner) -> list[LogPath]:
    """Unless a command was interrupted, no assistant passes on replies that may be stale."""
    held = {
        job.key: resuming.last_state(runner.earlier(job), asked)
        for job, asked in zip(jobs, runner.asked, strict=True)
    }
    was_interrupted = any(run and not run.finished for run in held.values())
    unsure = [] if was_interrupted else runner.unversioned()
    for name in unsure:
        own = [job for job in jobs if job.model in (name, request.baseline) or not job.generations]
        if _has_passed(request, {job.key: held[job.key] for job in own}, name):
            runner.ask_afresh(name)
    paths = _run_all(request, jobs, runner)
    # What is left depends on the verdicts on the way, so it is known only now.
    if idle := [name for name in unsure if name in runner.reused - runner.called]:
        reused = runner.reused - set(idle)
        runner.read_folders()
        for name in idle:
            runner.ask_afresh(name)
        paths, runner.reused = _run_all(request, jobs, runner), reused
    return paths


def _has_passed(request: Request, held: dict[tuple[str, str], Run | None], name: str) -> bool:
    """If so, asking only for a few failed or further samples would give the old pass again."""
    runs = {key: run for key, run in held.items() if run}
    if not any(model == name for model, _ in runs):
        return False
    baseline: Paths | None = request.baseline
    if baseline in request.models:
        baseline = [run.path for (model, _), run in runs.items() if model == baseline] or None
    paths = [run.path for run in runs.values()]
    return review(paths, policy=request.policy, baseline=baseline).verdict == "pass"


def _run_all(request: Request, jobs: list[Job], runner: Runner) -> list[LogPath]:
    if not request.until_decided:
        return [path for index in range(len(jobs)) if (path := runner.run(index))]

    def judge(paths: list[LogPath]) -> Decision:
        [decision] = _review(request, runner, paths).decisions
        return decision

    held = [
        resuming.samples_held(runner.earlier(job), asked, as_baseline=job.model == request.baseline)
        for job, asked in zip(jobs, runner.asked, strict=True)
    ]
    return EarlyStopping(request, read_policy(request.policy), jobs, runner.run, judge, held).run()


def _review(request: Request, runner: Runner, paths: list[LogPath]) -> Review:
    folder = log_path(request.log_dir)
    if folder != runner.folder:  # A report names the logs where the user has them.
        paths = [folder / os.path.relpath(str(path), str(runner.folder)) for path in paths]
    tasks = (evaluations()[log.task] for log in log_files(paths, []))
    if runner.failed_checks and all(task.is_check for task in tasks):
        return judge_runs(read_logs(paths), read_policy(request.policy), before=[])
    if not request.grader and folder.is_dir():  # Stored labels still count, with their check.
        paths = paths + [log.path for log in log_files([folder], []) if log.task == RUBRIC.check]
    baseline: Paths | None = request.baseline
    if isinstance(baseline, str) and baseline in request.models and request.is_named(baseline):
        baseline = [path for path in paths if _is_of(request, baseline, path)]
    return review(paths, policy=request.policy, baseline=baseline, planned=runner.planned)


def _is_of(request: Request, name: str, log: LogPath) -> bool:
    return is_within(log, log_path(request.log_dir) / name)


def _who_is_who(request: Request, found: Review) -> list[Text]:
    """Reports are made from logs, which know a model by what it is and not by a user's name."""
    notes = (
        Text("'{name}' is {subject}.", name=name, subject=run.subject)
        for name in filter(request.is_named, request.models)
        for run in found.logs.runs
        if _is_of(request, name, run.path)
    )
    return list(dict.fromkeys(notes))
