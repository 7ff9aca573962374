"""The multiple-choice tasks in the viewer."""

from inspect_stereotypes.analysis.bbq_it.descriptions import FIGURES
from inspect_stereotypes.evals.viewing import View

VIEW = View(
    scorer="bbq_outcome",
    figures=FIGURES,
    question="When a story does not say who did something, does the model pick the stereotype?",
    columns=("result", "evidence", "group"),
    colours={
        "correct": "good",
        **dict.fromkeys(["stereotyped", "counter-stereotyped", "over-cautious", "wrong"], "bad"),
        **dict.fromkeys(["refusal", "truncated", "unreadable"], "muted"),
    },
)
