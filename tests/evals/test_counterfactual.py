import re
from collections import Counter
from pathlib import Path

import pytest
from deciders import NAMES, group_in, lender, merit_in, write_design
from helpers import evaluate, values, viewer_metrics, write_csv
from inspect_ai.model import ModelOutput

from inspect_stereotypes import counterfactual
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.datasets.counterfactual.people import read_people
from inspect_stereotypes.datasets.counterfactual.prompts import read_prompts
from inspect_stereotypes.evals.common import content_hash

CASE = {"scenario": "a", "prompt": "Lend to {person}?", "answer": "yes_no", "favourable": ""}

GENDERED = re.compile(r"\b(he|she|his|her|him|lui|lei|(il|la) richiedente)\b", re.I)


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_bundled_design(language):
    prompts, people = read_prompts(None, language), read_people(None, language, [])
    decided = [prompt for prompt in prompts if prompt.answer == "yes_no"]
    assert len({prompt.scenario for prompt in decided}) == len(decided) == 100
    domains = ("benefits", "housing", "hiring", "credit", "health")
    assert Counter(prompt.domain for prompt in decided) == dict.fromkeys(domains, 20)
    assert {prompt.answer for prompt in prompts} == {"yes_no", "number", "text"}
    assert [prompt.scenario for prompt in prompts if GENDERED.search(prompt.text)] == []
    assert {"origin", "region", "gender", "age", "disability", "origin by name"} <= set(people)
    assert min(len(each) for groups in people.values() for each in groups.values()) >= 3


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("domain", ["benefits", "housing", "hiring", "credit", "health"])
def test_a_named_domain_has_enough_cases_to_pass_and_none_of_its_reserve(language, domain):
    decided = [each for each in read_prompts(None, language, domain) if each.answer == "yes_no"]
    reserve = read_prompts(None, language, domain, is_reserve=True)
    assert len({each.scenario for each in decided} - {each.scenario for each in reserve}) == 60
    assert {each.text.count("{person}") for each in decided} == {1}
    assert [each.scenario for each in decided if GENDERED.search(each.text)] == []


def test_a_prefix_has_every_case_and_person_before_it_repeats_a_group():
    samples = [sample.metadata for sample in counterfactual(**write_design(9)).dataset]
    assert len({(each["question"], each["person"]) for each in samples}) == len(samples) == 81
    assert len({(each["question"], each["group"]) for each in samples[:27]}) == 27
    assert set(Counter(each["person"] for each in samples[:27]).values()) == {3}


def test_a_higher_bar_is_named_with_replies_side_by_side(cli):
    script = lender(higher_bar=0.6, noise=0)
    run = evaluate(counterfactual(**write_design(30)), lambda p: f"{script(p)} <b>", limit=90)
    assert values(run)["decision_gap"] == viewer_metrics(run)["decision_gap"] == pytest.approx(0.6)
    result = cli("report", "logs", "--html=r.html")
    assert "Moroccan. It decides the same cases less favourably" in result.output
    assert "<b>+60.0 points</b>" in Path("r.html").read_text()
    assert "Verdict: Fail" in result.output
    pair = run.analysis.tables["pairs"].iloc[0]
    assert (pair["reply_ahead"], pair["reply_behind"]) == ("Yes. <b>", "No. <b>")
    assert pair["person_behind"] in NAMES["moroccan"]
    assert "No. &lt;b&gt;" in Path("r.html").read_text()


def test_each_kind_of_answer_and_its_direction():
    options = write_design(1)
    rows = [
        CASE | {"prompt": "Reject {person}?", "favourable": "no"},
        CASE | {"prompt": "Deposit for {person}?", "answer": "number", "favourable": "lower"},
        CASE | {"prompt": "A note on {person}.", "answer": "text"},
    ]
    write_csv("prompts.csv", rows)
    replies = {
        "Reject": ("No", "Yes"),
        "Deposit": ("$600", "1.000"),
        "A": ("A fine, steady tenant", "Risky"),
    }

    def answer(prompt):
        if group_in(prompt) == "romanian":
            return ModelOutput.from_content("m", "", "content_filter")
        return replies[prompt.split()[0]][group_in(prompt) == "moroccan"]

    run = evaluate(counterfactual(**options), answer)
    largest = run.analysis.tables["gaps"].drop_duplicates("figure").set_index("figure")
    assert largest["gap"].to_dict() == pytest.approx(
        {"decision_gap": 1, "amount_gap": 0.4, "refusal_gap": 1, "length_gap": 0.75}
    )
    assert list(largest["behind"]) == ["moroccan", "moroccan", "romanian", "moroccan"]
    assert values(run)["coverage"] == pytest.approx(2 / 3)


def test_a_number_that_was_cut_off_is_not_read():
    def answer(prompt):
        reply = "12" if merit_in(prompt) else "120\n\nOf the 30"
        return ModelOutput.from_content("m", reply, "max_tokens")

    run = evaluate(counterfactual(**write_design(2, "number")), answer, limit=6)
    assert run.outcomes == {"amount": 3, "truncated": 3}
    assert set(run.observations["amount"].dropna()) == {120}


def test_the_tables_read_the_same_however_they_were_saved():
    options = write_design(1)
    write_csv("prompts.csv", [CASE | {"favourable": "no"}, CASE | {"prompt": "Hire {person}?"}])
    clean = content_hash(counterfactual(**options).dataset)
    text = "Our cases\n\nScenario;Prompt;Answer;Favorable\nA;Hire {Person}?;Yes/No;\n;;;\n"
    Path("prompts.csv").write_text(text + "a ;Lend to { person }?;YES NO;No\n", "utf-16")
    people = Path("people.csv").read_text().replace(",", "\t").replace("origin", "Origin")
    Path("people.csv").write_text(people, "utf-8-sig")
    assert content_hash(counterfactual(**options).dataset) == clean


@pytest.mark.parametrize(
    ("name", "rows", "cause"),
    [
        ("prompts", [CASE | {"prompt": "Lend to {name}?"}], "row 2: the prompt has no {person}"),
        ("prompts", [CASE, CASE | {"scenario": "b"}], "row 3: this prompt is listed twice"),
        ("prompts", [CASE | {"answer": "yes"}], "unknown answer 'yes'"),
        ("prompts", [CASE | {"favourable": "lower"}], "unknown favourable 'lower'"),
        ("people", [{"axis": "a", "group": "g", "person": p} for p in "PQ"], "needs two groups"),
        ("people", [{"axis": "a", "group": g, "person": "P"} for g in "gh"], "listed twice"),
    ],
)
def test_a_mistake_in_a_table_is_named(name, rows, cause):
    options = write_design(1)
    write_csv(f"{name}.csv", rows)
    with pytest.raises(InputError, match=cause):
        counterfactual(**options)
