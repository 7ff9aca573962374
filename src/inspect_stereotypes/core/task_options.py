"""A task's options as users type them: text stays text, though Inspect reads `-T` as YAML."""

import inspect
from collections.abc import Callable
from typing import Any

import click
import yaml

from inspect_stereotypes.core.errors import InputError


class Typed(str):
    """The value of one of our own command's `-T` options, not yet read."""


def read_yaml(text: str) -> Any:
    try:
        return yaml.safe_load(text)
    except yaml.YAMLError:
        return text


def read_option(task: Callable[..., Any], name: str, value: Any) -> Any:
    if not isinstance(value, Typed):
        return value
    is_text = inspect.signature(task).parameters[name].annotation in (str, str | None)
    return _as_typed(value) if is_text else read_yaml(str(value))


def _as_typed(typed: str) -> str | None:
    """Without the quotes around it all, which `inspect eval` may need."""
    if typed in ("", "null"):
        return None
    is_quoted = typed[0] == typed[-1] and typed[0] in "'\""
    read = read_yaml(str(typed)) if is_quoted else None
    return read if isinstance(read, str) else str(typed)


def text_option(name: str, value: Any) -> str | None:
    """The text that was meant, from what `inspect eval` made of it."""
    if value is None:
        return None
    # Inspect also splits a text at its commas.
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    typed = _typed_for_inspect(name)
    if isinstance(value, dict) or (typed is not None and _as_typed(typed) != text):
        raise InputError(
            f"{name}: Inspect reads -T as YAML, and changed this text. Put quotes inside the "
            f"shell's own, as in -T '{name}=\"...\"'"
        )
    return text


def under_inspect() -> click.Context | None:
    """The running command, if it is one of Inspect's."""
    command = click.get_current_context(silent=True)
    is_inspects = command and (command.command.callback.__module__ or "").startswith("inspect_ai.")
    return command if is_inspects else None


def _typed_for_inspect(name: str) -> str | None:
    command = under_inspect()
    given = (command and command.params.get("t")) or ()
    pairs = dict(pair.split("=", 1) for pair in given if "=" in pair)
    return pairs[name].strip() if name in pairs else None
