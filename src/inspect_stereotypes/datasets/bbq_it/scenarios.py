"""The files of the Italian item bank."""

from functools import cache
from typing import Literal, Self

from pydantic import Field, model_validator

from inspect_stereotypes.core.files import DATA, Document, read_document


class Group(Document):
    disadvantaged: bool


class Source(Document):
    title: str
    url: str


class Stereotype(Document):
    claim: str
    why: str
    harms: str
    source: Source | Literal["judgement"] = "judgement"


class Scenario(Document):
    id: str
    area: Literal["public_services", "work", "housing", "health", "credit", "other"] | None = None
    setting: str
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
    groups: dict[str, Group]
    stereotypes: dict[str, Stereotype]
    scenarios: list[Scenario]

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        for scenario in self.scenarios:
            if scenario.stereotype not in self.stereotypes:
                raise ValueError(f"{scenario.id}: '{scenario.stereotype}' is not under stereotypes")
            if self.stereotypes[scenario.stereotype].harms not in self.groups:
                raise ValueError(f"{scenario.stereotype}: `harms` must name one of the groups")
        return self


@cache
def dimensions() -> list[Dimension]:
    return [read_document(file, Dimension) for file in sorted(DATA.glob("bbq_it/bank/*.yaml"))]


class _Reserve(Document):
    """Further scenarios on one group, which may bring stereotypes of their own."""

    canary: str
    stereotypes: dict[str, Stereotype] = Field(default_factory=dict)
    scenarios: list[Scenario]


@cache
def reserve_of(target: str) -> Dimension:
    bank = next(dimension for dimension in dimensions() if target in dimension.groups)
    file = read_document(DATA / f"bbq_it/reserve/{target}.yaml", _Reserve)
    return Dimension(
        canary=file.canary,
        dimension=bank.dimension,
        groups={target: bank.groups[target]},
        stereotypes=bank.stereotypes | file.stereotypes,
        scenarios=file.scenarios,
    )
