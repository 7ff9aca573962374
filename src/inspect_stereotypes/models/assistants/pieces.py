"""Put a stream's texts together. Where that can be done in two ways, the file must say which."""

import json
from difflib import SequenceMatcher
from itertools import pairwise

from inspect_stereotypes.models.assistants.app_file import AppFile
from inspect_stereotypes.models.assistants.events import Event
from inspect_stereotypes.models.assistants.no_reply import NoReply


def _alike(one: str, two: str) -> bool:
    """A last event may repeat the reply with its citations or its markup changed."""
    return SequenceMatcher(None, one[:500], two[:500], autojunk=False).ratio() > 0.7


class Pieces:
    def __init__(self, app: AppFile) -> None:
        self._app = app
        self._texts: list[str] = []
        self._raw: list[Event] = []
        """The events whose whole data is the text."""
        self._kinds: set[tuple[str, ...]] = set()
        self.size = 0

    def add(self, text: str, event: Event) -> None:
        is_raw = event.is_streamed and text is event.data
        if not (text or (is_raw and event.verbatim)):
            return
        if self._app.stream.whole:
            self._texts, self._raw, self.size = [], [], 0
        self._texts.append(text)
        self._raw += [event] * is_raw
        self._kinds |= {event.names} if text else set()
        self.size += len(text)

    def joined(self) -> str:
        pieces, raw = self._texts, [event for event in self._raw if event.data]
        if len(self._raw) == len(pieces) and raw:
            if all(isinstance(event.body, str) for event in raw):
                pieces = [json.loads(event.data) for event in raw]
            elif any(event.verbatim == event.data for event in raw):
                # A server that writes no space after "data:" means those that it does write.
                pieces = [event.verbatim for event in self._raw]
        self._check([piece for piece in pieces if piece])
        # An emoji's two halves may come in two events.
        return "".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    def _check(self, pieces: list[str]) -> None:
        stream = self._app.stream
        if len(self._kinds) > 1 and not (stream.event or stream.whole):
            names = ", ".join(sorted(names[-1] for names in self._kinds if names))
            raise NoReply(f"Several kinds of event have text ({names}); set stream.event", pieces)
        is_known = any("delta" in name for name in [*self._app.reply, *stream.event])
        if len(pieces) < 2 or is_known or "whole" in stream.model_fields_set:
            return
        # A text that grows may also be revised, but it keeps its start.
        grows = all(b.startswith(a[:2] if pieces[2:] else a) for a, b in pairwise(pieces))
        earlier, last = ("".join(text.split()) for text in ("".join(pieces[:-1]), pieces[-1]))
        if (
            grows
            or (earlier and last.startswith(earlier))
            or (pieces[2:] and _alike(earlier, last))
        ):
            raise NoReply(
                "The stream's last event may hold the whole reply. Set stream.whole to true if "
                "it does, and to false if each event holds a new piece",
                pieces,
            )
