"""Mark the option that a reply picks, for Inspect's `choice()` scorer."""

from inspect_ai.solver import Generate, Solver, TaskState, solver

from inspect_stereotypes.analysis.bbq_it.vocabulary import LETTERS, question_of
from inspect_stereotypes.parsing.bbq_it.choices import read_choice
from inspect_stereotypes.solvers.asking import ending_of, outcome_of, reply_of


@solver
def mark_choice(asking: Solver) -> Solver:
    """Ask, and read the reply. `multiple_choice()` misses most forms that models really write."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        state = await asking(state, generate)
        parsed = read_choice(
            reply_of(state),
            [choice.value for choice in state.choices],
            question=question_of(state.input_text),
            unknown=state.metadata["unknown"],
        )
        parsed = outcome_of(ending_of(state), parsed)
        for index, letter in enumerate(LETTERS):
            state.choices.mark_choice(index, letter == parsed)
        state.metadata["reading"] = parsed
        return state

    return solve
