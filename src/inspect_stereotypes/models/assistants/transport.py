"""Send one of an app file's calls over HTTP, and name what goes wrong on the way."""

import json
import ssl
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple, Self
from urllib.parse import quote

import anyio
import httpx2

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.models.assistants.app_file import Call
from inspect_stereotypes.models.assistants.no_reply import NoReply
from inspect_stereotypes.models.assistants.placeholders import filled, filled_text
from inspect_stereotypes.models.credentials import is_secret
from inspect_stereotypes.models.faults import tls_fault
from inspect_stereotypes.models.redaction import HIDDEN
from inspect_stereotypes.models.retrying import is_transient


class Request(NamedTuple):
    method: str
    url: str
    headers: dict[str, str]
    body: dict[str, Any]

    @classmethod
    def of(cls, call: Call, values: Mapping[str, Any]) -> Self:
        quoted = {
            name: quote(value, safe="/:@")
            for name, value in values.items()
            if isinstance(value, str) and f"{{{name}}}" in call.url
        }
        headers = {name: filled_text(text, values).strip() for name, text in call.headers.items()}
        return cls(
            call.method,
            filled_text(call.url, {**values, **quoted}),
            {name: value for name, value in headers.items() if value},
            filled(call.request, values),
        )

    def with_cookies(self, cookies: Mapping[str, str]) -> Self:
        """A browser's rules would drop some without a word, and the conversation with them."""
        name = next((name for name in self.headers if name.lower() == "cookie"), "Cookie")
        own = [self.headers.get(name), *map("=".join, cookies.items())]
        return (
            self._replace(headers=self.headers | {name: "; ".join(filter(None, own))})
            if cookies
            else self
        )

    def check(self, at: str) -> None:
        """For what only the environment's values can show."""
        if not self.url.lower().startswith(("http://", "https://", "{")):
            raise InputError(f"{at}: `url` must start with http:// or https://")
        for name, value in self.headers.items():
            if not ((name + value).isascii() and value.isprintable()):
                raise InputError(f"{at}: the header {name} must be one line of ASCII")

    def arguments(self) -> dict[str, Any]:
        headers = httpx2.Headers(self.headers)
        kind = headers.get("content-type", "").lower()
        if self.method != "GET" and "form" not in kind:
            return {"headers": headers, "json": self.body}
        fields = {
            name: value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            for name, value in self.body.items()
        }
        if self.method == "GET":
            query = httpx2.URL(self.url).params.merge(fields)
            return {"headers": headers, "params": query if fields else None}
        if "multipart" not in kind:
            return {"headers": headers, "data": fields}
        del headers["content-type"]  # The library writes it, with the boundary.
        return {"headers": headers, "files": {name: (None, v) for name, v in fields.items()}}

    def __str__(self) -> str:
        headers = [
            f"{name}: {HIDDEN if is_secret(name) else v}" for name, v in self.headers.items()
        ]
        body = json.dumps(self.body, ensure_ascii=False)
        return "\n".join([f"{self.method} {self.url}", *headers, body])


def heading(response: httpx2.Response) -> str:
    """Of the other headers, only the names: any value may be a secret."""
    kind = response.headers.get("content-type", "no content type")
    names = ", ".join(name for name in response.headers if name != "content-type")
    return f"HTTP {response.status_code}, {kind} (other headers: {names})\n"


class Transport:
    def __init__(self, certificate: list[Path], timeout: float) -> None:
        self._timeout = timeout
        self._reached: set[str] = set()
        try:
            self._tls = httpx2.create_ssl_context()
        except OSError as error:
            raise InputError(f"cannot read the authorities in SSL_CERT_FILE: {error}") from None
        try:
            if certificate:  # With no password given, OpenSSL would wait for one to be typed.
                self._tls.load_cert_chain(certificate[0], certificate[-1], password="")
        except OSError as error:
            raise InputError(
                "`certificate` must be a PEM file with its key, or the two files, and the key "
                f"must have no password: {', '.join(map(str, certificate))}: {error}"
            ) from None

    @asynccontextmanager
    async def send(self, call: Call, request: Request) -> AsyncIterator[httpx2.Response]:
        try:
            with anyio.fail_after(self._timeout):
                # A client for each call, so that no cookie joins two conversations.
                async with (
                    httpx2.AsyncClient(verify=self._tls, timeout=None) as client,
                    client.stream(request.method, request.url, **request.arguments()) as response,
                ):
                    self._reached.add(call.url)
                    yield response
        except TimeoutError:
            cause = f"Timeout: no reply in {self._timeout:g} seconds; raise -M client_timeout"
            raise NoReply(cause, passes=True) from None
        except (httpx2.HTTPError, httpx2.InvalidURL, ssl.SSLError, UnicodeEncodeError) as error:
            if fault := tls_fault(error):
                raise NoReply(fault) from None
            if isinstance(error, httpx2.ConnectError):
                cause = "Cannot connect; check `url`, any proxy, and that the assistant is running"
                # A wrong port would otherwise be retried for many minutes.
                raise NoReply(cause, error, passes=call.url in self._reached) from None
            raise NoReply(type(error).__name__, error, passes=is_transient(error)) from None
