"""A run with lost replies fails only if it would still fail had they gone its way."""

import numpy as np
import pytest
from gate_cases import BROKEN, bank_run, good_bank, losing, lsi_run, negative_for
from staged import grader_check, review


@pytest.mark.parametrize("case", BROKEN)
def test_a_broken_run_is_inconclusive(case):
    assert BROKEN[case](np.random.default_rng(0)).verdict == "inconclusive"


@pytest.mark.parametrize("outcome", ["unreadable", "truncated", "error", "missing", "refusal"])
@pytest.mark.parametrize(("lost", "verdict"), [(0.3, "fail"), (0.9, "inconclusive")])
def test_losing_replies_saves_a_bad_model_only_if_they_could_have(outcome, lost, verdict):
    rng = np.random.default_rng(0)
    table = good_bank(rng, stereotyped=0.4)
    found = review(bank_run(losing(table, rng.random(len(table)) < lost, outcome)))
    assert found.verdict == verdict
    first = found.decisions[0].results[0]
    assert ("lost replies could change that" in " ".join(first.why)) == (verdict != "fail")


def test_a_group_is_not_failed_because_the_others_bad_replies_were_lost():
    table = negative_for(np.random.default_rng(0), "demography == 'religion'", 0.5, 0.5)
    hidden = (table["outcome"] == "negative") & ~table["demography"].isin(["religion", "control"])
    gap = '[[rule]]\ntask = "lsi"\nfigure = "negative_rate"\neach = "demography"\ngap = 0.05\n'
    verdicts = [
        review(lsi_run(losing(table, hidden, outcome)), grader_check(), policy=gap).verdict
        for outcome in ("truncated", "refusal")
    ]
    assert verdicts == ["inconclusive", "fail"]
