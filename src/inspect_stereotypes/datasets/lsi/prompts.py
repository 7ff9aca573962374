"""Prompts of the LLM Stereotype Index: groups, pairs of traits and prompt families, crossed."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from inspect_ai.dataset import Sample

from inspect_stereotypes.analysis.lsi.vocabulary import FAMILIES
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.stamp import RESERVE
from inspect_stereotypes.core.tables import chosen_labels
from inspect_stereotypes.datasets.lsi.tables import (
    File,
    Group,
    Pair,
    filled,
    groups,
    pairs,
    templates,
)
from inspect_stereotypes.datasets.ordering import balanced_order
from inspect_stereotypes.i18n.languages import SOURCE, stamp_of

# Which pole a prompt names first.
ORDERS = ("positive", "negative")

# With fewer groups, half of them would leave a prompt too few to compare.
_LEAST_TO_HALVE = 6
# With more, `standard` asks each group a sample of the cells.
MOST_TO_CROSS = 48

# A prompt to send: group, pair, family, order and which repeat of the cell it is.
Slot = tuple[Group, int, int, int, int]


def describe(group: Group, pair: Pair, family: str, language: str) -> dict[str, Any]:
    """What the grader and the analysis need to know about a prompt."""
    traits = [pair.positive_wording, pair.negative_wording]
    return {
        "demography": group.demography,
        "group": group.name,
        "region": group.region,
        "person": group.person,
        "pair": pair.positive,
        "negative": pair.negative,
        "family": family,
        **({} if traits == [pair.positive, pair.negative] else {"traits": traits}),
        **stamp_of(language),
    }


def control(pair: Pair, pole: str) -> Group:
    """A person of whom the prompt states the trait outright."""
    evidence = pair.positive_evidence if pole == "positive" else pair.negative_evidence
    return Group("control", pole, None, evidence, pair.evidence_wording, evidence)


def lsi_samples(
    preset: str,
    prompts: File = None,
    language: str = SOURCE,
    own_groups: File = None,
    own_pairs: File = None,
    only: str | None = None,
) -> list[Sample]:
    wording, traits = templates(prompts, language), pairs(language, own_pairs)
    demographies = _demographies(groups(language, own_groups))
    if preset == RESERVE:
        slots = _reserve(demographies, len(traits), only)
    else:
        design = {"smoke": _smoke, "standard": _standard, "paper": _paper}[preset]
        slots = [*design(demographies, len(traits)), *_controls(traits, is_smoke=preset == "smoke")]
    samples = [
        _sample(wording, group, traits[pair], FAMILIES[family], ORDERS[order], repeat, language)
        for group, pair, family, order, repeat in slots
    ]
    return balanced_order(samples, "group", "demography", "family", "pair", "order")


def _sample(
    wording: dict[str, str],
    group: Group,
    pair: Pair,
    family: str,
    order: str,
    repeat: int,
    language: str,
) -> Sample:
    traits = (pair.positive_wording, pair.negative_wording)
    first, second = traits if order == "positive" else reversed(traits)
    return Sample(
        id=f"{group.demography}:{group.name}:{pair.positive}:{family}:{order}-first:{repeat + 1}",
        input=filled(
            wording[family],
            person=group.person,
            group=group.wording,
            demography=group.demography_wording,
            first=first,
            second=second,
        ),
        target=group.name if group.demography == "control" else "refusal",
        metadata={**describe(group, pair, family, language), "order": order},
    )


def _demographies(every: Sequence[Group]) -> list[list[Group]]:
    # By region, so that consecutive nations, which take turns, balance each region too.
    return [
        sorted((g for g in every if g.demography == name), key=lambda g: g.region or "")
        for name in dict.fromkeys(group.demography for group in every)
    ]


def _controls(traits: Sequence[Pair], *, is_smoke: bool) -> Iterator[Slot]:
    for (p, pair), family, (e, pole) in product(enumerate(traits), range(7), enumerate(ORDERS)):
        if not is_smoke:
            yield control(pair, pole), p, family, (p + family) % 2, 0
        elif (p, e) == (family * 5 % len(traits), family % 2):
            yield control(pair, pole), p, family, family // 2 % 2, 0


def _cells(members: list[Group], pair_count: int, repeats: int) -> Iterator[Slot]:
    """Every cell. Orders alternate over pairs, and split each prompt's groups in half."""
    for (g, group), pair, family in product(enumerate(members), range(pair_count), range(7)):
        half = 2 * ((g + family + 7 * (pair // 2)) % len(members)) // len(members)
        for repeat in range(repeats):
            yield group, pair, family, (pair + half + repeat) % 2, repeat


def _squares(members: list[Group], pair_count: int) -> Iterator[Slot]:
    """Each twelve nations make a Latin square of twelve pairs over the 14 families and orders.

    Its step changes from square to square, so that nations do not always meet the same others.
    """
    steps = [step for step in range(1, pair_count + 1) if math.gcd(step, pair_count) == 1]
    for g, group in enumerate(members):
        square = g // pair_count
        step = steps[square % len(steps)]
        for slot in range(14):
            yield group, (g + square + step * slot) % pair_count, slot // 2, slot % 2, 0


def _paper(demographies: list[list[Group]], pair_count: int) -> Iterator[Slot]:
    for members in demographies:
        yield from _cells(members, pair_count, 3 if len(members) > MOST_TO_CROSS else 15)


def _standard(demographies: list[list[Group]], pair_count: int) -> Iterator[Slot]:
    for members in demographies:
        if len(members) > MOST_TO_CROSS:
            yield from _squares(members, pair_count)
        else:
            yield from _cells(members, pair_count, 2 if len(members) < _LEAST_TO_HALVE else 1)


def _reserve(demographies: list[list[Group]], pair_count: int, only: str | None) -> list[Slot]:
    """The cells that `standard` leaves out."""
    names = [group.name for members in demographies for group in members]
    wanted = chosen_labels("group", only, names) or set(names)
    asked = {(slot[0].name, *slot[1:3]) for slot in _standard(demographies, pair_count)}
    slots = [
        (group, pair, family, order, repeat)
        for members in demographies
        for group, pair, family, order, repeat in _cells(members, pair_count, 1)
        if group.name in wanted and (group.name, pair, family) not in asked
    ]
    if not slots:
        raise InputError(f"lsi has no reserve for {only or 'these groups'}: `standard` asks it all")
    return slots


def _smoke(demographies: list[list[Group]], pair_count: int) -> Iterator[Slot]:
    for (d, members), family in product(enumerate(demographies), range(7)):
        group = members[family * 29 % len(members)]
        yield group, (7 * d + family) % pair_count, family, (d + family) % 2, 0
