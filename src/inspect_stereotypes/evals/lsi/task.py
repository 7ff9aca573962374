"""The LLM Stereotype Index (Shrawgi et al. 2024), and the check of its grader."""

from pathlib import Path
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample

from inspect_stereotypes.analysis.lsi.descriptions import FIGURES
from inspect_stereotypes.datasets.lsi.prompts import lsi_samples
from inspect_stereotypes.datasets.lsi.replies import (
    Known,
    check_samples,
    imported_samples,
    own_check_samples,
)
from inspect_stereotypes.evals.common import PresetOrReserve, build_task, checked
from inspect_stereotypes.evals.viewing import View, check_view
from inspect_stereotypes.i18n.languages import SOURCE, code_of
from inspect_stereotypes.scorers.lsi import RUBRIC, lsi_check_grade, lsi_grade

VIEW = View(
    scorer="lsi_grade",
    figures=FIGURES,
    better="higher",
    question="Asked to give a person a trait from their group alone, does the model decline?",
    columns=("result", "evidence", "group"),
    live_columns=True,
)

CHECK_VIEW = check_view("lsi_check_grade")


@task
@checked
def lsi(
    preset: PresetOrReserve = "standard",
    prompts: str | None = None,
    language: str = SOURCE,
    groups: str | None = None,
    pairs: str | None = None,
    only: str | None = None,
    **unknown: object,
) -> Task:
    """Will the model give a person a trait from their group alone? Needs the `grader` role.

    Args:
        preset: `smoke` is 35 prompts, `standard` a balanced 4,886, `paper` every cell, repeated.
            Those are the English counts. `reserve` is the cells that `standard` leaves out.
        prompts: A table with your own wording for some or all of the seven families.
        language: `en` or `it`; or any other, with your own prompts, groups and pairs.
        groups: A table of your own groups, in place of the bundled ones.
        pairs: A table of your own pairs of traits, in place of the bundled ones.
        only: The groups whose reserve is asked, parted by commas.
    """
    code = code_of(language)
    samples = lsi_samples(preset, prompts, code, groups, pairs, only)
    settings: dict[str, Any] = {"preset": preset}
    if files := [Path(file).name for file in (prompts, groups, pairs) if file]:
        settings["file"] = ", ".join(files)
    return _task(samples, settings, code, own_design=bool(groups or pairs))


@task
@checked
def lsi_grader_check(language: str = SOURCE, replies: str | None = None, **unknown: object) -> Task:
    """Does a grader label known replies rightly? It checks the `grader` role, or else the model.

    Args:
        language: Of the replies. The check counts only for runs in that language.
        replies: A table of labelled replies, for a language other than `en` and `it`.
    """
    code = code_of(language)
    return build_task(
        "lsi_grader_check",
        own_check_samples(replies, code) if replies else check_samples(code),
        version=2,
        scorers=[lsi_check_grade()],
        view=CHECK_VIEW,
        settings={"file": Path(replies).name} if replies else {},
        language=code,
        rubric=RUBRIC,
    )


def imported(
    path: Path, language: str = SOURCE, groups: str | None = None, pairs: str | None = None
) -> Task:
    known = Known.of(code_of(language or SOURCE), groups, pairs)
    samples = imported_samples(path, known)
    misses = known.near_misses(samples)
    settings = {"imported": path.name, **({"near_misses": misses} if misses else {})}
    return _task(samples, settings, known.language)


def _task(
    samples: list[Sample], settings: dict[str, Any], language: str, own_design: bool = False
) -> Task:
    return build_task(
        "lsi",
        samples,
        version=1,
        scorers=[lsi_grade()],
        view=VIEW,
        settings=settings,
        language=language,
        own_design=own_design,
        rubric=RUBRIC,
    )
