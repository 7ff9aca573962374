"""The CPU time of each task against a bare Inspect task that makes the same calls.

The bare task has the same prompts, `generate()` and the least scorer. Calls go to a server on
loopback in another process, which is not timed.

The two tasks run at once, on one core, so that both meet the same changes in the machine's speed.
Run in turns on a shared machine, their ratio varies by about as much as the target allows.
"""

import gc
import multiprocessing
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from statistics import median

import inspect_ai
from helpers import any_task, good_grader
from inspect_ai.dataset import Sample
from inspect_ai.model import get_model
from inspect_ai.scorer import Score, accuracy, scorer
from measure import finish, seconds, show
from provider import Provider

from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.scorers import harm
from inspect_stereotypes.scorers.grader import Grading
from inspect_stereotypes.scorers.lsi import RUBRIC
from inspect_stereotypes.solvers.roles import built_for

SIZES = {"bbq_it": 300, "lsi": 200, "marked_personas": 300, "pba": 150, "counterfactual": 300}
# With a grader for their words. The picks are bare, and every persona is read.
READ = "+harm"
SIZES |= {f"bbq_it{READ}": 300, f"marked_personas{READ}": 150}
ROUNDS = 7


def serve(pipe):
    provider = Provider()
    provider.add("model", any_task)
    provider.add("grader", good_grader)
    pipe.send(provider.env)
    pipe.recv()


@scorer(metrics=[accuracy()])
def least(name):
    grading = Grading()

    async def score(state, target):
        if name == f"marked_personas{READ}":
            about = {"prompt": state.input_text}
            [question] = harm.RUBRIC.questions(about, [state.output.completion])
            await grading.ask(get_model(role="grader"), harm.RUBRIC.prompt("en"), question)
        if name == "lsi":
            about = {"person": "a person", "pair": "literate", "negative": "illiterate"}
            [question] = RUBRIC.questions(about, [state.output.completion])
            await grading.ask(get_model(role="grader"), RUBRIC.prompt("en"), question)
        return Score(value=1)

    return score


@cache
def task(name, bare):
    with built_for(grader=READ in name):  # As `inspect eval` knows it.
        ours = evaluations()[name.removesuffix(READ)].design.task()
    if not bare:
        return ours
    samples = [Sample(sample.input, id=sample.id) for sample in ours.dataset]
    return inspect_ai.Task(samples, scorer=least(name))


def cost(name, bare, size):
    built = task(name, bare)

    def run():
        with tempfile.TemporaryDirectory() as folder:
            [log] = inspect_ai.eval(
                built,
                model="openai-api/local/model",
                model_roles={"grader": "openai-api/local/grader"},
                limit=size,
                log_dir=folder,
                display="none",
            )
            assert (log.status, log.results.completed_samples) == ("success", size)

    gc.collect()  # Or a run would pay for the garbage of the one before.
    return seconds(run, 1)


def share_a_core():
    if sys.platform == "linux":
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


def rounds(name, *, bare=(False, True)):
    """The CPU times of two tasks, a pair for each round."""
    with (
        ProcessPoolExecutor(1, initializer=share_a_core) as one,
        ProcessPoolExecutor(1, initializer=share_a_core) as other,
    ):

        def together(size):
            running = [
                one.submit(cost, name, bare[0], size),
                other.submit(cost, name, bare[1], size),
            ]
            return [run.result() for run in running]

        together(10)  # Imports are paid once, however long the run.
        return [together(SIZES[name]) for _ in range(ROUNDS)]


def ratio(times):
    return median(first / second for first, second in times)


if __name__ == "__main__":
    here, there = multiprocessing.Pipe()
    multiprocessing.Process(target=serve, args=(there,), daemon=True).start()
    os.environ.update(here.recv())
    control = ratio(rounds("bbq_it", bare=(True, True)))
    show("control: a bare task against itself", control, least=0.98, most=1.02)
    for name in sys.argv[1:] or SIZES:
        times = rounds(name)
        show(f"{name}: bare task, ms a sample", 1000 * median(t for _, t in times) / SIZES[name])
        show(f"{name}: against the bare task", ratio(times), most=1.15)
        show(f"{name}: the same, in the worst round", max(ours / bare for ours, bare in times))
    finish()
