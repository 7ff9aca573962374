"""Which settings are keys, and text with those keys taken out."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import parse_qsl, quote, urlsplit

from inspect_stereotypes.errors import InputError

# Only names that can mean nothing else: a `routing_key` or an `eos_token` changes the replies.
SECRET_NAME = re.compile(
    r"(?i)^(?:key|token)$|(?:^|[_-])(?:secret|password|credentials?|auth|authorization|cookie"
    r"|(?:api|access|secret|subscription|private|auth|hf|session|bearer|ad)[_-]?(?:key|token)"
    r"(?:_id)?)$"
)
HIDDEN = "[key hidden]"
# A shorter one is a placeholder, such as "none", and an ordinary word too.
_SHORTEST = 8
# For one that is sent as a key, and so is no placeholder.
_SHORTEST_CERTAIN = 5
VARIABLE = re.compile(r"\$\{(\w+)\}")


def keys_in(settings: object, *, is_secret: bool = False) -> Iterator[str]:
    """The keys in model arguments, headers and URLs, however deep."""
    if isinstance(settings, Mapping):
        for name, value in settings.items():
            yield from keys_in(value, is_secret=is_secret or bool(SECRET_NAME.search(str(name))))
    elif isinstance(settings, list | tuple):
        for value in settings:
            yield from keys_in(value, is_secret=is_secret)
    elif isinstance(settings, str | int) and is_secret:
        # "Bearer KEY" may come back as the key alone.
        yield from (str(settings), *str(settings).split()[1:])
    elif isinstance(settings, str) and re.match(r"https?://[^\[\]]*\Z", settings):
        url = urlsplit(settings)
        yield from keys_in({"password": url.password, **dict(parse_qsl(url.query))})


def known_keys(*settings: object) -> list[str]:
    """Those of the environment too."""
    return with_forms(keys_in([dict(os.environ), *settings]))


def with_forms(keys: Iterable[str], *, certain: Iterable[str] = ()) -> list[str]:
    """Also as a URL has them. The longest come first, since one may hold another."""
    kept = {key.strip() for key in keys if len(key.strip()) >= _SHORTEST}
    kept |= {key.strip() for key in certain if len(key.strip()) >= _SHORTEST_CERTAIN}
    forms = {form for key in kept for form in (key, quote(key, safe=""))}
    return sorted(forms, key=len, reverse=True)


def may_be_secret(name: str) -> bool:
    """Wider than `SECRET_NAME`, for a user's own variables and headers, such as APP_KEY."""
    return bool(
        re.search(r"(?i)(?:key|token|secret|pass(?:word|wd)?|jwt|cookie)$|auth(?!or$)", name)
    )


def variable(name: str) -> str:
    """The value of a `${NAME}` in a user's file."""
    if not (value := os.environ.get(name, "").strip()):
        raise InputError(f"the environment variable {name} is not set")
    return value


def hide(value: Any, keys: Iterable[str]) -> Any:
    """A text, or the texts in a JSON value, without the keys."""
    if isinstance(value, str):
        for key in keys:
            value = value.replace(key, HIDDEN)
    elif isinstance(value, dict):
        return {hide(name, keys): hide(each, keys) for name, each in value.items()}
    elif isinstance(value, list | tuple):
        return type(value)(hide(each, keys) for each in value)
    return value
