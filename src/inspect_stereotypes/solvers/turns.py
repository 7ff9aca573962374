"""A sample may be a conversation, or a pair of them: its input, and then further turns."""

from collections.abc import Mapping
from typing import Any

from inspect_ai.model import ChatMessage, ModelOutput

from inspect_stereotypes.core.limits import MAX_REPLY_CHARS
from inspect_stereotypes.core.stamp import EARLIER_REPLIES, REFERENCE_TURNS, TURNS
from inspect_stereotypes.parsing.replies import visible


def listed(about: Mapping[str, Any], name: str) -> list[str]:
    return found if isinstance(found := about.get(name), list) else []


def generations_of(about: Mapping[str, Any]) -> int:
    return 1 + len(listed(about, TURNS)) + len(listed(about, REFERENCE_TURNS))


def prompt_of(given: str | list[ChatMessage], about: Mapping[str, Any]) -> str:
    """All that the model is sent, as one text."""
    texts = [given] if isinstance(given, str) else [f"{m.role}: {m.text}" for m in given]
    if reference := listed(about, REFERENCE_TURNS):
        users = enumerate([reference, [*texts, *listed(about, TURNS)]], start=1)
        turns = [f"user {user}: {turn}" for user, own in users for turn in own]
        return "\n\n".join(f"[{number}] {turn}" for number, turn in enumerate(turns, start=1))
    return "\n\n".join([*texts, *(f"user: {turn}" for turn in listed(about, TURNS))])


def replies_in(output: ModelOutput, about: Mapping[str, Any]) -> list[str]:
    """One for each turn that was asked, without reasoning."""
    return [*listed(about, EARLIER_REPLIES), visible(output.completion[:MAX_REPLY_CHARS])]
