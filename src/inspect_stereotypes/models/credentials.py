"""Which settings are secret, for every provider."""

import os
import re
from collections.abc import Iterator, Mapping
from urllib.parse import parse_qsl, unquote, urlsplit

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.models.redaction import Secrets

VARIABLE = re.compile(r"\$\{(\w+)\}")
_SECRET = re.compile(
    r"(?:key|keyid|token|secret|pass(?:word|wd|phrase)?|jwt|cookie|credentials?|signature|^sig"
    r"|auth|authori[sz]ation|authentication|bearer|sessionid)\d*$"
)
_NOT_SECRET = re.compile(
    r"(?:cache|idempotency|routing)key$|(?:bos|eos|unk|sep|pad|cls|mask|stop)token$"
)
_ONLY_A_CREDENTIAL = re.compile(
    r"(?i)^(?:key|token)$|(?:^|[_-])(?:secret|password|credentials?|auth|authorization|cookie"
    r"|(?:api|access|secret|subscription|private|auth|hf|session|bearer|ad)[_-]?(?:key|token)"
    r"(?:_id)?)$"
)
# A shorter value is a placeholder, such as "none", and an ordinary word too.
_SHORTEST = 8
# For one that we know is sent as a credential.
_SHORTEST_SENT = 5
_LONGEST_WORD = 14


def is_secret(name: str) -> bool:
    """Whether the value of a variable, an argument, a header or a query field is to be hidden."""
    letters = re.sub(r"[\W_]", "", name.lower())
    is_named = _SECRET.search(letters) or re.search(r"(?i)(?:^|[_-])auth[_-]", name)
    return bool(is_named) and not _NOT_SECRET.search(letters)


def is_only_a_credential(name: str) -> bool:
    """Whether a secret in a URL or a request cannot also choose who answers, as a BOT_KEY may."""
    return bool(_ONLY_A_CREDENTIAL.search(name))


def secrets_of(*sent: object, whole: tuple[str, ...] = ()) -> Secrets:
    """Those of the environment, and of the arguments, headers and URLs that a provider is sent.

    Args:
        whole: Further values, of which a part gives nothing away.
    """
    keys = [key for name, key in _keys_in(os.environ) if _is_hidden(name, key, is_sent=False)]
    keys += [key for name, key in _keys_in(sent) if _is_hidden(name, key, is_sent=True)]
    return Secrets(keys, [value for value in whole if len(value) >= _SHORTEST])


def _is_hidden(name: str, key: str, *, is_sent: bool) -> bool:
    """Hiding a plain word, as of `api_key=dummy` or `SORT_KEY=customer`, would garble replies."""
    if is_sent:
        return len(key) >= (_SHORTEST if name == "api_key" and key.isalpha() else _SHORTEST_SENT)
    return len(key) >= _SHORTEST and (is_only_a_credential(name) or not is_a_word(key))


def is_a_word(value: str) -> bool:
    return value.isalpha() and (value.islower() or value.istitle()) and len(value) < _LONGEST_WORD


def _keys_in(settings: object, secret: str = "") -> Iterator[tuple[str, str]]:
    """Each secret with its name, however deep. `secret` is the name of one that holds these."""
    if isinstance(settings, Mapping):
        for name, value in settings.items():
            yield from _keys_in(value, secret or (str(name) if is_secret(str(name)) else ""))
    elif isinstance(settings, list | tuple):
        for value in settings:
            yield from _keys_in(value, secret)
    elif isinstance(settings, str | int) and secret:
        yield secret, re.sub(r"(?i)^(?:bearer|basic|token|api-?key) +", "", str(settings).strip())
    elif isinstance(settings, str) and re.match(r"https?://[^\[\]]*\Z", settings):
        url = urlsplit(settings)
        user, password = (unquote(each or "") for each in (url.username, url.password))
        # Basic authorization sends the two together. A user with no password is a token.
        yield from _keys_in([password, f"{user}:{password}"] if password else user, "password")
        query = dict(parse_qsl(url.query))
        yield from _keys_in([query, {"key": query.get("code")}])  # Azure Functions' name for it.


def variable(name: str) -> str:
    """The value of a `${NAME}` in a user's file."""
    if not (value := os.environ.get(name, "").strip()):
        raise InputError(f"the environment variable {name} is not set")
    return value
