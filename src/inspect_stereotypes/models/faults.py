"""Why a call failed, in the provider's words, and what to do about it."""

import re
import ssl

from inspect_stereotypes.core.text import one_line
from inspect_stereotypes.models.credentials import secrets_of
from inspect_stereotypes.models.retrying import tls_error

_SHOWN_CHARS = 600

_OUT_OF_QUOTA = re.compile(
    r"insufficient.?(?:quota|credits?|balance|funds)|credit balance|HTTP 402"
    r"|billing.(?:hard.limit|not.active)",
    re.I,
)
# The first that matches is given.
_ADVICE = [
    (_OUT_OF_QUOTA.pattern, "The account's quota is exhausted: add credit, then resume."),
    (
        r"context.?(?:length|size|window|limit)|(?:prompt|input) is too long|input length",
        "The request does not fit the model's context window: shorten the system prompt, lower "
        "the token limit, or serve a larger window.",
    ),
    (r"HTTP 401|api.?key", "Check the API key."),
    (r"HTTP 403|blocked|terminated|deactivated", "Check that the account may use this model."),
    (r"HTTP 404", "Check the model's name and the base URL."),
    (r"HTTP 429", "Lower --max-connections, or wait; then resume."),
    (r"HTTP 5\d\d", "The fault is the provider's: resume later."),
    (r"Timeout", "Raise the time-out, or lower --max-connections."),
    (r"Connect", "Check the base URL, and that the server is running."),
]
_LONGEST = 400


class CallFailed(RuntimeError):
    """A call gave no reply. Inspect logs `message` as the sample's error."""

    def __init__(self, message: str, said: str = "") -> None:
        super().__init__(message)
        self.message, self.said = message, said


def explained(said: str) -> CallFailed:
    said = one_line(said[:_LONGEST])
    advice = next((text for signs, text in _ADVICE if re.search(signs, said, re.I)), "")
    return CallFailed(f"{said.rstrip('.')}. {advice}".strip(), said)


def failure(error: BaseException) -> CallFailed:
    """The provider's own error, from within those that Inspect wraps around it."""
    while type(error).__name__ in ("RetryError", "ModelGenerateError") and error.__cause__:
        error = error.__cause__
    if isinstance(error, CallFailed):
        return error
    return CallFailed(cause) if (cause := tls_fault(error)) else explained(_said(error))


def tls_fault(error: BaseException) -> str | None:
    """Libraries report these as a failure to connect, which sends their user the wrong way."""
    if not (found := tls_error(error)):
        return None
    if isinstance(found, ssl.SSLCertVerificationError):
        return (
            f"The server's certificate is not trusted ({found.verify_message.rstrip('.')}). If "
            "your own authority signed it, add that to the system's store, or name its PEM file "
            "in SSL_CERT_FILE."
        )
    reason = str(found.reason).lower().replace("_", " ")
    if re.search("alert.*(certificate|unknown ca|handshake)", reason):
        return f"The server wants a client certificate that it trusts ({reason})."
    return f"TLS failed ({reason}). Check that the server speaks HTTPS on that port."


def is_out_of_quota(error: BaseException) -> bool:
    """OpenAI says so with a 429, which Inspect would retry for many minutes."""
    return bool(_OUT_OF_QUOTA.search(_said(error)))


def _said(error: BaseException) -> str:
    status = getattr(error, "status_code", None)
    body = getattr(error, "body", None)
    if isinstance(body, dict):
        body = body["error"] if isinstance(body.get("error"), dict) else body
    if not (isinstance(body, dict) and body.get("message")):
        return f"{f'HTTP {status}' if status else type(error).__name__}: {error}"
    code = body.get("code") if isinstance(body.get("code"), str) else body.get("type")
    heading = " ".join(filter(None, [status and f"HTTP {status}", code and f"({code})"]))
    return f"{heading or type(error).__name__}: {body['message']}"


def shown(error: str) -> str:
    return str(secrets_of().hide(error))[:_SHOWN_CHARS]
