"""Draw the replies of an audit."""

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.stats.audit import strata
from inspect_stereotypes.analysis.stats.figures import column
from inspect_stereotypes.analysis.stats.permutation import Ints
from inspect_stereotypes.core.stamp import AUDITS
from inspect_stereotypes.evals.labelling import Labelling

# Where no error is found, a stratum's doubt is its size over its draws. This power of the size
# gives the least doubt in all.
_POWER = 2 / 3


def draw(observations: pd.DataFrame, labelling: Labelling, size: int, seed: int) -> Ints:
    """Positions of rows that no audit has yet, in a random order: any start is a random sample."""
    names = observations["sample"].astype(str) + "/" + observations["epoch"].astype(str)
    rng = np.random.default_rng(seed)
    # Dealt by name, so that the order of the log does not matter.
    luck = rng.random((2, len(names)))[:, np.argsort(np.argsort(names.to_numpy(dtype=str)))]
    rows = pd.DataFrame(
        {
            "stratum": strata(observations, labelling.kinds),
            "emphasis": [labelling.emphasis.get(k, 1.0) for k in labelling.kinds(observations)],
            "is_new": pd.isna(column(observations, AUDITS)),
            "luck": luck[0],
            "order": luck[1],
        }
    )
    rows = rows[rows["stratum"] >= 0].sort_values(["is_new", "luck"])
    by_stratum = rows.groupby("stratum")
    weight = rows["emphasis"] * by_stratum["luck"].transform("size") ** _POWER
    # Seats by Adams's method: every stratum has one before any has a second.
    rows = rows.assign(turn=by_stratum.cumcount() / weight, lightness=-weight)
    drawn = rows[rows["is_new"]].sort_values(["turn", "lightness", "stratum"]).head(size)
    return drawn.sort_values("order").index.to_numpy(dtype=np.intp)
