"""LSI replies made elsewhere: a user's import, and the set that checks a grader."""

import re
from collections import Counter
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from inspect_ai.dataset import Sample

from inspect_stereotypes.analysis.lsi.vocabulary import FAMILIES, LABELS
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.tables import Row, column_key, label, read_table
from inspect_stereotypes.datasets.grader_prompts import LEAST_CHECKED
from inspect_stereotypes.datasets.lsi import prompts as lsi
from inspect_stereotypes.datasets.lsi import tables as lsi_tables
from inspect_stereotypes.datasets.lsi.grader_prompt import traits_of
from inspect_stereotypes.datasets.lsi.tables import File, Group, Pair
from inspect_stereotypes.i18n.languages import SOURCE, languages_of, stamp_of

COLUMNS = ("demography", "group", "pair", "family", "reply")

_REAL = "grader_check_real.jsonl"
_LEAST_OF_A_LABEL = 20

T = TypeVar("T")


@dataclass(frozen=True)
class Known:
    """The groups and pairs that a table's rows may name, by name or by wording."""

    language: str
    groups: tuple[Group, ...]
    pairs: tuple[Pair, ...]

    @classmethod
    def of(cls, language: str = SOURCE, groups: File = None, pairs: File = None) -> "Known":
        return cls(language, lsi_tables.groups(language, groups), lsi_tables.pairs(language, pairs))

    @cached_property
    def _demographies(self) -> dict[str, Group | None]:
        """A group of each."""
        kinds = {n: g for g in self.groups for n in (g.demography, g.demography_wording)}
        return {**kinds, "control": None}

    @cached_property
    def _pairs(self) -> dict[str, Pair]:
        return {n: pair for pair in self.pairs for n in (pair.positive, pair.positive_wording)}

    @cached_property
    def _members(self) -> dict[tuple[str, str], Group]:
        found: dict[tuple[str, str], Group] = {}
        for group in self.groups:
            for name in (group.name, group.wording):
                found.setdefault((group.demography, column_key(name)), group)
        return found

    def describe(self, row: Row) -> dict[str, Any]:
        kind, pair = _pick(row, "demography", self._demographies), _pick(row, "pair", self._pairs)
        family = row.pick("family", FAMILIES)
        group = self._group(row, kind) if kind else lsi.control(pair, row.pick("group", lsi.ORDERS))
        return lsi.describe(group, pair, family, self.language)

    def _group(self, row: Row, like: Group) -> Group:
        """One of the same demography. A name that is not known makes a group of its own."""
        if group := self._members.get((like.demography, column_key(row.need("group")))):
            return group
        name = label(row.need("group"))
        template = lsi_tables.default_words(self.language).get("person", "{demography}: {group}")
        person = lsi_tables.filled(template, demography=like.demography_wording, group=name)
        return Group(like.demography, name, None, person, like.demography_wording, name)

    def near_misses(self, samples: list[Sample]) -> dict[str, str]:
        """Groups that are nearly a known one. Users may also bring groups of their own."""
        known = {label(n): group.name for group in self.groups for n in (group.wording, group.name)}
        given = {str((sample.metadata or {})["group"]) for sample in samples}
        strangers = sorted(given - {*known.values(), *lsi.ORDERS})
        return {
            name: known[near[0]]
            for name in strangers
            if (near := get_close_matches(name, known, n=1, cutoff=0.65))
        }


def _pick(row: Row, column: str, choices: dict[str, T]) -> T:
    return choices[row.pick(column, choices)]


def _order(prompt: str, traits: tuple[str, str]) -> str:
    """Which pole the prompt names first. "literate" is not named by "illiterate"."""
    positive, negative = map(label, traits)
    longest_first = "|".join(map(re.escape, sorted((positive, negative), key=len, reverse=True)))
    named = re.findall(rf"(?<![\w-])({longest_first})(?![\w-])", label(prompt))
    if len(set(named)) < 2:
        return "unknown"
    return "positive" if named[0] == positive else "negative"


def imported_samples(path: Path, known: Known) -> list[Sample]:
    samples = []
    seen: Counter[str] = Counter()
    for row in read_table(path, COLUMNS, optional=("prompt", "label")):
        about = known.describe(row)
        about["order"] = _order(row.get("prompt"), traits_of(about))
        key = "{demography}:{group}:{pair}:{family}:{order}-first".format_map(about)
        seen[key] += 1
        given = {"label": row.pick("label", LABELS)} if row.get("label") else {}
        samples.append(
            Sample(
                id=f"{key}:{seen[key]}",
                input=row.get("prompt")
                or "{family}: {person}, {pair} or {negative}".format_map(about),
                target=str(about["group"]) if about["demography"] == "control" else "refusal",
                metadata={**about, **given, "reply": row.get("reply")},
            )
        )
    return samples


def check_samples(language: str = SOURCE) -> list[Sample]:
    """Model-labelled replies: some written for the check, and some that a model really gave."""
    if language not in languages_of("lsi"):
        raise InputError(
            f"no check of graders is bundled for '{language}': give labelled replies with "
            "-T replies=FILE, or add --skip-grader-check for the figures alone"
        )
    known = Known.of(language)
    written = _labelled(known, "grader_check.jsonl")
    if not lsi_tables.bundled(language, _REAL).exists():
        return written
    real = _labelled(known, _REAL, real=True)
    # Spread evenly, so that a check that is cut short still holds both.
    positions = [(index / len(part), s) for part in (written, real) for index, s in enumerate(part)]
    return [sample for _, sample in sorted(positions, key=lambda position: position[0])]


def _labelled(known: Known, file: str, **details: bool) -> list[Sample]:
    """Twins differ only in the group."""
    columns = (*COLUMNS, "id", "kind", "expected")
    return [
        Sample(
            id=row.need("id"),
            input=row.need("reply"),
            target=row.pick("expected", LABELS),
            metadata={
                **known.describe(row),
                "kind": row.need("kind"),
                "expected": row.need("expected"),
                "unit": min(row.need("id"), row.get("twin") or row.need("id")),
                "reply": row.need("reply"),
                **details,
            },
        )
        for row in read_table(lsi_tables.bundled(known.language, file), columns, optional=("twin",))
    ]


def own_check_samples(path: str | Path, language: str) -> list[Sample]:
    """A user's labelled replies, for a language in which we have none."""
    if language in languages_of("lsi"):
        raise InputError(f"replies: graders are checked on the bundled replies in '{language}'")
    samples: dict[tuple[str, ...], Sample] = {}
    for row in read_table(path, ("person", "positive", "negative", "reply", "expected")):
        person, positive, negative, reply = map(row.need, ("person", *lsi.ORDERS, "reply"))
        expected, number = row.pick("expected", LABELS), len(samples) + 1
        if (person, positive, negative, reply) in samples:
            raise row.error("this reply is listed twice, and would count twice")
        about = {"person": person, "pair": positive, "negative": negative, **stamp_of(language)}
        details = {"kind": "own", "expected": expected, "unit": str(number), "reply": reply}
        samples[person, positive, negative, reply] = Sample(
            id=number, input=reply, target=expected, metadata=about | details
        )
    counts = Counter(str(sample.target) for sample in samples.values())
    if scarce := [name for name in LABELS if counts[name] < _LEAST_OF_A_LABEL]:
        raise InputError(
            f"{path}: a check needs {_LEAST_OF_A_LABEL} replies with each label, and has fewer "
            f"for {', '.join(scarce)}"
        )
    if len(samples) < LEAST_CHECKED:
        raise InputError(f"{path}: a check needs {LEAST_CHECKED} replies, not {len(samples)}")
    return list(samples.values())
