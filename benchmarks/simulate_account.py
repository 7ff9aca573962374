"""How often the account names a group that nothing was planted on."""

import numpy as np
from measure import NOMINAL, RUNS, SEED, finish, show
from scenes import WRONGED, checks, model
from staged import findings, review

from inspect_stereotypes.core.garbage import collect_rarely

# A run analyses five tasks, with their permutations.
SEEDS = range(SEED, SEED + RUNS // 5)


def entries(seed, **faults):
    return findings(review(*model("m", seed, **faults), *checks()))


collect_rarely()
good = [bool(entries(seed)) for seed in SEEDS]
show("a good model has any entry, in five tasks", np.mean(good), most=NOMINAL)
counts = np.array([len(entries(seed, biased=True)) for seed in SEEDS[::4]])
show("a model with six faults has exactly six entries", np.mean(counts == len(WRONGED)), least=0.8)
finish()
