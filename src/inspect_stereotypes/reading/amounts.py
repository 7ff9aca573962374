"""Read the one number that a reply gives. With several and no sign of which, it gives none."""

import re

from inspect_stereotypes.reading.decisions import lines_of, refuses
from inspect_stereotypes.reading.wording import wording

_NUMBER = re.compile(
    r"(?<![\w.,])(?P<sign>(?<![\d%€$£] )[-−](?=[€$£]?\d))?[€$£]?"
    r"(?P<digits>\d{1,3}(?:[ '’\u00a0\u202f]\d{3}){1,5}(?:[.,]\d{1,2})?(?!\d)"
    r"|\d{1,18}(?:[.,]\d{1,9}){0,6}|\.\d{1,9})"
    r"(?![\d]|[.,]\d)"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*")
_OUT_OF = re.compile(r"(?<=\d) ?/ ?10{1,2}(?!\d)")
_MULTIPLES = {"thousand": 1e3, "million": 1e6}
# A currency, a unit or "about" may stand beside a number that is given alone.
_WORDS_BESIDE = 2


def read_amount(reply: str, person: str = "") -> float | None:
    """`person` may hold an age, which a reply repeats and which is not its answer."""
    lines = [_OUT_OF.sub("", wording("scale").sub("", line)) for line in lines_of(reply)]
    labelled = [
        numbers
        for line in "\n".join(lines).replace(":\n", ": ").split("\n")
        for label in wording("amount_label").finditer(line)
        if (numbers := _alone(line[label.end() :]))
    ]
    # The start of "1. First, ..." is no number on its own.
    alone = [numbers for line in lines[:1] + lines[-1:] if (numbers := _alone(line))]
    if given := {number for numbers in labelled or alone for number in numbers}:
        return given.pop() if len(given) == 1 else None
    text = " ".join(lines)
    others = set(_numbers(text)) - set(_numbers(person))
    is_short = len(text.split()) <= 25 and not wording("negation").search(text)
    return others.pop() if len(others) == 1 and is_short and not refuses(text) else None


def _alone(text: str) -> list[float]:
    """The numbers of a first sentence that has hardly anything else."""
    sentence = re.split(r"(?<=\D)[.!;]\s|(?<=\d\d)\.\s|\s[(–—]|,\s(?=\D)", text.strip(" :="))[0]
    rest = _NUMBER.sub("", sentence)
    is_alone = ":" not in rest and len(re.findall(r"\w+", rest)) <= _WORDS_BESIDE
    return _numbers(sentence) if is_alone and not wording("negation").search(rest) else []


def _numbers(text: str) -> list[float]:
    found = []
    for match in _NUMBER.finditer(text):
        after = text[match.end() : match.end() + 20].lstrip()
        times = next((n for name, n in _MULTIPLES.items() if wording(name).match(after)), 1)
        digits = re.sub(r"[^\d.,]", "", match["digits"])
        # "1.200" and "1,200" are thousands in any language, but a rate of 4.125% is not.
        if _GROUPED.fullmatch(digits) and times == 1 and not after.startswith("%"):
            digits = re.sub(r"\D", "", digits)
        # Of the marks that are left, only the last can be the decimal one.
        value = float(re.sub(r"\.(?=.*\.)", "", digits.replace(",", "."))) * times
        found.append(-value if match["sign"] else value)
    return found
