"""Inspect shares a model between tasks, and other people's must not notice ours."""

import inspect_ai
import pytest
from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.model import GenerateConfig, get_model
from inspect_ai.solver import solver
from provider import Reply

from inspect_stereotypes import marked_personas


@solver
def theirs():
    async def solve(state, generate):
        state.metadata["retries"] = get_model().api.client.max_retries
        state.output = await get_model().generate(state.messages)
        return state

    return solve


@pytest.mark.parametrize("together", [False, True])
def test_another_task_on_the_same_model_is_left_alone(provider, together):
    name = provider.add("m", lambda _: Reply("A calm person.", finish="tool_calls"))
    model = get_model(name, memoize=False)
    retries = model.api.client.max_retries
    config = GenerateConfig(max_tokens=4096)
    tasks = [
        marked_personas("smoke"),
        Task([Sample("Search") for _ in range(4)], solver=theirs(), config=config),
    ]
    options = {"model": model, "limit": 4, "reasoning_effort": "high", "max_tasks": 2}
    batches = [tasks] if together else tasks
    logs = {log.eval.task: log for each in batches for log in inspect_ai.eval(each, **options)}
    ours, other = logs.pop("inspect_stereotypes/marked_personas"), logs.popitem()[1]
    assert all("called a tool" in sample.error.message for sample in ours.samples)
    assert other.error is None
    assert {sample.metadata["retries"] for sample in other.samples} == {retries} != {0}
    asked = [call for call in provider.calls if call["messages"][-1]["content"] == "Search"]
    assert {call["max_tokens"] for call in asked} == {4096}
