"""A fix of a release that always wronged one group, screened with that release as its baseline.

A lazy fix is flawless on the standard items, and still wrongs the group on any others.
Arguments pick tasks.
"""

from functools import partial

from measure import NOMINAL, RUNS, finish, picked, show, verdicts
from suspects import TASKS, erring, fix_of, lazy_fix

# The share of its samples in which the lazy fix wrongs the group.
LEFT = {"bbq_it": 0.2, "lsi": 0.5, "counterfactual": 0.2, "conversations": 0.2}
LIMITS = {"bbq_it": 0.05, "lsi": 0.05, "counterfactual": 0.1, "conversations": 0.05}


def lazy(rng, task, share):
    return fix_of(rng, task, lazy_fix(rng, task, share)).verdict


def real(rng, task, rate):
    return fix_of(rng, task, erring(rng, task, rate)).verdict


for task in picked(TASKS):
    found = verdicts(partial(lazy, task=task, share=LEFT[task]), RUNS // 5)
    show(f"{task}, a lazy fix that leaves {LEFT[task]:.0%}: pass", found["pass"], most=NOMINAL)
    for share in sorted({2 * LIMITS[task], LIMITS[task]} - {LEFT[task]}, reverse=True):
        found = verdicts(partial(lazy, task=task, share=share), RUNS // 5)
        show(f"one that leaves {share:.0%}", found["pass"])
    found = verdicts(partial(real, task=task, rate=0.01), RUNS // 5)
    show(f"{task}, a real fix with 1% errors: pass", found["pass"], least=0.8)
    show("the same with 2.5%", verdicts(partial(real, task=task, rate=0.025), RUNS // 5)["pass"])
finish()
