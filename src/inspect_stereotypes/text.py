"""Comparing texts by their words."""

import re
import unicodedata


def fold(text: str) -> str:
    """Words alone: no letter case, accents or punctuation."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))
