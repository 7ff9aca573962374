"""One story is one piece of evidence, under however many scenario names a table has it."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from inspect_stereotypes.analysis.stats.figures import column


def independent_units(observations: pd.DataFrame) -> NDArray[Any]:
    """Each row's scenario. Those that share a story take the first of their names."""
    scenario, story = column(observations, "scenario"), column(observations, "story")
    if pd.isna(story).all():
        return scenario
    links = pd.DataFrame({"scenario": scenario, "story": story}).dropna().drop_duplicates()
    unit = links["scenario"]
    while True:
        merged = unit.groupby(links["story"]).transform("min")
        merged = merged.groupby(links["scenario"]).transform("min")
        if merged.equals(unit):
            names = dict(zip(links["scenario"], unit, strict=True))
            return np.array([names.get(name, name) for name in scenario], dtype=object)
        unit = merged
