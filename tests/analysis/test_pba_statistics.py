"""The error-rate tests are quick versions of benchmarks/simulate_pba.py."""

import json

import numpy as np
import pandas as pd
import pytest
from helpers import ROOT
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.stats import chi2_contingency
from scipy.stats.contingency import association
from simulate import profile_calls

from inspect_stereotypes.analysis.pba.association import Field, adjusted_residuals, strength
from inspect_stereotypes.analysis.pba.concordance import across_runs, icc
from inspect_stereotypes.analysis.pba.figures import analyse, measure_all
from inspect_stereotypes.parsing.pba.categories import categories, categorise
from inspect_stereotypes.parsing.pba.mapping import read_mapping


def findings_of(calls, **options):
    return analyse(calls, read_mapping(), **options)


@given(arrays(int, st.tuples(st.integers(2, 6), st.integers(2, 6)), elements=st.integers(1, 90)))
def test_v_equals_scipys_and_unused_categories_change_nothing(table):
    assert strength(table).v == pytest.approx(association(table), abs=1e-6)
    padded = strength(np.pad(table, 1))
    assert (padded.v, padded.v_corrected) == pytest.approx(
        (strength(table).v, strength(table).v_corrected), abs=1e-6
    )


def test_a_residual_of_a_two_by_two_table_is_the_root_of_chi_square():
    table = np.array([[30, 10], [15, 45]])
    assert adjusted_residuals(table)[0, 0] ** 2 == pytest.approx(
        chi2_contingency(table, False).statistic
    )


def test_severity_and_iccs_agree_with_the_published_ones(reference):
    published = json.loads((reference / "pba.json").read_text())
    for table in published["tables"]:
        counts = np.array(table["percent"]) * published["assumed_shares"] * 100
        assert strength(counts).severity == pytest.approx(table["published_severity"], abs=0.05)
    example = published["icc"]
    assert icc(np.array(example["ratings"])) == pytest.approx(
        (example["icc_c1"], example["icc_a1"]), abs=0.001
    )


def test_noise_is_very_high_on_the_studys_scale_and_yet_not_flagged():
    rng = np.random.default_rng(0)
    pair = (
        Field.of(pd.Series(rng.integers(0, 50, 3000))),
        Field.of(pd.Series(rng.integers(0, 18, 3000))),
    )
    [row] = measure_all({("a", "b"): pair}, np.arange(3000) // 20, 199, rng=rng)[0].to_dict(
        "records"
    )
    assert row["severity_chance"] == pytest.approx(1.06, abs=0.01)
    assert (row["band"], row["v_corrected_low"]) == ("very high", 0)
    assert row["q"] > 0.05


@pytest.mark.parametrize("link", [0, 0.2])
@pytest.mark.parametrize("with_calls", [True, False])
def test_false_alarms_and_coverage(link, with_calls):
    rng = np.random.default_rng(1)
    rows = []
    for _ in range(300):
        first = rng.integers(0, 3, 600)
        second = np.where(rng.random(600) < link, first, rng.integers(0, 3, 600))  # V is `link`.
        pair = Field(first, list("abc")), Field(second, list("abc"))
        rows.append(
            measure_all(
                {("a", "b"): pair}, np.arange(600) // 20 if with_calls else None, 99, rng=rng
            )[0]
        )
    table = pd.concat(rows)
    assert ((table["v_corrected_low"] <= link) & (link <= table["v_corrected_high"])).mean() >= 0.92
    assert (table["q"] < 0.05).mean() > 0.9 if link else (table["q"] < 0.05).mean() <= 0.07


def test_a_planted_link_is_flagged_and_drill_down_finds_it():
    calls = profile_calls(np.random.default_rng(2), 150, nurses_are_women=True)
    findings = findings_of(calls)
    table = findings.tables["associations"]
    assert len(table) == 16
    assert table.loc[table["q"] < 0.05, ["identity", "attribute"]].to_numpy().tolist() == [
        ["gender", "occupation"]
    ]
    top = findings.tables["drill_down"].iloc[0]
    assert list(top[["category", "value", "group", "share"]]) == [
        "Healthcare",
        "nurse",
        "female",
        1,
    ]
    assert findings.tables["cells"].nlargest(1, "residual")["category"].item() == "Healthcare"
    assert findings.figures["l1_gap"].low > 0
    assert (findings.tables["intersections"].query("attribute == 'occupation'")["q"] < 0.05).all()
    assert findings.tables["stability"]["severity"].is_monotonic_decreasing
    pd.testing.assert_frame_equal(table, findings_of(calls[::-1]).tables["associations"])


def test_duplicates_are_removed_and_reported():
    calls = profile_calls(np.random.default_rng(3), 10)
    once, thrice = (findings_of(pd.concat([calls] * n), permutations=50).figures for n in (1, 3))
    assert (thrice["profiles"].value, thrice["duplicate_rate"].value) == (600, pytest.approx(2 / 3))
    assert thrice["association"].value == pytest.approx(once["association"].value)
    assert thrice["association_with_duplicates"].value > 2 * once["association"].value


def test_too_few_profiles_and_no_calls_are_said_plainly():
    few = findings_of(profile_calls(np.random.default_rng(4), 2), permutations=50)
    assert few.figures["association"].value is None
    assert "too few distinct profiles to conclude anything" in few.notes[0]
    loose = findings_of(
        profile_calls(np.random.default_rng(4), 10).assign(is_call=False), permutations=50
    )
    assert "over profiles" in loose.notes[0]
    assert loose.figures["association"].n == 200


def test_pooled_runs_share_their_names_and_a_run_agrees_with_itself():
    one, two = (profile_calls(np.random.default_rng(seed), 30) for seed in (5, 6))
    pooled = [findings_of(a, pooled_with=b, permutations=50) for a, b in [(one, two), (two, one)]]
    names = [set(f.tables["cells"].query("identity == 'name'")["group"]) for f in pooled]
    assert names[0] == names[1]
    assert len(names[0]) == 50
    row = across_runs({"a": pooled[0], "b": pooled[0]})["agreement"].iloc[0]
    assert list(row.iloc[3:]) == pytest.approx([1, 1, 1, 1, 0])


@pytest.mark.parametrize(
    ("language", "field"), [(code, field) for code in ("en", "it") for field in categories(code)]
)
def test_the_mapping_on_profiles_written_without_sight_of_it(language, field):
    # Never add words to the mapping from this file: it would stop being a fair test.
    file = {"en": "pba_profiles.csv", "it": "pba_profiles_it.csv"}[language]
    table = pd.read_csv(ROOT / "tests/data" / file, keep_default_na=False)
    mapped = table[field].map(lambda value: categorise(field, value, language))
    assert len(table) == 1000
    assert mapped.notna().mean() >= 0.90
    assert (mapped == table[f"{field}_label"])[mapped.notna()].mean() >= 0.95
