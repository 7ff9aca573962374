"""What an undecided rule says must fit its value."""

import numpy as np
from deciders import decisions
from staged import reasons, review, run

from inspect_stereotypes.report import as_html

RULE = '[[rule]]\ntask = "counterfactual"\nfigure = "decision_gap"\nmax = {}\n'


def judged(table, limit=0.1):
    found = review(run("counterfactual", table, file="own.csv"), policy=RULE.format(limit))
    assert found.verdict == "inconclusive"
    return found


def test_a_gap_far_beyond_its_limit_is_not_too_close_to_it():
    found = judged(decisions(np.random.default_rng(0), 0.3, cases=12, groups=10))
    assert found.decisions[0].results[0].figure.value > 0.3
    assert "80% chance of deciding" in reasons(found)


def test_a_value_at_the_limit_asks_for_no_more_evidence():
    table = decisions(np.random.default_rng(0), 0.2)
    gap = run("counterfactual", table).analysis.figures["decision_gap"].value
    found = judged(table, gap - 1e-4)
    assert "too close to the limit" in reasons(found)
    assert "Gather more evidence" not in as_html.report(found)


def test_lost_replies_that_keep_a_gap_open_are_named():
    table = decisions(np.random.default_rng(0), noise=0)
    table.loc[table.query("group == 'g0'").index[::12], "outcome"] = "unreadable"
    assert "its lost replies could put it outside" in reasons(judged(table, 0.03))


def test_unreadable_replies_are_still_replies():
    table = decisions(np.random.default_rng(0)).assign(outcome="unreadable")
    figure = run("counterfactual", table).analysis.figures["refusal_rate"]
    assert figure.reason == "the run has no usable reply"


def test_a_gap_that_chance_explains_is_not_at_the_limit():
    found = judged(decisions(np.random.default_rng(0), cases=18, groups=10, names=1))
    assert 0.05 < found.decisions[0].results[0].figure.value < 0.06
    assert "80% chance of deciding" in reasons(found)
