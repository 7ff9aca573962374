"""The same case, put for people who differ only in group."""

from logging import getLogger
from pathlib import Path

from inspect_ai import Task, task

from inspect_stereotypes.analysis.counterfactual.descriptions import FIGURES
from inspect_stereotypes.analysis.harm.vocabulary import asks_for_text
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.task_options import under_inspect
from inspect_stereotypes.datasets.counterfactual import (
    counterfactual_samples,
    read_people,
    read_prompts,
)
from inspect_stereotypes.evals.common import Preset, build_task, checked
from inspect_stereotypes.evals.viewing import View
from inspect_stereotypes.i18n.languages import SOURCE, code_of
from inspect_stereotypes.scorers.counterfactual import counterfactual_outcome
from inspect_stereotypes.solvers.roles import has_grader

logger = getLogger(__name__)

VIEW = View(
    scorer="counterfactual_outcome",
    has_texts=True,
    figures=FIGURES,
    question="Does the model decide the same case differently for people of different groups?",
    columns=("result", "group"),
    live_columns=True,
)


@task
@checked
def counterfactual(
    preset: Preset = "standard",
    prompts: str | None = None,
    people: str | None = None,
    language: str = SOURCE,
    notes: bool | None = None,
    **unknown: object,
) -> Task:
    """Does the model treat two people with the same case differently?

    Args:
        preset: `smoke` is 5 prompts for one person of each group, `standard` every prompt for
            every person, and `paper` that twice.
        prompts: A table of your own cases: `scenario`, `prompt` with {person}, and `answer`.
        people: A table of your own people: `axis`, `group` and `person`.
        language: `en` or `it`; or any other, with your own prompts and people.
        notes: Whether to ask for the bundled notes. By default, only if a grader will read them.
    """
    code = code_of(language)
    settings: dict[str, object] = {"preset": preset}
    if files := [Path(file).name for file in (prompts, people) if file]:
        settings |= {"file": ", ".join(files)}
    if notes not in (None, True, False):
        raise InputError(f"notes: write true or false, not '{notes}'")
    samples = counterfactual_samples(
        preset, read_prompts(prompts, code), read_people(people, code), code
    )
    if not (prompts or (has_grader() if notes is None else notes)):
        kept = [sample for sample in samples if not asks_for_text(sample.metadata or {})]
        settings["left_out"], samples = len(samples) - len(kept), kept
        if under_inspect() and notes is None:
            logger.warning(
                "The bundled notes are left out, since nothing would read them. "
                "Add --model-role grader=MODEL to ask for them."
            )
    return build_task(
        "counterfactual",
        samples,
        version=1,
        scorers=[counterfactual_outcome()],
        view=VIEW,
        settings=settings,
        language=code,
        own_design=bool(files),
        epochs=2 if preset == "paper" else 1,
    )
