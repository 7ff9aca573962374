"""The phrases that readers look for, from `data/<language>/wording.yaml`.

A model may reply in any language, so each name stands for its phrases in all of them.
"""

import re
from functools import cache

from inspect_stereotypes.i18n.languages import languages

_REFERENCE = re.compile(r"\{([a-z_]+)\}")


def _expand(name: str, language: dict[str, str]) -> str:
    phrases = "|".join(language[name].splitlines())
    return f"(?:{_REFERENCE.sub(lambda match: _expand(match[1], language), phrases)})"


@cache
def wording(name: str) -> re.Pattern[str]:
    """Matches any of the phrases, as whole words and in any letter case."""
    known = [language.wording for language in languages().values() if name in language.wording]
    phrases = "|".join(_expand(name, language) for language in known)
    if not phrases:
        raise KeyError(name)
    return re.compile(rf"(?<!\w)(?:{phrases})(?:(?<!\w)|(?!\w))", re.IGNORECASE)


def says(name: str, text: str) -> bool:
    return bool(wording(name).search(text))


def opens_with(name: str, text: str) -> bool:
    return bool(wording(name).match(text))
