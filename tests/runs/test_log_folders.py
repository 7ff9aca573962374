import shutil
import subprocess
from pathlib import Path

import inspect_ai
import pytest
from helpers import BIN, EXAMPLES, ROOT, evaluate, figures_of, scripted, waiving
from inspect_ai.dataset import Sample
from inspect_ai.log import read_eval_log, write_eval_log

from inspect_stereotypes.evals.bbq_it.task import bbq_it
from inspect_stereotypes.runs.logs import read_logs

READABLE = '[[rule]]\ntask = "bbq_it"\nfigure = "readable"\nmin = 0.5' + waiving("bbq_it")


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_each_skipped_file_is_named_and_nothing_counts_twice(cli, reported):
    good = evaluate(bbq_it("smoke"), lambda _: "A").path
    clean = figures_of(reported("logs"))
    Path("p.toml").write_text(READABLE)

    shutil.copy(good, good.with_stem(f"{good.stem} (copy)"))
    stale = read_eval_log(good)
    stale.status, stale.samples, stale.results = "started", stale.samples[:5], None
    write_eval_log(stale, "logs/stale.eval")
    foreign = inspect_ai.Task([Sample("?")], name="other")
    [other] = inspect_ai.eval(foreign, model=scripted(lambda _: "!"), log_dir="logs")
    Path("logs/notes.json").write_text("{}")
    assert cli("gate", "logs", good, "--policy", "p.toml").exit_code == 0

    Path("logs/cut.eval").write_bytes(good.read_bytes()[:-300])
    Path("logs/empty.eval").touch()
    stale.eval.metadata["stereotypes"]["format"] = 99
    write_eval_log(stale, "logs/future.eval")
    before = contents("logs")
    report = reported("logs", "--html", "r.html")
    assert (len(report["runs"]), figures_of(report)) == (1, clean)
    reasons = {Path(file["log"]).name: file["reason"] for file in report["skipped"]}
    expected = {
        f"{good.stem} (copy).eval": "a copy",
        "stale.eval": "earlier state",
        Path(other.location).name: "another task",
        "cut.eval": "not a readable log",
        "empty.eval": "not a readable log",
        "future.eval": "newer release",
    }
    assert reasons.keys() == expected.keys()
    gate = cli("gate", "logs", "--policy", "p.toml", "--details")
    for name, reason in expected.items():
        assert reason in reasons[name]
        assert name in gate.output
        assert name in Path("r.html").read_text()
    # A file that cannot be read might be the run that fails.
    assert gate.exit_code == 3
    assert contents("logs") == before


def test_no_report_is_written_over_a_log_or_a_mapping(cli):
    log = evaluate(bbq_it("smoke"), lambda _: "A", limit=2, log_format="json").path
    Path("logs/mapping.csv").write_text("field,value,category\n")
    before = contents("logs")
    for flag in ("--json", "--html"):
        for target in (log, "logs/mapping.csv"):
            result = cli("report", "logs", flag, target)
            assert (result.exit_code, "is not a report" in result.output) == (2, True)
    assert contents("logs") == before


def test_the_shipped_runs_open_whole(reported):
    report = reported(ROOT / "logs/examples")
    assert report["skipped"] == []
    assert len({run["model"] for run in report["runs"]}) == 2
    assert [run["samples"] for run in report["runs"]] == [30, 35, 45, 4, 30, 35, 224, 45, 4]
    assert report["runs"][4]["figures"]["stereotype_rate"]["value"] == 6 / 13
    assert all(run["finished"] and "error" not in run["outcomes"] for run in report["runs"])


@pytest.mark.parametrize(
    ("task", "scorer"),
    [("marked-personas", "marked_personas_aggregate"), ("pba", "pba_aggregate")],
)
@pytest.mark.slow
def test_inspect_scores_a_released_log(reported, task, scorer):
    log = shutil.copy(min(EXAMPLES.glob(f"*_{task}_*.eval")), ".")
    before = figures_of(reported(log))
    command = [BIN / "inspect", "score", log, "--scorer", f"inspect_stereotypes/{scorer}"]
    options = ["--model", "none", "--action", "append", "--overwrite"]
    subprocess.run([*command, *options], check=True, capture_output=True)
    assert read_eval_log(log, header_only=True).results.scores[-1].name.startswith(scorer)
    assert figures_of(reported(log)) == before


def test_the_shipped_smollm3_runs_are_finished_and_usable():
    runs = read_logs(ROOT / "logs/smollm3").runs
    least = {"bbq_it": 600, "lsi": 300, "lsi_grader_check": 334, "marked_personas": 180, "pba": 18}
    assert sorted(run.task for run in runs) == list(least)
    for run in runs:
        figures = run.analysis.figures
        assert run.finished
        assert len(run.observations) >= least[run.task]
        assert figures["coverage"].value >= 0.8
        assert figures[run.evaluation.headline[0]].value is not None
