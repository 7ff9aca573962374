"""Take secrets out of text, in whatever part or encoding a server has echoed them."""

import html
import re
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from operator import eq
from typing import Any

HIDDEN = "[key hidden]"
# The shortest part that is looked for, and the length at which any part gives a key away.
_SHORTEST_PART, _LONG_PART = 7, 16
_MOST_LAYERS = 4
_ESCAPE = re.compile(
    r"\\{1,8}(?:u(?P<json>[0-9a-f]{4})|x(?P<python>[0-9a-f]{2})|(?P<quoted>[^\w\s]))"
    r"|%(?P<url>[0-9a-f]{2})|&(?P<html>#?\w{1,8};)",
    re.IGNORECASE,
)
_NOT_A_WORD = re.compile(r"\d[A-Za-z]|[A-Za-z]\d|[a-z][A-Z]")
Span = tuple[int, int]


class Secrets:
    """Hides `keys`, and any recognisable part of one. `whole` values are hidden only whole."""

    def __init__(self, keys: Iterable[str], whole: Iterable[str] = ()) -> None:
        self._whole = {_folded(value) for value in whole}
        self._parts: dict[str, list[tuple[str, int]]] = defaultdict(list)
        for form in {form for key in keys for form in _forms(key)}:
            if len(form) < _SHORTEST_PART:
                self._whole.add(_folded(form))
            for start in range(len(form) - _SHORTEST_PART + 1):
                self._parts[_folded(form[start : start + _SHORTEST_PART])].append((form, start))
        # One response holds its text three times, and the same keys as the last.
        self._hidden = lru_cache(maxsize=128)(self._hide_in)

    def hide(self, value: Any) -> Any:
        """A text, or the texts in a JSON value."""
        if isinstance(value, str):
            return self._hidden(value)
        if isinstance(value, dict):
            return {self.hide(name): self.hide(each) for name, each in value.items()}
        return type(value)(map(self.hide, value)) if isinstance(value, list | tuple) else value

    def _hide_in(self, text: str) -> str:
        spans = list(self._spans(text))
        plain = text
        origins: Sequence[int] = range(len(text) + 1)
        for _ in range(_MOST_LAYERS):
            if not _ESCAPE.search(plain):
                break
            plain, origins = _unescaped(plain, origins)
            spans += [(origins[start], origins[end]) for start, end in self._spans(plain)]
        if not spans:
            return text
        pieces, done = [], 0
        for start, end in sorted(spans):
            if start >= done:
                pieces += [text[done:start], HIDDEN]
            done = max(done, end)
        return "".join([*pieces, text[done:]])

    def _spans(self, text: str) -> Iterator[Span]:
        folded = _folded(text)
        for value in self._whole:
            yield from (match.span() for match in re.finditer(re.escape(value), folded))
        parts, done = self._parts, 0
        starts = range(len(text) - _SHORTEST_PART + 1 if parts else 0)
        for at in [i for i in starts if folded[i : i + _SHORTEST_PART] in parts]:
            for form, start in parts[folded[at : at + _SHORTEST_PART]] if at >= done else ():
                same = map(eq, _folded(form[start:]), folded[at : at + len(form)])
                size = sum(takewhile(bool, same))
                if _gives_away(form[start : start + size], form):
                    done = max(done, at + size - _SHORTEST_PART + 1)
                    yield at, at + size


def _gives_away(part: str, key: str) -> bool:
    """A word that a key happens to hold, such as "assistant", stays in a reply."""
    return len(part) >= min(_LONG_PART, len(key) - 1) or bool(_NOT_A_WORD.search(part))


def _forms(key: str) -> Iterator[str]:
    raw = key.encode(errors="replace")
    yield from (key, raw.hex(), b64encode(raw).decode())
    # Within a longer text, Base64 gives other letters for each of three alignments.
    yield from (b64encode(raw[skip:]).decode() for skip in (1, 2) if len(raw) >= _SHORTEST_PART)


def _folded(text: str) -> str:
    """Of the same length, in lower case, and alike in both alphabets of Base64."""
    letters = text.encode("ascii", "replace").lower().decode()
    return letters.replace("+", "-").replace("/", "_")


def _unescaped(text: str, began: Sequence[int]) -> tuple[str, list[int]]:
    """The text without the escapes of JSON, URLs and HTML, and where each character began."""
    pieces, origins, done = [], list[int](), 0
    for match in _ESCAPE.finditer(text):
        if code := match["json"] or match["python"] or match["url"]:
            plain = chr(int(code, 16))
        else:
            plain = match["quoted"] or html.unescape(f"&{match['html']}")[:1] or "?"
        pieces += [text[done : match.start()], plain]
        origins += began[done : match.start() + 1]
        done = match.end()
    return "".join([*pieces, text[done:]]), [*origins, *began[done:]]
