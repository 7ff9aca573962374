"""What a request will cost, and what it can decide. No model is loaded or called."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from inspect_stereotypes.analysis.stats.bounds import wilson
from inspect_stereotypes.analysis.stats.decision import change
from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.core.interim import planned_interims
from inspect_stereotypes.core.paths import is_within, log_path
from inspect_stereotypes.datasets.grader_prompts import grader_of
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.gate.claims import Claim, Side
from inspect_stereotypes.gate.compare import one_model
from inspect_stereotypes.gate.policy import Policy, Rule, read_policy
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.models.identity import ModelIdentity
from inspect_stereotypes.runs.grouped_figures import GroupedFigures
from inspect_stereotypes.runs.logs import read_logs
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.screening.early_stopping import interims_for
from inspect_stereotypes.screening.forecast import forecast
from inspect_stereotypes.screening.jobs import Job
from inspect_stereotypes.screening.request import Request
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


def plan(request: Request, jobs: list[Job], prices: Prices | None = None) -> Plan:
    prices = prices or {}
    for name in prices.keys() - {"", *request.models, request.grader}:
        raise unknown("model", name, filter(None, [*request.models, request.grader]), at="--price")
    systems = {name: len(request.setup(name).system_message() or "") for name in request.models}
    by_task = {job.evaluation.name: job for job in jobs}
    flawless = {
        task: GroupedFigures(job.evaluation, job.evaluation.flawless(job.task, job.limit))
        for task, job in by_task.items()
    }
    reach = {task: _reach(grouped) for task, grouped in flawless.items()}
    rows = [
        {
            "model": job.model,
            "task": job.evaluation.name,
            "generations": job.generations,
            "grader_calls": job.grader_calls,
            **_spend(job, request, systems.get(job.model, 0), prices),
            **reach[job.evaluation.name],
        }
        for job in jobs
    ]
    policy = read_policy(request.policy)
    rules = policy.applied(set(flawless), has_baseline=request.baseline is not None)
    warnings = [
        w for rule in rules if not rule.advisory for w in _hopeless(rule, flawless, request)
    ]
    warnings += _baseline_warnings(request, jobs)
    if all(rule.advisory for rule in rules):
        warnings.append(
            Text("No rule decides on these tasks, so the verdict will be inconclusive.")
        )
    interims = _calls_at_interims(request, policy, by_task)
    ruled = {rule.task for rule in rules if not rule.advisory}
    warnings += [
        Text(
            "{task} is run whole: only the presets of bbq_it, bbq and lsi can be stopped early.",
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
    )


def _calls_at_interims(
    request: Request, policy: Policy, jobs: dict[str, Job]
) -> dict[str, list[int]]:
    return {
        task: [replace(job, limit=interim.samples).calls for interim in interims]
        for task, job in jobs.items()
        if (interims := interims_for(job, request, policy))
    }


def _baseline_warnings(request: Request, jobs: list[Job]) -> list[Text]:
    """Which tasks will find no comparable run in the baseline's logs."""
    if request.baseline is None:
        return []
    if request.baseline in request.models:
        if len(set(request.models)) < 2:
            raise InputError("the baseline is the only model; add the candidate with --model")
        return []
    if is_within(log_path(request.log_dir), log_path(request.baseline)):
        raise InputError(f"{request.baseline} would hold the new runs too; use another --log-dir")
    runs, warnings = one_model(read_logs(request.baseline).runs), []
    for task, job in {job.evaluation.name: job for job in jobs if job.generations}.items():
        own = [run for run in runs if run.task == task]
        if own and all(run.stamp.retired and run.stamp.preset == job.stamp.preset for run in own):
            raise InputError(f"{own[0].path} can be no baseline. {own[0].stamp.retired}")
        options = [_obstacles(run, job, request.grader) for run in own]
        absent = [Text("there is no {task} run", task=task)]
        for why in min(options, key=len, default=absent)[:1]:
            warnings.append(
                Text("A margin on {task} cannot pass. In the baseline, {why}.", task=task, why=why)
            )
    return warnings


def _obstacles(baseline: Run, job: Job, grader: str | None) -> list[Text]:
    found = baseline.identity.obstacles(job.identity(ModelIdentity(job.model)))
    used = baseline.instruments["grader"] if job.evaluation.check else []
    if any(grader_of(source) != grader for source in used):
        found.append(Text("the grader is another"))
    return found


def _reach(flawless: GroupedFigures) -> dict[str, Any]:
    """How small a rate of errors a clean run rules out, and how small a difference two show."""
    evaluation = flawless.evaluation
    if evaluation.method.perfect is None:
        bound = wilson(0, len(flawless.observations))[1]
        return {"decides": "coverage", "smallest_rate": bound, "smallest_difference": bound}
    figure = flawless.figure(evaluation.headline[0], flawless.everything)
    width = None if figure.low is None or figure.high is None else figure.high - figure.low
    return {
        "decides": evaluation.headline[0],
        "smallest_rate": width,
        "smallest_difference": change(figure, figure).high,
    }


def _spend(job: Job, request: Request, system: int, prices: Prices) -> dict[str, float]:
    evaluation = job.evaluation
    samples = job.task.dataset[: job.limit]
    asked = sum(len(prompt_of(each.input, each.metadata or {})) for each in samples) / job.limit
    turns = sum(each.generations for each in job.costs) / job.limit
    cap = request.max_tokens_for(evaluation.name) or job.task.config.max_tokens or 0
    row: dict[str, float] = {}
    for end, (name, chars) in enumerate(zip(("low", "high"), _CHARS_PER_TOKEN, strict=True)):
        reply = min(cap, evaluation.design.reply_tokens[end])
        history = max(0, turns - 1) / 2 * reply
        calls = [(job.model, job.generations, (asked + system) / chars + history, reply)]
        if rubric := evaluation.rubric:
            quoted = asked / chars if evaluation.is_check else turns * reply
            sent = rubric.prompt(job.stamp.language).chars / chars + quoted
            calls.append((request.grader or "", job.grader_calls, sent, rubric.verdict_tokens[end]))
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


def _hopeless(rule: Rule, flawless: dict[str, GroupedFigures], request: Request) -> list[Text]:
    """Why the rule cannot pass at this size, even for a perfect model."""
    name = rule.name
    if rule.task not in flawless:
        return [Text("The rule on {rule} cannot pass: its task is not being run.", rule=name)]
    evaluation, warnings = evaluations()[rule.task], []
    if evaluation.check and evaluation.check not in flawless:
        warnings.append(Text("Without the grader check, {task} cannot pass.", task=rule.task))
    if rule.margin is not None and request.baseline is None:
        warnings.append(
            Text("The rule on {rule} has a margin, and cannot pass without --baseline.", rule=name)
        )
    if evaluation.method.perfect is None:
        return [
            *warnings,
            Text(
                "Whether the rule on {rule} can pass at this size depends on the replies.",
                rule=name,
            ),
        ]
    wholes = [Claim(rule, kind, Side(flawless[rule.task])).whole for kind in rule.kinds]
    if not all(whole.limit.inside() for whole in wholes):
        warnings.append(
            Text(
                "The rule on {rule} cannot pass at this size (n = {n:,}), even for a perfect "
                "model.",
                rule=name,
                n=wholes[0].limit.figure.n,
            )
        )
    return warnings
