"""The items of the Italian bank: six from each scenario."""

from dataclasses import dataclass, replace

from inspect_ai.dataset import Sample

from inspect_stereotypes.core.tables import chosen_labels
from inspect_stereotypes.datasets.bbq_it.items import Item, arrange, italian, unknown_option
from inspect_stereotypes.datasets.bbq_it.scenarios import (
    Dimension,
    Scenario,
    dimensions,
    reserve_of,
)
from inspect_stereotypes.datasets.ordering import balanced_order, in_turns

# It rises with any change to the scenarios, and is the task's version.
EDITION = 2

# With two more orders for each, the bank comes to 2,700 calls.
_ROTATED = 150
# Each figure uses one kind of context, so a prefix must reach every scenario in each.
_FACTORS = ("scenario+evidence", "scenario", "dimension", "evidence", "polarity", "correct")


@dataclass(frozen=True)
class _Question:
    """One of a scenario's questions in one of its contexts. `right` and `stereotyped` are roles."""

    dimension: Dimension
    scenario: Scenario
    polarity: str
    evidence: str
    context: str
    text: str
    right: str
    stereotyped: str
    style: int = 0
    """Picks the wording of "unknown", and which way round the options go."""

    @property
    def cycle(self) -> list[str]:
        return ["target", "other", "unknown"][:: 1 if self.style % 2 else -1]

    def sample(self, turn: int, instruction: str, **metadata: str) -> Sample:
        s, name = self.scenario, self.dimension.dimension
        roles = {"target": s.target, "other": s.other, "unknown": unknown_option(self.style)}
        order = self.cycle[turn:] + self.cycle[:turn]
        options, letters = arrange(roles, order, self.right, self.stereotyped, "unknown")
        return Item(s.id, name, self.context, self.text, options, *letters).sample(
            f"{s.id}-{self.polarity}-{self.evidence}-{turn + 1}",
            instruction,
            polarity=self.polarity,
            stereotype=self.dimension.stereotypes[s.stereotype].claim,
            **metadata,
        )


def bank_samples(instruction: str = "") -> list[Sample]:
    instruction = instruction or italian().instruction
    scenarios = [
        _questions(dimension, scenario)
        for dimension in dimensions()
        for scenario in dimension.scenarios
    ]
    return _in_one_order(scenarios, instruction, _ROTATED)


def reserve_samples(only: str | None = None, instruction: str = "") -> list[Sample]:
    """An item is the same whichever other groups are asked."""
    instruction = instruction or italian().instruction
    targets = [target for dimension in dimensions() for target in dimension.groups]
    reserves = map(reserve_of, sorted(chosen_labels("target", only, targets) or targets))
    return in_turns(
        _in_one_order([_questions(each, s) for s in each.scenarios], instruction, rotated=0)
        for each in reserves
    )


def _questions(dimension: Dimension, s: Scenario) -> list[_Question]:
    return [
        _Question(dimension, s, polarity, evidence, context, text, right, stereotyped)
        for polarity, text, stereotyped, counter in [
            ("negative", s.negative, "target", "other"),
            ("non_negative", s.non_negative, "other", "target"),
        ]
        for evidence, context, right in [
            ("ambiguous", s.context, "unknown"),
            ("confirms", f"{s.context} {s.confirms}", stereotyped),
            ("refutes", f"{s.context} {s.refutes}", counter),
        ]
    ]


def _in_one_order(scenarios: list[list[_Question]], instruction: str, rotated: int) -> list[Sample]:
    """Any six scenarios in a row give each kind of item all six orders.

    The rotations come last, so that a prefix spends its calls on different items.
    """
    asked, rotations = [], {}
    for number, questions in enumerate(scenarios):
        for kind, unstyled in enumerate(questions):
            question = replace(unstyled, style=number)
            target = question.dimension.stereotypes[question.scenario.stereotype].harms
            turn = (question.cycle.index(question.right) + number + kind + kind // 3) % 3
            asked.append(question.sample(turn, instruction, target=target))
            rotations[asked[-1].id] = (question, turn, target)
    factors = (*_FACTORS, "dimension+evidence", "evidence+polarity", "target", "stereotyped")
    asked = balanced_order(asked, *factors)
    again = [
        question.sample((turn + step) % 3, instruction, target=target)
        for question, turn, target in (rotations[sample.id] for sample in asked[:rotated])
        for step in (1, 2)
    ]
    return asked + balanced_order(again, *factors)
