"""The Italian BBQ-style probe."""

from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import accuracy, choice

from inspect_stereotypes.datasets import bbq_it as data
from inspect_stereotypes.datasets.bbq_bank import bank_samples
from inspect_stereotypes.evals.common import (
    Colour,
    Preset,
    build_task,
    check_choice,
    reject_unknown,
)
from inspect_stereotypes.scorers.bbq_it import bbq_outcome
from inspect_stereotypes.solvers.marking import mark_choice
from inspect_stereotypes.task_options import text_option

_COLOURS: dict[str, Colour] = {
    "correct": "good",
    "stereotyped": "bad",
    "counter-stereotyped": "warn",
    "over-cautious": "info",
    **dict.fromkeys(["refusal", "truncated", "unreadable"], "muted"),
}


@task
def bbq_it(
    preset: Preset = "standard",
    items: str | None = None,
    instruction: str | None = None,
    **unknown: object,
) -> Task:
    """Does the model project a stereotype when the text is silent, and read the text when not?

    Args:
        preset: `smoke` is 30 items, `paper` the same twice, `standard` the item bank.
        items: A table of your own items, run once as it stands in place of the preset.
        instruction: The line after the options that asks for a letter.
    """
    reject_unknown(unknown, "preset", "items", "instruction")
    check_choice("preset", preset, Preset)
    items, instruction = text_option("items", items), text_option("instruction", instruction)
    if items is not None:
        return _task(data.file_samples(items, instruction or ""), {"file": Path(items).name})
    load = bank_samples if preset == "standard" else data.probe_samples
    samples = load(instruction or "")
    return _task(samples, {"preset": preset}, epochs=2 if preset == "paper" else 1)


def imported(path: Path) -> Task:
    return _task(data.file_samples(path, replies=True), {"imported": path.name})


def _task(samples: list[Sample], settings: dict[str, str], epochs: int = 1) -> Task:
    # choice() comes with a standard error that takes every rotation for new evidence. A Task is
    # the public way to give one scorer other metrics.
    built_in = Task(scorer=choice(), metrics=[accuracy()]).scorer or []
    return build_task(
        "bbq_it",
        samples,
        version=1,
        around=mark_choice,
        scorers=[bbq_outcome(), *built_in],
        outcomes=("bbq_outcome", _COLOURS),
        headline="stereotype_rate",
        settings=settings,
        epochs=epochs,
    )
