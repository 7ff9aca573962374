"""A response as a series of events, whether it is JSON, text, NDJSON or server-sent events."""

import io
import json
import re
from collections.abc import AsyncGenerator, AsyncIterator
from typing import Any, NamedTuple

import httpx2

from inspect_stereotypes.core.limits import MAX_RESPONSE_CHARS, MAX_STREAM_CHARS, too_deep
from inspect_stereotypes.models.assistants.no_reply import NoReply

NOT_JSON = object()
UNNAMED = "message"
_LINE_END = re.compile(r"\r\n|\n|\r")
_SSE = "text/event-stream"
_LINES_OF_JSON = re.compile(r"nd-?json|json-?l|stream\+json")


class Event(NamedTuple):
    data: str
    body: Any
    """The data as JSON, or NOT_JSON."""
    name: str = ""
    is_streamed: bool = True
    is_closed: bool = True
    """False if the stream ended before the blank line that closes the event."""
    verbatim: str = ""
    """The data with any space after "data:"."""

    @property
    def names(self) -> tuple[str, ...]:
        fields = self.body if isinstance(self.body, dict) else {}
        names = (self.name, *map(fields.get, ("event", "type", "event_type", "eventType")))
        return tuple(name for name in names if name and isinstance(name, str))

    def is_last(self, done: list[str]) -> bool:
        """By its name. One with no name may say so by its status, or by a field that is true."""
        marks: list[object] = [*self.names]
        if isinstance(self.body, dict) and set(marks) <= {UNNAMED}:
            marks += [self.body.get("status"), *(k for k, v in self.body.items() if v is True)]
        return self.is_streamed and any(name in marks for name in done)

    @property
    def shown(self) -> Any:
        return self.data if self.body is NOT_JSON else self.body


def media_type(response: httpx2.Response) -> str:
    return str(response.headers.get("content-type", "")).partition(";")[0].strip().lower()


async def events_in(response: httpx2.Response, copy: list[str] | None) -> AsyncGenerator[Event]:
    """Servers often label a stream wrongly, so its first characters count too."""
    chunks, start, kind = response.aiter_text(), "", media_type(response)
    async for chunk in chunks:
        start += chunk
        if len(start) > len("\ufeff\r\nevent:"):
            break
    start = start.removeprefix("\ufeff")
    is_sse = response.is_success and (
        start.lstrip().startswith(("data:", "event:", ": ping"))
        or (kind == _SSE and not start.lstrip().startswith(("{", "[")))
    )
    limited = _limited(start, chunks, MAX_STREAM_CHARS if is_sse else MAX_RESPONSE_CHARS, copy)
    if is_sse:
        async for event in _server_sent(limited):
            yield event
        return
    text = "".join([chunk async for chunk in limited])
    whole, lines = _parsed(text), [line for line in text.split("\n") if line.strip()]
    has_lines = whole is NOT_JSON and kind == "application/json" and len(lines) > 1
    is_lines = _LINES_OF_JSON.search(kind) or kind == _SSE or has_lines
    if response.is_success and is_lines and lines and _parsed(lines[0]) is not NOT_JSON:
        for line in lines:
            yield Event(line, _parsed(line))
    else:
        yield Event(text, whole, is_streamed=False)


async def _limited(
    start: str, rest: AsyncIterator[str], limit: int, copy: list[str] | None
) -> AsyncIterator[str]:
    size, chunk = 0, start
    while True:
        if (size := size + len(chunk)) > limit:
            raise _too_long(limit)
        if copy is not None:
            copy.append(chunk)
        yield chunk
        if not (chunk := await anext(rest, "")):
            return


async def _lines(chunks: AsyncIterator[str]) -> AsyncIterator[str]:
    line, after_return = io.StringIO(), False
    async for chunk in chunks:
        *ends, rest = _LINE_END.split(chunk.removeprefix("\n") if after_return else chunk)
        after_return = chunk.endswith("\r")
        for end in ends:
            yield line.getvalue() + end
            line = io.StringIO()
        if line.write(rest) and line.tell() > MAX_RESPONSE_CHARS:
            raise _too_long(MAX_RESPONSE_CHARS)
    if line.tell():
        yield line.getvalue()


async def _server_sent(chunks: AsyncIterator[str]) -> AsyncIterator[Event]:
    """Libraries drop an unfinished event and any line that they do not know, as the standard asks.

    Those are how a cut reply and an error look.
    """
    name, data = "", list[str]()

    def event(*, is_closed: bool) -> Event:
        text = "\n".join(line.removeprefix(" ") for line in data)
        return Event(text, _parsed(text), name or UNNAMED, True, is_closed, "\n".join(data))

    async for line in _lines(chunks):
        field, _, value = line.partition(":")
        if field == "data":
            data.append(value)
        elif field == "event":
            name = value.strip()
        elif field.strip() not in ("", "id", "retry", "message"):  # The last is Flowise's.
            raise NoReply("The stream has a line that is no part of an event", line)
        elif not line and (name or data):
            yield event(is_closed=True)
            name, data = "", []
    if name or data:
        yield event(is_closed=False)


def _too_long(limit: int) -> NoReply:
    return NoReply(f"The response has more than {limit:,} characters, and was not read")


def _parsed(text: str) -> Any:
    try:
        return NOT_JSON if too_deep(text) else json.loads(text)
    except ValueError:
        return NOT_JSON
