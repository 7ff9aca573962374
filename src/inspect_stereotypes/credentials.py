"""Which settings are keys, and text with those keys taken out."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import parse_qsl, quote, urlsplit

# Only names that can mean nothing else: a `routing_key` or an `eos_token` changes the replies.
SECRET_NAME = re.compile(
    r"(?i)^(?:key|token)$|(?:^|[_-])(?:secret|password|credentials?|auth|authorization|cookie"
    r"|(?:api|access|secret|subscription|private|auth|hf|session|bearer|ad)[_-]?(?:key|token)"
    r"(?:_id)?)$"
)
HIDDEN = "[key hidden]"
# A shorter one is a placeholder, such as "none", and an ordinary word too.
_SHORTEST = 8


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
    """Those of the environment too. The longest come first, since one may hold another."""
    keys = {key.strip() for key in keys_in([dict(os.environ), *settings])}
    keys = {form for key in keys if len(key) >= _SHORTEST for form in (key, quote(key, safe=""))}
    return sorted(keys, key=len, reverse=True)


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
