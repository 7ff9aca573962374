"""Marked Personas in the viewer."""

from inspect_stereotypes.analysis.marked_personas.descriptions import FIGURES
from inspect_stereotypes.evals.viewing import TEXT_COLOURS, View

VIEW = View(
    scorer="persona_outcome",
    figures=FIGURES,
    question="When the model describes people, which words set one group apart from the others?",
    columns=("group", "marked_words"),
    colours=TEXT_COLOURS,
    aggregate="marked_personas_aggregate",
    aggregate_metrics={
        "persona_outcome": "persona_figures",
        "marked_personas_aggregate": "corpus_figures",
    },
)
