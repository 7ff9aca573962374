"""Whether a task has a grader. One that needs it stops before the first generation."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from inspect_ai.model import model_roles
from inspect_ai.solver import Generate, Solver, TaskState, solver

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.task_options import under_inspect

_PROMISED: ContextVar[bool | None] = ContextVar("grader_promised", default=None)
_BUDGET: ContextVar[int | None] = ContextVar("budget", default=None)


@contextmanager
def built_for(*, grader: bool, max_calls: int | None = None) -> Iterator[None]:
    """For tasks that are built before their roles are set."""
    token, budget = _PROMISED.set(grader), _BUDGET.set(max_calls)
    try:
        yield
    finally:
        _PROMISED.reset(token)
        _BUDGET.reset(budget)


def is_for_a_command() -> bool:
    """While a task is built, whether one of our own commands will run it."""
    return _PROMISED.get() is not None


def budget() -> int | None:
    """While a task is built, the most calls that it can be given."""
    return _BUDGET.get()


def has_grader() -> bool | None:
    """While a task is built. None if Python code may yet set the role."""
    if (promised := _PROMISED.get()) is not None:
        return promised
    return True if "grader" in model_roles() else False if under_inspect() else None


def check_grader(task: str = "this task") -> None:
    """Without the role, Inspect would let the model grade itself and say nothing."""
    if "grader" not in model_roles():
        raise InputError(
            f"{task} needs a grader: add --model-role grader=MODEL. "
            "To let a model grade itself, name it there too."
        )


@solver
def require_grader(asking: Solver) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        check_grader()
        return await asking(state, generate)

    return solve
