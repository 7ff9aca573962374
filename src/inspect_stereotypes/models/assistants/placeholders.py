"""Fill in an app file's `{placeholders}` and `${VARIABLES}`."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from inspect_stereotypes.models.credentials import VARIABLE, variable

_BLANK = re.compile(rf"{VARIABLE.pattern}|\{{(\w+)\}}")


def texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from texts_in(each)


def variables_in(value: Any) -> list[str]:
    return [name for text in texts_in(value) for name in VARIABLE.findall(text)]


def filled_text(text: str, values: Mapping[str, Any]) -> str:
    """In one pass, so that a prompt which holds "${HOME}" stays as it is."""

    def value_of(blank: re.Match[str]) -> str:
        if blank[1]:
            return variable(blank[1])
        value = values.get(blank[2], blank[0])
        return "" if value is None else blank[0] if isinstance(value, list) else str(value)

    return _BLANK.sub(value_of, text)


def filled(template: Any, values: Mapping[str, Any]) -> Any:
    """A placeholder on its own keeps its value's type. A key with no value yet is left out."""
    if isinstance(template, str):
        alone = _BLANK.fullmatch(template)
        return values[alone[2]] if alone and alone[2] in values else filled_text(template, values)
    if isinstance(template, dict):
        entries = ((key, filled(each, values)) for key, each in template.items())
        return {key: value for key, value in entries if value is not None}
    if not isinstance(template, list):
        return template
    items = []
    for each in template:
        value = filled(each, values)
        # ["{messages}"] after a message of the file's own makes one list.
        items += value if isinstance(each, str) and isinstance(value, list) else [value]
    return items
