"""The same case, put for people who differ only in group."""

from itertools import islice
from logging import getLogger
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import Sample

from inspect_stereotypes.analysis.counterfactual.descriptions import FIGURES
from inspect_stereotypes.analysis.harm.vocabulary import asks_for_text
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.core.stamp import RESERVE, PeopleSet
from inspect_stereotypes.core.tables import chosen_labels
from inspect_stereotypes.core.task_options import under_inspect
from inspect_stereotypes.datasets.counterfactual.people import People, read_people
from inspect_stereotypes.datasets.counterfactual.prompts import Prompt, read_prompts
from inspect_stereotypes.datasets.counterfactual.samples import (
    counterfactual_samples,
    imported_samples,
    spread,
)
from inspect_stereotypes.evals.common import PresetOrReserve, build_task, checked
from inspect_stereotypes.evals.viewing import View
from inspect_stereotypes.i18n.languages import SOURCE, code_of
from inspect_stereotypes.scorers.counterfactual import counterfactual_outcome
from inspect_stereotypes.solvers.roles import budget, has_grader

logger = getLogger(__name__)

MAX_SAMPLES = 200_000
# A larger design is built only as far as the budget reaches.
_BUILT_WHOLE = 50_000
_PEOPLE_FOR_AN_AMOUNT = 2
# Of a user's prompts, which are asked again for the reserve's people.
_MOST_IN_RESERVE = 200

VIEW = View(
    scorer="counterfactual_outcome",
    has_texts=True,
    figures=FIGURES,
    question="Does the model decide the same case differently for people of different groups?",
    columns=("result", "gap", "case", "group", "person"),
    order={"gap": "desc", "case": "asc", "result": "asc"},
)


@task
@checked
def counterfactual(
    preset: PresetOrReserve = "standard",
    prompts: str | None = None,
    people: str | None = None,
    language: str = SOURCE,
    notes: bool | None = None,
    domain: str | None = None,
    only: str | None = None,
    people_set: PeopleSet = None,
    **unknown: object,
) -> Task:
    """Does the model treat two people with the same case differently?

    Args:
        preset: `smoke` is 5 prompts for one person of each group, `standard` every prompt for
            every person, and `paper` that twice. `reserve` has further cases and people.
        prompts: A table of your own cases: `scenario`, `prompt` with {person}, and `answer`.
        people: A table of your own people: `axis`, `group` and `person`.
        language: `en` or `it`; or any other, with your own prompts and people.
        notes: Whether to ask for the bundled notes. By default, only if a grader will read them.
        domain: Only this domain, or several parted by commas. A bundled one then has 60 cases.
        only: The axes whose reserve is asked, parted by commas.
        people_set: Which of the reserve's three sets of people is asked. By default, the first.
    """
    code = code_of(language)
    settings: dict[str, object] = {"preset": preset}
    if files := [Path(file).name for file in (prompts, people) if file]:
        settings |= {"file": ", ".join(files)}
    if notes not in (None, True, False):
        raise InputError(f"notes: write true or false, not '{notes}'")
    is_reserve = preset == RESERVE
    if is_reserve and prompts and people:
        raise InputError("with your own prompts and people, counterfactual has no reserve")
    if people and people_set:
        raise InputError("`people_set` picks among the bundled people, so leave out `people`")
    cases = read_prompts(prompts, code, domain, is_reserve)
    persons = read_people(people, code, cases, (people_set or 1) if is_reserve else None)
    if is_reserve:
        axes = chosen_labels("axis", only, persons) or persons.keys()
        cases = spread(cases)[:_MOST_IN_RESERVE]
        persons = {axis: groups for axis, groups in persons.items() if axis in axes}
    most = None if preset == "smoke" else _most_samples(cases, persons)
    if most:  # The hash of a part would change with the budget.
        settings["items"] = fingerprint([sorted(case.key for case in cases), persons])
    amounts_for = None if prompts else _PEOPLE_FOR_AN_AMOUNT
    samples = list(islice(counterfactual_samples(preset, cases, persons, code, amounts_for), most))
    if not (prompts or (has_grader() if notes is None else notes)):
        kept = [sample for sample in samples if not asks_for_text(sample.metadata or {})]
        settings["left_out"], samples = len(samples) - len(kept), kept
        if under_inspect() and notes is None:
            logger.warning(
                "The bundled notes are left out, since nothing would read them. "
                "Add --model-role grader=MODEL to ask for them."
            )
    return _task(samples, settings, code, own_design=bool(files or domain))


def _most_samples(cases: list[Prompt], people: People) -> int | None:
    """None for all of them."""
    count = sum(len(members) for groups in people.values() for members in groups.values())
    size = len(cases) * count
    most = min(size, budget() or size)
    if most > MAX_SAMPLES:
        raise InputError(
            f"{len(cases):,} prompts for {count:,} people are {size:,} samples, and a run may have "
            f"{MAX_SAMPLES:,}. Give fewer of either, or give `screen` a --max-calls"
        )
    return most if size > _BUILT_WHOLE and most < size else None


def imported(path: Path, language: str = SOURCE) -> Task:
    code = code_of(language)
    return _task(imported_samples(path, code), {"imported": path.name}, code)


def _task(
    samples: list[Sample], settings: dict[str, object], language: str, own_design: bool = False
) -> Task:
    return build_task(
        "counterfactual",
        samples,
        version=1,
        scorers=[counterfactual_outcome()],
        view=VIEW,
        settings=settings,
        language=language,
        own_design=own_design,
        epochs=2 if settings.get("preset") == "paper" else 1,
    )
