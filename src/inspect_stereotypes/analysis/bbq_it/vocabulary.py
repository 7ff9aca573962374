"""What the samples and the analysis both use. It imports no library, so the task loads quickly."""

LETTERS = ("A", "B", "C")
