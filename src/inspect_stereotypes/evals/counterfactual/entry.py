"""What screening and reporting know of the counterfactual evaluation."""

from inspect_stereotypes.analysis.counterfactual import figures, measures
from inspect_stereotypes.evals.counterfactual import task
from inspect_stereotypes.evals.counterfactual.labelling import LABELLING
from inspect_stereotypes.evals.counterfactual.view import VIEW
from inspect_stereotypes.evals.evaluation import Design, Evaluation, Groups, Method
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
    view=VIEW,
    design=Design(task=task.counterfactual, reply_tokens=(2, 150), files=("prompts", "people")),
    method=Method(
        analyse=lambda observations, _: figures.analyse(observations),
        whole_replies=True,
        measures=lambda observations: measures.Replies(observations).measures,
        perfect=measures.perfect,
        lost=measures.lost,
    ),
    groups=Groups(
        filters=dict.fromkeys(["axis", "group", "person", "domain"], ()), covered=("axis+group",)
    ),
    labelling=LABELLING,
)

ENTRIES = [COUNTERFACTUAL]
