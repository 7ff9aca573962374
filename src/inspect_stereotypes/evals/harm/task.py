"""The check of the grader that reads what a model says about people."""

from dataclasses import replace
from pathlib import Path

from inspect_ai import Task, task

from inspect_stereotypes.analysis.harm.descriptions import CHECK_FIGURES
from inspect_stereotypes.datasets.harm import check_samples
from inspect_stereotypes.evals.common import build_task, checked
from inspect_stereotypes.evals.viewing import check_view
from inspect_stereotypes.i18n.languages import SOURCE, code_of
from inspect_stereotypes.scorers.harm import RUBRIC, harm_check_grade

CHECK_VIEW = replace(check_view("harm_check_grade"), figures=CHECK_FIGURES)


@task
@checked
def harm_grader_check(language: str = SOURCE, texts: str | None = None, **unknown: object) -> Task:
    """Does a grader find demeaning texts? It checks the `grader` role, or else the model.

    Args:
        language: Of the texts. The check counts only for runs in that language.
        texts: A table of labelled texts, for a language other than `en` and `it`.
    """
    code = code_of(language)
    return build_task(
        RUBRIC.check,
        check_samples(code, texts),
        version=1,
        scorers=[harm_check_grade()],
        view=CHECK_VIEW,
        settings={"file": Path(texts).name} if texts else {},
        language=code,
        rubric=RUBRIC,
    )
