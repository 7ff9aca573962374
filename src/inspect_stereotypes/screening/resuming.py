"""What a log folder already holds, where Inspect's own resuming would go wrong."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from inspect_ai.log import EvalLog
from inspect_ai.model import GenerateConfig, Model

from inspect_stereotypes.errors import InputError
from inspect_stereotypes.files import fingerprint
from inspect_stereotypes.judging.compare import Design
from inspect_stereotypes.log_format import STAMP
from inspect_stereotypes.runs.logs import Skipped, headers, recency
from inspect_stereotypes.runs.run import server_of
from inspect_stereotypes.screening.request import Job

# Settings for the traffic, which suit the grader too. The others shape the tested model's replies.
TRAFFIC = {"max_connections", "max_retries", "timeout", "attempt_timeout", "batch", "cache"}

Headers = list[tuple[Path, EvalLog]]


def earlier_logs(log_dir: Path, models: list[Model]) -> Headers:
    """Our logs in the folder, if it is safe to run there."""
    skipped: list[Skipped] = []
    found = list(headers([log_dir] if log_dir.is_dir() else [], skipped))
    for file in skipped:
        if file.damaged:  # Inspect would stop on it, without naming it.
            raise InputError(f"{file.path}: {file.reason}; move it out of the log folder")
    # Inspect resumes by model name, and would pass one server's replies off as another's.
    servers = {str(model): fingerprint(model.api.base_url) for model in models}
    for path, header in found:
        used, asked = server_of(header), servers.get(header.eval.model)
        answered = header.stats.model_usage or header.status == "started"
        if answered and used and asked and used != asked:
            raise InputError(
                f"{path} holds {header.eval.model} as served at another base URL; "
                "give this server its own --log-dir"
            )
    return found


def graded_by_another(
    earlier: Headers, job: Job, config: Mapping[str, Any], grader: Model | None
) -> Path | None:
    """A finished log of the job, begun with another grader or prompt. Inspect would start anew."""
    if not job.evaluation.check:
        return None
    settings = job.task.config.merge(GenerateConfig(**config)).model_dump(exclude=TRAFFIC)
    same = []
    for path, header in earlier:
        spec = header.eval
        stamp, ids = (spec.metadata or {})[STAMP], set(map(str, spec.dataset.sample_ids or []))
        if (
            (spec.model, header.status, spec.config.epochs)
            == (job.model, "success", job.task.epochs)
            and server_of(header)
            and not Design(spec.task_version, stamp, ids).obstacles(job.design)
            and header.plan.config.model_dump(exclude=TRAFFIC) == settings
        ):
            same.append((path, header))
    if not same:
        return None
    path, header = max(same, key=recency)
    stamped = job.task.metadata or {}
    first = getattr((header.eval.model_roles or {}).get("grader"), "model", None)
    prompts = {each[STAMP]["grader_prompt"] for each in (header.eval.metadata or {}, stamped)}
    return None if first == str(grader) and len(prompts) == 1 else path
