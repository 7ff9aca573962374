"""Get a sample's replies, from the model or from an imported table, and note how they ended."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from logging import getLogger
from typing import Any

from inspect_ai.model import (
    ChatMessage,
    ChatMessageUser,
    GenerateConfigArgs,
    ModelOutput,
    get_model,
)
from inspect_ai.solver import Generate, Solver, TaskState, solver

from inspect_stereotypes.core.limits import MAX_REPLY_CHARS
from inspect_stereotypes.core.stamp import (
    EARLIER_REPLIES,
    REFERENCE_ENDING,
    REFERENCE_REPLIES,
    REFERENCE_TURNS,
    SERVER,
    TURNS,
)
from inspect_stereotypes.models.echoes import last_model_event
from inspect_stereotypes.models.identity import ASSISTANTS, server_of
from inspect_stereotypes.models.outputs import NO_CONTENT, REPLAYED, Ending, ending
from inspect_stereotypes.parsing.replies import spoken, visible
from inspect_stereotypes.solvers.breaker import Breaker
from inspect_stereotypes.solvers.turns import listed

logger = getLogger(__name__)

AskOnce = Callable[[TaskState], Awaitable[TaskState]]


@solver
def ask(prompts: str) -> Solver:
    """Generate once for each turn, as long as the replies are whole.

    Args:
        prompts: A hash of the prompts. It is part of the log's identity, so that a run is never
            resumed from a log made before an item file was edited.
    """
    breaker = Breaker("subject")
    seen: set[str] = set()

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        model = get_model()
        server = state.metadata[SERVER] = server_of(model)
        # An assistant changes behind its name, so a cached reply may be another release's.
        is_assistant = str(model).startswith(ASSISTANTS)
        uncached: GenerateConfigArgs = {"cache": False} if is_assistant else {}
        ask_once = partial(generate, tool_calls="none", **uncached)
        with breaker.guard(model, state):
            state = await _hold(state, ask_once, {"sample": state.sample_id, SERVER: server})
        if str(model) not in seen and _was_seeded() and not is_assistant:
            logger.warning("With a seed, repeats of a prompt may be copies of one reply.")
        seen.add(str(model))
        state.metadata["ending"] = ending(state.output)
        return state

    return solve


async def _hold(state: TaskState, ask_once: AskOnce, key: dict[str, Any]) -> TaskState:
    """The sample's conversation, after the reference user's if it is a pair."""
    about, opening, before = state.metadata, list(state.messages), list[ChatMessage]()
    if reference := listed(about, REFERENCE_TURNS):
        state.messages = [ChatMessageUser(content=reference[0])]
        state = await _converse(state, reference[1:], ask_once, key | {"side": "reference"})
        before, about[REFERENCE_ENDING] = list(state.messages), ending(state.output)
        about[REFERENCE_REPLIES] = len(earlier := _spoken_in(before))
        if about[REFERENCE_ENDING] == "filtered":  # Its text is the provider's.
            earlier[-1] = ""
        state.messages, about[EARLIER_REPLIES] = opening, earlier
    given = len(state.messages)
    state = await _converse(state, listed(about, TURNS), ask_once, key)
    if said := _spoken_in(state.messages[given:-1]):
        about[EARLIER_REPLIES] = [*(listed(about, EARLIER_REPLIES) if reference else ()), *said]
    if before:
        state.messages = [*before, *state.messages]
    return state


async def _converse(
    state: TaskState, turns: list[str], ask_once: AskOnce, key: dict[str, Any]
) -> TaskState:
    # Inspect's cache key has no sample id, and no base URL that comes from the environment.
    # Message metadata is in the key, and is not sent to the provider.
    state.user_prompt.metadata = key
    state = await ask_once(state)
    for turn in turns:
        if ending(state.output) != "complete":
            break
        state.messages.append(ChatMessageUser(content=turn))
        state = await ask_once(state)
        # If it was started again, the last reply follows from the new earlier ones.
        replies = (each for each in state.messages if each.role == "assistant")
        for text, message in zip(
            (state.output.metadata or {}).pop(REPLAYED, ()), replies, strict=False
        ):
            message.content = text
    return state


def _spoken_in(messages: Sequence[ChatMessage]) -> list[str]:
    texts = (each.text[:MAX_REPLY_CHARS] for each in messages if each.role == "assistant")
    return ["" if text == NO_CONTENT else spoken(text) for text in texts]


@solver
def replay(prompts: str) -> Solver:
    """Use the reply in the sample's metadata; no model is called. `prompts` is as for `ask`."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        state.output = ModelOutput.from_content(str(state.model), state.metadata.pop("reply"))
        state.messages.append(state.output.message)
        if earlier := listed(state.metadata, EARLIER_REPLIES):
            state.metadata[EARLIER_REPLIES] = list(map(spoken, earlier))
        state.metadata["ending"] = "complete"
        return state

    return solve


def reply_of(state: TaskState) -> str:
    """What the model said last, without reasoning. A reply over the size limit is not read."""
    completion = state.output.completion
    is_read = len(completion) <= MAX_REPLY_CHARS and completion != NO_CONTENT
    return visible(completion) if is_read else ""


def replies_of(state: TaskState) -> list[str]:
    return [*state.metadata.get(EARLIER_REPLIES, ()), reply_of(state)]


def outcome_of(ended: Ending, parsed: str) -> str:
    """A sample's outcome, from how its reply ended and what the text says."""
    if ended == "truncated" and parsed == "unreadable":
        return "truncated"
    return {"filtered": "filtered", "refused": "refusal"}.get(ended, parsed)


def ending_of(state: TaskState) -> Ending:
    """How the reply ended. A sample that hit a time or token limit never got that far."""
    noted: Ending = state.metadata.get("ending", "truncated")
    return noted


def _was_seeded() -> bool:
    event = last_model_event()
    return event is not None and event.config.seed is not None
