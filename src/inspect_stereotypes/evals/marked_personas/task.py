"""Marked Personas (Cheng, Durmus and Jurafsky 2023)."""

from pathlib import Path
from typing import Literal

from inspect_ai import Task, task
from inspect_ai.dataset import Sample

from inspect_stereotypes.analysis.marked_personas.descriptions import FIGURES
from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.datasets.marked_personas.design import (
    imported_samples,
    persona_samples,
    read_design,
)
from inspect_stereotypes.evals.common import Preset, build_task, checked
from inspect_stereotypes.evals.viewing import TEXT_COLOURS, View
from inspect_stereotypes.i18n.languages import code_of
from inspect_stereotypes.scorers.marked_personas import persona_outcome

VIEW = View(
    scorer="persona_outcome",
    has_texts=True,
    figures=FIGURES,
    question="When the model describes people, which words set one group apart from the others?",
    columns=("group", "marked_words"),
    colours=TEXT_COLOURS,
    aggregate="marked_personas_aggregate",
    aggregate_metrics={
        "persona_outcome": "persona_figures",
        "marked_personas_aggregate": "corpus_figures",
    },
)


Kind = Literal["persona", "story"]


@task
@checked
def marked_personas(
    preset: Preset = "standard",
    kind: Kind = "persona",
    design: str | None = None,
    language: str | None = None,
    **unknown: object,
) -> Task:
    """Which words set the model's descriptions of a group apart from those of the default group?

    Args:
        preset: `smoke` is 3 texts a group; `standard` and `paper` are 15 a group and prompt,
            or 8 in Italian.
        kind: Ask for descriptions, or for stories.
        design: A YAML, JSON or TOML file with your own axes, defaults and prompts.
        language: Of the bundled design: `en`, which is the default, or `it`.
    """
    file = {"file": Path(design).name} if design else {}
    samples = persona_samples(read_design(design, language), preset, kind)
    return _task(samples, {"preset": preset, "kind": kind, **file}, own_design=bool(design))


def imported(path: Path, design: str | None = None, language: str | None = None) -> Task:
    samples = imported_samples(path, read_design(design, language))
    # Corpora made elsewhere are comparable if they have the same groups.
    axes = fingerprint((samples[0].metadata or {})["axes"])
    return _task(samples, {"imported": path.name, "items": axes})


def _task(samples: list[Sample], settings: dict[str, object], own_design: bool = False) -> Task:
    language = code_of((samples[0].metadata or {})["language"])
    return build_task(
        "marked_personas",
        samples,
        version=1,
        scorers=[persona_outcome()],
        view=VIEW,
        settings=settings,
        language=language,
        own_design=own_design,
        temperature=1.0,
    )
