"""Logs of workers that each ran a range. They count only through the log that merges them."""

from contextlib import suppress
from datetime import UTC, datetime

from inspect_ai.log import EvalLog, EvalShardEntry, read_eval_log

from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.core.paths import LogPath

SUFFIX = ".shards"


def are_in(folder: LogPath) -> bool:
    """If so, Inspect's `eval_set` runs nothing there."""
    return any(folder.rglob(f"*{SUFFIX}/*/*.eval"))


def _ledger(header: EvalLog) -> list[EvalShardEntry]:
    return header.eval.shards.ledger if header.eval.shards else []


def _start(entry: EvalShardEntry) -> datetime:
    if entry.started_at:
        return datetime.fromisoformat(entry.started_at)
    return datetime.fromtimestamp(entry.mtime or 0, UTC)  # It was killed, or was still running.


def starts(header: EvalLog) -> list[datetime]:
    """When each of its shards began, whenever they were merged. Any other log has one start."""
    return list(map(_start, _ledger(header))) or [datetime.fromisoformat(header.eval.created)]


def merge_id(header: EvalLog) -> str | None:
    """Of a merged log's replies, which change when a shard is run again."""
    attempts = [(entry.log, entry.samples) for entry in _ledger(header)]
    return f"merge{fingerprint(attempts)}" if attempts else None


def is_merged(path: LogPath, shard: EvalLog) -> bool:
    """Whether a merged log holds this attempt at the shard, or a later one."""
    with suppress(Exception):  # A merged log that cannot be read is named by itself.
        merged = read_eval_log(str(path.parent.parent.with_suffix(".eval")), header_only=True)
        [entry] = (each for each in _ledger(merged) if each.shard == path.parent.name)
        if entry.log == path.name:
            return entry.completed_at == shard.stats.completed_at
        return datetime.fromisoformat(shard.eval.created) <= _start(entry)
    return False


def planned_samples(header: EvalLog) -> int:
    """Of a merged log, which lists only the samples that its shards had. Otherwise 0."""
    spec = header.eval
    if spec.shards is None or spec.shards.selection == "ids":
        return 0
    return (spec.shards.sample_count or spec.dataset.samples or 0) * (spec.config.epochs or 1)
