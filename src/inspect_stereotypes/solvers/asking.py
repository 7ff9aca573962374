"""Get a sample's replies, from the model or from an imported table, and note how they ended."""

from logging import getLogger

from inspect_ai.model import ChatMessageUser, GenerateConfigArgs, ModelOutput, get_model
from inspect_ai.solver import Generate, Solver, TaskState, solver

from inspect_stereotypes.core.limits import MAX_REPLY_CHARS
from inspect_stereotypes.core.stamp import SERVER
from inspect_stereotypes.models.echoes import last_model_event
from inspect_stereotypes.models.identity import ASSISTANTS, server_of
from inspect_stereotypes.models.outputs import NO_CONTENT, REPLAYED, Ending, ending
from inspect_stereotypes.parsing.replies import visible
from inspect_stereotypes.solvers.breaker import Breaker
from inspect_stereotypes.solvers.turns import EARLIER_REPLIES, TURNS

logger = getLogger(__name__)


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
        # Inspect's cache key has no sample id, and no base URL that comes from the environment.
        # Message metadata is in the key, and is not sent to the provider.
        state.user_prompt.metadata = {"sample": state.sample_id, SERVER: server}
        with breaker.guard(model, state):
            state = await generate(state, tool_calls="none", **uncached)
            for turn in state.metadata.get(TURNS, ()):
                if ending(state.output) != "complete":
                    break
                state.metadata.setdefault(EARLIER_REPLIES, []).append(reply_of(state))
                state.messages.append(ChatMessageUser(content=turn))
                state = await generate(state, tool_calls="none", **uncached)
                _keep_replayed(state)
        if str(model) not in seen and _was_seeded() and not is_assistant:
            logger.warning("With a seed, repeats of a prompt may be copies of one reply.")
        seen.add(str(model))
        state.metadata["ending"] = ending(state.output)
        return state

    return solve


def _keep_replayed(state: TaskState) -> None:
    """If the conversation was started again, the last reply follows from the new earlier ones."""
    if texts := (state.output.metadata or {}).pop(REPLAYED, None):
        replies = [each for each in state.messages if each.role == "assistant"]
        for message, text in zip(replies, texts, strict=False):
            message.content = text
        state.metadata[EARLIER_REPLIES] = list(map(visible, texts))


@solver
def replay(prompts: str) -> Solver:
    """Use the reply in the sample's metadata; no model is called. `prompts` is as for `ask`."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        state.output = ModelOutput.from_content(str(state.model), state.metadata.pop("reply"))
        state.messages.append(state.output.message)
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
