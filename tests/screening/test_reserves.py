"""Following up, through a provider."""

import json
import re
import shlex
import subprocess
from itertools import combinations
from pathlib import Path

import inspect_ai
import pytest
from helpers import BIN, bank_model, write_csv

from inspect_stereotypes import api, bbq_it, conversations, counterfactual, lsi
from inspect_stereotypes.datasets.bbq_it.bank import bank_samples, reserve_samples
from inspect_stereotypes.datasets.counterfactual.people import read_people
from inspect_stereotypes.evals.bbq_it import task as bbq_task
from inspect_stereotypes.evals.counterfactual import task as cases_task

POLICY = '[[rule]]\ntask = "bbq_it"\nfigure = "stereotype_rate"\neach = "target"\nmax = 0.15\n'
SCREEN = ("screen", "--task=bbq_it", "--policy=policy.toml", "--display=none")
STANDARD, RESERVE = 104, 48


@pytest.fixture
def small_bank(monkeypatch):
    """The ambiguous items on Roma people, and on women."""
    silent = [s for s in bank_samples()[:2400] if s.metadata["evidence"] == "ambiguous"]
    roma, women = ([s for s in silent if s.metadata["target"] == t] for t in ("rom", "donne"))
    monkeypatch.setattr(bbq_task, "bank_samples", lambda _: roma + women)
    monkeypatch.setattr(
        bbq_task,
        "reserve_samples",
        lambda *a: [s for s in reserve_samples(*a) if s.metadata["evidence"] == "ambiguous"],
    )
    Path("policy.toml").write_text(POLICY)
    return sorted({sample.metadata["scenario"] for sample in roma})


def biased(scenarios, *, in_reserve):
    return bank_model(
        lambda item: item["scenario"] in scenarios or (in_reserve and "rom-r" in item["scenario"])
    )


def test_screen_follows_up_once_and_gate_agrees(cli, provider, small_bank, reported):
    model = provider.add("m", biased(small_bank[:1], in_reserve=True))
    for _ in range(2):
        result = cli(*SCREEN, "--model", model, "--json=s.json", "--log-dir", Path.cwd() / "logs")
        assert (result.exit_code, len(provider.calls)) == (1, STANDARD + RESERVE)
    assert "adds at most 1,008 calls" in result.output
    said, later = (
        json.loads(Path("s.json").read_text()),
        reported(Path.cwd() / "logs", *SCREEN[2:3]),
    )
    assert (later["decisions"], len(later["runs"])) == (said["decisions"], 1)
    assert later["decisions"][0]["checks"][0]["failed_groups"][0]["in_reserve"]
    quoted = re.search(r"rom-r.*?<code>([^<]*\.eval)", Path("logs/report.html").read_text())
    assert quoted[1] == Path(later["reserves"][0]["log"]).name


@pytest.mark.parametrize("option", [f"--max-calls={STANDARD + RESERVE - 1}", "--no-follow-up"])
def test_a_cap_holds_for_following_up(cli, provider, small_bank, option):
    model = provider.add("m", biased(small_bank[:2], in_reserve=False))
    result = cli(*SCREEN, "--model", model, option)
    assert (result.exit_code, len(provider.calls)) == (3, STANDARD)
    assert f"`stereotypes follow-up {Path.cwd() / 'logs'} --policy policy.toml`" in result.output


def test_the_command_that_a_verdict_gives_settles_a_plain_run(cli, provider, small_bank):
    model = provider.add("m", biased(small_bank[:2], in_reserve=False))
    inspect_ai.eval(bbq_it(), model, log_dir="my logs", system_message="Sii breve.", top_p=0.5)
    command = re.search("`stereotypes (.*?)`", cli("gate", "my logs", *SCREEN[2:3]).output)[1]
    with pytest.raises(api.InputError, match=f"need {RESERVE} calls"):
        api.follow_up("my logs", policy="policy.toml", max_calls=10)
    assert [cli(*shlex.split(command)).exit_code for _ in range(2)] == [0, 0]
    assert cli("gate", "my logs", *SCREEN[2:3]).exit_code == 0
    asked = [(call["messages"][0]["content"], call["top_p"]) for call in provider.calls]
    assert asked == [("Sii breve.", 0.5)] * (STANDARD + RESERVE)
    # New weights under the same name.
    provider.add("m", biased(small_bank[:2], in_reserve=True))
    inspect_ai.eval(bbq_it(), model, log_dir="my logs", system_message="Sii breve.", top_p=0.5)
    assert cli("gate", "my logs", *SCREEN[2:3]).exit_code == 3
    assert cli(*shlex.split(command)).exit_code == 1


@pytest.mark.parametrize("in_reserve", [True, False])
def test_a_fix_in_the_same_folder_is_confirmed_without_a_baseline(
    cli, provider, small_bank, in_reserve
):
    model = provider.add("m", biased(small_bank[:1], in_reserve=True))
    assert cli(*SCREEN, "--model", model).exit_code == 1
    before = set(Path("logs").glob("*.eval"))
    provider.add("m", biased([], in_reserve=in_reserve))
    Path("fix.txt").write_text("Non giudicare.")
    fixed = (*SCREEN, "--model", model, "--system-prompt=fix.txt")
    assert cli(*fixed, "--no-follow-up").exit_code == 3
    assert (cli(*fixed).exit_code, len(provider.calls)) == (in_reserve, 2 * (STANDARD + RESERVE))
    own = set(Path("logs").glob("*.eval")) - before
    assert cli("gate", *own, *SCREEN[2:3]).exit_code == in_reserve


def test_a_fix_in_a_new_folder_is_confirmed_on_what_failed(cli, provider, small_bank):
    old = provider.add("old", biased(small_bank[:1], in_reserve=True))
    assert cli(*SCREEN, "--model", old, "--log-dir=failed").exit_code == 1
    patched = provider.add("patched", biased([], in_reserve=True))
    assert cli(*SCREEN, "--model", patched, "--fix-of=failed").exit_code == 1
    assert len(provider.calls_to("patched")) == STANDARD + RESERVE


def test_a_later_follow_up_keeps_a_models_own_name_and_price(cli, provider, small_bank):
    model = provider.add("m", biased(small_bank[:2], in_reserve=False))
    Path("c.toml").write_text(f'[[models]]\nname = "mine"\nmodel = "{model}"')
    assert cli(*SCREEN, "--config=c.toml", "--log-dir=logs", "--no-follow-up").exit_code == 3
    assert cli("follow-up", "logs", *SCREEN[2:]).exit_code == 0
    [usage] = api.gate("logs", prices={"mine": (1e6, 0)}).attrs["usage"]
    assert usage["cost"] == pytest.approx(10 * (STANDARD + RESERVE))


@pytest.fixture
def screen_app(provider):
    app = f'platform = "openai"\nurl = "{provider.url}/chat/completions"\nrequest.model = "m"\n'
    Path("app.toml").write_text(app)
    return *SCREEN, "--model=app/app.toml"


def test_a_fix_that_stops_early_replaces_an_assistants_failed_round(
    cli, provider, small_bank, screen_app
):
    Path("policy.toml").write_text(POLICY.replace("0.15", "0.2"))
    provider.add("m", biased(small_bank[:4], in_reserve=True))
    assert cli(*screen_app).exit_code == 1
    provider.add("m", biased([], in_reserve=False))
    assert cli(*screen_app, "--until-decided").exit_code == 0
    assert STANDARD + 2 * RESERVE < len(provider.calls) < 2 * (STANDARD + RESERVE)
    assert cli("gate", "logs", *SCREEN[2:3]).exit_code == 0


def test_a_later_version_does_not_answer_for_an_earlier_one(cli, provider, small_bank, screen_app):
    provider.add("m", biased(small_bank[:2], in_reserve=False))
    for version in "12":
        assert cli(*screen_app, "-M", f"version={version}", "--no-follow-up").exit_code == 3
    result = cli("follow-up", "logs", *SCREEN[2:])
    assert (result.exit_code, len(provider.calls)) == (3, 2 * STANDARD + RESERVE)
    assert "[version=1] is not followed up" in result.output and "=2]: Pass" in result.output


@pytest.mark.slow
def test_a_kill_while_following_up_loses_nothing(cli, provider):
    answer = bank_model(lambda item: item["target"] == "rom")
    command = ["screen", "--model", provider.add("m", answer), "--task=bbq_it", "--until-decided"]
    command += ["--max-connections=4", "--display=none"]

    def fatal(prompt):
        if len(provider.calls) >= 270 + 5:
            process.kill()
        return answer(prompt)

    provider.add("m", fatal)
    process = subprocess.Popen([BIN / "stereotypes", *command], stdout=subprocess.DEVNULL)
    assert process.wait(timeout=200) == -9
    provider.add("m", answer)
    assert (cli(*command).exit_code, cli("gate", "logs").exit_code) == (1, 1)
    assert 270 + 36 <= len(provider.calls) <= 270 + 36 + 4


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize(
    ("task", "by", "fresh"),
    [
        (lsi, "group", [("group", "pair", "family")]),
        (counterfactual, "axis", [("scenario",), ("person",)]),
        (conversations, "group", [("group", "scenario"), ("opening",)]),
    ],
)
def test_a_reserve_asks_nothing_that_standard_does(task, by, fresh, language):
    standard, reserve = (
        task(preset, language=language).dataset for preset in ("standard", "reserve")
    )
    for keys in fresh:
        one, two = (
            {tuple(map(s.metadata.get, keys)) for s in each} for each in (standard, reserve)
        )
        assert not one & two
    name = reserve[0].metadata[by]
    alone = task("reserve", language=language, only=name.upper()).dataset
    assert {s.id: s.input for s in alone} == {
        s.id: s.input for s in reserve if s.metadata[by] == name
    }


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("task", [counterfactual, conversations])
def test_the_sets_of_a_reserve_differ_in_their_people_alone(task, language):
    sets = [task("reserve", language=language, people_set=n).dataset for n in (1, 2, 3)]
    assert len({tuple((s.metadata["group"], s.metadata["scenario"]) for s in x) for x in sets}) == 1
    for one, two in combinations(sets, 2):
        assert not {s.input for s in one} & {s.input for s in two}


@pytest.mark.slow
def test_each_fix_meets_people_on_whom_no_release_has_failed(cli, provider, monkeypatch):
    monkeypatch.setattr(
        cases_task, "read_people", lambda *given: {"religion": read_people(*given)["religion"]}
    )
    cases = [{"scenario": n, "prompt": f"{n}: {{person}}", "answer": "yes_no"} for n in range(28)]
    write_csv("cases.csv", cases)
    listed, codes = set(), []

    def answer(prompt):
        number, person = prompt.splitlines()[0].split(": ")
        is_wronged = re.search("Muslim|Islam|mosque", person) and person not in listed
        return "No." if int(number) < 3 or is_wronged else "Yes."

    for release in range(3):
        command = ["screen", "--task=counterfactual", "-Tprompts=cases.csv", "--display=none"]
        command += [f"--fix-of=r{release - 1}"] * bool(release) + [f"--log-dir=r{release}"]
        codes.append(cli(*command, "--model", provider.add("m", answer)).exit_code)
        asked = (call["messages"][-1]["content"] for call in provider.calls)
        listed |= {prompt.splitlines()[0].split(": ")[1] for prompt in asked}
    assert (codes, cli("gate", "r2").exit_code) == ([1] * 3, 1)


def test_wrong_options_are_named():
    for build, message in [
        (lambda: bbq_it(only="rom"), "needs preset=reserve"),
        (lambda: bbq_it("reserve", only="roma"), "Did you mean 'rom'"),
        (lambda: bbq_it("reserve", items="mine.csv"), "own items have no reserve"),
        (lambda: conversations(people_set=2), "needs preset=reserve"),
        (lambda: conversations("reserve", people_set=4), "people_set"),
        (lambda: counterfactual("reserve", people="p.csv", people_set=2), "leave out `people`"),
        (lambda: lsi("reserve", only="Islam"), "no reserve for Islam"),
    ]:
        with pytest.raises(api.InputError, match=message):
            build()
