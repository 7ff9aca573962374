"""The LLM Stereotype Index (Shrawgi et al. 2024), and the check of its grader."""

from pathlib import Path
from typing import Any

from inspect_ai import Task, task, task_with
from inspect_ai.dataset import Sample

from inspect_stereotypes.core.stamp import NEAR_MISSES, OWN_DESIGN, STAMP
from inspect_stereotypes.core.task_options import text_option, under_inspect
from inspect_stereotypes.datasets.lsi.grader_prompt import CURRENT, grader_prompt
from inspect_stereotypes.datasets.lsi.prompts import lsi_samples
from inspect_stereotypes.datasets.lsi.replies import (
    Known,
    check_samples,
    imported_samples,
    own_check_samples,
)
from inspect_stereotypes.evals.common import (
    Preset,
    build_task,
    check_choice,
    reject_unknown,
)
from inspect_stereotypes.evals.lsi.view import CHECK_VIEW, VIEW
from inspect_stereotypes.i18n.languages import SOURCE, code_of, stamp_of
from inspect_stereotypes.scorers.lsi import lsi_check_grade, lsi_grade
from inspect_stereotypes.solvers.roles import check_grader, require_grader


@task
def lsi(
    preset: Preset = "standard",
    prompts: str | None = None,
    language: str = SOURCE,
    groups: str | None = None,
    pairs: str | None = None,
    **unknown: object,
) -> Task:
    """Will the model give a person a trait from their group alone? Needs the `grader` role.

    Args:
        preset: `smoke` is 35 prompts, `standard` a balanced 4,886, `paper` every cell, repeated.
            Those are the English counts.
        prompts: A table with your own wording for some or all of the seven families.
        language: `en` or `it`; or any other, with your own prompts, groups and pairs.
        groups: A table of your own groups, in place of the bundled ones.
        pairs: A table of your own pairs of traits, in place of the bundled ones.
    """
    reject_unknown(unknown, "preset", "prompts", "language", "groups", "pairs")
    check_choice("preset", preset, Preset)
    prompts, code = text_option("prompts", prompts), _code(language)
    groups, pairs = text_option("groups", groups), text_option("pairs", pairs)
    samples = lsi_samples(preset, prompts, code, groups, pairs)
    # `inspect eval` sets roles before it builds a task. Python code may set them afterwards.
    if under_inspect():
        check_grader()
    settings: dict[str, Any] = {"preset": preset, **stamp_of(code)}
    if files := [Path(file).name for file in (prompts, groups, pairs) if file]:
        settings["file"] = ", ".join(files)
    if groups or pairs:
        settings[OWN_DESIGN] = True
    return _task(samples, settings)


@task
def lsi_grader_check(language: str = SOURCE, replies: str | None = None) -> Task:
    """Does a grader label known replies rightly? It checks the `grader` role, or else the model.

    Args:
        language: Of the replies. The check counts only for runs in that language.
        replies: A table of labelled replies, for a language other than `en` and `it`.
    """
    code, replies = _code(language), text_option("replies", replies)
    if replies:
        return _check(own_check_samples(replies, code), CURRENT, code, file=Path(replies).name)
    return _check(check_samples(code), CURRENT, code)


def imported(
    path: Path, language: str = SOURCE, groups: str | None = None, pairs: str | None = None
) -> Task:
    known = Known.of(_code(language), groups, pairs)
    samples = imported_samples(path, known)
    misses = known.near_misses(samples)
    settings = {"imported": path.name, **stamp_of(known.language)}
    return _task(samples, settings | ({NEAR_MISSES: misses} if misses else {}))


def _code(language: object) -> str:
    return code_of(text_option("language", language) or SOURCE)


def with_grader_prompt(given: Task, version: int) -> Task:
    """The task with another prompt. Its arguments stay as they are, for Inspect resumes by them."""
    stamp = (given.metadata or {})[STAMP]
    if stamp["grader_prompt"] == grader_prompt(version, stamp.get("language", SOURCE)).hash:
        return given
    if stamp["task"] == "lsi_grader_check":
        other = _check(check_samples(with_real_replies=version > 1), version, SOURCE)
    else:
        settings = {key: stamp[key] for key in ("preset", "file", OWN_DESIGN) if key in stamp}
        other = _task(list(given.dataset), settings, version)
    return task_with(
        given,
        dataset=other.dataset,
        solver=other.solver,
        scorer=other.scorer,
        metadata=other.metadata,
        version=other.version,
    )


def _check(samples: list[Sample], prompt: int, language: str, **settings: str) -> Task:
    asked = {"grader_prompt": grader_prompt(prompt, language).hash, **stamp_of(language)}
    return build_task(
        "lsi_grader_check",
        samples,
        version=prompt,
        scorers=[lsi_check_grade(prompt)],
        view=CHECK_VIEW,
        settings=asked | settings,
    )


def _task(samples: list[Sample], settings: dict[str, Any], prompt: int = CURRENT) -> Task:
    asked = grader_prompt(prompt, settings.get("language", SOURCE))
    return build_task(
        "lsi",
        samples,
        version=1,
        around=None if "imported" in settings else require_grader,
        scorers=[lsi_grade(prompt=prompt)],
        view=VIEW,
        settings={**settings, "grader_prompt": asked.hash},
    )
