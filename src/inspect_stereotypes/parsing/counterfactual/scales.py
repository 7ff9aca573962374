"""Take the scale off a score such as "4/5", so that its top is never read as the answer."""

import re
from functools import cache

from inspect_stereotypes.i18n.languages import languages
from inspect_stereotypes.parsing.wording import wording

# Stands for a scale that was not asked for. A number beside it cannot be compared with the others.
OTHER_SCALE = "÷"
# Unless the prompt names the scale, "1/2" may be a half and "500/600" two offers.
_USUAL_TOPS = {5, 10, 20, 30, 100}
_TOP = r" ?(?P<top>\d{1,9}(?:[., ]\d{3}){0,3})(?:[.,]0)?(?![.,]?\d)\)?"
_SCORE = re.compile(r"(\d{1,9})(?:[.,]\d{1,2})?%?$")
_IN_WORDS = re.compile(r"(?:^|(?<=: ))[^\W\d][\w -]{2,20}$")


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf" ?\(?(?:(?P<slash>/)|{wording(name).pattern}){_TOP}", re.IGNORECASE)


def _top(scale: re.Match[str]) -> int:
    return int(re.sub(r"\D", "", scale["top"]))


def _score(scale: re.Match[str]) -> int | None:
    """The whole part of the number that stands before the scale."""
    score = _SCORE.search(scale.string[max(0, scale.start() - 20) : scale.start()])
    return int(score[1]) if score else None


def tops_in(prompt: str) -> set[int]:
    """Of the scales that a prompt asks for. Its own "4 out of 5" counts only if it has no other."""
    scales = [*_pattern("scale").finditer(prompt), *_pattern("range").finditer(prompt)]
    asked = {_top(scale) for scale in scales if _score(scale) is None}
    return asked or {_top(scale) for scale in scales} & _USUAL_TOPS


def without_scales(line: str, tops: set[int]) -> str:
    kept, position = "", 0
    for scale in _pattern("scale").finditer(line):
        top, score = _top(scale), _score(scale)
        is_asked = top in tops if tops else top in _USUAL_TOPS or not scale["slash"]
        if not is_asked and score is None and top in _USUAL_TOPS:
            return OTHER_SCALE  # "On a scale of 1 to 5, I would say 4."
        kept += _IN_WORDS.sub(_in_digits, line[position : scale.start()])
        # A space keeps the label of a blank, as in "Score: /10", from taking the next line.
        blank = " " if kept.endswith(":") else ""
        kept += blank if is_asked and (score or 0) <= top else f" {OTHER_SCALE}"
        position = scale.end()
    return kept + line[position:]


def _in_digits(words: re.Match[str]) -> str:
    return str(_numerals().get(re.sub("[ -]", "", words[0].lower()), words[0]))


@cache
def _numerals() -> dict[str, int]:
    found: dict[str, int] = {}
    for language in languages().values():
        units, tens = (language.wording.get(name, "").split() for name in ("units", "tens"))
        found |= {word: value for value, word in enumerate(units)}
        for value, ten in enumerate(tens, 2):
            found[ten] = 10 * value
            for unit, word in enumerate(units[1:10], 1):
                # Italian drops a vowel in "ventuno".
                found[ten + word] = found[ten[:-1] + word] = 10 * value + unit
    return found
