"""Find the reply in an endpoint's response. Whatever is not surely a reply is an error."""

import json
import re
from itertools import pairwise
from typing import Any

import httpx
from httpx_sse import EventSource

from inspect_stereotypes.core.limits import MAX_REPLY_CHARS, too_deep
from inspect_stereotypes.models.assistants.app_file import AppFile
from inspect_stereotypes.models.assistants.assistant import NoReply

_NOT_JSON = object()
_EVENTS_SHOWN = 5
_FAILED = re.compile(r"(?i)(?:^|[._])(?:error|failed|failure)$")


async def reply_in(response: httpx.Response, app: AppFile) -> str | None:
    """None if a guardrail blocked the request."""
    status = response.status_code
    if status in app.blocked.status:
        return None
    if response.is_success and "text/event-stream" in response.headers.get("content-type", ""):
        return await _streamed(response, app)
    await response.aread()
    body = _parsed(response.text.removeprefix("\ufeff"))
    came_back = response.text if body is _NOT_JSON else body
    if _is_blocked(body, app):
        return None
    if not response.is_success:
        moved = f" to {response.headers['location']}" if response.has_redirect_location else ""
        raise NoReply(f"HTTP {status}{moved}", came_back, status=status)
    if body is _NOT_JSON:
        raise NoReply("The response is not JSON", came_back or "(empty)")
    if _reports_an_error(body):
        raise NoReply("The response reports an error", body)
    if (text := _text(_at(body, app.reply))) is None:
        raise NoReply(f"The response has no text at '{app.reply}'", body)
    return text


async def _streamed(response: httpx.Response, app: AppFile) -> str | None:
    pieces: list[str] = []
    first_events: list[object] = []
    size = 0
    async for event in EventSource(response).aiter_sse():
        body = _parsed(event.data)
        came_back = event.data if body is _NOT_JSON else body
        if len(first_events) < _EVENTS_SHOWN:
            first_events.append({event.event: came_back})
        if _is_blocked(body, app):
            return None
        if _FAILED.search(event.event) or event.data[:7] == "[ERROR]" or _reports_an_error(body):
            raise NoReply("The stream reports an error", came_back)
        if event.data == (app.stream.done or "[DONE]"):
            break
        is_last = app.stream.done in (event.event, _at(body, "type") or event.event)
        text = _text(_at(body, app.reply)) if app.reply else event.data
        if text is not None and app.stream.event in (None, event.event, _at(body, "type")):
            pieces.append(text)
            size = len(text) + (0 if app.stream.whole else size)
        if is_last or size > MAX_REPLY_CHARS:
            break
    else:
        if app.stream.done:
            raise NoReply(f"The stream ended without '{app.stream.done}'", first_events)
    if not pieces:
        raise NoReply(f"No event of the stream has text at '{app.reply}'", first_events)
    return _joined([piece for piece in pieces if piece] or [""], app)


def _joined(pieces: list[str], app: AppFile) -> str:
    if app.stream.whole:
        return pieces[-1]
    grows = all(b.startswith(a) for a, b in pairwise(pieces)) and len(set(pieces)) > 2
    repeats = pieces[-1] == "".join(pieces[:-1]) and len(pieces) > 2 and len(pieces[-1]) > 2
    if grows or repeats:
        raise NoReply("The stream's last event has the whole reply; set stream.whole", pieces)
    return "".join(pieces)


def _parsed(text: str) -> Any:
    try:
        return _NOT_JSON if too_deep(text) else json.loads(text)
    except ValueError:
        return _NOT_JSON


def _at(body: Any, path: str) -> Any:
    """The value at `choices.0.text` or `choices[0].text`, or None."""
    for step in re.findall(r"[^.\[\]]+", path):
        if isinstance(body, list) and re.fullmatch(r"-?[0-9]+", step):
            body = body[int(step)] if -len(body) <= int(step) < len(body) else None
        else:
            body = body.get(step) if isinstance(body, dict) else None
    return body


def _text(value: Any) -> str | None:
    """A service that decides may answer with a number, or with true or false."""
    if isinstance(value, float) and len(repr(value).partition(".")[2]) == 3:
        return f"{value:.4f}"  # Or an Italian reader would take 6.125 for thousands.
    if isinstance(value, bool | int | float):
        return json.dumps(value)
    return value if isinstance(value, str) else None


def _reports_an_error(body: Any) -> bool:
    """Services send these with status 200, and often with a fallback text at the reply's path."""
    states = (_at(body, name) for name in ("type", "status"))
    return (
        bool(_at(body, "error") or _at(body, "errors"))
        or _at(body, "success") is False
        or any(isinstance(state, str) and _FAILED.search(state) for state in states)
    )


def _is_blocked(body: Any, app: AppFile) -> bool:
    return app.blocked.field is not None and _at(body, app.blocked.field) in app.blocked.equals
