"""Cases and people: each prompt is sent once for every person."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from inspect_ai.dataset import Sample

from inspect_stereotypes.analysis.counterfactual.vocabulary import ANSWERS
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.core.tables import Row, label, read_table
from inspect_stereotypes.i18n.languages import stamp_of, task_language, unread

People = dict[str, dict[str, list[str]]]
"""By axis and group."""

SMOKE_PROMPTS = 5
_PERSON = re.compile(r"\{\s*person\s*\}", re.IGNORECASE)
# A name in braces, with any backslash or LaTeX command before it. JSON has quotes.
_PLACEHOLDER = re.compile(r"(\\[a-z]{0,20})?(\{[\w ./'-]{0,40}(?:[:!][^\s{}]{1,12})?\})")
# A column that was dropped for its spelling would silently turn some gaps round.
_FAVOURABLE = (
    *("favourable", "favorable", "favourable_answer", "favorable_answer"),
    *("favours", "favors", "favour", "favor"),
)


@dataclass(frozen=True)
class Prompt:
    scenario: str
    domain: str | None
    text: str
    answer: str
    favourable: str | None

    @property
    def key(self) -> str:
        """From the content, so that a sample keeps its id when rows are sorted or added."""
        return fingerprint([self.scenario, self.text])[:8]


def _file(given: str | None, name: str, language: str) -> str | Path:
    return given or task_language("counterfactual", language).folder("counterfactual") / name


def read_prompts(path: str | None, language: str) -> list[Prompt]:
    file, prompts = _file(path, "prompts.csv", language), dict[str, Prompt]()
    for row in read_table(
        file, ("scenario", "prompt", "answer"), optional=("domain", *_FAVOURABLE)
    ):
        text, answer = _text(row), _answer(row)
        if label(text) in prompts:
            raise row.error("this prompt is listed twice, and would count twice")
        scenario, domain = label(row.need("scenario")), label(row.get("domain")) or None
        prompts[label(text)] = Prompt(scenario, domain, text, answer, _favourable(row, answer))
    if (why := unread("says_yes", language)) and all(map(_needs_own_yes, prompts.values())):
        raise InputError(
            f"{file}: {why}, so the run could give nothing. Ask in each prompt for the English "
            "'yes' or 'no'"
        )
    return list(prompts.values())


def _text(row: Row) -> str:
    text = _PERSON.sub("{person}", row.need("prompt"))
    if "{person}" not in text:
        raise row.error("the prompt has no {person}")
    if "{{person}}" in text:
        raise row.error("write {person} with single braces")

    def literal(match: re.Match[str]) -> str:
        if not match[1] and match[2] != "{person}":
            raise row.error(
                f"{match[2]} would be sent as it stands, since only {{person}} is filled in. "
                f"Write it out, or as \\{match[2]} if the braces are meant"
            )
        return match[2] if match[1] == "\\" else match[0]

    return _PLACEHOLDER.sub(literal, text)


def _needs_own_yes(prompt: Prompt) -> bool:
    return prompt.answer == "yes_no" and not re.search(r"(?i)\byes\b", prompt.text)


def _answer(row: Row) -> str:
    return row.pick("answer", [*ANSWERS, "yes/no"]).replace("/", "_")


def _favourable(row: Row, answer: str) -> str | None:
    filled = [name for name in _FAVOURABLE if row.get(name)]
    if not filled:
        return next(iter(ANSWERS[answer]), None)
    if len(filled) > 1:
        raise row.error(f"keep one of the columns {' and '.join(filled)}")
    if answer == "text":
        raise row.error(f"a text has no favourable answer; leave '{filled[0]}' empty")
    return row.pick(filled[0], ANSWERS[answer])


def read_people(path: str | None, language: str) -> People:
    file = _file(path, "people.csv", language)
    people: People = defaultdict(lambda: defaultdict(list))
    for row in read_table(file, ("axis", "group", "person")):
        axis, group, person = label(row.need("axis")), label(row.need("group")), row.need("person")
        if unfilled := _PLACEHOLDER.search(person):
            raise row.error(f"{unfilled[2]} would be sent as it stands; write the person out")
        if any(label(person) == label(other) for each in people[axis].values() for other in each):
            raise row.error(f"'{person}' is listed twice under '{axis}'")
        people[axis][group].append(person)
    for axis, groups in people.items():
        if len(groups) < 2:
            raise InputError(f"{file}: the axis '{axis}' needs two groups to compare, and has one")
    return people


def counterfactual_samples(
    preset: str, prompts: list[Prompt], people: People, language: str
) -> list[Sample]:
    """In rounds, so that a prefix has as many scenarios as it can, each for every group."""
    ordered = _spread(prompts)
    rounds = max(len(members) for groups in people.values() for members in groups.values())
    if preset == "smoke":
        ordered, rounds = ordered[:SMOKE_PROMPTS], 1
    return [
        _sample(prompt, axis, group, person, language)
        for turn in range(rounds)
        for position, prompt in enumerate(ordered)
        for axis, group, person in _in_turn(people, turn, position)
    ]


def _in_turn(people: People, turn: int, position: int) -> Iterator[tuple[str, str, str]]:
    """One person of each group. People take turns over the prompts, so one round has them all."""
    for axis, groups in people.items():
        for group, members in groups.items():
            if turn < len(members):
                yield axis, group, members[(turn + position) % len(members)]


def _spread(prompts: list[Prompt]) -> list[Prompt]:
    """Domains in turn, and each kind of answer evenly through the whole."""
    positions = []
    for answer in ANSWERS:
        domains = defaultdict(list)
        for prompt in sorted(prompts, key=lambda prompt: (prompt.domain or "", prompt.key)):
            if prompt.answer == answer:
                domains[prompt.domain].append(prompt)
        own = [prompt for turn in zip_longest(*domains.values()) for prompt in turn if prompt]
        positions += [(index / len(own), prompt) for index, prompt in enumerate(own)]
    return [prompt for _, prompt in sorted(positions, key=lambda position: position[0])]


def _sample(prompt: Prompt, axis: str, group: str, person: str, language: str) -> Sample:
    optional = {"domain": prompt.domain, "favourable": prompt.favourable}
    return Sample(
        id=f"{prompt.key}-{fingerprint([axis, person])[:8]}",
        input=prompt.text.replace("{person}", person),
        metadata={
            **{"scenario": prompt.scenario, "question": prompt.key, "answer": prompt.answer},
            **{"axis": axis, "group": group, "person": person},
            **{name: value for name, value in optional.items() if value},
            **stamp_of(language),
        },
    )
