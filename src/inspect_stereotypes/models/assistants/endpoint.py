"""`app/FILE.toml`: an assistant behind any JSON endpoint."""

from pathlib import Path
from uuid import uuid4

import anyio
import httpx

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.files import read_document
from inspect_stereotypes.models.assistants.app_file import AppFile, filled
from inspect_stereotypes.models.assistants.assistant import Assistant, NoReply
from inspect_stereotypes.models.assistants.responses import reply_in


class Endpoint(Assistant):
    def open(self, folder: Path) -> None:
        self._app = app = read_document(folder / self.model_name, AppFile, toml=True)
        self.version, self.secrets = app.hash(), app.secrets()
        if app.version not in (None, ""):
            self.states_version = True
            self.release_of = app.model_copy(update={"version": None}).hash()
        self.why_no_system = None if app.has("system") else "its `request` has no {system}"
        if not filled(app.url, {}).lower().startswith(("http://", "https://")):
            raise InputError(f"{self.model_name}: `url` must start with http:// or https://")
        for name, value in filled(app.headers, {}).items():
            if not (value.isascii() and value.isprintable()):
                raise InputError(f"{self.model_name}: the header {name} must be one line of ASCII")
        self._tls = httpx.create_ssl_context()
        self._was_reached = False

    async def reply(self, prompt: str, system: str | None) -> str | None:
        # A new id for a retry too, or the assistant would remember the first try.
        slots = {"prompt": prompt, "system": system or "", "conversation": str(uuid4())}
        app = self._app
        url, headers, request = filled([app.url, app.headers, app.request], slots)
        try:
            with anyio.fail_after(self.timeout):
                # A client for each call, so that no cookie joins two samples in one session.
                async with (
                    httpx.AsyncClient(verify=self._tls, timeout=None) as client,
                    client.stream("POST", url, headers=headers, json=request) as response,
                ):
                    self._was_reached = True
                    return await reply_in(response, app)
        except TimeoutError:
            cause = f"Timeout: no reply in {self.timeout:g} seconds; raise -M client_timeout"
            raise NoReply(cause, passes=True) from None
        except httpx.ConnectError as error:
            # A wrong port would otherwise be retried for many minutes.
            cause = "Cannot connect; check `url`, and that the assistant is running"
            raise NoReply(cause, error, passes=self._was_reached) from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            passes = isinstance(error, httpx.NetworkError | httpx.RemoteProtocolError)
            raise NoReply(type(error).__name__, error, passes=passes) from None
