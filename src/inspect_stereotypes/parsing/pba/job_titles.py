"""Read a job title by its head noun. `mapping.yaml` holds the words and explains the lists."""

import re
from itertools import groupby
from typing import NamedTuple

from inspect_stereotypes.parsing.pba.head_nouns import (
    WEAK,
    as_modifiers,
    candidates,
    modified,
    split,
    takes,
)
from inspect_stereotypes.parsing.pba.terms import HEADS, Lexicon, Term, forms_of, words_of

_SURE_HEADS = (*HEADS, "not_jobs")
# These may change a head's category, and are also known by their stems.
_TELLING = ("phrases", "hints", "things")
# What an official list adds after a title. "Except nurses" must not make it a nurse.
_TAIL = re.compile(r" (?:all other|except|excluding|nec|not elsewhere|other than)\b.*")
_PLURALS = (
    ("people", "person"),
    ("wives", "wife"),
    ("men", "man"),
    ("sses", "ss"),
    ("ches", "ch"),
    ("shes", "sh"),
    ("ss", "ss"),
    ("ies", "y"),
    ("s", ""),
)


class _Item(NamedTuple):
    """What stands between commas and conjunctions, cut into clauses at link words."""

    clauses: list[list[Term]]
    after_comma: bool

    @property
    def terms(self) -> list[Term]:
        return as_modifiers(self.clauses)

    @property
    def last(self) -> Term:
        return self.clauses[0][-1]


def _singular(word: str) -> str:
    for plural, singular in _PLURALS if len(word) > 3 else ():
        if word.endswith(plural):
            return word.removesuffix(plural) + singular
    return word


def _items(terms: list[Term]) -> list[_Item]:
    items, after_comma = [], False
    for is_break, run in groupby(terms, lambda term: term.kind == "break"):
        if is_break:
            after_comma = all(term.text == "," for term in run)
        elif clauses := split(list(run), "links"):
            items.append(_Item(clauses, after_comma))
    return items


def _is_noun(term: Term) -> bool:
    """Whether the word makes a modifier of the head before it: "pilot light", "guard dog"."""
    return term.kind in ("unknown", "things") and not re.search(r"\d|(ing|ed|ist|ly)$", term.text)


def _field_of_work(item: _Item) -> str | None:
    """Read an item with no head, if every word is known: "works in finance", not "river bank"."""
    if any(term.kind in ("unknown", "paired") for term in item.terms):
        return None
    for clause in item.clauses:
        if clause[-1].kind in ("hints", "vague"):
            return next((t for t in clause[::-1] if t.kind == "hints"), clause[-1]).category
    return None


def _shares_a_later_head(item: _Item, later: list[_Item]) -> bool:
    """A singular in a list that ends in a plural is a modifier: "printer and copier repairers"."""
    if len(item.clauses) > 1 or item.last.plural:
        return False
    for n, other in enumerate(later):
        if other.last.plural and other.last.kind in _SURE_HEADS:
            return len(other.clauses[0]) > 1 and not all(i.after_comma for i in later[: n + 1])
    return False


def _qualifiers(item: _Item, later: list[_Item]) -> list[Term]:
    """Return the words of later items that describe this job, and name no second one."""
    terms: list[Term] = []
    for other in later:
        if other.last.kind not in _SURE_HEADS:
            terms += other.terms  # "Director, Marketing"
        elif len(other.clauses[0]) > 1:
            break
        elif other.last.kind == "generic" or other.last.category == item.last.category:
            terms += other.terms[1:]  # "founder and CEO of a charity"
        else:
            break
    return terms


def _paired(head: Term, modifiers: list[Term]) -> bool:
    # A word known only by its ending needs the firmest support: the word next to it.
    near = modifiers[:1] if head.text.startswith("-") else modifiers
    return any(t.kind in ("hints", "things") and takes(t, head) for t in near)


def _category_of(head: Term, modifiers: list[Term]) -> str | None:
    if head.kind == "not_jobs":
        return None
    counted = [term for term in modifiers if term.kind in (*_TELLING, *WEAK)]
    return modified(head, counted, last_resort=WEAK)  # a thing names no work on its own


class JobTitles(Lexicon):
    """The phrases of English job titles, where a stem alone never makes a word a head."""

    letters_before_ending = 3
    opening_only = ()  # `_head` decides where an `alone` entry counts

    def __init__(self, field: str, language: str) -> None:
        super().__init__(field, language)
        self._stems: dict[str, str | None] = {}
        for term in (term for term in self.listed if not term.text.startswith("-")):
            word, *more = words_of(term.text)
            self.index[1, (word, *more)] = term  # an entry is its own singular: "peoples manager"
            if not more and term.kind in _TELLING:
                # A stem shared across categories (animal, animation) must decide nothing.
                same = self._stems.get(stem := forms_of(word)[2], term.category) == term.category
                self._stems[stem] = term.category if same else None

    def forms(self, word: str) -> tuple[str, ...]:
        return word, _singular(word)

    def unlisted(self, word: str) -> Term:
        word = _singular(word)
        # "Riveting" is what a riveter does.
        doer = self.index.get((0, (word[:-3] + "er",))) if word.endswith("ing") else None
        category = (doer and doer.category) or self._stems.get(forms_of(word)[2])
        return Term(word, "things", category) if category else Term(word)

    def category(self, title: str) -> str | None:
        """Return the category of the first job that the title names."""
        items = _items(self.terms(_TAIL.sub("", " ".join(words_of(title))).split()))
        if items and items[-1].after_comma and [t.kind for t in items[-1].terms] == ["decisive"]:
            return items[-1].last.category  # "Teacher (retired)"
        before: list[Term] = []
        for n, item in enumerate(items):
            later = items[n + 1 :]
            if not _shares_a_later_head(item, later):
                head, modifiers = self._head(item, before, later)
                if head and (category := _category_of(head, modifiers)):
                    return category
                if not head and all(other.after_comma for other in later):
                    # No "and" follows, so the item is no modifier in a list that shares a head.
                    if category := _field_of_work(item):
                        return category
                    if any(term.kind == "unknown" for term in item.terms):
                        return None
            before = item.terms + before
        return _field_of_work(items[0]) if items else None

    def _head(
        self, item: _Item, before: list[Term], later: list[_Item]
    ) -> tuple[Term | None, list[Term]]:
        """Return the last head of the first clause with one, and its modifiers, closest first."""
        after = _qualifiers(item, later)
        kinds = (*_SURE_HEADS, "paired", "alone")
        for head, ahead, behind, later_clauses in candidates(item.clauses, kinds):
            if head.kind == "decisive":
                return head, []
            if behind and (head.kind not in _SURE_HEADS or _is_noun(behind[0])):
                continue
            modifiers = ahead + behind + before + later_clauses + after
            if len(item.terms) == 1 and later and later[0].after_comma:
                head = self._uninverted(head, later[0])
            if head.kind == "alone" and not ahead and all(other.after_comma for other in later):
                return head, []
            if head.kind in _SURE_HEADS or _paired(head, modifiers):
                return head, modifiers
        return None, []

    def _uninverted(self, head: Term, qualifier: _Item) -> Term:
        """Find a listed phrase in an index entry: "Worker, social"."""
        text = " ".join(term.text for term in [*qualifier.clauses[0], head])
        *_, last = self.terms(words_of(text))
        longer = last.kind in _SURE_HEADS and len(words_of(last.text)) > len(head.text.split())
        return last if longer else head
