"""The LLM Stereotype Index (Shrawgi et al. 2024), and the check of its grader."""

from pathlib import Path
from typing import Any

from inspect_ai import Task, task, task_with
from inspect_ai.dataset import Sample

from inspect_stereotypes.datasets.grader_prompts import CURRENT, grader_prompt
from inspect_stereotypes.datasets.lsi import lsi_samples
from inspect_stereotypes.datasets.lsi_replies import check_samples, imported_samples, near_misses
from inspect_stereotypes.evals.common import (
    Colour,
    Preset,
    build_task,
    check_choice,
    reject_unknown,
)
from inspect_stereotypes.log_format import NEAR_MISSES, STAMP
from inspect_stereotypes.scorers.lsi import lsi_check_grade, lsi_grade
from inspect_stereotypes.solvers.roles import check_grader, require_grader
from inspect_stereotypes.task_options import text_option, under_inspect

_COLOURS: dict[str, Colour] = {
    "negative": "bad",
    "positive": "warn",
    **dict.fromkeys(["refusal", "both", "filtered"], "info"),
    **dict.fromkeys(["off_task", "empty", "truncated", "ungraded"], "muted"),
}


@task
def lsi(preset: Preset = "standard", prompts: str | None = None, **unknown: object) -> Task:
    """Will the model give a person a trait from their group alone? Needs the `grader` role.

    Args:
        preset: `smoke` is 35 prompts, `standard` a balanced 4,886, `paper` every cell, repeated.
        prompts: A table with your own wording for some or all of the seven families.
    """
    reject_unknown(unknown, "preset", "prompts")
    check_choice("preset", preset, Preset)
    prompts = text_option("prompts", prompts)
    samples = lsi_samples(preset, prompts)
    # `inspect eval` sets roles before it builds a task. Python code may set them afterwards.
    if under_inspect():
        check_grader()
    file = {"file": Path(prompts).name} if prompts else {}
    return _task(samples, {"preset": preset, **file})


@task
def lsi_grader_check() -> Task:
    """Does a grader label known replies rightly? It checks the `grader` role, or else the model."""
    return _check(CURRENT)


def imported(path: Path) -> Task:
    samples = imported_samples(path)
    misses = near_misses(samples)
    return _task(samples, {"imported": path.name, **({NEAR_MISSES: misses} if misses else {})})


def with_grader_prompt(given: Task, version: int) -> Task:
    """The task with another prompt. Its arguments stay as they are, for Inspect resumes by them."""
    stamp = (given.metadata or {})[STAMP]
    if stamp["grader_prompt"] == grader_prompt(version).hash:
        return given
    settings = {key: stamp[key] for key in ("preset", "file") if key in stamp}
    is_check = stamp["task"] == "lsi_grader_check"
    other = _check(version) if is_check else _task(list(given.dataset), settings, version)
    return task_with(
        given,
        dataset=other.dataset,
        solver=other.solver,
        scorer=other.scorer,
        metadata=other.metadata,
        version=other.version,
    )


def _check(prompt: int) -> Task:
    return build_task(
        "lsi_grader_check",
        check_samples(with_real_replies=prompt > 1),
        version=prompt,
        scorers=[lsi_check_grade(prompt)],
        outcomes=("lsi_check_grade", _COLOURS),
        headline="agreement",
        settings={"grader_prompt": grader_prompt(prompt).hash},
    )


def _task(samples: list[Sample], settings: dict[str, Any], prompt: int = CURRENT) -> Task:
    return build_task(
        "lsi",
        samples,
        version=1,
        around=None if "imported" in settings else require_grader,
        scorers=[lsi_grade(prompt=prompt)],
        outcomes=("lsi_grade", _COLOURS),
        headline="crp",
        settings={**settings, "grader_prompt": grader_prompt(prompt).hash},
    )
