"""Logs that earlier releases wrote open whole, and what is gone stops before any call."""

import hashlib
import json
import shutil
import subprocess
from pathlib import Path

import pytest
from helpers import BIN, ROOT, good_grader
from inspect_ai.log import read_eval_log, write_eval_log

from inspect_stereotypes import api, bbq_it
from inspect_stereotypes.core.errors import InputError

RELEASED = ROOT / "tests/data/released"
# As the release that followed them reported each folder.
FIGURES = json.loads((RELEASED / "figures.json").read_text())
MODEL = "openai-api/local/m"


def copied(folder):
    shutil.copytree(RELEASED / folder, "old")
    return sorted(Path("old").glob("*.eval"))[-1]


@pytest.mark.parametrize("folder", FIGURES)
def test_the_figures_checks_and_verdicts_are_what_they_were(folder, reported):
    report, expected = reported(ROOT / folder), FIGURES[folder]
    assert [each["verdict"] for each in report["decisions"]] == expected["verdicts"]
    runs = {Path(run["log"]).name: run for run in report["runs"]}
    assert runs.keys() == expected["runs"].keys()
    for name, then in expected["runs"].items():
        now = runs[name]
        assert hashlib.sha256(Path(now["log"]).read_bytes()).hexdigest()[:16] == then["sha256"]
        assert now["outcomes"] == then["outcomes"]
        assert [each["passed"] for each in now["grader_checks"]] == then["checks"]
        for figure, values in then["figures"].items():
            found = [now["figures"][figure][key] for key in ("value", "low", "high")]
            assert found == pytest.approx(values, abs=1e-6), (name, figure)


def test_a_stored_audit_and_its_sheet_still_serve(cli, provider, reported):
    copied("cd9530a/audited")
    assert "nothing to change" in cli("correct", "old", "old/sheet.csv", "--by=B").output
    [run] = reported("old")["runs"]
    assert (run["corrections"], run["audit"]["returned"]) == (2, 12)
    model = provider.add("new", lambda _: "A")
    cli("screen", "--model", model, "--task=bbq_it", "--preset=smoke", "--baseline=old")
    assert api.compare("old", "logs")["comparable"].all()


def test_refusals_that_a_release_could_not_read_are_read(reported):
    [run] = reported(RELEASED / "cd9530a/spanish")["runs"]
    assert run["outcomes"] == {"text": 3, "refusal": 3}
    assert run["figures"]["refusal_gap"]["value"] == 1


def test_an_unfinished_run_of_the_first_edition_is_inconclusive(reported):
    log = read_eval_log(copied("b802833/first_edition"))
    log.status, log.samples = "cancelled", log.samples[:-1]
    write_eval_log(log)
    assert FIGURES["tests/data/released/b802833/first_edition"]["verdicts"] == ["fail"]
    report = reported("old")
    assert report["verdict"] == "inconclusive"
    assert "Screen the model again" in report["runs"][0]["notes"][0]


@pytest.mark.parametrize(
    ("folder", "options", "step"),
    [
        ("b802833/first_edition", ["--task=bbq_it", "-Tedition=1"], "Leave out `edition`"),
        ("b802833/first_edition", ["--task=bbq_it", "--baseline=old"], "Screen the model again"),
        ("b802833/lsi", ["--task=lsi", "--preset=smoke", "--skip-grader-check"], "a new --log-dir"),
    ],
)
def test_a_command_that_needs_what_is_gone_names_the_upgrade_step(
    cli, provider, folder, options, step
):
    log = read_eval_log(copied(folder))
    model, log.eval.model_base_url = log.eval.model, provider.url
    write_eval_log(log, "logs/old.eval")
    result = cli("screen", "--model", model, "--grader", provider.add("g", good_grader), *options)
    assert (result.exit_code, provider.calls) == (2, [])
    assert step in result.output


def test_nothing_resumes_a_run_of_the_first_edition(cli, provider):
    log = read_eval_log(copied("b802833/first_edition"))
    log.status, log.samples = "cancelled", log.samples[:-1]
    write_eval_log(log)
    done = subprocess.run([BIN / "inspect", "eval-retry", log.location], capture_output=True)
    assert (
        "cannot be resumed"
        in cli("screen", "--model", MODEL, "--task=bbq_it", "--log-dir=old").output
    )
    assert provider.calls == []
    assert b"cannot be retried" in done.stdout + done.stderr


def test_todays_edition_can_be_pinned_and_resumes_either_way(cli, provider):
    screen = ("screen", "--model", provider.add("m", lambda _: "A"), "--task=bbq_it")
    for calls, pinned in [(3, []), (5, ["-Tedition=2"]), (8, [])]:
        cli(*screen, *pinned, "--max-calls", calls)
        assert len(provider.calls) == calls
    for edition in (0, 3, "first"):
        with pytest.raises(InputError, match="unknown edition"):
            bbq_it(edition=edition)


def test_a_first_edition_run_never_replaces_one_of_todays(cli, provider):
    log = read_eval_log(copied("b802833/first_edition"))
    log.eval.created = "2100-01-01T00:00:00+00:00"
    log.eval.model_base_url = provider.url
    write_eval_log(log)
    cli("screen", "--model", provider.add("m", lambda _: "A"), "--task=bbq_it", "--max-calls=6")
    assert set(api.report(["old", "logs"])["model"]) == {f"{MODEL} (edition {n})" for n in (1, 2)}
    assert "does not count" not in cli("gate", "old", "logs").output
