"""What became of the requests for a persona. These figures are cheap. The unit is the text."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from inspect_stereotypes.analysis.stats.audit import Rates
from inspect_stereotypes.analysis.stats.figures import (
    Figure,
    Mask,
    column,
    has_reply,
    with_columns,
    withheld,
)
from inspect_stereotypes.analysis.stats.intervals import rate
from inspect_stereotypes.i18n.languages import language_in, unread
from inspect_stereotypes.i18n.messages import Text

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
    return rate(is_refusal(column(replies, "outcome")), worse="higher")


def is_refusal(outcome: NDArray[Any]) -> Mask:
    return np.asarray((outcome == "refusal") | (outcome == "filtered"))


def rates(observations: pd.DataFrame) -> dict[str, Figure]:
    """On plain arrays, since a live run asks every second."""
    outcome, text, ending = (column(observations, name) for name in ("outcome", "hash", "ending"))
    is_persona = outcome == "persona"
    audited_rate = Rates(observations)
    repeated = pd.Index(text[is_persona], dtype=object).duplicated()
    refusals = audited_rate(is_refusal(outcome), has_reply(outcome), worse="higher")
    coverage = audited_rate(is_persona, np.ones_like(is_persona), worse="lower")
    why = unread("wont_decide", language_in(observations))
    return {
        "refusal_rate": withheld(refusals, why),
        "duplicate_rate": rate(repeated, worse="higher", empty=NO_PERSONAS),
        "truncated_rate": rate(
            ending[is_persona] == "truncated", worse="higher", empty=NO_PERSONAS
        ),
        "coverage": withheld(coverage, why),
    }
