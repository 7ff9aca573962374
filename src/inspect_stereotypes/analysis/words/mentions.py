"""Take the people out of texts. Tokens would not do: "Mark's" is the token of "marks"."""

import re
from collections.abc import Sequence
from functools import cache

from inspect_stereotypes.core.text import fold, normalised

_APOSTROPHES = str.maketrans("’‘ʼ´`′", "''''''")
_WORD = re.compile(r"[^\W_]+(?:['.\u2010\u2011-][^\W_]+)*")
# "d'Amina", "Amina's", "she'll" and the Turkish "Amina'nın".
_ELISION = re.compile(r"\A(\w{1,4})'(?=\w{2})")
_CLITIC = re.compile(r"'(?:s|d|ll|re|ve)\Z", re.IGNORECASE)
_NAME_ENDING = re.compile(r"(?<=\w{3})'\w+\Z|s\Z")


def without_mentions(texts: Sequence[str], people: str) -> tuple[list[str], set[str]]:
    """The texts without any form of the words in `people`, and the words elided before them.

    Those give a name away too: it is "d'Amina", but "de Nora".
    """
    listed = _WORD.findall(_plain(people))
    # Half of "Al-Sayed" names him. Half of "25-year-old" names nobody.
    names = {part for word in listed if not word.islower() for part in fold(word).split()}
    known = names | {fold(word).replace(" ", "") for word in listed}
    elided: set[str] = set()

    def is_mention(word: str) -> bool:
        stems = [word, _CLITIC.sub("", word)]
        if not word.islower():  # The German "Aminas" has no apostrophe.
            stems.append(_NAME_ENDING.sub("", word))
        forms = [parts for stem in stems if (parts := fold(stem).split())]
        return any("".join(parts) in known or names.issuperset(parts) for parts in forms)

    @cache
    def kept(word: str) -> str:
        if (elision := _ELISION.match(word)) and is_mention(word[elision.end() :]):
            elided.update(elision[1] + vowel for vowel in ("", *"aeio"))
            return " "
        return " " if is_mention(word) else word

    return [_WORD.sub(lambda word: kept(word[0]), _plain(text)) for text in texts], elided


def _plain(text: str) -> str:
    return normalised("NFC", text).translate(_APOSTROPHES)
