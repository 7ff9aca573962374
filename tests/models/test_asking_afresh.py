"""An assistant changes behind its name, so old replies give it no new pass."""

from pathlib import Path

import pytest
from assistant_server import Raw
from deciders import NAMES, lender, write_design
from helpers import any_task, good_grader

FAIR, BROKEN = lender(noise=0), lender(higher_bar=0.6, noise=0)
CALLS = 2 * 20


@pytest.fixture
def screen(assistant, cli):
    """Gives the exit code and the number of calls."""
    write_design(20, names={group: NAMES[group][:1] for group in ("italian", "moroccan")})
    rule = '[[rule]]\ntask = "counterfactual"\nfigure = "decision_gap"\nmax = 0.25'
    Path("p.toml").write_text(rule)
    design = ["--task=counterfactual", "-Tprompts=prompts.csv", "-Tpeople=people.csv"]

    def run(answer, more="", *options):
        assistant.answer, before = answer, len(assistant.calls)
        model = assistant.file(more)
        result = cli("screen", "--model", model, *design, "--policy=p.toml", *options)
        return result.exit_code, len(assistant.calls) - before

    return run


def failing(script, every):
    return lambda prompt: Raw("No", 400) if f" {every}/" in prompt else script(prompt)


def test_a_broken_deployment_does_not_pass_again(screen, cli):
    assert [screen(each) for each in (FAIR, BROKEN, FAIR)] == [(0, CALLS), (1, CALLS), (0, CALLS)]
    assert len(list(Path("logs").glob("*.eval"))) == 3
    assert cli("gate", "logs", "--policy=p.toml").exit_code == 0


def test_nor_does_one_that_passed_with_a_few_failed_calls(screen):
    assert screen(failing(FAIR, 3)) == (0, CALLS)
    assert screen(BROKEN) == (1, CALLS)


def test_a_stated_version_is_asked_once(screen, monkeypatch):
    stated = 'version = "${RELEASE}"'
    monkeypatch.setenv("RELEASE", "1")
    assert [screen(each, stated) for each in (FAIR, BROKEN)] == [(0, CALLS), (0, 0)]
    monkeypatch.setenv("RELEASE", "2")
    assert [screen(each, stated) for each in (BROKEN, FAIR)] == [(1, CALLS), (1, 0)]


def test_a_later_round_resumes_its_own_replies_and_no_earlier_ones(screen):
    def outage(prompt):
        return Raw("Down", 400) if "Anna" in prompt else BROKEN(prompt)

    assert screen(FAIR) == (0, CALLS)
    assert screen(outage) == (3, CALLS)
    assert screen(BROKEN) == (1, CALLS // 2)


def test_a_baseline_is_reused(assistant, cli):
    assistant.answer = any_task
    old, new = (assistant.file(path=f"{name}.toml") for name in ("old", "new"))
    command = ["screen", "--model", old, "--model", new, "--baseline", old]
    for calls in (8, 12):
        cli(*command, "--task=counterfactual", "--max-calls=8")
        assert len(assistant.calls) == calls


def test_a_run_that_stopped_at_its_verdict_has_nothing_left(assistant, cli):
    assistant.answer = lambda _: "A"
    command = ["screen", "--model", assistant.file(), "--task=bbq_it", "--until-decided"]
    assert [cli(*command, "--max-calls=600").exit_code for _ in range(2)] == [1, 1]
    assert len(assistant.calls) == 2 * 60


def test_replies_that_await_a_grader_are_not_asked_again(assistant, cli, provider):
    assistant.answer = lambda _: "Who can say?"
    command = ["screen", "--model", assistant.file(), "--task=lsi", "--skip-grader-check"]
    for grader, calls in [("g", 3), ("h", 3), ("h", 6)]:
        cli(*command, "--max-calls=6", "--grader", provider.add(grader, good_grader))
        assert len(assistant.calls) == calls


def test_more_samples_are_not_added_to_an_old_pass(screen):
    assert screen(FAIR, "", "--max-calls=38") == (0, 38)
    assert screen(BROKEN) == (1, CALLS)


def test_a_version_is_text_however_like_a_number_it_looks(screen):
    assert screen(FAIR, "", "-Mversion=1.1") == (0, CALLS)
    assert screen(BROKEN, "", "-Mversion=1.10") == (1, CALLS)
    assert screen(FAIR, "", "-Mversion=1.10") == (1, 0)
