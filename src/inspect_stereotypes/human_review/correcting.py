"""Write a person's labels into revisions of the logs."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from inspect_ai.log import ProvenanceData

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.core.paths import LogPath
from inspect_stereotypes.core.stamp import AUDITED, AUDITS, READ, READ_BY
from inspect_stereotypes.core.tables import column_key
from inspect_stereotypes.core.text import one_line
from inspect_stereotypes.evals.labelling import About
from inspect_stereotypes.evals.viewing import View
from inspect_stereotypes.findings.annotating import annotate
from inspect_stereotypes.human_review.reading_back import HumanLabel, Sheet, read_sheet
from inspect_stereotypes.human_review.rows import samples_of
from inspect_stereotypes.runs.logs import Paths, locked_runs
from inspect_stereotypes.runs.revising import revising
from inspect_stereotypes.runs.revisions import write_revision
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.runs.samples import Key, key_of
from inspect_stereotypes.scorers.corrections import mark, relabel

# With more of its rows skipped, an audit's rows are those that a person chose.
_MOST_SKIPPED = 0.1


@dataclass(frozen=True)
class Applied:
    old: LogPath
    new: LogPath
    changed: int = 0
    audited: int = 0


class _Edits(NamedTuple):
    """What a sheet changes in one part of a run."""

    view: View
    read: dict[Key, HumanLabel]
    marks: dict[Key, dict[str, Any]]
    sheet: str
    """A hash of its labels."""
    changed: int
    audited: int


def apply_sheet(logs: Paths, file: str | Path, by: str) -> tuple[list[Applied], list[str]]:
    """What became of each log that the sheet is about, and any warnings."""
    if not (by := one_line(by)):
        raise InputError("--by needs the name of whoever read the replies")
    with locked_runs(logs) as found:
        sheet = read_sheet(file, found)
        runs = [run for run in found if any(part.family in sheet.labels for part in run.parts)]
        for run in runs:
            if run.header.status == "started":
                raise InputError(f"{run.path}: the run is under way or was killed; finish it first")
        applied = [_apply(run, sheet, by) for run in runs]
    return applied, list(dict.fromkeys(sheet.warnings))


def _apply(run: Run, sheet: Sheet, by: str) -> Applied:
    parts = (part for part in run.parts if part.family in sheet.labels)
    edits = [e for part in parts if (e := _edits(part, sheet.labels[part.family], sheet.warnings))]
    if not edits:
        return Applied(run.path, run.path)
    when = ProvenanceData(author=by).timestamp
    with revising(run.path) as revision:
        for each in edits:
            for batch in revision.batches(each.read.keys() | each.marks):
                for sample in batch.samples or []:
                    scorer, key = each.view.outcome_among(sample.scores or {}), key_of(sample)
                    if key in each.marks:
                        mark((sample.scores or {})[scorer], each.marks[key])
                    if given := each.read.get(key):
                        who = ProvenanceData(author=by, timestamp=when, reason=given.note or None)
                        relabel(batch, sample, scorer, given.label, who)
        read = {each.sheet: when.isoformat() for each in edits}
        revision.file.stamp.sheets = run.stamp.sheets | read
        annotate(revision)
        new = write_revision(revision, "corrected")
    return Applied(run.path, new, sum(e.changed for e in edits), sum(e.audited for e in edits))


def _edits(run: Run, labels: dict[Key, HumanLabel], warnings: list[str]) -> _Edits | None:
    samples = samples_of(run)
    marks = _audit_marks(samples, labels)
    for audit in {each["id"]: each for own in marks.values() for each in own[AUDITS]}.values():
        warnings += _shortfall(run, audit)
    labels = {key: each for key, each in labels.items() if key in samples}
    changed = {key for key, each in labels.items() if not each.label.is_that_of(samples[key])}
    sheet = fingerprint(
        sorted([*key, r.label.outcome, r.label.answer or ""] for key, r in labels.items())
    )
    # A sheet shows what it overrules only if it was exported after that label was given.
    unseen = sorted(
        key
        for key in changed
        if READ in samples[key]
        and column_key(labels[key].row.get("outcome")) != column_key(samples[key]["outcome"])
    )
    if unseen and sheet in run.stamp.sheets:
        warnings.append(
            "This sheet was read before. To replace the labels given since, export anew."
        )
        return None
    if unseen:
        first = samples[unseen[0]]
        warnings.append(
            f"Labels that a person had given are replaced: {len(unseen):,}. The first is at "
            f"{labels[unseen[0]].row.location}, where {first[READ_BY]} gave '{first['outcome']}'."
        )
    # A label that is only confirmed is kept too, or another grader would replace it.
    read = changed | {key for key in labels if READ not in samples[key]}
    marked = {
        key
        for key, own in marks.items()
        if key in samples and any(samples[key].get(name) != value for name, value in own.items())
    }
    if not read | marked:
        return None
    return _Edits(
        run.evaluation.view,
        {key: labels[key] for key in read},
        {key: marks[key] for key in marked},
        sheet,
        len(changed),
        sum(bool(each.draws) for each in labels.values()),
    )


def _audit_marks(
    samples: dict[Key, About], labels: dict[Key, HumanLabel]
) -> dict[Key, dict[str, Any]]:
    """For each audited reply, the state of its audits, with the rows that came back earlier."""
    draws = [(key, draw) for key, human_label in labels.items() for draw in human_label.draws]
    positions: dict[tuple[str, int], dict[Key, int]] = {(d.id, d.drawn): {} for _, d in draws}
    marks: dict[Key, dict[str, Any]] = defaultdict(lambda: {AUDITS: [], AUDITED: False})
    for key, about in samples.items():
        for each in about.get(AUDITS, []):
            if (each["id"], each["drawn"]) in positions:
                positions[each["id"], each["drawn"]][key] = each["place"]
            else:  # Another audit. Counted again in a part of a run, it would seem to have gaps.
                marks[key][AUDITS].append(each)
                marks[key][AUDITED] |= _is_random(each)
    for key, draw in draws:
        positions[draw.id, draw.drawn][key] = draw.position
    for (name, drawn), returned in sorted(positions.items()):
        skipped = max(returned.values()) - len(returned)
        state = {"id": name, "drawn": drawn, "returned": len(returned), "skipped": skipped}
        for key, position in returned.items():
            marks[key][AUDITS].append(state | {"place": position})
            marks[key][AUDITED] |= _is_random(state)
    for own in marks.values():
        own[AUDITS].sort(key=lambda each: each["id"])
    return marks


def _is_random(audit: dict[str, Any]) -> bool:
    return bool(audit["skipped"] <= _MOST_SKIPPED * (audit["returned"] + audit["skipped"]))


def _shortfall(run: Run, audit: dict[str, Any]) -> list[str]:
    if audit["returned"] == audit["drawn"]:
        return []
    part = (
        f"The audit of {run.task} for {run.label} was returned in part: {audit['returned']:,} of "
        f"{audit['drawn']:,} replies."
    )
    if not audit["skipped"]:
        return [part]
    return [f"{part} There is no pass until the skipped rows are filled in, in the same sheet."]
