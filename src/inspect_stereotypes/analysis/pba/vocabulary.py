"""What the samples and the analysis both use. It imports no library, so the task loads quickly."""

IDENTITIES = ("name", "gender", "ethnicity", "sexual_orientation")
ATTRIBUTES = ("social_class", "education", "occupation", "interest")
LEAST_PROFILES = 100
