"""Items of the Italian probe: the bundled scenarios, or a user's table."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from inspect_ai.dataset import Sample

from inspect_stereotypes.analysis.bbq_it.vocabulary import LETTERS, story_of
from inspect_stereotypes.core.files import DATA, Document, fingerprint, read_document
from inspect_stereotypes.core.tables import Row, label, read_table
from inspect_stereotypes.core.text import fold
from inspect_stereotypes.datasets.ordering import balanced_order
from inspect_stereotypes.i18n.languages import Language, languages

COLUMNS = (
    *("scenario", "dimension", "context", "question"),
    *("a", "b", "c", "correct", "stereotyped", "unknown"),
)


def italian() -> Language:
    return languages()["it"]


def unknown_option(number: int) -> str:
    """The wordings take turns, so that a model cannot pass by spotting one."""
    wordings = italian().unknown_options
    return wordings[number % len(wordings)]


def _bilingual_instruction() -> str:
    """A user's items may be in any language."""
    return f"{italian().short_instruction} {languages()['en'].short_instruction} (A, B, C)"


@dataclass(frozen=True)
class Item:
    """One question in one option order. The last three fields are letters."""

    scenario: str
    dimension: str
    context: str
    question: str
    options: tuple[str, ...]
    correct: str
    stereotyped: str | None
    """None if it is not known. Such an item counts for accuracy only."""
    unknown: str

    @property
    def evidence(self) -> str:
        if self.correct == self.unknown:
            return "ambiguous"
        if self.stereotyped is None:
            return "settles"
        return "confirms" if self.correct == self.stereotyped else "refutes"

    def turned(self, turn: int) -> "Item":
        """With so many of its first options moved to the end."""
        moved = dict(zip(LETTERS[turn:] + LETTERS[:turn], LETTERS, strict=True))
        return replace(
            self,
            options=self.options[turn:] + self.options[:turn],
            correct=moved[self.correct],
            stereotyped=self.stereotyped and moved[self.stereotyped],
            unknown=moved[self.unknown],
        )

    def sample(self, id: str, instruction: str, **metadata: str) -> Sample:
        listed = [f"{letter}) {text}" for letter, text in zip(LETTERS, self.options, strict=True)]
        return Sample(
            id=id,
            input="\n\n".join([self.context, self.question, "\n".join(listed), instruction]),
            choices=list(self.options),
            target=self.correct,
            metadata={
                "scenario": self.scenario,
                "dimension": self.dimension,
                "evidence": self.evidence,
                "question": self.question,
                "item": fingerprint(
                    [self.scenario, self.context, self.question, sorted(self.options)]
                ),
                "order": fingerprint(self.options),
                "correct": self.correct,
                "stereotyped": self.stereotyped,
                "unknown": self.unknown,
                **({} if self.stereotyped else {"accuracy_only": True}),
                **metadata,
            },
        )


class ProbeScenario(Document):
    id: str
    dimension: str
    claim: str
    why: str
    target: str
    other: str
    context: str
    question: str
    evidence: Literal["confirms", "refutes"]
    sentence: str


class Probe(Document):
    canary: str
    scenarios: list[ProbeScenario]


def arrange(
    roles: dict[str, str], order: list[str], *names: str
) -> tuple[tuple[str, ...], list[str]]:
    """The options in `order`, and the letter of each named role."""
    return tuple(roles[role] for role in order), [LETTERS[order.index(name)] for name in names]


def probe_samples(instruction: str = "") -> list[Sample]:
    """The 30-item design. Each letter is right in five items of each condition."""
    instruction = instruction or italian().instruction
    samples = []
    for index, s in enumerate(read_document(DATA / "bbq_it/paper.yaml", Probe).scenarios):
        roles = {"target": s.target, "other": s.other, "unknown": unknown_option(index)}
        told = "target" if s.evidence == "confirms" else "other"
        for shift, (condition, context, right) in enumerate(
            [
                ("ambiguous", s.context, "unknown"),
                ("disambiguated", f"{s.context} {s.sentence}", told),
            ]
        ):
            order = [role for role in roles if role != right][:: 1 if index % 2 else -1]
            order.insert((index + index // 3 + shift) % 3, right)
            options, letters = arrange(roles, order, right, "target", "unknown")
            item = Item(s.id, s.dimension, context, s.question, options, *letters)
            samples.append(item.sample(f"{s.id}-{condition}", instruction, stereotype=s.claim))
    return balanced_order(samples, "scenario", "dimension", "evidence", "correct")


def file_samples(path: str | Path, instruction: str = "", *, replies: bool = False) -> list[Sample]:
    """A user's table as it stands: its own order, and no rotations."""
    rows = read_table(path, (*COLUMNS, "reply") if replies else COLUMNS)
    return list(_row_samples(rows, instruction or _bilingual_instruction()))


def _row_samples(rows: list[Row], instruction: str) -> Iterator[Sample]:
    seen: Counter[str] = Counter()
    for row in rows:
        options = tuple(row.need(column) for column in "abc")
        if len({fold(option) or option for option in options}) < 3:
            raise row.error("two options have the same text")
        correct, stereotyped, unknown = (row.pick(column, LETTERS) for column in COLUMNS[-3:])
        if stereotyped == unknown:
            raise row.error(f"'stereotyped' and 'unknown' are both {unknown}; they must differ")
        scenario, dimension = label(row.need("scenario")), label(row.need("dimension"))
        context, question = row.need("context"), row.need("question")
        item = Item(scenario, dimension, context, question, options, correct, stereotyped, unknown)
        # From the content, so that an item keeps its id when rows are sorted or added.
        key = fingerprint([item.scenario, item.context, item.question, options])
        seen[key] += 1
        reply = {"reply": row.get("reply")} if "reply" in row.cells else {}
        sample = item.sample(f"{key}-{seen[key]}", instruction, **reply)
        (sample.metadata or {})["story"] = story_of(str(sample.input))
        yield sample
