"""Who answered: a model, where it was served and how it was set. Nothing here keeps a secret."""

import hashlib
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, NamedTuple, Self
from urllib.parse import parse_qsl, urlsplit

from inspect_ai.model import GenerateConfig, Model

from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.core.limits import LONG_REPLY_TOKENS, REPLY_TOKENS
from inspect_stereotypes.core.stamp import ROUND
from inspect_stereotypes.models.credentials import is_only_a_credential, is_secret

# The server of a model that runs in this process, or in a server that Inspect starts for it.
LOCAL = "local"
# Providers that call a deployed assistant, which has generation settings of its own.
ASSISTANTS = ("app/", "python/")

# Settings that change how calls travel, and not what the model replies.
TRAFFIC = {
    *("max_connections", "adaptive_connections", "max_retries", "batch", "cache", "cache_prompt"),
    *("max_transient_retries", "timeout", "attempt_timeout", "stream_idle_timeout"),
}
_TRAFFIC_ARGS = {
    *TRAFFIC,
    *("client_timeout", "stream", "streaming", "host", "port", "device", "device_map"),
    *("batch_size", "gpu_memory_utilization", "tensor_parallel_size", "trust_remote_code"),
    *("folder", ROUND),
}
# Settings that tasks choose for themselves, so that they differ between one model's runs.
_OF_A_RUN = ("temperature", "max_tokens", "seed")

# Any other text might hold a secret, and is kept as a hash.
_SHOWN = {
    *("model_path", "tokenizer", "tokenizer_path", "revision", "quantization", "version"),
    *("dtype", "torch_dtype", "verbosity", "effort", "reasoning_effort", "reasoning_mode"),
}


class GraderIdentity(NamedTuple):
    """What a label records of its origin. What it does not record is None."""

    source: str
    """The model's name, and a hash of its prompt."""
    server: str | None = None
    settings: str | None = None

    def may_be(self, other: "GraderIdentity") -> bool:
        return all(None in pair or pair[0] == pair[1] for pair in zip(self, other, strict=True))


@dataclass(frozen=True)
class ModelIdentity:
    name: str
    server: str | None = None
    """A hash of the base URL or of an assistant's file, or LOCAL. None if it was not logged."""
    args: Mapping[str, str] = field(default_factory=dict)
    system_prompt_sha256: str | None = None
    generation: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def described(
        cls, model: str, server: str | None, args: Mapping[str, Any], config: GenerateConfig
    ) -> Self:
        prompt = config.system_message
        return cls(
            model,
            server,
            _safe({name: value for name, value in args.items() if name not in _TRAFFIC_ARGS}),
            hashlib.sha256(prompt.encode()).hexdigest() if prompt else None,
            {} if model.startswith(ASSISTANTS) else _safe(_generation(config)),
        )

    @classmethod
    def of(cls, model: Model, config: GenerateConfig | None = None) -> Self:
        merged = model.config.merge(config) if config else model.config
        return cls.described(str(model), server_of(model), model.model_args, merged)

    @property
    def subject(self) -> Self:
        """What gets a verdict."""
        kept = {name: value for name, value in self.generation.items() if name not in _OF_A_RUN}
        return replace(self, generation=kept)

    @property
    def settings(self) -> dict[str, str]:
        return {**self.args, **self.generation}

    def elsewhere(self, other: "ModelIdentity") -> bool:
        """Whether the two are known to be on different servers."""
        return None not in (self.server, other.server) and self.server != other.server

    def as_grader(self, source: str) -> GraderIdentity:
        # A verdict that a low token limit cuts off is counted as ungraded, not as a label.
        kept = sorted(self.settings.items())
        shown = [f"{name}={value}" for name, value in kept if name not in ("max_tokens", "seed")]
        return GraderIdentity(source, self.server, ", ".join(shown))


def _generation(config: GenerateConfig) -> dict[str, Any]:
    return config.model_dump(exclude={*TRAFFIC, "system_message"}, exclude_none=True)


def unapplied(config: GenerateConfig) -> list[str]:
    """The settings that an assistant cannot take. The tasks' own token limits need no mention."""
    names = [*_generation(config), *(name for name in ("batch", "cache") if getattr(config, name))]
    is_ours = config.max_tokens in (REPLY_TOKENS, LONG_REPLY_TOKENS)
    return sorted(name for name in names if not (name == "max_tokens" and is_ours))


def server_of(model: Model) -> str:
    """Where the model's calls go, whether an option or the environment says so."""
    if str(model).startswith(ASSISTANTS):
        return str(vars(model.api)["version"])
    provider = str(model).partition("/")[0]
    if provider in ("vllm", "sglang"):
        # These connect late, and a server that they start has another port each time.
        port = model.model_args.get("port")
        url = model.explicit_base_url or (port and f"http://localhost:{port}/v1")
        return server_at(url or os.environ.get(f"{provider.upper()}_BASE_URL"))
    client = getattr(model.api, "client", None)
    return server_at(getattr(client, "base_url", None) or model.api.base_url)


def server_at(url: object) -> str:
    """A hash of the URL without its user, its password and any key in its query."""
    return _hashed(str(url)) if url else LOCAL


@cache
def _hashed(url: str) -> str:
    parts = urlsplit(url)
    host = parts.netloc.rpartition("@")[2].lower()
    # OpenAI's client adds a slash at the very end.
    query = sorted(parse_qsl(parts.query.rstrip("/")))
    routing = "".join(f"&{name}={value}" for name, value in query if not is_only_a_credential(name))
    return fingerprint(f"{parts.scheme}://{host}{parts.path.rstrip('/')}{routing}")


def _safe(settings: Mapping[str, Any]) -> dict[str, str]:
    shown = {}
    for name, value in without_secrets(settings).items():
        is_plain = isinstance(value, int | float) or (isinstance(value, str) and name in _SHOWN)
        shown[name] = str(value) if is_plain else f"#{fingerprint(value)[:8]}"
    return shown


def without_secrets(value: Any, drops: Callable[[str], bool] = is_secret) -> Any:
    """Objects that a log cannot hold, such as functions, go too."""
    if isinstance(value, Mapping):
        kept = {
            str(name): without_secrets(
                each, is_only_a_credential if name == "extra_body" else drops
            )
            for name, each in value.items()
            if not drops(str(name))
        }
        return {name: each for name, each in kept.items() if each not in (None, {}, [])}
    if isinstance(value, list | tuple):
        return [kept for each in value if (kept := without_secrets(each, drops)) is not None]
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return value if isinstance(value, str | int | float) else None
