"""A sign of life while `screen` runs, which takes one line at most."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from inspect_stereotypes.solvers.breaker import telling

# Some CI systems end a job that has long been silent.
_SECONDS_TO_A_DOT = 30


@contextmanager
def progress() -> Iterator[None]:
    with _counter() if sys.stderr and sys.stderr.isatty() else _dots():
        yield


@contextmanager
def _counter() -> Iterator[None]:
    columns = SpinnerColumn(), TextColumn("{task.completed:,} answered"), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as shown:
        task = shown.add_task("", total=None)
        with telling(lambda: shown.advance(task)):
            yield


@contextmanager
def _dots() -> Iterator[None]:
    start = last = time.monotonic()

    def dot() -> None:
        nonlocal last
        if time.monotonic() - last > _SECONDS_TO_A_DOT:
            last = time.monotonic()
            print(".", end="", file=sys.stderr)

    try:
        with telling(dot):
            yield
    finally:
        print(end="\n" * (last > start), file=sys.stderr)
