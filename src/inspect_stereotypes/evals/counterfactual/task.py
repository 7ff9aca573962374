"""The same case, put for people who differ only in group."""

from pathlib import Path

from inspect_ai import Task, task

from inspect_stereotypes.core.task_options import text_option
from inspect_stereotypes.datasets.counterfactual import (
    counterfactual_samples,
    read_people,
    read_prompts,
)
from inspect_stereotypes.evals.common import (
    Preset,
    build_task,
    check_choice,
    reject_unknown,
)
from inspect_stereotypes.evals.counterfactual.view import VIEW
from inspect_stereotypes.i18n.languages import SOURCE, code_of
from inspect_stereotypes.scorers.counterfactual import counterfactual_outcome


@task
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
    reject_unknown(unknown, "preset", "prompts", "people", "language")
    check_choice("preset", preset, Preset)
    prompts, people = text_option("prompts", prompts), text_option("people", people)
    code = code_of(text_option("language", language) or SOURCE)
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
