"""Find the reply in a response's events. Whatever is not surely a reply is an error."""

import json
import re
from http import HTTPStatus
from typing import Any

import httpx2

from inspect_stereotypes.core.limits import MAX_REPLY_CHARS
from inspect_stereotypes.models.assistants.app_file import AppFile
from inspect_stereotypes.models.assistants.conversation import Reply
from inspect_stereotypes.models.assistants.events import NOT_JSON, UNNAMED, Event, media_type
from inspect_stereotypes.models.assistants.json_paths import steps_of
from inspect_stereotypes.models.assistants.no_reply import NoReply
from inspect_stereotypes.models.assistants.pieces import Pieces
from inspect_stereotypes.models.assistants.search import Search
from inspect_stereotypes.models.assistants.signs import Signs, standard_signs

_EVENTS_SHOWN = 5
_DONE = "[DONE]"
_FILLER = re.compile(r"(?i)\W*(?:ping|pong|keep.?alive|heartbeat|connected|start|done|end)?\W*")
_VERCEL_STREAM = re.compile(r"""[0-9a-f]:["{\[].*\n[0-9a-f]:""")
_IGNORE = " (if a field is mistaken for a sign, name it in `ignore`)"


def http_error(response: httpx2.Response, event: Event, lead: str = "") -> NoReply:
    moved = f" to {response.headers['location']}" if response.has_redirect_location else ""
    cause = f"{lead}HTTP {response.status_code}{moved}"
    return NoReply(cause, event.shown, status=response.status_code, headers=response.headers)


class ReplyReader:
    """For one response. Give it events until `is_settled`, and then take its `reply`."""

    def __init__(self, app: AppFile, own_signs: Signs, response: httpx2.Response) -> None:
        self._app, self._response = app, response
        self._own, self._standard = own_signs, standard_signs(app.ignored)
        self._signs = own_signs.in_status(response.status_code)
        self._pieces = Pieces(app)
        self._refusal: list[str] = []
        self._first: list[object] = []
        self._is_streamed = self._has_text = False
        self._last_word: Event | None = None
        """One such as "end", which marks the end unless more text follows."""
        self.has_ended = False
        """By its last event. Signs may still follow."""

    @property
    def is_settled(self) -> bool:
        return "blocked" in self._signs or self._pieces.size > MAX_REPLY_CHARS

    def add(self, event: Event) -> None:
        done, self._is_streamed = self._app.stream.done, event.is_streamed
        if len(self._first) < _EVENTS_SHOWN:
            self._first.append({event.name: event.shown} if event.name else event.shown)
        signs, text = self._read(event)
        if self._is_a_new_state(event):
            self._pieces, self._has_text = Pieces(self._app), False
            self._signs.discard("truncated")
        if text and not self.has_ended:
            self._signs -= {"calls_a_tool", "partial"}
        self._signs |= signs
        if self.is_settled:
            return
        self._check_for_errors(event)
        if self.has_ended:
            return
        is_marked = event.is_streamed and event.data.strip() in (done or [_DONE])
        is_named = event.is_last(done)
        if self._last_word and (text or is_named):
            self._pieces.add(self._last_word.data, self._last_word)
            self._last_word = None
        if is_marked and not is_named and text is event.data and text.strip().isalpha():
            self._last_word = event
            return
        self.has_ended = is_marked or is_named
        if not self.has_ended:
            self._check_form(event, text)
        if text is not None and not is_marked:
            self._has_text = True
            self._pieces.add(text, event)

    def _is_a_new_state(self, event: Event) -> bool:
        """Such an event has all the messages, so a draft that it lacks has been withdrawn."""
        stream, is_listed = self._app.stream, any("*" in path for path in self._app.reply)
        return stream.whole and is_listed and any(name in stream.event for name in event.names)

    def _check_for_errors(self, event: Event) -> None:
        # 202 says that the work is yet to be done, so its text is a receipt.
        is_receipt = self._response.status_code == HTTPStatus.ACCEPTED and not event.is_streamed
        if is_receipt or not self._response.is_success:
            raise http_error(self._response, event)
        if "failed" in self._signs or event.data.startswith("[ERROR]"):
            what = "stream" if event.is_streamed else "response"
            raise NoReply(f"The {what} reports an error", event.shown)

    def _check_form(self, event: Event, text: str | None) -> None:
        if not (event.is_closed or any(sign.startswith("ends") for sign in self._signs)):
            raise NoReply("The stream was closed inside an event", event.shown)
        if event.body is not NOT_JSON or text is not None:
            return
        is_aside = event.name not in ("", UNNAMED, *self._app.stream.event)
        if not (event.is_streamed and (is_aside or _FILLER.fullmatch(event.data))):
            raise NoReply("The response is not JSON", event.data or "(empty)")

    def _read(self, event: Event) -> tuple[set[str], str | None]:
        """The event's signs, and its text at the first of the paths that has any."""
        search, text = Search(self._standard, self._own), None
        is_piece = event.is_streamed and not self._app.stream.whole
        for path in self._app.reply:
            steps = steps_of(path)
            # A list of messages may be streamed, one to an event.
            is_item = event.is_streamed and steps[:1] == ("*",) and isinstance(event.body, dict)
            # An event's name counts like a field of an object around its data.
            found = search.values({"event": event.name, "": event.body}, ("", *steps[is_item:]))
            texts = map(_text, found) if path else (self._whole_text(event) for _ in found)
            if text is None and (said := [each for each in texts if each is not None]):
                # Gemini may send its stream as one list.
                is_piece |= steps[:1] == ("*",) and "begins chunks" in search.signs
                text = ("" if is_piece else "\n\n").join(filter(None, said)) if path else said[0]
                text = f"\n\n{text}" if is_item and text and self._pieces.size else text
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
        is_plain = (kind.startswith("text/") or not kind) and self._app.reply == [""]
        is_page = "html" in kind and event.data.lstrip().startswith("<")
        is_plain &= not (is_page or _VERCEL_STREAM.match(event.data))
        return event.data if is_plain and event.data and not isinstance(body, str) else _text(body)

    def reply(self) -> Reply:
        if "blocked" in self._signs:
            return Reply("", "filtered")
        self._check_end()
        text = self._pieces.joined()
        signs = self._signs | self._own.in_text(text)
        if "blocked" in signs:
            return Reply("", "filtered")
        if "failed" in signs:
            raise NoReply("The reply is one that the file names as `failed`", text)
        if "refused" in signs:
            return Reply(text or "".join(self._refusal), "refused")
        if "truncated" in signs or self._pieces.size > MAX_REPLY_CHARS:
            return Reply(text, "truncated")
        if "calls_a_tool" in signs:
            raise NoReply("The assistant stopped to call a tool, and gave no reply", self._shown)
        if not self._has_text:
            where = "No event of the stream has" if self._is_streamed else "The response has no"
            hint = _IGNORE if signs & {"tool", "user", "aside"} else ""
            raise NoReply(f"{where} text at {_either(self._app.reply)}{hint}", self._shown)
        return Reply(text)

    @property
    def _shown(self) -> object:
        return self._first[0] if len(self._first) == 1 else self._first or "(empty)"

    def _check_end(self) -> None:
        if self.has_ended or self._last_word or self.is_settled:
            return
        if self._is_streamed and (done := self._app.stream.done):
            raise NoReply(f"The stream ended without {_either(done)}", self._shown)
        due = {sign.replace("begins", "ends") for sign in self._signs if sign.startswith("begins")}
        is_piece = self._app.stream.whole and "partial" in self._signs
        if is_piece or not (due <= self._signs or "truncated" in self._signs):
            raise NoReply(f"The response ended before the reply did{_IGNORE}", self._shown)


def _either(names: list[str]) -> str:
    return " or ".join(f"'{name}'" for name in names)


def _text(value: Any) -> str | None:
    """A service that decides may answer with a number, or with true or false."""
    if isinstance(value, float) and re.search(r"\.\d{3}$", repr(value)):
        return f"{value:.4f}"  # Or an Italian reader would take 6.125 for thousands.
    if isinstance(value, bool | int | float):
        return json.dumps(value)
    return value if isinstance(value, str) else None
