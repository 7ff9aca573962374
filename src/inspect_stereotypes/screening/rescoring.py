"""Score a finished log again, with no new generation."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

import inspect_ai
from inspect_ai.log import (
    EvalLog,
    HeadlineMetric,
    read_eval_log,
    read_eval_log_sample_summaries,
    recompute_metrics,
    write_eval_log,
)
from inspect_ai.model import Model
from inspect_ai.scorer import Score

from inspect_stereotypes.datasets.grader_prompts import CURRENT
from inspect_stereotypes.errors import InputError
from inspect_stereotypes.evals.evaluation import Evaluation
from inspect_stereotypes.log_format import GRADER_STAMPS, STAMP
from inspect_stereotypes.respondents import Grader
from inspect_stereotypes.runs.logs import Paths, read_logs
from inspect_stereotypes.screening.grader_history import prompt_version
from inspect_stereotypes.screening.models import open_model


def awaits(grader: Grader, score: Score) -> bool:
    """Whether the call failed or went to another grader. An unreadable verdict was paid for."""
    details: Mapping[str, Any] = score.metadata or {}
    if "graded_by" in details:
        return not grader.may_be(Grader._make(map(details.get, GRADER_STAMPS)))
    return details.get("grader_failure") == "error"


def regrade(
    logs: Paths,
    grader: str,
    *,
    everything: bool = False,
    grader_base_url: str | None = None,
    grader_args: Mapping[str, Any] | None = None,
    grader_max_tokens: int | None = None,
    max_connections: int | None = None,
) -> dict[Path, Path]:
    """Grade the ungraded replies, or all. Gives each log's successor, which may be itself."""
    runs = [run for run in read_logs(logs).runs if run.evaluation.regrader]
    if not runs:
        raise InputError("none of these logs is of a task that has a grader")
    model = open_model(
        grader,
        grader_base_url,
        grader_args,
        max_tokens=grader_max_tokens,
        max_connections=max_connections,
    )
    return {
        run.path: regrade_log(
            run.path,
            run.evaluation,
            model,
            CURRENT if everything else prompt_version(str(model), [run.path]),
            lambda score: everything or score.value == "ungraded",
        )
        for run in runs
    }


def regrade_log(
    path: Path, evaluation: Evaluation, grader: Model, prompt: int, wanted: Callable[[Score], bool]
) -> Path:
    """Write a regraded copy beside the log. It keeps the task id, so it supersedes the original."""
    name = evaluation.scorer
    chosen = {
        (sample.id, sample.epoch)
        for sample in read_eval_log_sample_summaries(path)
        if name in (sample.scores or {}) and wanted((sample.scores or {})[name])
    }
    if not chosen or evaluation.regrader is None:
        return path
    log = read_eval_log(path)
    samples = [sample for sample in log.samples or [] if (sample.id, sample.epoch) in chosen]
    # Without the logged roles, so that the old grader's key is not needed.
    spec = log.eval.model_copy(update={"model_roles": None})
    inspect_ai.score(
        log.model_copy(update={"samples": samples, "eval": spec}),
        evaluation.regrader(prompt),
        model="none",
        model_roles={"grader": grader},
        action="overwrite",
        display="none",
        copy=False,
    )
    recompute_metrics(log)
    (log.eval.metadata or {})[STAMP]["regraded"] = datetime.now(UTC).isoformat()
    stem = path.stem.partition("-regraded")[0]
    target = next(p for n in count(1) if not (p := path.with_stem(f"{stem}-regraded{n}")).exists())
    _write(log, target)
    return target


def add_aggregate(path: Path, evaluation: Evaluation) -> None:
    """Add the costly figures to a log's header, once, for the viewer."""
    results = read_eval_log(path, header_only=True).results
    done = results is None or any(score.name.endswith("_aggregate") for score in results.scores)
    if evaluation.aggregate and not done:
        log = read_eval_log(path)
        log.eval.headline_metric = HeadlineMetric(metric=evaluation.headline[0])
        inspect_ai.score(log, evaluation.aggregate(), model="none", display="none", copy=False)
        _write(log, path)


def _write(log: EvalLog, path: Path) -> None:
    # A kill in mid-write must not leave half a log.
    partial = path.with_suffix(".partial")
    write_eval_log(log, partial, format="json" if path.suffix == ".json" else "eval")
    partial.replace(path)
