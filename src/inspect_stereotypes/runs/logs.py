"""Find the runs in log files and folders, counting none twice and naming each file left out."""

import glob
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from warnings import warn

import pandas as pd
from inspect_ai.log import list_eval_logs, read_eval_log

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.paths import LogPath, locked_together, log_path
from inspect_stereotypes.core.stamp import LOG_FORMAT, STAMP
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.evals.evaluation import NO_FILES, UserFiles
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.runs import shards
from inspect_stereotypes.runs.human_labels import lacks_labels
from inspect_stereotypes.runs.log_file import LogFile
from inspect_stereotypes.runs.naming import name_runs
from inspect_stereotypes.runs.observations import read_run
from inspect_stereotypes.runs.run import Run

Paths = str | LogPath | Iterable[str | LogPath]


@dataclass(frozen=True)
class Skipped:
    path: LogPath
    reason: Text
    may_hold_a_run: bool = False
    """True if we could not look inside, so the file might be the run that fails."""
    damaged: bool = False


@dataclass(frozen=True)
class Logs:
    runs: list[Run]
    skipped: list[Skipped] = field(default_factory=list)

    def across(self) -> dict[str, dict[str, pd.DataFrame]]:
        """By task, the tables that set its runs beside one another."""
        return {
            name: evaluation.comparing.across(runs)
            for name, evaluation in evaluations().items()
            if evaluation.comparing.across
            and (runs := {r.label: r.analysis for r in self.runs if r.task == name})
        }


def read_logs(paths: Paths, files: UserFiles = NO_FILES) -> Logs:
    given = paths_in(paths)
    skipped: list[Skipped] = []
    attempts: dict[tuple[str, ...], list[LogFile]] = defaultdict(list)
    found = list(log_files(given, skipped))
    latest = {log.origin: log.task_id for log in sorted(found, key=lambda log: log.recency)}
    for log in found:
        attempts[latest[log.origin], log.task, log.model].append(log)

    runs: list[Run] = []
    for logs in attempts.values():
        newest, *older = sorted(logs, key=lambda log: log.recency, reverse=True)
        try:
            run = read_run(newest, files)
            skipped += _superseded(older, run)
            runs.append(run)
        except Exception as error:  # A damaged archive fails in many ways.
            skipped.append(unreadable(newest.path, error))
    if not runs:
        reasons = "".join(f"; {each.path.name}: {each.reason}" for each in skipped[:5])
        raise InputError(f"{', '.join(map(str, given))}: no stereotype runs found{reasons}")
    order = list(evaluations())
    runs.sort(key=lambda run: (run.model, order.index(run.task), run.started))
    name_runs(runs)
    return Logs(runs, sorted(skipped, key=lambda each: str(each.path)))


def _superseded(older: list[LogFile], run: Run) -> list[Skipped]:
    skipped, seen = [], set(run.stamp.sheets.values())
    for log in older:
        sheets = set(log.stamp.sheets.values())
        why = _labels_lost(log, run, has_other_sheets=bool(sheets - seen))
        seen |= sheets
        earlier = Text("a copy or an earlier state of {log}", log=run.path.name)
        skipped.append(Skipped(log.path, why or earlier, may_hold_a_run=bool(why)))
    return skipped


def _labels_lost(log: LogFile, run: Run, *, has_other_sheets: bool) -> Text | None:
    """Two copies may have been corrected apart, and a new merge has only the shards' labels."""
    name, is_earlier_merge = run.path.name, log.task_id != run.task_id
    if is_earlier_merge and has_other_sheets:
        return Text(
            "it has a person's labels on an earlier merge, whose replies may have changed; "
            "label {log} anew, and move this log away",
            log=name,
        )
    if is_earlier_merge and log.stamp.regraded and not run.stamp.regraded:
        return Text(
            "an earlier merge that was regraded; regrade {log} too, or move this log away", log=name
        )
    parts = zip(run.parts, read_run(log, run.files).parts, strict=True) if has_other_sheets else ()
    if any(lacks_labels(new.observations, old.observations) for new, old in parts):
        return Text(
            "it has a person's labels that {log} lacks; read their sheet into that log", log=name
        )
    return None


def corrected_since(run: Run, skipped: list[Skipped]) -> list[Text]:
    """A warning if a log was named by itself, and a corrected one lies beside it."""
    own, file = run.header.eval.task_id, run.path.name
    stem = f"*{own}" if own in file else f"{glob.escape(file.partition('.')[0])}.v"
    seen = {each.path for each in skipped}
    later = (each.name for each in run.path.parent.glob(f"{stem}*-corrected*") if each not in seen)
    return [
        Text(
            "{log} has been corrected since. Give its folder to use {new}.",
            log=run.path.name,
            new=name,
        )
        for name in sorted(later)[-1:]
        if name > run.path.name
    ]


@contextmanager
def locked_runs(paths: Paths) -> Iterator[list[Run]]:
    """The runs as their folders last have them, which no other command can change meanwhile.

    Otherwise a revision would drop another's changes. With them come the runs that were cut from
    them, or that they were cut from.
    """
    given = paths_in(paths)
    with locked_together(path.parent for path, is_shard in _files(given) if not is_shard):
        named = list(log_files([path for path in given if not path.is_dir()], skipped=[]))
        families = {(log.path.parent, log.family) for log in named}
        beside = log_files(list({log.path.parent for log in named}), skipped=[])
        later = [log.path for log in beside if (log.path.parent, log.family) in families]
        yield readable_runs([*given, *later])


def readable_runs(paths: Paths) -> list[Run]:
    """For a command that gives no report, in which a file that might hold a run would be named."""
    found = read_logs(paths)
    for file in found.skipped:
        if file.may_hold_a_run:
            warn(f"Skipped {file.path}: {file.reason}", stacklevel=1)
    return found.runs


def with_reserves(paths: Paths) -> list[LogPath]:
    """With the folder of reserves of any log that is given by its name."""
    given = paths_in(paths)
    named = [path for path in given if path.is_file() and any(path.parent.glob("reserves-*"))]
    folders = (log.reserves_folder for log in log_files(named, skipped=[]))
    return given + [folder for folder in folders if folder.is_dir()]


def paths_in(paths: Paths) -> list[LogPath]:
    return [log_path(paths)] if isinstance(paths, str | LogPath) else list(map(log_path, paths))


def log_files(given: list[LogPath], skipped: list[Skipped]) -> Iterator[LogFile]:
    """Our logs. Other log files go to `skipped`."""
    for path, is_shard in _files(given):
        try:
            header = read_eval_log(str(path), header_only=True)
            stamp: Any = (header.eval.metadata or {}).get(STAMP)
            # Before the stamp is read, since a later format may have other fields.
            is_ours = isinstance(stamp, dict) and stamp.get("task") in evaluations()
            log = LogFile.of(path, header) if is_ours and stamp["format"] <= LOG_FORMAT else None
            why = shards.why_unmerged(path, header) if log and is_shard else None
        except Exception as error:  # A damaged archive fails in many ways.
            skipped.append(unreadable(path, error))
            continue
        if not isinstance(stamp, dict):
            skipped.append(
                Skipped(path, Text("a log of another task, {task}", task=header.eval.task))
            )
        elif log is None:
            skipped.append(Skipped(path, Text("made by a newer release; upgrade to read it"), True))
        elif is_shard:
            merged = Text("a shard; its merged log stands for it")
            skipped.append(Skipped(path, why or merged, may_hold_a_run=bool(why)))
        else:
            yield log


def _files(given: list[LogPath]) -> Iterator[tuple[LogPath, bool]]:
    seen = set()
    for root in given:
        if not isinstance(root, Path):
            root.fs.invalidate_cache()  # Inspect writes through a file system object of its own.
        if not root.exists():
            raise InputError(f"{root}: no such file or folder")
        files: list[LogPath] = [root]
        if root.is_dir():
            # Inspect tells its JSON logs from other JSON files by their names.
            names = {Path(log.name).name for log in list_eval_logs(str(root), formats=["json"])}
            within: list[LogPath] = sorted(root.rglob("*"), key=str)
            files = [file for file in within if file.suffix == ".eval" or file.name in names]
        else:  # A merged log may be older than its shards.
            files += sorted(root.with_suffix(shards.SUFFIX).glob("*/*.eval"), key=str)
        for file in files:
            if file.resolve() not in seen:
                seen.add(file.resolve())
                yield file, shards.is_shard(file, within=root)


def unreadable(path: LogPath, error: Exception) -> Skipped:
    cause = f"{type(error).__name__}: {error}"[:120]
    reason = Text("not a readable log ({cause})", cause=cause)
    return Skipped(path, reason, may_hold_a_run=True, damaged=True)
