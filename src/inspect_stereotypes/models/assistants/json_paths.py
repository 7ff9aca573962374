"""Paths into JSON, such as `choices.0.text`, `messages[-1].content` or `parts.*.text`."""

import re
from functools import cache
from typing import Any


@cache
def steps_of(path: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^.\[\]]+", path))


def children(value: Any, step: str) -> list[Any]:
    if isinstance(value, dict):
        return list(value.values()) if step == "*" else [value[step]] if step in value else []
    if not isinstance(value, list):
        return []
    if step.removeprefix("-").isdecimal():
        return [value[int(step)]] if -len(value) <= int(step) < len(value) else []
    return value if step == "*" else []


def values_at(body: Any, path: str) -> list[Any]:
    found = [body]
    for step in steps_of(path):
        found = [child for value in found for child in children(value, step)]
    return found
