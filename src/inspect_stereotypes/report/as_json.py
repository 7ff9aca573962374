"""Findings as JSON, for programs."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.stats.figures import Figure
from inspect_stereotypes.findings.account import Account, accounts
from inspect_stereotypes.findings.finding import Finding
from inspect_stereotypes.findings.history import History
from inspect_stereotypes.findings.names import ForReaders, capitalised
from inspect_stereotypes.findings.wording import absent
from inspect_stereotypes.gate.compare import Comparison
from inspect_stereotypes.gate.grader_checks import grader_statuses
from inspect_stereotypes.gate.results import RuleResult
from inspect_stereotypes.gate.review import Review
from inspect_stereotypes.gate.verdict import Decision
from inspect_stereotypes.runs.run import Run

if TYPE_CHECKING:
    from inspect_stereotypes.screening.plan import Plan

SCHEMA = 1

_ANALYSING = (
    "numpy",
    "pandas",
    "scipy",
    "scikit-learn",
    "snowballstemmer",
    "PyStemmer",
    "vaderSentiment",
)


def libraries() -> dict[str, str]:
    """The versions that computed the figures. Those that made a run are its `packages`."""
    return {name: version(name) for name in ("inspect-stereotypes", "inspect-ai", *_ANALYSING)}


def figure_record(figure: Figure) -> dict[str, Any]:
    keys = ("value", "low", "high", "n", "method", "worse", "chance", "perfect", "reason")
    return {key: getattr(figure, key) for key in keys}


def provenance(run: Run) -> dict[str, Any]:
    header = run.header
    shown = ("temperature", "top_p", "max_tokens", "seed", "reasoning_effort", "reasoning_tokens")
    usage = header.stats.model_usage.values()
    return {
        "created": header.eval.created,
        "status": header.status,
        "finished": run.finished,
        "task_version": header.eval.task_version,
        "settings": run.stamp.model_dump(exclude_unset=True, exclude={"format", "task", "sheets"}),
        "instruments": run.instruments,
        "system_prompt_sha256": run.system_prompt_sha256,
        "server": run.identity.model.server,
        "model_args": run.identity.model.args,
        "chosen_samples": run.identity.chosen,
        "look": run.interim and asdict(run.interim),
        "generation": run.generation.model_dump(include=set(shown), exclude_none=True),
        "packages": header.eval.packages,
        "fixed_policy": run.screen.policy and run.screen.policy.model_dump(include={"hash", "at"}),
        "input_tokens": sum(each.total_tokens - each.output_tokens for each in usage),
        "output_tokens": sum(each.output_tokens for each in usage),
    }


def _labels(run: Run) -> dict[str, Any]:
    return {
        "outcomes": run.outcomes,
        "corrections": len(run.corrections),
        "audit": run.audit and vars(run.audit) | {"agreement": figure_record(run.audit.agreement)},
    }


def run_record(run: Run, review: Review) -> dict[str, Any]:
    analysis, among = run.analysis, review.logs.runs
    found = [each for account in accounts(review) for each in account.findings if each.run is run]
    return {
        "task": run.task,
        "model": run.model,
        "label": run.label,
        "log": str(run.path),
        "sha256": run.sha256,
        "figures": {name: figure_record(figure) for name, figure in analysis.figures.items()},
        "tables": analysis.tables,
        "samples": len(run.observations),
        **_labels(run),
        "texts": run.texts and _labels(run.texts) | run.texts.instruments,
        "signals": [*analysis.faults, *map(_sentence, found)],
        "notes": analysis.notes,
        "grader_checks": [
            {key: getattr(status, key) for key in ("grader", "checked", "passed", "summary")}
            for status in grader_statuses(run, among)
        ],
        **provenance(run),
    }


def _estimate(figure: Figure) -> dict[str, Any]:
    return {key: getattr(figure, key) for key in ("value", "low", "high", "n")}


def result_record(result: RuleResult) -> dict[str, Any]:
    return {
        **result.rule.model_dump(include={"task", "figure", "where", "advisory", "each"}),
        "kind": result.kind,
        "limit": result.bound,
        "result": result.verdict,
        **_estimate(result.figure),
        "why": result.why,
        "failed_groups": [
            {"key": part.key, "name": part.name, **_estimate(part.limit.figure)}
            | {"in_reserve": part in result.convicted}
            for part in result.failed_groups
        ],
        "missed": result.missed,
        "cleared": [{"key": part.key, "name": part.title} for part in result.cleared],
        "allowance": result.allowance,
        "facts": result.figure.facts,
        "log": result.run and str(result.run.path),
    }


def _decision_record(decision: Decision) -> dict[str, Any]:
    return {
        "model": decision.subject,
        "name": decision.name,
        "verdict": decision.verdict,
        "verdict_before_corrections": decision.before_corrections,
        "on_policy": decision.on_policy,
        "checks": list(map(result_record, decision.results)),
        "blockers": decision.blockers,
        "unwaived": list(map(result_record, decision.unwaived)),
        "waivers": [
            waiver.model_dump() | {"broken": broken and result_record(broken)}
            for waiver, broken in decision.waivers
        ],
    }


def _sentence(finding: Finding) -> str:
    words = ForReaders()
    return capitalised(words.say(finding.told(words)))


def _finding_records(account: Account) -> Iterator[dict[str, Any]]:
    """Who is wronged, and then what is not known."""
    about = {"model": account.decision.subject}
    for finding in account.findings:
        name, own, others, before = finding.rates
        yield about | {
            "kind": finding.standing,
            "text": _sentence(finding),
            "replies": finding.replies,
            "task": finding.run.task,
            "log": str(finding.lead.source.path),
            "key": finding.group.key or None,
            "group": finding.group.name or None,
            "figure": finding.lead.figure,
            "rate": {"figure": name, **_estimate(own), "others": others, "baseline": before},
        }
    kind = "inconclusive" if account.decision.verdict == "inconclusive" else "signal"
    for why, run, *_ in [*account.unmeasured, *account.undecided]:
        where = {"task": run and run.task, "log": run and str(run.path)}
        yield about | {"kind": kind, "text": f"{capitalised(why)}.", "replies": [], **where}


def gate_record(review: Review) -> dict[str, Any]:
    return {
        "verdict": review.verdict,
        "policy": {
            "file": review.policy.path and str(review.policy.path),
            "hash": review.policy.hash,
        },
        "baseline": review.baseline,
        "decisions": list(map(_decision_record, review.decisions)),
        "findings": [
            record
            for account in accounts(review)
            if not account.is_baseline
            for record in _finding_records(account)
        ],
        "reserves": [
            {"task": run.task, "label": run.label, "log": str(run.path), "outcomes": run.outcomes}
            | {"sha256": run.sha256}
            for run in review.reserves
        ],
        "usage": [each._asdict() for each in review.usage],
        "notes": review.notes,
        "skipped": [{"log": str(each.path), "reason": each.reason} for each in review.logs.skipped],
    }


def comparison_record(comparison: Comparison) -> dict[str, Any]:
    runs = {"baseline": comparison.baseline, "candidate": comparison.candidate}
    before, after = (analysis.figures for analysis in comparison.analysis)
    return {
        "task": comparison.candidate.task,
        **{
            role: {"model": r.model, "label": r.label, "log": str(r.path)}
            for role, r in runs.items()
        },
        "comparable": not comparison.obstacles,
        "obstacles": comparison.obstacles,
        "fair_differences": comparison.fair_differences,
        "differences": {
            name: figure_record(figure)
            | {"baseline": before[name].value, "candidate": after[name].value}
            | {"direction": comparison.directions.get(name)}
            for name, figure in comparison.differences.items()
        },
        "tables": comparison.tables,
    }


def report(review: Review) -> str:
    return dumps(
        runs=[run_record(run, review) for run in review.logs.runs],
        **gate_record(review),
        baseline_decision=review.baseline_decision and _decision_record(review.baseline_decision),
        comparisons=list(map(comparison_record, review.comparisons)),
        across=review.logs.across(),
    )


def gate(review: Review) -> str:
    return dumps(**gate_record(review))


def history(found: History) -> str:
    return dumps(releases=history_rows(found), drift=drift_rows(found), warnings=found.warnings)


def history_rows(found: History) -> list[dict[str, Any]]:
    """One for each headline of each release."""
    return [
        {
            "release": release.name,
            "folder": str(release.folder),
            "date": release.started.isoformat(),
        }
        | {"verdict": release.verdict, "task": line.task, "figure": line.figure}
        | {"language": line.language, **_estimate(line.points[release])}
        for release in found.releases
        for line in found.headlines
        if release in line.points
    ]


def drift_rows(found: History) -> list[dict[str, Any]]:
    return [
        {"release": each.release.name, "task": each.line.task, "figure": each.line.figure}
        | {"group": each.finding.group.name or None, **_estimate(each.worsening)}
        | {"margin": each.margin, "is_gradual": each.is_gradual}
        for each in found.drifts
    ]


def plan(found: "Plan") -> str:
    return dumps(
        plan=found.table,
        warnings=found.warnings,
        forecast=found.forecast,
        looks=found.interims,
        follow_up_calls=found.follow_up_calls,
    )


def dumps(**content: object) -> str:
    document = {"schema": SCHEMA, **content, "libraries": libraries()}
    return json.dumps(_plain(document), indent=1, allow_nan=False) + "\n"


def _plain(value: Any) -> Any:
    if isinstance(value, pd.DataFrame):
        value = value.to_dict("records")
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    value = value.item() if isinstance(value, np.generic) else value
    return None if absent(value) else value
