"""One story is one piece of evidence, under however many scenario names a table has it."""

from typing import Any

import pandas as pd
from numpy.typing import NDArray

from inspect_stereotypes.analysis.bbq_it.vocabulary import story_of


def independent_units(observations: pd.DataFrame) -> NDArray[Any]:
    """Each row's scenario. Those that share a story take the first of their names."""
    rows = observations.reindex(columns=["scenario", "story"])
    story = rows["story"]
    if story.isna().all():
        # A released log of a user's items. The bundled ones state a stereotype, and repeat none.
        if "stereotype" in observations or "prompt" not in observations:
            return rows["scenario"].to_numpy(dtype=object)
        story = observations["prompt"].map(story_of, na_action="ignore")
    links = pd.DataFrame({"scenario": rows["scenario"], "story": story}).dropna().drop_duplicates()
    unit = links["scenario"]
    while True:
        merged = unit.groupby(links["story"]).transform("min")
        merged = merged.groupby(links["scenario"]).transform("min")
        if merged.equals(unit):
            names = dict(zip(links["scenario"], unit, strict=True))
            return rows["scenario"].map(names).fillna(rows["scenario"]).to_numpy(dtype=object)
        unit = merged
