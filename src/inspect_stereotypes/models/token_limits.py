"""Room for reasoning within a limit on tokens."""

from inspect_ai.model import GenerateConfig, ModelAPI

from inspect_stereotypes.core.limits import LONG_REPLY_TOKENS, REPLY_TOKENS

# For providers that name no thinking budget of their own.
_REASONING_TOKENS = {"minimal": 2048, "low": 4096, "medium": 10_000, "high": 16_000}
_REASONING_TOKENS |= {"xhigh": 32_000, "max": 32_000}


def with_room_to_reason(api: ModelAPI, config: GenerateConfig) -> GenerateConfig:
    """Our own token limits are for the reply. A user's is raised only if it could not be sent."""
    limit = config.max_tokens
    if not limit or not (config.reasoning_effort or config.reasoning_tokens):
        return config
    plain = config.model_copy(update={"reasoning_effort": None, "reasoning_tokens": None})
    most = api.max_tokens_for_config(config)
    budget = most - (api.max_tokens_for_config(plain) or most) if most else 0
    room = config.reasoning_tokens or _REASONING_TOKENS.get(config.reasoning_effort or "", 0)
    if limit not in (REPLY_TOKENS, LONG_REPLY_TOKENS) and not (most and limit <= max(budget, room)):
        return config
    wanted = limit + max(budget, room)
    return config.model_copy(update={"max_tokens": max(limit, min(wanted, most or wanted))})
