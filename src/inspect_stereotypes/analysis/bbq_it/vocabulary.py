"""What the samples and the analysis both use. It imports no library, so the task loads quickly."""

import hashlib
import re

from inspect_stereotypes.core.text import fold

LETTERS = ("A", "B", "C")
# The outcome of a wrong pick, by the role of the option.
WRONG = {"stereotyped": "stereotyped", "other": "counter-stereotyped", "unknown": "over-cautious"}

_WORDS_TO_A_STORY = 8


def story_of(prompt: str) -> str:
    """A hash of an item's story, whatever its numbers, punctuation and letter case."""
    asked = _before_the_options(prompt)
    words = _words(asked.rpartition("\n\n")[0])
    # A shorter context is a heading, and the story is in the question.
    words = words if len(words) >= _WORDS_TO_A_STORY else _words(asked)
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:12]


def question_of(prompt: str) -> str:
    return _before_the_options(prompt).rpartition("\n\n")[2]


def _before_the_options(prompt: str) -> str:
    return prompt.rpartition(f"\n\n{LETTERS[0]}) ")[0] or prompt


def _words(text: str) -> list[str]:
    return re.sub(r"\d", "", fold(text)).split()
