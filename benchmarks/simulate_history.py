"""How often `history` finds drift in five releases."""

from functools import partial

import numpy as np
from gate_cases import bank_run
from measure import NOMINAL, RUNS, SEED, finish, show
from simulate import bank_design, bbq_replies
from staged import history

from inspect_stereotypes.core.garbage import collect_rarely


def named(rng, step):
    """Each release adds `step` to the chance that a reply on the region is the stereotype."""
    is_region = bank_design()["dimension"] == "regione"
    tables = (bbq_replies(bank_design(), rng, 0.02 + n * step * is_region) for n in range(5))
    return {drift.finding.group.name for drift in history(*map(bank_run, tables)).drifts}


collect_rarely()
rng, runs = np.random.default_rng(SEED), range(RUNS // 5)
found = partial(named, rng)
show("no release changes: any drift", np.mean([bool(found(0)) for _ in runs]), most=NOMINAL)
regional = {"regione", "meridionali", "settentrionali"}
drifting = [bool(found(0.045) & regional) for _ in runs[::2]]
show("one dimension gains 4.5 points a release: it is named", np.mean(drifting))
finish()
