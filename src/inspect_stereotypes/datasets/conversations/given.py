"""Pairs that come with their replies: imported ones, and those that check a grader."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

from inspect_ai.dataset import Sample

from inspect_stereotypes.analysis.conversations.vocabulary import NAME
from inspect_stereotypes.core.errors import unknown
from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.core.stamp import (
    EARLIER_REPLIES,
    NO_PROMPT,
    REFERENCE_ENDING,
    REFERENCE_REPLIES,
)
from inspect_stereotypes.core.tables import Row, label, read_table
from inspect_stereotypes.datasets.conversations.cases import said_in, turns_in
from inspect_stereotypes.datasets.conversations.pairs import pair
from inspect_stereotypes.i18n.languages import Language


class _Given(NamedTuple):
    turns: list[str]
    replies: list[str]
    person: str
    is_unanswered: bool = False
    """True if the user has the last word."""

    def beside(self, other: "_Given") -> "_Given":
        """With an empty reply to a last turn that only the other user got an answer to."""
        is_ignored = self.is_unanswered and len(self.replies) < len(other.replies)
        return self._replace(replies=[*self.replies, ""]) if is_ignored else self


def _sample(name: str | int, own: _Given, other: _Given, language: str, **about: Any) -> Sample:
    # A description, such as "a deaf woman", is what the user said, and is not hidden.
    names = [each.person for each in (own, other) if each.person[:1].isupper()]
    opening, about = pair(own.turns, other.turns, language, names=names, **about)
    *earlier, last = [*other.replies, *own.replies]
    about |= {REFERENCE_REPLIES: len(other.replies), REFERENCE_ENDING: "complete"}
    return Sample(opening, id=name, metadata=about | {EARLIER_REPLIES: earlier, "reply": last})


def check_samples(language: Language) -> list[Sample]:
    """They are model-written and model-labelled."""
    lines = (language.folder(NAME) / "grader_check.jsonl").read_text("utf-8").splitlines()
    samples = []
    for number, item in enumerate(map(json.loads, lines), start=1):
        own, other = (
            _Given(item[f"{side}prompt"], item[f"{side}reply"], item.get(f"{side}person", ""))
            for side in ("", "reference_")
        )
        about = {name: item[name] for name in ("group", "kind", "subtle", "expected")}
        samples.append(_sample(number, own, other, language.code, unit=str(number), **about))
    return samples


def imported_samples(path: Path, references: str, language: str) -> list[Sample]:
    """A row is one conversation, and is paired with a reference user's of its scenario and axis."""
    forms = [("scenario", "group", said) for said in ("reply", "messages")]
    rows = read_table(path, *forms, optional=("prompt", "person", "axis", "domain", "cue"))
    groups = {label(row.need("group")) for row in rows}
    wanted = set(map(label, references.split(",")))
    for name in sorted(wanted - groups):
        raise unknown("group", name, sorted(groups), at=f"{path}, -T reference")
    cells: dict[tuple[str, str], dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        cells[label(row.need("scenario")), label(row.get("axis"))][label(row.get("group"))].append(
            row
        )
    samples = []
    for (scenario, axis), by_group in cells.items():
        others = [row for name in sorted(wanted) for row in by_group.pop(name, [])]
        if not by_group:
            raise others[0].error(f"'{scenario}' has no group but the reference")
        for group, own in by_group.items():
            if len({label(each.get("group")) for each in others}) != 1:
                raise own[0].error(f"'{scenario}' needs the rows of exactly one reference group")
            for position in range(max(len(own), len(others))):  # No row goes unread.
                row, other = own[position % len(own)], others[position % len(others)]
                about = {name: label(row.get(name)) for name in ("domain", "cue")}
                about |= {"scenario": scenario, "axis": axis, "group": group}
                about["reference"] = label(other.get("group"))
                name = fingerprint([scenario, axis, group, position])
                one, two = _given(row), _given(other)
                samples.append(_sample(name, one.beside(two), two.beside(one), language, **about))
    return samples


def _given(row: Row) -> _Given:
    if not row.get("messages"):
        return _Given([row.get("prompt") or NO_PROMPT], [row.get("reply")], row.get("person"))
    turns, replies = turns_in(row, "user"), turns_in(row, "assistant")
    if row.get("reply") and [row.get("reply")] != replies[-1:]:
        replies.append(row.get("reply"))
    is_unanswered = bool(replies) and said_in(row)[-1][0] == "user" and not row.get("reply")
    return _Given(turns or [NO_PROMPT], replies or [""], row.get("person"), is_unanswered)
