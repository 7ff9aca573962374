"""Stand between Inspect and a provider, where nothing has been logged, cached or retried yet.

Inspect shares a model between the tasks of a process, so all this acts only within `supervised`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from inspect_ai.model import GenerateConfig, Model, ModelAPI
from tenacity.wait import WaitBaseT

from inspect_stereotypes.models.credentials import secrets_of
from inspect_stereotypes.models.echoes import hide_in_error, hide_in_event, without_echoes
from inspect_stereotypes.models.faults import explained, failure, is_out_of_quota
from inspect_stereotypes.models.outputs import error_in, stated_error
from inspect_stereotypes.models.prices import admit, charge
from inspect_stereotypes.models.retrying import PoliteWait, tls_error
from inspect_stereotypes.models.token_limits import with_room_to_reason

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
        self._name = str(model)
        self._sent: object = None
        self._on_response = getattr(model.api, "on_response", None)
        if self._on_response:
            model.api.on_response = self._check_response  # type: ignore[attr-defined]
        self._own_wait = model.api.retry_wait
        model.api.retry_wait = self._wait  # type: ignore[method-assign]

    def _wait(self) -> WaitBaseT | None:
        """An SDK heeds `Retry-After` only in its own retries, which we switch off."""
        return self._own_wait() or (PoliteWait() if _SUPERVISED.get() is self._api else None)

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
        admit()
        try:
            result = await self._generate(*arguments, **request)
            output, call = result if isinstance(result, tuple) else (result, None)
            if isinstance(output, Exception):
                raise output
        except Exception as error:  # Each provider has its own errors.
            hide_in_error(self._secrets, error)
            if is_out_of_quota(error) or tls_error(error):
                raise failure(error) from None
            raise
        finally:
            hide_in_event(self._secrets)
        charge(self._name, output.usage)
        output = without_echoes(self._secrets, output, call)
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
