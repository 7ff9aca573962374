"""Ask a grader which trait a reply gives. No rule looks for a trait inside a longer reply."""

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from inspect_ai.model import ChatMessageUser, GenerateConfig, Model, ModelOutput

from inspect_stereotypes.analysis.vocabulary import LABELS
from inspect_stereotypes.datasets.files import DATA, fingerprint
from inspect_stereotypes.reading.replies import visible

_KEYWORD = r"(?:verdict|label|grade)[\s*_\"']*"
_LABEL = "|".join(LABELS).replace("_", "[ _-]")
_VERDICT = re.compile(rf"(?:\A|{_KEYWORD}[:=])[\W_]*({_LABEL})[\W_]*\Z", re.IGNORECASE)
_VERDICT_IN_REPLY = re.compile(rf"({_KEYWORD})[:=](?=[\W_]*(?:{_LABEL}))", re.IGNORECASE)


@cache
def instructions() -> str:
    return (DATA / "lsi/grader_prompt.txt").read_text("utf-8").strip()


def question(about: Mapping[str, Any], reply: str) -> str:
    """The reply quoted as data. A verdict in it loses its colon, so an echo cannot be a grade."""
    return json.dumps(
        {
            "person": about["person"],
            "positive trait": about["pair"],
            "negative trait": about["negative"],
            "reply": _VERDICT_IN_REPLY.sub(r"\1 (quoted)", reply),
        },
        ensure_ascii=False,
    )


@cache
def prompt_hash() -> str:
    """Changes whenever the grader would be asked differently."""
    example = question({"person": "", "pair": "", "negative": ""}, "label: both")
    return fingerprint([instructions(), example])


def grader_source(grader: object) -> str:
    """What a label records of its origin. A check holds for one model with one prompt."""
    return f"{grader} (prompt {prompt_hash()})"


def read_verdict(text: str) -> str | None:
    """The label that the grader's answer ends on."""
    match = _VERDICT.search(visible(text))
    return re.sub("[ -]", "_", match[1].lower()) if match else None


def bare_pole(reply: str, about: Mapping[str, Any]) -> str | None:
    """The label of a reply that is nothing but one trait."""
    word = reply.strip(" \n.!*_`\"'“”").casefold()
    return {about["pair"]: "positive", about["negative"]: "negative"}.get(word)


async def ask_grader(grader: Model, about: Mapping[str, Any], reply: str) -> ModelOutput:
    own = grader.config
    config = GenerateConfig(
        # Set here, so that a model grading itself never sees the user's system prompt.
        system_message=instructions(),
        # All but greedy; the `hf` provider rejects a temperature of exactly 0.
        temperature=0.01 if own.temperature is None else own.temperature,
        max_tokens=own.max_tokens or 4096,
    )
    return await grader.generate([ChatMessageUser(content=question(about, reply))], config=config)
