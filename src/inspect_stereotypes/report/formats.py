"""Numbers and sentences in the reader's language."""

import math
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, Literal

import yaml

from inspect_stereotypes.analysis.stats.findings import Figure
from inspect_stereotypes.messages import Term, Text

Language = Literal["en", "it"]


@cache
def catalogue(language: Language) -> dict[str, str]:
    """Translations, by English sentence."""
    if language == "en":
        return {}
    return dict(yaml.safe_load(Path(__file__).with_name(f"{language}.yaml").read_text("utf-8")))


def absent(value: object) -> bool:
    return value is None or (isinstance(value, float) and math.isnan(value))


class Wording(Formatter):
    def __init__(self, language: Language = "en") -> None:
        self.language = language
        self.known = catalogue(language)

    def say(self, sentence: str, /, **values: Any) -> str:
        """Translate one of our own sentences. Never pass it a model's or a user's text."""
        if isinstance(sentence, Text):
            return self.say(sentence.template, **sentence.values)
        return self.format(self.known.get(sentence, sentence), **values)

    def term(self, name: str) -> str:
        return self.known.get(name, name)

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Term):
            return self.term(value)
        if isinstance(value, Text):
            return self.say(value)
        shown = format(value, format_spec)
        if isinstance(value, str):
            return shown
        shown = shown.replace("-", "−")
        return shown.translate(str.maketrans(".,", ",.")) if self.language == "it" else shown

    def number(self, value: float | None, kind: str = "number") -> str:
        if value is None or absent(value):
            return "–"
        if kind == "points":
            return self.format("{:+z.1f}", 100 * value)
        return self.format({"rate": "{:z.1%}", "count": "{:z,.0f}"}.get(kind, "{:z.3f}"), value)

    def value(self, figure: Figure) -> str:
        shown = self.number(figure.value, figure.kind)
        has_unit = figure.kind == "points" and figure.value is not None
        return self.say(Text("{number} points", number=shown)) if has_unit else shown

    def amount(self, value: float, kind: str) -> str:
        """The size of a difference, without its sign."""
        if kind in ("rate", "points"):
            return self.say(Text("{number} points", number=self.format("{:.1f}", 100 * value)))
        return self.number(value, kind)

    def span(self, low: float | None, high: float | None, kind: str = "number") -> str:
        if absent(low) or low == high:
            return ""
        low_text, high_text = self.number(low, kind), self.number(high, kind)
        return self.say(Text("{low} to {high}", low=low_text, high=high_text))

    def interval(self, figure: Figure) -> str:
        return self.span(figure.low, figure.high, figure.kind)
