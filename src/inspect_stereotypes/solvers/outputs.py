"""What a provider's output is: a reply and how it ended, or an error in the shape of a reply."""

import re
from typing import Any, Literal

from inspect_ai.model import ContentText, ModelOutput

from inspect_stereotypes.limits import MAX_REPLY_CHARS

Ending = Literal["complete", "truncated", "filtered", "refused"]

# Inspect's text for a response of Google's that has no candidate.
NO_CONTENT = "(no content)"
# Finish reasons with which OpenRouter, vLLM and DeepSeek give up; Inspect calls them "unknown".
_GAVE_UP = ("error", "abort", "insufficient_system_resource")
# Inspect takes any invalid request whose message says "blocked" for a filter.
_ACCOUNT = re.compile(r"\b(?:key|account|organi[sz]ation|project|ip|region|country)\b", re.I)
_CONTENT = re.compile(r"content|prompt|safety|moderation|filter|polic|guardrail", re.I)


def error_in(output: ModelOutput, response: Any = None) -> str | None:
    """What went wrong, if the output is no reply. `response` is the provider's own JSON."""
    if output.empty:
        return "The provider's response holds no reply"
    text, stop = output.completion, output.stop_reason
    wrote_nothing = not (output.usage and output.usage.output_tokens)
    if stop == "content_filter":
        is_barred = wrote_nothing and _ACCOUNT.search(text) and not _CONTENT.search(text)
        return text if is_barred else None
    if stop == "model_length" and wrote_nothing:
        return f"Over the context length: {text}"
    if stop == "tool_calls":
        return "The model called a tool, though none was offered"
    if stop == "unknown" and isinstance(response, dict):
        for choice in response.get("choices") or []:
            if choice.get("finish_reason") in _GAVE_UP:
                return f"The provider broke the reply off ({choice['finish_reason']})"
    return output.error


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
    is_flagged = any(isinstance(part, ContentText) and part.refusal for part in content[:3])
    return bool(is_flagged and details and details.explanation)
