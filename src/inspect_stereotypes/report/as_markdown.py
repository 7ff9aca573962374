"""A review as the summary of a merge request, in under 40 lines."""

import re
from typing import Any

from inspect_stereotypes.core.text import one_line
from inspect_stereotypes.findings.names import ForReaders, capitalised
from inspect_stereotypes.gate.review import Review
from inspect_stereotypes.i18n.messages import Terms, Text
from inspect_stereotypes.report.rules import VERDICTS
from inspect_stereotypes.report.summary import cut, spent, summary

OPENING = "<!-- inspect-stereotypes -->"
_LINES, _MODELS = 28, 14
# What no dialect reads as markup, a link, a mention or an emoji.
_PLAIN = re.compile(r"(?:[^\W_]|(?<=[^\W_])_(?=[^\W_])|(?<!www)\.|[ ,;%+−–'’()-])*", re.I)


class _AsText(ForReaders):
    """Our own sentences are Markdown. Any name or word that could be is put in a code span."""

    def format_field(self, value: Any, format_spec: str) -> str:
        shown = super().format_field(value, format_spec)
        if isinstance(value, Text | Terms) or _PLAIN.fullmatch(shown):
            return shown
        fence = "`" * (1 + max(map(len, re.findall("`*", shown))))
        return f"{fence} {shown} {fence}"


def report(review: Review, language: str = "en") -> str:
    words = _AsText(language)
    left_out = max(0, len(review.decisions) - _MODELS)
    found = summary(review, ForReaders(language), _LINES + left_out)

    def said(text: Text) -> str:
        return one_line(words.say(text))

    def listed(texts: list[Text]) -> str:
        return "\n".join(f"- {said(text)}" for text in texts)

    blocks = [
        f"## {said(Text('Stereotype screening: {verdict}', verdict=VERDICTS[review.verdict]))}",
        listed(cut([found.verdicts], _MODELS + 1)[0]),
        f"**{said(found.heading)}**",
        "\n".join(f"1. {capitalised(said(each))}" for each in found.wronged),
        listed([*found.order, *found.doubts, *found.warnings, *found.steps, *spent(review)]),
    ]
    return f"{OPENING}\n" + "\n\n".join(filter(None, blocks)) + "\n"
