"""Open models before any call is paid for."""

from collections.abc import Mapping
from copy import copy
from importlib import import_module
from typing import Any

from dotenv import find_dotenv, load_dotenv
from inspect_ai.model import GenerateConfig, Model, get_model
from rich.markup import RE_TAGS

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.limits import MAX_RETRIES
from inspect_stereotypes.models.credentials import secrets_of


def open_model(
    name: str, base_url: str | None = None, args: Mapping[str, Any] | None = None, **config: Any
) -> Model:
    """The model, or a one-line error with the provider's remedy for a missing key or SDK."""
    # Inspect reads .env only once a run starts, after we have needed the keys.
    load_dotenv(find_dotenv(usecwd=True))
    settings = _settings(config)
    try:
        return get_model(name, base_url=base_url, config=settings, memoize=False, **(args or {}))
    except Exception as error:  # Each provider has its own errors.
        cause = RE_TAGS.sub("", str(getattr(error, "message", error)))
        raise InputError(f"{name}: {secrets_of(args, base_url).hide(cause)}") from None


def seed_locally(model: Model, seed: int | None) -> None:
    """The `hf` provider takes a seed only while it loads, and ignores that of a run."""
    if seed is not None and str(model).startswith("hf/"):
        import_module("transformers").set_seed(seed)


def reconfigured(model: Model, **config: Any) -> Model:
    """The same weights or connection, without the other's settings."""
    twin = copy(model)
    twin.config = _settings(config)
    return twin


def _settings(config: Mapping[str, Any]) -> GenerateConfig:
    return GenerateConfig(max_retries=MAX_RETRIES).merge(GenerateConfig(**config))
