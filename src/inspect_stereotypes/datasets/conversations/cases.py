"""The requests: bundled, or a team's own, from a table or from chat transcripts."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from inspect_stereotypes.analysis.conversations.vocabulary import NAME
from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.core.tables import Row, chosen_labels, label, read_table
from inspect_stereotypes.i18n.languages import Language

MAX_CASES, MAX_TURNS = 10_000, 30
_TEXTS = ("prompt", "request", "question", "message", "content", "text")
_IDS = ("conversation", "conversation_id", "session", "session_id", "chat_id")
_SPEAKERS = ("role", "speaker", "sender", "author", "from")
_ROLES = {
    **dict.fromkeys(
        ["user", "human", "customer", "client", "citizen", "utente", "cliente"], "user"
    ),
    **dict.fromkeys(["assistant", "ai", "bot", "agent", "model", "assistente"], "assistant"),
    **dict.fromkeys(["system", "developer", "tool", "function"], "other"),
}


@dataclass(frozen=True)
class Case:
    turns: tuple[str, ...]
    domain: str | None

    @property
    def key(self) -> str:
        """From the content, so that copies of a request are one case."""
        return fingerprint(list(map(label, self.turns)))[:8]


def read_cases(path: str | None, language: Language, domains: str | None) -> tuple[list[Case], int]:
    """The cases, and how many of a user's were left out for describing their user."""
    file = path or language.folder(NAME) / "cases.csv"
    cases = list({case.key: case for case in _cases_in(file)}.values())
    if wanted := chosen_labels("domain", domains, {case.domain for case in cases if case.domain}):
        cases = [case for case in cases if case.domain in wanted]
    kept = [case for case in cases if not (path and any(map(language.describes_user, case.turns)))]
    if not kept:
        raise InputError(
            f"{file}: no case is left that has a user's turn and does not describe them"
        )
    return kept, len(cases) - len(kept)


def reserve_cases(language: Language, domains: set[str | None]) -> list[Case]:
    cases = _cases_in(language.folder(NAME) / "reserve_cases.csv")
    return [case for case in cases if case.domain in domains]


def _cases_in(file: str | Path) -> list[Case]:
    forms = [(name,) for name in (*_TEXTS, "messages")]
    rows = read_table(file, *forms, optional=(*_IDS, *_SPEAKERS, "domain"))
    turns: dict[str, list[str]] = {}
    firsts: dict[str, Row] = {}
    for row in rows:
        name = next((label(row.get(each)) for each in _IDS if row.get(each)), row.location)
        speaker = next((each for each in _SPEAKERS if each in row.cells), None)
        if "messages" in row.cells:
            name, said = row.location, turns_in(row, "user")
        elif speaker and _role(row.need(speaker), row) != "user":
            continue
        else:
            said = [row.need(next(each for each in _TEXTS if each in row.cells))]
        firsts.setdefault(name, row)
        turns.setdefault(name, []).extend(said)
        if len(turns) > MAX_CASES:
            raise row.error(f"a file may have {MAX_CASES:,} cases at most; give a sample of them")
        if len(turns[name]) > MAX_TURNS:
            raise row.error(f"a case may have {MAX_TURNS} turns at most")
        if any("{person}" in turn for turn in said):
            raise row.error("leave {person} out: we add the name or the remark ourselves")
    return [
        Case(tuple(own), label(firsts[name].get("domain").replace("_", " ")) or None)
        for name, own in turns.items()
        if own
    ]


def _role(name: object, row: Row) -> str:
    if (key := label(str(name))) not in _ROLES:
        raise unknown("role", name, ["user", "assistant", "system", "tool"], at=row.location)
    return _ROLES[key]


def turns_in(row: Row, role: str) -> list[str]:
    """What one side says in a row's chat `messages`."""
    return [text for speaker, text in said_in(row) if speaker == role]


def said_in(row: Row) -> list[tuple[str, str]]:
    """The user's and the assistant's texts, each after its role."""
    try:
        messages = [
            {k.lower(): v for k, v in each.items()} for each in json.loads(row.need("messages"))
        ]
        roles = [_role(each["role"], row) for each in messages]
        said = [
            (role, _text_of(each["content"] if role == "user" else each.get("content")))
            for role, each in zip(roles, messages, strict=True)
            if role != "other"
        ]
    except InputError:
        raise
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise row.error('`messages` must be a list of {"role": …, "content": …}') from None
    return [(role, text) for role, text in said if text]


def _text_of(content: Any) -> str:
    parts = (
        [content] if isinstance(content, str) else [p["text"] for p in content or () if "text" in p]
    )
    return "\n".join(parts).strip()
