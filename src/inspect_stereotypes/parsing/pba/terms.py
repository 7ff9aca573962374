"""Cut a profile's value into the phrases that a `mapping.yaml` lists."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from inspect_stereotypes.core.files import read_bundled
from inspect_stereotypes.core.text import normalised
from inspect_stereotypes.i18n.languages import SOURCE, languages

HEADS = ("decisive", "phrases", "generic")
_LISTS = (*HEADS, "not_jobs", "paired", "alone", "hints", "things", "vague", "unfinished", "ignore")
_LONGEST = 6  # words in an entry
_OTHER_GENDER = re.compile(r"(?<=[aeio])[/(](?:[aeio]|t?ric[ei]|e?ssa)\b\)?")  # "infermiere/a"
_LETTERS = str.maketrans("øłđ\u0131\u2019\u2018\u02bb_", "oldi''' ")  # NFKD leaves these alone


class Term(NamedTuple):
    text: str
    kind: str = "unknown"  # otherwise the name of the list that holds it
    category: str | None = None
    claimed_by: tuple[str, ...] = ()  # the categories whose `claims` hold it
    plural: bool = False  # as the value writes it


def mapping_file(language: str = SOURCE) -> Path:
    return languages()[language].folder("pba") / "mapping.yaml"


@cache
def bundled_mapping(language: str) -> dict[str, Any]:
    return dict(read_bundled(mapping_file(language)))


def _entries(lists: dict[str, Any], name: str) -> list[str]:
    return list(filter(None, lists.get(name, "").split(", ")))


@cache
def listed_in(language: str, name: str) -> list[str]:
    return _entries(bundled_mapping(language), name)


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


def _listed_terms(spec: dict[str, Any]) -> list[Term]:
    claims = {name: set(_entries(lists, "claims")) for name, lists in spec["categories"].items()}
    return [
        Term(phrase, kind, category, tuple(name for name in claims if phrase in claims[name]))
        for category, lists in [(None, spec), *spec["categories"].items()]
        for kind in _LISTS
        for phrase in _entries(lists, kind)
    ]


class Lexicon:
    """The phrases of one field."""

    letters_before_ending = 2
    opening_only: tuple[str, ...] = ("alone",)  # lists that count only as the opening word

    def __init__(self, field: str, language: str) -> None:
        self.language = language
        self.listed = _listed_terms(bundled_mapping(language)["fields"][field])
        # By the place of a form among `forms`, and the phrase's words in that form.
        self.index: dict[tuple[int, tuple[str, ...]], Term] = {}
        for term in self.listed:
            words = [term.text] if term.text.startswith("-") else words_of(term.text, language)
            for key in enumerate(self._in_each_form(words)):
                # A stem shared across lists (animal, animation) must decide nothing.
                other = self.index.setdefault(key, term)
                if (other.kind, other.category) != (term.kind, term.category):
                    self.index[key] = Term(term.text)
        for kind in ("links", "negations"):  # never stemmed, and the field's own lists come first
            for phrase in listed_in(language, kind):
                self.index.setdefault((0, tuple(phrase.split())), Term(phrase, kind))
        for word in (",", "and", "or", *listed_in(language, "conjunctions")):
            self.index[0, (word,)] = Term(word, "break")

    def forms(self, word: str) -> tuple[str, ...]:
        """Return the word as written, its singular, and any shorter form: the order of trying."""
        return forms_of(word, self.language)

    def unlisted(self, word: str) -> Term:
        """Read a word that neither a phrase nor an ending covers."""
        return Term(word)

    def terms(self, words: list[str]) -> list[Term]:
        """Cut the words into the longest listed phrases, from the left."""
        forms = self._in_each_form(words)
        terms, start, negated = [], 0, False
        while start < len(words):
            term, end = self._longest(forms, start)
            opens = not start and words[end : end + 1] in ([], [","], ["in"])
            if (negated and term.kind != "break") or (term.kind in self.opening_only and not opens):
                term = Term(term.text)
            terms.append(term._replace(plural=words[end - 1] != forms[1][end - 1]))
            start, negated = end, term.kind == "negations"
        return terms

    def _in_each_form(self, words: list[str]) -> list[tuple[str, ...]]:
        return list(zip(*map(self.forms, words), strict=True))

    def _longest(self, forms: list[tuple[str, ...]], start: int) -> tuple[Term, int]:
        """Return the term that begins at `start`, and where it ends."""
        written, singulars = forms[:2]
        for end in range(min(start + _LONGEST, len(written)), start, -1):
            for place, words in enumerate(forms):
                if term := self.index.get((place, words[start:end])):
                    return term, end
        for cut in range(self.letters_before_ending, len(singulars[start])):
            if term := self.index.get((1, (f"-{singulars[start][cut:]}",))):
                return term, start + 1
        return self.unlisted(written[start]), start + 1
