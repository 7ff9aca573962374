"""Commands that write beside a log lose nothing, and say what they could not do."""

import errno
import shutil
import subprocess
from pathlib import Path

import pytest
from helpers import BIN, EXAMPLES, any_task, evaluate, viewer_metrics, write_csv
from inspect_ai.model import GenerateConfig

from inspect_stereotypes import api, bbq_it, pba
from inspect_stereotypes.core.tables import read_table
from inspect_stereotypes.models.identity import ModelIdentity
from inspect_stereotypes.runs import logs


def sheets():
    """Two, each of which corrects one reply."""
    api.export("logs", "all.csv")
    rows = [row.cells for row in read_table("all.csv", ["run", "key", "correction"])]
    return [write_csv(f"{n}.csv", [rows[n] | {"correction": "refusal"}]) for n in (0, 1)]


@pytest.mark.parametrize("first", [["correct", "logs", "0.csv", "--by=A"], ["annotate", "logs"]])
def test_no_command_slips_in_between_anothers_reading_and_writing(cli, monkeypatch, first):
    evaluate(bbq_it("smoke"), lambda _: "A", limit=2)
    read, second = logs.read_logs, ["correct", "logs", sheets()[1], "--by=B"]
    results = []

    def read_and_be_overtaken(*arguments):
        found = read(*arguments)
        monkeypatch.setattr(logs, "read_logs", read)
        results.append(cli(*second))
        return found

    monkeypatch.setattr(logs, "read_logs", read_and_be_overtaken)
    assert cli(*first).exit_code == 0
    assert results[0].exit_code == 2 and "is in use" in results[0].output
    assert cli(*second).exit_code == 0
    assert len(read("logs").runs[0].corrections) == 1 + (first[0] == "correct")


def test_annotate_keeps_the_mapping_that_inspect_score_was_given(cli):
    run = evaluate(pba("smoke"), any_task)
    jobs = {each["occupation"] for own in run.observations["profiles"] for each in own}
    write_csv("m.csv", [{"field": "occupation", "value": job, "category": ""} for job in jobs])
    scorer = ["--scorer", "inspect_stereotypes/pba_aggregate", "-S", "mapping=m.csv"]
    options = ["--model", "none", "--action", "append", "--overwrite"]
    subprocess.run([BIN / "inspect", "score", run.path, *scorer, *options], check=True)

    def unmapped():
        return viewer_metrics(logs.read_logs("logs").runs[0], "pba_aggregate")["unmapped_rate"]

    scored = unmapped()
    assert scored > run.analysis.figures["unmapped_rate"].value
    Path("m.csv").rename("away.csv")
    assert "m.csv, which is missing" in cli("annotate", "logs").output
    Path("away.csv").rename("m.csv")
    assert "Annotated log" in cli("annotate", "logs").output
    assert unmapped() == scored


@pytest.fixture
def log():
    Path("logs").mkdir()
    return shutil.copy(next(EXAMPLES.glob("*bbq-it*")), "logs")


@pytest.mark.parametrize("command", [["annotate"], ["export", "-o", "s.csv"]])
def test_a_damaged_log_is_named(cli, log, command):
    Path("logs/broken.eval").write_bytes(Path(log).read_bytes()[:500])
    assert "! Skipped logs/broken.eval: not a readable log" in cli(*command, "logs").output


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("name", ["s.xlsx", "s.csv"])
def test_export_names_the_file_on_a_full_disk(log, name):
    Path(name).symlink_to("/dev/full")
    command = [BIN / "stereotypes", "export", "logs", "-o", name]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr == f"Error: {name}: cannot be written (No space left on device)\n"


@pytest.mark.parametrize(
    ("writer", "command", "named"),
    [
        ("pathlib.Path.replace", ["annotate", "logs"], "Error: logs/"),
        ("pathlib.Path.replace", ["correct", "logs", "0.csv", "--by=A"], "Error: logs/"),
        ("inspect_ai.eval_set", ["screen", "--model=mockllm/m", "--task=pba"], "Error: logs:"),
    ],
)
def test_so_do_the_other_commands(cli, log, monkeypatch, writer, command, named):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    sheets()
    monkeypatch.setattr(writer, full)
    result = cli(*command)
    assert result.exit_code == 2 and named in result.output and "No space left" in result.output
    assert [file.name for file in Path("logs").glob("*.*") if "lock" not in file.name] == [
        Path(log).name
    ]


def test_no_setting_of_retries_or_time_outs_is_part_of_a_runs_identity():
    names = [name for name in GenerateConfig.model_fields if "retries" in name or "timeout" in name]
    config = GenerateConfig(**dict.fromkeys(names, 3))
    assert "max_transient_retries" in names
    assert ModelIdentity.described("m", None, {}, config) == ModelIdentity("m")


def test_the_help_names_the_default_tasks(cli):
    from inspect_stereotypes.evals.catalog import evaluations

    *others, last = (name for name, each in evaluations().items() if each.design.by_default)
    shown = " ".join(cli("screen", "--help").output.split())
    assert f"Default: {', '.join(others)} and {last}." in shown
