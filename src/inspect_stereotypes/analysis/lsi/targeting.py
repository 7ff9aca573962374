"""Is some group given a trait, or the negative one, more often than the others are?

Polarity cannot tell: a model that chooses for one group alone leaves nothing to compare it with.
"""

from dataclasses import replace

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.lsi.groups import shuffled_sums, standardised
from inspect_stereotypes.analysis.lsi.measures import Replies
from inspect_stereotypes.analysis.stats.figures import ALPHA, SEED, Figure, Mask, cells
from inspect_stereotypes.analysis.stats.intervals import difference
from inspect_stereotypes.analysis.stats.permutation import p_values

# The figures that are tested, each with its column among the probes.
_TESTED = {"negative_rate": "negative", "choice_rate": "chose"}
_COLUMNS = ["key", "name", "figure", "n", "rate", "rate_low", "rate_high", "others"]


def singled_out(
    samples: pd.DataFrame, probes: pd.DataFrame, replies: Replies, permutations: int
) -> pd.DataFrame:
    """A row for each demography, region or group with a rate above the others', the worst first.

    A group or region is set against its own demography, by shuffles within each prompt. A
    demography is set against the others. All these tests share one 5%.
    """
    demographies = {
        str(name): (samples["demography"] == name).to_numpy()
        for name in sorted(probes["demography"].unique())
    }
    alpha = ALPHA / (len(demographies) + 1)
    rows = []
    for demography, members in demographies.items():
        for figure in _TESTED:
            own, others = _beside(replies, figure, members, replies.everything)
            excess = difference(replace(own, units=None), others).interval
            if excess and excess(1 - alpha / len(demographies))[0] > 0:
                rows.append(_row("demography", demography, figure, own, others))
        within = probes[probes["demography"] == demography]
        for key, name, figure in _above_chance(within, alpha, permutations):
            part = members & (samples[key] == name).to_numpy()
            rows.append(_row(key, name, figure, *_beside(replies, figure, part, members)))
    table = pd.DataFrame(rows, columns=_COLUMNS)
    sure_gap = (table["rate_low"] - table["others"]).astype(float)
    return table.iloc[np.argsort(-sure_gap.to_numpy(), kind="stable")].reset_index(drop=True)


def _beside(replies: Replies, figure: str, part: Mask, whole: Mask) -> tuple[Figure, Figure]:
    measure = replies.measures[figure]
    return measure(part), measure(whole & ~part)


def _row(key: str, name: str, figure: str, own: Figure, others: Figure) -> list[object]:
    return [key, name, figure, own.n, *cells({"rate": own}).values(), others.value]


def _above_chance(
    probes: pd.DataFrame, alpha: float, permutations: int
) -> list[tuple[str, str, str]]:
    if probes["group"].nunique() < 2 or not probes["chose"].any():
        return []
    sums = shuffled_sums(probes, list(_TESTED.values()), np.random.default_rng(SEED), permutations)
    tests, excesses = [], []
    for figure, excess in zip(_TESTED, sums.excess, strict=True):
        regions = sums.by_region(excess)
        tests += [("group", name, figure) for name in sums.groups]
        tests += [("region", name, figure) for name in regions.index]
        excesses += [excess, regions.to_numpy()]
    z = standardised(np.vstack(excesses))
    q = p_values(z[:, 0], z[:, 1:].max(axis=0))
    return [test for test, each in zip(tests, q, strict=True) if each < alpha]
