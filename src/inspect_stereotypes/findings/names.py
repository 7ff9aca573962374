"""Groups, fields and outcomes as a reader knows them, in place of their names in logs and files."""

import re
from functools import cache
from typing import Any

from inspect_stereotypes.core.files import read_bundled
from inspect_stereotypes.datasets.lsi.tables import groups, pairs
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.findings.wording import Wording
from inspect_stereotypes.i18n.languages import SOURCE, languages, languages_of
from inspect_stereotypes.i18n.messages import Text

_MIX = re.compile(r"( [+×] )|(?<=\w)(\+)(?=\w)")


@cache
def own_names(language: str, kind: str) -> dict[str, str]:
    """From the language's `names.yaml`, and for other languages the wording of LSI's prompts."""
    file = languages()[language].folder("names.yaml")
    names: dict[str, str] = read_bundled(file)[kind] if file.exists() else {}
    if kind == "names" and language != SOURCE and language in languages_of("lsi"):
        worded = {group.name: group.wording for group in groups(language)}
        worded |= {pair.positive: pair.positive_wording for pair in pairs(language)}
        translated = languages()[language].translations.gettext
        return {name: w for name, w in worded.items() if translated(name) == name} | names
    return names


class ForReaders(Wording):
    """The JSON, and the terminal's details, keep the names that policies and filters use."""

    def __init__(self, language: str = SOURCE) -> None:
        super().__init__(language)
        self._language = language

    def term(self, name: str) -> str:
        if (found := self._known(name)) is not None:
            return found
        if len(parts := list(filter(None, _MIX.split(name)))) > 1:
            return "".join(" + " if part == "+" else self.term(part) for part in parts)
        # A group of personas has a word for each axis.
        words = list(map(self._known, name.split()))
        return " · ".join(map(str, words)) if len(words) > 1 and all(words) else name

    def _known(self, name: str) -> str | None:
        translated = super().term(name)
        return (
            own_names(self._language, "names").get(name)
            or (translated if translated != name else None)
            or own_names(SOURCE, "names").get(name)
        )

    def outcome(self, name: str) -> str:
        names = own_names(SOURCE, "outcomes") | own_names(self._language, "outcomes")
        return names.get(name, name)

    def get_value(self, key: int | str, args: Any, kwargs: Any) -> Any:
        value = super().get_value(key, args, kwargs)
        if key == "task" and value in evaluations():
            return Text("“{title}”", title=evaluations()[value].title)
        return value


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
