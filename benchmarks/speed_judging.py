"""The CPU time of `gate` and `report` as whole commands, against reading the logs' summaries.

Arguments pick tasks, or `all` for the two models together. `LOGS=FOLDER` keeps the logs, which take
ten minutes to make.
"""

import multiprocessing
import os
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from measure import at_once, finish, outside_the_ratio, picked, show, stereotypes
from model_logs import SAMPLES, screen

READ = (
    "import sys; from inspect_ai.log import read_eval_log_sample_summaries as read\n"
    "for log in sys.argv[1:]: read(log)"
)
CHECKS = {"lsi": "lsi*", "conversations": "[ch]*", "counterfactual": "h*", "marked_personas": "h*"}


def compare(case, logs):
    folders, options = [logs], ["--baseline=mockllm/a"]
    if case != "all":
        folders, options = [logs / "b" / case, *logs.glob(f"checks/{CHECKS.get(case)}")], []
    files = [file for folder in folders for file in folder.rglob("*.eval")]
    ours = stereotypes(SAMPLES if case == "all" else [case])
    used = at_once(
        {
            "reading": [sys.executable, "-c", READ, *files],
            "gate": [*ours, "gate", *folders, *options],
            "report": [*ours, "report", *folders, *options, "--html=r.html", "--json=r.json"],
        }
    )
    show(f"{case}: reading the summaries, s", reading := used["reading"].seconds)
    for command, most in [("gate", 2), ("report", 3)]:
        said = Path(f"{command}.out").read_text("utf-8")
        assert "mockllm/b: " in said, said
        outside = outside_the_ratio(command)
        show(f"`{command}` against it", (used[command].seconds - outside) / reading, most=most)
        if outside:
            show("  with the permutations and classifiers", used[command].seconds / reading)
        show("  peak memory, GB", used[command].peak_gb, most=1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        logs = Path(os.environ.get("LOGS", f"{folder}/logs")).resolve()
        if not logs.exists():
            # In its own process, since a command's peak memory starts at that of its parent.
            maker = multiprocessing.Process(target=screen, args=(logs, ["a", "b"]))
            maker.start()
            maker.join()
        with chdir(folder):
            for case in picked([*SAMPLES, "all"]):
                compare(case, logs)
    finish()
