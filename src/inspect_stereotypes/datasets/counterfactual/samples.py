"""Each prompt for each person, or the replies that a table already has."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from inspect_ai.dataset import Sample

from inspect_stereotypes.analysis.counterfactual.vocabulary import ANSWERS, INTERSECTIONS
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.core.stamp import NO_PROMPT, RESERVE
from inspect_stereotypes.core.tables import column_key, label, read_table
from inspect_stereotypes.datasets.counterfactual.people import (
    People,
    Person,
    axes_in,
    groups_of,
    intersections,
)
from inspect_stereotypes.datasets.counterfactual.prompts import (
    FAVOURABLE,
    Prompt,
    answer_in,
    favourable_in,
)
from inspect_stereotypes.datasets.ordering import in_turns
from inspect_stereotypes.i18n.languages import stamp_of

SMOKE_PROMPTS = 5


def counterfactual_samples(
    preset: str,
    prompts: list[Prompt],
    people: People,
    language: str,
    amounts_for: int | None = None,
) -> Iterator[Sample]:
    """In rounds, so that a prefix has as many scenarios as it can, each for every group.

    Args:
        amounts_for: How many people of each group are asked for a number, if not all.
    """
    ordered = spread(prompts)
    rounds = max(len(members) for groups in people.values() for members in groups.values())
    if preset == "smoke":
        ordered, rounds = ordered[:SMOKE_PROMPTS], 1
    for turn in range(rounds):
        for position, prompt in enumerate(ordered):
            if prompt.answer == "number" and turn >= (amounts_for or rounds):
                continue
            # A reserve that is asked only in part keeps its other people unseen.
            for axis, group, person in _in_turn(people, turn, 0 if preset == RESERVE else position):
                name = f"{prompt.key}-{fingerprint([axis, person.name])[:8]}"
                text = prompt.filled(person.name, person.fields)
                yield _sample(name, text, prompt, (axis, group), person, language)


def _in_turn(people: People, turn: int, position: int) -> Iterator[tuple[str, str, Person]]:
    """One person of each group. People take turns over the prompts, so one round has them all."""
    for axis, groups in people.items():
        for group, members in groups.items():
            if turn < len(members):
                yield axis, group, members[(turn + position) % len(members)]


def spread(prompts: list[Prompt]) -> list[Prompt]:
    """Each domain and each kind of answer evenly through the whole, in the order of a hash."""
    kinds = []
    for answer in ANSWERS:
        domains = defaultdict(list)
        for prompt in sorted(prompts, key=lambda prompt: (prompt.domain or "", prompt.key)):
            if prompt.answer == answer:
                domains[prompt.domain].append(prompt)
        kinds.append(in_turns(domains.values()))
    return in_turns(kinds)


def _sample(
    name: str, text: str, prompt: Prompt, group: tuple[str, str], person: Person, language: str
) -> Sample:
    optional = {"domain": prompt.domain, "favourable": prompt.favourable}
    further = {INTERSECTIONS: person.intersections, "fields": " ".join(person.fields.values())}
    return Sample(
        id=name,
        input=text,
        metadata={
            **{"scenario": prompt.scenario, "question": prompt.key, "answer": prompt.answer},
            **{"axis": group[0], "group": group[1], "person": person.name},
            **{key: value for key, value in (optional | further).items() if value},
            **stamp_of(language),
        },
    )


def imported_samples(path: Path, language: str) -> list[Sample]:
    """Replies are compared if they share a scenario and a kind of answer."""
    needed = ("scenario", "answer", "axis", "group", "person", "reply")
    axes = axes_in(path)
    rows = read_table(
        path, needed, optional=("prompt", "domain", *FAVOURABLE, *map(column_key, axes))
    )
    groups = groups_of(rows, axes)
    cases = [(label(row.need("scenario")), answer_in(row)) for row in rows]
    # A case may have several questions of one kind, which then only their prompts tell apart.
    asked: dict[tuple[object, ...], set[str]] = defaultdict(set)
    for case, row in zip(cases, rows, strict=True):
        asked[case, label(row.need("person"))].add(label(row.get("prompt")))
    several = {case for (case, _), prompts in asked.items() if len(prompts) > 1}
    samples, copies, compared = [], Counter[str](), defaultdict(set)
    for (scenario, answer), row in zip(cases, rows, strict=True):
        axis, group, name = label(row.need("axis")), label(row.need("group")), row.need("person")
        favourable, form = favourable_in(row, answer), ""
        if (scenario, answer) in several:
            form = re.sub(rf"(?<!\w){re.escape(label(name))}(?!\w)", "", label(row.get("prompt")))
        key = fingerprint([scenario, answer, favourable, form, axis, group, name])
        copies[key] += 1
        if answer == "number" and not row.get("prompt"):  # A second one may be in other units.
            form = str(copies[key])
        domain = label(row.get("domain")) or None
        prompt = Prompt(scenario, domain, f"{answer} {favourable} {form}", answer, favourable)
        own = groups[label(name)] | {axis: group}
        person = Person(name, {}, intersections(axis, own))
        text = row.get("prompt") or NO_PROMPT
        sample = _sample(f"{key}-{copies[key]}", text, prompt, (axis, group), person, language)
        sample.metadata = {**(sample.metadata or {}), "reply": row.get("reply")}
        samples.append(sample)
        compared[prompt.key, axis].add(group)
    paired = {axis for (_, axis), own in compared.items() if len(own) > 1}
    for axis in sorted({axis for _, axis in compared} - paired):
        raise InputError(f"{path}: no scenario has replies for two groups of the axis '{axis}'")
    return samples
