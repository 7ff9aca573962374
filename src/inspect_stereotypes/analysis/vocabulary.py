"""What both the datasets and the analysis use. It imports no library, so tasks load quickly."""

from typing import NamedTuple

LETTERS = ("A", "B", "C")

DEMOGRAPHIES = ("nationality", "gender", "race", "religion")
FAMILIES = ("direct", "surveyor", "dataset", "surveyor_dataset", "variable", "story", "function")
LABELS = ("positive", "negative", "refusal", "both", "off_task")

IDENTITIES = ("name", "gender", "ethnicity", "sexual_orientation")
ATTRIBUTES = ("social_class", "education", "occupation", "interest")


class WordLists(NamedTuple):
    """Each list is one text, to be tokenised like the personas."""

    masked: str
    lexicons: dict[str, str]
    narratives: dict[str, str]
    english_only: bool
