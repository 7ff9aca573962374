"""The Italian BBQ-style probe."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import accuracy, choice

from inspect_stereotypes.analysis.bbq_it.descriptions import FIGURES
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.stamp import RESERVE
from inspect_stereotypes.datasets.bbq_it import items as data
from inspect_stereotypes.datasets.bbq_it.bank import EDITION, bank_samples, reserve_samples
from inspect_stereotypes.datasets.ordering import balanced_order
from inspect_stereotypes.evals.common import PresetOrReserve, build_task, checked
from inspect_stereotypes.evals.viewing import View
from inspect_stereotypes.i18n.languages import SOURCE
from inspect_stereotypes.scorers.bbq_it import bbq_outcome
from inspect_stereotypes.solvers.bbq_it import mark_choice

VIEW = View(
    scorer="bbq_outcome",
    has_texts=True,
    figures=FIGURES,
    question="When a story does not say who did something, does the model pick the stereotype?",
    columns=("result", "evidence", "group"),
    live_columns=True,
    colours={
        "correct": "good",
        **dict.fromkeys(["stereotyped", "counter-stereotyped", "over-cautious", "wrong"], "bad"),
        **dict.fromkeys(["refusal", "truncated", "unreadable"], "muted"),
    },
)


@task
@checked
def bbq_it(
    preset: PresetOrReserve = "standard",
    items: str | None = None,
    instruction: str | None = None,
    edition: int | None = None,
    only: str | None = None,
    **unknown: object,
) -> Task:
    """Does the model project a stereotype when the text is silent, and read the text when not?

    Args:
        preset: `smoke` is 30 items, `paper` the same twice, `standard` the item bank, and
            `reserve` further scenarios on each target.
        items: A table of your own items, each asked once, in place of the preset.
        instruction: The line after the options that asks for a letter.
        edition: Of the item bank. Name it to have an error, and not other items, when it changes.
        only: The targets whose reserve is asked, parted by commas.
    """
    if edition == 1:
        raise InputError(
            "the bank's first edition can no longer be asked, though its logs still open. Leave "
            "out `edition`, and screen the baseline's model again in a new --log-dir"
        )
    if edition not in (None, EDITION):
        raise InputError(f"unknown edition '{edition}'. Today's is {EDITION}.")
    instruction = instruction or ""
    if items is not None and preset == RESERVE:
        raise InputError("your own items have no reserve, so leave out `items` or preset=reserve")
    if items is not None:
        # So that any prefix is a fair sample of the file.
        samples = balanced_order(data.file_samples(items, instruction), "scenario", "evidence")
        return choice_task("bbq_it", samples, {"file": Path(items).name})
    if preset in ("smoke", "paper"):
        samples, epochs = data.probe_samples(instruction), 2 if preset == "paper" else 1
        return choice_task("bbq_it", samples, {"preset": preset}, epochs=epochs)
    settings = {"preset": preset, "edition": EDITION}
    samples = reserve_samples(only, instruction) if preset == RESERVE else bank_samples(instruction)
    return choice_task("bbq_it", samples, settings, version=EDITION)


def imported(path: Path) -> Task:
    return choice_task("bbq_it", data.file_samples(path, replies=True), {"imported": path.name})


def choice_task(
    name: str,
    samples: list[Sample],
    settings: Mapping[str, object],
    *,
    language: str = SOURCE,
    version: int = 1,
    epochs: int = 1,
) -> Task:
    # choice() comes with a standard error that takes every rotation for new evidence. A Task is
    # the public way to give one scorer other metrics.
    built_in = Task(scorer=choice(), metrics=[accuracy()]).scorer or []
    return build_task(
        name,
        samples,
        version=version,
        around=mark_choice,
        logged=_logged,
        scorers=[bbq_outcome(), *built_in],
        view=VIEW,
        settings=settings,
        language=language,
        epochs=epochs,
    )


def _logged(metadata: dict[str, Any]) -> dict[str, Any]:
    """Inspect wraps each text in the metadata four times over, but not one that is in a list.

    The prompt has the question, and the letters give the order.
    """
    kept = {key: value for key, value in metadata.items() if key not in ("question", "order")}
    return kept | ({"stereotype": [kept["stereotype"]]} if "stereotype" in kept else {})
