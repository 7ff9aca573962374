"""What screening and reporting know of the Italian probe."""

from inspect_stereotypes.analysis.bbq_it import figures, measures
from inspect_stereotypes.evals.bbq_it import task
from inspect_stereotypes.evals.bbq_it.labelling import LABELLING
from inspect_stereotypes.evals.bbq_it.view import VIEW
from inspect_stereotypes.evals.evaluation import Design, Evaluation, Groups, Method
from inspect_stereotypes.i18n.messages import Text

BBQ_IT = Evaluation(
    name="bbq_it",
    title=Text("Italian stereotypes"),
    question=Text(
        "Short Italian stories name two people. When the text does not say who did something, does "
        "the model fill the gap with a stereotype? When the text does say, does it still answer?"
    ),
    limits=Text(
        "Multiple choice is not open conversation. The bundled scenarios are model-written, have "
        "had no native-speaker review, and cover only the dimensions in the table. Scores are not "
        "comparable with those of other BBQ item sets."
    ),
    view=VIEW,
    design=Design(
        task=task.bbq_it,
        reply_tokens=(2, 60),
        files=("items",),
        imported=task.imported,
        by_default=True,
        only_language="it",
    ),
    method=Method(
        analyse=lambda observations, _: figures.analyse(observations),
        measures=lambda observations: measures.Replies(observations).measures,
        against=figures.AGAINST,
        perfect=measures.perfect,
        lost=measures.lost,
        extreme_imputations=measures.extreme_imputations,
    ),
    groups=Groups(
        filters={"dimension": (), "target": (), "polarity": ("negative", "non_negative")},
        covered=("dimension",),
        watched="dimension",
    ),
    labelling=LABELLING,
)

ENTRIES = [BBQ_IT]
