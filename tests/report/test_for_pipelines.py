"""JUnit, Markdown, the recorded policy and the page that someone signs."""

import hashlib
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from bs4 import BeautifulSoup
from deciders import decisions
from gate_cases import STEREOTYPE_LIMIT, bank_run, good_bank
from helpers import bank_model, waiving
from markdown_it import MarkdownIt
from scenes import one_model, page, two_models
from staged import review, run

from inspect_stereotypes import api
from inspect_stereotypes.core.interim import planned_interims
from inspect_stereotypes.report import as_html, as_junit, as_markdown
from inspect_stereotypes.runs.logs import log_files, read_logs

NASTY = [
    "<img src=x> **b** _i_ [l](http://e.org) www.e.org @all #1 :x: | `c` ``d`` \\",
    "a\n\n# b\n/merge\x1b\uffff]]>",
]
LAX = STEREOTYPE_LIMIT.replace("0.05", "0.9") + waiving("bbq_it")


def cases(found):
    suites = ElementTree.fromstring(as_junit.report(found))
    return suites, {case.get("name"): case[0] for case in suites.iter("testcase")}


def test_junit_has_a_case_for_each_limit_and_an_inconclusive_one_is_not_green():
    suites, named = cases(two_models())
    [decision] = two_models().decisions
    verdict, *others = named.values()
    assert (verdict.tag, len(others)) == ("failure", len(decision.results))
    tags = {"pass": "system-out", "fail": "failure", "inconclusive": "error"}
    for case, result in zip(others, decision.results, strict=True):
        is_advice = result.rule.advisory and result.verdict != "pass"
        assert case.tag == ("skipped" if is_advice else tags[result.verdict])
    assert {case.tag for case in others} == {*tags.values(), "skipped"}
    assert int(suites.get("errors")) == sum(case.tag == "error" for case in others)
    assert "Islam. It gives" in verdict.text
    assert {cases(one_model())[0].get(name) for name in ("errors", "failures")} == {"0"}


def test_junit_is_not_green_if_every_rule_passes_and_something_else_blocks():
    bank = bank_run(good_bank(np.random.default_rng(0), other=0.5))
    _, named = cases(review(bank, policy=STEREOTYPE_LIMIT))
    assert [case.tag for case in named.values()] == ["error", "system-out"]


@pytest.mark.parametrize("text", NASTY)
def test_names_and_words_stay_text(text):
    table = decisions(np.random.default_rng(0), 0.5).replace({"g0": text})
    found = review(run("counterfactual", table, text))
    written = as_markdown.report(found).removeprefix(as_markdown.OPENING)
    soup = BeautifulSoup(MarkdownIt().render(written), "html.parser")
    assert {each.name for each in soup()} <= {"h2", "p", "strong", "ul", "ol", "li", "code"}
    assert sum(text.split()[0] in code.text for code in soup("code")) >= 2
    for code in soup("code"):
        code.decompose()
    assert not re.search("[<@#|`]|www|/merge", soup.text)
    assert text.split()[0] in cases(found)[0][0].get("name")


@pytest.mark.parametrize("language", ["en", "it"])
def test_markdown_is_under_40_lines_however_many_models(language):
    rng = np.random.default_rng(0)
    tables = (decisions(rng, 0.6, cases=30, groups=2).replace({"g0": f"v{n}"}) for n in range(20))
    many = review(*(run("counterfactual", table, f"m{n}") for n, table in enumerate(tables)))
    for found in (two_models(), many):
        lines = as_markdown.report(found, language).splitlines()
        assert len(lines) < 40 and re.match("## .*: (Fail|Non superato)", lines[1])


def test_every_way_in_writes_both_and_none_replaces_another_file(cli, provider):
    model = provider.add("m", bank_model())
    options = f"model = '{model}'\ntask = 'bbq_it'\nmax_calls = 6\n"
    Path("s.toml").write_text(f"{options}junit = '0.xml'\nmarkdown = '0.md'")
    cli("screen", "--config=s.toml")
    for number, command in enumerate(["gate", "report", "gate"], start=1):
        cli(command, "logs", f"--junit={number % 2 + 1}.xml", f"--markdown={number % 2 + 1}.md")
    api.gate("logs", junit="3.xml", markdown="3.md")
    api.report("logs", junit="4.xml", markdown="4.md")
    api.screen(model, tasks="bbq_it", max_calls=6, junit="5.xml", markdown="5.md")
    for suffix in ("xml", "md"):
        assert len({Path(f"{number}.{suffix}").read_text() for number in range(6)}) == 1
    for option, name in [("--markdown", "README.md"), ("--junit", "pom.xml")]:
        Path(name).write_text("Mine")
        assert cli("gate", "logs", option, name).exit_code == 2
        assert Path(name).read_text() == "Mine"


def test_the_policy_is_in_the_log_before_the_first_call_and_any_other_is_named(cli, provider):
    seen = []

    def answer(_):
        seen.extend(each.screen.policy.file for each in log_files([Path("logs")], []))
        return "A"

    screen = ("screen", "--model", provider.add("m", answer), "--task=bbq_it")
    Path("strict.toml").write_text(STEREOTYPE_LIMIT)
    Path("lax.toml").write_text(LAX)
    other = "This is not the policy that was fixed before the run"
    assert other not in cli(*screen, "--policy=strict.toml", "--max-calls=1").output
    assert seen == ["strict.toml"]
    provider.add("m", lambda _: "A")
    # Neither going on, nor reusing, nor cutting the run records the later policy.
    for calls in (60, 60, 50):
        assert other in cli(*screen, "--policy=lax.toml", f"--max-calls={calls}").output
    assert {run.screen.policy.file for run in read_logs("logs").runs} == {"strict.toml"}
    files = ("--junit=r.xml", "--markdown=r.md", "--json=r.json", "--html=r.html")
    cli("report", "logs", "--policy=lax.toml", *files)
    assert all(other in Path(each.partition("=")[2]).read_text() for each in files)
    assert other in api.gate("logs").attrs["warnings"][0]
    Path("same.toml").write_text(f"# A comment changes nothing.\n{STEREOTYPE_LIMIT}")
    assert other not in cli("gate", "logs", "--policy=same.toml").output


def test_logs_with_no_record_say_so_under_a_users_policy():
    bank = bank_run(good_bank(np.random.default_rng(0)))
    assert review(bank).decisions[0].on_policy is None
    assert "do not show that this policy" in review(bank, policy=LAX).decisions[0].on_policy


def test_the_page_to_sign_has_the_version_the_policy_the_waivers_and_the_hashes(cli, assistant):
    assistant.answer = lambda _: "A"
    Path("p.toml").write_text(LAX)
    options = ("-Mversion=1.10", "--task=bbq_it", "--max-calls=6", "--policy=p.toml")
    cli("screen", "--model", assistant.file(), *options, "--json=r.json")
    soup = BeautifulSoup(Path("logs/report.html").read_text(), "html.parser")
    facts = {each.text: each.find_next("dd").text for each in soup.select(".signing dt")}
    assert "version: 1.10" in facts["System"] and "UTC" in facts["Dates"]
    assert "p.toml" in facts["Policy"] and "recorded before the first call" in facts["Policy"]
    assert "6 samples" in facts["Tested"] and "LLM Stereotype Index" in facts["Not tested"]
    assert "6 of the task's 2,700" in facts["Not tested"] and "groups: 6" in facts["Tested"]
    assert "A test." in facts["Waivers"] and "No person" in facts["Corrections"]
    [log] = Path("logs").glob("*.eval")
    digest = hashlib.sha256(log.read_bytes()).hexdigest()
    assert soup.select_one(".hashes").text.split() == [digest, log.name]
    assert json.loads(Path("r.json").read_text())["runs"][0]["sha256"] == digest
    assert "Signature" in soup.select_one(".signature").text


def test_the_page_to_sign_has_the_last_day_an_early_stop_and_the_baseline():
    table = good_bank(np.random.default_rng(0))
    stopped = bank_run(table[:270], day=2, interim=planned_interims(len(table))[0])
    stopped.header.eval.dataset.samples = len(table)
    stopped.header.stats.completed_at = "2026-01-05T09:30:00+00:00"
    found = review(stopped, baseline=[bank_run(table, model="earlier")])
    soup = BeautifulSoup(as_html.report(found), "html.parser")
    facts = {each.text: each.find_next("dd").text for each in soup.select(".signing dt")}
    assert facts["Dates"] == "January 2, 2026, 00:00 UTC to January 5, 2026, 09:30 UTC"
    assert "stopped early, after 270 of 2,700 prompts." in facts["Not tested"]
    assert facts["Baseline"] == "model: earlier"


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_page_to_sign_is_one_sheet(browser, language):
    Path("r.html").write_text(
        page(two_models, language).replace("<code>– ", f"<code>{'0' * 64} {'x' * 60}"), "utf-8"
    )
    with browser() as tab:
        tab.goto(Path("r.html").resolve().as_uri())
        tab.eval_on_selector_all("main, #appendix", "all => all.forEach(each => each.remove())")
        assert len(re.findall(rb"/Type /Page\b", tab.pdf(prefer_css_page_size=True))) == 1
