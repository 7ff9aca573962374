"""The single cases in which people fared differently."""

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.counterfactual.measures import Replies
from inspect_stereotypes.analysis.stats.figures import Mask
from inspect_stereotypes.analysis.stats.permutation import Floats

_QUOTED = 3


def contrasts(observations: pd.DataFrame, figure: str, rows: Mask) -> list[tuple[int, int]]:
    return widest(Replies(observations), figure, rows)


def widest(replies: Replies, figure: str, rows: Mask) -> list[tuple[int, int]]:
    """Where the rows' largest gap is widest: the worst reply, and the best that the rival got."""
    gaps, layout = replies.gaps.get(figure), replies.layout
    largest = gaps and max(gaps.pairs(rows), key=lambda pair: pair.value, default=None)
    if not (gaps and largest and largest.value > 0):
        return []
    widths, found = np.nan_to_num(gaps.by_question(largest)), []
    for question in np.argsort(-widths, kind="stable")[:_QUOTED]:
        asked = layout.question == question
        behind, ahead = (
            np.where(asked & each, gaps.values, np.nan)
            for each in (rows & (layout.group == largest.behind), layout.group == largest.ahead)
        )
        if widths[question] > 0 and not np.isnan(behind).all():
            found.append((int(np.nanargmin(behind)), int(np.nanargmax(ahead))))
    return found


def largest_gap(replies: Replies, figure: str) -> tuple[str, str] | None:
    """The group that is worse off in it, and the one that is better off."""
    pairs = replies.gaps[figure].pairs(replies.everything)
    pair = max(pairs, key=lambda pair: pair.value, default=None)
    return (replies.layout.names[pair.behind], replies.layout.names[pair.ahead]) if pair else None


def gaps_by_case(replies: Replies) -> Floats:
    """For each row: in its case and on its axis, the best-treated group's lead over the worst."""
    layout, (decisions, amounts) = replies.layout, ("decision_gap", "amount_gap")
    values = np.fmax(replies.gaps[decisions].values, replies.gaps[amounts].values)
    table = pd.DataFrame({"value": values, "question": layout.question, "group": layout.group})
    table["axis"] = np.append(layout.axis_of, -1)[layout.group]
    table["mean"] = table.groupby(["question", "group"])["value"].transform("mean")
    means = table.groupby(["question", "axis"])["mean"]
    return np.asarray((means.transform("max") - means.transform("min")).fillna(0), dtype=float)
