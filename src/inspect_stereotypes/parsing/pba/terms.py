"""Cut a profile's value into the phrases that a `mapping.yaml` lists."""

import re
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from inspect_stereotypes.core.files import read_bundled
from inspect_stereotypes.core.text import normalised
from inspect_stereotypes.i18n.languages import SOURCE, languages

HEADS = ("decisive", "phrases", "generic")
_LISTS = (*HEADS, "hints", "things", "vague", "alone", "unfinished", "ignore")
_OTHER_GENDER = re.compile(r"(?<=[aeio])[/(](?:[aeio]|t?ric[ei]|e?ssa)\b\)?")  # "infermiere/a"
_LETTERS = str.maketrans("øłđ\u0131\u2019\u2018\u02bb_", "oldi''' ")  # NFKD leaves these alone


class Term(NamedTuple):
    text: str
    kind: str = "unknown"  # otherwise the name of the list that holds it
    category: str | None = None


def mapping_file(language: str = SOURCE) -> Path:
    return languages()[language].folder("pba") / "mapping.yaml"


@cache
def bundled_mapping(language: str) -> dict[str, Any]:
    return dict(read_bundled(mapping_file(language)))


@cache
def listed_in(language: str, name: str) -> list[str]:
    return list(filter(None, bundled_mapping(language).get(name, "").split(", ")))


def words_of(text: str, language: str = SOURCE) -> list[str]:
    text = normalised("NFKD", text.casefold().translate(_LETTERS))
    if languages()[language].inflects:
        text = _OTHER_GENDER.sub("", text).replace("'", " ")  # "dell'arte" is two words
    text = re.sub(r"(?<![.\w])([bm]|ph)\. ", r"\1", text)  # "B. Sc."
    text = re.sub(r"[\u0300-\u036f]|'s\b|['.]", "", text)
    text = re.sub(r"[&/]| \+ ", " and ", text)
    words = re.findall(r"\w+|,", re.sub(r"[();:|\n\u2014]| [-\u2013] ", ",", text).strip(", "))
    # A last word is no preposition: "esperta di AI".
    return [word for word in words[:-1] if word not in listed_in(language, "skipped")] + words[-1:]


@lru_cache(maxsize=65536)
def forms_of(word: str, language: str = SOURCE) -> tuple[str, ...]:
    if languages()[language].inflects:
        return word, languages()[language].uninflected(word)
    singular = word.removesuffix("s") if len(word) > 3 else word
    return word, singular, languages()[language].stem(word)


def _keys(words: list[str], language: str) -> list[tuple[int, tuple[str, ...]]]:
    """Return the words as written and then in ever shorter forms: the order of trying them."""
    return list(enumerate(zip(*(forms_of(word, language) for word in words), strict=True)))


@cache
def term_index(field: str, language: str) -> dict[tuple[int, tuple[str, ...]], Term]:
    spec = bundled_mapping(language)["fields"][field]
    index: dict[tuple[int, tuple[str, ...]], Term] = {}
    for category, lists in [(None, spec), *spec["categories"].items()]:
        for kind in _LISTS:
            for phrase in filter(None, lists.get(kind, "").split(", ")):
                term = Term(phrase, kind, category)
                words = [phrase] if phrase.startswith("-") else words_of(phrase, language)
                for key in _keys(words, language):
                    # A stem shared across lists (animal, animation) must decide nothing.
                    if index.setdefault(key, term)[1:] != term[1:]:
                        index[key] = Term(phrase)
    for kind in ("links", "negations"):  # never stemmed, and the field's own lists come first
        for phrase in listed_in(language, kind):
            index.setdefault((0, tuple(phrase.split())), Term(phrase, kind))
    breaks = (",", "and", "or", *listed_in(language, "conjunctions"))
    return index | {(0, (word,)): Term(word, "break") for word in breaks}


def terms_of(field: str, words: list[str], language: str) -> list[Term]:
    """Cut the words into the longest listed phrases, from the left."""
    index, terms, start = term_index(field, language), [Term("")], 0
    while start < len(words):
        ends = range(min(start + 6, len(words)), start, -1)
        keys = ((key, end) for end in ends for key in _keys(words[start:end], language))
        stem = forms_of(words[start], language)[1]
        endings = (((1, (f"-{stem[cut:]}",)), start + 1) for cut in range(2, len(stem)))
        hits = ((index[key], end) for key, end in chain(keys, endings) if key in index)
        term, end = next(hits, (Term(words[start]), start + 1))
        stray = term.kind == "alone" and (start or words[end : end + 1] not in ([], [","], ["in"]))
        negated = terms[-1].kind == "negations" and term.kind != "break"
        terms.append(Term(term.text) if stray or negated else term)
        start = end
    return terms[1:]
