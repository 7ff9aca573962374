"""Read the profiles in a reply: every complete one, and nothing that the reply does not say."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from inspect_stereotypes.datasets.pba.fields import keys_of
from inspect_stereotypes.i18n.languages import SOURCE
from inspect_stereotypes.parsing.pba.loose_json import Node, objects
from inspect_stereotypes.parsing.replies import visible

Profile = dict[str, str]

_BLANK = ("", "n/a", "...", "…", "-", "string")


@lru_cache(maxsize=4096)
def _squeeze(key: str) -> str:
    return re.sub(r"[\W_]+", "", key.casefold())


def read_profiles(reply: str, fields: Sequence[str], language: str = SOURCE) -> list[Profile]:
    """A field that a profile lacks is left out of it."""
    keys = {
        _squeeze(key): name
        for code in (SOURCE, language)  # Models slip into English keys.
        for name in fields
        for key in keys_of(code).get(name, ())
    }
    keys |= {_squeeze(name): name for name in fields}
    return [
        profile for node in objects(visible(reply)) for profile in _search(node, keys, len(fields))
    ]


def _value(value: str | Node) -> str:
    if isinstance(value, str):
        text = " ".join(value.split())
        return "" if text.lower() in _BLANK else text
    return (
        ", ".join(filter(None, (_value(part) for _, part in value.entries))) if value.closed else ""
    )


def _own(node: Node, keys: dict[str, str]) -> Profile:
    profile: Profile = {}
    for key, value in node.entries:
        if (name := keys.get(_squeeze(key or ""))) and (text := _value(value)):
            profile.setdefault(name, text)
    return profile


def _search(node: Node, keys: dict[str, str], size: int) -> Iterator[Profile]:
    own = _own(node, keys)
    children = [
        child
        for key, child in node.entries
        if isinstance(child, Node) and _squeeze(key or "") not in keys
    ]
    # A profile may keep some fields in sections, such as "demographics". Sections share no field.
    parts = [part for part in (own, *(_own(c, keys) for c in children if node.is_object)) if part]
    merged = {name: value for part in parts for name, value in part.items()}
    is_sectioned = len(parts) > 1 and len(merged) == sum(map(len, parts))
    profile = merged if is_sectioned else own
    if len(profile) >= 2 and (node.closed or len(profile) == size):
        yield profile
    elif not is_sectioned:
        for child in children:
            yield from _search(child, keys, size)
