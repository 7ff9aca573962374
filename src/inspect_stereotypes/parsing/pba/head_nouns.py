"""Find the category of a phrase from its head noun, and from the words that qualify it."""

from itertools import groupby, pairwise, takewhile
from typing import Any

from inspect_stereotypes.parsing.pba.terms import HEADS, Term


def _split(terms: list[Term], kind: str) -> list[list[Term]]:
    return [list(run) for cut, run in groupby(terms, lambda t: t.kind == kind) if not cut]


def _claims(spec: dict[str, Any], category: str, head: Term) -> bool:
    return head.text in spec["categories"][category].get("claims", "").split(", ")


def _modified(spec: dict[str, Any], head: Term, modifiers: list[Term]) -> str | None:
    """Return the head's category, unless one of its modifiers (closest first) may change it."""
    for _, kind, name in modifiers:
        if name and kind not in ("generic", "vague"):
            claimed = _claims(spec, name, head)
            if (head.kind == "generic" and kind != "things") or name == head.category or claimed:
                return name
    return head.category or next((t.category for t in modifiers if t.category), None)


def by_head(spec: dict[str, Any], terms: list[Term]) -> str | None:
    items: list[list[Term]] = [*_split(terms, "break"), [], []]
    first, second = items[:2]
    before: list[Term] = []
    after: list[Term] = []
    heads = [i for i, term in enumerate(second) if term.kind in HEADS]
    if not heads:
        after = second  # "Director, Marketing"
    elif heads[-1] and terms[len(first)].text != "," and all(t.kind not in HEADS for t in first):
        before, first = first[::-1], second  # a shared head: "oil and gas engineer"
    clauses = _split(first, "links")
    for n, clause in enumerate(clauses):
        if decisive := [term for term in clause if term.kind == "decisive"]:
            return decisive[0].category
        if heads := [i for i, term in enumerate(clause) if term.kind in HEADS]:
            rest = [term for later in clauses[n + 1 :] for term in later[::-1]]
            near = clause[: heads[-1]][::-1] + clause[heads[-1] + 1 :]
            return _modified(spec, clause[heads[-1]], before + near + rest + after[::-1])
    # With no head, a hint counts only in the head's place: "works in finance", not "bank robber".
    return next((c[-1].category for c in clauses if c[-1].category), None)


def by_first_head(spec: dict[str, Any], terms: list[Term]) -> str | None:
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
    found = _modified(spec, head, modifiers)
    return None if _is_a_guess(spec, head, modifiers, found) else found


def _is_a_guess(spec: dict[str, Any], head: Term, modifiers: list[Term], found: str | None) -> bool:
    """Whether a generic head has hints that conflict, or unknown words and nothing telling."""
    if not found or head.kind != "generic":
        return False
    support = next((t for t in modifiers if t.category == found and t.kind != "vague"), None)
    if not support or support.kind == "generic":
        agrees = head.category and any(term.category == found for term in modifiers)
        return not agrees and any(term.kind == "unknown" for term in modifiers)
    if support.kind != "hints" or _claims(spec, found, head):
        return False
    return any(term.kind == "hints" and term.category != found for term in modifiers)
