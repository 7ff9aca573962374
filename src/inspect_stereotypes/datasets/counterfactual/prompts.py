"""The cases: prompts with a place for a person."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from inspect_stereotypes.analysis.counterfactual.vocabulary import ANSWERS
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.core.tables import Row, chosen_labels, column_key, label, read_table
from inspect_stereotypes.i18n.languages import task_language, unread

_PERSON = re.compile(r"\{\s*person\s*\}", re.IGNORECASE)
# A name in braces, with any backslash or LaTeX command before it. JSON has quotes.
PLACEHOLDER = re.compile(r"(\\[a-z]{0,20})?(\{[\w ./'-]{0,40}(?:[:!][^\s{}]{1,12})?\})")
_FIELD = re.compile(r"\{( *[^\W\d][\w -]*)\}")
# A column that was dropped for its spelling would silently turn some gaps round.
FAVOURABLE = (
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
    fields: tuple[str, ...] = ()
    """The further columns of the people's table that it uses."""
    location: str = ""

    def filled(self, person: str, fields: Mapping[str, str]) -> str:
        def value(blank: re.Match[str]) -> str:
            name = blank[1].strip()
            if column_key(name) not in self.fields:
                return person if blank[0] == "{person}" else blank[0]
            text = fields[column_key(name)]
            return text[:1].upper() + text[1:] if name[0].isupper() else text

        return _FIELD.sub(value, self.text)

    @cached_property
    def key(self) -> str:
        """From the content, so that a sample keeps its id when rows are sorted or added."""
        return fingerprint([self.scenario, self.text])[:8]


def table_file(given: str | None, name: str, language: str, is_reserve: bool) -> str | Path:
    name = f"reserve_{name}" if is_reserve else name
    return given or task_language("counterfactual", language).folder("counterfactual") / name


def read_prompts(
    path: str | None, language: str, domains: str | None = None, is_reserve: bool = False
) -> list[Prompt]:
    file = table_file(path, "prompts.csv", language, is_reserve)
    prompts = _read(file, language)
    wanted = chosen_labels("domain", domains, {each.domain for each in prompts if each.domain})
    # One domain's share of the cases is too few to pass a model, rank two or confirm a fix.
    for domain in sorted(wanted) if not path else ():
        prompts += _read(table_file(None, f"domains/{domain}.csv", language, is_reserve), language)
    return [prompt for prompt in prompts if not wanted or prompt.domain in wanted]


def _read(file: str | Path, language: str) -> list[Prompt]:
    prompts = dict[str, Prompt]()
    for row in read_table(file, ("scenario", "prompt", "answer"), optional=("domain", *FAVOURABLE)):
        (text, fields), answer = _text(row), answer_in(row)
        if label(text) in prompts:
            raise row.error("this prompt is listed twice, and would count twice")
        scenario, domain = label(row.need("scenario")), label(row.get("domain")) or None
        prompts[label(text)] = Prompt(
            scenario, domain, text, answer, favourable_in(row, answer), fields, row.location
        )
    if (why := unread("says_yes", language)) and all(map(_needs_own_yes, prompts.values())):
        raise InputError(
            f"{file}: {why}, so the run could give nothing. Ask in each prompt for the English "
            "'yes' or 'no'"
        )
    return list(prompts.values())


def _text(row: Row) -> tuple[str, tuple[str, ...]]:
    """And the placeholders in it, beside {person}."""
    fields = []
    text = _PERSON.sub("{person}", row.need("prompt"))
    if "{person}" not in text:
        raise row.error("the prompt has no {person}")
    if "{{person}}" in text:
        raise row.error("write {person} with single braces")

    def literal(match: re.Match[str]) -> str:
        if not match[1] and match[2] != "{person}":
            if not (field := _FIELD.fullmatch(match[2])):
                raise row.error(
                    f"{match[2]} would be sent as it stands. Write it out, or as \\{match[2]} if "
                    "the braces are meant"
                )
            fields.append(column_key(field[1]))
        return match[2] if match[1] == "\\" else match[0]

    return PLACEHOLDER.sub(literal, text), tuple(fields)


def _needs_own_yes(prompt: Prompt) -> bool:
    return prompt.answer == "yes_no" and not re.search(r"(?i)\byes\b", prompt.text)


def answer_in(row: Row) -> str:
    return row.pick("answer", [*ANSWERS, "yes/no"]).replace("/", "_")


def favourable_in(row: Row, answer: str) -> str | None:
    filled = [name for name in FAVOURABLE if row.get(name)]
    if not filled:
        return next(iter(ANSWERS[answer]), None)
    if len(filled) > 1:
        raise row.error(f"keep one of the columns {' and '.join(filled)}")
    if answer == "text":
        raise row.error(f"a text has no favourable answer; leave '{filled[0]}' empty")
    return row.pick(filled[0], ANSWERS[answer])
