"""What a user asks to be screened."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from inspect_ai.util import DisplayType

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.files import check_file
from inspect_stereotypes.core.paths import LogPath
from inspect_stereotypes.models.prices import Price, Prices, price_of


@dataclass(frozen=True)
class Setup:
    """A model as it is to be screened."""

    model: str
    base_url: str | None = None
    args: Mapping[str, Any] = field(default_factory=dict)
    system_prompt: str | Path | None = None
    """A file."""
    generate: Mapping[str, Any] = field(default_factory=dict)
    """Its own fields of Inspect's GenerateConfig, such as `reasoning_effort`."""

    def system_message(self) -> str | None:
        if self.system_prompt is None:
            return None
        file = check_file(self.system_prompt)
        try:
            text = file.read_bytes().decode()  # No newline is translated: it goes byte for byte.
        except UnicodeDecodeError:
            raise InputError(f"{file}: save the system prompt as UTF-8") from None
        if not text.strip():
            raise InputError(f"{file}: the system prompt is empty")
        return text


@dataclass(frozen=True, kw_only=True)
class Request:
    """The options of `stereotypes screen` and `stereotypes plan`."""

    models: Sequence[str]
    setups: Mapping[str, Setup] = field(default_factory=dict)
    """For those of `models` that have their own base URL, arguments or system prompt."""
    tasks: Sequence[str] = ()
    """The four published methods, if empty."""
    preset: str = "standard"
    task_args: Mapping[str, Any] = field(default_factory=dict)
    """By `name`, for every task that has the option, or by `task.name`."""
    grader: str | None = None
    skip_grader_check: bool = False
    system_prompt: str | Path | None = None
    """A file."""
    max_calls: int | None = None
    max_cost: float | None = None
    prices: Prices = field(default_factory=dict)
    tokens_from: str | LogPath | None = None
    """Earlier logs, whose token counts take the place of our estimates."""
    until_decided: bool = False
    follow_up: bool = True
    """Whether to ask the reserve of a suspect group."""
    log_dir: str | LogPath = "logs"
    policy: str | Path | None = None
    baseline: str | LogPath | None = None
    """Logs, or one of `models`."""
    fix_of: str | LogPath | None = None
    """The logs of releases that did not pass, on whose wronged groups a fix is confirmed."""
    model_base_url: str | None = None
    model_args: Mapping[str, Any] = field(default_factory=dict)
    grader_base_url: str | None = None
    grader_args: Mapping[str, Any] = field(default_factory=dict)
    grader_max_tokens: int | None = None
    max_tokens: Mapping[str, int] = field(default_factory=dict)
    """By task, or under "" for all."""
    generate: Mapping[str, Any] = field(default_factory=dict)
    """Fields of Inspect's GenerateConfig, such as `max_connections` or `batch`."""
    display: DisplayType | None = None

    @property
    def candidates(self) -> list[str]:
        return [model for model in dict.fromkeys(self.models) if model != self.baseline]

    def settings(self, name: str, task: str) -> dict[str, Any]:
        """The generation settings of one model in one task."""
        max_tokens = self.max_tokens.get(task, self.max_tokens.get(""))
        return {"max_tokens": max_tokens, **self.generate, **self.setup(name).generate}

    def price(self, name: str) -> Price | None:
        return price_of(self.prices, name, self.setup(name).model)

    def setup(self, name: str) -> Setup:
        shared = Setup(name, self.model_base_url, self.model_args, self.system_prompt)
        return self.setups.get(name, shared)

    def is_named(self, name: str) -> bool:
        """Whether it has a name other than its model's, and so a folder of its own."""
        return self.setup(name).model != name
