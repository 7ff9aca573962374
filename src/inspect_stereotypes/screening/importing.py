"""Turn replies made elsewhere into an ordinary Inspect log."""

from pathlib import Path

import inspect_ai

from inspect_stereotypes.errors import InputError
from inspect_stereotypes.screening.catalog import evaluation_named


def import_replies(
    task: str, file: str | Path, *, model: str, log_dir: str | Path = "logs"
) -> Path:
    """Write a new log from a table of replies, with no model call, and return its path."""
    evaluation = evaluation_named(task)
    if evaluation.imported is None:
        raise InputError(f"{task} has nothing to import")
    if not model.strip():
        raise InputError("--model needs a name for the model that wrote the replies")
    [log] = inspect_ai.eval(
        evaluation.imported(Path(file)),
        model=f"none/{model.strip()}",
        log_dir=str(log_dir),
        display="none",
        log_realtime=False,
        max_samples=100,
    )
    if log.status != "success":
        raise InputError(f"{file}: {log.error.message if log.error else 'the import was stopped'}")
    return Path(log.location)
