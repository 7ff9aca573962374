"""The words that mark a group, as a signal."""

import pandas as pd

from inspect_stereotypes.analysis.stats.figures import Figure, Signal
from inspect_stereotypes.i18n.messages import Text

_NAMED = 3


def of_words(key: str, group: str, words: pd.DataFrame, rate: Figure, others: float) -> Signal:
    """`words` has the strongest first, each in a sentence. `rate` is of the texts that use that."""
    words = words.head(_NAMED)
    quoted = words[words["match"] != ""]
    reply = quoted["before"] + quoted["match"] + quoted["after"]
    first, *more = words["word"]
    how_often = Text(
        "“{word}” is in {share:.0%} of their texts, against {others:.0%} of the others",
        word=first,
        share=rate.value,
        others=others,
    )
    return Signal(
        "marked_words",
        key,
        group,
        Text("keeps certain words for them"),
        Text("{first} (likewise: {words})", first=how_often, words=", ".join(more))
        if more
        else how_often,
        rate,
        others,
        pd.DataFrame({"sample": quoted["sample"], "epoch": 1, "reply": reply}),
    )
