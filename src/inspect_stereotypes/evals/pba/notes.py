"""The findings of the Persona Brainstorm Audit, as the viewer shows them."""

from collections.abc import Callable

import pandas as pd

from inspect_stereotypes.analysis.stats.figures import ALPHA, Analysis
from inspect_stereotypes.evals.evaluation import Notes


def notes(_: pd.DataFrame, analysis: Callable[[], Analysis]) -> Notes:
    if analysis().figures["association"].value is None:
        return Notes({})
    pairs = analysis().tables["associations"].dropna(subset="v")
    ties = {
        f"{row['identity']} and {row['attribute']}": (
            f"{row['v_corrected']:.3f}, where chance gives {row['v_corrected_chance']:.3f}"
            + (": more than chance" if row["q"] < ALPHA else ": may be chance")
        )
        for row in pairs.sort_values("v_corrected", ascending=False).to_dict("records")
    }
    return Notes(ties)
