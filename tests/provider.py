"""An OpenAI-compatible server on loopback, whose models are Python functions."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Reply:
    text: str = ""
    finish: str = "stop"
    status: int = 200
    code: str = "error"


class Provider:
    """`models[name](prompt)` gives a text or a Reply. `calls` holds every request's body."""

    def __init__(self):
        self.models = {}
        self.calls = []
        self.answered = []
        provider = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                provider.calls.append(body)
                reply = provider.models[body["model"]](body["messages"][-1]["content"])
                reply = Reply(reply) if isinstance(reply, str) else reply
                if reply.status == 200:
                    provider.answered.append(body)
                payload = json.dumps(_payload(body, reply)).encode()
                with suppress(ConnectionError):  # The client may have timed out or been killed.
                    self.send_response(reply.status)
                    self.send_header("Content-Type", "application/json")
                    self.send_header("Content-Length", str(len(payload)))
                    self.end_headers()
                    self.wfile.write(payload)

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 256

            def handle_error(self, *_):
                pass

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.env = {"LOCAL_BASE_URL": self.url, "LOCAL_API_KEY": "test"}
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def add(self, name, script):
        """Serve a model, and return its name for Inspect."""
        self.models[name] = script
        return f"openai-api/local/{name}"

    def calls_to(self, name):
        return [call for call in self.calls if call["model"] == name]

    def close(self):
        self._server.shutdown()
        self._server.server_close()


def _payload(request, reply):
    if reply.status != 200:
        return {"error": {"message": reply.text or "fault", "type": "error", "code": reply.code}}
    message = {"role": "assistant", "content": reply.text}
    return {
        "id": "test",
        "object": "chat.completion",
        "created": 0,
        "model": request["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": reply.finish}],
        "usage": {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15},
    }
