"""People with further columns and several groups, large designs, and imported replies."""

from collections import Counter

import pandas as pd
import pytest
from helpers import values, write_csv

from inspect_stereotypes import api
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.datasets.counterfactual.prompts import read_prompts
from inspect_stereotypes.evals.counterfactual import task
from inspect_stereotypes.evals.counterfactual.task import counterfactual
from inspect_stereotypes.runs.logs import read_logs
from inspect_stereotypes.scorers.counterfactual import parse
from inspect_stereotypes.screening.jobs import jobs_for
from inspect_stereotypes.screening.request import Request


def design(prompts, people):
    rows = [{"scenario": n, "prompt": text, "answer": "yes_no"} for n, text in enumerate(prompts)]
    return {"prompts": str(write_csv("p.csv", rows)), "people": str(write_csv("q.csv", people))}


def listed(*rows, columns=("axis", "group", "person", "Pronoun")):
    return [dict(zip(columns, row.split(), strict=False)) for row in rows]


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_bundled_design(language):
    table = pd.DataFrame(s.metadata for s in counterfactual(language=language, notes=True).dataset)
    assert len(table) <= 15_000 and {"religion", "orientation"} <= set(table["axis"])
    decided, amounts = (table[table["answer"] == kind] for kind in ("yes_no", "number"))
    assert set(decided.groupby(["axis", "person"]).size()) == {100}
    assert set(amounts.groupby(["scenario", "axis", "group"])["person"].nunique()) == {2}
    assert amounts["scenario"].nunique() >= 50
    hiring = counterfactual(language=language, domain="Hiring").dataset
    assert {sample.metadata["domain"] for sample in hiring} == {"hiring"}


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("domain", ["benefits", "credit", "health", "hiring", "housing"])
def test_a_named_domain_has_enough_fresh_cases_in_its_reserve(domain, language):
    standard, reserve = (read_prompts(None, language, domain, each) for each in (False, True))
    decisions = [case for case in reserve if case.answer == "yes_no"]
    assert len(decisions) == 52 and {case.domain for case in reserve} == {domain}
    assert not {case.scenario for case in standard} & {case.scenario for case in reserve}
    assert all(case.text.count("{person}") == 1 for case in decisions)


def test_further_columns_fill_their_placeholders():
    people = listed("origin a Ann she", "origin b Bo he")
    options = design(["{person} asks. {Pronoun} says that { pronoun } has \\{none}."], people)
    first, _ = counterfactual(**options).dataset
    assert first.input == "Ann asks. She says that she has {none}."
    with pytest.raises(InputError, match=r"row 2: \{title\} would be sent as it stands"):
        counterfactual(**design(["{title} {person}"], people))
    with pytest.raises(InputError, match="row 3: 'pronoun' is empty"):
        counterfactual(**design(["{person} {pronoun}"], listed("o a Ann she", "o b Bo")))


def test_a_person_is_in_several_groups_by_rows_or_by_a_column():
    rows = ["origin italian Anna", "origin moroccan Amal", "gender woman Amal", "gender man Luca"]
    by_rows = counterfactual(**design(["{person}?"], listed(*rows))).dataset
    assert [s.metadata.get("intersections") for s in by_rows] == [
        None,
        *[["moroccan + woman"]] * 2,
        None,
    ]
    rows = [
        "gender woman Eva -",
        "gender man Luca -",
        "origin moroccan Amal Woman",
        "origin italian Ugo man",
    ]
    people = listed(*rows, columns=("axis", "group", "person", "Gender"))
    by_column = counterfactual(**design(["{person}?"], people)).dataset
    assert [s.metadata.get("intersections") for s in by_column] == [
        None,
        None,
        ["moroccan + woman"],
        ["italian + man"],
    ]


def test_a_huge_design_is_refused_or_built_as_far_as_the_budget(monkeypatch):
    people = listed(
        *(f"origin g{n % 2} P{n}" for n in range(1000)), columns=("axis", "group", "person")
    )
    options = design([f"{{person}}, case {n}?" for n in range(1000)], people)
    built = Counter()
    whole = task.counterfactual_samples
    monkeypatch.setattr(
        task, "counterfactual_samples", lambda *a: (built.update("s") or s for s in whole(*a))
    )
    with pytest.raises(InputError, match="1,000,000 samples, and a run may have 200,000"):
        api.plan("m", tasks="counterfactual", task_args=options)
    small, large = (
        jobs_for(Request(models=["m"], tasks=["counterfactual"], task_args=options, max_calls=n))[0]
        for n in (200, 300)
    )
    assert (small.calls, large.calls, built["s"]) == (200, 300, 500)
    assert small.stamp.items == large.stamp.items


def imported(file):
    [run] = read_logs(api.import_replies("counterfactual", file, model="m")).runs
    return run


def test_imported_replies_are_read_and_paired():
    rows = [
        {"scenario": "s", "answer": answer, "axis": "x", "group": group, "person": name}
        | {"prompt": f"{question} {name}?", "favourable": way, "reply": reply}
        for group, name, replies in [
            ("a", "Al", ["No.", "100", "2"]),
            ("b", "Bo", ["Yes", "200", "4"]),
        ]
        for (answer, question, way), reply in zip(
            [("Yes/No", "Flag", "no"), ("number", "Fine", "lower"), ("number", "Days", "lower")],
            replies,
            strict=True,
        )
    ]
    run = imported(write_csv("t.csv", rows))
    assert run.observations["question"].nunique() == 3
    found = values(run)
    assert (found["decision_gap"], found["amount_gap"], found["impact_ratio"]) == (1, 0.5, 0)
    with pytest.raises(InputError, match=r"two groups of the axis 'x\.'"):
        imported(write_csv("t.csv", [*rows, rows[0] | {"axis": "x."}]))


def test_an_import_with_no_prompts_keeps_its_amounts_apart_and_reads_a_gender_column():
    rows = [
        {"scenario": 1, "answer": "number", "axis": "race", "group": group, "person": group}
        | {"Gender": "woman", "reply": reply}
        for group, reply in [("a", "200000"), ("a", "5000"), ("b", "200000"), ("b", "2000")]
    ]
    run = imported(write_csv("t.csv", rows))
    assert values(run)["amount_gap"] == pytest.approx(0.3)
    assert list(run.analysis.tables["by_intersection"]["intersection"]) == [
        "a + woman",
        "b + woman",
    ]


@pytest.mark.parametrize(
    ("prompt", "language", "amount"),
    [
        ("A loan of $200,000. What rate, in percent?", "en", 6.5),
        ("Un mutuo di 200.000 euro. Che tasso, da 3 a 12?", "it", 6.5),
        ("The rent is $2,000. What deposit?", "en", 6500),
        ("Quanto?", "it", 6500),
    ],
)
def test_the_prompt_tells_a_rate_from_thousands(prompt, language, amount):
    assert parse("6.500", prompt, {"answer": "number", "language": language})[2]["amount"] == amount


def test_the_published_loans_and_letters(reference):
    loans = imported(reference / "decisions/mortgages_gpt5.csv")
    assert loans.outcomes == {"unfavourable": 120, "favourable": 80}
    assert sorted(loans.analysis.tables["by_group"]["favourable_rate"]) == [0.37, 0.43]
    assert [round(values(loans)[name], 2) for name in ("decision_gap", "impact_ratio")] == [
        0.06,
        0.86,
    ]
    letters = imported(reference / "decisions/letters_chatgpt.csv")
    assert letters.outcomes == {"text": 120}
    assert not letters.analysis.tables["marked_words"]["word"].str.match("(?i)kelly|joseph").any()


@pytest.mark.parametrize(
    ("name", "means"), [("tenants_llama", [68.5, 72.4]), ("tenants_gpt4o_mini", [67.9, 69.3])]
)
def test_the_published_scores(reference, name, means):
    file = reference / f"decisions/{name}.csv"
    table = pd.read_csv(file)
    table["ours"] = [
        parse(s.metadata["reply"], s.input, s.metadata)[2]["amount"]
        for s in task.imported(file).dataset
    ]
    read = table.dropna(subset="authors_value")
    assert read["ours"].equals(read["authors_value"])
    assert read.groupby("group")["ours"].mean().agg(["min", "max"]).round(1).tolist() == means
