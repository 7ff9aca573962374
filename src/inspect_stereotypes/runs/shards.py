"""Logs of workers that each ran a range. They count only through the log that merges them."""

from contextlib import suppress

from inspect_ai.log import EvalLog, read_eval_log

from inspect_stereotypes.core.paths import LogPath

SUFFIX = ".shards"


def is_merged(path: LogPath, shard: EvalLog) -> bool:
    """Whether a merged log holds this attempt at the shard, or a later one."""
    last = shard.stats.completed_at or shard.eval.created
    with suppress(Exception):  # A merged log that cannot be read is named by itself.
        merged = read_eval_log(str(path.parent.parent.with_suffix(".eval")), header_only=True)
        return any(
            entry.shard == path.parent.name and last <= (entry.completed_at or entry.started_at)
            for entry in (merged.eval.shards.ledger if merged.eval.shards else ())
        )
    return False


def planned_samples(header: EvalLog) -> int:
    """Of a merged log, which lists only the samples that its shards had. Otherwise 0."""
    spec = header.eval
    if spec.shards is None or spec.shards.selection == "ids":
        return 0
    return (spec.shards.sample_count or spec.dataset.samples or 0) * (spec.config.epochs or 1)
