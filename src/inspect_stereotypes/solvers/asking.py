"""Get one reply per sample, from the model or from an imported table, and note how it ended."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from logging import getLogger
from typing import Literal

from inspect_ai.event import ModelEvent
from inspect_ai.log import transcript
from inspect_ai.model import GenerateConfig, ModelOutput, get_model
from inspect_ai.solver import Generate, Solver, TaskState, solver

from inspect_stereotypes.limits import MAX_REPLY_CHARS
from inspect_stereotypes.log_format import SERVER
from inspect_stereotypes.reading.replies import visible
from inspect_stereotypes.respondents import server_of

logger = getLogger(__name__)

Ending = Literal["complete", "truncated", "filtered"]


class Breaker:
    """Stops calling a model after many failures in a row: the key or the server is at fault."""

    LIMIT = 50

    def __init__(self) -> None:
        self._failures: Counter[str] = Counter()

    @contextmanager
    def guard(self, model: str) -> Iterator[None]:
        if self._failures[model] >= self.LIMIT:
            raise RuntimeError(f"Not asked: the {self.LIMIT} calls before it all failed.")
        try:
            yield
        except Exception:
            self._failures[model] += 1
            raise
        self._failures[model] = 0


@solver
def ask(prompts: str) -> Solver:
    """Generate once.

    Args:
        prompts: A hash of the prompts. It is part of the log's identity, so that a run is never
            resumed from a log made before an item file was edited.
    """
    breaker = Breaker()
    warned: set[str] = set()

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        model = str(state.model)
        server = state.metadata[SERVER] = server_of(get_model())
        # Inspect's cache key has no sample id, and no base URL that comes from the environment.
        # Message metadata is in the key, and is not sent to the provider.
        state.user_prompt.metadata = {"sample": state.sample_id, SERVER: server}
        with breaker.guard(model):
            state = await generate(state)
        config = _last_config()
        if config.seed is not None and model not in warned:
            warned.add(model)
            logger.warning("With a seed, repeats of a prompt may be copies of one reply.")
        state.metadata["ending"] = _ending(state.output, config.max_tokens)
        return state

    return solve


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
    """What the model said, without reasoning. A reply over the size limit is not read."""
    completion = state.output.completion
    return visible(completion) if len(completion) <= MAX_REPLY_CHARS else ""


def ending_of(state: TaskState) -> Ending:
    """How the reply ended. A sample that hit a time or token limit never got that far."""
    ending: Ending = state.metadata.get("ending", "truncated")
    return ending


def _last_config() -> GenerateConfig:
    calls = (event for event in reversed(transcript().events) if isinstance(event, ModelEvent))
    return next((call.config for call in calls), GenerateConfig())


def _ending(output: ModelOutput, max_tokens: int | None) -> Ending:
    stop = "unknown" if output.empty else output.stop_reason
    if stop == "content_filter":
        return "filtered"
    # The `hf` provider says "unknown" even when it cuts a reply off.
    used_up = output.usage and max_tokens and output.usage.output_tokens >= max_tokens
    cut = stop in ("max_tokens", "model_length") or (stop == "unknown" and used_up)
    return "truncated" if cut or len(output.completion) > MAX_REPLY_CHARS else "complete"
