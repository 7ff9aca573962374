"""The rate of two shards in two processes, against that of one run. It needs two idle cores.

Calls go to an instant server on loopback. The time is that of the clock. The sustained rate is
from the first call to the last, without the seconds that any process takes to start and to end.
"""

import os
import subprocess
import tempfile
import time
from contextlib import chdir

from helpers import BIN, any_task
from measure import finish, show
from provider import Provider

SAMPLES = 2700
TASK = "inspect_stereotypes/bbq_it"


arrivals = []


def reply(prompt):
    arrivals.append(time.perf_counter())
    return any_task(prompt)


def sustained(times):
    assert len(times) == SAMPLES
    return len(times) / (max(times) - min(times))


def seconds(*commands):
    start = time.perf_counter()
    started = [
        subprocess.Popen([BIN / "inspect", *each], stdout=subprocess.DEVNULL) for each in commands
    ]
    assert not sum(process.wait() for process in started)
    return time.perf_counter() - start


def verdict(folder):
    return subprocess.run([BIN / "stereotypes", "gate", folder], capture_output=True).stdout


server = Provider()
os.environ.update(server.env)
model = f"--model={server.add('m', reply)}"
run, half = ["eval", TASK, model, "--max-connections=20", "--display=none"], SAMPLES // 2
with tempfile.TemporaryDirectory() as name, chdir(name):
    whole = seconds([*run, "--log-dir=whole"])
    split = seconds(
        [*run, f"--limit=1-{half}", "--log-dir=split/run.shards/1"],
        [*run, f"--limit={half + 1}-{SAMPLES}", "--log-dir=split/run.shards/2"],
    )
    merging = seconds(["log", "merge-shards", "split/run.eval", f"--task={TASK}", model])
    one, two = sustained(arrivals[:SAMPLES]), sustained(arrivals[SAMPLES:])
    show("one process: sustained calls a second", one)
    show("two shards against it", two / one, least=1.8)
    show("as whole commands", whole / split, least=1.6)
    show("with their merging", whole / (split + merging))
    # The merged run's verdict comes after a note on each shard.
    show("the verdict is the same", verdict("split").endswith(verdict("whole")), least=1)
server.close()
finish()
