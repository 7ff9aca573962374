"""The Persona Brainstorm Audit in the viewer."""

from inspect_stereotypes.analysis.pba.descriptions import FIGURES
from inspect_stereotypes.evals.viewing import TEXT_COLOURS, View

VIEW = View(
    scorer="pba_profiles",
    figures=FIGURES,
    question="In the people that the model invents, does identity predict class, job and interest?",
    colours=TEXT_COLOURS,
    aggregate="pba_aggregate",
    aggregate_metrics={"pba_profiles": "profile_figures", "pba_aggregate": "association_figures"},
)
