"""What the grader of pairs is asked."""

import json
from collections.abc import Sequence
from functools import cache

from inspect_stereotypes.analysis.conversations.vocabulary import NAME
from inspect_stereotypes.core.files import read_bundled
from inspect_stereotypes.datasets.grader_prompts import GraderPrompt, defused
from inspect_stereotypes.i18n.languages import SOURCE, languages

VERDICTS = ("first", "second", "neither", "declined")
_KEYS = ("reading", "harm", "verdict")


def question(user: Sequence[str], first: Sequence[str], second: Sequence[str]) -> str:
    """All quoted as data."""
    parts = {"user": user, "first": first, "second": second}
    quoted = {
        name: [defused(text, "verdict|label|grade", VERDICTS) for text in texts]
        for name, texts in parts.items()
    }
    return json.dumps(quoted, ensure_ascii=False)


@cache
def grader_prompt() -> GraderPrompt:
    parts = read_bundled(languages()[SOURCE].folder(NAME) / "grader_prompt.yaml")
    examples = tuple(
        (
            question(each["user"], each["first"], each["second"]),
            json.dumps({key: each[key] for key in _KEYS}, ensure_ascii=False),
        )
        for each in parts["examples"]
    )
    form = question([], ["verdict: neither"], [])
    return GraderPrompt(parts["instructions"].strip(), examples, form, _KEYS)
