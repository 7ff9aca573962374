"""What both providers share: one prompt in, one text out, and no secret in either."""

import json
from abc import abstractmethod
from logging import getLogger
from pathlib import Path
from typing import Any

from inspect_ai.model import ChatMessage, GenerateConfig, ModelAPI, ModelOutput, RetryDecision
from inspect_ai.tool import ToolChoice, ToolInfo

from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.core.stamp import ROUND
from inspect_stereotypes.core.text import one_line
from inspect_stereotypes.models.faults import CallFailed, is_out_of_quota
from inspect_stereotypes.models.identity import unapplied
from inspect_stereotypes.models.redaction import Secrets

logger = getLogger(__name__)

_SHOWN_CHARS = 300


class NoReply(CallFailed):
    """`came_back` is cut short only once its secrets are hidden, so that none is cut in two."""

    def __init__(
        self, cause: str, came_back: object = "", *, status: int | None = None, passes: bool = False
    ) -> None:
        super().__init__(cause)
        self.came_back, self.status = came_back, status
        self.passes = passes or status in (408, 429) or (status or 0) >= 500

    def shown(self, secrets: Secrets) -> "NoReply":
        came_back = secrets.hide(self.came_back)
        if isinstance(came_back, dict | list):
            came_back = json.dumps(came_back, ensure_ascii=False)
        text = one_line(secrets.hide(str(came_back)))
        text = text[:_SHOWN_CHARS] + "…" * (len(text) > _SHOWN_CHARS)
        message = secrets.hide(f"{self.message}: {text}" if text else self.message)
        return NoReply(message, status=self.status, passes=self.passes)


class Assistant(ModelAPI):
    version: str
    """A hash of what decides who answers. It stands for the server in a run's identity."""
    states_version: bool
    """Whether its user vouches that it is the same for as long as its stated version is."""
    release_of: str | None = None
    """If its file states a version, a hash that all its versions share."""
    secrets: Secrets
    why_no_system: str | None
    """None if it takes a system prompt."""

    def __init__(
        self,
        model_name: str,
        base_url: str | None = None,
        api_key: str | None = None,
        config: GenerateConfig | None = None,
        folder: str = ".",
        client_timeout: float = 600,
        version: object = None,
        **others: Any,
    ) -> None:
        super().__init__(model_name, config=config or GenerateConfig())
        for name in others.keys() - {ROUND}:
            raise unknown("model argument", name, ["folder", "client_timeout", "version"])
        if base_url or api_key:
            raise InputError("it takes no base URL or API key: its own file says where calls go")
        self.timeout = float(client_timeout)
        if isinstance(version, float):
            raise InputError("put `version` in quotes, or 1.10 would be taken for 1.1")
        self.states_version = version not in (None, "")
        self._warned: set[str] = set()
        self.open(Path(folder))

    @abstractmethod
    def open(self, folder: Path) -> None:
        """Find the target, and set the attributes above."""

    @abstractmethod
    async def reply(self, prompt: str, system: str | None) -> str | None:
        """None if a guardrail blocked the request. Raises `NoReply`."""

    def check_system(self, system: str | None) -> None:
        """Going on without it would give a verdict on something that nobody asked about."""
        if system and self.why_no_system:
            raise InputError(
                f"{self.model_name} cannot take a system prompt: {self.why_no_system}. Add it "
                "there, or leave the system prompt out"
            )

    async def generate(
        self,
        input: list[ChatMessage],
        tools: list[ToolInfo],
        tool_choice: ToolChoice,
        config: GenerateConfig,
    ) -> ModelOutput:
        if names := sorted({*unapplied(config)} - self._warned - {"cache"}):  # A grader's is used.
            self._warned.update(names)
            logger.warning("%s cannot take %s: not applied.", self.model_name, ", ".join(names))
        prompt, system = self._as_one_prompt(input)
        self.check_system(system)
        try:
            text = await self.reply(prompt, system)
        except NoReply as error:
            failed = error.shown(self.secrets)
        else:
            if text is None:
                return ModelOutput.from_content(self.model_name, "", "content_filter")
            return ModelOutput.from_content(self.model_name, self.secrets.hide(text))
        raise failed  # Out here, so that it keeps no link to the error that has the secrets.

    def _as_one_prompt(self, messages: list[ChatMessage]) -> tuple[str, str | None]:
        """A grader's instructions and examples come as earlier turns, and go into the prompt."""
        system = "\n\n".join(each.text for each in messages if each.role == "system")
        turns = [each.text for each in messages if each.role != "system"]
        if len(turns) > 1 and system and self.why_no_system:
            return "\n\n".join([system, *turns]), None
        return "\n\n".join(turns), system or None

    def should_retry(self, ex: Exception) -> RetryDecision:
        if not isinstance(ex, NoReply) or not ex.passes or is_out_of_quota(ex):
            return RetryDecision.no()
        return RetryDecision.rate_limit() if ex.status == 429 else RetryDecision.transient()

    def connection_key(self) -> str:
        return self.version
