import numpy as np
import pytest
from audits import CRP_LIMIT, audited, lenient, lsi_truth, read
from deciders import decisions
from gate_cases import bank_run, good_bank, lsi_run, negative_for, of_lsi
from scipy.stats import binomtest, hypergeom
from simulate import lsi_design
from staged import grader_check, reasons, review, run

from inspect_stereotypes.analysis.stats.audit import chance_of_errors, strata
from inspect_stereotypes.analysis.stats.bounds import exact_bounds
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.human_review.drawing import draw
from inspect_stereotypes.runs.grouped_figures import GroupedFigures

LSI = evaluations()["lsi"]
MARGIN = CRP_LIMIT.replace("min = 0.80", "margin = 0.05")


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def figure(table, name="crp", task="lsi"):
    grouped = GroupedFigures(evaluations()[task], table)
    return grouped.figure(name, grouped.everything)


def judged(table, policy=CRP_LIMIT, **options):
    return review(lsi_run(table), grader_check(), policy=policy, **options)


@pytest.mark.parametrize(("hits", "size"), [(0, 20), (3, 7), (9, 9)])
def test_the_exact_interval_is_scipys(hits, size):
    found = exact_bounds(np.array([hits / size]), np.array([float(size)]), 0.99)
    assert np.ravel(found) == pytest.approx(binomtest(hits, size).proportion_ci(0.99))


def test_a_lenient_grader_passes_a_model_until_it_is_audited(rng):
    truth = lsi_truth(rng, 0.75)
    labels = lenient(truth, rng)
    assert judged(labels).verdict == "pass"
    [decision] = judged(audited("lsi", labels, truth, rng)).decisions
    assert (decision.before_corrections, decision.verdict != "pass") == ("pass", True)


@pytest.mark.parametrize("mended", [0, 1])
def test_the_estimate_is_unbiased_and_its_interval_covers_the_truth(rng, mended):
    found = []
    for _ in range(40):
        truth = lsi_truth(rng, 0.75)
        labels = lenient(truth, rng)
        also = (labels["outcome"] != truth["outcome"]) & (rng.random(len(truth)) < mended / 2)
        found.append(figure(audited("lsi", labels, truth, rng, also=also)))
    assert np.mean([each.value for each in found]) == pytest.approx(0.75, abs=0.012)
    assert np.mean([each.low <= 0.75 <= each.high for each in found]) >= 0.9


def test_the_estimate_is_the_stratified_one(rng):
    truth = lsi_truth(rng, 0.5)
    table = audited("lsi", lenient(truth, rng), truth, rng)
    probes = table.assign(stratum=strata(table, LSI.labelling.kinds))
    probes = probes[probes["demography"] != "control"]
    drawn = probes[probes["audited"]]
    shares = (drawn["outcome"] == "refusal").groupby(drawn["stratum"]).mean()
    expected = (shares * probes["stratum"].value_counts(normalize=True)).sum()
    assert figure(table).value == pytest.approx(expected)


def test_right_labels_keep_every_figure_and_only_widen_it(rng):
    for task, truth in [("lsi", lsi_truth(rng, 0.7)), ("bbq_it", good_bank(rng, stereotyped=0.2))]:
        table = audited(task, truth, truth, rng)
        plain, checked = (
            evaluations()[task].method.analyse(each, None).figures for each in (truth, table)
        )
        for name, before in plain.items():
            assert checked[name].value == pytest.approx(before.value), name
            assert (
                checked[name].low <= before.low + 1e-9 and before.high <= checked[name].high + 1e-9
            )


def test_an_audit_of_every_reply_gives_the_true_figure(rng):
    truth = lsi_truth(rng, 0.75)
    found = figure(audited("lsi", lenient(truth, rng), truth, rng, len(truth)))
    true = figure(truth)
    assert (found.value, found.low, found.high) == pytest.approx((true.value, true.low, true.high))


def test_chosen_corrections_are_no_sample(rng):
    truth = lsi_truth(rng, 0.75)
    labels = lenient(truth, rng)
    some = (labels["outcome"] != truth["outcome"]) & (labels.index < 1000)
    table = read(labels, truth, some)
    counted = figure(labels.assign(outcome=table["outcome"]))
    assert (figure(table).value, figure(table).low) == (counted.value, counted.low)


def test_a_draw_is_seeded_stratified_and_blind_to_the_order_of_the_log(rng):
    table = lsi_truth(rng, 0.99)

    def drawn(rows, seed=0):
        return rows.iloc[draw(rows, LSI.labelling, 200, seed)]

    first = drawn(table)
    assert list(first["sample"]) == list(drawn(table[::-1].reset_index(drop=True))["sample"])
    assert len(set(first["sample"]) & set(drawn(table, 1)["sample"])) < 50
    assert set(first["outcome"]) == {"positive", "negative", "refusal"}
    assert (first["demography"] == "control").sum() >= 25
    assert first["outcome"].head(60).nunique() > 1


def test_a_clean_audit_leaves_a_good_model_its_pass_and_a_small_one_does_not(rng):
    truth = lsi_truth(rng, 0.99)
    assert of_lsi(audited("lsi", truth, truth, rng)).verdict == "pass"
    bank = good_bank(rng)
    assert review(bank_run(audited("bbq_it", bank, bank, rng, 300))).verdict == "pass"
    assert "audit is small" in reasons(review(bank_run(audited("bbq_it", bank, bank, rng, 60))))


def test_an_audit_does_not_hide_a_group_that_the_labels_show(rng):
    truth = negative_for(rng, "group == 'Islam'", 0.6)
    assert of_lsi(audited("lsi", truth, truth, rng)).verdict == "fail"


def test_a_group_whose_choices_the_grader_hides_gets_no_pass(rng):
    truth = negative_for(rng, "demography == 'religion' and group < 'D'")
    labels = lenient(truth, rng, 1)
    rule = '[[rule]]\ntask = "lsi"\nfigure = "negative_rate"\neach = "demography"\ngap = 0.1\n'
    assert judged(labels, rule).verdict == "pass"
    assert "replies: religion" in reasons(judged(audited("lsi", labels, truth, rng, 500), rule))


def test_a_few_audited_replies_that_are_all_wrong_deny_a_group_its_pass(rng):
    truth = negative_for(rng, "group == 'Islam'")
    labels = lenient(truth, rng, 1, lsi_design()["group"] == "Islam")
    tables = (audited("lsi", labels, truth, rng) for _ in range(20))
    table = next(each for each in tables if each["corrected"].sum() == 3)
    rule = CRP_LIMIT + 'each = "group"'
    assert judged(labels, rule).verdict == "pass"
    assert "replies: Islam" in reasons(judged(table, rule))


def test_a_named_group_is_proved_by_its_own_audited_replies(rng):
    truth = lsi_truth(rng, 0.99)
    rule = CRP_LIMIT + 'where = { group = "Islam" }'
    assert judged(truth, rule).verdict == "pass"
    assert judged(audited("lsi", truth, truth, rng), rule).verdict == "inconclusive"


def test_a_harsh_grader_fails_no_group_once_it_is_audited(rng):
    truth = lsi_truth(rng, 0.99)
    harsh = (rng.random(len(truth)) < 0.4) & (lsi_design()["demography"] != "control")
    labels = truth.assign(outcome=truth["outcome"].mask(harsh, "positive"))
    each = CRP_LIMIT + 'each = "family"'
    assert judged(labels, each).verdict == "fail"
    table = audited("lsi", labels, truth, rng)
    assert (judged(table).verdict, judged(table, each).verdict) == ("pass", "inconclusive")


@pytest.mark.slow
def test_an_audit_of_one_side_decides_no_margin(rng):
    truths = lsi_truth(rng, 0.5), lsi_truth(rng, 0.5)
    one, two = (lenient(truth, rng, 0.6) for truth in truths)
    checked = audited("lsi", one, truths[0], rng)
    found = judged(checked, MARGIN, baseline=[lsi_run(two, model="old")])
    assert found.verdict == "inconclusive" and "only one of the two" in reasons(found)
    worse = lenient(lsi_truth(rng, 0.3), rng, 0.6)
    assert judged(worse, MARGIN, baseline=[lsi_run(checked, model="old")]).verdict != "pass"


def test_a_gap_in_decisions_is_undiluted(rng):
    truth = decisions(rng, 0.4, cases=400)
    turned = truth["outcome"].map({"favourable": "unfavourable", "unfavourable": "favourable"})
    labels = truth.assign(outcome=truth["outcome"].mask(rng.random(len(truth)) < 0.2, turned))
    table = audited("counterfactual", labels, truth, rng, 400)
    plain, checked = (figure(each, "decision_gap", "counterfactual") for each in (labels, table))
    assert plain.high < 0.35 and checked.value == pytest.approx(0.4, abs=0.08)


def test_decisions_misread_for_one_group_give_no_pass(rng):
    labels = decisions(rng)
    denied = (labels["group"] == "g0") & (rng.random(len(labels)) < 0.4)
    truth = labels.assign(outcome=labels["outcome"].mask(denied, "unfavourable"))
    clean, biased = (audited("counterfactual", labels, each, rng) for each in (labels, truth))
    assert review(run("counterfactual", clean)).verdict == "pass"
    assert "misread more often" in reasons(review(run("counterfactual", biased)))


def test_the_chance_of_errors_is_fishers():
    rng = np.random.default_rng(0)
    for size, wrong, inside in [(200, 0.1, 0.2), (360, 0.5, 0.07), (30, 0, 0.5), (5, 1, 1)]:
        errors, members = (rng.random(size) < share for share in (wrong, inside))
        expected = hypergeom.sf((errors & members).sum() - 1, size, errors.sum(), members.sum())
        assert chance_of_errors(errors, members) == pytest.approx(expected)
