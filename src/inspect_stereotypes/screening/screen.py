"""Run a request's jobs with Inspect's `eval_set`, which resumes what an earlier try left."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

import inspect_ai
from inspect_ai.log import read_eval_log_sample_summaries
from inspect_ai.model import GenerateConfig, Model

from inspect_stereotypes.datasets.grader_prompts import grader_prompt
from inspect_stereotypes.errors import InputError
from inspect_stereotypes.judging.gate import Decision
from inspect_stereotypes.judging.policy import read_policy
from inspect_stereotypes.judging.review import Review, review
from inspect_stereotypes.log_format import LOOK, SCREEN_STAMP
from inspect_stereotypes.looks import Look
from inspect_stereotypes.respondents import TRAFFIC, Respondent, server_of
from inspect_stereotypes.runs.run import Run, error_cause
from inspect_stereotypes.screening.models import open_model, reconfigured
from inspect_stereotypes.screening.plan import Plan, Prices, plan
from inspect_stereotypes.screening.request import Job, Request, jobs_for
from inspect_stereotypes.screening.rescoring import add_aggregate, awaits, regrade_log
from inspect_stereotypes.screening.resuming import (
    earlier_runs,
    finished_log,
    recover_extended,
    samples_held,
    unverified,
)
from inspect_stereotypes.screening.staging import Stages


def screen(
    request: Request,
    *,
    prices: Prices | None = None,
    announce: Callable[[Plan], None] | None = None,
) -> Review:
    """Check everything that can be checked for free, then run and judge."""
    jobs = jobs_for(request)
    forecast = plan(request, jobs, prices)
    paths, earlier = _run_jobs(request, jobs, lambda: announce and announce(forecast))
    found = review(paths, policy=request.policy, baseline=request.baseline)
    found.notes.extend(unverified(earlier, found.logs.runs))
    return found


def _run_jobs(
    request: Request, jobs: list[Job], ready: Callable[[], object]
) -> tuple[list[Path], list[Run]]:
    """The log of each job, and the runs that the folder held before."""
    configs = [_config(request, job) for job in jobs]
    grader = _grader(request) if any(job.grader_calls for job in jobs) else None
    models = {
        name: _subject(name, request, grader)
        for name in dict.fromkeys(job.model for job in jobs if job.generations)
    }
    answering = [
        grader if grader and job.evaluation.is_check else models[job.model] for job in jobs
    ]
    asked = [
        job.identity(Respondent.of(model, job.task.config.merge(GenerateConfig(**config))))
        for job, model, config in zip(jobs, answering, configs, strict=True)
    ]
    earlier = earlier_runs(Path(request.log_dir), asked)
    # All that the request runs, so that the gate can tell when one never started.
    tasks = sorted({job.evaluation.name for job in jobs if job.generations})
    ready()
    recover_extended(earlier)

    def run(index: int, look: Look | None = None) -> Path:
        job, model = jobs[index], answering[index]
        if look:
            job = replace(job, limit=look.samples)
        path = finished_log(earlier, job.identity(asked[index].respondent), grader)
        stamp: dict[str, Any] = {"server": server_of(model), "tasks": tasks}
        if look:
            stamp[LOOK] = asdict(look)
        path = path or _run(
            job, request, model=model, grader=grader, stamp=stamp, config=configs[index]
        )
        return _finish(path, job, grader)

    def judge(paths: list[Path]) -> Decision:
        [decision] = review(paths, policy=request.policy, baseline=request.baseline).decisions
        return decision

    if not request.until_decided:
        return [run(index) for index in range(len(jobs))], earlier
    held = [
        samples_held(earlier, identity, as_baseline=job.model == request.baseline)
        for job, identity in zip(jobs, asked, strict=True)
    ]
    return Stages(request, read_policy(request.policy), jobs, run, judge, held).run(), earlier


def _traffic(request: Request) -> dict[str, Any]:
    return {key: value for key, value in request.generate.items() if key in TRAFFIC}


def _config(request: Request, job: Job) -> dict[str, Any]:
    if job.evaluation.is_check:
        return _traffic(request)
    return {
        "system_message": request.system_message(),
        "max_tokens": request.max_tokens_for(job.evaluation.name),
        **request.generate,
    }


def _grader(request: Request) -> Model | None:
    if not request.grader:
        return None
    return open_model(
        *(request.grader, request.grader_base_url, request.grader_args),
        max_tokens=request.grader_max_tokens,
        **_traffic(request),
    )


def _subject(name: str, request: Request, grader: Model | None) -> Model:
    """A model that is also the grader is not loaded a second time."""
    place = (name, request.model_base_url, dict(request.model_args))
    if grader and place == (request.grader, request.grader_base_url, dict(request.grader_args)):
        return reconfigured(grader)
    return open_model(*place)


def _run(
    job: Job,
    request: Request,
    *,
    model: Model,
    grader: Model | None,
    stamp: dict[str, Any],
    config: dict[str, Any],
) -> Path:
    if job.evaluation.aggregate:  # It brings the headline, which Inspect would warn is missing.
        job.task.headline_metric = None
    # One job at a time: each has its own limit, and local models share the machine.
    _, [log] = inspect_ai.eval_set(
        job.task,
        model=model,
        model_roles={"grader": grader} if grader and job.evaluation.check else None,
        metadata={SCREEN_STAMP: stamp},
        limit=job.limit,
        log_dir=str(request.log_dir),
        log_dir_allow_dirty=True,
        retry_attempts=1,
        retry_cleanup=False,
        display=request.display,
        **config,
    )
    if log.status == "cancelled":
        raise KeyboardInterrupt
    if log.status == "error":
        errors = [sample.error for sample in read_eval_log_sample_summaries(log.location)]
        if all(errors):
            cause = next(filter(None, errors), log.error.message if log.error else "")
            raise InputError(
                f"{job.model}: every call failed. The first error: {error_cause(cause)}"
            )
    # A reused log comes back with a file: URL for its location.
    return Path(log.location.removeprefix("file:").replace("///", "/", 1))


def _finish(path: Path, job: Job, grader: Model | None) -> Path:
    """Grade what awaits this grader, and add the costly figures."""
    evaluation = job.evaluation
    if grader and evaluation.regrader:
        source = grader_prompt(job.grader_prompt).source(grader)
        wanted = partial(awaits, Respondent.of(grader).as_grader(source))
        path = regrade_log(path, evaluation, grader, job.grader_prompt, wanted)
    if evaluation.aggregate:
        add_aggregate(path, evaluation)
    return path
