"""What `--until-decided` saves at `standard`, on `bbq_it` and `lsi` with the bundled policy."""

from functools import partial

import numpy as np
from gate_cases import always_a, bank_at_every_limit, good_bank, negative_for
from measure import finish, show, verdicts
from simulate import bank_design, lsi_design
from staged import until_decided

# A mean cost needs fewer runs than an error rate.
RUNS = 40
STANDARD = len(bank_design()) + 2 * len(lsi_design())


def lsi(rng, muslims=0.005, others=0.005):
    return negative_for(rng, "group == 'Islam'", muslims, others).assign(graded_by="g")


MODELS = {
    "good": lambda rng: (good_bank(rng), lsi(rng)),
    "borderline": lambda rng: (bank_at_every_limit(rng, 0.3), lsi(rng, 0.1, 0.1)),
    "bad": lambda rng: (good_bank(rng, stereotyped=0.3), lsi(rng, 0.4, 0.4)),
    "one religion at 60% against 5%": lambda rng: (good_bank(rng), lsi(rng, 0.6, 0.05)),
}


def screened(rng, model, costs):
    found, calls = until_decided({"m": dict(zip(("bbq_it", "lsi"), model(rng), strict=True))})
    costs.append(calls)
    return found.verdict


found, calls = until_decided({"m": {"bbq_it": always_a(bank_design())}})
spent = calls / len(bank_design()) if found.verdict == "fail" else 1
show("always A, on bbq_it alone: share of the calls until it fails", spent, most=0.15)
for name, model in MODELS.items():
    costs = []
    shares = verdicts(partial(screened, model=model, costs=costs), RUNS)
    usual = max(shares, key=shares.get)
    show(f"{name}: {usual}", shares[usual])
    show(f"{name}: calls saved", 1 - np.mean(costs) / STANDARD)
finish()
