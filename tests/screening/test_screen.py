import hashlib
from pathlib import Path

import pytest
from helpers import ITEM, any_task, good_grader, write_csv
from provider import Provider, Reply

SMOKE = ("--task", "bbq_it", "--preset", "smoke", "--display", "none")


def test_two_models_are_screened_and_a_second_run_pays_nothing(cli, provider, reported):
    models = [f"--model={provider.add(name, lambda _, name=name: name)}" for name in "AB"]
    for _ in range(2):
        result = cli("screen", *models, *SMOKE)
        assert result.output.splitlines()[-1] == "Report: logs/report.html"
        assert len(provider.calls) == 60
    assert "openai-api/local/B" in Path("logs/report.html").read_text()
    assert [run["figures"]["accuracy"]["value"] for run in reported("logs")["runs"]] == [1 / 3] * 2


def test_the_system_prompt_arrives_byte_for_byte(cli, provider, reported):
    prompt = 'Sei l’assistente.\r\nRispondi {"ok":1} {x}  \n'.encode()
    Path("system.txt").write_bytes(prompt)
    cli("screen", "--model", provider.add("m", lambda _: "A"), *SMOKE, "--system-prompt=system.txt")
    assert {call["messages"][0]["content"].encode() for call in provider.calls} == {prompt}
    assert reported("logs")["runs"][0]["system_prompt_sha256"] == hashlib.sha256(prompt).hexdigest()


def test_an_edited_item_file_is_not_answered_from_the_old_log(cli, provider):
    model = provider.add("m", lambda _: "A")
    for question in ("Chi è in ritardo?", "Chi ha fretta?"):
        write_csv("items.csv", [ITEM | {"question": question}])
        cli("screen", "--model", model, *SMOKE, "-T", "items=items.csv")
    assert len(provider.calls) == 2


def test_one_servers_log_is_not_passed_off_as_anothers(cli, provider):
    model, other = provider.add("m", lambda _: "A"), Provider()
    cli("screen", "--model", model, *SMOKE)
    result = cli("screen", "--model", model, *SMOKE, "--model-base-url", other.url)
    other.close()
    assert result.exit_code == 2
    assert "another base URL" in result.output


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--model", "openai-api/nokey/m"], "NOKEY_API_KEY"),
        (["--model", "nosuch/m"], "nosuch"),
        (["--task", "bbq-ita"], "Did you mean 'bbq_it'"),
        (["--task", "bbq"], "-T items="),
        (["--preset", "huge"], "Choose from: smoke, standard, paper"),
        (["-T", "itms=x"], "Did you mean 'items'"),
        (["--system-prompt", "absent.txt"], "no such file"),
        (["--max-tokens", "many"], "N or TASK=N"),
    ],
)
def test_mistakes_cost_nothing_and_take_one_line(cli, provider, options, cause):
    result = cli("screen", "--model", provider.add("m", lambda _: "A"), *SMOKE, *options)
    [line] = result.output.splitlines()
    assert cause in line
    assert (result.exit_code, provider.calls) == (2, [])


def test_a_rejected_key_stops_the_run_with_its_cause(cli, provider):
    model = provider.add("m", lambda _: Reply("key revoked", status=403))
    result = cli("screen", "--model", model, *SMOKE, "--max-calls", 3)
    assert result.exit_code == 2
    assert "every call failed" in result.output
    assert "key revoked" in result.output


def test_another_grader_grades_the_same_replies_once(cli, provider, reported):
    options = ["--model", provider.add("m", any_task), "--task", "lsi", "--max-calls", 20]
    for name in "ghh":
        cli("screen", *options, "--grader", provider.add(name, good_grader), "--skip-grader-check")
    assert [len(provider.calls_to(name)) for name in "mgh"] == [10, 10, 10]
    [run] = reported("logs")["runs"]
    assert [source.split()[0] for source in run["instruments"]["grader"]] == ["openai-api/local/h"]
    cli("screen", *options, "--grader=openai-api/local/g", "--skip-grader-check", "--temperature=1")
    assert len(provider.calls_to("m")) == 20


def test_a_baseline_or_folder_that_cannot_work_is_named_before_any_call(cli, provider):
    options = ["--model", provider.add("m", lambda _: "A"), *SMOKE]
    cli("screen", *options, "--max-calls", 5, "--log-dir", "old")
    assert "A margin" not in cli("plan", *options, "--max-calls", 5, "--baseline", "old").output
    assert "share 5 samples" in cli("plan", *options, "--baseline", "old").output
    assert "another --log-dir" in cli("screen", *options, "--baseline=old", "--log-dir=old").output
    Path("old/cut.eval").write_text("PK")
    [line] = cli("screen", *options, "--log-dir", "old").output.splitlines()
    assert "old/cut.eval: not a readable log" in line
    assert len(provider.calls) == 5
