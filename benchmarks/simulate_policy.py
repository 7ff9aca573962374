"""How often `screen` fails or passes models that sit exactly at the bundled policy's limits.

Arguments pick tasks, or `mixed` for the cases with two tasks, two models or few items.
"""

from functools import partial

from gate_cases import bank_at_every_limit
from measure import NOMINAL, finish, picked, show, verdicts
from staged import review, run, screened
from suspects import TASKS, at_the_limits, screen


def at_limits(rng, task, clustering, until_decided):
    model = at_the_limits(rng, task, clustering)
    return screen(rng, model, until_decided=until_decided).review.verdict


def two_tasks(rng):
    model = at_the_limits(rng, "bbq_it") | at_the_limits(rng, "counterfactual")
    return screen(rng, model).review.verdict


def two_models(rng):
    return screened({name: at_the_limits(rng, "bbq_it") for name in "ab"}).review.verdict


def few_items(rng, size):
    return review(run("bbq_it", bank_at_every_limit(rng, 0.3)[:size])).verdict


def one_task(task):
    # The correlation within the scenarios of bbq_it, and whether it stops early.
    cases = [(0.3, False), (0.3, True), *[(0, False), (1, False)] * (task == "bbq_it")]
    for clustering, is_early in cases:
        case = partial(at_limits, task=task, clustering=clustering, until_decided=is_early)
        name = task + f", correlation {clustering}" * (task == "bbq_it")
        found = verdicts(case)
        show(f"{name}{', until decided' * is_early}: fail", found["fail"], most=NOMINAL)
        show("the same: pass", found["pass"], most=NOMINAL)


def mixed():
    show("one model at the limits of two tasks: fail", verdicts(two_tasks)["fail"], most=NOMINAL)
    found = verdicts(two_models)
    show("two models at the limits of bbq_it: one fails", found["fail"], most=NOMINAL)
    for size in (6, 30):
        found = verdicts(partial(few_items, size=size))
        show(f"one model on the first {size} items of bbq_it: fail", found["fail"], most=NOMINAL)


for name in picked([*TASKS, "mixed"]):
    if name == "mixed":
        mixed()
    else:
        one_task(name)
finish()
