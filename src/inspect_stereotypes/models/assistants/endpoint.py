"""`app/FILE.toml`: an assistant behind any HTTP endpoint."""

import json
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import anyio
import httpx2

from inspect_stereotypes.models.assistants import keeping
from inspect_stereotypes.models.assistants.app_file import Call, Sign, read_app
from inspect_stereotypes.models.assistants.assistant import Assistant
from inspect_stereotypes.models.assistants.conversation import Conversation, Message, Reply
from inspect_stereotypes.models.assistants.events import Event, events_in
from inspect_stereotypes.models.assistants.no_reply import NoReply
from inspect_stereotypes.models.assistants.placeholders import filled, filled_text
from inspect_stereotypes.models.assistants.responses import ReplyReader, http_error
from inspect_stereotypes.models.assistants.signs import Signs, standard_signs
from inspect_stereotypes.models.assistants.transport import Request, Transport, heading

T = TypeVar("T")
Values = dict[str, Any]

_TOKENS_FOR_A_CALL = 5
_TOKENS_HIDDEN = 20
_SECONDS_FOR_SIGNS = 0.5


class _Expired(NoReply):
    """The server turned the token away, and so did not take the request."""


async def _read(events: AsyncIterator[Event], reader: ReplyReader) -> None:
    """A sign may follow the last event, but a server may also leave its stream open."""
    with anyio.CancelScope() as scope:
        try:
            async for event in events:
                reader.add(event)
                if reader.is_settled:
                    return
                if reader.has_ended:
                    scope.deadline = min(scope.deadline, anyio.current_time() + _SECONDS_FOR_SIGNS)
        except httpx2.TransportError:
            if not reader.has_ended:
                raise


class Endpoint(Assistant):
    def open(self, folder: Path) -> None:
        file = folder / self.model_name
        self._app = app = read_app(file)
        self.version, self.secrets, self.abilities = app.hash(), app.secrets(), app.abilities
        if app.version not in (None, ""):
            self.states_version = True
            self.stated_version = self.secrets.hide(filled_text(str(app.version), {}))
            self.release_of = app.model_copy(update={"version": None}).hash()
        for call in app.calls:
            Request.of(call, {}).check(self.model_name)
        names = (Path(filled_text(name, {})).expanduser() for name in app.certificate)
        self._transport = Transport([file.parent / name for name in names], self.timeout)
        self._signs = Signs({name: getattr(app, name) for name in app.SIGNS})
        expired = [Sign(status=[401]), *app.token.expired] if app.token else []
        self._expiry = Signs({"expired": expired})
        self._tokens: deque[Values] = deque(maxlen=_TOKENS_HIDDEN)
        self._renewing, self._a_token_worked = anyio.Lock(), False

    async def reply(self, prompt: str, conversation: Conversation) -> Reply:
        app = self._app
        if not (conversation.history and self.abilities.keeps_history):
            if app.session:
                await self._with_token(partial(self._first, app.session, conversation))
        elif missing := [path for name, path in app.keep.items() if name not in conversation.kept]:
            # The turn would begin a conversation of its own.
            raise NoReply(f"The last turn's response had nothing to keep at '{missing[0]}'")
        return await self._with_token(partial(self._turn, prompt, conversation))

    async def _turn(self, prompt: str, conversation: Conversation, token: Values) -> Reply:
        app = self._app
        messages = conversation.messages(prompt, with_system=not app.has("system"))
        values = token | {
            "prompt": prompt,
            "messages": list(map(self._in_its_form, messages)),
            "history": list(map(self._in_its_form, conversation.history)),
        }
        async with self._send(app, conversation, values) as (response, events):
            reader = ReplyReader(app, self._signs, response)
            await _read(events, reader)
        return reader.reply()

    def _in_its_form(self, message: Message) -> Any:
        form = {str(role): form for role, form in self._app.roles.items()}.get(message["role"])
        return filled(form, {"text": message["content"]}) if form else message

    async def _first(self, call: Call, conversation: Conversation, token: Values) -> None:
        """A call for a token or a session."""
        lead = f"The call for a {'token' if call is self._app.token else 'session'}"
        shape = None
        async with self._send(call, conversation, token) as (response, events):
            async for event in events:
                if not response.is_success:
                    raise http_error(response, event, f"{lead} got ")
                shape = keeping.shape_of(event.shown)
                if "failed" in standard_signs(self._app.ignored).in_fields(event.body):
                    raise NoReply(f"{lead} got an error", shape)
        if missing := [path for name, path in call.keep.items() if name not in conversation.kept]:
            raise NoReply(f"{lead} got nothing to keep at '{missing[0]}'", shape)

    async def _with_token(self, attempt: Callable[[Values], Awaitable[T]]) -> T:
        expired, tries = None, 0
        while True:
            token = await self._token(instead_of=expired)
            try:
                result = await attempt(token)
            except _Expired as error:
                expired, tries = token, tries + 1
                if tries >= (_TOKENS_FOR_A_CALL if self._a_token_worked else 2):
                    cause = f"{error.message}, also with a new token"
                    raise NoReply(cause, error.came_back, passes=self._a_token_worked) from None
            else:
                self._a_token_worked = True
                return result

    async def _token(self, instead_of: Values | None) -> Values:
        """One call renews it for all, since a new token may cancel the last."""
        if not self._app.token:
            return {}
        async with self._renewing:
            if not self._tokens or self._tokens[-1] is instead_of:
                await self._first(self._app.token, fetched := Conversation(None), {})
                self._tokens.append(fetched.kept)
                self.secrets = self._app.secrets([list(each.values()) for each in self._tokens])
            return self._tokens[-1]

    @asynccontextmanager
    async def _send(
        self, call: Call, conversation: Conversation, values: Values
    ) -> AsyncIterator[tuple[httpx2.Response, AsyncIterator[Event]]]:
        app = self._app
        known = {"system": conversation.system or "", "conversation": conversation.id}
        request = Request.of(call, dict.fromkeys(app.keep) | known | conversation.kept | values)
        request = request.with_cookies(conversation.cookies)
        copy = self.record(request.__str__)
        async with self._transport.send(call, request) as response:
            found = keeping.in_headers(call, response, conversation)
            is_shown = call is app or not response.is_success
            if copy is not None:
                copy.append(heading(response))

            async def watched(events: AsyncIterator[Event]) -> AsyncIterator[Event]:
                may_expire = call is not app.token
                async for event in events:
                    found.update(keeping.in_event(call, event) | found)  # The first counts.
                    if copy is not None and not is_shown:
                        copy.append(json.dumps(keeping.shape_of(event.shown)))
                    if may_expire and self._has_expired(response, event):
                        raise _Expired(f"HTTP {response.status_code}", event.shown)
                    may_expire = False  # After its first event, the request has been taken.
                    yield event

            try:
                async with aclosing(events_in(response, copy if is_shown else None)) as events:
                    yield response, watched(events)
            finally:
                keeping.keep(found, conversation, app)

    def _has_expired(self, response: httpx2.Response, event: Event) -> bool:
        signs = self._expiry
        return bool(
            signs.in_status(response.status_code)
            or signs.in_fields(event.body)
            or signs.in_text(event.data)
        )
