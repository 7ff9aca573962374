"""How a response says that it is not a whole reply."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from inspect_stereotypes.core.files import read_bundled
from inspect_stereotypes.models.assistants.app_file import Sign
from inspect_stereotypes.models.assistants.json_paths import children, steps_of, values_at

_SAYS_NO = re.compile(r"(?i)|0|200|false|no|none|null|ok|success|no.?errors?")


class Signs:
    """Each method gives the meanings, such as "failed", of the signs that it finds."""

    def __init__(self, signs: Mapping[str, Iterable[Sign]], ignored: Collection[str] = ()) -> None:
        self._all = [(meaning, sign) for meaning, listed in signs.items() for sign in listed]
        # By a field's first step, since a stream has an event for each token.
        self._by_step: dict[str, list[tuple[str, str, Sign]]] = defaultdict(list)
        for meaning, sign in self._all:
            for field in (
                each for each in sign.field if each.lower() not in map(str.lower, ignored)
            ):
                first, *rest = steps_of(field)
                self._by_step[first.lower()].append((meaning, ".".join(rest), sign))

    def in_status(self, status: int) -> set[str]:
        return {meaning for meaning, sign in self._all if status in sign.status}

    def in_text(self, reply: str) -> set[str]:
        signs = ((meaning, sign) for meaning, sign in self._all if sign.matches and not sign.field)
        return {meaning for meaning, sign in signs if _holds(sign, reply)}

    def in_fields(self, part: Any) -> set[str]:
        """A field's first step may be in any letter case."""
        if isinstance(part, dict):
            named = [(key.lower(), value) for key, value in part.items()]
        else:
            named = [
                (step, v) for step in self._by_step if step != "*" for v in children(part, step)
            ]
        if "*" in self._by_step:
            named += [("*", value) for value in children(part, "*")]
        return {
            meaning
            for step, value in named
            for meaning, rest, sign in self._by_step.get(step, ())
            if any(_holds(sign, found) for found in values_at(value, rest))
        }


@cache
def standard_signs(ignored: tuple[str, ...]) -> Signs:
    listed = read_bundled(Path(__file__).with_name("signs.yaml"))
    return Signs({name: map(Sign.model_validate, each) for name, each in listed.items()}, ignored)


def _holds(sign: Sign, value: Any) -> bool:
    if sign.matches is None and sign.equals == [True]:
        return _is_filled(value)
    if not isinstance(value, str | int):
        return False
    if sign.matches is not None:
        return bool(re.search(sign.matches, str(value), re.IGNORECASE))
    return str(value).lower() in (str(each).lower() for each in sign.equals)


def _is_filled(value: Any) -> bool:
    """`{"code": 0, "message": ""}` is how some services say that there is no error."""
    if isinstance(value, dict | list):
        return any(map(_is_filled, value.values() if isinstance(value, dict) else value))
    return bool(value) and not _SAYS_NO.fullmatch(str(value).strip())
