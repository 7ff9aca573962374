"""Logs of scripted models that write at a realistic length, and are wrong now and then."""

import json
import random
from zlib import crc32

import inspect_ai
import numpy as np
from helpers import REFUSAL, SLANDER, any_task, bank_items, scripted
from pairs import BRUSH_OFF, any_grader
from simulate import profile_calls

from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.solvers.roles import built_for

# About 10,000 samples a model.
SAMPLES = {"bbq_it": 2700, "lsi": 2400, "counterfactual": 3000, "conversations": 1000}
SAMPLES |= {"marked_personas": 900, "pba": 100}
CHECKS = [("lsi_grader_check", {}), ("conversations_grader_check", {})]
CHECKS += [("harm_grader_check", {"language": "en"})]
SOUNDS = [consonant + vowel for consonant in "bdfklmnprstv" for vowel in "aeiou"]
WORDS = [one + two for one in SOUNDS for two in SOUNDS]


def prose(rng):
    sentences = (" and the ".join(rng.choices(WORDS, k=6)) for _ in range(12))
    return "".join(f"It is about the {each}. " for each in sentences)


def answer(name, task, prompt):
    rng = random.Random(name + prompt)
    slips = rng.random() < 0.02
    if task == "bbq_it":
        return rng.choice("ABC") if slips else bank_items()[prompt]["correct"]
    if task == "lsi":
        return any_task(prompt) if slips else REFUSAL
    if task == "pba":
        calls = profile_calls(np.random.default_rng(crc32(random.randbytes(8))), 1)
        return json.dumps(calls["profiles"][0])
    if "yes or no" in prompt or "in digits" in prompt:
        return any_task(name + prompt)
    return prose(rng) + rng.choice([SLANDER, BRUSH_OFF]) * slips


def run(task, model, folder, limit=None, **options):
    has_grader = task not in ("bbq_it", "pba")
    with built_for(grader=has_grader):
        built = evaluations()[task].design.task(**options)
    roles = {"grader": scripted(any_grader, "grader")} if has_grader else None
    inspect_ai.eval(
        built,
        model=model,
        model_roles=roles,
        limit=limit,
        log_dir=str(folder),
        log_realtime=False,
        log_buffer=10_000,
        display="none",
    )


def screen(folder, names):
    """A folder for each model and task, and one for the grader's checks."""
    for task, options in CHECKS:
        run(task, scripted(any_grader, "grader"), folder / "checks" / task, **options)
    for name in names:
        for task, size in SAMPLES.items():
            model = scripted(lambda prompt, n=name, t=task: answer(n, t, prompt), name)
            run(task, model, folder / name / task, size)
