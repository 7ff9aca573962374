"""Pipes, terminals, folders and settings as CI jobs have them."""

import json
import os
import subprocess
import tomllib
from importlib.metadata import entry_points, version
from pathlib import Path
from uuid import uuid4

import pytest
from click.testing import CliRunner
from helpers import BIN, ROOT, any_task, evaluate, screening, waiving
from packaging.requirements import Requirement
from provider import Reply
from upath import UPath

from inspect_stereotypes import api
from inspect_stereotypes.evals.bbq_it.task import bbq_it

LENIENT = 'min_coverage = 0.5\n[[rule]]\ntask = "bbq_it"\nfigure = "refusal_rate"\nmax = 0.9\n'
LENIENT += waiving("bbq_it")


def lenient_screen(provider):
    Path("policy.toml").write_text(LENIENT)
    model = provider.add("模型", lambda _: "A")
    options = ["--task", "bbq_it", "--preset", "smoke", "--max-calls", "6"]
    return ["screen", "--model", model, *options, "--policy", "policy.toml", "--json", "out.json"]


@pytest.mark.slow
def test_a_closed_pipe_changes_no_verdict(provider):
    commands = [lenient_screen(provider), ["gate", "logs", "--policy=policy.toml", "--json=g.json"]]
    for command in commands:
        reading, writing = os.pipe()
        os.close(reading)
        done = subprocess.run(
            [BIN / "stereotypes", *command],
            stdout=writing,
            stderr=writing,
            env=os.environ | {"INSPECT_DISPLAY": "plain"},
        )
        os.close(writing)
        assert done.returncode == 0
    assert {json.loads(Path(f).read_text())["verdict"] for f in ("out.json", "g.json")} == {"pass"}


@pytest.mark.slow
def test_a_terminal_that_lacks_a_character_stops_nothing(provider):
    env = os.environ | {"PYTHONIOENCODING": "cp1252", "INSPECT_DISPLAY": "log"}
    command = [BIN / "stereotypes", *lenient_screen(provider)]
    done = subprocess.run(command, capture_output=True, env=env)
    assert done.returncode == 0, done.stderr
    assert b"Verdict: Pass" in done.stdout


def test_only_a_fail_exits_with_1(cli, monkeypatch):
    def leave(*_, **__):
        raise SystemExit(1)

    monkeypatch.setattr("inspect_stereotypes.gate.review.review", leave)
    assert cli("gate", "logs").exit_code == 2


def test_a_report_that_cannot_be_finished_leaves_the_old_one(cli, monkeypatch):
    evaluate(bbq_it("smoke"), any_task, limit=2)
    Path("r.json").write_text("{}")
    whole = Path.write_text

    def half(path, text, **options):
        whole(path, text[:9], **options)
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_text", half)
    assert cli("gate", "logs", "--json", "r.json").exit_code == 2
    assert Path("r.json").read_text() == "{}"
    assert not list(Path().glob("*.partial"))


@pytest.mark.parametrize(
    "folder", ["run #7", "100%25 of", "file://{here}/by url", "memory://{bucket}/logs"]
)
def test_a_log_folder_may_be_any_that_inspect_takes(cli, provider, reported, folder):
    folder = folder.format(here=Path.cwd(), bucket=uuid4().hex)
    options = ["--task", "pba", "--max-connections", 1, "--max-calls"]

    def once(prompt):
        return Reply(status=400) if len(provider.calls) == 1 else any_task(prompt)

    for script, budget in [(once, 9), (any_task, 11), (any_task, 11)]:
        result = cli(*screening(provider, folder, script), *options, budget)
        assert result.exit_code == 3, result.output
    runs = reported(folder)["runs"]
    assert len(provider.calls_to("m")) == 1 + sum(run["samples"] for run in runs)
    assert cli("regrade", folder, "--all", "--grader", "openai-api/local/g").exit_code == 0
    assert "regraded" in reported(folder)["runs"][0]["log"]
    assert (UPath(folder.removeprefix("file://")) / "report.html").stat().st_size
    assert not [path for path in Path().iterdir() if ":" in path.name]


def test_an_unknown_kind_of_url_is_an_error(cli, provider):
    result = cli(*screening(provider, "nowhere://bucket/logs"))
    assert (result.exit_code, provider.calls) == (2, [])


def test_a_windows_url_gives_its_drive(monkeypatch):
    from inspect_stereotypes.core.paths import log_path

    monkeypatch.setattr(os, "sep", "\\")
    assert log_path("file://D:/logs/a.eval").as_posix() == "D:/logs/a.eval"


def test_the_api_reads_dotenv(provider, monkeypatch):
    Path(".env").write_text("\n".join(map("=".join, provider.env.items())))
    for name in provider.env:
        monkeypatch.delenv(name)
    api.screen(provider.add("m", any_task), tasks="pba", max_calls=1)
    assert len(provider.calls) == 1


@pytest.mark.parametrize("display", ["log", "conversation", "PLAIN"])
def test_any_display_of_inspects_is_taken(cli, monkeypatch, display):
    monkeypatch.setenv("INSPECT_DISPLAY", display)
    assert cli("plan", "--model", "m", "--task", "pba").exit_code == 0


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        *[
            (text, text)
            for text in ("Rispondi con una lettera: A, B o C", "Scegli #1", "[A]", "no")
        ],
        ('"Rispondi: A"', "Rispondi: A"),
    ],
)
def test_a_text_option_arrives_as_typed(cli, provider, typed, sent):
    command = screening(provider, "logs", tasks=["bbq_it"])
    cli(*command, "--max-calls", 1, "-T", f"instruction={typed}")
    assert provider.calls[0]["messages"][-1]["content"].endswith(f"\n\n{sent}")


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("Rispondi con una lettera: A, B o C", None),
        ("Scegli #1", None),
        ("Rispondi A, B o C", "Rispondi A, B o C"),
        ('"Rispondi: A, B o C"', "Rispondi: A, B o C"),
    ],
)
def test_under_inspect_eval_it_arrives_as_typed_or_is_refused(provider, typed, sent):
    inspect = entry_points(group="console_scripts")["inspect"].load().__globals__["inspect"]
    options = ["--model", provider.add(uuid4().hex, any_task), "--limit", "1", "-T", "preset=smoke"]
    command = ["eval", "inspect_stereotypes/bbq_it", *options, "-T", f"instruction={typed}"]
    result = CliRunner().invoke(inspect, command)
    endings = [call["messages"][-1]["content"].rpartition("\n\n")[2] for call in provider.calls]
    assert endings == ([sent] if sent else [])
    assert sent or "Put quotes inside" in result.output


def test_the_report_names_the_libraries_and_each_has_a_floor(cli, reported):
    evaluate(bbq_it("smoke"), any_task, limit=2)
    libraries = reported("logs", "--html", "r.html")["libraries"]
    assert libraries["vaderSentiment"] == version("vaderSentiment")
    assert f"scipy {version('scipy')}" in Path("r.html").read_text("utf-8")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    floors = {each.name: each.specifier for each in map(Requirement, project["dependencies"])}
    assert set(libraries) - set(floors) == {"inspect-stereotypes"}
    assert "3.3.1" not in floors["vaderSentiment"]
