"""`stereotypes ask`: hold one conversation with a model, and keep what each call sent and got."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field

import anyio
from inspect_ai.model import ChatMessage, ChatMessageUser, Model

from inspect_stereotypes.models.assistants.assistant import Assistant
from inspect_stereotypes.models.credentials import secrets_of
from inspect_stereotypes.models.echoes import last_model_event
from inspect_stereotypes.models.faults import failure
from inspect_stereotypes.models.opening import open_model
from inspect_stereotypes.models.outputs import ending
from inspect_stereotypes.models.supervision import supervised
from inspect_stereotypes.parsing.replies import visible
from inspect_stereotypes.screening.request import Setup


@dataclass
class Turn:
    text: str
    calls: list[tuple[str, str]] = field(default_factory=list)
    """What each sent, and what came back."""
    ending: str = "error"
    reply: str = ""
    """Or the error's message."""


def ask(setup: Setup, texts: Sequence[str]) -> list[Turn]:
    """Up to the first reply that is not whole, as in a run. Nothing is retried."""
    system = setup.system_message()
    model = open_model(
        setup.model, setup.base_url, setup.args, max_retries=0, system_message=system
    )
    if isinstance(model.api, Assistant):
        model.api.abilities.check(model.name, system=system, has_turns=len(texts) > 1)
    return anyio.run(_converse, model, texts)


async def _converse(model: Model, texts: Sequence[str]) -> list[Turn]:
    turns: list[Turn] = []
    messages: list[ChatMessage] = []
    if isinstance(model.api, Assistant):
        model.api.on_call = lambda *call: turns[-1].calls.append(call)
    for text in texts:
        turns.append(turn := Turn(text))
        messages.append(ChatMessageUser(content=text))
        try:
            with supervised(model):
                output = await model.generate(messages)
            turn.ending, turn.reply = ending(output), visible(output.completion)
            messages.append(output.message)
        except Exception as error:  # Each provider has its own errors.
            turn.reply = failure(error).message
        if call := (event := last_model_event()) and event.call:
            secrets = secrets_of(model.model_args, {"api_key": model.api.api_key})
            sent, got = (secrets.hide(_as_json(part)) for part in (call.request, call.response))
            turn.calls.append((sent, got))
        if turn.ending != "complete":
            break
    return turns


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
