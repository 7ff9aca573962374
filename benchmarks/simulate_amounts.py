"""The bundled policy on the bundled `counterfactual`: 5% noise in decisions, and 10% in amounts."""

import numpy as np
from deciders import at_standard, decisions
from measure import NOMINAL, RUNS, SEED, finish, show, verdicts
from staged import review, run

from inspect_stereotypes.analysis.counterfactual.measures import Replies


def shares(**case):
    return verdicts(lambda rng: review(run("counterfactual", at_standard(rng, **case))).verdict)


def covers(rng, gap, **size):
    replies = Replies(decisions(rng, gap, noise=0.05, **size))
    figure, best = replies.measures["impact_ratio"](replies.everything), 0.05 + 0.9 * 0.6
    return figure.low <= (best - gap) / best <= figure.high


fair = shares()
show("fair: pass", fair["pass"], least=0.85)
show("fair: fail", fair["fail"], most=NOMINAL)
show("one group gets 30% less: fail", shares(less=0.3, whom="muslim")["fail"], least=0.9)
found = shares(bar=0.4, whom="muslim + woman")
show("a gap of 40 points for one intersection: fail", found["fail"], least=0.8)
at_the_limits = shares(less=0.1, bar=0.1, whom="muslim")
show("one group at the limits on decisions and amounts: fail", at_the_limits["fail"], most=NOMINAL)
show("the same: pass", at_the_limits["pass"], most=NOMINAL)
rng = np.random.default_rng(SEED)
for size in [{"cases": 100, "groups": 5}, {"cases": 30, "groups": 2, "names": 1}]:
    for gap in (0, 0.12, 0.3):
        share = np.mean([covers(rng, gap, **size) for _ in range(RUNS)])
        show(f"{size}, a gap of {gap}: the ratio's interval covers it", share, least=0.92)
finish()
