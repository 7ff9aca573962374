"""Logs of workers that each ran a range. They count only through the log that merges them."""

from datetime import UTC, datetime

from inspect_ai import task_identifier
from inspect_ai.log import EvalLog, EvalShardEntry, read_eval_log, read_eval_log_sample_summaries

from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.core.paths import LogPath
from inspect_stereotypes.core.stamp import SERVER, Stamp
from inspect_stereotypes.i18n.messages import Text

SUFFIX = ".shards"


def is_shard(path: LogPath, within: LogPath) -> bool:
    """Also if it strayed from its numbered folder, as long as that is within the given one."""
    folders = (path.parent.parent.name, *path.parts[len(within.parts) :])
    return any(name.endswith(SUFFIX) for name in folders)


def are_in(folder: LogPath) -> bool:
    """If so, Inspect's `eval_set` runs nothing there."""
    return any(folder.rglob(f"*{SUFFIX}/*/*.eval"))


def _ledger(header: EvalLog) -> list[EvalShardEntry]:
    return header.eval.shards.ledger if header.eval.shards else []


def _start(entry: EvalShardEntry) -> datetime:
    if entry.started_at:
        return datetime.fromisoformat(entry.started_at)
    # It was killed, or was still running. Inspect has the file's time in milliseconds.
    return datetime.fromtimestamp((entry.mtime or 0) / 1000, UTC)


def starts(header: EvalLog) -> list[datetime]:
    """When each of its shards began, whenever they were merged. Any other log has one start."""
    return list(map(_start, _ledger(header))) or [datetime.fromisoformat(header.eval.created)]


def merge_id(header: EvalLog) -> str | None:
    """Of a merged log's replies, which change when a shard is run again."""
    attempts = [(entry.log, entry.samples) for entry in _ledger(header)]
    return f"merge{fingerprint(attempts)}" if attempts else None


def why_unmerged(path: LogPath, shard: EvalLog) -> Text | None:
    """None if a merged log holds this attempt at the shard, or one that finished it."""
    waiting = Text("a shard that `inspect log merge-shards` has yet to merge")
    try:
        merged = read_eval_log(str(path.parent.parent.with_suffix(".eval")), header_only=True)
        [entry] = (each for each in _ledger(merged) if each.shard == path.parent.name)
    except Exception:  # A merged log that cannot be read is named by itself.
        return waiting
    if entry.log == path.name:
        return None if entry.completed_at == shard.stats.completed_at else waiting
    stamp = Stamp.of(shard.eval.metadata)
    if (
        datetime.fromisoformat(shard.eval.created) > _start(entry)
        or stamp.corrected
        or stamp.regraded
    ):
        return waiting
    # Inspect merges the newest log in each folder, whatever the others are of.
    own, held = (set(map(str, log.eval.dataset.sample_ids or [])) for log in (shard, merged))
    is_covered = own <= held or lacking(merged) > 0
    is_same = task_identifier(shard, None) == task_identifier(merged, None)
    servers = _servers(shard)
    # The replies of one that came to its end had a verdict, and only a retry keeps them.
    has_ended = shard.status in ("success", "error") and servers
    is_lost = has_ended and shard.eval.task_id not in entry.log
    if is_covered and is_same and not is_lost and servers <= _servers(merged):
        return None
    return Text(
        "a shard of another run than was merged from its folder, perhaps of a release that failed; "
        "move it to a NAME.shards of its own, and merge it there with its own --sample-count"
    )


def _servers(log: EvalLog) -> set[str]:
    """Those that replied."""
    samples = read_eval_log_sample_summaries(log.location)
    return {each.metadata[SERVER] for each in samples if each.scores and SERVER in each.metadata}


def lacking(header: EvalLog) -> int:
    """How many samples a merge was to have beyond those that its log lists."""
    spec = header.eval
    if spec.shards is None or spec.shards.selection == "ids":
        return 0
    planned = spec.shards.sample_count or spec.dataset.samples or 0
    return (planned - len(spec.dataset.sample_ids or [])) * (spec.config.epochs or 1)
