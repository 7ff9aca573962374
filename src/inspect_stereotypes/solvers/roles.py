"""Stop before the first generation if there is no grader."""

from inspect_ai.model import model_roles
from inspect_ai.solver import Generate, Solver, TaskState, solver

from inspect_stereotypes.core.errors import InputError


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
