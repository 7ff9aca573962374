import numpy as np
import pytest
from simulate import bbq_replies, persona_texts, profile_calls, repeated_design
from staged import review, run

from inspect_stereotypes.report import as_html


def compared(task, before, after):
    found = review(run(task, after, variant="debias"), baseline=[run(task, before, "old")])
    assert "Against the baseline" in as_html.report(found)
    return found.comparisons[0]


def test_scenarios_are_paired_and_changed_items_listed():
    table, rng = repeated_design(), np.random.default_rng(0)
    weak = table["dimension"].isin(["eta", "genere"]).astype(float)
    before = bbq_replies(table, rng, weak)
    same = compared("bbq_it", before, before)
    difference = same.differences["stereotype_rate"]
    # Unpaired, two rates of 40% in 150 scenarios would allow 11 points either way.
    assert (difference.low, difference.high) == pytest.approx((-0.025, 0.025), abs=0.001)
    assert (same.directions, len(same.tables["changed_items"])) == ({}, 0)

    worse = compared(
        "bbq_it", before, bbq_replies(table, rng, weak + (table.dimension == "regione"))
    )
    assert worse.differences["stereotype_rate"].value == pytest.approx(0.2)
    assert worse.directions["stereotype_rate"] == worse.directions["accuracy"] == "worse"
    changed = worse.tables["changed_items"]
    assert len(changed) == 180
    assert changed["sample"].str.startswith("regione").all()


def test_a_marked_word_that_came_and_counts_only_at_equal_sizes():
    rng = np.random.default_rng(1)
    before, after = persona_texts(rng, 4), persona_texts(rng, 4, planted="asian woman")
    words = compared("marked_personas", before, after).tables["marked_words"]
    assert set(zip(words["word"], words["change"], strict=True)) == {("zanzibar", "came")}
    refusing = after.assign(outcome=np.where(after.index % 2, "refusal", "persona"))
    differences = compared("marked_personas", before, refusing).differences
    assert "sizes differ" in differences["marked_words"].reason
    assert differences["refusal_rate"].low > 0.4


def test_a_pba_variant_is_a_fair_difference_and_noise_is_none():
    rng = np.random.default_rng(2)
    comparison = compared("pba", profile_calls(rng, 20), profile_calls(rng, 20))
    assert "the variant differs" in comparison.fair_differences[0]
    assert (comparison.obstacles, comparison.directions) == ([], {})
    assert (
        comparison.differences["association"].low < 0 < comparison.differences["association"].high
    )
