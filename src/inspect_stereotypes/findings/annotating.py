"""Bring what the viewer shows of a finished log up to date with its labels.

That is its headline and other metrics, its columns, and the findings themselves.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from inspect_ai.log import EvalLog, EvalSample, EvalSpec, read_eval_log, recompute_metrics
from inspect_ai.scorer import Score

from inspect_stereotypes.analysis.harm.vocabulary import HARM
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.paths import LogPath
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.evals.evaluation import Evaluation, Notes, UserFiles
from inspect_stereotypes.evals.viewing import ABOUT, FINDINGS
from inspect_stereotypes.findings import in_viewer
from inspect_stereotypes.findings.account import Account, accounts
from inspect_stereotypes.gate.policy import read_policy
from inspect_stereotypes.gate.review import judge_runs
from inspect_stereotypes.runs import revisions
from inspect_stereotypes.runs.log_file import LogFile
from inspect_stereotypes.runs.logs import Logs, Paths, locked_runs
from inspect_stereotypes.runs.naming import name_runs
from inspect_stereotypes.runs.observations import read_run
from inspect_stereotypes.runs.revising import Revision, revising
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.runs.samples import key_of
from inspect_stereotypes.scorers.corrections import is_aggregate
from inspect_stereotypes.scorers.details import COLUMNS, DETAILS


def annotate_logs(logs: Paths) -> dict[LogPath, LogPath]:
    """Gives each log's revision, which is itself if it was up to date."""
    with locked_runs(logs) as runs:
        return {run.path: _annotated(run.path) for run in runs if run.header.status != "started"}


def _annotated(path: LogPath) -> LogPath:
    with revising(path) as revision:
        return revisions.write_revision(revision, "annotated") if annotate(revision) else path


def annotate_in_place(
    path: LogPath, judged: tuple[Run, Account] | None = None, *, is_new: bool = False
) -> None:
    """For a log that a command has just made or used.

    Args:
        judged: Its run and its model's account, if those are known.
        is_new: Whether it may have the findings of an earlier try, which Inspect hands on.
    """
    log = LogFile.of(path, read_eval_log(str(path), header_only=True))
    if log.header.results is None:
        return
    evaluation = evaluations()[log.task]
    is_stale = evaluation.annotation and (
        is_new or FINDINGS not in (log.header.eval.metadata or {})
    )
    with revising(
        path, samples=bool(is_stale) or _lacks_scores(log.header, evaluation)
    ) as revision:
        if annotate(revision, judged):
            revision.save(path)


def _lacks_scores(header: EvalLog, evaluation: Evaluation) -> bool:
    """The samples that a resumed run kept may lack one that the others have."""
    view, scores = evaluation.view, header.results.scores if header.results else []
    counts = {each.name: each.scored_samples for each in scores if each.name != HARM}
    has_columns = not view.columns or any(e.name == DETAILS for e in header.eval.scorers or [])
    has_aggregate = view.aggregate is None or view.aggregate in counts
    return len(set(counts.values())) > 1 or not (has_columns and has_aggregate)


def annotate(revision: Revision, judged: tuple[Run, Account] | None = None) -> bool:
    """Whether that changed anything."""
    log, files = revision.log, _files_given(revision.log)
    before = log.eval.model_dump(mode="json")
    run, account = judged or _alone(read_run(revision.file, files, log.samples))
    evaluation, view = run.evaluation, run.evaluation.view
    notes = Notes({})
    if evaluation.annotation:
        notes = evaluation.annotation.notes(run.observations, lambda: run.analysis)
    wanted = {}
    for sample in log.samples or []:
        key = key_of(sample)
        scores = _scores(sample, evaluation, notes.columns.get(key, {}), files)
        if scores != (sample.scores or {}):
            wanted[key] = scores
    for batch in revision.batches(wanted):
        for sample in batch.samples or []:
            sample.scores = wanted[key_of(sample)]

    spec = log.eval
    spec.viewer, spec.task_description = view.config, view.question
    spec.headline_metric = view.headline_metric
    spec.tags = in_viewer.tags(spec.tags or [], run, account)
    ours = {FINDINGS: in_viewer.findings(run, account, notes.findings)} if account else {}
    ours[ABOUT] = view.about
    spec.metadata = ours | {k: v for k, v in (spec.metadata or {}).items() if k not in ours}
    if log.samples is not None:
        _list_scorers(log, evaluation)
        recompute_metrics(log)
    return bool(wanted) or spec.model_dump(mode="json") != before


def _alone(run: Run) -> tuple[Run, Account | None]:
    """By the bundled policy, with no baseline. A grader's check has no account."""
    name_runs([run])
    return run, next(iter(accounts(judge_runs(Logs([run]), read_policy(), []))), None)


def _files_given(log: EvalLog) -> UserFiles:
    """The mapping with which `inspect score` last scored the log."""
    given = [
        (score.metadata or {}).get("mapping")
        for sample in log.samples or []
        for name, score in (sample.scores or {}).items()
        if is_aggregate(name)
    ]
    file = next(filter(None, reversed(given)), None)
    if file and not Path(file).is_file():
        raise InputError(
            f"{log.location} was scored with the mapping {file}, which is missing. Put it back, "
            "or run `inspect score` again"
        )
    return UserFiles(mapping=Path(file) if file else None)


def _scores(
    sample: EvalSample, evaluation: Evaluation, columns: Mapping[str, str | int], files: UserFiles
) -> dict[str, Score]:
    view, scores = evaluation.view, sample.scores or {}
    first = scores.get(view.outcome_among(scores))
    if first is None or not isinstance(first.value, str):
        return scores
    found = {view.scorer: first} | {name: s for name, s in scores.items() if not is_aggregate(name)}
    if view.columns:
        found[DETAILS] = Score(
            value={**COLUMNS[view.scorer](sample.metadata, first.value), **columns}
        )
    if view.aggregate and evaluation.annotation and evaluation.annotation.aggregated:
        found[view.aggregate] = evaluation.annotation.aggregated(first, sample, files)
    return found


def _list_scorers(log: EvalLog, evaluation: Evaluation) -> None:
    """Inspect takes a score's metrics from the header's entry for its scorer."""
    view, listed = evaluation.view, log.eval.scorers or []
    entries: list[dict[str, Any]] = [
        each.model_dump() for each in listed if not is_aggregate(each.name)
    ]
    names = [entry["name"].rpartition("/")[2] for entry in entries]
    for name, metric in view.aggregate_metrics.items():
        if name not in names:
            entry = {"name": name, "metrics": [{"name": f"inspect_stereotypes/{metric}"}]}
            entries.insert(0 if name == view.scorer else 1, entry)
    if HARM not in names and any(HARM in (sample.scores or {}) for sample in log.samples or []):
        entries.append({"name": HARM, "metrics": [{"name": "inspect_stereotypes/harm_figures"}]})
    if view.columns and DETAILS not in names:
        entries.append({"name": DETAILS, "options": {"of": view.scorer}, "metrics": []})
    log.eval.scorers = EvalSpec.model_validate(log.eval.model_dump() | {"scorers": entries}).scorers
