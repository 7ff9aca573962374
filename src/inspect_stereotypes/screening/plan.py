"""What a request will cost, and what it can decide. No model is loaded or called."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pandas as pd

from inspect_stereotypes.analysis.stats.bounds import wilson
from inspect_stereotypes.analysis.stats.decision import change
from inspect_stereotypes.core.errors import unknown
from inspect_stereotypes.core.interim import planned_interims
from inspect_stereotypes.gate.policy import Policy, Rule, read_policy
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.models.assistants.app_file import read_app
from inspect_stereotypes.runs.grouped_figures import GroupedFigures
from inspect_stereotypes.screening import plan_warnings
from inspect_stereotypes.screening.early_stopping import interims_for
from inspect_stereotypes.screening.forecast import forecast
from inspect_stereotypes.screening.jobs import Job, asks_turns, spare_calls
from inspect_stereotypes.screening.request import Request, Setup
from inspect_stereotypes.solvers.turns import prompt_of

Prices = Mapping[str, tuple[float, float]]
"""Input and output price for a million tokens, by model, or under "" for all."""

# Characters to a token: from plain English down to Italian in a small vocabulary.
_CHARS_PER_TOKEN = (4.5, 2.5)


@dataclass(frozen=True)
class Plan:
    table: pd.DataFrame
    warnings: list[Text]
    forecast: pd.DataFrame
    interims: dict[str, list[int]]
    """For `--until-decided`, by task, one model's calls up to each interim analysis."""
    follow_up_calls: float
    """The most that suspect groups can add, within `--max-calls`."""


def plan(request: Request, jobs: list[Job], prices: Prices | None = None) -> Plan:
    prices = prices or {}
    for name in prices.keys() - {"", *request.models, request.grader}:
        raise unknown("model", name, filter(None, [*request.models, request.grader]), at="--price")
    _check_app_files(request, jobs)
    systems = {name: len(request.setup(name).system_message() or "") for name in request.models}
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
            **_spend(job, request, systems.get(job.model, 0), prices),
            **_following_up(job, reserves, request, systems.get(job.model, 0), prices),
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
    )


def _has_reserve(job: Job, rules: list[Rule], flawless: GroupedFigures) -> bool:
    reserve = job.evaluation.design.reserve
    if reserve is None:
        return False
    own = [rule for rule in rules if rule.task == job.evaluation.name and rule.kinds]
    own = [rule for rule in own if not rule.advisory]
    is_ruled = any(reserve.follows(key) for rule in own for key in (*rule.each, *rule.where))
    return is_ruled and any(reserve.of_rows(job.stamp, job.options, flawless.observations))


def _following_up(
    job: Job, reserves: dict[str, Job], request: Request, system: int, prices: Prices
) -> dict[str, float]:
    """If every group is a suspect."""
    reserve = reserves.get(job.evaluation.name)
    if not (reserve and reserve.limit) or job.model == request.baseline:
        return {"follow_up_calls": 0, "follow_up_cost": 0.0}
    cost = _spend(replace(reserve, model=job.model), request, system, prices)["cost_high"]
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


def _spend(job: Job, request: Request, system: int, prices: Prices) -> dict[str, float]:
    evaluation = job.evaluation
    samples = job.task.dataset[: job.limit]
    asked = sum(len(prompt_of(each.input, each.metadata or {})) for each in samples) / job.limit
    # A check's reply may be its input, or stand beside it.
    replies = ((each.metadata or {}).get("reply", each.input) for each in samples)
    given = (
        sum(len(r) for r, each in zip(replies, samples, strict=True) if r != each.input) / job.limit
    )
    turns = sum(each.generations for each in job.costs) / job.limit
    cap = request.max_tokens_for(evaluation.name) or job.task.config.max_tokens or 0
    row: dict[str, float] = {}
    for end, (name, chars) in enumerate(zip(("low", "high"), _CHARS_PER_TOKEN, strict=True)):
        reply = min(cap, evaluation.design.reply_tokens[end])
        history = max(0, turns - 1) / 2 * reply
        calls = [(job.model, job.generations, (asked + system) / chars + history, reply)]
        for part, rubric in job.graded:
            quoted = (asked + given) / chars if evaluation.is_check else turns * reply
            quoted += asked / chars if rubric.reads_everything and not evaluation.is_check else 0
            most = (job.task.epochs or 1) * job.limit * rubric.calls
            count = most if end or part is evaluation else job.fewest_calls_of(rubric)
            sent = rubric.prompt(job.stamp.language).chars / chars + quoted
            calls.append((request.grader or "", count, sent, rubric.verdict_tokens[end]))
        row[f"tokens_{name}"] = round(sum(count * (sent + got) for _, count, sent, got in calls))
        costs = [
            count * (price[0] * sent + price[1] * got) / 1e6
            if (price := prices.get(model, prices.get("")))
            else math.nan
            for model, count, sent, got in calls
            if count
        ]
        row[f"cost_{name}"] = sum(costs)
    return row
