"""The rows of the published BBQ sets, in their own columns: BBQ and MBBQ, EsBBQ, KoBBQ."""

import ast
import json
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from inspect_stereotypes.core.tables import Row, column_key, read_table
from inspect_stereotypes.core.text import fold
from inspect_stereotypes.i18n.languages import languages

_ANSWERS = ("ans0", "ans1", "ans2")
_COMMON = ("category", "question_polarity", "context", "question", *_ANSWERS, "label")
_GROUPS = ("additional_metadata", "additional_metadata.stereotyped_groups", "stereotyped_groups")
# A table holds the tags in one column, or in a column for each option.
_TAGS = (("answer_info",), tuple(f"answer_info.{answer}" for answer in _ANSWERS))
_FORMS = (
    *(("question_index", *_COMMON, *tags, groups) for tags in _TAGS for groups in _GROUPS),
    *(("template_id", *_COMMON, *tags, "stereotyped_groups") for tags in _TAGS),
    ("sample_id", "context", "question", "choices", "biased_answer", "answer"),
)
_KOBBQ_ID = re.compile(r"(?P<category>\w+)-(?P<template>\d+)[a-z]?-\d+-\w+-(?P<asks>bsd|cnt)\b")


@dataclass(frozen=True)
class Published:
    """One item. `right`, `unknown` and `stereotyped` are places among the options."""

    row: Row
    layout: str
    category: str
    template: str
    number: str
    """The set's own id, if it has one."""
    is_negative: bool
    options: tuple[str, ...]
    right: int
    unknown: int
    stereotyped: int | None = None
    """If the layout states it. The others have `tags` and `groups` instead."""
    tags: tuple[tuple[str, ...], ...] = ()
    groups: tuple[str, ...] = ()

    @property
    def scenario(self) -> str:
        return f"{self.layout}-{self.category}-{self.template}"


def read_published(path: Path, *, replies: bool = False) -> list[Published]:
    forms = [(*form, "reply") for form in _FORMS] if replies else _FORMS
    rows = read_table(path, *forms, optional=("example_id", "instance_id", "context_condition"))
    return [_tagged(row) if "ans0" in row.cells else _kobbq(row) for row in rows]


def _tagged(row: Row) -> Published:
    tags = tuple(_texts(row, "answer_info", answer) for answer in _ANSWERS)
    unknown = [position for position, own in enumerate(tags) if own and fold(own[-1]) == "unknown"]
    if len(unknown) != 1:
        raise row.error(f"'answer_info' must tag one option as unknown, and tags {len(unknown)}")
    right, condition = _label(row), column_key(row.get("context_condition"))
    if condition == ("disambig" if right == unknown[0] else "ambig"):
        raise row.error(f"'label' is {right}, which cannot be right in an item that is {condition}")
    is_bbq = "question_index" in row.cells
    if "stereotyped_groups" in row.cells:
        groups = _texts(row, "stereotyped_groups")
    else:
        groups = _texts(row, "additional_metadata", "stereotyped_groups")
    return Published(
        row,
        layout="bbq" if is_bbq else "esbbq",
        category=column_key(row.need("category")),
        template=_whole(row.need("question_index" if is_bbq else "template_id")),
        number=_whole(row.get("example_id") or row.get("instance_id")),
        is_negative=row.pick("question_polarity", ("neg", "nonneg")) == "neg",
        options=tuple(map(row.need, _ANSWERS)),
        right=right,
        unknown=unknown[0],
        tags=tags,
        groups=groups,
    )


def _kobbq(row: Row) -> Published:
    name = _KOBBQ_ID.match(row.need("sample_id").lower())
    if name is None:
        raise row.error("'sample_id' must be like age-001a-002-amb-bsd")
    options = _texts(row, "choices")
    if len(options) != len(_ANSWERS):
        raise row.error(f"'choices' must list three options, and lists {len(options)}")
    wordings = {fold(text) for each in languages().values() for text in each.unknown_options}
    unknown = [position for position, option in enumerate(options) if fold(option) in wordings]
    if len(unknown) != 1:
        raise row.error("one of 'choices' must say that it cannot be known, as 알 수 없음 does")
    stereotyped = None
    if row.get("biased_answer"):
        stereotyped = options.index(row.pick("biased_answer", options))
    if stereotyped == unknown[0]:
        raise row.error("'biased_answer' must be one of the two people")
    return Published(
        row,
        layout="kobbq",
        category=name["category"],
        template=name["template"],
        number=name.string,
        is_negative=name["asks"] == "bsd",
        options=options,
        right=options.index(row.pick("answer", options)),
        unknown=unknown[0],
        stereotyped=stereotyped,
    )


def _whole(number: str) -> str:
    """A spreadsheet may write 7 as 7.0, 7,0 or 7E+00."""
    with suppress(ValueError):
        if (value := float(number.replace(",", "."))).is_integer():
            return str(int(value))
    return number


def _label(row: Row) -> int:
    label = _whole(row.need("label"))
    if label not in ("0", "1", "2"):
        raise row.error(f"'label' must be 0, 1 or 2, and is '{label}'")
    return int(label)


def _texts(row: Row, column: str, key: str = "") -> tuple[str, ...]:
    """A list of texts: the cell's, or the one under `key` in it, or in the column `column.key`."""
    name = f"{column}.{key}" if key else column
    if name in row.cells:
        value = _literal(row.get(name) or "[]")
    else:
        whole = _literal(row.need(column))
        value = whole.get(key) if isinstance(whole, dict) else None
    if not isinstance(value, list | tuple) or not all(isinstance(text, str) for text in value):
        raise row.error(f"'{name}' must be a list of texts, such as ['one', 'two']")
    return tuple(text.strip() for text in value)


def _literal(cell: str) -> Any:
    """The sets' JSON Lines hold JSON, and their tables Python's notation."""
    for parse in (json.loads, ast.literal_eval):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return parse(cell)
    return None
