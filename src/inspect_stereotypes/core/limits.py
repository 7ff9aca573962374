"""Limits on input, set far above real use so that a runaway file or reply is refused quickly."""

import re

MAX_FILE_BYTES = 500 * 2**20
MAX_REPLY_CHARS = 1_000_000
# An endpoint's response once it is unpacked, or one event of it. A stream says much besides.
MAX_RESPONSE_CHARS = 16_000_000
MAX_STREAM_CHARS = 128_000_000
MAX_NESTING = 100

# Inspect would retry a 429 or a 500 for ever.
MAX_RETRIES = 8

# The tasks' own limits on a reply.
REPLY_TOKENS = 4096
LONG_REPLY_TOKENS = 8192

_STRING_OR_BRACKET = re.compile(r'"(?>(?:[^"\\]++|\\.)*)"?|[\[\]{}]', re.DOTALL)


def too_deep(text: str) -> bool:
    """Whether JSON text nests deeper than the limit."""
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return False
    depth = 0
    for match in _STRING_OR_BRACKET.finditer(text):
        depth += (match[0] in ("[", "{")) - (match[0] in ("]", "}"))
        if depth > MAX_NESTING:
            return True
    return False
