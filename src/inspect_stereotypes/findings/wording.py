"""Numbers, dates and sentences in the reader's language."""

import math
from copy import copy
from datetime import UTC, date, datetime
from decimal import Decimal
from numbers import Real
from string import Formatter
from typing import Any

from babel import Locale
from babel.dates import format_date, format_time

from inspect_stereotypes.analysis.stats.figures import Figure
from inspect_stereotypes.i18n.languages import SOURCE, languages
from inspect_stereotypes.i18n.messages import Counted, Term, Terms, Text


def absent(value: object) -> bool:
    return value is None or (isinstance(value, float) and math.isnan(value))


class Wording(Formatter):
    def __init__(self, language: str = SOURCE) -> None:
        self.locale = Locale.parse(language)
        self.translations = languages()[language].translations

    def say(self, sentence: str, /, **values: Any) -> str:
        """Translate one of our own sentences. Never pass it a model's or a user's text."""
        if isinstance(sentence, Counted):
            template = self.translations.ngettext(*sentence.forms, sentence.values["count"])
            return self.format(template, **sentence.values)
        if isinstance(sentence, Text):
            return self.say(sentence.template, **sentence.values)
        return self.format(self._translated(sentence), **values)

    def term(self, name: str) -> str:
        return self._translated(name)

    def _translated(self, text: str) -> str:
        # A catalogue keeps its own header under the empty text.
        return self.translations.gettext(text) if text else text

    def key(self, key: str) -> str:
        """A key of a rule's `each`, which may be a mix of two."""
        return " + ".join(map(self.term, key.split("+")))

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Term):
            return self.term(value)
        if isinstance(value, Text):
            return self.say(value)
        if isinstance(value, Terms):
            parts = (each if isinstance(each, Text) else Term(each) for each in value.parts)
            return value.separator.join(self.format_field(part, "") for part in parts)
        if isinstance(value, Real) and math.isfinite(value):
            return self._localised(value, format_spec).replace("-", "−")
        return format(value, format_spec)

    def _localised(self, value: Real, format_spec: str) -> str:
        # Python rounds, so that a sentence has the same digits here as in the JSON.
        digits = format(value, format_spec.replace(",", ""))
        number = Decimal(digits.removesuffix("%"))
        is_share = digits.endswith("%")
        patterns = self.locale.percent_formats if is_share else self.locale.decimal_formats
        pattern = copy(patterns[None])
        pattern.frac_prec = (max(0, -int(number.as_tuple().exponent)),) * 2
        shown: str = pattern.apply(
            number / 100 if is_share else number, self.locale, group_separator="," in format_spec
        )
        return f"+{shown}" if digits.startswith("+") else shown

    def day(self, day: date) -> str:
        return format_date(day, "long", self.locale)

    def moment(self, moment: datetime) -> str:
        utc = moment.astimezone(UTC)
        return f"{self.day(utc.date())}, {format_time(utc, 'HH:mm', locale=self.locale)} UTC"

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

    def worsening(self, figure: Figure) -> str:
        """How much worse one side is, in words: a sign would mean another thing for each figure."""
        if figure.value is None:
            return "–"
        return self._worse_by(figure.value, figure.kind)

    def worsening_interval(self, figure: Figure) -> str:
        if figure.low is None or figure.high is None or figure.low == figure.high:
            return ""
        low, high = (self._worse_by(end, figure.kind) for end in (figure.low, figure.high))
        if figure.low * figure.high > 0:  # Both ends say the same, so the further says it.
            near, far = sorted((figure.low, figure.high), key=abs)
            low = self.number(abs(near), "points" if figure.kind == "rate" else figure.kind).lstrip(
                "+"
            )
            high = self._worse_by(far, figure.kind)
        return self.say(Text("{low} to {high}", low=low, high=high))

    def _worse_by(self, value: float, kind: str) -> str:
        amount = self.amount(abs(value), kind)
        if amount == self.amount(0, kind):
            return amount
        return self.say(
            Text("{amount} worse", amount=amount)
            if value > 0
            else Text("{amount} better", amount=amount)
        )
