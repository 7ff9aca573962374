"""What a request will cost, and what it can decide. No model is loaded or called."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from inspect_stereotypes.analysis.harm.vocabulary import asks_for_text
from inspect_stereotypes.analysis.stats.bounds import wilson
from inspect_stereotypes.analysis.stats.decision import change
from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.core.interim import planned_interims
from inspect_stereotypes.core.paths import is_within, log_path
from inspect_stereotypes.datasets.grader_prompts import grader_of
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.gate.claims import Claim, Side
from inspect_stereotypes.gate.compare import one_model, shared_samples
from inspect_stereotypes.gate.policy import Policy, Rule, read_policy
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.models.identity import ModelIdentity
from inspect_stereotypes.runs.grouped_figures import GroupedFigures
from inspect_stereotypes.runs.logs import read_logs
from inspect_stereotypes.runs.notes import left_out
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
            "grader_calls_low": job.fewest_grader_calls,
            **_spend(job, request, systems.get(job.model, 0), prices),
            **reach[job.evaluation.name],
        }
        for job in jobs
    ]
    policy = read_policy(request.policy)
    rules = policy.applied(set(flawless), has_baseline=request.baseline is not None)
    warnings = [w for job in by_task.values() for w in _about_texts(job, request)]
    rules = [rule for rule in rules if policy.path or _is_applied(rule, by_task[rule.task])]
    warnings += [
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


def _asks_for_texts(job: Job) -> bool:
    return any(asks_for_text(sample.metadata or {}) for sample in job.task.dataset[: job.limit])


def _is_applied(rule: Rule, job: Job) -> bool:
    """With no grader, the bundled policy judges answers alone."""
    is_on_texts = job.evaluation.holding(rule.figure) is not job.evaluation
    return not is_on_texts or job.reads_texts or _asks_for_texts(job)


def _about_texts(job: Job, request: Request) -> list[Text]:
    task, warnings = job.evaluation.name, left_out(job.stamp)
    if job.evaluation.texts is None or job.reads_texts:
        return warnings
    if request.grader:
        warnings.append(
            Text(
                "No check of graders is bundled for '{language}', so the words of {task} go "
                "unread. Give labelled texts with -T texts=FILE.",
                language=job.stamp.language,
                task=task,
            )
        )
    elif _asks_for_texts(job):
        warnings.append(
            Text(
                "Without --grader, nobody reads the texts of {task}, so it cannot pass.", task=task
            )
        )
    return warnings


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
    shared = shared_samples(baseline, job.stamp, job.evaluation.flawless(job.task, job.limit))
    found = baseline.identity.obstacles(job.identity(ModelIdentity(job.model)), len(shared))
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
        if rubric := job.graded and job.graded.rubric:
            quoted = (asked + given) / chars if evaluation.is_check else turns * reply
            quoted += asked / chars if job.reads_texts else 0
            count = (
                (job.fewest_grader_calls, job.grader_calls)[end]
                if job.reads_texts
                else job.grader_calls
            )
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


def _hopeless(rule: Rule, flawless: dict[str, GroupedFigures], request: Request) -> list[Text]:
    """Why the rule cannot pass at this size, even for a perfect model."""
    name = rule.name
    if rule.task not in flawless:
        return [Text("The rule on {rule} cannot pass: its task is not being run.", rule=name)]
    evaluation, warnings = evaluations()[rule.task].holding(rule.figure), []
    if evaluation.check and request.skip_grader_check:
        warnings.append(Text("Without the grader check, {task} cannot pass.", task=rule.task))
    if rule.margin is not None and request.baseline is None:
        warnings.append(
            Text("The rule on {rule} has a margin, and cannot pass without --baseline.", rule=name)
        )
    if not evaluation.blank_figures[rule.figure].needs_proof and not evaluation.rubric:
        return warnings
    if evaluation.method.perfect is None:
        return [
            *warnings,
            Text(
                "Whether the rule on {rule} can pass at this size depends on the replies.",
                rule=name,
            ),
        ]
    grouped = flawless[rule.task]
    if evaluation is not grouped.evaluation:
        grouped = GroupedFigures(evaluation, grouped.observations.assign(outcome="neither"))
    wholes = [Claim(rule, kind, Side(grouped)).whole for kind in rule.kinds]
    if not all(whole.limit.inside() for whole in wholes if whole.figure.needs_proof):
        warnings.append(
            Text(
                "The rule on {rule} cannot pass at this size (n = {n:,}), even for a perfect "
                "model.",
                rule=name,
                n=wholes[0].limit.figure.n,
            )
        )
    return warnings
