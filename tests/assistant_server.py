"""An assistant on loopback, with a route, a key and a format of its own."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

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

        class Handler(BaseHTTPRequestHandler):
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

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 256

            def handle_error(self, *_):
                pass

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/chat"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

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
        self._server.shutdown()
        self._server.server_close()
