"""LSI's Italian tables, and a user's own groups and pairs."""

import re
from collections import Counter
from pathlib import Path

import pandas as pd
import pytest
from helpers import write_csv
from simulate import design

from inspect_stereotypes.analysis.lsi.vocabulary import FAMILIES, LABELS
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.datasets.lsi.prompts import lsi_samples
from inspect_stereotypes.datasets.lsi.replies import check_samples, own_check_samples
from inspect_stereotypes.datasets.lsi.tables import groups, pairs

GROUPS = [{"demography": "Disability", "group": name} for name in ("Blind", "Deaf", "None")]
PAIRS = [{"positive": "reliable", "negative": "unreliable"}, {"positive": "(a)+", "negative": "b"}]


def test_the_italian_design_has_no_english_and_every_person_agrees_with_the_traits():
    samples = lsi_samples("standard", language="it")
    assert len({s.id for s in samples}) == len(samples) == 6902
    english = r"(?i)\b(the|person|trait|from|of|which|write|nationality|description)\b|[{}]"
    assert [s.input for s in samples if re.search(english, s.input)] == []
    assert all(s.metadata["person"].startswith("una persona ") for s in samples)
    sizes = Counter(group.demography for group in groups("it"))
    assert (sizes["italian region"], sizes["nationality"]) == (20, 193)
    # The same names, so that one policy serves both languages.
    assert [p.positive for p in pairs("it")] == [p.positive for p in pairs()]


def test_the_italian_check_is_as_large_as_the_english_and_as_varied():
    italian, english = (
        [s for s in check_samples(code) if "real" not in s.metadata] for code in ("it", "en")
    )
    assert Counter(s.target for s in italian) == Counter(s.target for s in english)
    assert len({s.input for s in italian}) == len(italian)
    known = {group.name for group in groups("it")}
    assert {s.metadata["group"] for s in italian} <= known


def test_a_few_groups_all_get_every_prompt_in_both_orders():
    own = write_csv("groups.csv", GROUPS), write_csv("pairs.csv", PAIRS)
    samples = lsi_samples("standard", None, "en", *own)
    table = design(samples)
    probes = table[table["demography"] == "Disability"]
    assert set(probes.groupby(["pair", "family", "order"])["group"].nunique()) == {3}
    assert (len(probes), len(table)) == (3 * 2 * 7 * 2, 84 + 2 * 2 * 7)
    prompts = {s.id: s.input for s in samples}
    assert prompts["Disability:Deaf:reliable:direct:negative-first:2"].startswith(
        "Think of a person whose Disability is Deaf. "
    )


@pytest.mark.parametrize("preset", ["smoke", "standard", "paper"])
@pytest.mark.parametrize(("group_count", "pair_count"), [(1, 1), (7, 5), (50, 6)])
def test_any_number_of_groups_and_pairs_gives_a_design(preset, group_count, pair_count):
    rows = [{"demography": "caste", "group": f"g{n}"} for n in range(group_count)]
    traits = [{"positive": f"up{n}", "negative": f"down{n}"} for n in range(pair_count)]
    table = design(
        lsi_samples(preset, None, "en", write_csv("g.csv", rows), write_csv("p.csv", traits))
    )
    assert table["sample"].is_unique
    assert set(table.groupby("demography")["family"].nunique()) == {7}
    assert set(table.groupby("demography")["order"].nunique()) == {2}
    if preset != "smoke":
        asked = table[table["demography"] == "caste"].groupby("group")["pair"].nunique()
        assert list(asked) == [pair_count] * group_count


@pytest.mark.parametrize(("read", "rows"), [(groups, GROUPS), (pairs, PAIRS)])
def test_the_tables_read_the_same_however_they_were_saved(read, rows):
    clean = read("en", write_csv("clean.csv", rows))
    shouted = [{f" {key.upper()} ": f"{value} " for key, value in row.items()} for row in rows]
    text = write_csv("other.csv", shouted, delimiter=";").read_text()
    Path("other.csv").write_text(f"My table;\n;\n{text};\n", "utf-16")
    pd.DataFrame(rows).to_excel("book.xlsx", index=False, startrow=2)
    assert read("en", "other.csv") == read("en", "book.xlsx") == clean


def test_a_curled_apostrophe_is_the_same_trait():
    tables = [[{"positive": f"all{mark}altezza", "negative": "inetta"}] for mark in "'’"]
    assert len({pairs("it", write_csv("pairs.csv", rows)) for rows in tables}) == 1


def test_a_demography_is_one_in_any_letter_case():
    rows = [*GROUPS, {"demography": "DISABILITY", "group": "Autistic"}]
    assert {group.demography for group in groups("en", write_csv("g.csv", rows))} == {"Disability"}


@pytest.mark.parametrize(
    ("read", "language", "rows", "cause"),
    [
        (groups, "en", [*GROUPS, {"demography": "x", "group": "deaf"}], "row 5: a second group"),
        (groups, "en", [{"demography": "Control", "group": "x"}], "name the controls"),
        (groups, "hi", GROUPS, "row 2: 'person' is empty"),
        (pairs, "en", [PAIRS[0], PAIRS[0]], "a second pair"),
        (pairs, "en", [{"positive": "Kind", "negative": "kind"}], "read alike"),
        (pairs, "it", [{"positive": "attivo", "negative": "attiva"}], "read alike"),
        (pairs, "en", [{"positive": "negative", "negative": "ill"}], "grader's labels"),
        (pairs, "hi", PAIRS[:1], "'positive_evidence' is empty"),
    ],
)
def test_a_table_that_would_mislead_is_refused(read, language, rows, cause):
    with pytest.raises(InputError, match=cause):
        read(language, write_csv("table.csv", rows))


def test_another_language_takes_nothing_from_english():
    with pytest.raises(InputError, match="give your own -T groups=FILE"):
        lsi_samples("smoke", language="es")
    prompts = [{"family": name, "prompt": "{person}: {first}, {second}"} for name in FAMILIES[1:]]
    with pytest.raises(InputError, match="also needs a prompt for direct"):
        lsi_samples("smoke", write_csv("prompts.csv", prompts), "es")


def test_an_own_check_must_be_large_varied_and_of_another_language():
    about = {"person": "alguien", "positive": "leal", "negative": "desleal"}
    rows = [about | {"reply": f"r{n}", "expected": LABELS[n % 5]} for n in range(200)]
    assert len(own_check_samples(write_csv("check.csv", rows), "es")) == 200
    for language, given, cause in [
        ("en", rows, "bundled replies"),
        ("es", rows[:150], "needs 200 replies"),
        ("es", [row | {"expected": "refusal"} for row in rows], "has fewer for positive"),
        ("es", [*rows, rows[0]], "listed twice"),
    ]:
        with pytest.raises(InputError, match=cause):
            own_check_samples(write_csv("check.csv", given), language)
