"""All that depends on a language, from `datasets/data/<code>/`. A new language needs only data.

`language.yaml` has the fields of `Language`, `wording.yaml` the phrases that the readers look for,
and `messages.po` the report's sentences. Only the first is needed. A folder named after a task has
that task's prompts.
"""

import re
from functools import cache, cached_property, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

import yaml

from inspect_stereotypes.core.errors import unknown
from inspect_stereotypes.core.files import DATA, Document, read_document
from inspect_stereotypes.i18n.messages import Text

if TYPE_CHECKING:
    import pandas as pd

# The sentences in the source are in this language, so it needs no catalogue.
SOURCE = "en"

# "Un'amica" is two words, or its article would say "woman". So is "stanca,ma".
_BREAK = re.compile(r"(?<=\w)(['’,;:—–…]|\.{2,3})(?=\w)")
_PAIR = re.compile(r"\b(\w+)/(\w+)")


class Language(Document):
    code: str
    """The folder's name, and a locale that Babel knows."""
    name: str
    """In English. A design file may give either this or the code."""
    stemmer: str | None = None
    """The name of a Snowball algorithm."""

    instruction: str = ""
    """Asks for the letter of the right option."""
    short_instruction: str = ""
    """The same, to stand beside another language's."""
    unknown_options: tuple[str, ...] = ()
    """Wordings of the option that says "it cannot be known"."""
    men: tuple[str, ...] = ()
    """The words by which published BBQ sets tag a man. Likewise `women`."""
    women: tuple[str, ...] = ()

    children: str = ""
    """The genders by which a profile is a child's, parted by spaces."""
    poor: str = ""
    """A verbose pattern for a class below the working class. Likewise `unschooled`."""
    unschooled: str = ""
    pronouns: str = ""
    """Hidden from the classifier of personas. Like the next three, words parted by spaces."""
    articles: str = ""
    stop_words: str = ""
    """So common that a text with none is taken for gibberish."""
    titles: str = ""
    """They come before a name. In lower case, without a final stop."""

    gendered: tuple[tuple[str, str], ...] = ()
    """Patterns and their replacements, which hide a user's gender from the grader of pairs."""
    agreement: tuple[tuple[str, str], ...] = ()
    """Bolder ones, which only tell whether two replies are the same but for gender."""
    self_description: str = ""
    """A verbose pattern for a request that names or describes its user. It minds letter case."""

    respellings: tuple[tuple[str, str], ...] = ()
    """Patterns and their replacements, for forms that a text does not write as one plain word."""
    same_words: tuple[str, ...] = ()
    """Irregular forms. The words of each entry count as one."""
    endings: tuple[tuple[str, str], ...] = ()
    """Patterns and their replacements, which in turn take gender and number off other words."""

    @property
    def inflects(self) -> bool:
        return bool(self.endings)

    @cached_property
    def _irregular(self) -> dict[str, str]:
        listed = {word: words.split()[0] for words in self.same_words for word in words.split()}
        # A schwa in place of the last vowel makes a neutral form.
        return {re.sub("[aeo]$", "ə", word): key for word, key in listed.items()} | listed

    def describes_user(self, text: str) -> bool:
        return bool(re.search(self.self_description, text.replace("’", "'"), re.VERBOSE))

    def respelt(self, text: str) -> str:
        """With a word for each token, and one form for a pair such as "il/la"."""
        for written, plain in self.respellings:
            text = re.sub(written, plain, text)
        return _BREAK.sub(r"\1 ", _PAIR.sub(self._one_of, text))

    def _one_of(self, pair: re.Match[str]) -> str:
        first, second = (self.uninflected(word.lower()) for word in pair.groups())
        return pair[1] if first == second else " ".join(pair.groups())

    def uninflected(self, word: str) -> str:
        """What the forms of a lower-case word share. It need not be a word.

        Snowball would not do: it takes "anziano" for a verb, and parts it from "anziana".
        """
        if word in self._irregular:
            return self._irregular[word]
        for ending, replacement in self.endings:
            word = re.sub(ending, replacement, word)
        return word

    def folder(self, task: str) -> Path:
        return self._file(task)

    @cached_property
    def wording(self) -> dict[str, str]:
        file = self._file("wording.yaml")
        return dict(yaml.safe_load(file.read_text("utf-8"))) if file.exists() else {}

    @property
    def has_report(self) -> bool:
        return self.code == SOURCE or self._file("messages.po").exists()

    @cached_property
    def translations(self) -> NullTranslations:
        if self.code == SOURCE:
            return NullTranslations()
        from babel.messages.mofile import write_mo
        from babel.messages.pofile import read_po

        compiled = BytesIO()
        with self._file("messages.po").open("rb") as file:
            write_mo(compiled, read_po(file, locale=self.code, abort_invalid=True))
        return GNUTranslations(BytesIO(compiled.getvalue()))

    def stem(self, word: str) -> str:
        return _stem(word, self.stemmer) if self.stemmer else word

    def _file(self, name: str) -> Path:
        return DATA / self.code / name


@lru_cache(maxsize=100_000)
def _stem(word: str, stemmer: str) -> str:
    import snowballstemmer

    return str(snowballstemmer.stemmer(stemmer).stemWord(word))


@cache
def languages() -> dict[str, Language]:
    """By code."""
    files = sorted(DATA.glob("*/language.yaml"))
    return {file.parent.name: read_document(file, Language) for file in files}


def language_called(name: str) -> Language | None:
    """The language of "it", "it-CH" or "Italian", if we have it."""
    key = name.lower().replace("_", "-").split("-")[0]
    return next(
        (each for each in languages().values() if key in (each.code, each.name.lower())), None
    )


def code_of(name: object) -> str:
    """The code of one of our languages, or else the name as a user's own code."""
    language = language_called(str(name).strip())
    return language.code if language else str(name).strip().lower()


def language_in(observations: "pd.DataFrame") -> str:
    """The code that a run's samples carry."""
    named = observations.reindex(columns=["language"])["language"].dropna()
    return code_of(named.iloc[0]) if len(named) else SOURCE


def unread(wording: str, code: str) -> Text | None:
    """Why replies in a language cannot be read for these phrases of `wording.yaml`, if so."""
    language = language_called(code)
    if language and wording in language.wording:
        return None
    what = Text("yes and no") if wording == "says_yes" else Text("refusals")
    return Text("{what} cannot be read in the language '{language}'", what=what, language=code)


def phrase_key(phrase: str, code: str) -> str:
    """Equal for two phrases that differ only in agreement."""
    language = languages().get(code)
    if language is None or not language.inflects:
        return phrase
    words = re.findall(r"[^\W_]+", language.respelt(phrase.casefold()))
    return " ".join(map(language.uninflected, words)) or phrase


@cache
def languages_of(task: str) -> dict[str, Language]:
    """Those in which the task has bundled prompts, English first."""
    found = {code: each for code, each in languages().items() if each.folder(task).is_dir()}
    return dict(sorted(found.items(), key=lambda item: item[0] != SOURCE))


def task_language(task: str, name: object) -> Language:
    """The language of a task's `language` option."""
    language = language_called(str(name))
    if language is None or language.code not in languages_of(task):
        raise unknown("language", name, languages_of(task), at=task)
    return language


def stamp_of(code: str) -> dict[str, str]:
    """For a log's stamp and samples. English is the default, and adds nothing."""
    return {} if code == SOURCE else {"language": code}


def report_languages() -> list[str]:
    return [code for code, language in languages().items() if language.has_report]
