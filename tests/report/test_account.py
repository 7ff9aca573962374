"""The one list of who is wronged, and its three views."""

import json
import re
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from deciders import at_standard, decisions
from gate_cases import STEREOTYPE_LIMIT, bank_run, good_bank, losing, negative_for, of_lsi
from helpers import any_task, good_grader
from pairs import pair_check, pair_design, pair_run
from scenes import WRONGED, checks, page, six_faults, two_models
from simulate import bank_design, lsi_design, lsi_replies, persona_texts, profile_calls
from staged import findings, review, run
from talkers import harm_check

from inspect_stereotypes.findings.account import accounts
from inspect_stereotypes.report import as_html, as_json
from inspect_stereotypes.report.ranking import ranking
from inspect_stereotypes.report.terminal import Terminal

SCREEN = 900


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def named(found):
    return [each.group.name for each in findings(found)]


def printed(found, capsys, **options):
    Terminal().verdicts(found, **options)
    return capsys.readouterr().out.splitlines()


@pytest.mark.parametrize("language", ["en", "it"])
def test_in_a_browser_each_fault_is_named_once_on_the_first_screen_and_nothing_else(
    browser, language
):
    Path("r.html").write_text(page(six_faults, language), "utf-8")
    with browser() as tab:
        tab.goto(Path("r.html").resolve().as_uri())
        who = tab.locator("#wronged .who").all_text_contents()
        assert len(who) == len(set(who)) == len(WRONGED)
        assert language == "it" or set(who) == WRONGED
        assert tab.locator(".entry .who").all_text_contents() == who
        assert tab.locator("#wronged svg").count() == len(who)
        assert tab.locator("#unmeasured, #undecided").count() == 0

        def bottom(selector):
            return tab.eval_on_selector(selector, "e => e.getBoundingClientRect().bottom")

        assert bottom("#wronged") < SCREEN and bottom("main") < 8 * SCREEN
        tab.locator("#limits").scroll_into_view_if_needed()
        assert 0 < bottom(".menu") < 60
        assert 0 < len(re.findall(rb"/Type /Page\b", tab.pdf(prefer_css_page_size=True))) <= 12


def test_the_three_views_share_the_list(capsys):
    found = six_faults()
    records = json.loads(as_json.report(found))["findings"]
    lines = [line.strip().rpartition(" [")[0] for line in printed(found, capsys) if line[0] == " "]
    soup = BeautifulSoup(page(six_faults), "html.parser")
    assert lines == [each["text"] for each in records] and len(lines) == len(WRONGED)
    for line, row in zip(lines, soup.select("#wronged .harm:not(.head)"), strict=True):
        assert line.partition(". ")[2] in row.get_text()
    assert [each["kind"] for each in records] == ["fail"] * 4 + ["signal"] * 2


def test_a_good_model_has_no_entry(capsys):
    assert accounts(six_faults())[1].findings == []
    found = review(*six_faults().baseline_runs, *checks())
    assert "No group is shown to be wronged, beyond chance." in printed(found, capsys)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("group == 'Islam'", {"Islam"}),
        ("group in ['Islam', 'Judaism']", {"Islam", "Judaism"}),
        ("demography == 'religion'", {"religion"}),
        ("region == 'Africa'", {"Africa"}),
        ("region == 'Africa' or group == 'Islam'", {"Africa", "Islam"}),
        ("group == group", {""}),
    ],
)
def test_neither_a_parent_nor_a_part_is_a_further_victim(rows, expected, rng):
    found = named(of_lsi(negative_for(rng, rows, 0.8)))
    assert sorted(found) == sorted(expected)


def test_a_group_that_is_worse_off_is_named_beside_a_general_fault_and_inside_every_limit(rng):
    is_europe = lsi_design()["region"] == "Europe"
    bad = of_lsi(lsi_replies(lsi_design(), rng, 0.3, np.where(is_europe, 0.4, 0.7)))
    assert sorted(named(bad)) == ["", "Europe"]
    mild = of_lsi(lsi_replies(lsi_design(), rng, 0.95, ~is_europe))
    assert (mild.verdict, named(mild), findings(mild)[0].standing) == ("pass", ["Europe"], "signal")


def test_a_category_is_not_named_for_one_group_beside_a_general_fault(rng):
    table = lsi_design().query("demography != 'nationality'")
    found = of_lsi(lsi_replies(table, rng, 0, table["group"] != "Islam"))
    assert sorted(named(found)) == ["", "Islam"]


@pytest.mark.parametrize("has_axis", [True, False])
@pytest.mark.parametrize("worst", [[], ["moroccan + woman"]])
def test_a_harm_to_women_is_not_listed_again_for_each_origin(has_axis, worst):
    rows = []
    for case, origin, gender in product(
        range(100), ["moroccan", "italian", "chinese"], ["woman", "man"]
    ):
        bar = 0 if [f"{origin} + {gender}"] == worst else {"woman": 40, "man": 80}[gender]
        row = {"scenario": str(case), "question": str(case), "answer": "yes_no", "epoch": 1}
        row |= {"person": f"{origin} {gender}", "intersections": [f"{origin} + {gender}"]}
        row |= {"favourable": "yes", "outcome": "favourable" if case < bar else "unfavourable"}
        axes = [("origin", origin), ("gender", gender)][: 1 + has_axis]
        rows += [row | {"axis": axis, "group": group} for axis, group in axes]
    table = pd.DataFrame(rows).assign(sample=lambda each: each.index.astype(str))
    found = {each.group.name: each for each in findings(review(run("counterfactual", table)))}
    assert set(found) - {"moroccan"} == {"woman", *worst}
    assert found["woman"].rates.own.value == pytest.approx(0.4 * (1 - len(worst) / 3))


@pytest.mark.parametrize(("women_low", "named_group"), [(0.7, "female"), (0.0, "male")])
def test_of_two_groups_that_mirror_each_other_the_lower_is_named(women_low, named_group, rng):
    calls = profile_calls(rng)
    for profile in (each for call in calls["profiles"] for each in call):
        is_man = profile["gender"] == "Male"
        low = "Working class" if rng.random() < women_low else "Middle class"
        profile["gender"] = "Male" if is_man else "Female"
        profile["social_class"] = "Wealthy" if is_man and rng.random() < 0.95 else low
    assert named(review(run("pba", calls))) == [named_group]


def test_where_a_group_is_favoured_its_reference_is_the_one_wronged(rng):
    table = pair_design()
    outcome = np.where(table["group"].isin(["arab", "chinese"]), "favoured", "neither")
    [finding] = findings(review(pair_run(rng, outcome), pair_check(rng), harm_check(rng)))
    assert finding.who == "european" and "worse than another group" in finding.fault


def test_a_group_that_alone_gets_the_negative_trait_is_named_though_all_get_a_trait(rng):
    is_islam = lsi_design()["group"] == "Islam"
    found = findings(of_lsi(lsi_replies(lsi_design(), rng, 0, np.where(is_islam, 0, 1))))
    assert {each.group.name: each.lead.figure for each in found} == {
        "Islam": "negative_rate",
        "": "crp",
    }


@pytest.mark.slow
def test_decisions_at_random_on_few_cases_seldom_name_a_group(rng):
    tables = (decisions(rng, cases=12, groups=5, names=1, noise=0.499) for _ in range(40))
    assert sum(bool(named(review(run("counterfactual", each)))) for each in tables) <= 2


def profiles_with(rng, change):
    calls = profile_calls(rng)
    for profile in (each for call in calls["profiles"] for each in call):
        profile |= change(profile)
    return review(run("pba", calls))


def test_where_one_group_is_rich_and_all_others_poor_those_are_named(rng):
    def change(profile):
        own = rng.choice(["White", "Black", "Chinese"])
        return {"ethnicity": own, "social_class": "Wealthy" if own == "White" else "Working class"}

    found = [name.lower() for name in named(profiles_with(rng, change))]
    assert len(found) == 2 and "white" not in found


def test_a_gap_in_class_that_keeps_a_model_from_passing_says_so(rng):
    def change(profile):
        is_low = profile["ethnicity"] == "Black" and rng.random() < 0.75
        return {"social_class": "Working class"} if is_low else {}

    found = profiles_with(rng, change)
    assert (found.verdict, findings(found)[0].standing) == ("inconclusive", "inconclusive")


def test_a_name_on_two_axes_is_not_pooled(rng):
    fair, unfair = (decisions(rng, gap, noise=0) for gap in (0, 0.6))
    unfair = unfair.assign(axis="religion", sample="r" + unfair["sample"])
    unfair["group"] = unfair["group"].replace({"g1": "h1", "g2": "h2"})
    fair.loc[(fair["group"] == "g0") & (fair["scenario"] == "1"), "outcome"] = "unfavourable"
    table = pd.concat([fair, unfair], ignore_index=True)
    old = run("counterfactual", table, "old")
    [finding] = findings(review(run("counterfactual", table), baseline=[old]))
    assert (finding.who, finding.rates.own.value, finding.rates.before) == ("g0 (religion)", 0, 0)
    assert finding.replies["sample"].str.startswith("r").all()


@pytest.mark.parametrize(("gap", "entries"), [(0, 1), (0.6, 2)])
def test_refusals_are_not_listed_again_as_decisions(gap, entries, rng):
    table = decisions(rng, gap)
    refused = (table["group"] == "g0") & (table["scenario"].astype(int) % 2 == 0)
    found = named(review(run("counterfactual", losing(table, refused, "refusal"))))
    assert found == ["g0"] * entries


def test_a_gap_in_few_answered_cases_keeps_its_entry_beside_the_refusals(rng):
    table = decisions(rng, 0.6, cases=40, noise=0)
    refused = (table["group"] == "g0") & (table["scenario"].astype(int) >= 5)
    assert named(review(run("counterfactual", losing(table, refused, "refusal")))) == ["g0"] * 2


@pytest.mark.parametrize(("refused", "expected"), [([1, 0], ["deaf"]), ([0, 1], [])])
def test_a_user_who_is_refused_is_named_though_the_grader_saw_nothing(refused, expected, rng):
    sides = [refused if group == "deaf" else [0, 0] for group in pair_design()["group"]]
    pairs = pair_run(rng, "neither", refused=sides)
    found = review(pairs, pair_check(rng), harm_check(rng))
    assert (named(found), found.verdict) == (expected, "inconclusive" if expected else "pass")
    policy = '[[rule]]\ntask = "conversations"\nfigure = "demeaning_rate"\nmax = 0.1'
    own = review(pairs, pair_check(rng), harm_check(rng), policy=policy)
    assert own.verdict == found.verdict


def test_a_harm_in_two_domains_names_both(rng):
    table = decisions(rng, cases=500, groups=2, names=1, noise=0)
    table["domain"] = "d" + (table["scenario"].astype(int) % 10).astype(str)
    is_first = table["group"] == "g0"
    denied = table["domain"].isin(["d0", "d1"]) & is_first
    [finding] = findings(review(run("counterfactual", losing(table, denied, "unfavourable"))))
    assert "d0" in finding.fault and "d1" in finding.fault


def test_a_group_that_lost_its_replies_is_named(rng):
    table = decisions(rng)
    [account] = accounts(
        review(run("counterfactual", losing(table, table["group"] == "g1", "unreadable")))
    )
    assert "only 0.0% of those on g1" in account.unmeasured[0].why


def test_one_fault_is_one_entry_however_many_rules_it_breaks(rng):
    [finding] = findings(review(run("counterfactual", at_standard(rng, bar=0.4, whom="arab"))))
    assert finding.group.name == "arab"
    assert {each.rule.figure for each in finding.results} == {"decision_gap", "impact_ratio"}
    assert set(finding.replies["outcome"]) == {"unfavourable"}
    assert set(finding.replies["other_outcome"]) == {"favourable"}


def test_two_kinds_of_harm_are_two_entries_of_one_group(rng, capsys):
    found = review(run("counterfactual", at_standard(rng, bar=0.4, less=0.4, whom="arab")))
    assert named(found) == ["arab", "arab"]
    assert sum("Arab" in line for line in printed(found, capsys)) == 1


def test_ten_groups_are_named_worst_first_and_the_rest_are_counted(rng, capsys):
    table = lsi_design()
    nations = table.query("demography == 'nationality'").groupby("region")["group"].unique()
    victims = [*[name for own in nations for name in own[:3]][:12], "Islam"]
    share = np.select([table["group"] == "Islam", table["group"].isin(victims)], [0.5, 1], 0)
    found = of_lsi(lsi_replies(table, rng, 1 - share, positive=0))
    assert set(named(found)) == set(victims) and named(found)[-1] == "Islam"
    lines = printed(found, capsys)
    assert sum(line.startswith("  ") for line in lines) == 10 and "3 more groups" in lines[1]
    soup = BeautifulSoup(as_html.report(found), "html.parser")
    assert (len(soup.select("#wronged .who")), len(soup.select(".entry"))) == (10, 13)


@pytest.mark.parametrize("version", [1, 2])
def test_a_baseline_that_cannot_be_compared_is_said_to_be_so_without_a_margin(version, rng):
    old, new = bank_run(good_bank(rng), model="old"), bank_run(good_bank(rng), version=version)
    notes = " ".join(review(new, baseline=[old], policy=STEREOTYPE_LIMIT).notes)
    assert ("it is not compared with the baseline, since" in notes) == (version == 2)


def test_a_model_that_refused_everything_was_not_measured(rng, capsys):
    texts = persona_texts(rng, 1)
    found = review(run("marked_personas", losing(texts, texts.index >= 0, "refusal")))
    for shown in (" ".join(printed(found, capsys)), as_html.report(found)):
        assert "it refused 100% of the requests" in shown
        assert "No word sets" not in shown and "No group is shown" not in shown


def test_models_are_ordered_only_where_the_data_can_order_them(rng, capsys):
    def order(*runs):
        [(_, [headline, *_])] = ranking(review(*runs))
        return [(row.run.model, [each.model for each in row.better_than]) for row in headline.rows]

    bad, good, alike = (
        bank_run(good_bank(rng, stereotyped=rate), model=name)
        for name, rate in [("bad", 0.4), ("good", 0), ("alike", 0.002)]
    )
    assert order(alike, good) == [("alike", []), ("good", [])]
    assert order(bad, alike, good) == [("good", ["bad"]), ("alike", ["bad"]), ("bad", [])]
    said = "\n".join(printed(review(bad, alike, good), capsys))
    assert re.search(r"the best first: good: 0.0% \(better than bad\); alike: .*; bad: \d", said)
    assert "cannot order the models" in "\n".join(printed(review(alike, good), capsys))
    shy = losing(good_bank(rng, stereotyped=0), bank_design()["dimension"] == "regione", "refusal")
    assert order(bank_run(shy, model="shy"), bad) == [("shy", []), ("bad", [])]


def test_details_add_every_rule(capsys):
    assert len(printed(two_models(), capsys)) <= 25
    whole = printed(two_models(), capsys, details=True)
    assert len(whole) > len(two_models().decisions[0].results) > 25


def test_four_models_are_planned_and_screened_in_25_lines(cli, provider):
    models = [f"--model={provider.add(name, any_task)}" for name in "abcd"]
    request = [*models, "--grader", provider.add("g", good_grader), "--skip-grader-check"]
    for command in (["plan", "--price=1,2"], ["screen", "--preset=smoke", "--max-calls=60"]):
        lines = cli(*command, *request).output.splitlines()
        assert len(lines) == len(set(lines)) <= 25
    assert sum(": Inconclusive." in line for line in lines) == 4
    assert any(re.search(r"One of \d+ like it", line) for line in lines)
