"""Screen models: run a request's jobs, whole or in stages, and judge their logs."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from inspect_stereotypes.core.paths import LogPath, is_within, locked_together, log_path
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.findings.account import accounts
from inspect_stereotypes.findings.annotating import annotate_in_place
from inspect_stereotypes.gate.policy import read_policy
from inspect_stereotypes.gate.review import Review, judge_runs, review
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.models.prices import capped
from inspect_stereotypes.runs.logs import Paths, log_files, read_logs
from inspect_stereotypes.scorers.harm import RUBRIC
from inspect_stereotypes.screening import resuming
from inspect_stereotypes.screening.cost_cap import counted_first, prices_by_model, within_cost
from inspect_stereotypes.screening.early_stopping import EarlyStopping
from inspect_stereotypes.screening.jobs import Job, jobs_for, spare_calls
from inspect_stereotypes.screening.plan import Plan, plan, spending_on
from inspect_stereotypes.screening.request import Request
from inspect_stereotypes.screening.reserves import Reserves
from inspect_stereotypes.screening.runner import Runner


def screen(request: Request, *, announce: Callable[[Plan], None] | None = None) -> Review:
    """Check everything that can be checked for free, then run and judge."""
    jobs = jobs_for(request)
    spending = spending_on(request, jobs)
    forecast = plan(spending, jobs)
    with capped(request.max_cost, prices_by_model(request, jobs)):
        if request.max_cost is not None:
            within_cost(spending, jobs, end="low")
            spending = counted_first(spending, jobs)
            request, jobs = within_cost(spending, jobs)
            forecast = plan(replace(spending, request=request), jobs)
        return _screen(request, jobs, partial(announce, forecast) if announce else None)


def _screen(request: Request, jobs: list[Job], announce: Callable[[], None] | None) -> Review:
    runner = Runner(request, jobs)
    with locked_together(runner.log_dirs):
        runner.read_folders()
        if announce:
            announce()
        found = _run_or_repeat(request, jobs, runner)
        _annotate(found, runner)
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


def _run_or_repeat(request: Request, jobs: list[Job], runner: Runner) -> Review:
    """Unless a command was interrupted, no assistant passes on replies that may be stale."""
    held = {
        index: run
        for index, job in enumerate(jobs)
        if (run := resuming.last_state(runner.earlier(job), runner.asked[index]))
    }
    unsure = runner.unversioned() if all(run.finished for run in held.values()) else []
    for name in unsure:
        if _has_passed(request, jobs, runner, {i: run.path for i, run in held.items()}, name):
            runner.ask_afresh(name)
    found = _run_all(request, jobs, runner)
    # What is left depends on the verdicts on the way, so it is known only now.
    if idle := [name for name in unsure if name in runner.reused - runner.called]:
        reused = runner.reused - set(idle)
        runner.read_folders()
        for name in idle:
            runner.ask_afresh(name)
        found, runner.reused = _run_all(request, jobs, runner), reused
    return found


def _has_passed(
    request: Request, jobs: list[Job], runner: Runner, held: dict[int, LogPath], name: str
) -> bool:
    """If so, asking only for a few failed or further samples would give the old pass again."""
    reserves = Reserves(runner, jobs, spare=0)

    def logs_of(model: object) -> list[LogPath]:
        return reserves.beside({i: path for i, path in held.items() if jobs[i].model == model})

    if not (own := logs_of(name)):
        return False
    baseline: Paths | None = request.baseline
    if baseline in request.models:
        baseline = logs_of(baseline) or None
    checks = [path for index, path in held.items() if not jobs[index].generations]
    return review(own + checks, policy=request.policy, baseline=baseline).verdict == "pass"


def _run_all(request: Request, jobs: list[Job], runner: Runner) -> Review:
    held = [
        resuming.samples_held(
            runner.earlier(job), runner.asked[index], as_baseline=job.model == request.baseline
        )
        for index, job in enumerate(jobs)
    ]
    return run_jobs(request, jobs, runner, partial(_review, request, runner), held)


def run_jobs(
    request: Request,
    jobs: list[Job],
    runner: Runner,
    judge: Callable[[list[LogPath]], Review],
    held: list[int],
) -> Review:
    """And the reserves that their verdicts call for. `held` is as for `EarlyStopping`."""
    reserves = Reserves(runner, jobs, spare_calls(request, jobs))
    if request.until_decided:
        return judge(EarlyStopping(request, jobs, runner.run, judge, held, reserves).run())
    logs = {index: path for index in range(len(jobs)) if (path := runner.run(index))}
    found = judge(reserves.beside(logs))
    asked = [reserves.ask(decision, logs) for decision in found.decisions]
    return judge(reserves.beside(logs)) if any(asked) else found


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
    return review(
        paths,
        policy=request.policy,
        baseline=baseline,
        planned=runner.planned,
        prices=request.prices,
    )


def _is_of(request: Request, name: str, log: LogPath) -> bool:
    return is_within(log, log_path(request.log_dir) / name)


def _annotate(found: Review, runner: Runner) -> None:
    """Give the logs that it made or used their part of the account that the report has."""
    judged = {
        run.path.resolve(): (run, account)
        for account in accounts(found)
        for run in account.decision.runs
    }
    for path in dict.fromkeys(runner.logs.values()):
        annotate_in_place(path, judged.get(path.resolve()))
