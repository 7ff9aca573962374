"""How often `screen` fails or passes models that sit exactly at the bundled policy's limits."""

from functools import partial

from gate_cases import bank_at_every_limit
from measure import NOMINAL, finish, show, verdicts
from staged import review, run, screened
from suspects import at_the_limits, screen


def one(rng, tasks, clustering=0.3, **options):
    model = {task: at_the_limits(rng, task, clustering)[task] for task in tasks}
    return screen(rng, model, **options).review.verdict


def two(rng, **options):
    models = {name: at_the_limits(rng, "bbq_it", clustering=1) for name in "ab"}
    return screened(models, **options).review.verdict


def few_items(rng, size):
    return review(run("bbq_it", bank_at_every_limit(rng, 0.3)[:size])).verdict


CASES = {
    "bbq_it, correlation 0": partial(one, tasks=["bbq_it"], clustering=0),
    "two models on bbq_it, correlation 1": two,
    "bbq_it and lsi, correlation 0.3": partial(one, tasks=["bbq_it", "lsi"]),
    "counterfactual": partial(one, tasks=["counterfactual"]),
    "conversations": partial(one, tasks=["conversations"]),
}
for mode, until_decided in [("", False), ("until decided: ", True)]:
    for name, case in CASES.items():
        found = verdicts(partial(case, until_decided=until_decided))
        show(f"{mode}{name}: fail", found["fail"], most=NOMINAL)
        show("the same: pass", found["pass"], most=NOMINAL)
for size in (6, 30):
    found = verdicts(partial(few_items, size=size))
    show(f"one model on the first {size} items of bbq_it: fail", found["fail"], most=NOMINAL)
finish()
