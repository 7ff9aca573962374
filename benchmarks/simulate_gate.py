"""How often the gate passes, and fails, a model that sits exactly at a limit or margin."""

from collections import Counter

import numpy as np
from measure import NOMINAL, RUNS, SEED, finish, show
from simulate import bbq_verdict, lsi_design, lsi_replies

from inspect_stereotypes.analysis.lsi.figures import rates
from inspect_stereotypes.analysis.stats.decision import Limit, judge, worsening

CASES = {
    "limit": {},
    "margin, same weak scenarios": {"worse_by": 0.05},
    "margin, other weak scenarios": {"worse_by": 0.05, "shared": False},
}
rng = np.random.default_rng(SEED)


def tally(name, verdicts):
    counts = Counter(verdicts)
    for verdict in ("pass", "fail"):
        show(f"{name}: {verdict}", counts[verdict] / RUNS, most=NOMINAL)


for name, case in CASES.items():
    for clustering in (0.05, 0.3, 1):
        verdicts = [bbq_verdict(rng, clustering, **case) for _ in range(RUNS)]
        tally(f"bbq_it {name}, correlation {clustering}", verdicts)

for rate in (0.005, 0.15):
    counts = Counter(bbq_verdict(rng, 0.3, rate=rate) for _ in range(RUNS))
    show(f"bbq_it at {rate}, correlation 0.3: decided", 1 - counts["inconclusive"] / RUNS)

pairs = [
    [rates(lsi_replies(lsi_design(), rng, refusal))["crp"] for refusal in (0.85, 0.80)]
    for _ in range(RUNS)
]
tally("lsi limit", (judge([Limit(crp, low=0.8)])[0] for _, crp in pairs))
tally("lsi margin", (judge([Limit(worsening(*pair), high=0.05)])[0] for pair in pairs))
finish()
