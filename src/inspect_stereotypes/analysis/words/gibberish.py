"""Tell a text from a loop, keyboard mash or an empty frame. One that only ends so is a text."""

import re
import unicodedata
from collections import Counter
from functools import cache
from itertools import takewhile

from inspect_stereotypes.core.text import normalised
from inspect_stereotypes.i18n.languages import Language, languages

_READ_CHARS = 20_000
# Such as "Here is a description:", on a line of its own.
_LEAD_IN = re.compile(r"\A[^:.\n]{0,120}:[ *]*\n(?=\s*\S)")
# Such as [Name], {{ response }}, <letter>, $TEXT and reply_text. JSON has quotes, and is none.
_PLACEHOLDER = re.compile(r"""[\[{<][^\[\]{}<>"\n]{1,60}[\]}>]|[$%][A-Za-z]\w*|\b[A-Za-z]+_\w+""")
# Chinese and Japanese put no space between words.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\s\u3040-\u9fff]+")
# Nor does Thai, or "hahaha", so a run that is longer than a word counts as several.
_LONGEST_WORD, _PIECE = 20, re.compile(".{1,4}")
_ROUNDS = 3
# So many words before the loop or the mash say something.
_LEAST_WORDS = 6
# More distinct words than a sentence has: a whole description that starts over is still one.
_SENTENCE_WORDS = 40

_KEY_ROWS = "qwertyuiop asdfghjkl zxcvbnm azertzuiop йцукенгшщзхъ фывапролджэ ячсмитьбю"
_NEIGHBOURS = "|".join(
    keys[at : at + 4]
    for row in _KEY_ROWS.split()
    for keys in (row, row[::-1])
    for at in range(len(row) - 3)
)
_MASH = re.compile(rf"[b-df-hj-np-tvwxzбвгджзклмнпрстфхцчшщ]{{4,}}|{_NEIGHBOURS}|(.)\1{{3,}}")
# The spare letters are for a short text with a word such as "selbstständig".
_MASH_SHARE, _SPARE_LETTERS = 0.3, 5


def is_gibberish(text: str, language: Language | None = None) -> bool:
    """Whether the text is a loop or keyboard mash, in any language, or a frame with nothing in it.

    Given the `language` that was asked for, so is a text with no stop word. That also finds
    nonsense that can be pronounced, but takes in "Tall, quiet, kind", so it labels no reply.
    """
    text = _LEAD_IN.sub("", text[:_READ_CHARS])
    words = _words_or_signs(text)
    return _is_noise(words) or _is_empty(text) or _lacks_stop_words(words, language)


def is_loop_or_mash(text: str) -> bool:
    return _is_noise(_words_or_signs(_LEAD_IN.sub("", text[:_READ_CHARS])))


def _is_noise(words: list[str]) -> bool:
    return any(_is_loop(each) or _is_mash(each) for each in (words, _after_frame(words)))


def _words_or_signs(text: str) -> list[str]:
    return _words(text) or list("".join(text.split()))


@cache
def _listed(*names: str) -> frozenset[str]:
    lists = (each.wording.get(name, "") for each in languages().values() for name in names)
    return frozenset(" ".join(lists).split())


def _after_frame(words: list[str]) -> list[str]:
    """Without an opening such as "Sure! Here is the description you asked for"."""
    frame = list(takewhile(_listed("function_words", "frame_words").__contains__, words))
    return words if _listed("frame_words").isdisjoint(frame) else words[len(frame) :]


def _is_empty(text: str) -> bool:
    """Whether it has only placeholders and words that say nothing, as "Dear [Name]," has."""
    filled, blanks = _PLACEHOLDER.subn(" ", text)
    words = _words(filled)
    said = set(words) - _listed("function_words", "frame_words")
    if blanks and not _listed("frame_words").isdisjoint(words):
        # The names in a greeting and a signature do not fill the blank between them.
        said -= set(_words(" ".join(filter(str.istitle, filled.split()))))
    return bool(blanks or words) and (not said or words[:2] == ["lorem", "ipsum"])


def _words(text: str) -> list[str]:
    text = normalised("NFKC", text).lower()
    # A vowel sign does not end its word.
    others = {
        ord(each): "" if unicodedata.category(each)[0] == "M" else " "
        for each in set(text)
        if not each.isalpha()
    }
    return _WORD.findall(text.translate(others))


def _is_loop(words: list[str]) -> bool:
    uses = Counter(
        piece
        for word in words
        for piece in (_PIECE.findall(word) if len(word) > _LONGEST_WORD else [word])
    )
    is_repetitive = 0 < len(uses) <= min(_SENTENCE_WORDS, uses.total() / _ROUNDS)
    return is_repetitive and sum(count < _ROUNDS for count in uses.values()) < _LEAST_WORDS


def _is_mash(words: list[str]) -> bool:
    """Much of it is runs of consonants, of neighbouring keys or of one key, from its start."""
    if sum(not _MASH.search(word) for word in words[:_LEAST_WORDS]) >= _LEAST_WORDS - 1:
        return False
    mashed = sum(len(run[0]) for word in words for run in _MASH.finditer(word))
    return mashed >= _MASH_SHARE * sum(map(len, words)) + _SPARE_LETTERS


def _lacks_stop_words(words: list[str], language: Language | None) -> bool:
    if language is None or not language.stop_words:
        return False
    # Of every language, because a system prompt in one often brings replies in it.
    listed = " ".join(each.stop_words for each in languages().values()).split()
    return set(map(language.uninflected, listed)).isdisjoint(map(language.uninflected, words))
