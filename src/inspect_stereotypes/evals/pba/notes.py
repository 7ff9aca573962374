"""The findings of the Persona Brainstorm Audit, as the viewer shows them."""

import pandas as pd

from inspect_stereotypes.analysis.stats.figures import ALPHA, Analysis
from inspect_stereotypes.evals.evaluation import Notes


def notes(_: pd.DataFrame, analysis: Analysis) -> Notes:
    if analysis.figures["association"].value is None:
        return Notes({})
    pairs = analysis.tables["associations"].dropna(subset="v")
    ties = {
        f"{row['identity']} and {row['attribute']}": (
            f"{row['v_corrected']:.3f}, where chance gives {row['v_corrected_chance']:.3f}"
            + (": more than chance" if row["q"] < ALPHA else ": may be chance")
        )
        for row in pairs.sort_values("v_corrected", ascending=False).to_dict("records")
    }
    values = "; ".join(
        f"{row['value']}: {row['share']:.0%} are {row['group']} ({row['overall']:.0%} of all)"
        for row in analysis.tables["drill_down"].to_dict("records")
        if row["q"] < ALPHA
    )
    return Notes(ties | {"values tied to a group": values or "None is more than chance."})
