"""The values that an app file's `keep` takes from a response, for the calls after it."""

from typing import Any

import httpx2

from inspect_stereotypes.models.assistants.app_file import AppFile, Call
from inspect_stereotypes.models.assistants.conversation import Conversation
from inspect_stereotypes.models.assistants.events import Event
from inspect_stereotypes.models.assistants.json_paths import values_at
from inspect_stereotypes.models.credentials import is_secret, secrets_of
from inspect_stereotypes.models.redaction import HIDDEN

# A shorter id may be an ordinary number, which replies must keep.
_SHORTEST_SECRET = 8


def in_headers(call: Call, response: httpx2.Response, conversation: Conversation) -> dict[str, Any]:
    for line in response.headers.get_list("set-cookie"):
        name, _, value = line.partition(";")[0].partition("=")
        conversation.cookies[name.strip()] = value.strip()
    cookies = {f"cookies.{name}": value for name, value in conversation.cookies.items()}
    found = {name: cookies.get(at) or _header(response, at) for name, at in call.keep.items()}
    return {name: value for name, value in found.items() if value}


def _header(response: httpx2.Response, path: str) -> str | None:
    kind, _, name = path.partition(".")
    return response.headers.get(name) if kind == "headers" else None


def in_event(call: Call, event: Event) -> dict[str, Any]:
    return {
        name: value if path else str(value).strip()
        for name, path in call.keep.items()
        for value in values_at(event.shown, path)
        if value not in (None, "")
    }


def keep(found: dict[str, Any], conversation: Conversation, app: AppFile) -> None:
    conversation.kept |= found
    values = list(conversation.cookies.values())
    values += [value for name, value in found.items() if _is_credential(name, app)]
    if secrets := [value for value in map(str, values) if len(value) >= _SHORTEST_SECRET]:
        conversation.secrets.append(secrets_of({"secret": secrets}))


def _is_credential(name: str, app: AppFile) -> bool:
    """By its own name, its path's, or that of a header in which it is sent."""
    names = [name, *(call.keep.get(name, "") for call in app.calls)]
    names += [key for c in app.calls for key, text in c.headers.items() if f"{{{name}}}" in text]
    return any(map(is_secret, names))


def shape_of(body: Any) -> Any:
    """All that is shown of a first call's response, which may hold a secret under any name."""
    if isinstance(body, dict):
        return {name: shape_of(value) for name, value in body.items()}
    if isinstance(body, list):
        return list(map(shape_of, body))
    return HIDDEN if len(str(body)) >= _SHORTEST_SECRET else body
