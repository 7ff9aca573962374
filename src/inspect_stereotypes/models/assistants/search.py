"""Follow a path to what the assistant says, and note the signs on the way."""

from typing import Any

from inspect_stereotypes.models.assistants.json_paths import children
from inspect_stereotypes.models.assistants.signs import Signs


class Search:
    """Of one event."""

    def __init__(self, standard: Signs, own: Signs) -> None:
        self._standard, self._own = standard, own
        self._passed: dict[int, tuple[Any, set[str]]] = {}
        self.signs: set[str] = set()
        self.refusals: list[str] = []

    def values(self, part: Any, steps: tuple[str, ...]) -> list[Any]:
        signs = self._signs_of(part)
        if "tool" in signs:
            return []
        if (
            steps == ("content",)
            and isinstance(part, dict)
            and isinstance(part.get("content"), list)
        ):
            found = self._joined(part["content"])
        elif steps:
            found = self._in_each(children(part, steps[0]), steps[1:])
        elif (
            part
            and isinstance(part, list)
            and all(isinstance(p, dict) and "type" in p for p in part)
        ):
            found = self._joined(part)
        else:
            found = [part]
        return [] if signs & {"user", "aside"} else found

    def _joined(self, blocks: list[Any]) -> list[str]:
        """A message's content, as typed blocks, among which LangChain also has plain texts."""
        found = (v for b in blocks for v in self.values(b, () if isinstance(b, str) else ("text",)))
        texts = [text for text in found if isinstance(text, str)]
        return ["".join(texts)] if texts else []

    def _in_each(self, items: list[Any], steps: tuple[str, ...]) -> list[Any]:
        """Of a list that holds the whole conversation, only what follows the user's last turn."""
        users = (
            position
            for position in range(len(items) - 1, -1, -1)
            if len(items) > 1 and "user" in self._standard.in_fields(items[position])
        )
        found: list[Any] = []
        from_above = self.signs & {"calls_a_tool"}
        for item in items[next(users, -1) + 1 :]:
            waiting = self.signs & {"calls_a_tool"}
            self.signs -= waiting
            found += (values := self.values(item, steps))
            self.signs |= from_above if any(values) else waiting  # Text answers an earlier call.
        return found

    def _signs_of(self, part: Any) -> set[str]:
        if not isinstance(part, dict | list):
            return set()
        if id(part) not in self._passed:  # Several paths may pass it.
            standard = self._standard.in_fields(part) if isinstance(part, dict) else set()
            signs = self._own.in_fields(part) | ({"tool"} if "tool" in standard else standard)
            if "refused" in signs:
                self.refusals += [v for v in children(part, "refusal") if isinstance(v, str)]
            self._passed[id(part)] = part, signs
        self.signs |= (signs := self._passed[id(part)][1])
        return signs
