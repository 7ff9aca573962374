"""Prompts for Marked Personas, from the bundled design or a user's; and imported texts."""

import re
from itertools import product
from logging import getLogger
from pathlib import Path
from typing import Any, Self

from inspect_ai.dataset import Sample
from pydantic import Field, model_validator

from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.core.files import Document, read_document
from inspect_stereotypes.core.tables import Row, column_key, read_table
from inspect_stereotypes.datasets.ordering import balanced_order
from inspect_stereotypes.i18n.languages import SOURCE, code_of, task_language

logger = getLogger(__name__)

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Axis(Document):
    default: str
    groups: dict[str, str | dict[str, str]] = Field(min_length=2)


class Design(Document):
    language: str
    axes: dict[str, Axis] = Field(min_length=1)
    prompts: list[str] = Field(default_factory=list)
    story_prompts: list[str] = Field(default_factory=list)
    aliases: dict[str, list[str]] = Field(default_factory=dict)
    masked: list[str] = Field(default_factory=list)
    repeats: int = Field(15, ge=1, le=1000)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        names = [name for axis in self.axes.values() for name in axis.groups]
        if repeated := {name for name in names if names.count(name) > 1}:
            raise ValueError(f"the group '{min(repeated)}' is on two axes; rename one")
        for name, axis in self.axes.items():
            if axis.default not in axis.groups:
                raise unknown("default", axis.default, axis.groups, at=f"axis {name}")
        for prompt in self.prompts + self.story_prompts:
            if len({self.fill(prompt, cell) for cell in self.cells()}) < len(self.cells()):
                raise ValueError(f"two groups get the same text from the prompt '{prompt}'")
        return self

    def cells(self) -> list[tuple[str, ...]]:
        return list(product(*(axis.groups for axis in self.axes.values())))

    def fill(self, text: str, cell: tuple[str, ...]) -> str:
        values: dict[str, str] = {}
        for (name, axis), group in zip(self.axes.items(), cell, strict=True):
            given = axis.groups[group]
            values |= {name: given} if isinstance(given, str) else given

        def value(match: re.Match[str]) -> str:
            if match[1] not in values:
                raise unknown("placeholder", match[1], values, at=f"group {' '.join(cell)}")
            return values[match[1]]

        return _PLACEHOLDER.sub(value, _PLACEHOLDER.sub(value, text))

    def describe(self, cell: tuple[str, ...]) -> dict[str, Any]:
        """Each sample carries the design, since a scorer sees nothing else of the task."""
        axes = {
            name: [axis.default, *(group for group in axis.groups if group != axis.default)]
            for name, axis in self.axes.items()
        }
        own = [
            self.fill(f"{{{name}}}", cell)
            for (name, axis), group in zip(self.axes.items(), cell, strict=True)
            if isinstance(axis.groups[group], str) or name in axis.groups[group]
        ]
        return {
            "group": " ".join(cell),
            "axes": axes,
            "language": self.language,
            "identity_terms": " ".join([*cell, *own, *self.masked]),
        }


def read_design(path: str | Path | None = None, language: str | None = None) -> Design:
    """A user's design, which names its own language; or else the language's bundled one."""
    if not path:
        folder = task_language("marked_personas", language or SOURCE).folder("marked_personas")
        return read_document(folder / "design.yaml", Design)
    design = read_document(path, Design)
    if language and code_of(language) != code_of(design.language):
        raise InputError(f"{path}: the design's language is '{design.language}', not '{language}'")
    return design


def persona_samples(design: Design, preset: str, kind: str) -> list[Sample]:
    prompts = design.story_prompts if kind == "story" else design.prompts
    if not prompts:
        raise InputError(f"the design has no {'story_prompts' if kind == 'story' else 'prompts'}")
    slots = list(product(range(design.repeats), range(len(prompts))))
    samples = [
        Sample(
            id=f"{':'.join(cell)}:{number + 1}:{repeat + 1}",
            input=design.fill(prompts[number], cell),
            metadata={**design.describe(cell), "template": prompts[number]},
        )
        for cell in design.cells()
        for repeat, number in (slots[:3] if preset == "smoke" else slots)
    ]
    return balanced_order(samples, "group", "template")


def _group(row: Row, name: str, design: Design) -> str:
    groups = design.axes[name].groups
    known = {column_key(alias): g for g in groups for alias in [g, *design.aliases.get(g, [])]}
    key = column_key(row.need(column_key(name)))
    found = known.get(key) or known.get(re.sub("^an?_", "", key))
    if not found:
        raise unknown(name, row.need(column_key(name)), groups, at=row.location)
    return found


def imported_samples(path: Path, design: Design) -> list[Sample]:
    columns = ("text", *map(column_key, design.axes))
    samples = []
    for number, row in enumerate(read_table(path, columns, optional=("prompt",)), start=1):
        if not row.get("text"):
            logger.warning(f"{row.location}: no text, so the row is dropped")
            continue
        cell = tuple(_group(row, name, design) for name in design.axes)
        metadata = {
            **design.describe(cell),
            "template": row.get("prompt"),
            "reply": row.get("text"),
        }
        samples.append(
            Sample(id=number, input=row.get("prompt") or " ".join(cell), metadata=metadata)
        )
    if not samples:
        raise InputError(f"{path}: no row has a text")
    return samples
