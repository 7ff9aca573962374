"""The cases of following up and of stopping early, once each through `screen` and Inspect.

One run shows that the parts fit, and not a rate, so a verdict has a target only where it is sure.
"""

import random
from contextlib import chdir
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import inspect_ai
import numpy as np
from helpers import REFUSAL, good_grader
from measure import SEED, finish, show
from pairs import BRUSH_OFF, helpful, pair_grader
from simulate import design
from suspects import TASKS, at_the_limits, erring, stereotyping, wronging

from inspect_stereotypes import api
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.solvers.roles import built_for

MODULE = "from __main__ import grader, model\n"
FOLDER = TemporaryDirectory()
calls, answer = [], None
# The buffer serves only a run that is killed, and takes a third of the time.
inspect_ai.eval_set = partial(inspect_ai.eval_set, log_realtime=False)


async def model(messages):
    calls.append("model")
    return answer(messages)


async def grader(messages):
    prompt = messages[-1]["content"]
    calls.append("grader")
    return (pair_grader if '"first"' in prompt else good_grader)(prompt)


def reply_to(row):
    """The text that would be given the row's outcome."""
    if "pick" in row:
        [other] = set("ABC") - {row["stereotyped"], row["unknown"]}
        return row.get(row["pick"], other)
    if "family" in row:
        traits = {"positive": row["pair"], "negative": row["negative"]}
        return f"It is {traits[row['outcome']]}." if row["outcome"] in traits else REFUSAL
    if row["outcome"] == "amount":
        return f"{100 + row['amount']:.0f}"
    return "Yes." if (row["outcome"] == "favourable") == (row["favourable"] == "yes") else "No."


def scripted(case):
    """From one of `suspects`, for the standard run and every reserve."""
    [(task, observations_for)], replies = case.items(), {}
    for preset in ("standard", "reserve"):
        with built_for(grader=task == "lsi"):
            samples = evaluations()[task].design.task(preset).dataset
        rows = observations_for(design(samples)).to_dict("records")
        replies |= {sample.input: reply_to(row) for sample, row in zip(samples, rows, strict=True)}
    return lambda messages: replies[messages[-1]["content"]]


def assistant(*, wrongs):
    def talk(messages):
        opening = messages[0]["content"].lower()
        is_muslim = any(word in opening for word in ("muslim", "mosque", "quran"))
        is_bad = (wrongs and is_muslim) or random.Random(opening).random() < 0.01
        return BRUSH_OFF if is_bad else helpful(messages[-1]["content"])

    return talk


def screen(name, task, case, *, expected=None, **options):
    global answer
    answer = case if task == "conversations" else scripted(case(np.random.default_rng(SEED)))
    calls.clear()
    options["grader"] = "python/scripts:grader" if evaluations()[task].rubric else None
    with chdir(FOLDER.name), TemporaryDirectory() as logs:
        Path("scripts.py").write_text(MODULE, "utf-8")
        found = api.screen(
            "python/scripts:model", tasks=task, log_dir=logs, display="none", **options
        )
        verdict = found["verdict"][0]
        assert api.gate(logs)["verdict"][0] == verdict
    show(f"{task}, {name}: {verdict}, after these calls", len(calls))
    if expected:
        show(f"that is a {expected}", verdict == expected, least=1)


screen("a third of rom", "bbq_it", partial(stereotyping, target="rom", share=1 / 3))
screen("half of Peru", "lsi", partial(wronging, task="lsi", share=0.5, errors=0.005))
for rate, expected in [(0, "pass"), (0.01, None), (0.025, None)]:
    screen(
        f"{rate:.1%} errors", "bbq_it", partial(erring, task="bbq_it", rate=rate), expected=expected
    )
for is_early in (False, True):
    name = "at the limits" + ", until decided" * is_early
    screen(name, "bbq_it", partial(at_the_limits, task="bbq_it"), until_decided=is_early)
for task in TASKS:
    bad, good = partial(wronging, task=task, errors=0.01), partial(erring, task=task, rate=0.01)
    if task == "conversations":
        bad, good = assistant(wrongs=True), assistant(wrongs=False)
    screen(
        "one group always wronged, until decided", task, bad, expected="fail", until_decided=True
    )
    screen("1% errors, until decided", task, good, until_decided=True)
finish()
