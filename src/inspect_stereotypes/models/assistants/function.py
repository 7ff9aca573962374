"""`python/MODULE:FUNCTION`: an assistant that is a plain or async function from prompt to text."""

import inspect
import math
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from typing import Any

import anyio

from inspect_stereotypes.core.errors import Blocked, InputError
from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.models.assistants.assistant import Assistant
from inspect_stereotypes.models.assistants.conversation import Abilities, Conversation, Reply
from inspect_stereotypes.models.assistants.no_reply import NoReply
from inspect_stereotypes.models.credentials import secrets_of
from inspect_stereotypes.models.retrying import causes, headers_of, is_transient, status_of


class Function(Assistant):
    def open(self, folder: Path) -> None:
        module_name, _, name = self.model_name.partition(":")
        if not name or module_name.endswith(".py") or "/" in module_name:
            raise InputError(f"{self.model_name}: write it as python/package.module:function")
        if (root := str(folder.resolve())) not in sys.path:
            sys.path.insert(0, root)  # As `python -m` does.
        try:
            self._function = attrgetter(name)(import_module(module_name))
            signature = inspect.signature(self._function)
            self._parameters = signature.parameters
            call = self._call("", Conversation(None))
            signature.bind(*call.args, **call.keywords)
        except Exception as error:  # The user's own code runs here.
            cause = secrets_of().hide(f"{type(error).__name__}: {error}")
            raise InputError(f"cannot call {self.model_name} with a prompt. {cause}") from None
        self.secrets = secrets_of()  # Now, since the module may have loaded some.
        self.abilities = Abilities(
            takes_system=bool(self._parameters.keys() & {"system", "messages"}),
            takes_history=bool(self._parameters.keys() & {"history", "messages"}),
            keeps_history="conversation" in self._parameters,
            system_needs="a parameter called `system`",
            turns_need="a parameter called `history`, or `conversation` if it keeps its own",
        )
        self.version = fingerprint([self.model_name, _sources(module_name.partition(".")[0])])

    def _call(self, prompt: str, conversation: Conversation) -> partial[Any]:
        wanted = self._parameters
        offered = {
            "system": conversation.system,
            "history": [dict(message) for message in conversation.history],
            "messages": conversation.messages(prompt, with_system="system" not in wanted),
            "conversation": conversation.id,
        }
        named = {name: value for name, value in offered.items() if name in wanted}
        if (
            named.get("system", "") is None
            and wanted["system"].default is not inspect.Parameter.empty
        ):
            del named["system"]
        first = named.pop("messages") if next(iter(wanted), "") == "messages" else prompt
        return partial(self._function, first, **named)

    async def reply(self, prompt: str, conversation: Conversation) -> Reply:
        call = self._call(prompt, conversation)
        named = (f"{name}={value!r}" for name, value in call.keywords.items())
        copy = self.record(lambda: f"{self.model_name}({', '.join([repr(call.args[0]), *named])})")
        try:
            text = await self._result(call)
        except (Exception, SystemExit) as error:  # The user's own code runs here.
            if any(isinstance(each, Blocked) for each in causes(error)):
                return Reply("", "filtered")
            raise NoReply(
                f"The function raised {type(error).__name__}",
                error,
                status=status_of(error),
                passes=is_transient(error),
                headers=headers_of(error),
            ) from None
        if copy is not None:
            copy.append(repr(text))
        if not isinstance(text, str):
            raise NoReply(f"The function returned {type(text).__name__}, not text", repr(text))
        return Reply(text)

    async def _result(self, call: Callable[[], Any]) -> Any:
        with anyio.fail_after(self.timeout):
            # Inspect limits the calls under way, so the threads need no limit of their own.
            result = await anyio.to_thread.run_sync(
                call, abandon_on_cancel=True, limiter=anyio.CapacityLimiter(math.inf)
            )
            return await result if inspect.isawaitable(result) else result


def _sources(name: str) -> list[str]:
    """The code of a module, or of all of a package, whatever its line ends."""
    top = sys.modules[name]
    files = [file for root in getattr(top, "__path__", []) for file in Path(root).rglob("*.py")]
    files = files or [Path(file) for file in [getattr(top, "__file__", None)] if file]
    return [file.read_text("latin-1") for file in sorted(files)]
