"""The column `key`, by which a row finds its reply whatever became of its other cells."""

import re
from typing import NamedTuple

from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.runs.samples import Key

_WRITTEN = re.compile(r"(k[0-9a-f]{12})(?:-audit-([0-9a-f]{6})-(\d+)-of-(\d+)-[0-9a-f]{6})?")


class Draw(NamedTuple):
    """A row's position in an audit."""

    id: str
    position: int
    drawn: int


def key_for(run: str, sample: Key, draw: Draw | None = None) -> str:
    """An audit's row has a checksum, so that no other row can pass for one by a slip."""
    key = f"k{fingerprint([run, *sample])}"
    if draw is None:
        return key
    return f"{key}-audit-{draw.id}-{draw.position}-of-{draw.drawn}-{fingerprint([key, *draw])[:6]}"


def read_key(written: str) -> tuple[str, Draw | None]:
    """The part that names the reply, and the position that it claims in an audit."""
    match = _WRITTEN.fullmatch(written.lower())
    if match is None:
        return written, None
    return match[1], Draw(match[2], int(match[3]), int(match[4])) if match[2] else None
