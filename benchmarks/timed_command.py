"""`stereotypes` or `inspect`, printing at its end the CPU seconds of permutations and classifiers.

Those of `marked_personas` include the reading of the texts that only they need.
"""

import atexit
import sys
import time
from importlib import import_module
from importlib.metadata import entry_points

from inspect_stereotypes.core.garbage import collect_rarely

spent = []


def timed(in_steps):
    def steps(*arguments):
        own = in_steps(*arguments)
        yield next(own)  # The quick figures.
        start = time.process_time()
        for step in own:
            spent.append(time.process_time() - start)
            yield step
            start = time.process_time()

    return steps


collect_rarely()
[command] = entry_points(group="console_scripts", name=sys.argv.pop(1))
for task in sys.argv.pop(1).split():
    module = import_module(f"inspect_stereotypes.analysis.{task}.figures")
    module.in_steps = timed(module.in_steps)
atexit.register(lambda: print(sum(spent)))
command.load()()
