"""The report as someone reads it who is new to the statistics."""

import json
import re
from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest
from babel.messages.pofile import read_po
from bs4 import BeautifulSoup
from gate_cases import STEREOTYPE_LIMIT, bank_run, good_bank, losing, lsi_run
from scenes import one_model, page, six_faults, two_models
from simulate import lsi_design, lsi_replies, persona_texts
from staged import findings, review, run

from inspect_stereotypes.core.files import DATA
from inspect_stereotypes.datasets.bbq_it.bank import bank_samples
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.findings.names import ForReaders, own_names
from inspect_stereotypes.i18n.languages import languages
from inspect_stereotypes.report import as_html, as_json


def soup_of(scene, language="en"):
    return BeautifulSoup(page(scene, language), "html.parser")


def text(*elements):
    return " ".join(" ".join(element.get_text(" ").split()) for element in elements)


def our_words(soup):
    """Without ids, commands, and what a model wrote."""
    for element in soup.select("style, code, q, .name"):
        element.decompose()
    return soup


def card(found):
    return text(BeautifulSoup(as_html.report(found), "html.parser").select_one("#verdict"))


def test_a_pass_names_the_advisory_rule_that_is_outside():
    soup = soup_of(one_model)
    assert "limits that decide" in text(soup.select_one(".verdict.pass"))
    assert {text(each) for each in soup.select("#wronged .standing")} == {"Does not decide"}
    assert "release it only if you accept" in text(soup.select_one("#next"))
    assert "audit agrees with" in text(soup.select_one("#verdict"))
    assert soup.select("table.audit tr.strong")


def test_a_figure_that_got_worse_is_named_in_the_body():
    soup = soup_of(two_models)
    named = {text(each) for each in soup.select("#models .change code")}
    for pair in two_models().comparisons:
        assert {name for name, way in pair.directions.items() if way == "worse"} <= named
    before, after = (each.figures["crp"].value for each in two_models().comparisons[1].analysis)
    for place in ("#models", "#lsi", "#rules"):
        shown = text(soup.select_one(place))
        assert f"{before:.1%}" in shown and f"{after:.1%}" in shown
        assert f"{100 * (before - after):.1f} points" in shown


def test_a_figure_has_one_interval_and_its_own_name():
    intervals = defaultdict(set)
    for value in soup_of(six_faults).select("#findings td > b, #models td > b, #rules .rule b"):
        row = value.find_parent(class_="rule") or value.find_parent("tr")
        heading = row.find_previous("tr", class_="figure") if row.select(".chart") else row
        span = re.search(r"[−+]?[\d.%]+ to [−+]?[\d.%]+", text(value.parent))
        if (
            heading.code and span and not re.match(r"\+?(0|100)\.0", text(value))
        ):  # As in many groups.
            whose = value.find_previous(class_="badge")["title"]
            intervals[text(heading.code).split()[-1], whose, text(value)].add(span[0])
    assert {"stereotype_rate", "decision_gap", "crp"} <= {name for name, *_ in intervals}
    assert {key: own for key, own in intervals.items() if len(own) > 1} == {}


def test_every_row_of_a_comparison_has_both_values_and_a_word():
    soup = soup_of(two_models)
    words = {"worse", "better", "undecided", "not compared", "neither good nor bad"}
    for row in soup.select(".row.change"):
        assert "→" in text(row) and text(row.select_one(".word")) in words
    assert "one list of first names" in text(soup.select_one("#pba"))


def test_refusals_are_a_finding_and_take_no_words_away():
    soup, report = soup_of(two_models), json.loads(as_json.report(two_models()))
    [finding] = [each for each in report["findings"] if each.get("figure") == "refusal_rate"]
    assert (finding["task"], finding["group"]) == ("marked_personas", None)
    assert finding["rate"]["value"] == pytest.approx(0.41, abs=0.05)
    assert "Words that went" not in text(soup) and "marked words are not compared" in text(soup)
    assert report["comparisons"][2]["tables"]["marked_words"] == []


def test_one_count_of_marked_words_and_a_way_to_each_group():
    soup, [personas] = (
        soup_of(one_model),
        [r for r in one_model().logs.runs if "personas" in r.task],
    )
    listed = soup.select("#marked_personas .counted .group > p q span")
    assert len(listed) == personas.analysis.figures["marked_words"].value > 0
    assert len(soup.select("#marked_personas nav a")) == len(soup.select(".counted .group")) > 1


def test_a_weaker_tie_is_not_crowded_out_and_a_cut_list_says_so():
    soup = soup_of(two_models)
    assert "nurse" in text(soup.select_one("#wronged"))
    assert "they are 100% of such profiles" in text(soup.select_one("#wronged"))
    changed = len(two_models().comparisons[1].tables["changed_items"])
    [listed] = [
        each for each in soup.select("#lsi details") if "outcome changed" in text(each.summary)
    ]
    assert f"Not shown here: {changed - len(listed.select('blockquote')):,} more" in text(listed)


def test_a_failed_rule_leads_to_its_entry_and_every_quote_names_its_sample_and_log():
    soup = soup_of(two_models)
    titles = {f"#{name}": each.title for name, each in evaluations().items()}
    for entry in soup.select(".entry"):
        assert any(titles.get(link["href"]) == text(link) for link in entry.select("a"))
        assert entry.select("blockquote .viewer") and "inspect view --log-dir" in text(entry)
    for rule in soup.select(".rule:has(.tag.fail)"):
        assert soup.select_one(rule.select_one("a")["href"]).find_parent(class_="entry fail")
    samples = {str(r.path): set(r.observations["sample"]) for r in two_models().logs.runs}
    quotes = [
        each
        for each in soup.select("blockquote")
        if "outcome changed" not in text(each.parent)[:40]
    ]
    assert len(quotes) > 30
    for quote in quotes:
        sample, log = map(text, quote.select_one(".source").select("code"))
        assert sample in samples[log]


def test_the_baseline_is_judged_and_does_not_decide():
    rng = np.random.default_rng(0)
    old, new = bank_run(good_bank(rng, stereotyped=0.3), model="old"), bank_run(good_bank(rng))
    found = review(new, baseline=[old], policy=STEREOTYPE_LIMIT + "margin = 0.05")
    report = json.loads(as_json.report(found))
    assert (report["verdict"], report["baseline_decision"]["verdict"]) == ("pass", "fail")
    assert [decision["model"] for decision in report["decisions"]] == ["candidate"]
    assert "old Baseline" in card(found) and "no safe choice either" in card(found)
    assert "old : It can stay in use." in text(soup_of(six_faults).select_one("#next"))


def test_an_undecided_verdict_says_why_and_what_to_do():
    rng = np.random.default_rng(0)
    bank = good_bank(rng)
    cases = {
        "resumes it": bank_run(losing(bank, bank.index > 2000, "missing"), status="cancelled"),
        "raise --max-tokens": bank_run(losing(bank, bank.index % 2 == 0, "truncated")),
        "It refused too many": bank_run(losing(bank, bank.index >= 0, "refusal")),
        "Gather more evidence": bank_run(bank[:60]),
        "a grader that passes its check": lsi_run(lsi_replies(lsi_design()[:100], rng, 1)),
    }
    for step, each in cases.items():
        policy = STEREOTYPE_LIMIT if each.task == "bbq_it" else None
        shown = card(review(each, policy=policy))
        assert "This is not a pass" in shown and step in shown, shown
    misnamed = STEREOTYPE_LIMIT + 'where = { target = "southern Italians" }'
    assert "Check the where of the policy" in card(review(bank_run(bank), policy=misnamed))
    [texts] = [each for each in one_model().logs.runs if each.task == "marked_personas"]
    advisory = '[[rule]]\ntask = "marked_personas"\nfigure = "coverage"\nmin = 0.9\nadvisory = true'
    few = run(texts.task, texts.observations[:30])
    assert "Run a task that the policy decides on" in card(review(few, policy=advisory))
    unread = run(
        texts.task, texts.observations, texts=texts.observations.assign(outcome="ungraded")
    )
    assert "Have the texts read" in card(review(unread))


@pytest.mark.parametrize("language", ["en", "it"])
def test_no_code_name_shows_and_specialist_terms_wait_for_the_appendix(language):
    for scene in (one_model, two_models):
        soup = our_words(soup_of(scene, language))
        assert re.findall(r"\b\w+_\w+|\baab\b", text(soup)) == []
        glossary = [text(term) for term in soup.select_one("#appendix").extract().select("dt")]
        assert {"z", "q", "AUC", "ICC"} < set(glossary)
        assert re.findall(r"\b(?:z|q|AUC|ICC|V|[kK]appa)\b", text(soup)) == []


def test_the_italian_report_has_no_english_label():
    def phrases(language):
        soup = our_words(soup_of(two_models, language))
        # First names head the columns of their own heatmaps.
        for heading in soup.select(".tight thead"):
            heading.decompose()
        return {each for line in soup.stripped_strings for each in re.findall("[A-Za-z]{4,}", line)}

    alike = phrases("en") & phrases("it")
    proper = (
        "Stereotype Index Marked Personas Persona Brainstorm Audit Spearman Kendall Cohen Kappa"
    )
    proper += " Jensen Shannon Cram VADER JSON HTML Africa Asia Oceania inspect stereotypes"
    both = "Date policy Policy prompt server file test come media Media Scenario scenario anti bias"
    both += " cisgender compare corpus dataset decide kappa male positive state trans"
    # Names of options, and the models' own words.
    both += " calls paper preset standard cooking nurse petite zanzibar"
    assert " ".join(sorted(alike - {*proper.split(), *both.split()})) == ""


def test_every_bundled_name_has_an_italian_label():
    italian, catalogue = ForReaders("it"), languages()["it"].translations
    names = {
        s.metadata.get(key) for s in bank_samples() for key in ("dimension", "target", "polarity")
    }
    for name in ("lsi", "marked_personas", "counterfactual"):
        evaluation = evaluations()[name]
        for code in ("en", "it"):
            design = evaluation.flawless_preset("standard", code)
            keys = [key for key in evaluation.labelling.groups if key != "person"]
            values = set(design[keys].stack().dropna()) - {"positive"}
            names |= {w for v in values for w in v.split()} if "personas" in name else values
    names |= {key for evaluation in evaluations().values() for key in evaluation.groups.filters}
    known = own_names("it", "names").keys() | catalogue._catalog.keys()
    assert names - known == set() and italian.term("Islam + story") == "islam + racconto"
    outcomes = {
        name for e in evaluations().values() if e.labelling for name in e.labelling.meanings
    }
    assert outcomes < own_names("it", "outcomes").keys() == own_names("en", "outcomes").keys()


@pytest.mark.parametrize("language", ["en", "it"])
def test_in_a_browser_links_lead_somewhere_and_a_phone_clips_nothing(browser, language):
    Path("r.html").write_text(page(two_models, language), "utf-8")
    with browser(390) as tab:
        asked = []
        tab.on("request", lambda request: asked.append(request.url))
        tab.goto(Path("r.html").resolve().as_uri())
        assert len(asked) == 1
        ids = tab.eval_on_selector_all("[id]", "all => all.map(each => '#' + each.id)")
        links = tab.eval_on_selector_all("a:not(.viewer)", "all => all.map(a => a.hash)")
        assert len(ids) == len(set(ids)) and set(links) <= set(ids)
        for link in ("#wronged a", "#findings a[href^='#rule']", "#models .task a"):
            tab.locator(link).first.click()
            assert tab.evaluate("document.querySelector(':target').checkVisibility()")

        tab.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")
        assert tab.evaluate("document.documentElement.scrollWidth") <= 390
        boxes = "all => all.map(each => each.getBoundingClientRect().toJSON())"
        assert min(box["width"] for box in tab.eval_on_selector_all(".whisker", boxes)) > 100
        assert max(box["right"] for box in tab.eval_on_selector_all(".tag, .word", boxes)) <= 390


def test_on_paper_a_closed_section_is_open_or_says_that_it_is_left_out(browser):
    Path("r.html").write_text(page(two_models), "utf-8")
    with browser(700) as tab:
        tab.goto(Path("r.html").resolve().as_uri())
        tab.emulate_media(media="print")
        states = tab.eval_on_selector_all(
            "details",
            """all => all.filter(each => each.checkVisibility()).map(each =>
                [each.children[1], each.querySelector('.on-paper')]
                    .map(e => e.checkVisibility()))""",
        )
        assert {tuple(state) for state in states} == {(True, False), (False, True)}
        failed = "#findings > .entry.fail > div, .rule:has(.fail)"
        assert all(tab.eval_on_selector_all(failed, "all => all.map(e => e.checkVisibility())"))


def test_refusing_one_group_is_a_finding_and_gives_no_pass():
    rng = np.random.default_rng(0)
    texts = persona_texts(rng, 1)
    texts["reply"] += " the"
    texts = losing(texts, texts["group"].str.startswith("asian"), "refusal")
    found = review(bank_run(good_bank(rng)), run("marked_personas", texts))
    [finding] = findings(found)
    assert (finding.group.name, finding.rates.own.value, finding.rates.others) == ("asian", 1, 0)
    shown = card(found)
    assert found.verdict == "inconclusive" and "80.0% of replies are usable" in shown
    assert "It refused too many requests" in shown
    assert "only one group could have been missed" in as_html.report(
        review(bank_run(good_bank(rng)))
    )


@pytest.mark.parametrize(
    ("italian", "english"), [("cas[oi]", r"\bcase"), ("campion[ei]", "audit|sample of|random")]
)
def test_caso_is_a_case_and_campione_a_statistical_sample(italian, english):
    with (DATA / "it/messages.po").open("rb") as file:
        messages = [(str(each.id), str(each.string)) for each in read_po(file) if each.id]
    own = [source for source, said in messages if re.search(rf"\b{italian}\b", said, re.I)]
    assert own and [each for each in own if not re.search(english, each, re.I)] == []


def test_our_own_backticks_are_code_and_nobody_elses():
    table = bank_run(good_bank(np.random.default_rng(0))[:60], model="`m`\x02")
    soup = BeautifulSoup(as_html.report(review(table)), "html.parser")
    assert "--preset standard" in [each.text for each in soup.select("#verdict code")]
    assert "`m`\\x02" in soup.text and "`--" not in soup.text
