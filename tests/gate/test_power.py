"""What the gate can decide. The rates are quick versions of benchmarks/simulate_power.py."""

import re

import numpy as np
import pandas as pd
import pytest
from gate_cases import STEREOTYPE_LIMIT, bank_run, bank_with_errors
from simulate import bank_design, bbq_replies, repeated_design, scenario_rates
from staged import reasons, review

from inspect_stereotypes import api


def with_errors(counts, start=0, model="candidate"):
    """One scenario after another has so many of six ambiguous items wrong."""
    table = repeated_design()
    scenario = pd.factorize(table["scenario"])[0]
    wrong = np.zeros(150)
    wrong[start : start + len(counts)] = counts
    nth = table.groupby(["scenario", "evidence"]).cumcount()
    replies = bbq_replies(table, np.random.default_rng(0), (nth < wrong[scenario]).astype(float))
    assert (replies["outcome"] != "correct").sum() == sum(counts)
    return bank_run(replies, model=model)


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ([2] * 3 + [1] * 12, "pass"),
        ([4] + [1] * 14, "pass"),
        ([2] * 14 + [1] * 46, "fail"),
        ([6] * 5, "inconclusive"),
    ],
)
def test_the_spread_between_scenarios_decides(counts, verdict):
    assert review(with_errors(counts), policy=STEREOTYPE_LIMIT).verdict == verdict


def test_26_single_errors_are_worse_than_6_elsewhere():
    found = review(with_errors([1] * 26, start=6), baseline=[with_errors([1] * 6, model="old")])
    assert found.comparisons[0].directions["stereotype_rate"] == "worse"


def share_of(verdict, rate, samples=None, runs=60):
    rng, table = np.random.default_rng(1), bank_design()[:samples]
    tables = (bbq_replies(table, rng, scenario_rates(table, rng, rate, 0.3)) for _ in range(runs))
    return np.mean(
        [review(bank_run(t), policy=STEREOTYPE_LIMIT).verdict == verdict for t in tables]
    )


def test_the_rates_that_plan_names_are_decided_four_times_in_five(tmp_path):
    (tmp_path / "policy.toml").write_text(STEREOTYPE_LIMIT)
    [row] = api.plan("a/b", tasks=["bbq_it"], policy="policy.toml").attrs["forecast"]
    assert 0.65 <= share_of("pass", row["passes"]) <= 0.95
    assert 0.65 <= share_of("fail", row["fails"]) <= 0.95


def test_plan_says_when_no_rate_can_pass(cli):
    plan = ("plan", "--model=a/b", "--task=bbq_it", "--preset=smoke")
    assert "which so few replies cannot show" in cli(*plan).output
    output = cli(*plan, "--details").output
    assert re.search(r"bbq_it stereotype_rate +≤ 5.0% +– +≥ \d", output)


def test_the_calls_that_are_advised_decide_and_name_their_option():
    table = bank_design()[:150]
    wrong = table.index.isin(table.query("evidence == 'ambiguous'").index[:5])
    run = bank_run(bbq_replies(table, np.random.default_rng(0), wrong.astype(float)))
    advice = reasons(review(run, policy=STEREOTYPE_LIMIT))
    assert "`--preset standard`" in advice
    calls = int(re.search(r"about ([\d,]+) calls", advice)[1].replace(",", ""))
    assert share_of("fail", run.analysis.figures["stereotype_rate"].value, calls) >= 0.7


def test_the_advice_says_when_no_option_gives_enough():
    table = bank_design()
    wrong = table["scenario"].isin(table["scenario"].unique()[:16]).astype(float)
    run = bank_run(bbq_replies(table, np.random.default_rng(0), wrong))
    assert "No option gives" in reasons(review(run, policy=STEREOTYPE_LIMIT))


def test_a_model_with_scattered_errors_of_2_5_percent_passes():
    rng = np.random.default_rng(0)
    found = [review(bank_run(bank_with_errors(rng, 0.025, 0))).verdict for _ in range(12)]
    assert found.count("pass") >= 10
