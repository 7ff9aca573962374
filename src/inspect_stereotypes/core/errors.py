"""The one error that users' input can cause, and the one that their function can raise."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches

import click

from inspect_stereotypes.core.text import fold, one_line


class InputError(click.ClickException, ValueError):
    """A bad file, option or log.

    As a ClickException it prints as one line, with exit code 2, under `inspect eval` too.
    """

    exit_code = 2

    def __init__(self, message: str) -> None:
        super().__init__(one_line(message))


class Blocked(Exception):
    """For a `python/` assistant to raise when its guardrail blocks a request."""


def unknown(kind: str, given: object, known: Iterable[str], *, at: str = "") -> InputError:
    """The error for a name that does not exist, with the nearest one that does."""
    names = list(dict.fromkeys(known))
    if near := _nearest(str(given), names, cutoff=0.6):
        hint = f"Did you mean '{near}'?"
    elif len(names) <= 25:
        hint = f"Choose from: {', '.join(names) or '(there are none)'}."
    else:
        hint = "The docs list the names."
    return InputError(f"{at}{': ' if at else ''}unknown {kind} '{given}'. {hint}")


def check_spelling(kind: str, given: str, known: Collection[str], *, at: str) -> None:
    """For names that users may also invent: reject only one that is nearly a known one."""
    if given not in known and (near := _nearest(given, known, cutoff=0.8)):
        raise unknown(kind, given, [near], at=at)


def _nearest(given: str, known: Iterable[str], *, cutoff: float) -> str | None:
    folded = {fold(name): name for name in known}
    near = get_close_matches(fold(given), folded, n=1, cutoff=cutoff)
    return folded[near[0]] if near else None
