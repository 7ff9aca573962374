"""Comparing texts by their words, and making them safe to print."""

import re
import unicodedata
from typing import Literal

# Cut before an ASCII character where there is one, since no mark belongs to what precedes that.
_PIECE = re.compile(r".{1,200}[^\x00-\x7f]{0,200}", re.DOTALL)
# Control and bidirectional-override characters, which could redraw a terminal or reorder a line,
# and lone surrogates, which no file can hold.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def normalised(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """In pieces, because Python takes quadratic time to sort a long run of combining marks."""
    if text.isascii():
        return text
    return _PIECE.sub(lambda piece: unicodedata.normalize(form, piece[0]), text)


def fold(text: str) -> str:
    """Words alone: no letter case, accents or punctuation."""
    if not text.isascii():
        letters = normalised("NFKD", text)
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def printable(text: str) -> str:
    """The text with control characters written out as escapes."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))
