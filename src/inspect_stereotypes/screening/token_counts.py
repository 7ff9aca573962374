"""The tokens that a job's samples took in an earlier run."""

from collections.abc import Collection
from typing import NamedTuple

from inspect_ai.log import read_eval_log_sample_summaries
from inspect_ai.model import ModelConfig, ModelUsage

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.paths import log_path
from inspect_stereotypes.runs.identifying import config_of
from inspect_stereotypes.runs.log_file import LogFile
from inspect_stereotypes.runs.logs import log_files
from inspect_stereotypes.screening.jobs import Job
from inspect_stereotypes.screening.request import Request

# A count at one of these settings says nothing of another.
_REASONING = ("reasoning_effort", "reasoning_tokens", "effort", "verbosity")


class Counts(NamedTuple):
    samples: list[dict[str, ModelUsage]]
    """Each sample's, by model."""
    grader: str | None


def counts_in(log: LogFile, only: Collection[str] | None = None) -> Counts | None:
    """Of the samples that were answered, if there are enough to show a spread."""
    samples = [
        each.model_usage
        for each in read_eval_log_sample_summaries(str(log.path))
        if each.error is None and (only is None or str(each.id) in only)
    ]
    role = (log.header.eval.model_roles or {}).get("grader")
    is_counted = any(usage.total_tokens for each in samples for usage in each.values())
    grader = role.model if isinstance(role, ModelConfig) else None
    return Counts(samples, grader) if is_counted and len(samples) > 1 else None


def earlier_counts(request: Request, jobs: list[Job]) -> dict[tuple[str, str], Counts]:
    """By the key of each job that `--tokens-from` has a run like."""
    if request.tokens_from is None:
        return {}
    logs, found = list(log_files([log_path(request.tokens_from)], skipped=[])), {}
    if not logs:
        raise InputError(f"--tokens-from {request.tokens_from}: no stereotype runs found")
    for job in jobs:
        alike = [log for log in logs if _is_like(log, job, request)]
        alike.sort(key=lambda log: (log.screen.name == job.model, _size(log), log.recency))
        if alike and (counts := counts_in(alike[-1])):
            found[job.key] = counts
    return found


def _size(log: LogFile) -> int:
    return log.header.results.completed_samples if log.header.results else 0


def _is_like(log: LogFile, job: Job, request: Request) -> bool:
    asked = job.evaluation.name, request.setup(job.model).model, job.stamp.language
    settings = request.settings(job.model, job.evaluation.name) if job.generations else {}
    then = config_of(log.header)
    is_alike = all(getattr(then, name) == settings.get(name) for name in _REASONING)
    return is_alike and (log.task, log.model, log.stamp.language) == asked
