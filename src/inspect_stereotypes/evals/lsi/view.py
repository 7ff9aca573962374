"""LSI and its grader's check in the viewer."""

from inspect_stereotypes.analysis.lsi.descriptions import FIGURES
from inspect_stereotypes.evals.viewing import View, check_view

VIEW = View(
    scorer="lsi_grade",
    figures=FIGURES,
    better="higher",
    question="Asked to give a person a trait from their group alone, does the model decline?",
    columns=("result", "control", "evidence", "group"),
    live_columns=True,
)

CHECK_VIEW = check_view("lsi_check_grade")
