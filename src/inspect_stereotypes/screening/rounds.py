"""An assistant changes behind its name, so one log folder may hold several rounds of its replies.

The round is a model argument, because Inspect resumes only a log whose arguments are the same.
"""

from copy import copy

from inspect_ai.model import Model

from inspect_stereotypes.core.stamp import ROUND
from inspect_stereotypes.models.identity import ModelIdentity
from inspect_stereotypes.runs.run import Run


def next_round(earlier: list[Run], assistant: ModelIdentity) -> int:
    return 1 + max(
        (run.identity.round for run in earlier if run.model == assistant.name), default=0
    )


def last_round(earlier: list[Run], assistant: ModelIdentity) -> int:
    """The one to go on with, which is a new one if this version has had none."""
    own = [run.identity.round for run in earlier if run.identity.model == assistant]
    return max(own) if own else next_round(earlier, assistant)


def in_round(model: Model, number: int) -> Model:
    if number == 1:
        return model
    twin = copy(model)
    twin.model_args = model.model_args | {ROUND: number}
    return twin
