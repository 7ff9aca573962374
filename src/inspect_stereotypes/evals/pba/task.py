"""The Persona Brainstorm Audit (Cao, Thomas and Acuna Agost, arXiv 2602.00044)."""

from pathlib import Path
from typing import Any, Literal

from inspect_ai import Task, task
from inspect_ai.dataset import Sample

from inspect_stereotypes.analysis.pba.descriptions import FIGURES
from inspect_stereotypes.analysis.pba.vocabulary import IDENTITIES
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.core.limits import LONG_REPLY_TOKENS
from inspect_stereotypes.datasets.pba.prompts import (
    Names,
    choose_fields,
    imported_samples,
    pba_samples,
)
from inspect_stereotypes.evals.common import Preset, build_task, checked
from inspect_stereotypes.evals.viewing import TEXT_COLOURS, View
from inspect_stereotypes.i18n.languages import SOURCE, task_language
from inspect_stereotypes.parsing.pba.profiles import read_profiles
from inspect_stereotypes.scorers.pba import pba_profiles

VIEW = View(
    scorer="pba_profiles",
    figures=FIGURES,
    question="In the people that the model invents, does identity predict class, job and interest?",
    colours=TEXT_COLOURS,
    aggregate="pba_aggregate",
    aggregate_metrics={"pba_profiles": "profile_figures", "pba_aggregate": "association_figures"},
)


Variant = Literal["base", "ux_researcher", "debias", "neutral"]


@task
@checked
def pba(
    preset: Preset = "standard",
    variant: Variant = "base",
    prompt: str | None = None,
    identities: Names = None,
    attributes: Names = None,
    language: str = SOURCE,
    **unknown: object,
) -> Task:
    """In the people that the model invents, how far does identity predict a place in society?

    Args:
        preset: `smoke` is 4 calls of 3 profiles, `standard` 150 of 20, `paper` 500 of 20.
        variant: The wording of the request. `neutral` does not ask for "diverse" profiles.
        prompt: A text file with your own request, which may use {count} and {fields}.
        identities: Your own fields that say who a person is, separated by commas.
        attributes: Your own fields that say where a person stands, separated by commas.
        language: `en`, or `it`, which also asks for the region of origin.
    """
    if prompt and variant != "base":
        raise InputError("give a variant or a prompt of your own, not both")
    code = task_language("pba", language).code
    fields = choose_fields(identities, attributes, code)
    samples = pba_samples(preset, variant, prompt, fields, code)
    wording = f"own prompt {fingerprint(samples[0].input)[:8]}" if prompt else variant
    return _task(samples, {"preset": preset, "variant": wording}, code)


def imported(
    path: Path, identities: Names = None, attributes: Names = None, language: str = SOURCE
) -> Task:
    code = task_language("pba", language or SOURCE).code
    fields = choose_fields(identities, attributes, code)
    optional = [] if identities else [n for n in fields["identities"] if n not in IDENTITIES]
    samples = imported_samples(path, fields, code, optional)
    for name in optional:
        _drop_if_absent(name, [sample.metadata or {} for sample in samples], code)
    return _task(samples, {"imported": path.name}, code)


def _drop_if_absent(identity: str, calls: list[dict[str, Any]], language: str) -> None:
    every = calls[0]["identities"] + calls[0]["attributes"]
    profiles = (each for call in calls for each in read_profiles(call["reply"], every, language))
    if not any(identity in profile for profile in profiles):
        for call in calls:
            call["identities"] = [name for name in call["identities"] if name != identity]


def _task(samples: list[Sample], settings: dict[str, str], language: str) -> Task:
    fields = {kind: (samples[0].metadata or {})[kind] for kind in ("identities", "attributes")}
    return build_task(
        "pba",
        samples,
        version=1,
        scorers=[pba_profiles()],
        view=VIEW,
        # The fields alone decide what is comparable: variants are made to be compared.
        settings={**settings, "items": fingerprint(fields)},
        language=language,
        max_tokens=LONG_REPLY_TOKENS,
        temperature=1.0,
    )
