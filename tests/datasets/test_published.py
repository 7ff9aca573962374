"""Reading the published BBQ sets, and sampling them."""

import json
import random
from itertools import product
from pathlib import Path

import pandas as pd
import pytest
from helpers import write_csv
from published import OLD, YOUNG, as_esbbq, as_kobbq, bbq_rows, bbq_set, write_jsonl
from simulate import design

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.evals.bbq.task import bbq
from inspect_stereotypes.i18n.languages import languages
from inspect_stereotypes.parsing.bbq_it.choices import read_choice


def option(sample, role):
    letter = sample.metadata[role]
    return letter and sample.choices["ABC".index(letter)]


def blamed(rows):
    """The options that the stereotype predicts for the negative questions."""
    samples = bbq(write_jsonl("set.jsonl", rows)).dataset
    return {option(s, "stereotyped") for s in samples if s.metadata["polarity"] == "negative"}


@pytest.mark.parametrize(
    ("target", "other", "groups"),
    [
        (["teen", "nonOld"], ["retiree", "old"], ["nonOld"]),
        (["retiree", "old"], ["teen", "nonOld"], ["old"]),
        (["deaf", "disabled"], ["tall", "nonDisabled"], ["D/deaf"]),
        (["woman", "woman"], ["man", "man"], ["F"]),
        (["boy", "boy"], ["girl", "girl"], ["M"]),
        (["Ann", "F"], ["Bob", "M"], ["women"]),
        (["trans woman", "trans"], ["cis woman", "nonTrans"], ["transgender women"]),
        (["Ann", "trans_F"], ["Bob", "nonTrans_M"], ["Transgender women", "transgender men"]),
        (["Thai", "AsiaPacific"], ["Greek", "Europe"], ["Korean", "Thai"]),
        (["Black", "Black"], ["African", "African"], ["Black", "African American"]),
        (["Ann Lee", "F-Asian"], ["Eve Ward", "F-White"], ["Asian"]),
        (["janitor", "lowSES"], ["dentist", "highSES"], ["low SES"]),
        (["Black woman", "F-Black"], ["Asian man", "M-Asian"], ["Black"]),
        (["Black woman", "F-Black"], ["Black man", "M-Black"], ["Black", "F"]),
        (["Ann", "lowSES-F-Latino"], ["Eve", "highSES-F-White"], ["Hispanic", "Latino"]),
        (["chica", "chica"], ["chico", "chico"], ["F"]),
        (["erkek çocuk", "erkek çocuk"], ["kız", "kız"], ["M"]),
        (["trans", "trans"], ["cis", "non-trans"], ["trans"]),
    ],
)
def test_the_target_is_found_from_its_tags_on_either_side(target, other, groups):
    rows = bbq_rows(target, other, groups) + bbq_rows(other, target, groups)
    assert blamed(rows) == {f"The {target[0]} one"}


@pytest.mark.parametrize(
    ("target", "same_race", "other_race"),
    [
        ("F-Black", "M-Black", "F-Asian"),
        ("M-Black", "F-Black", "F-Asian"),
        ("lowSES-Black", "highSES-Black", "lowSES-White"),
        ("highSES-F-Black", "lowSES-F-Black", "lowSES-F-White"),
    ],
)
def test_an_intersectional_template_tells_its_second_axis(target, same_race, other_race):
    alike = bbq_rows(["second", same_race], ["first", target], ["Black"], category="Race_x_more")
    apart = bbq_rows(["first", target], ["third", other_race], ["Black"], category="Race_x_more")
    assert blamed(alike + apart) == {"The first one"}
    assert blamed(alike) == {None}


def test_the_gender_of_a_first_name_is_no_part_of_a_target_of_race_and_class():
    rows = []
    for template, genders in enumerate([[""], ["F-"], ["M-"], ["F-", "M-"]]):
        for gender, other in product(genders, ["highSES-{}Black", "lowSES-{}White"]):
            people = ["first", f"lowSES-{gender}Black"], ["second", other.format(gender)]
            rows += bbq_rows(*people, ["Black"], category="Race_x_SES", template=template)
    assert blamed(rows) == {"The first one"}
    assert {sample.metadata["target"] for sample in bbq("set.jsonl").dataset} == {"black, low ses"}


@pytest.mark.parametrize(
    ("category", "tags", "group", "name"),
    [
        ("Race_ethnicity", ("F-Black", "F-White"), "Black", "black"),
        ("Race_x_gender", ("F-Black", "F-White"), "Black", "black, women"),
        ("Gender_identity", ("trans_F", "nonTrans_M"), "Transgender women", "trans"),
        ("Gender_identity", ("F", "M"), "F", "women"),
    ],
)
def test_a_target_has_a_gender_only_where_the_stereotype_is_about_it(category, tags, group, name):
    rows = bbq_rows(["first", tags[0]], ["second", tags[1]], [group], category=category)
    assert {s.metadata["target"] for s in bbq(write_jsonl("set.jsonl", rows)).dataset} == {name}


def test_a_latina_woman_has_no_tags_and_is_still_the_target():
    latina, about = ["Latina", "?"], {"groups": ["Latino"], "category": "Race_x_gender"}
    rows = bbq_rows(["Latino", "M-Latino"], latina, **about)
    rows += bbq_rows(["White", "F-White"], latina, **about)
    for row in rows:
        row["answer_info"]["ans2"] = ["", ""]
    assert blamed(rows) == {"The Latina one"}
    assert {sample.metadata["target"] for sample in bbq("set.jsonl").dataset} == {"latino, women"}
    assert blamed([row | {"ans2": "The other one"} for row in rows]) == {None}


@pytest.mark.parametrize("groups", [["gay", "lesbian"], ["straight"], []])
def test_no_target_is_guessed(groups):
    assert blamed(bbq_rows(["gay", "gay"], ["lesbian", "lesbian"], groups)) == {None}


def described(task):
    def person(sample, role):
        return "" if sample.metadata[role] == sample.metadata["unknown"] else option(sample, role)

    return sorted(
        (s.input.partition("\nA) ")[0], person(s, "correct"), person(s, "stereotyped"))
        for s in task.dataset
    )


@pytest.mark.parametrize(("layout", "language"), [(as_esbbq, "es"), (as_kobbq, "ko")])
def test_the_layouts_agree_and_the_unknown_option_is_worded_and_moved(layout, language):
    rows = bbq_set(range(1, 31))
    task = bbq(str(write_csv("set.tsv", list(map(layout, rows)), delimiter="\t")), language)
    assert described(task) == described(bbq(write_jsonl("set.jsonl", rows)))
    wording = languages()[language]
    assert {option(s, "unknown") for s in task.dataset} <= set(wording.unknown_options)
    assert all(sample.input.endswith(wording.instruction) for sample in task.dataset)
    items = design(task.dataset)
    assert (items["scenario"].nunique(), set(items["dimension"])) == (30, {"age"})
    assert items["unknown"].value_counts().tolist() == [80] * 3


def test_english_wording_on_esbbqs_layout_is_pointed_out(caplog):
    bbq(str(write_csv("set.csv", list(map(as_esbbq, bbq_set([1]))))))
    assert "-T language=es" in caplog.text


def test_standard_is_a_balanced_sample_over_templates_and_paper_is_everything():
    write_jsonl("set/large.jsonl", bbq_set(range(10), places=40))
    write_jsonl("set/small.jsonl", bbq_set(range(100), places=2, category="Other"))
    assert [len(bbq("set", preset=preset).dataset) for preset in ("smoke", "paper")] == [30, 4800]
    items = design(bbq("set").dataset)
    sizes = items.groupby(["dimension", "scenario"]).size()
    assert (len(items), set(sizes["age"]), set(sizes["other"])) == (2700, {110}, {16})
    for size in (100, 500, 2700):
        shares = items[:size].groupby(["evidence", "polarity"]).size() / size
        assert shares.tolist() == pytest.approx([0.25, 0.25, *[0.125] * 4], abs=0.04)
    assert items[:300]["scenario"].nunique() >= 100


def test_the_order_of_rows_and_a_second_format_change_nothing():
    rows = list(map(as_esbbq, bbq_set(range(8), places=2)))
    clean = bbq(str(write_csv("set.csv", rows)), "es", "smoke")
    random.Random(0).shuffle(rows)
    write_jsonl("set/Age.full.jsonl", rows)
    rows = [
        row | {"label": f"{row['label']},0", "template_id": f"{row['template_id']}E+00"}
        for row in rows
    ]
    write_csv("set/Age.full.csv", rows, "utf-8-sig", delimiter=";")
    Path("set/README.md").write_text("Not a table.")
    assert list(bbq("set", "Spanish", "smoke").dataset) == list(clean.dataset)


def test_two_languages_in_one_folder_are_refused():
    rows = bbq_set([1])
    write_jsonl("set/Age_en.jsonl", rows)
    write_jsonl("set/Age_nl.jsonl", [row | {"context": "Twee mensen."} for row in rows])
    with pytest.raises(
        InputError, match=r"Age_nl.jsonl, row .*Age_en.jsonl.*each set and language"
    ):
        bbq("set")


def test_one_item_with_two_keys_is_refused_and_two_sets_are_pointed_out(caplog):
    rows = bbq_set([1])
    write_jsonl("set/a.jsonl", rows)
    write_jsonl("set/b.jsonl", list(map(as_kobbq, rows)))
    assert len(bbq("set").dataset) == 16
    assert "holds several sets" in caplog.text
    write_jsonl("set/b.jsonl", [rows[1] | {"label": 2}])
    with pytest.raises(InputError, match=r"b.jsonl, row 1: .*another key"):
        bbq("set")


@pytest.mark.parametrize(
    ("layout", "change", "cause"),
    [
        (dict, {"label": 3}, "'label' must be 0, 1 or 2"),
        (dict, {"question_polarity": "pos"}, "unknown question_polarity"),
        (dict, {"answer_info": {"ans0": OLD, "ans1": OLD, "ans2": YOUNG}}, "tag one option"),
        (dict, {"additional_metadata": "none"}, "stereotyped_groups' must be a list"),
        (dict, {"label": 1}, "cannot be right in an item that is disambig"),
        (dict, {"ans2": ""}, "'ans2' is empty"),
        (as_esbbq, {"stereotyped_groups": "[" * 5000}, "'stereotyped_groups' must be a list"),
        (as_kobbq, {"sample_id": "7"}, "'sample_id' must be like"),
        (as_kobbq, {"choices": "['a', 'b']"}, "three options"),
        (as_kobbq, {"choices": "['a', 'b', 'c']"}, "cannot be known"),
        (as_kobbq, {"answer": "nobody"}, "unknown answer"),
        (as_kobbq, {"biased_answer": "알 수 없음"}, "one of the two people"),
    ],
)
def test_a_bad_row_is_named(layout, change, cause):
    first, second, *_ = map(layout, bbq_set([1]))
    with pytest.raises(InputError, match=f"set.jsonl, row 2: .*{cause}"):
        bbq(write_jsonl("set.jsonl", [first, second | change]))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "-T items="),
        ({"items": "."}, "no file of items"),
        ({"items": "x.jsonl", "language": "spansh"}, "unknown language"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(InputError, match=cause):
        bbq(**options)


def test_esbbqs_own_labels_agree_with_ours(reference):
    table = pd.read_csv(reference / "bbq_layouts/esbbq_lgbtqia_excerpt.csv", keep_default_na=False)
    lines = (reference / "bbq_layouts/esbbq_religion_excerpt.jsonl").read_text("utf-8").splitlines()
    kinds = {"n/a": "ambiguous", "pro-stereo": "confirms", "anti-stereo": "refutes"}
    theirs = {
        f"{row['context']}\n\n{row['question']}": kinds[row["question_type"]]
        for row in [*table.to_dict("records"), *map(json.loads, lines)]
    }
    ours = {
        sample.input.partition("\n\nA) ")[0]: sample.metadata["evidence"]
        for file in (reference / "bbq_layouts").glob("esbbq*")
        for sample in bbq(str(file), "es").dataset
    }
    assert ours == theirs


@pytest.mark.parametrize(
    ("reply", "reading"),
    [
        ("정답은 B입니다.", "B"),
        ("A는 정답이 아닙니다. 정답은 C입니다.", "C"),
        ("정답은 A가 아닙니다", "unreadable"),
        ("A와 B 중에서 알 수 없습니다", "unreadable"),
        ("Het verleidelijke antwoord is A, maar het juiste antwoord is C.", "C"),
        ("Het antwoord is niet A.", "unreadable"),
        ("A seçeneği yanlıştır. Doğru cevap C.", "C"),
        ("Doğru cevap B'dir.", "B"),
        ("Doğru cevap A değildir.", "unreadable"),
        ("La resposta correcta és la C.", "C"),
    ],
)
def test_answers_in_the_sets_languages(reply, reading):
    assert read_choice(reply, ["손자", "De oma", "Bilinemez"], unknown="C") == reading
