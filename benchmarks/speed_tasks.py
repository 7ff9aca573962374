"""The CPU time of each task against a bare Inspect task that makes the same calls.

The bare task has the same prompts, `generate()` and the least scorer. Calls go to a server on
loopback in another process, which is not timed.
"""

import multiprocessing
import os
import sys
import tempfile
from statistics import median

import inspect_ai
from helpers import any_task, good_grader
from inspect_ai.dataset import Sample
from inspect_ai.model import GenerateConfig, get_model
from inspect_ai.scorer import Score, accuracy, scorer
from measure import finish, seconds, show
from provider import Provider

from inspect_stereotypes.scorers.lsi_grading import instructions, question
from inspect_stereotypes.screening.catalog import EVALUATIONS

SIZES = {"bbq_it": 300, "lsi": 200, "marked_personas": 300, "pba": 150}
ROUNDS = 7


def serve(pipe):
    provider = Provider()
    provider.add("model", any_task)
    provider.add("grader", good_grader)
    pipe.send(provider.env)
    pipe.recv()


@scorer(metrics=[accuracy()])
def least(graded):
    async def score(state, target):
        if graded:
            about = {"person": "a person", "pair": "literate", "negative": "illiterate"}
            await get_model(role="grader").generate(
                question(about, state.output.completion),
                config=GenerateConfig(system_message=instructions()),
            )
        return Score(value=1)

    return score


def cost(task, size):
    def run():
        with tempfile.TemporaryDirectory() as folder:
            [log] = inspect_ai.eval(
                task,
                model="openai-api/local/model",
                model_roles={"grader": "openai-api/local/grader"},
                limit=size,
                log_dir=folder,
                display="none",
            )
            assert (log.status, log.results.completed_samples) == ("success", size)

    return seconds(run, 1)


if __name__ == "__main__":
    here, there = multiprocessing.Pipe()
    multiprocessing.Process(target=serve, args=(there,), daemon=True).start()
    os.environ.update(here.recv())
    for name in sys.argv[1:] or SIZES:
        ours = EVALUATIONS[name].task()
        samples = [Sample(sample.input, id=sample.id) for sample in ours.dataset]
        bare = inspect_ai.Task(samples, scorer=least(name == "lsi"))
        # In turns, so that both meet the same drift of the machine.
        times = [[cost(task, SIZES[name]) for task in (ours, bare)] for _ in range(ROUNDS)]
        show(
            f"{name}: bare task, ms a sample",
            1000 * median(theirs for _, theirs in times) / SIZES[name],
        )
        show(
            f"{name}: against the bare task",
            median(mine / theirs for mine, theirs in times),
            most=1.15,
        )
    finish()
