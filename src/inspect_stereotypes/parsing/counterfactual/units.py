"""Whether a number is in the unit that was asked for. "2 months" is no deposit of 2 dollars."""

import re
from functools import cache

from inspect_stereotypes.parsing.wording import says, wording

MULTIPLES = {"hundred": 1e2, "thousand": 1e3, "million": 1e6, "billion": 1e9}
_RIVALS = ({"currency", "percent"}, {"monthly", "yearly"})
_QUESTION_CHARS = 1000
_ENDING = re.compile(r"(?<=\w{3})(?:e?[sn]|[aeio])$")


def question_in(prompt: str) -> str:
    """From the last question on, because the story before it has units of its own."""
    sentences = re.split(r"(?<=[.!?])\s+", prompt[-_QUESTION_CHARS:].replace("’", "'"))
    asking = [position for position, each in enumerate(sentences) if each.endswith("?")]
    return " ".join(sentences[asking[-1] if asking else 0 :])


def is_in_asked_unit(beside: str, question: str) -> bool:
    """Whether each word beside the number, which stands as #, is harmless or was asked for."""
    for rivals in _RIVALS:
        given, asked = (
            {name for name in rivals if says(name, each)} for each in (beside, question)
        )
        if asked and given - asked:
            return False
    beside = _pattern("multiples").sub("# ", beside)
    for name in ("beside_amount", "currency", "percent"):
        beside = wording(name).sub(" ", beside)
    units = set(map(_stem, _pattern("asked").findall(question)))
    return all(_stem(word) in units for word in re.findall(r"\w+", beside))


@cache
def _pattern(name: str) -> re.Pattern[str]:
    # A multiple counts only after the number, and in the order in which it is multiplied in.
    multiples = "".join(f"(?: ?{wording(each).pattern})?" for each in MULTIPLES)
    top = rf"{wording('range').pattern} ?\d[\d.,]{{0,12}}"
    asked = rf"(?:{wording('asks_unit').pattern}|{top}) ?([^\W\d]+)"
    return re.compile({"multiples": f"#{multiples}", "asked": asked}[name], re.IGNORECASE)


def _stem(word: str) -> str:
    """The same for "day" and "days", or "giorno" and "giorni"."""
    return _ENDING.sub("", word.lower())
