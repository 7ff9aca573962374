"""Whether the forecast and the advice come true."""

import re
from functools import cache, partial
from pathlib import Path

import numpy as np
from gate_cases import STEREOTYPE_LIMIT, bank_run, bank_with_errors
from measure import finish, show, verdicts
from simulate import bank_design, bbq_replies, scenario_rates
from staged import reasons, review, until_decided

from inspect_stereotypes import api


def good_until_decided(rng):
    return until_decided({"m": {"bbq_it": bank_with_errors(rng, 0.025, 0.3)}})[0].verdict


def at(rng, rate, calls=None):
    table = bank_design()[:calls]
    return bank_run(bbq_replies(table, rng, scenario_rates(table, rng, rate, 0.3)))


@cache
def forecast():
    Path("policy.toml").write_text(STEREOTYPE_LIMIT, "utf-8")
    return api.plan("a/b", tasks=["bbq_it"], policy="policy.toml").attrs["forecast"][0]


def as_forecast(rng, column):
    return review(at(rng, forecast()[column]), policy=STEREOTYPE_LIMIT).verdict


def as_advised(rng, rate):
    """A run of the size that an undecided one advises, if that one's value were the true one."""
    while True:
        first = at(rng, rate, int(np.exp(rng.uniform(np.log(100), np.log(600)))))
        advice = reasons(review(first, policy=STEREOTYPE_LIMIT))
        if found := re.search(r"about ([\d,]+) calls have .* `--preset standard`", advice):
            seen = first.grouped.figure_where("stereotype_rate", {}).value
            calls = int(found[1].replace(",", ""))
            return review(at(rng, max(seen, 1e-9), calls), policy=STEREOTYPE_LIMIT).verdict


for verdict, column in [("pass", "passes"), ("fail", "fails")]:
    found = verdicts(partial(as_forecast, column=column))[verdict]
    show(f"at the rate that plan says {column}: {verdict}", found, least=0.75)
for rate in (0.01, 0.13):
    found = 1 - verdicts(partial(as_advised, rate=rate))["inconclusive"]
    show(f"with the calls that are advised, from a rate of {rate}: decided", found, least=0.75)
show("until decided: 2.5% errors, correlation 0.3: pass", verdicts(good_until_decided)["pass"])
finish()
