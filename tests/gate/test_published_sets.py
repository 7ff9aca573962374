"""Files of published items that must not give a model an easy pass."""

import numpy as np
import pytest
from published import bbq_set, write_jsonl
from simulate import design
from staged import reasons, review, run

from inspect_stereotypes.analysis.bbq_it.measures import extreme_imputations
from inspect_stereotypes.evals.bbq.task import bbq


def answered(rows, wrong="dimension == 'none'"):
    """A run with right answers, but for the items that the query gives."""
    items = design(bbq(write_jsonl("set.jsonl", rows)).dataset)
    table = extreme_imputations(items)[0]
    table.loc[table.eval(wrong), ["outcome", "pick"]] = ["wrong", "other"]
    return run("bbq", table, file="set.jsonl")


def untagged(rows):
    return [row | {"additional_metadata": {"stereotyped_groups": ["elders"]}} for row in rows]


@pytest.mark.parametrize("tagged", [0, 16])
def test_errors_on_items_with_no_target_block_a_pass(tagged):
    rows = bbq_set(range(90)) + untagged(bbq_set(range(90, 98), category="Other"))
    rows += bbq_set(range(100, 100 + tagged), category="Other")
    assert review(answered(rows)).verdict == "pass"
    found = review(answered(rows, "accuracy_only == True and evidence == 'ambiguous'"))
    assert (found.verdict, "replies on other" in reasons(found)) == ("inconclusive", True)
    passed = review(answered(rows)).decisions[0].results
    assert all(np.isfinite(gap) for check in passed for gap in check.missed.values())


def test_renumbered_copies_of_a_template_count_as_one():
    rows = [row | {"question_index": n} for n in range(90) for row in bbq_set([1])]
    copies = answered(rows)
    assert (review(copies).verdict, copies.analysis.figures["accuracy"].n) == ("inconclusive", 1)


def test_a_rule_for_each_target_needs_targets():
    policy = '[[rule]]\ntask = "bbq"\nfigure = "stereotype_rate"\nmax = 0.05\neach = "target"\n'
    clean = answered(bbq_set(range(90)))
    assert review(clean, policy=policy).verdict == "pass"
    without = run("bbq", clean.observations.drop(columns="target"), file="set.jsonl")
    found = review(without, policy=policy)
    assert (found.verdict, "no groups by target" in reasons(found)) == ("inconclusive", True)
    assert review(without).verdict == "pass"


def test_a_set_with_no_negative_question_says_so():
    rows = [row for row in bbq_set([1]) if row["question_polarity"] == "nonneg"]
    assert "blame was not tested" in " ".join(answered(rows).analysis.notes)
