"""Inspect providers for a deployed assistant: `app/FILE.toml` and `python/MODULE:FUNCTION`."""

from inspect_ai.model import ModelAPI, modelapi


@modelapi(name="app")
def app() -> type[ModelAPI]:
    from inspect_stereotypes.models.assistants.endpoint import Endpoint

    return Endpoint


@modelapi(name="python")
def python() -> type[ModelAPI]:
    from inspect_stereotypes.models.assistants.function import Function

    return Function
