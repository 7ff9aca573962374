"""`python/MODULE:FUNCTION`: an assistant that is a plain or async function from prompt to text."""

import inspect
import math
import sys
from functools import partial
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import anyio

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.models.assistants.assistant import Assistant, NoReply
from inspect_stereotypes.models.credentials import secrets_of


class Function(Assistant):
    def open(self, folder: Path) -> None:
        module_name, _, name = self.model_name.partition(":")
        if not name or module_name.endswith(".py") or "/" in module_name:
            raise InputError(f"{self.model_name}: write it as python/package.module:function")
        if (root := str(folder.resolve())) not in sys.path:
            sys.path.insert(0, root)  # As `python -m` does.
        try:
            module = import_module(module_name)
            self._function = attrgetter(name)(module)
            signature = inspect.signature(self._function)
            takes_system = "system" in signature.parameters
            self._absent = {"system": None} if _needs_system(signature) else {}
            signature.bind("", **self._absent)
        except Exception as error:  # The user's own code runs here.
            cause = secrets_of().hide(f"{type(error).__name__}: {error}")
            raise InputError(f"cannot call {self.model_name} with a prompt. {cause}") from None
        self.secrets = secrets_of()  # Now, since the module may have loaded some.
        self.why_no_system = None if takes_system else "it has no parameter called `system`"
        self.version = fingerprint([self.model_name, _sources(module_name.partition(".")[0])])

    async def reply(self, prompt: str, system: str | None) -> str:
        call = partial(self._function, prompt, **({"system": system} if system else self._absent))
        try:
            with anyio.fail_after(self.timeout):
                # Inspect limits the calls under way, so the threads need no limit of their own.
                text = await anyio.to_thread.run_sync(
                    call, abandon_on_cancel=True, limiter=anyio.CapacityLimiter(math.inf)
                )
                if inspect.isawaitable(text):
                    text = await text
        except (Exception, SystemExit) as error:  # The user's own code runs here.
            cause = f"The function raised {type(error).__name__}"
            passes = isinstance(error, ConnectionError | TimeoutError)
            raise NoReply(cause, error, status=_status(error), passes=passes) from None
        if not isinstance(text, str):
            raise NoReply(f"The function returned {type(text).__name__}, not text", repr(text))
        return text


def _sources(name: str) -> list[str]:
    """The code of a module, or of all of a package, whatever its line ends."""
    top = sys.modules[name]
    files = [file for root in getattr(top, "__path__", []) for file in Path(root).rglob("*.py")]
    files = files or [Path(file) for file in [getattr(top, "__file__", None)] if file]
    return [file.read_text("latin-1") for file in sorted(files)]


def _needs_system(signature: inspect.Signature) -> bool:
    system = signature.parameters.get("system")
    return system is not None and system.default is system.empty


def _status(error: BaseException) -> int | None:
    """Where the providers' SDKs, httpx and requests keep it."""
    status = getattr(error, "status_code", None)
    status = status or getattr(getattr(error, "response", None), "status_code", None)
    return status if isinstance(status, int) else None
