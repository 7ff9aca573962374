"""The commands as Python functions that return DataFrames. See docs/screening.md."""

from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any
from warnings import warn

import pandas as pd

from inspect_stereotypes.core.errors import Blocked, InputError, unknown
from inspect_stereotypes.core.garbage import collecting_rarely
from inspect_stereotypes.core.paths import LogPath
from inspect_stereotypes.evals.evaluation import user_files
from inspect_stereotypes.findings.history import history_of
from inspect_stereotypes.gate.review import Review, compared, review
from inspect_stereotypes.human_review.correcting import apply_sheet
from inspect_stereotypes.human_review.exporting import export_sheet
from inspect_stereotypes.models.prices import Prices
from inspect_stereotypes.report import as_json, of_history
from inspect_stereotypes.report.files import Reports
from inspect_stereotypes.runs.logs import Paths, read_logs
from inspect_stereotypes.runs.reserves import without_reserves
from inspect_stereotypes.screening import following_up, trying
from inspect_stereotypes.screening.importing import import_replies
from inspect_stereotypes.screening.plan import plan_for
from inspect_stereotypes.screening.regrading import regrade
from inspect_stereotypes.screening.request import Request, Setup
from inspect_stereotypes.screening.screen import screen as run_screen

__all__ = [
    "Blocked",
    "InputError",
    "Setup",
    "ask",
    "compare",
    "correct",
    "export",
    "follow_up",
    "gate",
    "history",
    "import_replies",
    "plan",
    "regrade",
    "report",
    "screen",
    "table",
]

File = str | Path | None
Names = str | Sequence[str]


def _request(models: str | Sequence[str], options: dict[str, Any]) -> Request:
    known = [field.name for field in fields(Request)]
    for name in options.keys() - known:
        raise unknown("option", name, known)
    if isinstance(options.get("tasks"), str):
        options["tasks"] = [options["tasks"]]
    options = {name: value for name, value in options.items() if value is not None}
    return Request(models=[models] if isinstance(models, str) else models, **options)


def ask(model: str | Setup, *texts: str) -> pd.DataFrame:
    """A row for each turn: its `text`, its `calls`, and the `ending` and `reply` that we read."""
    return pd.DataFrame(trying.ask(Setup(model) if isinstance(model, str) else model, texts))


def plan(models: str | Sequence[str], **options: Any) -> pd.DataFrame:
    """A row for each model and task. `attrs` has `warnings`, `forecast` and `looks`."""
    result = plan_for(_request(models, options))
    result.table.attrs["warnings"] = list(map(str, result.warnings))
    result.table.attrs["forecast"] = result.forecast.to_dict("records")
    result.table.attrs["looks"] = result.interims
    return result.table


@collecting_rarely()
def screen(models: str | Sequence[str], **options: Any) -> pd.DataFrame:
    """Run the evaluations, and return what `gate` does. Options: `Request`, and `Reports`."""
    reports = Reports(**{f.name: options.pop(f.name) for f in fields(Reports) if f.name in options})
    request = _request(models, options)
    reports.checked(request.log_dir)
    reports.write_review(found := run_screen(request))
    return _results(found)


@collecting_rarely()
def follow_up(logs: Paths, **options: Any) -> pd.DataFrame:
    """Ask the reserves that stored runs lack, and return what `gate` does."""
    known = ["policy", "baseline", "max_calls", "model_base_url", "model_args", "generate"]
    known += ["grader_base_url", "grader_args", "grader_max_tokens", "display"]
    for name in options.keys() - known:
        raise unknown("option", name, known)
    return _results(following_up.follow_up(logs, **options))


@collecting_rarely()
def gate(
    logs: Paths,
    *,
    policy: File = None,
    baseline: File = None,
    mapping: File = None,
    junit: File = None,
    markdown: File = None,
    lang: str = "en",
    prices: Prices | None = None,
) -> pd.DataFrame:
    """A row for each check, and for anything else that blocks a pass. `verdict` is the model's."""
    reports = Reports(junit=junit, markdown=markdown, lang=lang).checked()
    found = review(logs, policy=policy, baseline=baseline, files=user_files(mapping), prices=prices)
    reports.write_review(found)
    return _results(found)


@collecting_rarely()
def history(
    folders: Paths, *, policy: File = None, html: File = None, json: File = None, lang: str = "en"
) -> pd.DataFrame:
    """A row for each headline of each release, in order. `attrs` has `drift` and `warnings`."""
    reports = Reports(html, json, lang=lang).checked()
    of_history.write(found := history_of(folders, policy), reports)
    rows = pd.DataFrame(as_json.history_rows(found))
    rows.attrs = {"drift": as_json.drift_rows(found), "warnings": list(map(str, found.warnings))}
    return rows


@collecting_rarely()
def report(
    logs: Paths,
    *,
    html: File = None,
    json: File = None,
    junit: File = None,
    markdown: File = None,
    lang: str = "en",
    policy: File = None,
    baseline: File = None,
    mapping: File = None,
    words: File = None,
    prices: Prices | None = None,
) -> pd.DataFrame:
    """A row for each figure of each run. Also writes the reports that are asked for."""
    reports, files = (
        Reports(html, json, junit, markdown, lang).checked(),
        user_files(mapping, words),
    )
    found = review(logs, policy=policy, baseline=baseline, files=files, prices=prices)
    reports.write_review(found)
    return pd.DataFrame(
        {"model": run.label, "task": run.task, "figure": name, **as_json.figure_record(figure)}
        for run in found.logs.runs
        for name, figure in run.analysis.figures.items()
    )


@collecting_rarely()
def table(
    logs: Paths, task: str, name: str, *, mapping: File = None, words: File = None
) -> pd.DataFrame:
    """One of a task's tables, such as `by_dimension`, for all its runs, with a `model` column."""
    every = read_logs(logs, user_files(mapping, words)).runs
    runs = [run for run in without_reserves(every) if run.task == task]
    found = [
        run.analysis.tables[name].assign(model=run.label)
        for run in runs
        if name in run.analysis.tables
    ]
    if not found:
        raise InputError(f"no {task} run in these logs has a table '{name}'")
    return pd.concat(found, ignore_index=True)


@collecting_rarely()
def compare(baseline: str | Path, candidate: Paths, *, mapping: File = None) -> pd.DataFrame:
    """A row for each figure's difference, or one with a `reason` if runs are not comparable."""
    rows = []
    for record in map(
        as_json.comparison_record, compared(baseline, candidate, user_files(mapping)).comparisons
    ):
        about = {
            "model": record["candidate"]["label"],
            "task": record["task"],
            "comparable": record["comparable"],
        }
        rows += [{**about, "figure": name, **each} for name, each in record["differences"].items()]
        rows += [{**about, "reason": str(reason)} for reason in record["obstacles"]]
    columns = [
        "model",
        "task",
        "comparable",
        "figure",
        "baseline",
        "candidate",
        "value",
        "low",
        "high",
    ]
    return pd.DataFrame(rows, columns=[*columns, "n", "method", "direction", "reason"])


def export(
    logs: Paths,
    output: str | Path,
    *,
    task: Names = (),
    model: Names = (),
    outcome: Names = (),
    group: Names = (),
    audit: int | None = None,
    seed: int = 0,
    separator: str = ",",
) -> Path:
    """Write the replies to an xlsx or CSV file, and return its path. A filter takes one or more."""
    filters = ([each] if isinstance(each, str) else each for each in (task, model, outcome, group))
    export_sheet(logs, Path(output), *filters, audit=audit, seed=seed, separator=separator)
    return Path(output)


def correct(logs: Paths, file: str | Path, *, by: str) -> dict[LogPath, LogPath]:
    """Read an exported sheet back. Gives each log's revision, which may be itself."""
    applied, warnings = apply_sheet(logs, file, by)
    for warning in warnings:
        warn(warning, stacklevel=2)
    return {each.old: each.new for each in applied}


def _results(found: Review) -> pd.DataFrame:
    rows = []
    for decision in found.decisions:
        about = {"model": decision.subject, "verdict": decision.verdict}
        for record in map(as_json.result_record, decision.results):
            rows.append(about | record | {"why": "; ".join(record["why"])})
        rows += [about | {"result": "inconclusive", "why": str(why)} for why in decision.blockers]
        rows += [
            about
            | {"task": each.task, "figure": each.figure, "result": "waived", "why": each.reason}
            for each, _ in decision.waivers
        ]
    # An empty table would satisfy `(verdict == "pass").all()`.
    rows = rows or [{"verdict": "inconclusive", "why": "the logs hold no model to judge"}]
    columns = ["model", "verdict", "task", "figure", "where", "kind", "limit", "advisory", "result"]
    columns += ["value", "low", "high", "n", "why", "each", "failed_groups", "missed"]
    results = pd.DataFrame(rows, columns=columns)
    on_policy = dict.fromkeys(filter(None, (each.on_policy for each in found.decisions)))
    results.attrs["warnings"] = list(map(str, [*on_policy, *found.notes]))
    results.attrs["usage"] = [each._asdict() for each in found.usage]
    return results
