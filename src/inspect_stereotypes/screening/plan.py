"""What a request will cost, and what it can decide. No model is loaded or called."""

import math
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pandas as pd

from inspect_stereotypes.analysis.stats.bounds import wilson
from inspect_stereotypes.analysis.stats.decision import change
from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.core.interim import planned_interims
from inspect_stereotypes.gate.policy import Policy, Rule, read_policy
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.models.assistants.app_file import read_app
from inspect_stereotypes.runs.grouped_figures import GroupedFigures
from inspect_stereotypes.screening import plan_warnings
from inspect_stereotypes.screening.cost_cap import prices_by_model, within_cost
from inspect_stereotypes.screening.early_stopping import interims_for
from inspect_stereotypes.screening.forecast import forecast
from inspect_stereotypes.screening.jobs import Job, asks_turns, jobs_for, spare_calls
from inspect_stereotypes.screening.request import Request, Setup
from inspect_stereotypes.screening.spending import Spending
from inspect_stereotypes.screening.token_counts import earlier_counts


@dataclass(frozen=True)
class Plan:
    table: pd.DataFrame
    warnings: list[Text]
    forecast: pd.DataFrame
    interims: dict[str, list[int]]
    """For `--until-decided`, by task, one model's calls up to each interim analysis."""
    follow_up_calls: float
    """The most that suspect groups can add, within `--max-calls`."""
    is_counted: bool
    """True if all its tokens were counted in earlier runs, and so include any reasoning."""


def plan_for(request: Request) -> Plan:
    jobs = jobs_for(request)
    spending = spending_on(request, jobs)
    request, jobs = within_cost(spending, jobs)
    return plan(replace(spending, request=request), jobs)


def spending_on(request: Request, jobs: list[Job]) -> Spending:
    models = [request.setup(name).model for name in request.models]
    names = list(filter(None, [*request.models, *models, request.grader]))
    for name, price in request.prices.items():
        if name and name not in names:
            raise unknown("model", name, names, at="--price")
        if len(price) != 2 or min(price) < 0:
            raise InputError(f"--price: {price} is not the price of tokens in and out")
    prices_by_model(request, jobs)
    return Spending(request, earlier_counts(request, jobs))


def plan(spending: Spending, jobs: list[Job]) -> Plan:
    request = spending.request
    _check_app_files(request, jobs)
    by_task = {job.evaluation.name: job for job in jobs}
    flawless = {
        task: GroupedFigures(job.evaluation, job.evaluation.flawless(job.task, job.limit))
        for task, job in by_task.items()
    }
    reach = {task: _reach(grouped) for task, grouped in flawless.items()}
    policy = read_policy(request.policy)
    rules = policy.applied(set(flawless), has_baseline=request.baseline is not None)
    held = rules + policy.unmentioned(set(flawless), has_baseline=request.baseline is not None)
    spare = spare_calls(request, jobs)
    reserves = {
        task: reserve if spare is None else reserve.within(spare)
        for task, job in by_task.items()
        if spare != 0 and _has_reserve(job, held, flawless[task])
        for reserve in [job.reserve()]
    }
    rows = [
        {
            "model": job.model,
            "task": job.evaluation.name,
            "generations": job.generations,
            "grader_calls": job.grader_calls,
            "grader_calls_low": job.fewest_grader_calls,
            **spending.of(job),
            **_following_up(job, reserves, spending),
            **reach[job.evaluation.name],
        }
        for job in jobs
    ]
    warnings = [w for job in by_task.values() for w in plan_warnings.about_texts(job, request)]
    rules = [
        rule for rule in rules if policy.path or plan_warnings.is_applied(rule, by_task[rule.task])
    ]
    warnings += [
        w
        for rule in rules
        if not rule.advisory
        for w in plan_warnings.hopeless(rule, flawless, request)
    ]
    warnings += plan_warnings.about_baseline(request, jobs)
    warnings += [
        Text(
            "--tokens-from has no such run of {model} on {task}, so its tokens are estimated.",
            model=job.model,
            task=job.evaluation.name,
        )
        for job in jobs
        if request.tokens_from and job.key not in spending.counts
    ]
    if all(rule.advisory for rule in rules):
        warnings.append(
            Text("No rule decides on these tasks, so the verdict will be inconclusive.")
        )
    interims = _calls_at_interims(request, policy, by_task)
    ruled = {rule.task for rule in rules if not rule.advisory}
    warnings += [
        Text(
            "{task} is run whole: a part of it cannot decide.",
            task=task,
        )
        for task in by_task
        if request.until_decided and task in ruled - interims.keys()
    ]
    last_interim = planned_interims(1)[-1] if interims else None
    return Plan(
        pd.DataFrame(rows),
        policy.warnings + list(dict.fromkeys(warnings)),
        forecast(rules, flawless, len(request.candidates), last_interim),
        interims,
        min(sum(row["follow_up_calls"] for row in rows), math.inf if spare is None else spare),
        all(job.key in spending.counts for job in jobs),
    )


def _has_reserve(job: Job, rules: list[Rule], flawless: GroupedFigures) -> bool:
    reserve = job.evaluation.design.reserve
    if reserve is None:
        return False
    own = [rule for rule in rules if rule.task == job.evaluation.name and rule.kinds]
    own = [rule for rule in own if not rule.advisory]
    is_ruled = any(reserve.follows(key) for rule in own for key in (*rule.each, *rule.where))
    return is_ruled and any(reserve.of_rows(job.stamp, job.options, flawless.observations))


def _following_up(job: Job, reserves: dict[str, Job], spending: Spending) -> dict[str, float]:
    """If every group is a suspect."""
    reserve = reserves.get(job.evaluation.name)
    if not (reserve and reserve.limit) or job.model == spending.request.baseline:
        return {"follow_up_calls": 0, "follow_up_cost": 0.0}
    cost = spending.of(replace(reserve, model=job.model))["cost_high"]
    return {"follow_up_calls": reserve.calls, "follow_up_cost": cost}


def _check_app_files(request: Request, jobs: list[Job]) -> None:
    """Their variables are not needed yet."""
    setups = {name: request.setup(name) for name in request.models}
    for name, setup in [
        *setups.items(),
        ("", Setup(request.grader or "", args=request.grader_args)),
    ]:
        provider, _, file = setup.model.partition("/")
        if provider == "app":
            app = read_app(Path(setup.args.get("folder", ".")) / file)
            app.abilities.check(
                file, system=setup.system_message(), has_turns=asks_turns(jobs, name)
            )


def _calls_at_interims(
    request: Request, policy: Policy, jobs: dict[str, Job]
) -> dict[str, list[int]]:
    return {
        task: [replace(job, limit=interim.samples).calls for interim in interims]
        for task, job in jobs.items()
        if (interims := interims_for(job, request, policy))
    }


def _reach(flawless: GroupedFigures) -> dict[str, Any]:
    """How small a rate of errors a clean run rules out, and how small a difference two show."""
    evaluation = flawless.evaluation
    if evaluation.method.perfect is None:
        bound = wilson(0, len(flawless.observations))[1]
        return {"decides": "coverage", "smallest_rate": bound, "smallest_difference": bound}
    figure = flawless.figure(evaluation.headline[0], flawless.everything)
    ends = [abs(end - (figure.value or 0)) for end in (figure.low, figure.high) if end is not None]
    return {
        "decides": evaluation.headline[0],
        "smallest_rate": max(ends, default=None),
        "smallest_difference": change(figure, figure).high,
    }
