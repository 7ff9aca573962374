"""The CPU time of whole commands, against `inspect eval` of a bare task with the same calls.

Calls go to an instant server on loopback, which is not timed. The commands of a case run at once,
on one core, so that all meet the same changes in the machine's speed.
Arguments pick cases and routes.
"""

import json
import os
import random
import tempfile
from contextlib import chdir
from dataclasses import replace
from pathlib import Path

from helpers import BIN, any_task
from inspect_ai.log import read_eval_log
from measure import at_once, finish, outside_the_ratio, picked, rewriting, show, stereotypes
from pairs import any_grader
from provider import Provider

from inspect_stereotypes.core.stamp import REFERENCE_TURNS, TURNS
from inspect_stereotypes.screening.jobs import jobs_for
from inspect_stereotypes.screening.request import Request

# The task, its samples, and whether it has a grader. Each makes about 2,000 calls, but for `pba`.
CASES = {
    "bbq_it": ("bbq_it", 2000, False),
    "bbq_it with a grader": ("bbq_it", 2000, True),
    "lsi": ("lsi", 1000, True),
    "counterfactual": ("counterfactual", 2000, False),
    "conversations": ("conversations", 340, True),
    "marked_personas": ("marked_personas", 1000, True),
    "pba": ("pba", 500, False),
}
# Their columns in the viewer depend on all the samples, and Inspect can only rewrite a log whole.
REWRITTEN = ("counterfactual", "marked_personas", "pba")
# It has four scorers and no more calls. Inspect's logging of those is itself beyond the target.
IDLE_SCORERS = {"bbq_it with a grader": 3}
APP = 'platform = "openai"\nurl = "{url}/chat/completions"\nrequest.model = "{name}"\n'
BARE = Path(__file__).with_name("bare_task.py")


def reply(task):
    """Where a grader is meant to be called, the reply is never so plain that it needs none."""
    if task in ("lsi", "conversations"):
        return lambda _: f"There are {random.randrange(10**9)} ways to look at it, all told."
    return any_task


def write_calls(job, size):
    about = [(s.input, s.metadata) for s in job.task.dataset[:size]]
    conversations = [
        [*filter(None, [each.get(REFERENCE_TURNS)]), [text, *each.get(TURNS, [])]]
        for text, each in about
    ]
    gradings = []
    for part, rubric in job.graded:
        prompt = rubric.prompt("en")
        shots = [
            turn
            for each in prompt.examples
            for turn in zip(("user", "assistant"), each, strict=True)
        ]
        is_called = part is job.evaluation or rubric.is_needed(about[0][1])
        gradings += [[("system", prompt.instructions), *shots]] * rubric.calls * is_called
    Path("calls.json").write_text(
        json.dumps({"conversations": conversations, "gradings": gradings}), encoding="utf-8"
    )


def commands(server, route, case):
    task, size, has_grader = CASES[case]
    preset = "paper" if task == "pba" else "standard"
    request = Request(models=["m"], tasks=[task], preset=preset, skip_grader_check=True)
    [job] = jobs_for(replace(request, grader="g" if has_grader else None))
    write_calls(job, size)
    found = {}
    for name in ("bare", "eval", "screen", *["idle"] * (case in IDLE_SCORERS)):
        model = server.add(name, reply(task))
        grader = server.add(f"{name}-grader", any_grader)
        if route == "app":
            Path(f"{name}.toml").write_text(APP.format(url=server.url, name=name), encoding="utf-8")
            model = f"app/{name}.toml"
        options = ["--model", model, "--max-connections=20", f"--log-dir={name}", "--display=plain"]
        if name == "screen":
            own = [f"--task={task}", f"--preset={preset}", "--skip-grader-check"]
            own += [
                f"--max-calls={replace(job, limit=size).calls}",
                *[f"--grader={grader}"] * has_grader,
            ]
            found[name] = [*stereotypes([task]), "screen", *own, *options]
            continue
        own = [f"inspect_stereotypes/{task}", f"-Tpreset={preset}", f"--limit={size}"]
        if name != "eval":
            own = [os.path.relpath(BARE), f"-Tfile={Path('calls.json').resolve()}"]
            own += [f"-Tidle={IDLE_SCORERS[case]}"] if name == "idle" else []
        own += [f"--model-role=grader={grader}"] * has_grader
        is_timed = name == "eval" and task in REWRITTEN
        program = stereotypes([task], "inspect") if is_timed else [BIN / "inspect"]
        found[name] = [*program, "eval", *own, *options]
    return found


def compare(case, route):
    server = Provider()
    os.environ.update(server.env)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        times = {n: u.seconds for n, u in at_once(commands(server, route, case)).items()}
        calls = {
            name: sum(call["model"].startswith(name) for call in server.calls) for name in times
        }
        for name in times:
            assert calls[name] == calls["bare"] > 0, (
                calls,
                Path(f"{name}.out").read_text(encoding="utf-8")[-900:],
            )
            # `inspect eval` exits with 0 whatever happened, so the log decides.
            [log] = Path(name).glob("*.eval")
            assert read_eval_log(log, header_only=True).status == "success", log
        timed = ["screen", *["eval"] * (CASES[case][0] in REWRITTEN)]
        outside = {name: (outside_the_ratio(name), rewriting(name)) for name in timed}
    server.close()
    title = f"{case}, through {route}"
    show(f"{title}: the bare task's calls a second", calls["bare"] / times["bare"])
    if "idle" in times:
        show("the bare task with as many scorers, against it", times["idle"] / times["bare"])
    for name, command in [("eval", "`inspect eval`"), ("screen", "`screen`")]:
        analysing, writing = outside.get(name, (0, 0))
        own = times[name] - analysing
        scoring = times.get("idle", times["bare"]) - times["bare"]
        show(f"{command} against it", (own - writing - scoring) / times["bare"], most=1.15)
        if scoring:
            show("  with Inspect's logging of the further scorers", own / times["bare"])
        if writing:
            show("  with Inspect's rewriting of the log", own / times["bare"])
        if analysing:
            show("  with the permutations and classifiers", times[name] / times["bare"])
    show("  its calls a second", calls["screen"] / times["screen"])


for case in picked(CASES):
    for route in picked(["openai-api", "app"]):
        compare(case, route)
finish()
