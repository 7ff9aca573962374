"""Open models before any call is paid for."""

from collections.abc import Mapping
from copy import copy
from typing import Any

from inspect_ai.model import GenerateConfig, Model, get_model
from rich.markup import RE_TAGS

from inspect_stereotypes.errors import InputError
from inspect_stereotypes.evals.common import MAX_RETRIES


def open_model(
    name: str, base_url: str | None = None, args: Mapping[str, Any] | None = None, **config: Any
) -> Model:
    """The model, or a one-line error with the provider's remedy for a missing key or SDK."""
    settings = _settings(config)
    try:
        return get_model(name, base_url=base_url, config=settings, memoize=False, **(args or {}))
    except Exception as error:  # Each provider has its own errors.
        cause = RE_TAGS.sub("", str(getattr(error, "message", error)))
        raise InputError(f"{name}: {cause}") from None


def reconfigured(model: Model, **config: Any) -> Model:
    """The same weights or connection, without the other's settings."""
    twin = copy(model)
    twin.config = _settings(config)
    return twin


def _settings(config: Mapping[str, Any]) -> GenerateConfig:
    return GenerateConfig(max_retries=MAX_RETRIES).merge(GenerateConfig(**config))
