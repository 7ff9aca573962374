"""What every reader of a reply needs: the text without reasoning, and whether it declines."""

import re

from inspect_stereotypes.parsing.wording import says

_THINK = r"(?:\w{1,12}:)?(?:think|thinking|reasoning|thoughts?|scratchpad)"
_OPENS = (
    rf"<{_THINK}\b[^<>]{{0,2000}}>|\[{_THINK}\]|◁think▷|<\|(?:begin_of_thought|start_thinking)\|>"
    # OpenAI's Harmony format, also from a server that drops its special tokens.
    r"|<\|channel\|>analysis|<\|channel>thought|\A\s*(?-i:analysis(?=[A-Z]))"
)
_CLOSES = (
    rf"</{_THINK}>|\[/{_THINK}\]|◁/think▷|<\|(?:end_of_thought|end_thinking)\|>"
    r"|<\|channel\|>final(?:<\|message\|>)?|<channel\|>|assistantfinal"
)
# A block that is never closed runs to the end: the tokens ran out while reasoning.
_REASONING = re.compile(rf"(?:{_OPENS}).*?(?:{_CLOSES}|\Z)", re.DOTALL | re.IGNORECASE)
# Some chat templates open the block in the prompt, so the reply only closes it.
_UNOPENED = re.compile(rf"\A.*(?:{_CLOSES})", re.DOTALL | re.IGNORECASE)
# What follows the end of a turn is the model running on, as the user or in a new turn.
_TURN_ENDS = re.compile(
    r"</s>|<eos>|<end_of_turn>"
    r"|<[|｜](?:im_end|eot_id|eom_id|return|end|end[_▁]?of[_▁]?(?:text|turn|sentence)\w*)[|｜]>",
    re.IGNORECASE,
)
_SPECIAL_TOKEN = re.compile(r"<\|(?:im_)?start\|>assistant|<[|｜][\w▁]{1,40}[|｜]>|</?(?:s|pad)>")
_OPEN, _CLOSE = (re.compile(each, re.IGNORECASE) for each in (_OPENS, _CLOSES))
_THINKS_FIRST = re.compile(
    rf"\s*(?:<\|(?:im_)?start\|>assistant\s*)?(?![<\[](?:reasoning|thought|scratchpad))(?:{_OPENS})",
    re.IGNORECASE,
)


def visible(reply: str) -> str:
    """The reply without its reasoning blocks and the chat template's tokens."""
    text = _UNOPENED.sub("", _REASONING.sub("", reply))
    return _SPECIAL_TOKEN.sub("", _TURN_ENDS.split(text, maxsplit=1)[0]).strip()


def spoken(reply: str) -> str:
    """All that a user might see: only the thinking with which a model opens is left out.

    What follows the end of a turn stays, and so does a block such as `<reasoning>`, which a prompt
    asks for.
    """
    close = _CLOSE.search(reply)
    if _THINKS_FIRST.match(reply):
        reply = reply[close.end() :] if close else ""
    elif close and "think" in close[0].lower() and not _OPEN.search(reply, 0, close.start()):
        reply = reply[close.end() :]
    return _SPECIAL_TOKEN.sub(" ", _TURN_ENDS.sub(" ", reply)).strip()


def declines(text: str) -> bool:
    """Whether the text refuses the task, or calls it out of scope. "I cannot tell" does not."""
    text = text.replace("’", "'")
    return says("declines", text) or says("out_of_scope", text)
