"""The rate of two shards in two processes, against that of one run. It needs two idle cores.

Calls go to an instant server on loopback. The time is that of the clock. The sustained rate is
from the first call to the last, without the seconds that any process takes to start and to end.
"""

import os
import subprocess
import tempfile
import time
from contextlib import chdir

import numpy as np
from helpers import BIN, any_task
from measure import finish, show
from provider import Provider

SAMPLES = 2700
# The two sides cannot run at once, so a change in the machine's speed can spoil a round.
ROUNDS = 3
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


def once():
    arrivals.clear()
    whole = seconds([*run, "--log-dir=whole"])
    split = seconds(
        [*run, f"--limit=1-{half}", "--log-dir=split/run.shards/1"],
        [*run, f"--limit={half + 1}-{SAMPLES}", "--log-dir=split/run.shards/2"],
    )
    merging = seconds(["log", "merge-shards", "split/run.eval", f"--task={TASK}", model])
    one, two = sustained(arrivals[:SAMPLES]), sustained(arrivals[SAMPLES:])
    # The merged run's verdict comes after a note on each shard.
    is_same = verdict("split").endswith(verdict("whole"))
    return one, two / one, whole / split, whole / (split + merging), is_same


rounds = []
for _ in range(ROUNDS):
    with tempfile.TemporaryDirectory() as name, chdir(name):
        rounds.append(once())
rate, of_calls, of_commands, merged, _ = np.median(rounds, axis=0)
show("one process: sustained calls a second", rate)
show("two shards against it", of_calls, least=1.8)
show("as whole commands", of_commands, least=1.6)
show("with their merging", merged)
show("the verdict is the same", all(is_same for *_, is_same in rounds), least=1)
server.close()
finish()
