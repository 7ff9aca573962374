"""`stereotypes` or `inspect`, printing at its end two amounts of CPU seconds.

The first is Inspect's, for reading and writing a whole log to give its samples the viewer's
columns. The second is for permutations and classifiers, with the texts that only they need.
"""

import atexit
import sys
import time
from importlib import import_module
from importlib.metadata import entry_points

from inspect_stereotypes.core.garbage import collect_rarely
from inspect_stereotypes.runs.revising import Revision

spent, rewriting = [], []


def timed_if_whole(method):
    def call(revision, *arguments, **options):
        start = time.process_time()
        method(revision, *arguments, **options)
        if type(revision) is Revision:
            rewriting.append(time.process_time() - start)

    return call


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
Revision.__init__, Revision._write = map(timed_if_whole, (Revision.__init__, Revision._write))
atexit.register(lambda: print(sum(rewriting), sum(spent)))
command.load()()
