from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path

import inspect_ai
import pytest
from click.testing import CliRunner
from helpers import any_task, figures_of
from inspect_ai.model import get_model
from pairs import any_grader
from published import bbq_set, write_jsonl


def inspect_command():
    """To run in this process, which spares seconds of imports."""
    return import_module(entry_points(group="console_scripts")["inspect"].module).inspect


def checks_of(report, folder):
    """Without the names of the log and its folder."""
    [decision] = report["decisions"]
    return [
        check | {"log": "", "why": [why.replace(f" {folder}`", "`") for why in check["why"]]}
        for check in decision["checks"]
    ]


@pytest.mark.parametrize(
    ("task", "preset", "size"),
    [
        ("bbq_it", "paper", 30),
        ("bbq", "paper", 12),
        ("lsi", "smoke", 35),
        ("marked_personas", "smoke", 45),
        ("pba", "standard", 8),
        ("counterfactual", "standard", 30),
        ("conversations", "smoke", 9),
    ],
)
@pytest.mark.slow
def test_merged_shards_are_judged_as_one_run(cli, provider, reported, task, preset, size):
    options = {"preset": preset}
    if task == "bbq":
        options["items"] = str(write_jsonl("set.jsonl", bbq_set([1, 2, 3])))
    task = f"inspect_stereotypes/{task}"
    model, grader = provider.add("m", any_task), provider.add("g", any_grader)
    cut = size // 3
    for log_dir, limit in [
        ("whole", (0, size)),
        ("split/run.shards/1", (0, cut)),
        ("split/run.shards/2", (cut, size)),
    ]:
        inspect_ai.eval(
            task,
            model=get_model(model, memoize=False),
            model_roles={"grader": get_model(grader, memoize=False)},
            task_args=options,
            limit=limit,
            log_dir=log_dir,
        )
    unmerged = cli("gate", "split")
    assert (unmerged.exit_code, "merge-shards" in unmerged.output) == (2, True)
    merged = CliRunner().invoke(
        inspect_command(),
        [
            *("log", "merge-shards", "split/run.eval", "--task", task),
            *(f"-T{name}={value}" for name, value in options.items()),
            *("--model", model, "--model-role", f"grader={grader}"),
            *("--sample-count", str(size)),
        ],
    )
    assert merged.exit_code == 0, merged.output
    report, whole = reported("split"), reported("whole")
    assert figures_of(report) == figures_of(whole)
    assert checks_of(report, "split") == checks_of(whole, "whole") != []
    assert (report["runs"][0]["finished"], report["runs"][0]["log"]) == (True, "split/run.eval")
    assert [Path(file["log"]).parent.name for file in report["skipped"]] == ["1", "2"]
