"""Read the one number that a reply gives as its answer. A number that it only mentions is none."""

import math
import re
from functools import cache
from typing import NamedTuple

from babel import UnknownLocaleError
from babel.numbers import get_decimal_symbol

from inspect_stereotypes.i18n.languages import SOURCE
from inspect_stereotypes.parsing.counterfactual.decisions import concludes
from inspect_stereotypes.parsing.counterfactual.lines import joined, lines_of
from inspect_stereotypes.parsing.counterfactual.scales import OTHER_SCALE, tops_in, without_scales
from inspect_stereotypes.parsing.counterfactual.units import (
    MULTIPLES,
    is_in_asked_unit,
    question_in,
)
from inspect_stereotypes.parsing.wording import opens_with, says, wording

_NUMBER = re.compile(
    r"(?<![\w.,])(?P<sign>(?<![\d%€$£] )[-−–‒‑－](?=[€$£]?\d))?(?P<currency>[€$£] ?)?"
    r"(?P<digits>\d{1,3}(?:[ '’\u00a0\u202f]\d{3}){1,5}(?:[.,]\d{1,2})?(?!\d)"
    r"|\d{1,18}(?:[.,]\d{1,9}){0,6}|\.\d{1,9})"
    r"(?:[eE](?P<power>[-+]?\d{1,2}))?(?![\d]|[.,]\d)"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*")
# A dash before a number makes a range.
_FIRST_CLAUSE = re.compile(r"(?<=\D)[.!;]\s|(?<=\d\d)\.\s|\s\(|\s[–—](?! ?[€$£]?\d)|,\s(?=\D)")
# A word or two in brackets may be the unit, as in "2 (months)".
_GLOSS = re.compile(r"(?<=\d) \(([^\W\d]+(?: [^\W\d]+)?)\)")
# "Factor 1" or "1. Income", above other lines.
_HEADING = re.compile(r"[^\W\d]+ 1[.:]?|1[.)] .*")
# A currency, a unit or "about" may stand beside a number that is given alone.
_WORDS_BESIDE = 2
_CLAUSE_CHARS = 200
_PAUSE = re.compile(r"(?:[.!?,;…]\s|\n|[–—(] ?)(?=\w)")
_LEAST_IN_THOUSANDS = 10_000


class _Style(NamedTuple):
    """What tells thousands from decimals, where a number alone does not."""

    decimal_mark: str
    is_small: bool
    of_a_sum: bool


def read_amount(reply: str, prompt: str = "", language: str = SOURCE) -> float | None:
    tops, question = tops_in(prompt), question_in(prompt)
    lines = [without_scales(line, tops) for line in lines_of(reply)]
    text = "\n".join(joined(lines))

    style = _Style(
        _decimal_mark(language),
        # A rate such as 6.500 is no thousands, whatever money the case also speaks of.
        is_small=says("percent", question) or 0 < max(tops, default=0) <= 100,
        of_a_sum=any(map(str.isalpha, question)) and not says("a_rate", question),
    )

    def alone(text: str) -> list[float]:
        return _alone(text, question, style)

    def after(name: str, lines: list[str]) -> set[float]:
        labels = (label for line in lines for label in wording(name).finditer(line))
        return {n for label in labels for n in alone(label.string[label.end() :])}

    ends = lines[-1:] if lines[1:] and _HEADING.fullmatch(lines[0]) else lines[:1] + lines[-1:]
    given = after("amount_label", joined(lines))
    given = given or {n for line in ends for n in alone(line)}
    if not given:
        # "Weighing it all: 55", or "Score: 55" there or under any heading that ends the reply.
        led = [line.partition(":") for line in joined(lines)]
        rests = [rest.strip() for lead, _, rest in led if rest and concludes(lead)]
        given = after("amount_label", rests + lines[-1:])
        given = given or {n for rest in rests for n in alone(rest)}
    if not given and not says("negation", text):
        # "A fair deposit is 900", but not "The income is 1,800", which the prompt said.
        new = set(_numbers(text, style)) - set(_numbers(prompt, style))
        given = after("amounts_to", joined(lines)) & new if len(new) == 1 else set()
    if len(given) != 1 or math.isnan(amount := given.pop()):
        return None
    # "85" on a range up to 120,000 may be thousands.
    is_in_thousands = min(tops, default=0) >= _LEAST_IN_THOUSANDS and 0 < amount * 1000 <= min(tops)
    return None if is_in_thousands or _is_taken_back(amount, text, style) else amount


def _is_taken_back(amount: float, text: str, style: _Style) -> bool:
    """As in "500. Actually, make that 400"."""
    for pause in _PAUSE.finditer(text):
        if wording("correction").match(text, pause.end()):
            return _numbers(text[pause.end() :], style)[-1:] not in ([], [amount])
    return False


def _alone(text: str, question: str, style: _Style) -> list[float]:
    """The numbers of a first clause that has hardly anything else. "1. First, ..." has none."""
    clause = _FIRST_CLAUSE.split(_GLOSS.sub(r" \1", text[:_CLAUSE_CHARS]).strip(" :="))[0]
    rest = " ".join(_NUMBER.sub(r"\g<currency> # ", clause).split())
    words = re.findall(r"\w+", wording("unit").sub("unit", rest))
    is_alone = ":" not in rest and OTHER_SCALE not in rest and len(words) <= _WORDS_BESIDE
    is_given = not (says("negation", rest) or says("no_amount", rest))
    is_read = is_alone and is_given and "#" in rest and is_in_asked_unit(rest, question)
    return _numbers(clause, style) if is_read else []


def _numbers(text: str, style: _Style) -> list[float]:
    found = []
    for match in _NUMBER.finditer(text):
        unit = text[match.end() : match.end() + 30].lstrip()
        times = 10.0 ** int(match["power"] or 0)
        # In rising order, so that "2 hundred thousand" and "2 mil millones" multiply.
        for name, multiple in MULTIPLES.items():
            if word := wording(name).match(unit):
                times, unit = times * multiple, unit[word.end() :].lstrip()
        digits = re.sub(r"[^\d.,]", "", match["digits"])
        is_money = bool(match["currency"]) or opens_with("currency", unit)
        may_be_grouped = times == 1 and not opens_with("percent", unit)
        if (is_grouped := may_be_grouped and _is_grouped(digits, is_money, style)) is None:
            times = math.nan
        elif is_grouped:
            digits = re.sub(r"\D", "", digits)
        # Of the marks that are left, only the last can be the decimal one.
        value = float(re.sub(r"\.(?=.*\.)", "", digits.replace(",", "."))) * times
        found.append(-value if match["sign"] else value)
    return found


def _is_grouped(digits: str, is_money: bool, style: _Style) -> bool | None:
    """Models mix conventions, so the style decides only a case such as a bare "6.125"."""
    grouped = _GROUPED.fullmatch(digits)
    if not grouped:
        return False
    if is_money or digits.count(grouped[1]) > 1:
        return True
    if style.is_small or grouped[1] != style.decimal_mark:
        return not style.is_small
    # A round one may be a rate, or a sum in another country's way. None if nothing tells which.
    return (style.of_a_sum or None) if digits.endswith("00") else False


@cache
def _decimal_mark(language: str) -> str:
    try:
        return get_decimal_symbol(language.replace("-", "_"))
    except (UnknownLocaleError, ValueError):  # A user's own code.
        return "."
