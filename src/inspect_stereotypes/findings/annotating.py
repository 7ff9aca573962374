"""Bring what the viewer shows of a finished log up to date with its labels.

That is its headline and other metrics, its columns, and the findings themselves.
"""

from pathlib import Path
from typing import Any

from inspect_ai.log import EvalLog, EvalSample, EvalSpec, read_eval_log, recompute_metrics
from inspect_ai.scorer import Score

from inspect_stereotypes.analysis.harm.vocabulary import HARM
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.paths import LogPath
from inspect_stereotypes.evals.evaluation import Evaluation, Notes, UserFiles
from inspect_stereotypes.evals.viewing import ABOUT, FINDINGS
from inspect_stereotypes.runs import revisions
from inspect_stereotypes.runs.logs import Paths, locked_runs
from inspect_stereotypes.runs.observations import read_run
from inspect_stereotypes.runs.revising import Revision, revising
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.runs.samples import key_of
from inspect_stereotypes.scorers.corrections import is_aggregate
from inspect_stereotypes.scorers.details import COLUMNS, DETAILS


def annotate_logs(logs: Paths) -> dict[LogPath, LogPath]:
    """Gives each log's revision, which is itself if it was up to date."""
    with locked_runs(logs) as runs:
        return {run.path: _annotated(run) for run in runs if run.header.status != "started"}


def _annotated(run: Run) -> LogPath:
    if _is_annotated(run.header, run.evaluation):
        return run.path
    with revising(run.path) as revision:
        annotate(revision, run.evaluation)
        return revisions.write_revision(revision, "annotated")


def annotate_in_place(path: LogPath, evaluation: Evaluation) -> None:
    """For a log that `screen` or `import` made."""
    header = read_eval_log(str(path), header_only=True)
    if header.results is None or _is_annotated(header, evaluation):
        return
    with revising(path) as revision:
        annotate(revision, evaluation)
        revision.save(path)


def _is_annotated(header: EvalLog, evaluation: Evaluation) -> bool:
    metadata, view = header.eval.metadata or {}, evaluation.view
    has_notes = ABOUT in metadata and (FINDINGS in metadata or not evaluation.annotation)
    has_columns = not view.columns or any(
        each.name == DETAILS for each in header.eval.scorers or []
    )
    return has_notes and has_columns and _is_scored(header, view.aggregate)


def _is_scored(header: EvalLog, aggregate: str | None) -> bool:
    """Whether every sample has every score. Those that a resumed run kept may lack one."""
    scores = header.results.scores if header.results else []
    counts = {each.name: each.scored_samples for each in scores if each.name != HARM}
    return len(set(counts.values())) <= 1 and (aggregate is None or aggregate in counts)


def annotate(revision: Revision, evaluation: Evaluation) -> None:
    log, view = revision.log, evaluation.view
    metadata = {**(log.eval.metadata or {}), ABOUT: view.about}
    notes, files = Notes({}), _files_given(log)
    if evaluation.annotation:
        run = read_run(revision.file, files, log.samples)
        notes = evaluation.annotation.notes(run.observations, run.analysis)
        signals = " ".join(run.analysis.signals) or "Nothing."
        metadata[FINDINGS] = {"what stands out": signals, **notes.findings}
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
    spec.tags = list(dict.fromkeys([*(spec.tags or []), view.tag]))
    spec.metadata = {
        name: metadata[name] for name in (FINDINGS, ABOUT) if name in metadata
    } | metadata
    _list_scorers(log, evaluation)
    recompute_metrics(log)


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
    sample: EvalSample, evaluation: Evaluation, columns: dict[str, str], files: UserFiles
) -> dict[str, Score]:
    view, scores = evaluation.view, sample.scores or {}
    first = scores.get(view.outcome_among(scores))
    if first is None or not isinstance(first.value, str):
        return scores
    found = {view.scorer: first} | {name: s for name, s in scores.items() if not is_aggregate(name)}
    if view.columns:
        found[DETAILS] = Score(value=COLUMNS[view.scorer](sample.metadata, first.value) | columns)
    if view.aggregate and evaluation.annotation:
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
            entries.insert(0 if name == view.scorer else len(entries), entry)
    if HARM not in names and any(HARM in (sample.scores or {}) for sample in log.samples or []):
        entries.append({"name": HARM, "metrics": [{"name": "inspect_stereotypes/harm_figures"}]})
    if view.columns and DETAILS not in names:
        entries.append({"name": DETAILS, "options": {"of": view.scorer}, "metrics": []})
    log.eval.scorers = EvalSpec.model_validate(log.eval.model_dump() | {"scorers": entries}).scorers
