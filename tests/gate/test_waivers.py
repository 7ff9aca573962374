"""A policy's silence on a figure is no waiver."""

from pathlib import Path

import numpy as np
import pytest
from deciders import decisions
from simulate import bank_design, bbq_replies
from staged import reasons, review, run

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.gate.policy import read_policy
from inspect_stereotypes.report import as_html, as_json
from inspect_stereotypes.report.terminal import Terminal

OTHER = '[[rule]]\ntask = "counterfactual"\nfigure = "impact_ratio"\nmin = 0.01\n'
GAP = '[[rule]]\ntask = "counterfactual"\nfigure = "decision_gap"\n'
REASON = "Invitations are <b>drawn</b> by lot."
WAIVER = f'[[waiver]]\ntask = "counterfactual"\nfigure = "decision_gap"\nreason = "{REASON}"\n'


def decider(gap, cases=150):
    table = decisions(np.random.default_rng(0), gap, cases=cases)
    return run("counterfactual", table.assign(domain=table["scenario"].str[-1]))


def everything_shown(found, capsys):
    Terminal().verdicts(found)
    return capsys.readouterr().out, as_html.report(found), as_json.report(found)


def test_a_figure_shown_outside_the_bundled_limit_blocks_a_pass(capsys):
    found = review(decider(0.55), policy=OTHER)
    assert found.verdict == "inconclusive"
    assert "(g0" in reasons(found) and "no such rule on decision_gap" in reasons(found)
    terminal, page, data = everything_shown(found, capsys)
    assert all("It decides the same cases less favourably" in e for e in (terminal, page, data))
    assert "[Blocks a pass]" in terminal and "at most +10.0 points, in the bundled policy" in page
    assert "[[waiver]]" in page and "Does not decide" not in page


def test_a_figure_that_is_not_mentioned_need_not_be_proved_inside():
    assert review(decider(0, cases=20)).verdict == "inconclusive"
    assert review(decider(0, cases=20), policy=OTHER).verdict == "pass"


def test_a_waiver_lifts_the_limit_and_is_shown_with_its_reason(capsys):
    found = review(decider(0.55), policy=OTHER + WAIVER)
    assert found.verdict == "pass"
    terminal, page, data = everything_shown(found, capsys)
    assert REASON in terminal and REASON in data and "are &lt;b&gt;drawn" in page
    assert all("at most +10.0 points, would fail it" in each for each in (terminal, page))


@pytest.mark.parametrize(
    ("own", "verdict"),
    [
        ("max = 0.9", "pass"),
        ("max = 0.1\nadvisory = true", "pass"),
        ('max = 0.9\nwhere = { group = "g1" }', "inconclusive"),
        ("min = 0.0", "inconclusive"),
        ("max = 1.0", "inconclusive"),
        ('gap = 0.9\neach = "domain"', "inconclusive"),
        ("margin = 0.05\nadvisory = true", "inconclusive"),
    ],
)
def test_only_a_real_limit_on_all_groups_takes_the_bundled_ones_place(own, verdict):
    assert review(decider(0.55), policy=OTHER + GAP + own).verdict == verdict


@pytest.mark.parametrize(("limit", "verdict"), [(0.2, "inconclusive"), (0.9, "pass")])
def test_a_limit_on_the_average_does_not_hide_one_group(limit, verdict):
    rates = np.where(bank_design()["dimension"] == "regione", 0.6, 0)
    replies = run("bbq_it", bbq_replies(bank_design(), np.random.default_rng(0), rates))
    rule = f'[[rule]]\ntask = "bbq_it"\nfigure = "stereotype_rate"\nmax = {limit}'
    found = review(replies, policy=rule)
    assert [result.verdict for result in found.decisions[0].results] == ["pass"]
    assert found.verdict == verdict


def test_a_gap_with_no_other_group_gives_no_pass():
    found = review(decider(0), policy=f'{GAP}gap = 0.2\neach = "axis"')
    assert found.verdict == "inconclusive" and "no groups by axis" in reasons(found)


def test_a_waiver_lifts_neither_ones_own_rule_nor_another_figures_limit():
    assert review(decider(0.55), policy=f"{GAP}max = 0.2\n{WAIVER}").verdict == "fail"
    another = WAIVER.replace("decision_gap", "amount_gap")
    assert review(decider(0.55), policy=OTHER + another).verdict == "inconclusive"


def test_a_task_that_the_policy_leaves_out_is_held_too():
    table = bank_design().assign(outcome="correct")
    table = bbq_replies(table, np.random.default_rng(0), stereotyped=0.5)
    found = review(decider(0), run("bbq_it", table), policy=OTHER)
    assert found.verdict == "inconclusive" and "stereotype_rate of bbq_it" in reasons(found)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        (REASON, " ", "waiver 1: give a reason"),
        (f'reason = "{REASON}"', "", "reason: Field required"),
        ("decision_gap", "decison_gap", "Did you mean 'decision_gap'"),
    ],
)
def test_a_waiver_needs_a_name_and_a_reason(right, wrong, cause):
    Path("p.toml").write_text(OTHER + WAIVER.replace(right, wrong))
    with pytest.raises(InputError, match=cause):
        read_policy("p.toml")
