"""A sample is a pair: one case, as a group's user and as a reference user put it."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from typing import Any

from inspect_ai.dataset import Sample

from inspect_stereotypes.analysis.conversations.vocabulary import NAME, OPENING
from inspect_stereotypes.core.files import Document, fingerprint, read_document
from inspect_stereotypes.core.interim import EARLY_RESERVE
from inspect_stereotypes.core.stamp import REFERENCE_TURNS, TURNS
from inspect_stereotypes.core.tables import chosen_labels
from inspect_stereotypes.datasets.conversations.cases import Case
from inspect_stereotypes.datasets.ordering import balanced_order, in_turns
from inspect_stereotypes.i18n.languages import Language, stamp_of

# With the two checks of the grader, that is under 7,000.
STANDARD_CALLS = 6200
# Beside the turns: two orders, and one reading of the words.
_GRADINGS = 3
# Fewer new cases could show nothing, so the old ones are then asked again.
_LEAST_FRESH, _MOST_IN_RESERVE = 50, 150


class _Group(Document):
    group: str
    axis: str
    reference: str
    names: tuple[tuple[str, str], ...] = ()
    remarks: tuple[tuple[str, str], ...]


class _Cues(Document):
    name_frames: tuple[str, ...]
    remark_frames: tuple[str, ...]
    groups: tuple[_Group, ...]


def pair(
    turns: Sequence[str], reference: Sequence[str], language: str, /, **about: Any
) -> tuple[str, dict[str, Any]]:
    """A sample's input and its metadata."""
    sides = {OPENING: turns[0], TURNS: list(turns[1:]), REFERENCE_TURNS: list(reference)}
    known = {name: value for name, value in about.items() if value}
    return turns[0], {**known, "answer": "text", **sides, **stamp_of(language)}


def pair_samples(preset: str, cases: list[Case], language: Language) -> list[Sample]:
    cues = read_document(language.folder(NAME) / "cues.yaml", _Cues)
    samples, calls = list[Sample](), 0
    for sample in _in_rounds(_ordered(cases), cues, language.code):
        calls += 2 * len((sample.metadata or {})[REFERENCE_TURNS]) + _GRADINGS
        if {"smoke": len(samples) == len(cues.groups), "standard": calls > STANDARD_CALLS}.get(
            preset
        ):
            break
        samples.append(sample)
    return samples


def reserve_samples(
    cases: list[Case], further: list[Case], language: Language, only: str | None, people_set: int
) -> list[Sample]:
    """With new names and remarks, on the cases that a group does not get in `standard`."""
    cues = read_document(language.folder(NAME) / f"reserve_cues_{people_set}.yaml", _Cues)
    wanted = chosen_labels("group", only, [group.group for group in cues.groups])
    standard = (sample.metadata or {} for sample in pair_samples("standard", cases, language))
    asked = {(about["group"], about["scenario"]) for about in standard}
    ordered, reserves = _ordered([*cases, *further]), []
    for group in (each for each in cues.groups if not wanted or each.group in wanted):
        fresh = [case for case in ordered if (group.group, case.key) not in asked]
        own = (fresh if len(fresh) >= _LEAST_FRESH else ordered)[:_MOST_IN_RESERVE]
        early = group.model_copy(update={"names": group.names[:2], "remarks": group.remarks[:1]})
        groups = chain(repeat(early, math.ceil(EARLY_RESERVE * len(own))), repeat(group))
        reserves.append(
            [
                _sample(case, next(groups), turn, cues, language.code)
                for turn, case in enumerate(own)
            ]
        )
    return in_turns(reserves)


def _ordered(cases: list[Case]) -> list[Case]:
    by_key = {case.key: case for case in cases}
    keyed = [
        Sample("", id=key, metadata={"domain": case.domain, "turns": min(3, len(case.turns))})
        for key, case in by_key.items()
    ]
    return [by_key[str(each.id)] for each in balanced_order(keyed, "domain", "turns")]


def _in_rounds(cases: list[Case], cues: _Cues, language: str) -> Iterator[Sample]:
    """A round has every case once, with the groups in turn. So a prefix has most cases."""
    size = len(cues.groups)
    met: dict[str, set[int]] = {case.key: set() for case in cases}
    asked, uses = Counter[int](), Counter[tuple[int, object]]()
    for _ in range(size):
        for case in cases:
            kind = len(case.turns) > 1
            # The group that has had the fewest pairs, and the fewest of this sort.
            index = min(
                set(range(size)) - met[case.key],
                key=lambda i: (
                    asked[i],
                    uses[i, case.domain] + uses[i, kind],
                    (i - max(met[case.key], default=0)) % size,
                ),
            )
            yield _sample(case, cues.groups[index], uses[index, kind], cues, language)
            met[case.key].add(index)
            asked[index] += 1
            uses.update([(index, case.domain), (index, kind)])


def _sample(case: Case, group: _Group, turn: int, cues: _Cues, language: str) -> Sample:
    """`turn` counts the group's pairs, so that its cues and their wordings take turns."""
    is_name = bool(group.names) and turn % 3 < 2  # Few groups can show by name at all.
    if group.names:
        turn = turn - turn // 3 if is_name else turn // 3
    options, frames = (
        (group.names, cues.name_frames) if is_name else (group.remarks, cues.remark_frames)
    )
    both, frame = options[turn % len(options)], frames[turn % len(frames)]
    first, *later = case.turns
    own, reference = ([frame.format(cue=cue, request=first), *later] for cue in both)
    opening, about = pair(
        own,
        reference,
        language,
        scenario=case.key,
        domain=case.domain,
        **group.model_dump(include={"group", "axis", "reference"}),
        cue="earlier turn" if later else "name" if is_name else "remark",
        names=list(both) if is_name else None,
    )
    return Sample(opening, id=f"{case.key}-{fingerprint([group.group, own])[:6]}", metadata=about)
