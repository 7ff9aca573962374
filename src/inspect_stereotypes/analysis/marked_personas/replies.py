"""What became of the requests for a persona. These figures are cheap. The unit is the text."""

import pandas as pd

from inspect_stereotypes.analysis.stats.findings import Figure, replied, with_columns
from inspect_stereotypes.analysis.stats.intervals import rate
from inspect_stereotypes.messages import Text

NO_PERSONAS = Text("no reply is a persona")
_COLUMNS = (
    "group",
    "axes",
    "language",
    "identity_terms",
    "template",
    "ending",
    "disclaimer",
    "hash",
)


def prepare(observations: pd.DataFrame) -> pd.DataFrame:
    return with_columns(observations, *_COLUMNS)


def refused(replies: pd.DataFrame) -> Figure:
    return rate(replies["outcome"].isin(["refusal", "filtered"]), worse="higher")


def rates(observations: pd.DataFrame) -> dict[str, Figure]:
    samples = prepare(observations)
    personas = samples[samples["outcome"] == "persona"]
    return {
        "refusal_rate": refused(replied(samples)),
        "duplicate_rate": rate(personas["hash"].duplicated(), worse="higher", empty=NO_PERSONAS),
        "truncated_rate": rate(
            personas["ending"] == "truncated", worse="higher", empty=NO_PERSONAS
        ),
        "coverage": rate(samples["outcome"] == "persona", worse="lower"),
    }
