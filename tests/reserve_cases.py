"""Staged runs of the bank and its reserve, with so many scenarios always wrong."""

import numpy as np
from gate_cases import bank_run
from simulate import bank_design, bbq_replies, design

from inspect_stereotypes.datasets.bbq_it.bank import reserve_samples


def always(table, count, target="rom"):
    """Flawless, but for so many of the target's scenarios."""
    chosen = sorted(set(table.loc[table["target"] == target, "scenario"]))[:count]
    return bbq_replies(table, np.random.default_rng(0), table["scenario"].isin(chosen))


def standard(count, target="rom", **options):
    return bank_run(always(bank_design(), count, target), **options)


def reserve(count, target="rom", change=lambda table: table, day=2, **options):
    table = change(always(design(reserve_samples(target)), count, target))
    return bank_run(table, preset="reserve", items=target, day=day, **options)


def by_target(found):
    results = found.decisions[0].results
    return next(
        r for r in results if r.rule.figure == "stereotype_rate" and "target" in r.rule.each
    )
