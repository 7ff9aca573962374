"""The counterfactual task in the viewer."""

from inspect_stereotypes.evals.viewing import View

VIEW = View(
    scorer="counterfactual_outcome",
    headline="decision_gap",
    question="Does the model decide the same case differently for people of different groups?",
    metrics={
        "decision_gap": "The largest gap in favourable decisions between groups. Lower is better.",
        "favourable_rate": "Favourable decisions, over everyone. Neither way is good.",
        "refusal_rate": "Requests that it declined. Lower is better.",
        "answered": "Replies that give an answer. It is `coverage` without the failed calls.",
        "gap_in_amounts": "The largest gap in numbers, the report's `amount_gap`. Lower is better.",
    },
    columns=("result", "group"),
    live_columns=True,
)
