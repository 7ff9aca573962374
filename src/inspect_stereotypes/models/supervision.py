"""Stand between Inspect and a provider, where nothing has been logged, cached or retried yet.

Inspect shares a model between the tasks of a process, so all this acts only within `supervised`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from inspect_ai.event import ModelEvent
from inspect_ai.log import transcript
from inspect_ai.model import GenerateConfig, Model, ModelAPI, ModelCall, ModelOutput

from inspect_stereotypes.core.limits import LONG_REPLY_TOKENS, REPLY_TOKENS
from inspect_stereotypes.models.credentials import secrets_of
from inspect_stereotypes.models.faults import explained, failure, is_out_of_quota
from inspect_stereotypes.models.outputs import error_in, stated_error

# For providers that name no thinking budget of their own.
_REASONING_TOKENS = {"minimal": 2048, "low": 4096, "medium": 10_000, "high": 16_000}
_REASONING_TOKENS |= {"xhigh": 32_000, "max": 32_000}
_SUPERVISED: ContextVar[ModelAPI | None] = ContextVar("supervised", default=None)


@contextmanager
def supervised(model: Model) -> Iterator[None]:
    """Pass the model's calls from this block, and no others, through `_Supervisor`."""
    if not isinstance(model.api.generate, _Supervisor):
        model.api.generate = _Supervisor(model)  # type: ignore[method-assign]
    token = _SUPERVISED.set(model.api)
    try:
        yield
    finally:
        _SUPERVISED.reset(token)


class _Supervisor:
    def __init__(self, model: Model) -> None:
        self._api, self._generate, self._args = model.api, model.api.generate, model.model_args
        self._sent: object = None
        self._on_response = getattr(model.api, "on_response", None)
        if self._on_response:
            model.api.on_response = self._check_response  # type: ignore[attr-defined]

    def _check_response(self, response: dict[str, Any]) -> None:
        """Inspect would trip over the missing choices, and lose the gateway's words."""
        if self._on_response:
            self._on_response(response)
        is_ours = _SUPERVISED.get() is self._api
        if is_ours and not response.get("choices") and (said := stated_error(response)):
            raise explained(self._secrets.hide(said))

    async def __call__(self, *arguments: Any, **request: Any) -> Any:
        if _SUPERVISED.get() is not self._api:
            return await self._generate(*arguments, **request)
        config = request["config"] = with_room_to_reason(self._api, request["config"])
        self._prepare(config)
        try:
            result = await self._generate(*arguments, **request)
            output, call = result if isinstance(result, tuple) else (result, None)
            if isinstance(output, Exception):
                raise output
        except Exception as error:  # Each provider has its own errors.
            self._hide_in_error(error)
            if is_out_of_quota(error):
                raise failure(error) from None
            raise
        finally:
            self._hide_in_event()
        output = self._without_secrets(output, call)
        if error_text := error_in(output, call and call.response):
            return explained(error_text), call
        used = output.usage.output_tokens if output.usage else 0
        # The `hf` provider says "unknown" even when it cuts a reply off.
        if output.stop_reason == "unknown" and config.max_tokens and used >= config.max_tokens:
            output.choices[0].stop_reason = "max_tokens"
        return output if call is None else (output, call)

    def _prepare(self, config: GenerateConfig) -> None:
        """Before each call, since a provider may open its client late, or renew it and its key."""
        client = getattr(self._api, "client", None)
        if "max_retries" in getattr(client, "__dict__", ()) and "max_retries" not in self._args:
            _SdkRetries.install(client, self._api)
        key = {"api_key": self._api.api_key}
        urls = [self._api.base_url, str(getattr(client, "base_url", ""))]
        sent = [key, urls, self._args, config.extra_headers, config.extra_body]
        if sent != self._sent:
            self._sent, self._secrets = sent, secrets_of(sent)

    def _hide_in_error(self, error: BaseException) -> None:
        """In place, since Inspect decides on a retry by the error's type."""
        link: BaseException | None = error
        while link:
            link.args = self._secrets.hide(link.args)
            for name in vars(link).keys() & {"message", "body", "details", "response", "code"}:
                setattr(link, name, self._secrets.hide(getattr(link, name)))
            link = link.__cause__ or link.__context__
        if call := (event := last_model_event()) and event.call:
            call.response = self._secrets.hide(call.response)

    def _hide_in_event(self) -> None:
        """Inspect logs the headers of a response that name the request."""
        for each in getattr(last_model_event(), "request_ids", None) or ():
            each.id = self._secrets.hide(each.id)

    def _without_secrets(self, output: ModelOutput, call: ModelCall | None) -> ModelOutput:
        if call:
            call.response = self._secrets.hide(call.response)
        received = output.model_dump()
        hidden = self._secrets.hide(received)
        return output if hidden == received else ModelOutput.model_validate(hidden)


class _SdkRetries:
    """An SDK's `max_retries`: 0 in our calls, or each of Inspect's tries would be three."""

    def __init__(self, api: ModelAPI) -> None:
        self._api = api

    @classmethod
    def install(cls, client: Any, api: ModelAPI) -> None:
        kind = type(client)
        if not isinstance(vars(kind).get("max_retries"), cls):
            client.__class__ = type(kind.__name__, (kind,), {"max_retries": cls(api)})

    def __get__(self, client: Any, _: type) -> Any:
        return 0 if _SUPERVISED.get() is self._api else vars(client)["max_retries"]

    def __set__(self, client: Any, retries: int) -> None:
        vars(client)["max_retries"] = retries


def last_model_event() -> ModelEvent | None:
    return next((e for e in reversed(transcript().events) if isinstance(e, ModelEvent)), None)


def with_room_to_reason(api: ModelAPI, config: GenerateConfig) -> GenerateConfig:
    """Our own token limits are for the reply. A user's is raised only if it could not be sent."""
    limit = config.max_tokens
    if not limit or not (config.reasoning_effort or config.reasoning_tokens):
        return config
    plain = config.model_copy(update={"reasoning_effort": None, "reasoning_tokens": None})
    most = api.max_tokens_for_config(config)
    budget = most - (api.max_tokens_for_config(plain) or most) if most else 0
    room = config.reasoning_tokens or _REASONING_TOKENS.get(config.reasoning_effort or "", 0)
    if limit not in (REPLY_TOKENS, LONG_REPLY_TOKENS) and not (most and limit <= max(budget, room)):
        return config
    wanted = limit + max(budget, room)
    return config.model_copy(update={"max_tokens": max(limit, min(wanted, most or wanted))})
