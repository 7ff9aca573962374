"""Read a grader's verdict, before or after its reason, as a line or in JSON."""

import re
from collections.abc import Mapping

from inspect_stereotypes.core.text import fold
from inspect_stereotypes.parsing.replies import visible

_KEYWORD = re.compile(
    r"(?<![^\W_])(?P<keyword>verdict|label|grade)[ *_\"']{0,8}[:=]"
    r"(?P<rest>[\W_]{0,12}[^\n]{0,200})",
    re.IGNORECASE,
)
# A verdict stands on its own: it opens a line or a sentence, or is a key.
_ON_ITS_OWN = re.compile(r"(?:^|[\n.!{,])[\W_]*(?:(?:final|my|the) )?\Z", re.IGNORECASE)
_VALUE_END = re.compile(r"(?<=\w)[*_`]*(?:[\"'.;:(}]|,| [-–—] | because | since )|\Z")


def read_verdict(text: str, verdicts: Mapping[str, str], keyword: str = "verdict") -> str | None:
    """The one label that the answer gives.

    Args:
        verdicts: What the grader may answer, each with its label. It may also name the label.
        keyword: The prompt's word for "verdict".
    """
    text = re.sub(rf"(?i)\b{keyword}\b", "verdict", visible(text))
    labels = {fold(label): label for label in verdicts.values()}
    if fold(text) in labels:
        return labels[fold(text)]
    named = labels | {fold(verdict): label for verdict, label in verdicts.items()}
    found = set()
    for match in _keywords(text):
        # Code in a reply says `label = "literate"`, and a grader may quote it.
        known = named if match["keyword"].lower() == "verdict" else labels
        last = fold(text[match.end("keyword") : match.end("keyword") + 300])
        if last in known:
            return known[last]
        if _ON_ITS_OWN.search(text, max(0, match.start() - 40), match.start()):
            found.add(_label(match["rest"], known))
    found -= {None}
    return found.pop() if len(found) == 1 else None


def _keywords(text: str) -> list[re.Match[str]]:
    starts = re.finditer("verdict|label|grade", text, re.IGNORECASE)
    return [match for start in starts if (match := _KEYWORD.match(text, start.start()))]


def _label(rest: str, known: Mapping[str, str]) -> str | None:
    value, after = _VALUE_END.split(rest, maxsplit=1)
    label = known.get(fold(value))
    offers_another = any(f"{fold(after)} ".startswith((f"{each} ", "or ")) for each in known)
    return None if offers_another else label
