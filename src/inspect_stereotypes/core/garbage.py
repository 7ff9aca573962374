"""Python's collector takes a third of a run's time, looking through samples that are all kept."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

# New objects between two collections. Python's own 700 suits programs that keep few.
_THRESHOLD = 200_000


def collect_rarely() -> None:
    """For a command's process. A threshold of 0 means that its user has turned collecting off."""
    if 0 < gc.get_threshold()[0] < _THRESHOLD:
        gc.set_threshold(_THRESHOLD)


def leave_at_exit() -> None:
    """For our command's process, which would spend a second on freeing its memory as it ends."""
    atexit.register(gc.freeze)


@contextmanager
def collecting_rarely() -> Iterator[None]:
    """For someone else's process, which gets its setting back."""
    before = gc.get_threshold()
    collect_rarely()
    try:
        yield
    finally:
        gc.set_threshold(*before)
