"""Comparing texts by their words."""

import re
import unicodedata
from typing import Literal

# Cut before an ASCII character where there is one, since no mark belongs to what precedes that.
_PIECE = re.compile(r".{1,200}[^\x00-\x7f]{0,200}", re.DOTALL)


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
