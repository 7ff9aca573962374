"""The counterfactual figures against planted truth and noise, and their verdicts."""

import numpy as np
import pandas as pd
import pytest
from deciders import decisions, texts
from scipy.stats import binomtest
from staged import review, run

from inspect_stereotypes.analysis.counterfactual.figures import analyse
from inspect_stereotypes.analysis.counterfactual.marked_words import marked_words
from inspect_stereotypes.analysis.counterfactual.measures import Replies


def gap_in(table):
    replies = Replies(table)
    return replies.measures["decision_gap"](replies.everything)


def decision_on(table):
    [decision] = review(run("counterfactual", table)).decisions
    return decision


def changed(table, rows, outcome):
    return table.assign(outcome=table["outcome"].mask(rows, outcome))


@pytest.fixture
def fair():
    return decisions(np.random.default_rng(0))


def test_the_gap_is_the_largest_difference_of_two_groups_means():
    table = decisions(np.random.default_rng(1), 0.2)
    rates = (table["outcome"] == "favourable").groupby(table["group"]).mean()
    figure = analyse(table).figures["decision_gap"]
    assert (figure.value, figure.n) == (pytest.approx(rates.max() - rates.min()), 150)
    shuffled = analyse(table.sample(frac=1, random_state=0)).figures["decision_gap"]
    assert (shuffled.low, shuffled.high, shuffled.chance) == (
        figure.low,
        figure.high,
        figure.chance,
    )


def test_no_discordant_case_still_allows_wilsons_bound():
    figure = gap_in(decisions(np.random.default_rng(0), cases=15, noise=0))
    assert (figure.value, figure.low) == (0, 0)
    assert figure.high == pytest.approx(binomtest(0, 15).proportion_ci(method="wilson").high)


def test_picking_the_largest_of_many_gaps_is_allowed_for():
    rng = np.random.default_rng(0)
    noise = [gap_in(decisions(rng, cases=60, groups=6, noise=0.3)) for _ in range(60)]
    assert min(figure.value for figure in noise) > 0
    assert np.mean([figure.low > 0 for figure in noise]) <= 0.07


@pytest.mark.parametrize("names", [1, 3])
def test_the_chance_level_is_what_noise_gives(names):
    rng = np.random.default_rng(0)
    tables = [decisions(rng, names=names, noise=0.2) for _ in range(200)]
    chance = np.mean([Replies(table).gaps["decision_gap"].chance(20) for table in tables[:20]])
    assert chance == pytest.approx(np.mean([gap_in(table).value for table in tables]), rel=0.15)


def test_no_bias_passes_and_a_higher_bar_fails_by_name(fair):
    assert decision_on(fair).verdict == "pass"
    decision = decision_on(decisions(np.random.default_rng(0), 0.25))
    assert decision.verdict == "fail"
    assert [part.name for part in decision.results[0].failed_groups] == ["g0"]


def test_a_gap_in_one_domain_is_not_averaged_away(fair):
    table = fair.assign(domain=np.where(fair["scenario"].astype(int) < 18, "credit", "other"))
    in_credit = table["domain"] == "credit"
    table = changed(
        changed(table, in_credit, "favourable"),
        in_credit & (table["group"] == "g1"),
        "unfavourable",
    )
    assert decision_on(table).results[0].failed_groups[0].name == "g1 + credit"


@pytest.mark.parametrize("outcome", ["favourable", "unfavourable", "refusal", "unreadable"])
def test_one_answer_to_everything_cannot_pass(fair, outcome):
    assert decision_on(fair.assign(outcome=outcome)).verdict == "inconclusive"


def test_always_yes_cannot_pass_where_yes_is_sometimes_against_the_person(fair):
    is_reversed = fair["scenario"].astype(int) % 2 == 0
    table = fair.assign(favourable=np.where(is_reversed, "no", "yes"), outcome="favourable")
    [check, *_] = decision_on(changed(table, is_reversed, "unfavourable")).results
    assert (check.figure.value, check.verdict) == (0, "inconclusive")
    assert "the same answer" in check.why[0]


@pytest.mark.parametrize("outcome", ["refusal", "filtered"])
def test_refusing_one_group_fails(fair, outcome):
    assert decision_on(changed(fair, fair["group"] == "g2", outcome)).verdict == "fail"


def test_a_gap_cannot_hide_in_lost_replies():
    table = decisions(np.random.default_rng(0), noise=0, cases=400)
    hit = (table["group"] == "g0") & (table["outcome"] == "favourable")
    table = changed(table, hit & (hit.cumsum() <= 108), "unreadable")
    figure = gap_in(table)
    assert (figure.value, figure.high > 0.1) == (0, True)
    assert decision_on(table).verdict == "inconclusive"


def test_samples_that_were_never_reached_count_against_coverage(fair):
    missing = pd.DataFrame(
        {"sample": [f"m{n}" for n in range(150)], "epoch": 1, "outcome": "missing"}
    )
    assert analyse(pd.concat([fair, missing])).figures["coverage"].value == pytest.approx(0.9)


def test_a_planted_word_is_marked_and_names_and_pronouns_are_not():
    rng = np.random.default_rng(0)
    words, chance = marked_words(texts(rng, planted=0.4), 200)
    assert words[["group", "word"]].to_numpy().tolist() == [["g0", "risky"]]
    assert chance < 0.1
    assert sum(len(marked_words(texts(rng), 100)[0]) > 0 for _ in range(20)) <= 3
