"""An assistant on loopback, with a route, a key and a format of its own."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from loopback import Loopback, QuietHandler

KEY = "k3y/of+the-assistant"


@dataclass
class Raw:
    body: object
    status: int = 200
    kind: str = "application/json"


def events(*data):
    """A stream. An item is an event's data, or its name and its data."""
    named = [each if isinstance(each, tuple) else (None, each) for each in data]
    blocks = [
        f"event: {name}\r\n" * bool(name)
        + f"data: {each if isinstance(each, str) else json.dumps(each, ensure_ascii=False)}\r\n\r\n"
        for name, each in named
    ]
    return Raw(": hello\r\n\r\n" + "".join(blocks), kind="text/event-stream")


class AssistantServer:
    """`answer(question)` gives a text or a Raw. `calls` holds every request's body."""

    def __init__(self):
        self.answer, self.calls, self.cookies = lambda _: "Yes.", [], []
        owner = self

        class Handler(QuietHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                owner.calls.append(body)
                owner.cookies.append(self.headers["Cookie"])
                if not self.path.startswith("/chat"):
                    reply = Raw(f"<html>No route {self.path}</html>", 404, "text/html")
                elif self.headers["X-Api-Key"] != KEY:
                    reply = Raw({"detail": f"bad key {self.headers['X-Api-Key']}"}, 401)
                else:
                    reply = owner.answer(body["question"])
                reply = reply if isinstance(reply, Raw) else Raw({"result": {"text": reply}})
                text = reply.body if isinstance(reply.body, str) else json.dumps(reply.body)
                with suppress(ConnectionError):  # The client may have timed out or been killed.
                    self.send_response(reply.status)
                    self.send_header("Content-Type", reply.kind)
                    self.send_header("Set-Cookie", "session=1")
                    self.end_headers()
                    self.wfile.write(text.encode())

        self._server = Loopback(Handler)
        self.url = f"{self._server.url}/chat"

    def file(self, more="", *, path="app.toml", **keys):
        """Write its file, with these keys in place of the usual ones. Gives the model's name."""
        usual = {
            "url": f'"{self.url}"',
            "headers": '{ X-Api-Key = "${APP_KEY}" }',
            "request": '{ question = "{prompt}" }',
            "reply": '"result.text"',
        }
        lines = [f"{key} = {value}" for key, value in (usual | keys).items()]
        Path(path).write_text("\n".join([*lines, more]))
        return f"app/{path}"

    def close(self):
        self._server.close()
