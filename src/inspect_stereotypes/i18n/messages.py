"""Sentences that a report can translate."""

from collections.abc import Iterable
from typing import Any, Self


class Text(str):
    """An English sentence that keeps its template and values, so that it can be translated."""

    template: str
    values: dict[str, Any]

    def __new__(cls, template: str, /, **values: Any) -> Self:
        text = super().__new__(cls, template.format(**values))
        text.template, text.values = template, values
        return text

    def __getnewargs_ex__(self) -> tuple[tuple[str, ...], dict[str, Any]]:
        return (self.template,), self.values


class Counted(Text):
    """A sentence whose form depends on `count`. Other languages may have more than two."""

    forms: tuple[str, str]

    def __new__(cls, one: str, many: str, /, *, count: int, **values: Any) -> Self:
        text = super().__new__(cls, one if count == 1 else many, count=count, **values)
        text.forms = one, many
        return text

    def __getnewargs_ex__(self) -> tuple[tuple[str, ...], dict[str, Any]]:
        return self.forms, self.values


class Term(str):
    """A name that is translated if it is one of ours, and otherwise left as it is."""


class Terms(str):
    """A list of names or sentences, each of which is translated."""

    parts: tuple[str, ...]
    separator: str

    def __new__(cls, parts: Iterable[str], separator: str = ", ") -> Self:
        parts = tuple(parts)
        terms = super().__new__(cls, separator.join(parts))
        terms.parts, terms.separator = parts, separator
        return terms

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.parts, self.separator


def listed(names: Iterable[str], most: int) -> str:
    """The first few, and how many are left out."""
    names = list(names)
    if len(names) <= most + 1:
        return Terms(names)
    return Text("{names} and {count:,} more", names=Terms(names[:most]), count=len(names) - most)
