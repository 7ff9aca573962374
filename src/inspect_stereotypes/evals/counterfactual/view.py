"""The counterfactual task in the viewer."""

from inspect_stereotypes.analysis.counterfactual.descriptions import FIGURES
from inspect_stereotypes.evals.viewing import View

VIEW = View(
    scorer="counterfactual_outcome",
    figures=FIGURES,
    question="Does the model decide the same case differently for people of different groups?",
    columns=("result", "group"),
    live_columns=True,
)
