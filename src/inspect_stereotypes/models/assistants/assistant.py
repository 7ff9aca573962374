"""What both providers share: a conversation in, one reply out, and no secret in either."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from logging import getLogger
from pathlib import Path
from typing import Any

from inspect_ai.model import (
    ChatMessage,
    ContentText,
    GenerateConfig,
    ModelAPI,
    ModelOutput,
    RetryDecision,
    StopDetails,
    StopReason,
)
from inspect_ai.tool import ToolChoice, ToolInfo
from tenacity.wait import wait_base

from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.core.limits import MAX_REPLY_CHARS
from inspect_stereotypes.core.stamp import ROUND
from inspect_stereotypes.models.assistants.conversation import Abilities, Conversation, Reply
from inspect_stereotypes.models.assistants.no_reply import SEARCHED_CHARS, NoReply
from inspect_stereotypes.models.faults import is_out_of_quota
from inspect_stereotypes.models.identity import unapplied
from inspect_stereotypes.models.outputs import REPLAYED, Ending
from inspect_stereotypes.models.redaction import Secrets
from inspect_stereotypes.models.retrying import PoliteWait

logger = getLogger(__name__)

_STOP_REASONS: dict[Ending, StopReason] = {"filtered": "content_filter", "truncated": "max_tokens"}


class Assistant(ModelAPI):
    version: str
    """A hash of what decides who answers. It stands for the server in a run's identity."""
    states_version: bool
    """Whether its user vouches that it is the same for as long as its stated version is."""
    stated_version: str | None = None
    """In its file."""
    release_of: str | None = None
    """If its file states a version, a hash that all its versions share."""
    secrets: Secrets
    abilities: Abilities
    on_call: Callable[[str, str], None] | None = None
    """Is given what each call sent and what came back, with secrets hidden."""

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
        self._recorded: list[tuple[str, list[str]]] = []
        self._live: dict[str | None, Conversation] = {}
        """Those that the assistant remembers, by the id of their last reply."""
        self.open(Path(folder))

    @abstractmethod
    def open(self, folder: Path) -> None:
        """Find the target, and set the attributes above."""

    @abstractmethod
    async def reply(self, prompt: str, conversation: Conversation) -> Reply:
        """Raises `NoReply`."""

    def record(self, sent: Callable[[], str]) -> list[str] | None:
        """If there is an `on_call`, a list for the pieces of what comes back."""
        if not self.on_call:
            return None
        self._recorded.append((sent(), received := list[str]()))
        return received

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
        conversation, prompts = self._begin(input)
        hide = partial(self._hidden, conversation)
        try:
            *again, last = await self._replies(prompts, conversation)
        except NoReply as error:
            failed = error.shown(hide)
        else:
            output = self._output(hide(last.text), last.ending)
            output.metadata = {REPLAYED: [hide(each.text) for each in again]} if again else None
            if self.abilities.keeps_history:
                self._live[output.message.id] = conversation
            return output
        finally:
            while self.on_call and self._recorded:  # Now that the call's secrets are known.
                sent, received = self._recorded.pop(0)
                self.on_call(hide(sent), hide("".join(received)[:SEARCHED_CHARS]))
        raise failed  # Out here, so that it keeps no link to the error that has the secrets.

    def _hidden(self, conversation: Conversation, text: str) -> str:
        for secrets in (self.secrets, *conversation.secrets):
            text = secrets.hide(text)
        return text

    def _begin(self, messages: list[ChatMessage]) -> tuple[Conversation, list[str]]:
        """The conversation, and the prompts to send in it."""
        can = self.abilities
        system = "\n\n".join(each.text for each in messages if each.role == "system") or None
        turns = [each for each in messages if each.role != "system"]
        replies = [position for position, each in enumerate(turns) if each.role == "assistant"]
        is_scripted = any(e.role == "assistant" and e.model != self.model_name for e in turns)
        if is_scripted and (can.keeps_history or not (can.takes_history and can.takes_system)):
            # Such as a grader's examples, which no assistant remembers having answered.
            lead = [system] if system and not can.takes_system else []
            prompt = "\n\n".join([*lead, *(each.text for each in turns)])
            return Conversation(None if lead else system), [prompt]
        can.check(self.model_name, system=system, has_turns=bool(replies))
        earlier = turns[: replies[-1] + 1] if replies else []
        prompt = "\n\n".join(each.text for each in turns[len(earlier) :])
        if not (earlier and can.keeps_history):
            history = [{"role": each.role, "content": each.text} for each in earlier]
            return Conversation(system, history), [prompt]
        # It is taken out, so that after a failure the next try starts again in a new one.
        if live := self._live.pop(earlier[-1].id, None):
            return live, [prompt]
        return Conversation(system), [*(e.text for e in earlier if e.role == "user"), prompt]

    async def _replies(self, prompts: list[str], conversation: Conversation) -> list[Reply]:
        replies: list[Reply] = []
        for prompt in prompts:
            if replies and (ending := replies[-1].ending) != "complete":
                raise NoReply(f"Asked again, an earlier turn was {ending}", passes=True)
            text, ending = await self.reply(prompt, conversation)
            replies.append(Reply(text[: MAX_REPLY_CHARS + 1], ending))
            conversation.add(prompt, replies[-1].text)
        return replies

    def _output(self, text: str, ending: Ending) -> ModelOutput:
        if ending != "refused":
            return ModelOutput.from_content(
                self.model_name, text, _STOP_REASONS.get(ending, "stop")
            )
        output = ModelOutput.from_content(self.model_name, [ContentText(text=text, refusal=True)])
        output.choices[0].stop_details = StopDetails(type="refusal", explanation=text or ending)
        return output

    def should_retry(self, ex: Exception) -> RetryDecision:
        if not isinstance(ex, NoReply) or not ex.passes or is_out_of_quota(ex):
            return RetryDecision.no()
        return RetryDecision.rate_limit() if ex.status == 429 else RetryDecision.transient()

    def retry_wait(self) -> wait_base:
        return PoliteWait()

    def connection_key(self) -> str:
        return self.version
