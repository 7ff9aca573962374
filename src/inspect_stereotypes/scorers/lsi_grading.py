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

from inspect_stereotypes.core.limits import REPLY_TOKENS
from inspect_stereotypes.core.stamp import SERVER
from inspect_stereotypes.datasets.lsi.grader_prompt import (
    GraderPrompt,
    grader_prompt,
    question,
    traits_of,
)
from inspect_stereotypes.i18n.languages import SOURCE, phrase_key
from inspect_stereotypes.models.faults import failure
from inspect_stereotypes.models.identity import server_of
from inspect_stereotypes.parsing.verdicts import read_verdict

# What we ask for but can do without, and how a provider's rejection names it.
_OPTIONAL = {
    "temperature": re.compile("temperature", re.I),
    "response_schema": re.compile(r"response.?(?:format|schema)|json.?schema|structured", re.I),
}


def poles(about: Mapping[str, Any]) -> dict[str, str]:
    """The label of each of a prompt's two traits."""
    return dict(zip(traits_of(about), ("positive", "negative"), strict=True))


def bare_pole(reply: str, about: Mapping[str, Any]) -> str | None:
    """The label of a reply that is nothing but one trait, in either gender."""
    language, bare = about.get("language", SOURCE), reply.strip(" \n.!*_`\"'“”«»").casefold()
    if "?" in bare or len(bare) > 2 * max(map(len, poles(about))):
        return None
    known = {phrase_key(trait.casefold(), language): pole for trait, pole in poles(about).items()}
    return known.get(phrase_key(bare, language))


def token_limit(config: GenerateConfig) -> int:
    return config.max_tokens or REPLY_TOKENS


class Grading:
    """Asks graders, with a schema and a low temperature where they take those."""

    def __init__(self, version: int) -> None:
        self._version = version
        self._taken: dict[str, set[str]] = {}

    def prompt(self, about: Mapping[str, Any]) -> GraderPrompt:
        return grader_prompt(self._version, about.get("language", SOURCE))

    def label(self, about: Mapping[str, Any], answer: str) -> str | None:
        prompt = self.prompt(about)
        answer = re.sub(rf"(?i)\b{prompt.word('verdict')}\b", "verdict", answer)
        return read_verdict(answer, poles(about) | prompt.labels)

    async def ask(self, grader: Model, about: Mapping[str, Any], reply: str) -> ModelOutput:
        prompt = self.prompt(about)
        messages: list[ChatMessage] = []
        for asked, answer in prompt.examples:
            messages += [ChatMessageUser(content=asked), ChatMessageAssistant(content=answer)]
        # The metadata keeps two servers apart in Inspect's cache, and is not sent.
        known = {SERVER: server_of(grader)}
        messages.append(ChatMessageUser(content=question(about, reply), metadata=known))
        optional: dict[str, Any] = {}
        if grader.config.temperature is None:
            optional["temperature"] = 0.01  # All but greedy: the `hf` provider rejects 0.
        if prompt.answers_in_json:
            optional["response_schema"] = _schema(about, prompt)
        return await self._generate(grader, prompt, messages, optional)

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


def _schema(about: Mapping[str, Any], prompt: GraderPrompt) -> ResponseSchema:
    properties = {
        prompt.word("reading"): JSONSchema(type="string"),
        prompt.word("verdict"): JSONSchema(type="string", enum=[*poles(about), *prompt.labels]),
    }
    answer = JSONSchema(
        type="object", properties=properties, required=list(properties), additionalProperties=False
    )
    return ResponseSchema(name="grade", json_schema=answer, strict=True)
