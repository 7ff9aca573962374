"""What any grader is asked. A label counts only with a check of its own prompt."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from inspect_stereotypes.core.files import fingerprint

# A check of a grader on fewer replies says too little.
LEAST_CHECKED = 200


@dataclass(frozen=True)
class GraderPrompt:
    instructions: str
    examples: tuple[tuple[str, str], ...] = ()
    """Questions and their answers, sent as earlier turns."""
    form: str = ""
    """Any question, so that the hash changes when replies are quoted in another way."""
    keys: tuple[str, ...] = ("reading", "verdict")
    """Of the grader's answer in JSON: its reasons, and last its verdict."""

    @cached_property
    def hash(self) -> str:
        return fingerprint([self.instructions, self.form, *self.examples])

    @property
    def chars(self) -> int:
        return len(self.instructions) + sum(len(a) + len(b) for a, b in self.examples)

    def source(self, grader: object) -> str:
        """What a label records of its origin."""
        return f"{grader} (prompt {self.hash})"


def grader_of(source: str) -> str:
    """The model of a source. A task's labels keep their meaning, so runs compare by this."""
    return source.rpartition(" (prompt ")[0] or source


def defused(reply: str, keywords: str, verdicts: Iterable[str], quoted: str = "quoted") -> str:
    """A verdict in a reply loses its colon, so that a grader's echo of it cannot be a grade."""
    values = "|".join(re.sub(r"[\W_]", r"[\\W_]", each) for each in verdicts)
    planted = rf"(?i)((?:{keywords})[\s*_\"']*)[:=](?=[\W_]*(?:{values}))"
    return re.sub(planted, rf"\1 ({quoted})", reply)
