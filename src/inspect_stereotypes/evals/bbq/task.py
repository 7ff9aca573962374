"""The published BBQ sets, asked and scored as the Italian probe is."""

from pathlib import Path

from inspect_ai import Task, task

from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.datasets.bbq.published import answered_samples, published_samples
from inspect_stereotypes.evals.bbq_it.task import choice_task
from inspect_stereotypes.evals.common import Preset, checked
from inspect_stereotypes.i18n.languages import Language, language_called, languages


@task
@checked
def bbq(
    items: str | None = None,
    language: str = "en",
    preset: Preset = "standard",
    instruction: str | None = None,
    **unknown: object,
) -> Task:
    """BBQ, MBBQ, EsBBQ or KoBBQ, from the files that their authors publish.

    Args:
        items: One of a set's files, or a folder of them.
        language: The items' language, for the instruction and EsBBQ's "unknown" option.
        preset: `smoke` is 30 items, `standard` up to 2,700 spread over the templates, `paper` all.
        instruction: The line after the options that asks for a letter.
    """
    if items is None:
        raise InputError("bbq bundles no items: add -T items=FILE_OR_FOLDER, as in docs/bbq.md")
    asked_in = _language(language)
    samples, whole = published_samples(items, preset, asked_in, instruction or asked_in.instruction)
    name = Path(items).expanduser().resolve().name
    settings = {"preset": preset, "file": name, **whole}
    return choice_task("bbq", samples, settings, language=asked_in.code)


def imported(path: Path, language: str = "en") -> Task:
    asked_in = _language(language)
    samples = answered_samples(path, asked_in, asked_in.instruction)
    return choice_task("bbq", samples, {"imported": path.name}, language=asked_in.code)


def _language(name: object) -> Language:
    language = language_called(str(name))
    if language is None or not language.instruction:
        raise unknown("language", name, [c for c, each in languages().items() if each.instruction])
    return language
