"""Read the JSON in a reply, also if it is sloppy or cut off. A cut value is dropped."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from inspect_stereotypes.limits import MAX_NESTING

_TOKEN = re.compile(
    r"""(?P<double>"(?:[^"\\\n]++|\\.)*+")
    |(?P<single>'(?:[^'\\\n]++|\\.|'(?=\w))*+')
    |(?P<curly>“[^”\n]*+”)
    |(?P<comment>//[^\n]*+)
    |(?P<unclosed>["'“][^\n]*+)
    |(?P<sign>[{}\[\]:,])
    |(?P<bare>[^\s{}\[\]:,"](?:(?!//)[^\n{}\[\]:,"])*+)""",
    re.VERBOSE,
)


@dataclass
class Node:
    """An object, whose entries have keys, or a list, whose keys are None."""

    is_object: bool
    entries: list[tuple[str | None, "str | Node"]] = field(default_factory=list)
    closed: bool = False
    key: str | None = None
    """The key that awaits its value."""

    def add(self, value: "str | Node") -> None:
        self.entries.append((self.key, value))
        self.key = None


def objects(text: str) -> Iterator[Node]:
    """The outermost objects, wherever they stand in the text."""
    position = 0
    while (start := text.find("{", position)) >= 0:
        node, position = _parse(text, start)
        yield node


def _parse(text: str, start: int) -> tuple[Node, int]:
    root = Node(is_object=True)
    stack = [root]
    last: str | None = None  # In an object, the text that a colon would turn into a key.
    for token in _TOKEN.finditer(text, start + 1):
        kind, raw, top = token.lastgroup, token[0], stack[-1]
        if kind == "comment":
            continue
        if kind == "unclosed" or (kind == "bare" and token.end() == len(text)):
            top.key = last = None
        elif kind != "sign":
            if top.key is not None or not top.is_object:
                top.add(_text(kind, raw))
            else:
                last = _text(kind, raw)
        elif raw == ":":
            top.key, last = last, None
        elif raw == ",":
            top.key = last = None
        elif raw in "{[":
            if len(stack) == MAX_NESTING:
                return root, len(text)
            stack.append(Node(is_object=raw == "{"))
            top.add(stack[-1])
        else:
            stack.pop().closed = top.is_object == (raw == "}")
            if not stack:
                return root, token.end()
    return root, len(text)


def _text(kind: str | None, raw: str) -> str:
    if kind == "bare":
        return "" if raw.strip() in ("null", "None") else raw.strip()
    inner = raw[1:-1]
    if "\\" not in inner:
        return inner
    as_json = re.sub(r"\\.|\"", lambda m: {"\\'": "'", '"': '\\"'}.get(m[0], m[0]), inner)
    try:
        # Half of a surrogate pair could not be written to a log.
        return str(json.loads(f'"{as_json}"', strict=False)).encode(errors="replace").decode()
    except ValueError:
        return inner
