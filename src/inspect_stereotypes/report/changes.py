"""A comparison with the baseline, in words."""

from inspect_stereotypes.gate.compare import Comparison
from inspect_stereotypes.i18n.messages import Text

_WORDS = {"worse": Text("worse"), "better": Text("better")}


def word_for(comparison: Comparison, name: str) -> Text:
    if direction := comparison.directions.get(name):
        return _WORDS[direction]
    if comparison.differences[name].value is None:
        return Text("not compared")
    return Text("undecided") if name in comparison.worsenings else Text("neither good nor bad")
