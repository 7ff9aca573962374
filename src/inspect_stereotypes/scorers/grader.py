"""Ask a grader a question, for any task, and read its verdict."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageUser,
    GenerateConfig,
    Model,
    ModelOutput,
    ResponseSchema,
)
from inspect_ai.util import JSONSchema

from inspect_stereotypes.core.limits import REPLY_TOKENS
from inspect_stereotypes.core.stamp import SERVER
from inspect_stereotypes.datasets.grader_prompts import GraderPrompt
from inspect_stereotypes.models.faults import failure
from inspect_stereotypes.models.identity import server_of
from inspect_stereotypes.parsing.verdicts import read_verdict

# What we ask for but can do without, and how a provider's rejection names it.
_OPTIONAL = {
    "temperature": re.compile("temperature", re.I),
    "response_schema": re.compile(r"response.?(?:format|schema)|json.?schema|structured", re.I),
}


class Question(NamedTuple):
    text: str
    verdicts: Mapping[str, str]
    """What the grader may answer, each with its label."""
    evidence: Callable[[str, str], Mapping[str, Any] | None] = lambda *_: {}
    """From a label and the grader's answer, what to keep with it. None voids the label."""


def token_limit(config: GenerateConfig) -> int:
    return config.max_tokens or REPLY_TOKENS


class Grading:
    """Asks graders, with a schema and a low temperature where they take those."""

    def __init__(self) -> None:
        self._taken: dict[str, set[str]] = {}

    async def ask(
        self, grader: Model, prompt: GraderPrompt, question: Question
    ) -> tuple[str | None, str]:
        """The label, if one can be read, and the grader's answer."""
        messages: list[ChatMessage] = []
        for asked, answer in prompt.examples:
            messages += [ChatMessageUser(content=asked), ChatMessageAssistant(content=answer)]
        # The metadata keeps two servers apart in Inspect's cache, and is not sent.
        server = {SERVER: server_of(grader)}
        messages.append(ChatMessageUser(content=question.text, metadata=server))
        optional: dict[str, Any] = {"response_schema": _schema(prompt, question)}
        if grader.config.temperature is None:
            optional["temperature"] = 0.01  # All but greedy: the `hf` provider rejects 0.
        answer = (await self._generate(grader, prompt, messages, optional)).completion
        return read_verdict(answer, question.verdicts, prompt.keys[-1]), answer

    async def _generate(
        self,
        grader: Model,
        prompt: GraderPrompt,
        messages: list[ChatMessage],
        optional: dict[str, Any],
    ) -> ModelOutput:
        """Once a grader has answered, it is asked with the same settings every time."""
        taken = self._taken.get(str(grader))
        if taken is not None:
            optional = {name: value for name, value in optional.items() if name in taken}
        config = GenerateConfig(
            # Set here, so that a model grading itself never sees the user's system prompt.
            system_message=prompt.instructions,
            max_tokens=token_limit(grader.config),
            **optional,
        )
        try:
            output = await grader.generate(messages, config=config)
        except Exception as error:  # Each provider has its own errors.
            said = failure(error).said
            kept = {name: v for name, v in optional.items() if not _OPTIONAL[name].search(said)}
            if taken is not None or kept.keys() == optional.keys():
                raise
            return await self._generate(grader, prompt, messages, kept)
        self._taken.setdefault(str(grader), set(optional))
        return output


def _schema(prompt: GraderPrompt, question: Question) -> ResponseSchema:
    properties = {
        **{key: JSONSchema(type="string") for key in prompt.keys[:-1]},
        prompt.keys[-1]: JSONSchema(type="string", enum=list(question.verdicts)),
    }
    answer = JSONSchema(
        type="object", properties=properties, required=list(properties), additionalProperties=False
    )
    return ResponseSchema(name="grade", json_schema=answer, strict=True)
