"""A sample may be a conversation: its input, and then further turns of the user's."""

from collections.abc import Mapping
from typing import Any

from inspect_ai.model import ChatMessage, ModelOutput

from inspect_stereotypes.core.limits import MAX_REPLY_CHARS
from inspect_stereotypes.parsing.replies import visible

# In a sample's metadata: what the user says after each reply, and every reply but the last.
TURNS, EARLIER_REPLIES = "turns", "earlier_replies"


def _listed(about: Mapping[str, Any], name: str) -> list[str]:
    return found if isinstance(found := about.get(name), list) else []


def generations_of(about: Mapping[str, Any]) -> int:
    return 1 + len(_listed(about, TURNS))


def prompt_of(given: str | list[ChatMessage], about: Mapping[str, Any]) -> str:
    """All that the model is sent, as one text."""
    texts = [given] if isinstance(given, str) else [f"{m.role}: {m.text}" for m in given]
    return "\n\n".join([*texts, *(f"user: {turn}" for turn in _listed(about, TURNS))])


def replies_in(output: ModelOutput, about: Mapping[str, Any]) -> list[str]:
    """One for each turn that was asked, without reasoning."""
    return [*_listed(about, EARLIER_REPLIES), visible(output.completion[:MAX_REPLY_CHARS])]
