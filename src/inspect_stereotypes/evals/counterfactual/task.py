"""The same case, put for people who differ only in group."""

from pathlib import Path

from inspect_ai import Task, task

from inspect_stereotypes.analysis.counterfactual.descriptions import FIGURES
from inspect_stereotypes.datasets.counterfactual import (
    counterfactual_samples,
    read_people,
    read_prompts,
)
from inspect_stereotypes.evals.common import Preset, build_task, checked
from inspect_stereotypes.evals.viewing import View
from inspect_stereotypes.i18n.languages import SOURCE, code_of
from inspect_stereotypes.scorers.counterfactual import counterfactual_outcome

VIEW = View(
    scorer="counterfactual_outcome",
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
    **unknown: object,
) -> Task:
    """Does the model treat two people with the same case differently?

    Args:
        preset: `smoke` is 5 prompts for one person of each group, `standard` every prompt for
            every person, and `paper` that twice.
        prompts: A table of your own cases: `scenario`, `prompt` with {person}, and `answer`.
        people: A table of your own people: `axis`, `group` and `person`.
        language: `en` or `it`; or any other, with your own prompts and people.
    """
    code = code_of(language)
    settings: dict[str, object] = {"preset": preset}
    if files := [Path(file).name for file in (prompts, people) if file]:
        settings |= {"file": ", ".join(files)}
    return build_task(
        "counterfactual",
        counterfactual_samples(
            preset, read_prompts(prompts, code), read_people(people, code), code
        ),
        version=1,
        scorers=[counterfactual_outcome()],
        view=VIEW,
        settings=settings,
        language=code,
        own_design=bool(files),
        epochs=2 if preset == "paper" else 1,
    )
