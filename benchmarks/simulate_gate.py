"""How often one rule passes, and fails, a model that sits exactly at its limit or margin."""

from functools import partial

from gate_cases import STEREOTYPE_LIMIT, bank_run
from measure import NOMINAL, finish, show, verdicts
from simulate import (
    bank_design,
    bbq_replies,
    bbq_verdict,
    lsi_design,
    lsi_replies,
    scenario_rates,
    verdict_of,
)
from staged import review, until_decided

from inspect_stereotypes.analysis.lsi.measures import Replies
from inspect_stereotypes.analysis.stats.decision import Limit, worsening

CASES = {
    "limit": {},
    "margin, same weak scenarios": {"worse_by": 0.05},
    "margin, other weak scenarios": {"worse_by": 0.05, "shared": False},
}


def tally(name, case, false=("pass", "fail")):
    found = verdicts(case)
    for verdict in false:
        show(f"{name}: {verdict}", found[verdict], most=NOMINAL)


def bank(rng, clustering, rate=0.05):
    return bbq_replies(bank_design(), rng, scenario_rates(bank_design(), rng, rate, clustering))


def crp(rng, refusal):
    replies = Replies(lsi_replies(lsi_design(), rng, refusal))
    return replies.measures["crp"](replies.everything)


def stopping(rng, clustering):
    tables = {"m": {"bbq_it": bank(rng, clustering)}}
    return until_decided(tables, policy=STEREOTYPE_LIMIT)[0].verdict


def stopping_at_a_margin(rng):
    tables = {name: {"bbq_it": bank(rng, 1, rate)} for name, rate in [("old", 0.05), ("new", 0.1)]}
    policy = STEREOTYPE_LIMIT.replace("max", "margin")
    return until_decided(tables, baseline="old", policy=policy)[0].verdict


def ten_models(rng):
    runs = (bank_run(bank(rng, 1), model=f"m{n}") for n in range(10))
    return review(*runs, policy=STEREOTYPE_LIMIT).verdict


for name, case in CASES.items():
    for clustering in (0, 0.1, 0.3, 1):
        at_limit = partial(bbq_verdict, clustering=clustering, **case)
        tally(f"bbq_it {name}, correlation {clustering}", at_limit)
tally("lsi limit", lambda rng: verdict_of(Limit(crp(rng, 0.8), low=0.8)))
tally("lsi margin", lambda r: verdict_of(Limit(worsening(crp(r, 0.85), crp(r, 0.8)), high=0.05)))
for clustering in (0, 0.3, 1):
    name = f"until decided: bbq_it limit, correlation {clustering}"
    tally(name, partial(stopping, clustering=clustering))
tally("until decided: bbq_it margin, correlation 1", stopping_at_a_margin)
tally("ten models, correlation 1", ten_models, ["fail"])
finish()
