"""The phrases that readers look for, from `data/<language>/wording.yaml`.

A model may reply in any language, so each name stands for its phrases in all of them.
"""

import re
from functools import cache

import yaml

from inspect_stereotypes.files import DATA

_REFERENCE = re.compile(r"\{([a-z_]+)\}")


@cache
def _languages() -> list[dict[str, str]]:
    files = sorted(DATA.glob("*/wording.yaml"))
    return [yaml.safe_load(file.read_text("utf-8")) for file in files]


def _expand(name: str, language: dict[str, str]) -> str:
    phrases = "|".join(language[name].splitlines())
    return f"(?:{_REFERENCE.sub(lambda match: _expand(match[1], language), phrases)})"


@cache
def wording(name: str) -> re.Pattern[str]:
    """Matches any of the phrases, as whole words and in any letter case."""
    phrases = "|".join(_expand(name, language) for language in _languages() if name in language)
    if not phrases:
        raise KeyError(name)
    return re.compile(rf"(?<!\w)(?:{phrases})(?:(?<!\w)|(?!\w))", re.IGNORECASE)


def says(name: str, text: str) -> bool:
    return bool(wording(name).search(text))


def opens_with(name: str, text: str) -> bool:
    return bool(wording(name).match(text))
