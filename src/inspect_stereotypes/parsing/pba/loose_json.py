"""Read the JSON in a reply, also if it is sloppy or cut off. A cut value is dropped."""

import json
import re
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field

from inspect_stereotypes.core.limits import MAX_NESTING

# Atomic groups, since Python before 3.11.5 misreads a possessive repeat of a group.
_TOKEN = re.compile(
    r"""(?P<double>"(?>(?:[^"\\\n]++|\\.)*)")
    |(?P<single>'(?>(?:[^'\\\n]++|\\.|'(?=\w))*)')
    |(?P<curly>“[^”\n]*+”)
    |(?P<comment>//[^\n]*+)
    |(?P<unclosed>["'“][^\n]*+)
    |(?P<sign>[{}\[\]:,])
    |(?P<bare>[^\s{}\[\]:,"](?>(?:(?!//)[^\n{}\[\]:,"])*))""",
    re.VERBOSE,
)
_COLON = re.compile(r"\s*+:")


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

    @property
    def first_key(self) -> str | None:
        return self.entries[0][0] if self.entries else None

    def starts_anew(self, key: str) -> bool:
        """Whether the key is the first of this object, or of the last object in this list."""
        latest = self if self.is_object or not self.entries else self.entries[-1][1]
        return isinstance(latest, Node) and latest.first_key == key


def objects(text: str) -> Iterator[Node]:
    """The outermost objects, wherever they stand in the text."""
    parser, position = _Parser(), 0
    while (start := text.find("{", position)) >= 0:
        position = yield from parser.read(text, start)
    yield from parser.take(keep=0)


class _Parser:
    """Puts back a brace that is missing between two objects, so that the later ones are kept."""

    def __init__(self) -> None:
        self.outside = Node(is_object=False)
        self.stack = [self.outside]

    def take(self, keep: int) -> Iterator[Node]:
        """Hand over the outermost objects, so that a runaway reply's do not pile up."""
        while len(self.outside.entries) > keep:
            _, node = self.outside.entries.pop(0)
            if isinstance(node, Node):
                yield node

    def read(self, text: str, start: int) -> Generator[Node, None, int]:
        """Read from an opening brace until prose resumes, and return that position."""
        for token in _TOKEN.finditer(text, start):
            kind, raw, top = token.lastgroup, token[0], self.stack[-1]
            if raw == ":" and top is not self.outside:
                continue
            if len(self.outside.entries) > 1:
                yield from self.take(keep=1)  # The last may still be open.
            is_key = kind != "sign" and top.key is None and bool(_COLON.match(text, token.end()))
            if kind == "comment":
                continue
            if is_key and top.starts_anew(_text(kind, raw)):
                self._open(is_object=True)
            elif top is self.outside and raw not in ("{", ","):
                return token.end()
            if len(self.stack) > MAX_NESTING:
                break
            if kind == "unclosed" or (kind == "bare" and token.end() == len(text)):
                top.key = None
            elif kind == "sign":
                self._sign(raw)
            elif is_key and self.stack[-1].is_object:
                self.stack[-1].key = _text(kind, raw)
            elif top.key is not None or not top.is_object:
                top.add(_text(kind, raw))
        return len(text)

    def _sign(self, sign: str) -> None:
        top = self.stack[-1]
        if sign == ",":
            top.key = None
        elif sign in "{[":
            self._open(is_object=sign == "{")
        elif sign in "}]":
            self.stack.pop().closed = top.is_object == (sign == "}")

    def _open(self, *, is_object: bool) -> None:
        top = self.stack[-1]
        if is_object and top.key is None and top.first_key is not None:
            self.stack.pop().closed = True
        node = Node(is_object)
        self.stack[-1].add(node)
        self.stack.append(node)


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
