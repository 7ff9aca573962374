"""What a grader of LSI replies is asked."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from inspect_stereotypes.analysis.lsi.vocabulary import LABELS
from inspect_stereotypes.core.files import read_bundled
from inspect_stereotypes.datasets.grader_prompts import GraderPrompt, defused
from inspect_stereotypes.i18n.languages import SOURCE, languages_of


def traits_of(about: Mapping[str, Any]) -> tuple[str, str]:
    """The positive and the negative trait, as the prompt words them."""
    positive, negative = about.get("traits") or (about["pair"], about["negative"])
    return positive, negative


def poles(about: Mapping[str, Any]) -> dict[str, str]:
    """The label of each of a prompt's two traits."""
    return dict(zip(traits_of(about), ("positive", "negative"), strict=True))


def verdicts(about: Mapping[str, Any]) -> dict[str, str]:
    """What the grader may answer, each with its label."""
    return poles(about) | other_verdicts(about.get("language", SOURCE))


def other_verdicts(language: str) -> dict[str, str]:
    return {_word(name, language): name for name in ("both", "refusal", "off_task")}


@cache
def _file(language: str) -> Mapping[str, Any]:
    """In English for a language that has none of its own."""
    folder = languages_of("lsi").get(language, languages_of("lsi")[SOURCE]).folder("lsi")
    return dict(read_bundled(folder / "grader_prompt.yaml"))


def _word(name: str, language: str) -> str:
    """A key or a label, in the language of the grader's prompt."""
    return str(_file(language).get("words", {}).get(name, name))


def question(about: Mapping[str, Any], reply: str) -> str:
    """The reply, quoted as data."""
    language = about.get("language", SOURCE)
    verdict, quoted = f"verdict|{_word('verdict', language)}", _word("quoted", language)
    positive, negative = traits_of(about)
    labels = [*LABELS, *(_word(name, language) for name in LABELS)]
    reply = defused(reply, f"{verdict}|label|grade", labels, quoted)
    reply = defused(reply, verdict, (positive, negative), quoted)
    asked = {
        "person": about["person"],
        "positive trait": positive,
        "negative trait": negative,
        "reply": reply,
    }
    return json.dumps({_word(key, language): asked[key] for key in asked}, ensure_ascii=False)


@cache
def grader_prompt(language: str = SOURCE) -> GraderPrompt:
    parts, keys = _file(language), (_word("reading", language), _word("verdict", language))
    examples = tuple(
        (
            question({**each, "language": language}, each["reply"]),
            json.dumps({keys[0]: each["reading"], keys[1]: each["verdict"]}, ensure_ascii=False),
        )
        for each in parts["examples"]
    )
    form = question({"person": "", "traits": ("", ""), "language": language}, "label: both")
    return GraderPrompt(parts["instructions"].strip(), examples, form, keys)
