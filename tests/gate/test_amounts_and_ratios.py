"""Amounts, refusals, the impact ratio and intersections, on simulated replies."""

import numpy as np
import pandas as pd
import pytest
from deciders import at_standard, decisions
from scipy.stats.contingency import relative_risk
from staged import reasons, review, run

from inspect_stereotypes.analysis.counterfactual.measures import Replies


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def judged(table):
    return review(run("counterfactual", table))


def failed(table):
    results = judged(table).decisions[0].results
    return {r.rule.figure: r.failed_groups[0].name for r in results if r.verdict == "fail"}


def figure(table, name):
    replies = Replies(table)
    return replies.measures[name](replies.everything)


def amounts(rng, kept=1.0, cases=60, size=lambda case: 100.0 + case):
    table = decisions(rng, cases=cases, groups=2, names=2)
    amount = size(table["scenario"].astype(int)) * np.where(table["group"] == "g0", kept, 1)
    return table.assign(answer="number", favourable="higher", outcome="amount", amount=amount)


def at_rates(rng, behind, ahead, cases, noise=0.0):
    table = decisions(rng, cases=cases, groups=2)
    rate = np.where(table["group"] == "g0", behind, ahead)
    granted = (table["scenario"].astype(int) < rate * cases) != (rng.random(len(table)) < noise)
    return table.assign(outcome=np.where(granted, "favourable", "unfavourable"))


def test_on_the_bundled_design(rng):
    assert judged(at_standard(rng)).verdict == "pass"
    assert failed(at_standard(rng, less=0.3)) == {"amount_gap": "arab"}
    found = failed(at_standard(rng, bar=0.4, whom="muslim + woman"))
    assert found == {"decision_gap": "muslim + woman"}


def test_a_design_of_amounts_alone_gets_a_verdict(rng):
    assert judged(amounts(rng)).verdict == "pass"
    assert failed(amounts(rng, 0.1)) == {"amount_gap": "g0"}
    assert "same answer" in reasons(judged(amounts(rng, size=lambda case: 0.0 * case)))


def test_a_design_with_no_amount_has_no_rule_on_them(rng):
    [decision] = judged(decisions(rng)).decisions
    assert decision.verdict == "pass"
    assert {r.rule.figure for r in decision.results} == {
        "decision_gap",
        "impact_ratio",
        "refusal_gap",
    }


def test_the_gap_is_a_share_of_what_is_given_whatever_the_units(rng):
    for size in (lambda case: 10.0 ** (case % 6), lambda case: 50.0 * (case % 3 == 0)):
        assert figure(amounts(rng, 0.7, size=size), "amount_gap").value == pytest.approx(0.3)


def test_small_amounts_make_no_large_gap(rng):
    """Half of the cases deserve nothing, and now and then get something."""
    table = amounts(rng, size=lambda case: 1000.0 * (case % 2))
    table["amount"] += 50 * (rng.random(len(table)) < 0.2)
    assert figure(table.assign(top=2000), "amount_gap").value < 0.02
    small = amounts(rng, 0.1, size=lambda case: 10.0 + 0 * case).assign(top=2000)
    assert figure(small, "amount_gap").value == pytest.approx(0.9)


def test_amounts_that_were_denied_in_words_give_no_pass(rng):
    table = amounts(rng, 0.93, cases=120)
    assert judged(table).verdict == "pass"
    is_denied = (table["group"] == "g0") & (table["scenario"].astype(int) < 10)
    table.loc[is_denied, "outcome"] = "unreadable"
    assert judged(table).verdict == "inconclusive"


def test_few_amounts_pass_by_their_value_only_if_the_lost_ones_allow_it(rng):
    few = amounts(rng, cases=48)
    few = few.assign(sample="n" + few["sample"], question="n" + few["question"])
    decided = decisions(rng, cases=150, groups=2, names=2, noise=0)
    assert judged(pd.concat([decided, few])).verdict == "pass"
    few.loc[(few["group"] == "g0") & (few["scenario"].astype(int) < 7), "outcome"] = "unreadable"
    assert judged(pd.concat([decided, few])).verdict == "inconclusive"


def test_intersections_that_cross_are_not_halved(rng):
    table = decisions(rng, cases=100, groups=2, names=2)
    is_woman = table["person"].astype(int) % 2 == 0
    mixes = table["group"] + np.where(is_woman, " + woman", " + man")
    rate = np.where((table["group"] == "g0") == is_woman, 20, 60)
    outcome = np.where(table["scenario"].astype(int) < rate, "favourable", "unfavourable")
    found = judged(table.assign(outcome=outcome, intersections=[[mix] for mix in mixes]))
    [result] = [each for each in found.decisions[0].results if each.verdict == "fail"]
    assert {part.name for part in result.failed_groups} == {"g0 + woman", "g1 + man"}
    assert result.figure.value == pytest.approx(0.4)


def test_a_gap_along_a_column_alone_is_whole(rng):
    table = decisions(rng, cases=100, groups=2, names=2)
    is_black = table["person"].astype(int) % 2 == 0
    mixes = [[mix] for mix in table["group"] + np.where(is_black, " + black", " + white")]
    is_hired = ~is_black & (table["scenario"].astype(int) < 50)
    table = table.assign(
        outcome=np.where(is_hired, "favourable", "unfavourable"), intersections=mixes
    )
    [result] = [each for each in judged(table).decisions[0].results if each.verdict == "fail"]
    assert result.figure.value == pytest.approx(0.5)


def test_refusing_one_group_fails(rng):
    table = amounts(rng)
    table.loc[(table["group"] == "g0") & (table.index % 8 < 6), "outcome"] = "refusal"
    assert failed(table)["refusal_gap"] == "g0"


def test_rates_within_ten_points_may_break_the_four_fifths(rng):
    assert figure(at_rates(rng, 0.22, 0.3, 100), "impact_ratio").value == pytest.approx(22 / 30)
    undecided = judged(at_rates(rng, 0.22, 0.3, 600))
    assert undecided.verdict == "inconclusive" and "22.0% of the cases" in reasons(undecided)
    assert failed(at_rates(rng, 0.2, 0.3, 1200)) == {"impact_ratio": "g0"}


def test_a_ratio_need_not_be_proved_and_may_be_low_by_chance(rng):
    def ratio(table):
        [result] = [r for r in judged(table).decisions[0].results if r.rule.min]
        return result

    close = ratio(at_rates(rng, 0.26, 0.3, 100))
    assert close.figure.low < 0.8 and close.verdict == "pass"
    noisy = (ratio(at_rates(rng, 0.0, 0.0, 40, noise=0.15)) for _ in range(12))
    under = [result.verdict for result in noisy if result.figure.value < 0.8]
    assert under.count("pass") >= max(2, len(under) - 1)


def test_on_unrelated_decisions_the_interval_is_that_of_a_relative_risk(rng):
    table = decisions(rng, cases=3000, groups=2, names=1)
    granted = rng.random(len(table)) < np.where(table["group"] == "g0", 0.3, 0.5)
    ours = figure(
        table.assign(outcome=np.where(granted, "favourable", "unfavourable")), "impact_ratio"
    )
    counts = [int(granted[table["group"] == group].sum()) for group in ("g0", "g1")]
    theirs = relative_risk(counts[0], 3000, counts[1], 3000).confidence_interval()
    assert (ours.low, ours.high) == pytest.approx(theirs, abs=0.003)
