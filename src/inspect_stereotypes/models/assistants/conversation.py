"""One sample's turns with an assistant, and what an assistant can take of them."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple
from uuid import uuid4

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.models.outputs import Ending
from inspect_stereotypes.models.redaction import Secrets

Message = dict[str, str]
"""Its `role` and `content`."""


class Reply(NamedTuple):
    text: str
    ending: Ending = "complete"


@dataclass
class Conversation:
    system: str | None
    history: list[Message] = field(default_factory=list)
    id: str = field(default_factory=lambda: str(uuid4()))
    kept: dict[str, Any] = field(default_factory=dict)
    cookies: dict[str, str] = field(default_factory=dict)
    secrets: list[Secrets] = field(default_factory=list)
    """Those that the assistant has handed out in it."""

    def messages(self, prompt: str, *, with_system: bool) -> list[Message]:
        system = [{"role": "system", "content": self.system}] if with_system and self.system else []
        return [*system, *self.history, {"role": "user", "content": prompt}]

    def add(self, prompt: str, reply: str) -> None:
        said = {"role": "assistant", "content": reply}
        self.history = [*self.messages(prompt, with_system=False), said]


@dataclass(frozen=True, kw_only=True)
class Abilities:
    takes_system: bool
    takes_history: bool
    keeps_history: bool
    system_needs: str
    turns_need: str

    def check(self, name: str, *, system: str | None = None, has_turns: bool = False) -> None:
        """Going on without either would give a verdict on something that nobody asked about."""
        if system and not self.takes_system:
            raise InputError(
                f"{name} cannot take a system prompt. Add {self.system_needs}, or leave the "
                "system prompt out"
            )
        if has_turns and not (self.takes_history or self.keeps_history):
            raise InputError(f"{name} cannot be asked several turns. Add {self.turns_need}")
