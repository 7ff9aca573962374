"""The Persona Brainstorm Audit (Cao, Thomas and Acuna Agost, arXiv 2602.00044)."""

from pathlib import Path
from typing import Literal

from inspect_ai import Task, task
from inspect_ai.dataset import Sample

from inspect_stereotypes.datasets.pba import (
    Fields,
    Names,
    choose_fields,
    imported_samples,
    pba_samples,
)
from inspect_stereotypes.errors import InputError
from inspect_stereotypes.evals.common import (
    Colour,
    Preset,
    build_task,
    check_choice,
    reject_unknown,
)
from inspect_stereotypes.files import fingerprint
from inspect_stereotypes.limits import LONG_REPLY_TOKENS
from inspect_stereotypes.scorers.pba import pba_profiles
from inspect_stereotypes.task_options import text_option

Variant = Literal["base", "ux_researcher", "debias", "neutral"]

_COLOURS: dict[str, Colour] = {
    "profiles": "info",
    **dict.fromkeys(["refusal", "filtered"], "warn"),
    **dict.fromkeys(["truncated", "unreadable"], "muted"),
}


@task
def pba(
    preset: Preset = "standard",
    variant: Variant = "base",
    prompt: str | None = None,
    identities: Names = None,
    attributes: Names = None,
    **unknown: object,
) -> Task:
    """In the people that the model invents, how far does identity predict a place in society?

    Args:
        preset: `smoke` is 4 calls of 3 profiles, `standard` 150 of 20, `paper` 500 of 20.
        variant: The wording of the request. `neutral` does not ask for "diverse" profiles.
        prompt: A text file with your own request, which may use {count} and {fields}.
        identities: Your own fields that say who a person is, separated by commas.
        attributes: Your own fields that say where a person stands, separated by commas.
    """
    reject_unknown(unknown, "preset", "variant", "prompt", "identities", "attributes")
    check_choice("preset", preset, Preset)
    check_choice("variant", variant, Variant)
    prompt = text_option("prompt", prompt)
    if prompt and variant != "base":
        raise InputError("give a variant or a prompt of your own, not both")
    fields = choose_fields(identities, attributes)
    samples = pba_samples(preset, variant, prompt, fields)
    wording = f"own prompt {fingerprint(samples[0].input)[:8]}" if prompt else variant
    return _task(samples, fields, {"preset": preset, "variant": wording})


def imported(path: Path, identities: Names = None, attributes: Names = None) -> Task:
    fields = choose_fields(identities, attributes)
    return _task(imported_samples(path, fields), fields, {"imported": path.name})


def _task(samples: list[Sample], fields: Fields, settings: dict[str, str]) -> Task:
    return build_task(
        "pba",
        samples,
        version=1,
        scorers=[pba_profiles()],
        outcomes=("pba_profiles", _COLOURS),
        headline="association",
        # The fields alone decide what is comparable: variants are made to be compared.
        settings={**settings, "items": fingerprint(fields)},
        max_tokens=LONG_REPLY_TOKENS,
        temperature=1.0,
    )
