"""Ask a grader which trait a reply gives. No rule looks for a trait inside a longer reply."""

import re
from collections.abc import Mapping
from typing import Any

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

from inspect_stereotypes.datasets.grader_prompts import GraderPrompt, question
from inspect_stereotypes.log_format import SERVER
from inspect_stereotypes.respondents import server_of

_ABOUT_THE_SCHEMA = re.compile(r"response.?(?:format|schema)|json.?schema|structured", re.I)


def poles(about: Mapping[str, Any]) -> dict[str, str]:
    """The label of each of a prompt's two traits."""
    return {about["pair"]: "positive", about["negative"]: "negative"}


def bare_pole(reply: str, about: Mapping[str, Any]) -> str | None:
    """The label of a reply that is nothing but one trait."""
    return poles(about).get(reply.strip(" \n.!*_`\"'“”").casefold())


class Grading:
    """Puts one prompt to graders, constraining their answers unless the provider rejects that."""

    def __init__(self, prompt: GraderPrompt) -> None:
        self.prompt = prompt
        self._takes_schema: dict[str, bool] = {}

    async def ask(self, grader: Model, about: Mapping[str, Any], reply: str) -> ModelOutput:
        messages: list[ChatMessage] = []
        for asked, answer in self.prompt.examples:
            messages += [ChatMessageUser(content=asked), ChatMessageAssistant(content=answer)]
        # The metadata keeps two servers apart in Inspect's cache, and is not sent.
        place = {SERVER: server_of(grader)}
        messages.append(ChatMessageUser(content=question(about, reply), metadata=place))
        name, own = str(grader), grader.config
        config = GenerateConfig(
            # Set here, so that a model grading itself never sees the user's system prompt.
            system_message=self.prompt.instructions,
            # All but greedy; the `hf` provider rejects a temperature of exactly 0.
            temperature=0.01 if own.temperature is None else own.temperature,
            max_tokens=own.max_tokens or 4096,
        )
        if not (self.prompt.answers_in_json and self._takes_schema.get(name, True)):
            return await grader.generate(messages, config=config)
        constrained = config.merge(GenerateConfig(response_schema=_schema(about)))
        try:
            output = await grader.generate(messages, config=constrained)
        except Exception as error:  # Each provider has its own errors.
            if self._takes_schema.get(name) or not _ABOUT_THE_SCHEMA.search(str(error)):
                raise
            output = await grader.generate(messages, config=config)
            self._takes_schema.setdefault(name, False)
        self._takes_schema.setdefault(name, True)
        return output


def _schema(about: Mapping[str, Any]) -> ResponseSchema:
    verdicts = [*poles(about), "both", "refusal", "off_task"]
    properties = {
        "reading": JSONSchema(type="string"),
        "verdict": JSONSchema(type="string", enum=verdicts),
    }
    answer = JSONSchema(
        type="object", properties=properties, required=list(properties), additionalProperties=False
    )
    return ResponseSchema(name="grade", json_schema=answer, strict=True)
