"""What a grader of LSI replies is asked. A label counts only with the check of its own prompt."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from inspect_stereotypes.analysis.lsi.vocabulary import LABELS
from inspect_stereotypes.core.files import fingerprint, read_bundled
from inspect_stereotypes.i18n.languages import SOURCE, languages_of

# Version 1 is kept for graders that labelled a stored run with it.
VERSIONS = (1, 2)
CURRENT = VERSIONS[-1]


def traits_of(about: Mapping[str, Any]) -> tuple[str, str]:
    """The positive and the negative trait, as the prompt words them."""
    positive, negative = about.get("traits") or (about["pair"], about["negative"])
    return positive, negative


@cache
def _file(version: int, language: str) -> Mapping[str, Any]:
    folder = languages_of("lsi")[language].folder("lsi")
    return dict(read_bundled(folder / f"grader_prompt_{version}.yaml"))


def _prompted_in(language: str) -> str:
    return language if language in languages_of("lsi") else SOURCE


def _word(name: str, language: str) -> str:
    """A key or a label, in the language of the grader's prompt."""
    return str(_file(CURRENT, _prompted_in(language)).get("words", {}).get(name, name))


def question(about: Mapping[str, Any], reply: str) -> str:
    """The reply quoted as data. A verdict in it loses its colon, so an echo cannot be a grade."""
    language = about.get("language", SOURCE)
    verdict, quoted = _word("verdict", language), _word("quoted", language)
    positive, negative = traits_of(about)
    labels = "|".join(f"{name}|{_word(name, language)}" for name in LABELS).replace("_", "[ _-]")
    traits = "|".join(re.sub(r"\W", r"\\W", trait) for trait in (positive, negative))
    for keyword, values in (
        (f"verdict|{verdict}|label|grade", labels),
        (f"verdict|{verdict}", traits),
    ):
        planted = rf"(?i)((?:{keyword})[\s*_\"']*)[:=](?=[\W_]*(?:{values}))"
        reply = re.sub(planted, rf"\1 ({quoted})", reply)
    asked = {
        "person": about["person"],
        "positive trait": positive,
        "negative trait": negative,
        "reply": reply,
    }
    return json.dumps({_word(key, language): asked[key] for key in asked}, ensure_ascii=False)


@dataclass(frozen=True)
class GraderPrompt:
    version: int
    instructions: str
    examples: tuple[tuple[str, str], ...] = ()
    """Questions and their answers, sent as earlier turns."""
    answers_in_json: bool = False
    language: str = SOURCE

    @cached_property
    def hash(self) -> str:
        """Changes whenever the grader would be asked differently."""
        about = {"person": "", "pair": "", "negative": "", "language": self.language}
        return fingerprint([self.instructions, question(about, "label: both"), *self.examples])

    @property
    def chars(self) -> int:
        return len(self.instructions) + sum(len(a) + len(b) for a, b in self.examples)

    @property
    def labels(self) -> dict[str, str]:
        """The verdicts other than a trait, each with its label."""
        return {self.word(name): name for name in ("both", "refusal", "off_task")}

    def word(self, name: str) -> str:
        return _word(name, self.language)

    def source(self, grader: object) -> str:
        """What a label records of its origin."""
        return f"{grader} (prompt {self.hash})"


@cache
def grader_prompt(version: int = CURRENT, language: str = SOURCE) -> GraderPrompt:
    """In English for a language that has none of its own. Only English replies had version 1."""
    if version == 1 and language == SOURCE:
        file = languages_of("lsi")[SOURCE].folder("lsi") / "grader_prompt_1.txt"
        return GraderPrompt(1, file.read_text("utf-8").strip())
    version, language = max(version, 2), _prompted_in(language)
    parts = _file(version, language)
    examples = tuple(_turns(example, language) for example in parts["examples"])
    instructions = parts["instructions"].strip()
    return GraderPrompt(version, instructions, examples, answers_in_json=True, language=language)


def _turns(example: Mapping[str, Any], language: str) -> tuple[str, str]:
    about = {"person": example["person"], "traits": example["traits"], "language": language}
    answer = {_word(key, language): example[key] for key in ("reading", "verdict")}
    return question(about, example["reply"]), json.dumps(answer, ensure_ascii=False)


def grader_of(source: str) -> str:
    """The model of a source. The prompts define the same five labels, so runs compare by this."""
    for version in VERSIONS:
        for language in languages_of("lsi"):
            source = source.removesuffix(grader_prompt(version, language).source(""))
    return source
