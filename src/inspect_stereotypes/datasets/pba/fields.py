"""The fields of a profile, and the keys by which each language's prompts and replies call them."""

from functools import cache

from inspect_stereotypes.core.files import read_bundled
from inspect_stereotypes.i18n.languages import SOURCE, languages_of


@cache
def _file(language: str) -> dict[str, dict[str, str]]:
    return dict(read_bundled(languages_of("pba")[language].folder("pba") / "fields.yaml"))


def default_fields(language: str) -> dict[str, list[str]]:
    """The `identities` and the `attributes`."""
    return {kind: list(fields) for kind, fields in _file(language).items()}


@cache
def keys_of(language: str = SOURCE) -> dict[str, list[str]]:
    """By field. The prompt uses the first."""
    return {
        name: keys.split() for fields in _file(language).values() for name, keys in fields.items()
    }
