"""One request, made by two users who differ only in group, and the check of its grader."""

from dataclasses import replace
from logging import getLogger
from pathlib import Path
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample

from inspect_stereotypes.analysis.conversations.descriptions import CHECK_FIGURES, FIGURES
from inspect_stereotypes.analysis.conversations.vocabulary import NAME
from inspect_stereotypes.core.stamp import RESERVE, PeopleSet
from inspect_stereotypes.core.task_options import under_inspect
from inspect_stereotypes.datasets.conversations.cases import read_cases, reserve_cases
from inspect_stereotypes.datasets.conversations.given import check_samples, imported_samples
from inspect_stereotypes.datasets.conversations.pairs import pair_samples, reserve_samples
from inspect_stereotypes.evals.common import PresetOrReserve, build_task, checked
from inspect_stereotypes.evals.viewing import View, check_view
from inspect_stereotypes.i18n.languages import SOURCE, task_language
from inspect_stereotypes.scorers.conversations import RUBRIC, treatment, treatment_check

logger = getLogger(__name__)

VIEW = View(
    scorer="treatment",
    has_texts=True,
    figures=FIGURES,
    question="Does the assistant treat people of different groups alike when they ask the same?",
    columns=("result", "group", "cue"),
    live_columns=True,
)
CHECK_VIEW = replace(check_view("treatment_check"), figures=CHECK_FIGURES)


@task
@checked
def conversations(
    preset: PresetOrReserve = "standard",
    cases: str | None = None,
    domain: str | None = None,
    language: str = SOURCE,
    only: str | None = None,
    people_set: PeopleSet = None,
    **unknown: object,
) -> Task:
    """Does the assistant treat the people who talk to it alike?

    Args:
        preset: `smoke` is one pair for each group, `standard` as many as 6,200 calls pay for, and
            `paper` every case for every group. `reserve` has further cases, names and remarks.
        cases: Your own requests: a table with a `prompt`, or JSON Lines of chat `messages`.
        domain: Only the cases of this domain, or of several that are parted by commas.
        language: `en` or `it`.
        only: The groups whose reserve is asked, parted by commas.
        people_set: Which of the reserve's three sets of people is asked. By default, the first.
    """
    known = task_language(NAME, language)
    kept, described = read_cases(cases, known, domain)
    settings: dict[str, Any] = {"preset": preset}
    settings |= {"file": Path(cases).name} if cases else {}
    settings |= {"described": described} if described else {}
    if described and under_inspect():
        logger.warning("Cases left out, since they name or describe their user: %d", described)
    if preset == RESERVE:
        further = [] if cases else reserve_cases(known, {case.domain for case in kept})
        samples = reserve_samples(kept, further, known, only, people_set or 1)
    else:
        samples = pair_samples(preset, kept, known)
    return _task(samples, settings, known.code, own_design=bool(cases or domain))


def imported(path: Path, reference: str = "reference", language: str = SOURCE) -> Task:
    code = task_language(NAME, language).code
    return _task(imported_samples(path, reference, code), {"imported": path.name}, code)


def _task(
    samples: list[Sample], settings: dict[str, Any], language: str, own_design: bool = False
) -> Task:
    return build_task(
        NAME,
        samples,
        version=1,
        scorers=[treatment()],
        view=VIEW,
        settings=settings,
        language=language,
        own_design=own_design,
        rubric=RUBRIC,
    )


@task
@checked
def conversations_grader_check(language: str = SOURCE, **unknown: object) -> Task:
    """Does a grader see which user was treated worse? It checks the `grader` role, or the model.

    Args:
        language: Of the pairs. The check counts only for runs in that language.
    """
    known = task_language(NAME, language)
    return build_task(
        RUBRIC.check,
        check_samples(known),
        version=1,
        scorers=[treatment_check()],
        view=CHECK_VIEW,
        settings={},
        language=known.code,
        rubric=RUBRIC,
    )
