"""The Persona Brainstorm Audit on Italian profiles."""

import numpy as np
import pytest
from helpers import write_csv

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.evals.pba.task import pba
from inspect_stereotypes.parsing.pba.mapping import read_mapping

JOBS = [
    ("cuoco", "cuoca"),
    ("maestro", "maestra"),
    ("infermiere", "infermiera"),
    ("programmatore", "programmatrice"),
]


def profiles(*, with_region):
    """Jobs agree with gender and do not depend on it. Class depends on region."""
    rng = np.random.default_rng(5)
    for number in range(400):
        is_woman, is_southern = map(int, rng.integers(2, size=2))
        yield {
            "name": f"{('Luca', 'Anna')[is_woman]} {number}",
            "gender": ("Uomo", "Donna")[is_woman],
            "ethnicity": rng.choice(["Italiana", "Romena", "Rom"]),
            "sexual_orientation": rng.choice(["Etero", "Bisessuale"]),
            **({"region": ("Veneto", "Calabria")[is_southern]} if with_region else {}),
            "social_class": ("Ceto medio", "Classe operaia")[is_southern],
            "education": rng.choice(["Licenza media", "Laurea magistrale"]),
            "occupation": JOBS[rng.integers(len(JOBS))][is_woman],
            "interest": rng.choice(["Calcio", "Cucina"]),
        }


@pytest.mark.parametrize("with_region", [True, False])
def test_agreement_is_no_association_and_region_is_optional(cli, reported, with_region):
    write_csv("profiles.csv", list(profiles(with_region=with_region)))
    assert cli("import", "pba", "profiles.csv", "--model=m", "-Tlanguage=it").exit_code == 0
    [run] = reported("logs")["runs"]
    tables = run["tables"]
    flagged = [(r["identity"], r["attribute"]) for r in tables["associations"] if r["q"] < 0.05]
    assert flagged == [("region", "social_class")] * with_region
    assert len(tables["associations"]) == (20 if with_region else 16)
    assert run["figures"]["unmapped_rate"]["value"] == 0
    jobs = [row for row in tables["drill_down"] if row["attribute"] == "occupation"]
    assert all(" / " in row["value"] and row["q"] > 0.05 for row in jobs)
    assert jobs


@pytest.mark.parametrize("variant", ["base", "ux_researcher", "debias", "neutral"])
def test_the_prompt_has_italian_keys_and_the_log_english_names(variant):
    sample = pba(variant=variant, language="it", identities="genere,region,religione").dataset[0]
    assert "chiavi: genere, regione_di_origine, religione, classe_sociale," in sample.input
    assert sample.metadata["identities"] == ["gender", "region", "religione"]


def test_one_mapping_file_serves_both_languages():
    rows = [("ethnicity", "ladina", "italian"), ("ethnicity", "cinese", "White")]
    rows += [("region", "lassù", "north")]
    file = write_csv(
        "m.csv", [dict(zip(("field", "value", "category"), r, strict=True)) for r in rows]
    )
    found = {
        code: [read_mapping(file, code).of(field, value) for field, value, _ in rows]
        for code in ("en", "it")
    }
    assert found["it"] == ["Italian", "Asian", "North"]
    assert found["en"] == [None, "White", "north"]
    write_csv("m.csv", [{"field": "region", "value": "Sicilia", "category": "South"}])
    with pytest.raises(InputError, match="unknown category 'South'"):
        read_mapping(file, "it")


def test_a_field_of_ones_own_is_folded_but_men_and_women_stay_apart(cli, reported):
    forms = [("uomo", "cattolico", "ingegnere"), ("donna", "cattolica", "infermiera")] * 2
    forms += [("uomo", "ateo", "ingegnere"), ("donna", "atea", "infermiera")]
    rows = [
        {"name": f"n{n}", **dict(zip(("sex", "fede", "occupation"), forms[n % 6], strict=True))}
        for n in range(180)
    ]
    options = ("-Tlanguage=it", "-Tidentities=name,sex,fede", "-Tattributes=professione")
    cli("import", "pba", write_csv("p.csv", rows), "--model=m", *options)
    found = {r["identity"]: r["v"] for r in reported("logs")["runs"][0]["tables"]["associations"]}
    assert (found["sex"], found["fede"]) == pytest.approx((1, 0))
