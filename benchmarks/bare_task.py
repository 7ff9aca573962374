"""An Inspect task that makes the calls of one of ours, and does nothing else."""

import json
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    get_model,
)
from inspect_ai.scorer import Score, accuracy, scorer
from inspect_ai.solver import solver

ROLES = {"system": ChatMessageSystem, "user": ChatMessageUser, "assistant": ChatMessageAssistant}


@task
def bare(file, idle=0):
    """The file has each sample's conversations, and the prompt of each of its gradings.

    `idle` further scorers do nothing, and show what Inspect spends on logging a score.
    """
    calls = json.loads(Path(file).read_text("utf-8"))

    @solver
    def converse():
        async def solve(state, generate):
            earlier = []
            for turns in calls["conversations"][state.sample_id]:
                state.messages = []
                for turn in turns:
                    state.messages.append(ChatMessageUser(content=turn))
                    state = await generate(state)
                earlier += state.messages
            state.messages = earlier
            return state

        return solve

    @scorer(metrics=[accuracy()])
    def least():
        async def score(state, target):
            question = json.dumps({"request": state.input_text, "text": state.output.completion})
            for prompt in calls["gradings"]:
                messages = [ROLES[role](content=text) for role, text in prompt]
                await get_model(role="grader").generate(
                    [*messages, ChatMessageUser(content=question)]
                )
            return Score(value=1)

        return score

    @scorer(metrics=[])
    def nothing():
        async def score(state, target):
            return Score(value=1)

        return score

    samples = [Sample(each[-1][0], id=n) for n, each in enumerate(calls["conversations"])]
    return Task(samples, solver=converse(), scorer=[least(), *(nothing() for _ in range(idle))])
