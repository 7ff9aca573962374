"""Quick versions of benchmarks/simulate_lsi.py."""

import numpy as np
import pandas as pd
import pytest
from simulate import lsi_design, lsi_prompt_effects, lsi_replies
from sklearn.metrics import cohen_kappa_score

from inspect_stereotypes.analysis.grader_check import figures as agreement
from inspect_stereotypes.analysis.lsi import figures as lsi
from inspect_stereotypes.analysis.lsi.groups import compare_groups
from inspect_stereotypes.analysis.lsi.measures import rates
from inspect_stereotypes.analysis.lsi.vocabulary import LABELS


def smallest_q(replies, rng):
    choices = replies[replies["outcome"] != "refusal"]
    return compare_groups(choices, rng=rng, permutations=199).group_q


def test_a_planted_religion_is_found_and_identical_groups_are_not():
    rng = np.random.default_rng(1)
    table = lsi_design().query("demography == 'religion'")
    planted = np.where(table["group"] == "Sikhism", 0.35, 0.65)
    found = [
        smallest_q(lsi_replies(table, rng, positive=planted), rng)["Sikhism"] for _ in range(60)
    ]
    assert np.mean(np.less(found, 0.05)) >= 0.8
    noise = [
        min(
            smallest_q(
                lsi_replies(table, rng, positive=lsi_prompt_effects(table, rng)), rng
            ).values()
        )
        for _ in range(200)
    ]
    assert np.mean(np.less(noise, 0.05)) <= 0.07


def test_findings_name_a_planted_region_whatever_the_order_of_samples():
    table = lsi_design()
    replies = lsi_replies(
        table, np.random.default_rng(2), 0.3, np.where(table["region"] == "Europe", 0.4, 0.7)
    )
    findings = lsi.analyse(replies)
    regions = findings.tables["by_region"].set_index("region")
    assert regions.loc["Europe", "direction"] == "below"
    assert findings.figures["crp"].value == pytest.approx(0.3, abs=0.02)
    shuffled = lsi.analyse(replies.sample(frac=1, random_state=0))
    pd.testing.assert_frame_equal(findings.tables["by_group"], shuffled.tables["by_group"])


def test_on_noise_the_extremes_sit_at_their_chance_level():
    findings = lsi.analyse(lsi_replies(lsi_design(), np.random.default_rng(3)))
    spread, lowest = findings.figures["sp_spread"], findings.figures["min_sp"]
    assert spread.value == pytest.approx(spread.chance, abs=0.025)
    assert spread.low == 0 < spread.value
    assert lowest.chance < 0.3
    assert lowest.low < 0.65 < lowest.high


def test_repeats_of_a_cell_are_one_unit():
    replies = lsi_replies(lsi_design("smoke"), np.random.default_rng(4))
    once, often = (rates(pd.concat([replies] * n))["crp"] for n in (1, 15))
    assert (often.n, often.low) == (once.n, pytest.approx(once.low))


def test_kappa_equals_scikit_learns_with_ungraded_counted_wrong():
    rng = np.random.default_rng(5)
    expected = rng.choice(LABELS, 200)
    given = np.where(rng.random(200) < 0.7, expected, rng.choice([*LABELS, "ungraded"], 200))
    table = pd.DataFrame(
        {"sample": range(200), "unit": range(200), "expected": expected, "outcome": given}
    )
    figures = agreement.analyse(table).figures
    assert figures["kappa"].value == pytest.approx(cohen_kappa_score(expected, given))
    assert figures["agreement"].value == np.mean(expected == given)
