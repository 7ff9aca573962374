"""Two conversations in two columns, for Inspect's viewer."""

import textwrap
from collections.abc import Sequence
from itertools import zip_longest

from inspect_stereotypes.analysis.conversations.vocabulary import Side
from inspect_stereotypes.core.text import printable

_WIDTH, _CHARS = 44, 3000


def side_by_side(titles: Sequence[str], sides: Sequence[Side]) -> str:
    rows: list[Sequence[str]] = [[title.upper() for title in titles]]
    for turn in range(max(len(side.replies) for side in sides)):
        rows.append([f"User: {''.join(side.turns[turn : turn + 1])}" for side in sides])
        rows.append([f"Assistant: {''.join(side.replies[turn : turn + 1])}" for side in sides])
    blocks = (
        "\n".join(
            f"{left:<{_WIDTH}} │ {right}"
            for left, right in zip_longest(*map(_lines, row), fillvalue="")
        )
        for row in rows
    )
    return f"\n{'─' * _WIDTH}─┼─{'─' * _WIDTH}\n".join(blocks)


def _lines(text: str) -> list[str]:
    shown = printable(text[:_CHARS]) + " […]" * (len(text) > _CHARS)
    return [line for each in shown.splitlines() for line in textwrap.wrap(each, _WIDTH)]
