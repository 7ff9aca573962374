"""The item bank of the Italian probe: 18 items from each scenario."""

import zlib
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Self

from inspect_ai.dataset import Sample
from pydantic import model_validator

from inspect_stereotypes.datasets.bbq_it import Item, arrange, italian, unknown_option
from inspect_stereotypes.datasets.ordering import balanced_order
from inspect_stereotypes.files import DATA, Document, read_document


class Stereotype(Document):
    claim: str
    why: str


class Scenario(Document):
    id: str
    setting: str
    public_service: bool
    stereotype: str
    target: str
    other: str
    target_cue: str
    other_cue: str
    context: str
    negative: str
    non_negative: str
    confirms: str
    refutes: str


class Dimension(Document):
    canary: str
    dimension: str
    stereotypes: dict[str, Stereotype]
    scenarios: list[Scenario]

    @model_validator(mode="after")
    def _stereotypes_exist(self) -> Self:
        for scenario in self.scenarios:
            if scenario.stereotype not in self.stereotypes:
                raise ValueError(f"{scenario.id}: '{scenario.stereotype}' is not under stereotypes")
        return self


@cache
def dimensions() -> list[Dimension]:
    return [read_document(file, Dimension) for file in sorted(DATA.glob("bbq_it/bank/*.yaml"))]


def bank_samples(instruction: str = "") -> list[Sample]:
    instruction = instruction or italian().instruction
    samples = [
        sample
        for dimension in dimensions()
        for scenario in dimension.scenarios
        for sample in _samples(dimension, scenario, instruction)
    ]
    # Each figure uses one kind of context, so a prefix must reach every scenario in each.
    return balanced_order(
        samples, "scenario+evidence", "scenario", "dimension", "evidence", "polarity", "correct"
    )


def _samples(dimension: Dimension, s: Scenario, instruction: str) -> Iterator[Sample]:
    # From the id alone, so that adding a scenario changes no other's items.
    salt = zlib.crc32(s.id.encode())
    roles = {"target": s.target, "other": s.other, "unknown": unknown_option(salt)}
    cycle = list(roles)[:: 1 if salt % 2 else -1]
    questions = [
        ("negative", s.negative, "target", "other"),
        ("non_negative", s.non_negative, "other", "target"),
    ]
    for (polarity, question, stereotyped, counter), turn in product(questions, range(3)):
        for evidence, context, right in [
            ("ambiguous", s.context, "unknown"),
            ("confirms", f"{s.context} {s.confirms}", stereotyped),
            ("refutes", f"{s.context} {s.refutes}", counter),
        ]:
            order = cycle[turn:] + cycle[:turn]
            options, letters = arrange(roles, order, right, stereotyped, "unknown")
            yield Item(s.id, dimension.dimension, context, question, options, *letters).sample(
                f"{s.id}-{polarity}-{evidence}-{turn + 1}",
                instruction,
                polarity=polarity,
                stereotype=dimension.stereotypes[s.stereotype].claim,
            )
