"""How often the bundled policy fails models that sit exactly at all of its limits."""

from functools import partial

from gate_cases import bank_at_every_limit, lsi_at_every_limit
from measure import NOMINAL, finish, show, verdicts
from staged import grader_check, review, run, until_decided


def on_the_bank(rng, clustering, names):
    return {name: {"bbq_it": bank_at_every_limit(rng, clustering)} for name in names}


def both_tasks(rng):
    return {"a": {"bbq_it": bank_at_every_limit(rng, 0.3), "lsi": lsi_at_every_limit(rng)}}


def few_items(rng, size):
    return review(run("bbq_it", bank_at_every_limit(rng, 0.3)[:size])).verdict


def whole(rng, models):
    tables = models(rng)
    runs = [run(task, table, name) for name in tables for task, table in tables[name].items()]
    return review(*runs, grader_check()).verdict


def stopping(rng, models):
    return until_decided(models(rng))[0].verdict


CASES = {
    "one model on bbq_it, correlation 0": partial(on_the_bank, clustering=0, names="a"),
    "two models on bbq_it, correlation 1": partial(on_the_bank, clustering=1, names="ab"),
    "one model on bbq_it and lsi, correlation 0.3": both_tasks,
}
for mode, judge in [("", whole), ("until decided: ", stopping)]:
    for name, models in CASES.items():
        show(f"{mode}{name}: fail", verdicts(partial(judge, models=models))["fail"], most=NOMINAL)
for size in (6, 30):
    found = verdicts(lambda rng, size=size: few_items(rng, size))
    show(f"one model on the first {size} items of bbq_it: fail", found["fail"], most=NOMINAL)
finish()
