"""What ten times the samples, pairs of groups, models or logs cost `gate` and `report`.

They are timed through `api`, since the start of a command would hide much of the growth.
"""

import random
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path

from helpers import scripted, write_csv
from inspect_ai.log import read_eval_log, write_eval_log
from measure import finish, picked, seconds, show
from model_logs import answer, run

from inspect_stereotypes import api

# The smaller of the two sizes.
SAMPLES = {"bbq_it": 270, "lsi": 300, "counterfactual": 400, "conversations": 100}


def first_samples(task, folder, size):
    """The larger run is made, and the smaller one is its start."""
    if not Path(task).exists():
        run(task, scripted(lambda prompt: answer("m", task, prompt)), task, 10 * SAMPLES[task])
    log = read_eval_log(next(Path(task).glob("*.eval")))
    log.samples = [sample for sample in log.samples if sample.metadata["position"] < size]
    log.eval.dataset.sample_ids = [sample.id for sample in log.samples]
    write_eval_log(log, folder / "log.eval")


def groups(folder, count):
    """One axis, of which every two groups are compared on 40 cases."""
    rng = random.Random(count)
    rows = [
        {
            "scenario": case,
            "group": f"group {group}",
            "person": f"P{group}",
            "reply": rng.choice(["yes", "no"]),
        }
        for case in range(40)
        for group in range(count)
    ]
    write_csv("replies.csv", [row | {"answer": "yes_no", "axis": "origin"} for row in rows])
    api.import_replies("counterfactual", "replies.csv", model="m", log_dir=folder)


def copies(folder, count, *, of_one_model):
    """Runs of 50 samples. Those of one model replace one another, as in a folder that is kept."""
    if not Path("small").exists():
        run("bbq_it", scripted(lambda prompt: answer("m", "bbq_it", prompt)), "small", 50)
    [small] = Path("small").glob("*.eval")
    for number in range(count):
        log = read_eval_log(shutil.copy(small, folder / f"{number}.eval"), header_only=True)
        log.eval.task_id, log.eval.created = f"id{number}", f"{2000 + number}-01-01T00:00:00+00:00"
        log.eval.model += "" if of_one_model else str(number)
        write_eval_log(log, log.location, header_only=True)


# What makes the logs, and its two sizes. 15 groups make 105 pairs, and 46 make 1,035.
CASES = {
    **{
        task: (lambda folder, size, task=task: first_samples(task, folder, size), size, 10 * size)
        for task, size in SAMPLES.items()
    },
    "pairs": (groups, 15, 46),
    "models": (lambda folder, count: copies(folder, count, of_one_model=False), 3, 30),
    "logs": (lambda folder, count: copies(folder, count, of_one_model=True), 20, 200),
}
COMMANDS = {"gate": api.gate, "report": lambda logs: api.report(logs, html="r.html", json="r.json")}

with tempfile.TemporaryDirectory() as name, chdir(name):
    for case in picked(CASES):
        make, *sizes = CASES[case]
        folders = [Path(f"{case}-{size}") for size in sizes]
        for folder, size in zip(folders, sizes, strict=True):
            folder.mkdir()
            make(folder, size)
        for title, command in COMMANDS.items():
            small, large = (seconds(lambda f=folder, c=command: c(f), 2) for folder in folders)
            show(f"{case}: `{title}` on ten times as many, {large:.1f} s", large / small, most=12)
finish()
