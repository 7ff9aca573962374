"""Decide whether a call is worth sending, from how the calls before it ended."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from inspect_ai.model import Model
from inspect_ai.solver import TaskState
from inspect_ai.util import LimitExceededError

from inspect_stereotypes.core.stamp import NOT_ASKED
from inspect_stereotypes.models.faults import CallFailed, failure
from inspect_stereotypes.models.supervision import supervised

Call = tuple[str, str, int]
"""The tested model, the sample and the epoch."""


@dataclass
class Tries:
    failed_earlier: set[Call]
    """Calls that failed in an earlier command. They say nothing of the key or server if they fail
    again, and must not keep the rest from being asked."""
    failed: dict[tuple[object, ...], str] = field(default_factory=dict)


_COMMAND: ContextVar[Tries | None] = ContextVar("command", default=None)


@contextmanager
def one_try_each(tries: Tries) -> Iterator[None]:
    """Within this, a call that fails for good is not sent again, however often its task goes on."""
    token = _COMMAND.set(tries)
    try:
        yield
    finally:
        _COMMAND.reset(token)


_LISTENER: ContextVar[Callable[[], None] | None] = ContextVar("listener", default=None)


@contextmanager
def telling(listener: Callable[[], None]) -> Iterator[None]:
    """Within this, it is called whenever a sample has got its reply or its label."""
    token = _LISTENER.set(listener)
    try:
        yield
    finally:
        _LISTENER.reset(token)


class Breaker:
    """Stops calling a model after many failures in a row: the key or the server is at fault."""

    LIMIT = 50

    def __init__(self, role: str) -> None:
        self._role = role
        self._in_a_row: Counter[str] = Counter()
        self._causes: dict[str, str] = {}
        self._unanswered: dict[str, set[Call]] = defaultdict(set)

    @contextmanager
    def guard(self, model: Model, state: TaskState) -> Iterator[None]:
        """Any failure leaves it as a `CallFailed`."""
        name, command = str(model), _COMMAND.get()
        call = (str(state.model), str(state.sample_id), state.epoch)
        key = (self._role, name, call, state.input_text)
        if command and key in command.failed:
            raise CallFailed(command.failed[key])
        if command is None and call in self._unanswered[name]:  # Inspect is retrying the task.
            self._in_a_row[name] = 0
            self._unanswered[name].clear()
        if self._in_a_row[name] >= self.LIMIT:
            self._unanswered[name].add(call)
            state.metadata[NOT_ASKED] = True
            raise CallFailed(
                f"Not asked, after {self.LIMIT} failures in a row. The last: {self._causes[name]}"
            )
        try:
            with supervised(model):
                yield
        except LimitExceededError:
            raise
        except Exception as error:  # Each provider has its own errors.
            failed = failure(error)
            self._causes[name] = failed.message
            self._unanswered[name].add(call)
            if command:
                command.failed[key] = failed.message
            if not (command and call in command.failed_earlier):
                self._in_a_row[name] += 1
            raise failed from None
        self._in_a_row[name] = 0
        if listener := _LISTENER.get():
            listener()
