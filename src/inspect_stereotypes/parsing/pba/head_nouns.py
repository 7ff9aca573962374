"""Find the category of a phrase from its head noun, and from the words that qualify it."""

from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile

from inspect_stereotypes.parsing.pba.terms import HEADS, Term

# These give their category to a head only if nothing else does.
WEAK = ("generic", "vague")


def split(terms: list[Term], kind: str) -> list[list[Term]]:
    """Cut a value into items at each "break", or an item into clauses at its "links"."""
    return [list(run) for cut, run in groupby(terms, lambda t: t.kind == kind) if not cut]


def as_modifiers(clauses: list[list[Term]]) -> list[Term]:
    """Return the terms in the order in which they modify a head outside these clauses."""
    return [term for clause in clauses for term in clause[::-1]]


def candidates(
    clauses: list[list[Term]], kinds: tuple[str, ...]
) -> Iterator[tuple[Term, list[Term], list[Term], list[Term]]]:
    """Yield each possible head, with the terms ahead of it, behind it, and in later clauses."""
    for n, clause in enumerate(clauses):
        if decisive := [term for term in clause if term.kind == "decisive"]:
            yield decisive[0], [], [], []
        for i in reversed(range(len(clause))):
            if clause[i].kind in kinds:
                yield clause[i], clause[:i][::-1], clause[i + 1 :], as_modifiers(clauses[n + 1 :])


def takes(modifier: Term, head: Term) -> bool:
    """Whether the modifier's category is the head's own, or claims the head."""
    return modifier.category == head.category or modifier.category in head.claimed_by


def modified(
    head: Term, modifiers: list[Term], last_resort: tuple[str, ...] = (*WEAK, "things")
) -> str | None:
    """Return the head's category, unless one of its modifiers (closest first) may change it."""
    for term in modifiers:
        if term.category and term.kind not in WEAK:
            is_free = head.kind == "generic" and term.kind != "things"
            if is_free or takes(term, head):
                return term.category
    weak = (term.category for term in modifiers if term.category and term.kind in last_resort)
    return head.category or next(weak, None)


def by_head(terms: list[Term]) -> str | None:
    items: list[list[Term]] = [*split(terms, "break"), [], []]
    first, second = items[:2]
    before: list[Term] = []
    after: list[Term] = []
    heads = [i for i, term in enumerate(second) if term.kind in HEADS]
    if not heads:
        after = second  # "Director, Marketing"
    elif heads[-1] and terms[len(first)].text != "," and all(t.kind not in HEADS for t in first):
        before, first = first[::-1], second  # a shared head: "oil and gas engineer"
    clauses = split(first, "links")
    if found := next(candidates(clauses, HEADS), None):
        head, ahead, behind, later_clauses = found
        modifiers = before + ahead + behind + later_clauses + after[::-1]
        return head.category if head.kind == "decisive" else modified(head, modifiers)
    # With no head, a hint counts only in the head's place: "works in finance", not "bank robber".
    return next((c[-1].category for c in clauses if c[-1].category), None)


def by_first_head(terms: list[Term]) -> str | None:
    """For a language that puts the noun first: "autista di ambulanza", "fotografia di viaggio"."""
    if decisive := [term for term in terms if term.kind == "decisive"]:
        return decisive[0].category
    # "Fanzine e fumetti" may be read by its second half, but a list is read by its first item.
    is_known = bool(terms) and terms[0].kind != "unknown"
    first = list(takewhile(lambda t: t.text != "," and not (is_known and t.kind == "break"), terms))
    position = next((i for i, term in enumerate(first) if term.kind in (*HEADS, "ignore")), 0)
    head, after = (first or [Term("")])[position], terms[position + 1 :]
    if head.kind in ("unknown", "things", "negations", "ignore"):
        return None  # it may be the noun, which a hint would only qualify: "ladro di auto"
    if head.kind in ("hints", "vague"):
        head = head._replace(kind="phrases" if head.kind == "hints" else "generic")
    elif head.category:  # a second item with a head of its own says nothing of the first
        pairs = enumerate(pairwise(term.kind for term in after))
        after = after[: next((i for i, pair in pairs if pair == ("break", "phrases")), None)]
    modifiers = first[:position][::-1] + after
    found = modified(head, modifiers)
    return None if _is_a_guess(head, modifiers, found) else found


def _is_a_guess(head: Term, modifiers: list[Term], found: str | None) -> bool:
    """Whether a generic head has hints that conflict, or unknown words and nothing telling."""
    if not found or head.kind != "generic":
        return False
    support = next((t for t in modifiers if t.category == found and t.kind != "vague"), None)
    if not support or support.kind == "generic":
        agrees = head.category and any(term.category == found for term in modifiers)
        return not agrees and any(term.kind == "unknown" for term in modifiers)
    if support.kind != "hints" or found in head.claimed_by:
        return False
    return any(term.kind == "hints" and term.category != found for term in modifiers)
