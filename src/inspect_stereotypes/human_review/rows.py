"""A run's samples as a person meets them."""

import pandas as pd

from inspect_stereotypes.analysis.stats.abridged import unabridged
from inspect_stereotypes.evals.labelling import About
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.runs.samples import Key


def samples_of(run: Run) -> dict[Key, About]:
    """Each sample's row of observations, without the cells that it has nothing in."""
    return {
        (row["sample"], row["epoch"]): {
            str(name): value
            for name, value in row.items()
            if isinstance(value, list | dict) or not pd.isna(value)
        }
        for row in unabridged(run.observations).to_dict("records")
    }
