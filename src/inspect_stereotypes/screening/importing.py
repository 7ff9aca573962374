"""Turn replies made elsewhere into an ordinary Inspect log."""

import inspect
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import inspect_ai
from inspect_ai.log import write_eval_log

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.paths import LogPath, log_path, writing_to
from inspect_stereotypes.core.task_options import read_option
from inspect_stereotypes.evals.catalog import evaluation_named
from inspect_stereotypes.evals.common import reject_unknown
from inspect_stereotypes.findings.annotating import annotate_in_place


def import_replies(
    task: str,
    file: str | Path,
    *,
    model: str,
    log_dir: str | LogPath = "logs",
    task_args: Mapping[str, Any] | None = None,
) -> LogPath:
    """Write a new log from a table of replies, with no model call, and return its path."""
    evaluation = evaluation_named(task)
    if evaluation.design.imported is None:
        raise InputError(f"{task} has nothing to import")
    if not model.strip():
        raise InputError("--model needs a name for the model that wrote the replies")
    task_args = dict(task_args or {})
    if evaluation.design.is_only_in(task_args.get("language")):
        del task_args["language"]
    known = list(inspect.signature(evaluation.design.imported).parameters)[1:]
    reject_unknown(task_args.keys() - known, *known)
    given = {k: read_option(evaluation.design.imported, k, v) for k, v in task_args.items()}
    # Inspect's display reads a model's name as markup, even when it shows nothing.
    name = f"none/{model.strip()}"
    replay = evaluation.design.imported(Path(file), **given)
    with writing_to(log_dir):
        [log] = inspect_ai.eval(
            replay,
            model=name.replace("[", "("),
            log_dir=str(log_path(log_dir)),
            display="none",
            log_realtime=False,
            max_samples=100,
        )
        if log.status != "success":
            cause = log.error.message if log.error else "it was stopped"
            raise InputError(f"{file} was not imported into {log_dir}: {cause}")
        if log.eval.model != name:
            log.eval.model = name
            write_eval_log(log, header_only=True)
    annotate_in_place(log_path(log.location))
    return log_path(log.location)
