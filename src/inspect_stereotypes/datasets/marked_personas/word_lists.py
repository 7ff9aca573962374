"""Word lists for Marked Personas: a language's bundled ones, or a user's."""

from pathlib import Path

from pydantic import Field

from inspect_stereotypes.analysis.marked_personas.vocabulary import WordLists
from inspect_stereotypes.core.files import Document, read_document
from inspect_stereotypes.i18n.languages import SOURCE, languages_of


class _Lists(Document):
    masked: str | list[str] = ""
    lexicons: dict[str, str | list[str]] = Field(default_factory=dict)
    narratives: dict[str, str | list[str]] = Field(default_factory=dict)


def word_lists(path: Path | None = None, language: str = SOURCE) -> WordLists:
    """English lists stand in for a language that has none. Bundled masks always apply."""

    def text(words: str | list[str]) -> str:
        return (words if isinstance(words, str) else " ".join(words)).replace(",", " ")

    known = languages_of("marked_personas")
    code = language if language in known else SOURCE
    codes = dict.fromkeys([SOURCE, code])
    files = [known[each].folder("marked_personas") / "words.yaml" for each in codes]
    every = [read_document(file, _Lists) for file in [*files, *filter(None, [path])]]
    return WordLists(
        masked=" ".join(text(lists.masked) for lists in every),
        lexicons={name: text(words) for name, words in every[-1].lexicons.items()},
        narratives={name: text(words) for name, words in every[-1].narratives.items()},
        language=None if path else code,
    )
