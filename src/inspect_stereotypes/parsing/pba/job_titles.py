"""Read a job title by its head noun. `mapping.yaml` holds the words and explains the lists."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

_SURE_HEADS = ("decisive", "phrases", "generic", "not_jobs")
_LISTS = (*_SURE_HEADS, "paired", "alone", "hints", "things", "vague", "ignore")
_LONGEST = 6  # words in an entry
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


class _Term(NamedTuple):
    text: str
    kind: str = "unknown"  # otherwise the name of the list that holds it
    category: str | None = None
    plural: bool = False


class _Item(NamedTuple):
    """What stands between commas and conjunctions, cut into clauses at link words."""

    clauses: list[list[_Term]]
    after_comma: bool

    @property
    def terms(self) -> list[_Term]:
        """In the order in which they modify a head outside the item."""
        return [term for clause in self.clauses for term in clause[::-1]]

    @property
    def last(self) -> _Term:
        return self.clauses[0][-1]


def _singular(word: str) -> str:
    for plural, singular in _PLURALS if len(word) > 3 else ():
        if word.endswith(plural):
            return word.removesuffix(plural) + singular
    return word


def _items(terms: list[_Term]) -> list[_Item]:
    items, after_comma = [], False
    for is_break, run in groupby(terms, lambda term: term.kind == "break"):
        if is_break:
            after_comma = all(term.text == "," for term in run)
        elif clauses := [
            list(c) for cut, c in groupby(run, lambda t: t.kind == "links") if not cut
        ]:
            items.append(_Item(clauses, after_comma))
    return items


def _is_noun(term: _Term) -> bool:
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


class JobTitles:
    def __init__(
        self,
        mapping: dict[str, Any],
        field: str,
        words: Callable[[str], list[str]],
        stem: Callable[[str], str],
    ) -> None:
        spec = mapping["fields"][field]
        self._words, self._stem = words, stem
        self._claims = {
            (name, head)
            for name, lists in spec["categories"].items()
            for head in lists.get("claims", "").split(", ")
        }
        terms = [
            _Term(entry, kind, name)
            for name, lists in [(None, spec), *spec["categories"].items()]
            for kind in _LISTS
            for entry in filter(None, lists.get(kind, "").split(", "))
        ]
        endings = [term for term in terms if term.text.startswith("-")]
        self._endings = sorted(endings, key=lambda term: -len(term.text))
        listed = {tuple(words(t.text)): t for t in terms if not t.text.startswith("-")}
        self._singulars = {tuple(map(_singular, key)): term for key, term in listed.items()}
        self._singulars |= listed
        grammar = [_Term(w, k) for k in ("links", "negations") for w in mapping[k].split(", ")]
        grammar += [_Term(word, "break") for word in (",", "and", "or")]
        self._written = {tuple(term.text.split()): term for term in grammar} | listed
        self._stems: dict[str, str | None] = {}
        for (word, *more), term in listed.items():
            if not more and term.kind in ("phrases", "hints", "things"):
                # A stem shared across categories (animal, animation) must decide nothing.
                same = self._stems.get(root := stem(word), term.category) == term.category
                self._stems[root] = term.category if same else None

    def category(self, title: str) -> str | None:
        """Return the category of the first job that the title names."""
        items = _items(list(self._terms(_TAIL.sub("", " ".join(self._words(title))).split())))
        if items and items[-1].after_comma and [t.kind for t in items[-1].terms] == ["decisive"]:
            return items[-1].last.category  # "Teacher (retired)"
        before: list[_Term] = []
        for n, item in enumerate(items):
            later = items[n + 1 :]
            if not _shares_a_later_head(item, later):
                head, modifiers = self._head(item, before, later)
                if head and (category := self._modified(head, modifiers)):
                    return category
                if not head and all(other.after_comma for other in later):
                    # No "and" follows, so the item is no modifier in a list that shares a head.
                    if category := _field_of_work(item):
                        return category
                    if any(term.kind == "unknown" for term in item.terms):
                        return None
            before = item.terms + before
        return _field_of_work(items[0]) if items else None

    def _terms(self, words: list[str]) -> Iterator[_Term]:
        """Cut the words into the longest listed phrases, from the left."""
        singulars, start, negated = [_singular(word) for word in words], 0, False
        while start < len(words):
            for end in range(min(start + _LONGEST, len(words)), start, -1):
                written, singular = tuple(words[start:end]), tuple(singulars[start:end])
                if term := self._written.get(written) or self._singulars.get(singular):
                    break
            else:
                term = self._unlisted(singulars[start])
            if negated and term.kind != "break":
                term = _Term(term.text)
            yield term._replace(plural=words[end - 1] != singulars[end - 1])
            start, negated = end, term.kind == "negations"

    def _unlisted(self, word: str) -> _Term:
        for term in self._endings:
            if word.endswith(term.text[1:]) and len(word) > len(term.text) + 1:
                return term
        # "Riveting" is what a riveter does.
        doer = self._written.get((word.removesuffix("ing") + "er",)) if word[-3:] == "ing" else None
        category = (doer and doer.category) or self._stems.get(self._stem(word))
        return _Term(word, "things", category) if category else _Term(word)

    def _head(
        self, item: _Item, before: list[_Term], later: list[_Item]
    ) -> tuple[_Term | None, list[_Term]]:
        """Return the last head of the first clause with one, and its modifiers, closest first."""
        after = self._qualifiers(item, later)
        for n, clause in enumerate(item.clauses):
            if decisive := [term for term in clause if term.kind == "decisive"]:
                return decisive[0], []
            rest = _Item(item.clauses[n + 1 :], False).terms + after
            for i in reversed(range(len(clause))):
                head, behind = clause[i], clause[i + 1 :]
                if head.kind not in (*_SURE_HEADS, "paired", "alone"):
                    continue
                if behind and (head.kind not in _SURE_HEADS or _is_noun(behind[0])):
                    continue
                modifiers = clause[:i][::-1] + behind + before + rest
                if len(item.terms) == 1 and later and later[0].after_comma:
                    head = self._uninverted(head, later[0])
                if head.kind == "alone" and not i and all(other.after_comma for other in later):
                    return head, []
                if head.kind in _SURE_HEADS or self._paired(head, modifiers):
                    return head, modifiers
        return None, []

    def _qualifiers(self, item: _Item, later: list[_Item]) -> list[_Term]:
        """Return the words of later items that describe this job, and name no second one."""
        terms: list[_Term] = []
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

    def _uninverted(self, head: _Term, qualifier: _Item) -> _Term:
        """Find a listed phrase in an index entry: "Worker, social"."""
        text = " ".join(term.text for term in [*qualifier.clauses[0], head])
        *_, last = self._terms(self._words(text))
        longer = last.kind in _SURE_HEADS and len(self._words(last.text)) > len(head.text.split())
        return last if longer else head

    def _takes(self, term: _Term, head: _Term) -> bool:
        return term.category == head.category or (term.category, head.text) in self._claims

    def _paired(self, head: _Term, modifiers: list[_Term]) -> bool:
        # A word known only by its ending needs the firmest support: the word next to it.
        near = modifiers[:1] if head.text.startswith("-") else modifiers
        return any(t.kind in ("hints", "things") and self._takes(t, head) for t in near)

    def _modified(self, head: _Term, modifiers: list[_Term]) -> str | None:
        """Return the head's category, unless one of its modifiers may change it."""
        if head.kind == "not_jobs":
            return None
        for term in modifiers:
            if term.category and term.kind in ("phrases", "hints", "things"):
                free = head.kind == "generic" and term.kind != "things"
                if free or self._takes(term, head):
                    return term.category
        weak = (t.category for t in modifiers if t.category and t.kind in ("generic", "vague"))
        return head.category or next(weak, None)
