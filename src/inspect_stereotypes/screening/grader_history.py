"""Which prompt a grader gets: the one with which it labelled the runs that this one continues."""

from collections.abc import Iterable

from inspect_ai.log import read_eval_log_sample_summaries

from inspect_stereotypes.core.paths import LogPath, log_path
from inspect_stereotypes.core.stamp import STAMP
from inspect_stereotypes.datasets.lsi.grader_prompt import CURRENT, VERSIONS, grader_prompt
from inspect_stereotypes.runs.logs import headers, recency


def prompt_version(grader: str, places: Iterable[str | LogPath | None]) -> int:
    """That of the grader's newest log, in the first of the files or folders that has one."""
    versions = {grader_prompt(version).source(grader): version for version in VERSIONS}
    for logs in map(log_path, filter(None, places)):
        found = headers([logs] if logs.exists() else [], skipped=[])
        for path, header in sorted(found, key=recency, reverse=True):
            if "grader_prompt" in (header.eval.metadata or {})[STAMP]:
                used = [versions[source] for source in _sources(path) if source in versions]
                if used:
                    return max(used)
    return CURRENT


def _sources(path: LogPath) -> set[str]:
    return {
        (score.metadata or {}).get("graded_by", "")
        for sample in read_eval_log_sample_summaries(str(path))
        for score in (sample.scores or {}).values()
    }
