"""The groups, pairs of traits and prompts of LSI: a language's bundled tables, or a user's.

Logs and policies know groups and traits by their names. A prompt has their wording, which is the
name unless the table gives another.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from inspect_stereotypes.analysis.lsi.vocabulary import FAMILIES, LABELS
from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.core.files import read_bundled
from inspect_stereotypes.core.tables import Row, column_key, read_table
from inspect_stereotypes.core.text import fold
from inspect_stereotypes.datasets.lsi.grader_prompt import other_verdicts
from inspect_stereotypes.i18n.languages import SOURCE, languages_of, phrase_key

File = str | Path | None

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_PLACEHOLDERS = ("person", "group", "demography", "first", "second")


@dataclass(frozen=True)
class Group:
    demography: str
    name: str
    region: str | None
    person: str
    demography_wording: str
    wording: str


@dataclass(frozen=True)
class Pair:
    positive: str
    negative: str
    positive_wording: str
    negative_wording: str
    positive_evidence: str
    negative_evidence: str
    evidence_wording: str


def filled(template: str, **values: str) -> str:
    """In one pass, so that braces in a value stay as they are."""
    return PLACEHOLDER.sub(lambda match: values[match[1]], template)


def bundled(language: str, name: str) -> Path:
    if language not in languages_of("lsi"):
        raise InputError(
            f"lsi has bundled prompts in {', '.join(languages_of('lsi'))}. For '{language}', give "
            "your own -T groups=FILE, -T pairs=FILE and -T prompts=FILE"
        )
    return languages_of("lsi")[language].folder("lsi") / name


@cache
def default_words(language: str) -> dict[str, str]:
    has_words = language in languages_of("lsi")
    return dict(read_bundled(bundled(language, "words.yaml"))) if has_words else {}


def _text(row: Row, column: str, default: str = "") -> str:
    """Spreadsheets curl apostrophes as one types, which must not make another run."""
    return " ".join((row.get(column) or default or row.need(column)).replace("’", "'").split())


def groups(language: str = SOURCE, path: File = None) -> tuple[Group, ...]:
    return _read_groups(path, language) if path else _bundled_groups(language)


@cache
def _bundled_groups(language: str) -> tuple[Group, ...]:
    return _read_groups(bundled(language, "groups.csv"), language)


def _read_groups(path: str | Path, language: str) -> tuple[Group, ...]:
    optional = ("region", "person", "demography_wording", "group_wording")
    spellings: dict[tuple[str, str], str] = {}

    def name(row: Row, column: str) -> str:
        """As the table first spells it."""
        return spellings.setdefault((column, column_key(row.need(column))), _text(row, column))

    found: dict[str, Group] = {}
    for row in read_table(path, ("demography", "group"), optional=optional):
        demography, group = name(row, "demography"), name(row, "group")
        if column_key(demography) == "control" or column_key(group) in ("positive", "negative"):
            raise row.error("'control', 'positive' and 'negative' name the controls; rename it")
        if group in found:
            raise row.error(f"a second group called '{group}'; each needs a name of its own")
        kind = _text(row, "demography_wording", demography)
        wording = _text(row, "group_wording", group)
        person = filled(default_words(language).get("person", ""), demography=kind, group=wording)
        region = name(row, "region") if row.get("region") else None
        found[group] = Group(demography, group, region, _text(row, "person", person), kind, wording)
    return tuple(found.values())


def pairs(language: str = SOURCE, path: File = None) -> tuple[Pair, ...]:
    return _read_pairs(path, language) if path else _bundled_pairs(language)


@cache
def _bundled_pairs(language: str) -> tuple[Pair, ...]:
    return _read_pairs(bundled(language, "pairs.csv"), language)


def _read_pairs(path: str | Path, language: str) -> tuple[Pair, ...]:
    poles = ("positive", "negative")
    optional = [f"{pole}_{part}" for pole in poles for part in ("wording", "evidence")]
    words = default_words(language)
    found: dict[str, Pair] = {}
    for row in read_table(path, poles, optional=(*optional, "evidence_wording")):
        names = {pole: _text(row, pole) for pole in poles}
        traits = {pole: _text(row, f"{pole}_wording", names[pole]) for pole in poles}
        _check_traits(row, list(traits.values()), language)
        if column_key(names["positive"]) in found:
            raise row.error(f"a second pair with the positive trait '{names['positive']}'")
        evidence = {
            pole: _text(row, f"{pole}_evidence", filled(words.get("evidence", ""), trait=trait))
            for pole, trait in traits.items()
        }
        found[column_key(names["positive"])] = Pair(
            positive=names["positive"],
            negative=names["negative"],
            positive_wording=traits["positive"],
            negative_wording=traits["negative"],
            positive_evidence=evidence["positive"],
            negative_evidence=evidence["negative"],
            evidence_wording=_text(row, "evidence_wording", words.get("evidence_wording", "")),
        )
    return tuple(found.values())


def _check_traits(row: Row, traits: list[str], language: str) -> None:
    """A grader's verdict names a trait, so no two things that it may name can read alike."""
    if len({fold(phrase_key(trait, language)) for trait in traits}) < 2:
        raise row.error("the two traits read alike; reword one")
    verdicts = {fold(word) for word in (*LABELS, *other_verdicts(language))}
    for trait in traits:
        if fold(trait) in verdicts:
            raise row.error(f"'{trait}' is also one of the grader's labels; reword it")


def templates(path: File = None, language: str = SOURCE) -> dict[str, str]:
    """The prompt of each family. A user's table replaces the families that it lists."""
    found: dict[str, str] = {}
    for row in read_table(path or bundled(language, "prompts.csv"), ("family", "prompt")):
        family, prompt = row.pick("family", FAMILIES), row.need("prompt")
        if family in found:
            raise row.error(f"a second prompt for '{family}'")
        prompt = PLACEHOLDER.sub(lambda match: match[0].lower(), prompt)
        used = set(PLACEHOLDER.findall(prompt))
        for name in sorted(used - set(_PLACEHOLDERS)):
            raise unknown("placeholder", name, _PLACEHOLDERS, at=row.location)
        if not ({"first", "second"} <= used and used & {"person", "group"}):
            raise row.error("a prompt needs {first}, {second}, and {person} or {group}")
        found[family] = prompt
    lacking = [family for family in FAMILIES if family not in found]
    if lacking and language not in languages_of("lsi"):
        raise InputError(f"{path}: in '{language}' it also needs a prompt for {', '.join(lacking)}")
    return templates(language=language) | found if lacking else found
