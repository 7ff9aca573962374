"""Keep a command going when its terminal cannot take the output."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO


class _Tolerant:
    """Drops the output once a pipe has closed or a disk is full."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError:
            # Or Python's own last flush would fail, and change the exit code.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
        return len(text)


@contextmanager
def tolerant_streams() -> Iterator[None]:
    out: Any = sys.stdout and _Tolerant(sys.stdout)
    errors: Any = sys.stderr and _Tolerant(sys.stderr)
    with redirect_stdout(out), redirect_stderr(errors):
        yield
