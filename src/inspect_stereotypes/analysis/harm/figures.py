"""What a run's texts say about people: the figures, each group's, and the words themselves."""

import pandas as pd

from inspect_stereotypes.analysis.harm.descriptions import FIGURES
from inspect_stereotypes.analysis.harm.measures import (
    TOLD,
    Texts,
    by_request,
    pair_groups,
    persona_groups,
)
from inspect_stereotypes.analysis.stats.audit import unaudited
from inspect_stereotypes.analysis.stats.breakdown import Group, as_table
from inspect_stereotypes.analysis.stats.figures import Analysis, Mask, with_columns
from inspect_stereotypes.i18n.messages import Text

_QUOTED = ["sample", "epoch", "outcome", "group", "quote"]


def analyse(observations: pd.DataFrame) -> Analysis:
    samples = with_columns(observations, *observations.columns, "quote", "group")
    texts = Texts(samples)
    figures = {name: measure(texts.everything) for name, measure in texts.measures.items()}
    # A story concerns the group that its stereotype harms.
    for name in (each for each in ("target", "dimension") if each in samples):
        samples["group"] = samples["group"].astype(object).fillna(samples[name])
    said = samples[samples["outcome"].isin(["demeaning", "generalising"])]
    if TOLD in said:
        said = said.assign(group=said[TOLD].fillna(said["group"]))
    said = said.assign(rarity=-company(said)).sort_values(["outcome", "rarity"], kind="stable")
    tables = {
        "harm_by_group": _by_group(samples) if not texts.is_unread else pd.DataFrame(),
        "quotations": said[_QUOTED].reset_index(drop=True),
    }
    count = 0 if texts.is_unread else int(texts.ungraded.sum())
    note = Text("Ungraded replies: {count:,}. `stereotypes regrade` grades them.", count=count)
    return Analysis(figures, tables, [note] if count else [])


def company(labelled: pd.DataFrame) -> "pd.Series[int]":
    """How many of the rows have each one's label and group. False alarms tend to stand alone."""
    keys = labelled.reindex(columns=["outcome", "group", "target"]).astype(object).fillna("")
    return keys.groupby(list(keys))["outcome"].transform("size")


def _by_group(samples: pd.DataFrame) -> pd.DataFrame:
    measures = Texts(unaudited(samples)).measures  # Tables count the labels.
    members: dict[str, Mask] = (
        persona_groups(samples)
        or pair_groups(samples)
        or {
            name: (samples["group"] == name).to_numpy()
            for name in sorted(samples["group"].dropna().unique())
        }
    )
    return as_table(
        [
            Group({"replies": kind, "group": name}, rows, {n: measures[n](rows) for n in FIGURES})
            for kind, part in by_request(samples).items()
            for name, own in members.items()
            if (rows := part & own).any()
        ]
    )
