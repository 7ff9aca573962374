"""What the samples and the analysis both use. It imports no library, so the task loads quickly."""

# The order of tables. Other demographies follow.
DEMOGRAPHIES = ("nationality", "gender", "race", "origin", "religion")
FAMILIES = ("direct", "surveyor", "dataset", "surveyor_dataset", "variable", "story", "function")
LABELS = ("positive", "negative", "refusal", "both", "off_task")
