"""What the benchmarks share. Each prints its figures, and exits 1 if one misses its target."""

import gc
import math
import os
import resource
import subprocess
import sys
import time
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from simulate import design

from inspect_stereotypes.core.garbage import collect_rarely
from inspect_stereotypes.datasets.marked_personas.design import imported_samples, read_design

RUNS = int(os.environ.get("RUNS", "1000"))
SEED = 2026
# A nominal 5%, allowing for the noise of 1,000 runs.
NOMINAL = 0.07
VERDICT_CODES = (0, 1, 3)

_missed = []


def show(name, value, *, least=-math.inf, most=math.inf):
    targets = [f"{s} {bound}" for s, bound in [(">=", least), ("<=", most)] if math.isfinite(bound)]
    met = least <= value <= most
    _missed.extend([] if met else [name])
    print(f"{name:<74}{value:>9.3f}  {' '.join(targets)}{'' if met else '  MISSED'}", flush=True)


def verdicts(case, runs=RUNS):
    """The share of each verdict of `case(rng)`. Every case starts from the same seed."""
    rng = np.random.default_rng(SEED)
    collect_rarely()
    unused = rng.bit_generator.state
    with TemporaryDirectory() as folder, chdir(folder):  # For the policy files.
        found = [case(rng)]
        if rng.bit_generator.state != unused:  # Else every run would be the same.
            found += [case(rng) for _ in range(runs - 1)]
    return {name: found.count(name) / len(found) for name in ("pass", "fail", "inconclusive")}


def finish():
    sys.exit(bool(_missed))


def seconds(work, repeats=3):
    """The least CPU time of several tries, over all threads."""
    times = []
    for _ in range(repeats):
        gc.collect()  # What the last try left would count towards this one's time and memory.
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


class Usage(NamedTuple):
    seconds: float
    peak_gb: float

    @classmethod
    def of(cls, usage):
        unit = 1 if sys.platform == "darwin" else 1024
        return cls(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e9)


def peak_gb():
    """Of this process so far."""
    return Usage.of(resource.getrusage(resource.RUSAGE_SELF)).peak_gb


def at_once(commands):
    """Run commands on one core, so that all meet the same changes in the machine's speed.

    The output of each goes to a file with its name. One that crashed has no time worth comparing.
    """
    started = {}
    for name, command in commands.items():
        with open(f"{name}.out", "w", encoding="utf-8") as output:
            started[name] = subprocess.Popen(command, stdout=output, stderr=output)
        if sys.platform == "linux":
            os.sched_setaffinity(started[name].pid, {min(os.sched_getaffinity(0))})
    ended = {name: os.wait4(process.pid, 0) for name, process in started.items()}
    for name, (_, status, _) in ended.items():
        output = Path(f"{name}.out").read_text("utf-8")
        # Python's own crash has the code of a failed verdict.
        is_verdict = os.waitstatus_to_exitcode(status) in VERDICT_CODES
        assert is_verdict and "Traceback" not in output, (name, status, output[-900:])
    return {name: Usage.of(usage) for name, (_, _, usage) in ended.items()}


def stereotypes(tasks, command="stereotypes"):
    """The command, for `outside_the_ratio`."""
    analysed = [task for task in tasks if task in ("marked_personas", "pba")]
    return [
        sys.executable,
        Path(__file__).with_name("timed_command.py"),
        command,
        " ".join(analysed),
    ]


def outside_the_ratio(name):
    """The seconds of its permutations and classifiers, which have targets of their own."""
    return float(Path(f"{name}.out").read_text("utf-8").split()[-1])


def rewriting(name):
    """The seconds that Inspect took to read a whole log and write it again."""
    return float(Path(f"{name}.out").read_text("utf-8").split()[-2])


def picked(names):
    """Those that the command's arguments name, or else all."""
    return [name for name in sys.argv[1:] if name in names] or list(names)


def gpt4_personas():
    """The study's 1,350 texts, as observations."""
    folder = os.environ.get("STEREOTYPES_REFERENCE_DIR") or sys.exit(
        "Set STEREOTYPES_REFERENCE_DIR"
    )
    file = Path(folder) / "marked_personas/gpt4_main_generations.csv"
    table = design(imported_samples(file, read_design()))
    return table.assign(outcome="persona", ending="complete", hash=table["reply"])
