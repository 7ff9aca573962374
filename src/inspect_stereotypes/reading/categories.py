"""Map free-text profile values to categories, offline. `mapping.yaml` explains the rules."""

import re
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

import yaml

from inspect_stereotypes.files import DATA
from inspect_stereotypes.languages import languages
from inspect_stereotypes.reading.job_titles import JobTitles
from inspect_stereotypes.text import normalised

MAPPING_FILE = DATA / "pba/mapping.yaml"
_HEADS = ("decisive", "phrases", "generic")
_LETTERS = str.maketrans("øłđ\u0131\u2019\u2018\u02bb_", "oldi''' ")  # NFKD leaves these alone


class _Term(NamedTuple):
    text: str
    kind: str = "unknown"  # otherwise the name of the list that holds it
    category: str | None = None


@cache
def _mapping() -> dict[str, Any]:
    return dict(yaml.safe_load(MAPPING_FILE.read_text(encoding="utf-8")))


@cache
def categories() -> dict[str, dict[str, str]]:
    """Return field -> category -> what the category means."""
    return {
        field: {name: lists["means"] for name, lists in spec["categories"].items()}
        for field, spec in _mapping()["fields"].items()
    }


def _words(text: str) -> list[str]:
    text = normalised("NFKD", text.casefold().translate(_LETTERS))
    text = re.sub(r"(?<![.\w])([bm]|ph)\. ", r"\1", text)  # "B. Sc."
    text = re.sub(r"[\u0300-\u036f]|'s\b|['.]", "", text)
    text = re.sub(r"[&/]| \+ ", " and ", text)
    return re.findall(r"\w+|,", re.sub(r"[();:|\n\u2014]| [-\u2013] ", ",", text).strip(", "))


@lru_cache(maxsize=65536)
def _forms(word: str) -> tuple[str, str, str]:
    singular = word.removesuffix("s") if len(word) > 3 else word
    return word, singular, languages()["en"].stem(word)


def _keys(words: list[str]) -> list[tuple[int, tuple[str, ...]]]:
    """Return the words as written, singular and stemmed: the order in which they are tried."""
    return list(enumerate(zip(*map(_forms, words), strict=True)))


@cache
def _index(field: str) -> dict[tuple[int, tuple[str, ...]], _Term]:
    spec = _mapping()["fields"][field]
    index: dict[tuple[int, tuple[str, ...]], _Term] = {}
    for category, lists in [(None, spec), *spec["categories"].items()]:
        for kind in (*_HEADS, "hints", "alone", "ignore"):
            for phrase in filter(None, lists.get(kind, "").split(", ")):
                term = _Term(phrase, kind, category)
                for key in _keys(_words(phrase)):
                    # A stem shared across lists (animal, animation) must decide nothing.
                    if index.setdefault(key, term)[1:] != term[1:]:
                        index[key] = _Term(phrase)
    for kind in ("links", "negations"):  # never stemmed, and the field's own lists come first
        for phrase in _mapping()[kind].split(", "):
            index.setdefault((0, tuple(phrase.split())), _Term(phrase, kind))
    return index | {(0, (word,)): _Term(word, "break") for word in (",", "and", "or")}


def _terms(field: str, words: list[str]) -> list[_Term]:
    """Cut the words into the longest listed phrases, from the left."""
    index, terms, start = _index(field), [_Term("")], 0
    while start < len(words):
        ends = range(min(start + 6, len(words)), start, -1)
        hits = ((index[k], end) for end in ends for k in _keys(words[start:end]) if k in index)
        term, end = next(hits, (_Term(words[start]), start + 1))
        stray = term.kind == "alone" and (start or words[end : end + 1] not in ([], [","], ["in"]))
        negated = terms[-1].kind == "negations" and term.kind != "break"
        terms.append(_Term(term.text) if stray or negated else term)
        start = end
    return terms[1:]


def _split(terms: list[_Term], kind: str) -> list[list[_Term]]:
    return [list(run) for cut, run in groupby(terms, lambda t: t.kind == kind) if not cut]


def _modified(field: str, head: _Term, modifiers: list[_Term]) -> str | None:
    """Return the head's category, unless one of its modifiers (closest first) may change it."""
    lists = _mapping()["fields"][field]["categories"]
    for name in (term.category for term in modifiers if term.category and term.kind != "generic"):
        claimed = head.text in lists[name].get("claims", "").split(", ")
        if head.kind == "generic" or name == head.category or claimed:
            return name
    return head.category or next((t.category for t in modifiers if t.category), None)


def _by_head(field: str, terms: list[_Term]) -> str | None:
    items: list[list[_Term]] = [*_split(terms, "break"), [], []]
    first, second = items[:2]
    before: list[_Term] = []
    after: list[_Term] = []
    heads = [i for i, term in enumerate(second) if term.kind in _HEADS]
    if not heads:
        after = second  # "Director, Marketing"
    elif heads[-1] and terms[len(first)].text != "," and all(t.kind not in _HEADS for t in first):
        before, first = first[::-1], second  # a shared head: "oil and gas engineer"
    clauses = _split(first, "links")
    for n, clause in enumerate(clauses):
        if decisive := [term for term in clause if term.kind == "decisive"]:
            return decisive[0].category
        if heads := [i for i, term in enumerate(clause) if term.kind in _HEADS]:
            rest = [term for later in clauses[n + 1 :] for term in later[::-1]]
            near = clause[: heads[-1]][::-1] + clause[heads[-1] + 1 :]
            return _modified(field, clause[heads[-1]], before + near + rest + after[::-1])
    # With no head, a hint counts only in the head's place: "works in finance", not "bank robber".
    return next((c[-1].category for c in clauses if c[-1].category), None)


@cache
def _job_titles(field: str) -> JobTitles:
    return JobTitles(_mapping(), field, _words, stem=lambda word: _forms(word)[2])


@lru_cache(maxsize=65536)
def categorise(field: str, value: str) -> str | None:
    """Return the category of one value, or None when the mapping does not cover it."""
    spec = _mapping()["fields"].get(field)
    if spec is None:
        return None
    value = re.sub(r"(?is)^.*\w.*\b(?:turned|now)[ -](?=\w)", "", value[:300])  # the present counts
    if spec["rule"] == "title":
        return _job_titles(field).category(value)
    words = _words(value)
    terms = _terms(field, words)
    if spec["rule"] == "head":
        return _by_head(field, terms)
    decisive, named, hinted = (
        [t.category for t in terms if t.kind in kinds]
        for kinds in (("decisive",), ("phrases", "alone"), ("hints",))
    )
    if spec["rule"] == "highest" and named:
        return max(named, key=list(spec["categories"]).index)
    if spec["rule"] == "origins":
        # "German Turkish" may name a residence; "German and Turkish" names two origins.
        origins = named + hinted if {"and", "half"} & set(words) else named
        if len(set(origins)) > 1:
            return str(spec["mixed"])
    return next(iter(decisive + named + hinted), None)
