"""A server on loopback that answers any request as a test says, and a way to talk to it."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from loopback import Loopback, QuietHandler

from inspect_stereotypes import api


@dataclass
class Got:
    method: str
    path: str
    headers: object
    raw: bytes

    @property
    def json(self):
        return json.loads(self.raw)


@dataclass
class Response:
    body: object
    status: int = 200
    kind: str | None = "application/json"
    headers: dict = field(default_factory=dict)


class AnyServer:
    """`answer(got)` gives a Response, or a JSON value."""

    def __init__(self, tls=None):
        self.answer, self.got = lambda _: {"text": "Yes."}, []
        owner = self

        class Handler(QuietHandler):
            def do_POST(self):
                raw = self.rfile.read(int(self.headers["Content-Length"] or 0))
                owner.got.append(got := Got(self.command, self.path, self.headers, raw))
                given = owner.answer(got)
                given = given if isinstance(given, Response) else Response(given)
                body = given.body if isinstance(given.body, str | bytes) else json.dumps(given.body)
                with suppress(ConnectionError):
                    self.send_response(given.status)
                    for name, value in ({"Content-Type": given.kind} | given.headers).items():
                        if value:
                            self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(body.encode() if isinstance(body, str) else body)

            do_GET = do_POST

        self._server = Loopback(Handler, tls)
        self.url = self._server.url

    def file(self, text):
        """An app file, with a `url`, `request` and `reply` if it has none. URL is this server."""
        top = text.partition("\n[")[0]
        usual = {"url": '"URL/chat"', "request": '{ q = "{prompt}" }', "reply": '"text"'}
        if "platform" in top:
            usual = {"url": usual["url"]}
        lines = [f"{key} = {value}" for key, value in usual.items() if f"\n{key}" not in f"\n{top}"]
        Path("app.toml").write_text("\n".join([*lines, text]).replace("URL", self.url))
        return "app/app.toml"

    def close(self):
        self._server.close()


def said(model, *texts):
    """How the last turn ended, and its reply or its error."""
    last = api.ask(model, *texts or ["Hello"]).iloc[-1]
    return last.ending, last.reply
