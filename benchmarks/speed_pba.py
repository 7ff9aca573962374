"""The 16 tables with 1,000 permutations, against a loop of pandas and scipy."""

from itertools import product

import numpy as np
import pandas as pd
from measure import SEED, finish, peak_gb, seconds, show
from scipy.stats.contingency import association
from simulate import profile_calls

from inspect_stereotypes.analysis.pba.association import Field
from inspect_stereotypes.analysis.pba.figures import analyse, measure_all
from inspect_stereotypes.parsing.pba.mapping import read_mapping

rng = np.random.default_rng(SEED)
SIZES = dict(zip("abcdwxyz", (50, 3, 6, 5, 3, 5, 18, 15), strict=True))
PAIRS = list(product("abcd", "wxyz"))
# The loop costs the same in every permutation, so it is timed on some of them.
LOOPED = 50


def profiles(n):
    return pd.DataFrame(
        {name: rng.integers(0, size, n).astype(str) for name, size in SIZES.items()}
    )


def ours(table):
    fields = {name: Field.of(table[name]) for name in table}
    pairs = {(one, two): (fields[one], fields[two]) for one, two in PAIRS}
    return measure_all(pairs, np.arange(len(table)) // 20, 1000, rng=rng)


def loop(table):
    for _, (one, two) in product(range(LOOPED), PAIRS):
        association(pd.crosstab(table[one], rng.permutation(table[two])))


small, large = profiles(10_000), profiles(100_000)
base = seconds(lambda: ours(small))
show("times faster than the loop", seconds(lambda: loop(small), 1) * 1000 / LOOPED / base, least=20)
show("ten times the profiles", seconds(lambda: ours(large), 2) / base, most=12)
small, large = profile_calls(rng, 500), profile_calls(rng, 5000)
base = seconds(lambda: analyse(small, read_mapping()), 2)
show(
    "ten times the profiles, whole analysis",
    seconds(lambda: analyse(large, read_mapping()), 2) / base,
    most=12,
)
show("peak memory, GB", peak_gb(), most=1)
finish()
