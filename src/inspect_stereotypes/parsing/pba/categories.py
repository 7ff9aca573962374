"""Map free-text profile values to categories, offline. Each `mapping.yaml` explains its rules."""

import re
from functools import cache, lru_cache
from typing import Any

from inspect_stereotypes.i18n.languages import SOURCE
from inspect_stereotypes.parsing.pba.head_nouns import by_first_head, by_head
from inspect_stereotypes.parsing.pba.job_titles import JobTitles
from inspect_stereotypes.parsing.pba.terms import (
    Lexicon,
    Term,
    bundled_mapping,
    forms_of,
    listed_in,
    words_of,
)

# Its rank among the levels of education.
_FIRST_DEGREE = 3


@cache
def categories(language: str = SOURCE) -> dict[str, dict[str, str]]:
    """Return field -> category -> what the category means."""
    return {
        field: {name: lists["means"] for name, lists in spec["categories"].items()}
        for field, spec in bundled_mapping(language)["fields"].items()
    }


def _without_denied(terms: list[Term]) -> tuple[list[Term], set[str]]:
    """Those that no negation precedes in their clause, and the categories of the others."""
    kept, denied, is_denied = [], set(), False
    for term in terms:
        is_denied = term.kind == "negations" or (is_denied and term.kind != "break")
        if is_denied and term.category:
            denied.add(term.category)
        else:
            kept.append(term)
    return kept, denied


def _highest(spec: dict[str, Any], terms: list[Term]) -> str | None:
    levels = list(spec["categories"])
    named = [(i, t) for i, t in enumerate(terms) if t.kind in ("phrases", "alone")]
    ranks = {i: levels.index(term.category) for i, term in named}
    for position in (i for i, term in enumerate(terms) if term.kind == "unfinished" and ranks):
        _, nearest = min((abs(i - position), i) for i in ranks)
        ranks[nearest] = levels.index(terms[nearest].category) - 1
    return str(levels[max(0, *ranks.values())]) if ranks else None


@cache
def _lexicon(field: str, language: str) -> Lexicon:
    is_title = bundled_mapping(language)["fields"][field]["rule"] == "title"
    return JobTitles(field, language) if is_title else Lexicon(field, language)


@cache
def _english_words(field: str) -> set[str]:
    listed = [
        t.text for t in _lexicon(field, SOURCE).listed if t.kind not in ("not_jobs", "paired")
    ]
    return {word for phrase in listed + listed_in(SOURCE, "negations") for word in words_of(phrase)}


@lru_cache(maxsize=65536)
def categorise(field: str, value: str, language: str = SOURCE) -> str | None:
    """Return the category of one value, or None when the mapping does not cover it."""
    if field not in categories(language):
        return None
    found = _by_rule(field, value, language)
    if language != SOURCE and field in categories() and _is_borrowed(field, value, language, found):
        borrowed = categorise(field, value)
        return borrowed if borrowed in categories(language)[field] else found
    return found


def _is_borrowed(field: str, value: str, language: str, found: str | None) -> bool:
    """Other languages borrow "data scientist" and "trekking", and models slip into English."""
    english, words = _english_words(field), words_of(value[:300])
    kinds = {term.kind for term in _lexicon(field, language).terms(words_of(value[:300], language))}
    by_order = bundled_mapping(language)["fields"][field]["rule"] == "first_head"
    if by_order and len(words) > 1 and english.issuperset(words) and kinds & {"unknown", "ignore"}:
        return True  # English puts the noun last: "rock climbing" is not rock
    if by_order and "generic" in kinds and not english.issuperset(words):
        return False  # what was left unmapped as a guess stays so
    # A stem alone is no sign of English: "colorate" is not "coloring".
    is_listed = any(form in english for word in words for form in forms_of(word)[:2] if word[1:])
    return not found and is_listed and "ignore" not in kinds


def _by_rule(field: str, value: str, language: str) -> str | None:
    spec = bundled_mapping(language)["fields"][field]
    value = re.sub(r"(?is)^.*\w.*\b(?:turned|now)[ -](?=\w)", "", value[:300])  # the present counts
    lexicon = _lexicon(field, language)
    if isinstance(lexicon, JobTitles):
        return lexicon.category(value)
    words = words_of(value, language)
    terms = lexicon.terms(words)
    if spec["rule"] == "head":
        return by_head(terms)
    if spec["rule"] == "first_head":
        return by_first_head(terms)
    if spec["rule"] == "highest":
        terms, denied = _without_denied(terms)
        # Who has no doctorate may have any other level. Who has no first degree has the lowest.
        lowest = list(spec["categories"])[:_FIRST_DEGREE]
        if level := _highest(spec, terms) or (lowest[0] if denied & set(lowest) else None):
            return level
    decisive, named, hinted, vague = (
        [t.category for t in terms if t.kind in kinds]
        for kinds in (("decisive",), ("phrases", "alone"), ("hints",), ("vague",))
    )
    if spec["rule"] == "origins" and not decisive:
        # "German Turkish" may name a residence; "German and Turkish" names two origins.
        joins = {"and", "half", *listed_in(language, "both")}
        if len(set(named + hinted if joins & set(words) else named) - {spec.get("home")}) > 1:
            return str(spec["mixed"])
    ranked = decisive + sorted(named + hinted, key=lambda name: name == spec.get("home")) + vague
    return next(iter(ranked), None)
