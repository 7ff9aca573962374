"""Whether each reader's time is in proportion to a runaway reply, up to the longest that is read.

The replies that cost a reader most at 10,000 characters, and those whose cost grows most, are
timed again at a tenth of the limit and at the limit.
"""

import sys
from itertools import count

from measure import SEED, finish, seconds, show
from runaways import READERS, runaway, units

from inspect_stereotypes.core.limits import MAX_REPLY_CHARS

# Quicker than this is noise.
FLOOR = 0.002
_fresh = count()


def cost(reader, unit, length, repeats=1):
    # Never the same text twice, since some readers keep their results.
    return seconds(lambda: reader(runaway(unit, length) + "x" * (next(_fresh) % 97)), repeats)


for name in sys.argv[1:] or READERS:
    reader = READERS[name]
    times = {u: (cost(reader, u, 2_500), cost(reader, u, 10_000)) for u in units(200, SEED)}
    slowest = sorted(times, key=lambda unit: times[unit][1])[-2:]
    steepest = sorted(times, key=lambda unit: times[unit][1] / max(times[unit][0], FLOOR))[-2:]
    growth = {
        unit: cost(reader, unit, MAX_REPLY_CHARS, 3)
        / max(cost(reader, unit, MAX_REPLY_CHARS // 10, 3), FLOOR)
        for unit in {*slowest, *steepest}
    }
    worst = max(growth, key=growth.get)
    show(f"{name}: ten times the characters, at worst ({worst!a})", growth[worst], most=20)
finish()
