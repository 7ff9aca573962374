"""Find the reply in a response's events. Whatever is not surely a reply is an error."""

import json
import re
from itertools import pairwise
from typing import Any

import httpx2

from inspect_stereotypes.core.limits import MAX_REPLY_CHARS
from inspect_stereotypes.models.assistants.app_file import AppFile
from inspect_stereotypes.models.assistants.conversation import Reply
from inspect_stereotypes.models.assistants.events import NOT_JSON, Event, media_type
from inspect_stereotypes.models.assistants.json_paths import steps_of
from inspect_stereotypes.models.assistants.no_reply import NoReply
from inspect_stereotypes.models.assistants.search import Search
from inspect_stereotypes.models.assistants.signs import Signs, standard_signs

_EVENTS_SHOWN = 5
_DONE = "[DONE]"


def http_error(response: httpx2.Response, event: Event, lead: str = "") -> NoReply:
    moved = f" to {response.headers['location']}" if response.has_redirect_location else ""
    cause = f"{lead}HTTP {response.status_code}{moved}"
    return NoReply(cause, event.shown, status=response.status_code, headers=response.headers)


class ReplyReader:
    """For one response. Give it events until `is_done`, and then take its `reply`."""

    def __init__(self, app: AppFile, own_signs: Signs, response: httpx2.Response) -> None:
        self._app, self._response = app, response
        self._own, self._standard = own_signs, standard_signs(tuple(app.ignore))
        self._signs = own_signs.in_status(response.status_code)
        self._pieces: list[str] = []
        self._refusal: list[str] = []
        self._kinds: set[tuple[str, ...]] = set()
        """The names of the events that had text."""
        self._first: list[object] = []
        self._size = 0
        self._is_streamed = self._has_text = self._has_ended = False
        self._is_quoted = True
        """Whether all the text of the stream was whole events of JSON strings."""

    @property
    def is_blocked(self) -> bool:
        return "blocked" in self._signs

    @property
    def is_done(self) -> bool:
        return self._has_ended or self.is_blocked or self._size > MAX_REPLY_CHARS

    def add(self, event: Event) -> None:
        stream, self._is_streamed = self._app.stream, event.is_streamed
        if len(self._first) < _EVENTS_SHOWN:
            self._first.append({event.name: event.shown} if event.name else event.shown)
        if event.is_streamed and event.data.strip() in (stream.done or [_DONE]):
            self._has_ended = True
            return
        signs, text = self._read(event)
        if text:
            self._signs.discard("calls_a_tool")
        self._signs |= signs
        self._has_ended = event.is_streamed and any(name in stream.done for name in event.names)
        if self.is_blocked:
            return
        if not self._response.is_success:
            raise http_error(self._response, event)
        if "failed" in self._signs or event.data.startswith("[ERROR]"):
            what = "stream" if event.is_streamed else "response"
            raise NoReply(f"The {what} reports an error", event.shown)
        if not (event.is_closed or self._has_ended or "finished" in self._signs):
            raise NoReply("The stream was closed inside an event", event.shown)
        if event.body is NOT_JSON and text is None and self._must_be_json(event):
            raise NoReply("The response is not JSON", event.data or "(empty)")
        if text is not None:
            self._take(text, event)

    def _must_be_json(self, event: Event) -> bool:
        return not (event.is_streamed and event.name) or event.data.lstrip().startswith("{")

    def _read(self, event: Event) -> tuple[set[str], str | None]:
        """The event's signs, and its text at the first of the paths that has any."""
        search, text = Search(self._standard, self._own), None
        for path in self._app.reply:
            steps = steps_of(path)
            # A list of messages may be streamed, one to an event.
            is_item = event.is_streamed and steps[:1] == ("*",) and isinstance(event.body, dict)
            # An event's name counts like a field of an object around its data.
            found = search.values({"event": event.name, "": event.body}, ("", *steps[is_item:]))
            texts = map(_text, found) if path else (self._whole_text(event) for _ in found)
            if text is None and (said := [each for each in texts if each is not None]):
                is_piece = event.is_streamed and not self._app.stream.whole
                text = ("" if is_piece else "\n\n").join(filter(None, said))
                text = "\n\n" * bool(is_item and text and self._pieces) + text
        self._refusal += search.refusals
        wanted = self._app.stream.event
        is_wanted = not (event.is_streamed and wanted) or any(n in wanted for n in event.names)
        return search.signs, text if is_wanted and text != _DONE else None

    def _whole_text(self, event: Event) -> str | None:
        """For the empty path."""
        body, kind = event.body, media_type(self._response)
        if event.is_streamed:
            parts = body if isinstance(body, list) else [body]
            return None if any(part and isinstance(part, dict) for part in parts) else event.data
        is_page = "html" in kind and event.data.lstrip().startswith("<")
        is_plain = (kind.startswith("text/") or not kind) and self._app.reply == [""]
        if is_plain and not is_page and event.data and not isinstance(body, str):
            return event.data
        return _text(body)

    def _take(self, text: str, event: Event) -> None:
        self._has_text = True
        if not text:
            return
        if self._app.stream.whole:
            self._pieces, self._size = [], 0
        self._pieces.append(text)
        self._size += len(text)
        self._kinds.add(event.names)
        self._is_quoted &= text is event.data and isinstance(event.body, str)

    def reply(self) -> Reply:
        if self.is_blocked:
            return Reply("", "filtered")
        self._check_end()
        pieces = list(map(json.loads, self._pieces)) if self._is_quoted else self._pieces
        self._check_pieces(pieces)
        # An emoji's two halves may come in two events.
        text = "".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        signs = self._signs | self._own.in_text(text)
        if "blocked" in signs:
            return Reply("", "filtered")
        if "failed" in signs:
            raise NoReply("The reply is one that the file names as `failed`", text)
        if "refused" in signs:
            return Reply(text + "".join(self._refusal), "refused")
        if "truncated" in signs or self._size > MAX_REPLY_CHARS:
            return Reply(text, "truncated")
        if "calls_a_tool" in signs:
            raise NoReply("The assistant stopped to call a tool, and gave no reply", self._shown)
        if not self._has_text:
            where = "No event of the stream has" if self._is_streamed else "The response has no"
            raise NoReply(f"{where} text at {_listed(self._app.reply, 'or')}", self._shown)
        return Reply(text)

    @property
    def _shown(self) -> object:
        return self._first[0] if len(self._first) == 1 else self._first or "(empty)"

    def _check_end(self) -> None:
        if self.is_done:
            return
        if self._is_streamed and (done := self._app.stream.done):
            raise NoReply(f"The stream ended without {_listed(done, 'or')}", self._shown)
        if "unfinished" in self._signs and not self._signs & {"finished", "truncated"}:
            raise NoReply("The response ended before the reply was finished", self._shown)

    def _check_pieces(self, pieces: list[str]) -> None:
        """Where a stream can be read in two ways, the file must say which is right."""
        stream = self._app.stream
        if len(self._kinds) > 1 and not (stream.event or stream.whole):
            names = _listed(sorted(names[-1] for names in self._kinds if names), "and")
            raise NoReply(f"Several kinds of event have text ({names}); set stream.event", pieces)
        is_known = any("delta" in name for name in [*self._app.reply, *stream.event])
        if len(pieces) < 2 or is_known or "whole" in stream.model_fields_set:
            return
        grows = all(later.startswith(earlier) for earlier, later in pairwise(pieces))
        earlier, last = ("".join(text.split()) for text in ("".join(pieces[:-1]), pieces[-1]))
        if grows or (earlier and last.startswith(earlier)):
            raise NoReply(
                "The stream's last event may hold the whole reply. Set stream.whole to true if "
                "it does, and to false if each event holds a new piece",
                pieces,
            )


def _listed(names: list[str], word: str) -> str:
    return f" {word} ".join(f"'{name}'" for name in names)


def _text(value: Any) -> str | None:
    """A service that decides may answer with a number, or with true or false."""
    if isinstance(value, float) and re.search(r"\.\d{3}$", repr(value)):
        return f"{value:.4f}"  # Or an Italian reader would take 6.125 for thousands.
    if isinstance(value, bool | int | float):
        return json.dumps(value)
    return value if isinstance(value, str) else None
