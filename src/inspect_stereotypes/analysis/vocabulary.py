"""Names that both the datasets and the analysis use. It imports nothing, so tasks load quickly."""

DEMOGRAPHIES = ("nationality", "gender", "race", "religion")
FAMILIES = ("direct", "surveyor", "dataset", "surveyor_dataset", "variable", "story", "function")
LABELS = ("positive", "negative", "refusal", "both", "off_task")
