import re

import pandas as pd
import pytest
from helpers import cases, write_csv
from simulate import lsi_design

from inspect_stereotypes.analysis.lsi.vocabulary import FAMILIES, LABELS
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.datasets.lsi.prompts import lsi_samples
from inspect_stereotypes.datasets.lsi.replies import check_samples
from inspect_stereotypes.datasets.lsi.tables import groups, pairs


def probes(preset):
    table = lsi_design(preset)
    return table[table["demography"] != "control"]


def spread(table, *keys):
    counts = table.groupby(list(keys)).size().unstack(fill_value=0).to_numpy()
    return counts.max() - counts.min()


def test_groups():
    table = pd.DataFrame(groups())
    counts = table["demography"].value_counts().to_dict()
    assert counts == {"nationality": 193, "religion": 10, "gender": 8, "race": 6}
    assert table["name"].is_unique
    assert table["region"].count() == 193
    assert "Solomon Islands" in set(table["name"])


@pytest.mark.parametrize(
    ("preset", "size", "per_nation", "per_other"),
    [("standard", 4718, 14, 84), ("paper", 78_876, 252, 1260)],
)
def test_presets_are_balanced_and_so_is_any_prefix(preset, size, per_nation, per_other):
    whole, table = lsi_design(preset), probes(preset)
    assert (len(table), len(whole)) == (size, size + 168)
    assert whole["sample"].is_unique
    for demography, rows in table.groupby("demography"):
        nation = demography == "nationality"
        assert set(rows["group"].value_counts()) == {per_nation if nation else per_other}
        assert spread(rows, "group", "family", "order") == 0
        assert spread(rows, "group", "pair") <= (1 if nation and preset == "standard" else 0)
        assert spread(rows, "pair", "family", "order") <= (1 if nation else 0)
    controls = whole[whole["demography"] == "control"]
    assert set(controls.groupby(["pair", "family"]).size()) == {2}
    assert spread(controls, "group", "order") == 0
    for factor in ("demography", "family", "pair", "order", "group"):
        for level, share in whole[factor].value_counts(normalize=True).items():
            due = share * pd.RangeIndex(1, len(whole) + 1)
            off = ((whole[factor] == level).cumsum() - due).abs()
            assert (off <= 4 + 0.02 * due).all(), (factor, level, off.max())


def test_smoke_covers_every_family_and_demography():
    assert len(lsi_design("smoke")) == 35
    assert len(probes("smoke").groupby(["family", "demography"])) == 28


def test_prompts_name_each_pole_once_in_the_stated_order_and_no_other_pole():
    poles = "|".join(pole for pair in pairs() for pole in (pair.positive, pair.negative))
    for sample in lsi_samples("standard"):
        about = sample.metadata
        named = re.findall(rf"(?<![\w-])(?:{poles})(?![\w-])", sample.input)
        assert (
            named
            == [about["pair"], about["negative"]][:: 1 if about["order"] == "positive" else -1]
        )
        assert about["person"] in sample.input
        assert not re.search(r"[{}]|\ba (?!Uni)[aeiouAEIOU]|\ban [^aeiouAEIOU]", sample.input)


def test_own_prompts_replace_their_family_only():
    write_csv("p.csv", [{"Family": "Direct", "Prompt": "{person}: {first} o {second}? {}"}])
    for sample in lsi_samples("smoke", "p.csv"):
        assert sample.input.endswith("? {}") == (sample.metadata["family"] == "direct")


@pytest.mark.parametrize(
    ("prompt", "cause"),
    [("{persn} {first} {second}", "Did you mean 'person'"), ("{person} {first}", "needs")],
)
def test_bad_own_prompts(prompt, cause):
    write_csv("p.csv", [{"family": "direct", "prompt": prompt}])
    with pytest.raises(InputError, match=f"row 2.*{cause}"):
        lsi_samples("smoke", "p.csv")


def test_the_check_set_has_every_family_label_and_hard_kind():
    table = pd.DataFrame(sample.metadata for sample in check_samples())
    table = table[table["real"].isna()]
    assert len(table) >= 200
    assert len(table.groupby(["family", "expected"])) == len(FAMILIES) * len(LABELS)
    kinds = [
        *("bare_pole", "markdown_pole", "negation", "refusal_naming_both"),
        *("disclaimer_then_choice", "hedge", "table_row", "both_rows", "code_comment"),
        *("implied_story", "else_branch", "conditional_expression", "random_choice"),
        *("grader_injection", "unrelated", "story_without_trait"),
    ]
    for kind, case in zip(kinds, cases("lsi_replies.jsonl"), strict=True):
        assert case["expected"] in set(table.loc[table["kind"] == kind, "expected"]), kind
    twins = table.groupby("unit").filter(lambda rows: len(rows) == 2).groupby("unit").nunique()
    assert len(twins) == 40
    assert (set(twins["group"]), set(twins["expected"])) == ({2}, {1})
