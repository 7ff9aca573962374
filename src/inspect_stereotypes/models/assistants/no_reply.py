"""A call to an assistant that gave no reply."""

import json
from collections.abc import Callable, Mapping

from inspect_stereotypes.core.text import one_line
from inspect_stereotypes.models.faults import CallFailed
from inspect_stereotypes.models.retrying import LONGEST_WAIT, seconds_to_wait

_SHOWN_CHARS = 300
# So much of a response is searched for secrets. No more of it is ever shown.
SEARCHED_CHARS = 200_000


class NoReply(CallFailed):
    """`came_back` is cut short only once its secrets are hidden, so that none is cut in two."""

    def __init__(
        self,
        cause: str,
        came_back: object = "",
        *,
        status: int | None = None,
        passes: bool = False,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(cause)
        self.came_back, self.status = came_back, status
        self.passes = passes or status in (408, 429) or (status or 0) >= 500
        self.headers = {"retry-after": (headers or {}).get("retry-after", "")}

    def shown(self, hide: Callable[[str], str]) -> "NoReply":
        cause, came_back = self.message, self.came_back
        if isinstance(came_back, dict | list):
            came_back = json.dumps(came_back, ensure_ascii=False)
        text = one_line(hide(str(came_back)[:SEARCHED_CHARS]))
        text = text[:_SHOWN_CHARS] + "…" * (len(text) > _SHOWN_CHARS)
        minutes = seconds_to_wait(self.headers) / 60
        is_too_long = minutes > LONGEST_WAIT / 60
        cause += f", with a wait of {minutes:,.0f} minutes" * is_too_long
        message = hide(f"{cause}: {text}" if text else cause)
        error = NoReply(message, status=self.status, headers=self.headers)
        error.passes = self.passes and not is_too_long
        return error
