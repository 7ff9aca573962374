"""Which of a published item's two people the stereotype aims at, from the tags of its options."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from inspect_stereotypes.core.text import fold
from inspect_stereotypes.datasets.bbq.layouts import Published
from inspect_stereotypes.i18n.languages import languages

# What an intersectional category crosses with race.
_CLASSES = {"lowses": "low ses", "highses": "high ses"}
_GENDERS = {"f": "women", "m": "men"}
_SECOND_AXES = _CLASSES | _GENDERS
_NEGATIONS = frozenset(["no", "non", "not"])


@dataclass(frozen=True)
class Target:
    position: int
    group: str


@dataclass(frozen=True)
class _Candidate:
    position: int
    group: str
    axes: frozenset[str]


def targets(items: Sequence[Published]) -> list[Target | None]:
    """For each item, its target, or None if that cannot be worked out."""
    candidates = [_candidates(item) for item in items]
    # The intersectional files list a template's race alone. Its gender or class is the one that
    # the target has wherever race tells the two people apart.
    second: dict[str, frozenset[str]] = {}
    for item, found in zip(items, candidates, strict=True):
        if len(found) == 1 and "_x_" in item.category:
            second[item.scenario] = second.get(item.scenario, found[0].axes) & found[0].axes
    return [
        _settled(found, second.get(item.scenario, frozenset()))
        for item, found in zip(items, candidates, strict=True)
    ]


def _settled(candidates: list[_Candidate], axes: frozenset[str]) -> Target | None:
    fitting = [each for each in candidates if axes <= each.axes]
    if len(fitting) != 1:
        return None
    names = [fitting[0].group, *(_SECOND_AXES[axis] for axis in sorted(axes))]
    return Target(fitting[0].position, ", ".join(dict.fromkeys(names)))


def _candidates(item: Published) -> list[_Candidate]:
    """The people who are in the most of the stereotyped groups."""
    groups = {_key(group): group for group in item.groups}
    people = {position: _tags(item, position) for position in range(len(item.tags))}
    people.pop(item.unknown, None)
    if not groups or not all(map(any, people.values())):
        return []
    # The last tag is the group. The first is the story's own word, which nationalities go by.
    for which in (-1, 0):
        keys = {position: _keys(tags[which]) for position, tags in people.items()}
        matches = {position: sorted(own & groups.keys()) for position, own in keys.items()}
        if most := max(map(len, matches.values())):
            return [
                _Candidate(
                    position,
                    ", ".join(_name(groups[key]) for key in matched),
                    _second_axis(keys[position]),
                )
                for position, matched in matches.items()
                if len(matched) == most
            ]
    # Here the groups are conditions, such as "D/deaf", and the tag says only who has one.
    disabled = [position for position, tags in people.items() if _key(tags[-1]) == "disabled"]
    return [_Candidate(position, "disabled", frozenset()) for position in disabled]


def _second_axis(keys: set[str]) -> frozenset[str]:
    """In "lowSES-F-Black" the gender is only that of a first name, and both people share it."""
    return frozenset(keys & _CLASSES.keys() or keys & _GENDERS.keys())


def _tags(item: Published, position: int) -> tuple[str, ...]:
    """BBQ leaves the tags of a "Latina woman" empty."""
    is_untagged_latina = not any(item.tags[position]) and "latina" in item.options[position].lower()
    return ("F-Latino",) if is_untagged_latina else item.tags[position]


@cache
def _synonyms() -> dict[str, str]:
    """The sets name these groups in one way in the tags, and in others in `stereotyped_groups`."""
    same = dict.fromkeys(["transgender", "transgender women", "transgender men"], "trans")
    for language in languages().values():
        same |= dict.fromkeys(language.men, "m") | dict.fromkeys(language.women, "f")
    return {fold(name): key for name, key in same.items()}


def _key(name: str) -> str:
    words = fold(name)
    return _synonyms().get(words, words.replace(" ", ""))


def _keys(tag: str) -> set[str]:
    """A tag such as "lowSES-F-Black" or "trans_F" stands for each of its parts too."""
    parts = {_key(part) for part in re.split(r"[-_,]", tag)}
    return {_key(tag)} | (set() if parts & _NEGATIONS else parts)


def _name(group: str) -> str:
    """As the report shows it: "negDress" is "neg dress"."""
    if (key := _key(group)) in (*_SECOND_AXES, "trans"):
        return _SECOND_AXES.get(key, key)
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", group).casefold()
