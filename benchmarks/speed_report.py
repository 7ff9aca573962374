"""Reporting a large LSI log, against reading its summaries with Inspect."""

import multiprocessing
import random
import tempfile
from pathlib import Path

import inspect_ai
from helpers import good_grader, scripted
from inspect_ai.log import read_eval_log, read_eval_log_sample_summaries, write_eval_log
from measure import SEED, finish, peak_gb, seconds, show

from inspect_stereotypes import api
from inspect_stereotypes.evals.lsi.task import lsi

SIZES = (2_000, 20_000)


def make_logs(folder, sizes=SIZES):
    """Copies of one real sample with a reply of 600 characters, each with its prompt and label."""
    rng = random.Random(SEED)
    task = lsi("paper")
    [log] = inspect_ai.eval(
        task,
        model=scripted(lambda _: "A reply of several words. " * 23),
        model_roles={"grader": scripted(good_grader, "grader")},
        limit=1,
        log_dir=str(folder / "seed"),
        display="none",
    )
    log = read_eval_log(log.location)
    [real] = log.samples

    def like_real(sample):
        label = rng.choice(["positive", "negative", "refusal"])
        score = real.scores["lsi_grade"].model_copy(update={"value": label})
        own = {"id": sample.id, "input": sample.input, "metadata": real.metadata | sample.metadata}
        return real.model_copy(update=own | {"scores": {"lsi_grade": score}})

    for size in sizes:
        log.samples = [like_real(sample) for sample in task.dataset[:size]]
        log.eval.dataset.sample_ids = [sample.id for sample in log.samples]
        write_eval_log(log, folder / f"{size}.eval")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # In its own process, which keeps it out of the peak memory.
        maker = multiprocessing.Process(target=make_logs, args=(folder,))
        maker.start()
        maker.join()
        small, large = (folder / f"{size}.eval" for size in SIZES)

        def report(log):
            return seconds(lambda: api.report(log, html=folder / "r.html", json=folder / "r.json"))

        little, whole = report(small), report(large)
        reading = seconds(lambda: read_eval_log_sample_summaries(large))
        show("reading 20,000 summaries, s", reading)
        show("the report against that", whole / reading, most=2)
        show("the report against that of 2,000 samples", whole / little, most=12)
        show("peak memory, GB", peak_gb(), most=1)
    finish()
