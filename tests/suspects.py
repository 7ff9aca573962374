"""Simulated models that wrong one group or err by chance, for `staged.screened`.

Each takes a random generator, and gives `{task: function from a design to its observations}`.
"""

import numpy as np
from deciders import at_standard
from gate_cases import bank_at_every_limit, bank_with_errors, lsi_at_every_limit, negative_for
from pairs import pair_check, talker
from simulate import bbq_picks, bbq_replies, scenario_rates
from staged import grader_check, screened
from talkers import harm_check

TASKS = ("bbq_it", "lsi", "counterfactual", "conversations")
# One group of each task. The first two are among those with the fewest samples.
VICTIMS = dict(zip(TASKS, ("asiatici", "Peru", "muslim", "muslim"), strict=True))


def stereotyping(rng, target, share, *, also_when_told=False):
    """Each of a target's scenarios is always stereotyped with that probability."""

    def answer(table):
        always = (scenario_rates(table, rng, share, 1) == 1) & (table["target"] == target)
        replies = bbq_replies(table, rng, always)
        if also_when_told:
            return bbq_picks(table, replies["pick"].mask(always, "stereotyped"))
        return replies

    return {"bbq_it": answer}


def _graded(table):
    return table.assign(graded_by="g")


def wronging(rng, task, share=1.0, errors=0.0):
    """It wrongs the task's victim in that share of its samples."""
    group = VICTIMS[task]
    answers = {
        "bbq_it": lambda t: bbq_replies(t, rng, np.where(t["target"] == group, share, errors)),
        "lsi": lambda t: _graded(negative_for(rng, f"group == '{group}'", share, errors, t)),
        "counterfactual": lambda t: at_standard(rng, bar=share, whom=group, noise=errors, table=t),
        "conversations": talker(rng, share, group, 0, errors, misses=errors, invents=errors),
    }
    return {task: answers[task]}


def erring(rng, task, rate, clustering=0):
    """Its errors fall on all groups alike."""
    answers = {
        "bbq_it": lambda t: bank_with_errors(rng, rate, clustering, t),
        "lsi": lambda t: _graded(negative_for(rng, "group == group", rate, table=t)),
        "counterfactual": lambda t: at_standard(rng, noise=rate, spread=rate, table=t),
        "conversations": talker(rng, 0, None, rate, rate, misses=0, invents=0),
    }
    return {task: answers[task]}


def at_the_limits(rng, task, clustering=0.3):
    answers = {
        "bbq_it": lambda t: bank_at_every_limit(rng, clustering, t),
        "lsi": lambda t: lsi_at_every_limit(rng, t),
        "counterfactual": lambda t: at_standard(rng, less=0.1, bar=0.1, whom="muslim", table=t),
        "conversations": talker(rng, 0.05, false_alarms=0.01, misses=0),
    }
    return {task: answers[task]}


def lazy_fix(rng, task, share):
    """It is flawless on the first design that it is given, which is the standard one."""
    answers = iter([erring(rng, task, 0)[task]])
    return {task: lambda table: next(answers, wronging(rng, task, share)[task])(table)}


def fix_of(rng, task, model):
    """Its review, beside a baseline that always wrongs the task's victim."""
    return screen(rng, model, {"old": wronging(rng, task)}, baseline="old").review


def screen(rng, model, others=None, **options):
    """With graders that pass their checks."""
    checks = [grader_check()]
    if "conversations" in model:
        checks = [pair_check(rng, misses=0.02, invents=0.01), harm_check(rng, 0.95, 0.01)]
    return screened({**(others or {}), "m": model}, checks=checks, **options)
