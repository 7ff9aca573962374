"""A server on loopback with OpenAI's and Anthropic's protocols. Its models are Python functions."""

import json
from contextlib import suppress
from dataclasses import dataclass, field

from loopback import Loopback, QuietHandler


@dataclass
class Reply:
    text: str = ""
    finish: str = "stop"
    status: int = 200
    code: str = "error"
    kind: str = "error"
    refusal: str | None = None
    body: dict | None = None
    """The whole response, in place of the usual one."""
    headers: dict = field(default_factory=dict)
    tokens: tuple[int, int] = (10, 5)


# What real providers send.
OVER_CONTEXT = Reply(
    "This model's maximum context length is 512 tokens. However, your messages resulted in 900.",
    status=400,
    code="context_length_exceeded",
    kind="invalid_request_error",
)
OUT_OF_QUOTA = Reply(
    "You exceeded your current quota, please check your plan and billing details.",
    status=429,
    code="insufficient_quota",
    kind="insufficient_quota",
)


class Provider:
    """`models[name](prompt)` gives a text or a Reply. `calls` holds every request's body.

    With a `key`, any other is rejected and echoed. `rejects[name]` lists the parameters that a
    model does not take.
    """

    def __init__(self):
        self.models = {}
        self.calls = []
        self.answered = []
        self.billed = []
        self.key = None
        self.rejects = {}
        provider = self

        class Handler(QuietHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                provider.calls.append(body)
                provider.headers = dict(self.headers)
                asked = body["messages"][-1]["content"]
                prompt = asked if isinstance(asked, str) else asked[-1]["text"]
                reply = provider.objection(body, self.headers)
                reply = reply or provider.models[body["model"]](prompt)
                reply = Reply(reply) if isinstance(reply, str) else reply
                if reply.status == 200:
                    provider.answered.append(body)
                    provider.billed.append((body["model"], reply.tokens))
                protocol = _anthropic if "/messages" in self.path else _openai
                payload = json.dumps(reply.body or protocol(body, reply)).encode()
                with suppress(ConnectionError):  # The client may have timed out or been killed.
                    self.send_response(reply.status)
                    self.send_header("Content-Type", "application/json")
                    self.send_header("Content-Length", str(len(payload)))
                    for name, value in reply.headers.items():
                        self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(payload)

        self._server = Loopback(Handler)
        self.url = f"{self._server.url}/v1"
        self.env = {"LOCAL_BASE_URL": self.url, "LOCAL_API_KEY": "test"}

    def objection(self, body, headers):
        sent = [headers[name] for name in ("Authorization", "X-Api-Key") if headers[name]]
        if self.key and sent[-1].removeprefix("Bearer ") != self.key:
            said = f"Incorrect API key provided: {sent[-1].removeprefix('Bearer ')}"
            return Reply(said, status=401, code="invalid_api_key")
        for name in set(self.rejects.get(body["model"], ())) & set(body):
            said = f"Unsupported parameter: '{name}' is not supported with this model."
            return Reply(said, status=400, code="unsupported_parameter")
        if body.get("thinking", {}).get("budget_tokens", -1) >= body.get("max_tokens", 0):
            said = "`max_tokens` must be greater than `thinking.budget_tokens`."
            return Reply(said, status=400, kind="invalid_request_error")
        return None

    def add(self, name, script):
        """Serve a model, and return its name for Inspect."""
        self.models[name] = script
        return f"openai-api/local/{name}"

    def calls_to(self, name):
        return [call for call in self.calls if call["model"] == name]

    def close(self):
        self._server.close()


def _anthropic(request, reply):
    if reply.status != 200:
        return {"type": "error", "error": {"type": reply.kind, "message": reply.text}}
    return {
        "id": "test",
        "type": "message",
        "role": "assistant",
        "model": request["model"],
        "content": [{"type": "text", "text": reply.text}],
        "stop_reason": "end_turn" if reply.finish == "stop" else reply.finish,
        "usage": {"input_tokens": 10, "output_tokens": 5},
    }


def _openai(request, reply):
    if reply.status != 200:
        return {"error": {"message": reply.text or "fault", "type": reply.kind, "code": reply.code}}
    message = {"role": "assistant", "content": reply.text, "refusal": reply.refusal}
    if reply.finish == "tool_calls":
        call = {"name": "search", "arguments": "{}"}
        message["tool_calls"] = [{"id": "1", "type": "function", "function": call}]
    return {
        "id": "test",
        "object": "chat.completion",
        "created": 0,
        "model": request["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": reply.finish}],
        "usage": {
            "prompt_tokens": reply.tokens[0],
            "completion_tokens": reply.tokens[1],
            "total_tokens": sum(reply.tokens),
        },
    }
