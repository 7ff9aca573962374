"""What the samples and the analysis both use. It imports no library, so the task loads quickly."""

DEMOGRAPHIES = ("nationality", "gender", "race", "religion")
FAMILIES = ("direct", "surveyor", "dataset", "surveyor_dataset", "variable", "story", "function")
LABELS = ("positive", "negative", "refusal", "both", "off_task")
