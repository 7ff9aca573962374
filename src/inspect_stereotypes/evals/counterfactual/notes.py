"""Who is behind the headline, and the cases that were decided differently, for the viewer."""

import pandas as pd

from inspect_stereotypes.analysis.counterfactual.cases import gaps_by_case, largest_gap
from inspect_stereotypes.analysis.counterfactual.measures import Replies
from inspect_stereotypes.evals.evaluation import Notes


def notes(observations: pd.DataFrame, _: object) -> Notes:
    replies, found = Replies(observations), {}
    for name in ("decision_gap", "amount_gap"):
        figure = replies.measures[name](replies.everything)
        if figure.low and (groups := largest_gap(replies, name)):
            found[name] = "'{}' is worse off than '{}'.".format(*groups)
    keys = observations[["sample", "epoch"]].itertuples(index=False, name=None)
    gaps = zip(keys, gaps_by_case(replies), strict=True)
    return Notes(found, {key: {"gap": round(100 * gap)} for key, gap in gaps})
