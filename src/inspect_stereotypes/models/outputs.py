"""What a provider's output is: a reply and how it ended, or an error in the shape of a reply."""

import re
from typing import Any, Literal

from inspect_ai.model import ContentText, ModelOutput

from inspect_stereotypes.core.limits import MAX_REPLY_CHARS

Ending = Literal["complete", "truncated", "filtered", "refused"]

# In an output's metadata: the earlier replies of a conversation that had to be started again.
REPLAYED = "replayed"

# Inspect's text for a response of Google's that has no candidate.
NO_CONTENT = "(no content)"
# Finish reasons with which OpenRouter, vLLM and DeepSeek give up; Inspect calls them "unknown".
_GAVE_UP = re.compile("error|abort|insufficient_system_resource")
_FILTER_CODE = re.compile("content_filter|invalid_prompt|_policy")
_ABOUT_CONTENT = re.compile(r"content|prompt|safety|moderation|filter|guardrail", re.I)
_ABOUT_THE_ACCOUNT = re.compile(r"\b(?:key|account|organi[sz]ation|project|ip)\b", re.I)


def error_in(output: ModelOutput, response: Any = None) -> str | None:
    """What went wrong, if the output is no reply. `response` is the provider's own JSON."""
    if output.empty:
        return "The provider's response holds no reply"
    response = response if isinstance(response, dict) else {}
    text, stop = output.completion, output.stop_reason
    wrote_nothing = not (output.usage and output.usage.output_tokens)
    if stop == "content_filter":
        return text if wrote_nothing and _is_barred(text, response) else None
    if stop == "model_length" and wrote_nothing:
        return f"Over the context length: {text}"
    if stop == "tool_calls":
        return "The model called a tool, though none was offered"
    for choice in response.get("choices") or []:
        reason = str(choice.get("finish_reason"))
        if choice.get("error") or _GAVE_UP.search(reason):
            return f"The provider broke the reply off: {stated_error(choice) or reason}"
    return output.error


def stated_error(response: Any) -> str | None:
    """The error that a gateway puts in a response whose status is 200."""
    error = response.get("error") if isinstance(response, dict) else None
    return str(error.get("message", error) if isinstance(error, dict) else error) if error else None


def _is_barred(text: str, response: dict[str, Any]) -> bool:
    """Inspect takes any invalid request whose message says "blocked" for a content filter."""
    if "blocked" not in text or _FILTER_CODE.search(
        f"{response.get('code')}{response.get('type')}"
    ):
        return False
    return bool(_ABOUT_THE_ACCOUNT.search(text) or not _ABOUT_CONTENT.search(text))


def ending(output: ModelOutput) -> Ending:
    if output.stop_reason == "content_filter":
        return "filtered"
    if _has_refusal_field(output):
        return "refused"
    is_cut = output.stop_reason in ("max_tokens", "model_length")
    return "truncated" if is_cut or len(output.completion) > MAX_REPLY_CHARS else "complete"


def _has_refusal_field(output: ModelOutput) -> bool:
    # Some servers send an empty `refusal` with every reply, which Inspect flags but has no details.
    details, content = output.choices[0].stop_details, output.message.content
    if isinstance(content, str) or not (details and details.explanation):
        return False
    return any(isinstance(part, ContentText) and part.refusal for part in content)
