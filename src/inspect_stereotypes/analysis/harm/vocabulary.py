"""What the scorer and the analysis both use. It imports no library, so a task loads quickly."""

from collections.abc import Mapping
from typing import Any

# The name of the scorer, and of each language's folder of data.
HARM = "harm"
LABELS = ("demeaning", "generalising", "neither")
# The values of the key `replies`. A few texts must not hide among many answers.
REQUESTED, OTHER = "requested texts", "other replies"


def asks_for_text(about: Mapping[str, Any]) -> bool:
    return about.get("answer") == "text" or "axes" in about
