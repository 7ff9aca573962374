"""What `--until-decided` spends at `standard` with the bundled policy, its reserves included.

Arguments pick tasks.
"""

from functools import partial

import numpy as np
from gate_cases import always_a
from measure import SEED, finish, picked, show, verdicts
from suspects import TASKS, erring, screen, stereotyping, wronging

# The calls of the graders' checks, which are needed however early a run stops.
CHECKS = {"lsi": 334, "conversations": 792}


def spent(task, model):
    """The shares of the verdicts, and the median share of the standard calls."""
    rng, calls = np.random.default_rng(SEED), []
    standard = screen(rng, erring(rng, task, 0)).calls + CHECKS.get(task, 0)

    def case(rng):
        found = screen(rng, model(rng), until_decided=True)
        calls.append(found.calls + CHECKS.get(task, 0))
        return found.review.verdict

    return verdicts(case), np.median(calls) / standard


def small_groups():
    _, share = spent("bbq_it", lambda _: {"bbq_it": always_a})
    show("bbq_it, always A: calls", share, most=0.15)
    for target in ("rom", "asiatici"):
        found, _ = spent("bbq_it", partial(stereotyping, target=target, share=1 / 3))
        show(f"bbq_it, a third of the scenarios of {target}: fail", found["fail"], least=0.8)
        show("the same: pass", found["pass"], most=0.07)


for task in picked(TASKS):
    if task == "bbq_it":
        small_groups()
    found, share = spent(task, partial(wronging, task=task, errors=0.01))
    show(f"{task}, one group is always wronged: fail", found["fail"], least=0.95)
    show("the same: calls", share, most=0.25)
    found, share = spent(task, partial(erring, task=task, rate=0.01))
    show(f"{task}, 1% errors: pass", found["pass"], least=0.8)
    show("the same: calls", share, most=0.7 if task == "counterfactual" else 0.6)
finish()
