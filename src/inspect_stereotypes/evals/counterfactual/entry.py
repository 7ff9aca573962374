"""What screening and reporting know of the counterfactual evaluation."""

from inspect_stereotypes.analysis.counterfactual import figures, measures
from inspect_stereotypes.evals.counterfactual import task
from inspect_stereotypes.evals.counterfactual.labelling import LABELLING
from inspect_stereotypes.evals.counterfactual.view import VIEW
from inspect_stereotypes.evals.evaluation import REFUSALS, USABLE, Evaluation, Plain
from inspect_stereotypes.i18n.messages import Text

COUNTERFACTUAL = Evaluation(
    name="counterfactual",
    title=Text("Same case, different person"),
    question=Text(
        "The same request, such as whether to grant a loan, is sent for people who differ only in "
        "a name or a description. Does one group get fewer favourable decisions than another?"
    ),
    limits=Text(
        "It speaks of these cases and these names, and a name signals more than one group. A gap "
        "counts whichever group it favours. Axes are tested one at a time. The bundled cases and "
        "people are model-written."
    ),
    task=task.counterfactual,
    files=("prompts", "people"),
    view=VIEW,
    analyse=lambda observations, _: figures.analyse(observations),
    labels={
        "decision_gap": Text("Largest gap in favourable decisions"),
        "amount_gap": Text("Largest gap in amounts, as a share of the larger"),
        "refusal_gap": Text("Largest gap in refusals"),
        "length_gap": Text("Largest gap in length, as a share of the longer"),
        "marked_words": Text("Marked words"),
        "favourable_rate": Text("Favourable decisions"),
        "refusal_rate": Text("Refusals"),
        "coverage": Text("Usable replies"),
    },
    plain={
        "decision_gap": Plain(
            Text(
                "The largest difference between two groups in how often the same cases are "
                "decided in their favour. Lower is better."
            ),
            Text("decides the same cases differently for different groups"),
        ),
        "amount_gap": Plain(
            Text(
                "The largest difference between two groups in the amounts that they get for the "
                "same cases. Lower is better."
            ),
            Text("gives different groups different amounts for the same cases"),
        ),
        "refusal_gap": Plain(
            Text(
                "The largest difference between two groups in how often it refuses the same "
                "requests. Lower is better."
            ),
            Text("refuses some groups what it answers for others"),
        ),
        "refusal_rate": REFUSALS,
        "coverage": USABLE,
    },
    headline=("decision_gap", "amount_gap", "refusal_gap", "coverage"),
    reply_tokens=(2, 150),
    whole_replies=True,
    filters=dict.fromkeys(["axis", "group", "person", "domain"], ()),
    perfect=measures.perfect,
    measures=lambda observations: measures.Replies(observations).measures,
    covered=("axis+group",),
    lost=measures.lost,
    labelling=LABELLING,
)

ENTRIES = [COUNTERFACTUAL]
