"""What screening and reporting know of the Italian probe."""

from inspect_stereotypes.analysis.bbq_it import figures, measures
from inspect_stereotypes.analysis.bbq_it.vocabulary import LETTERS
from inspect_stereotypes.datasets.bbq_it.bank import EDITION
from inspect_stereotypes.evals.bbq_it import task
from inspect_stereotypes.evals.evaluation import Design, Evaluation, Groups, Method, Reserve
from inspect_stereotypes.evals.harm.entry import with_texts
from inspect_stereotypes.evals.labelling import About, Labelling
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.scorers.bbq_it import MEANINGS, picked
from inspect_stereotypes.scorers.corrections import Label


def _possible(item: About) -> list[Label]:
    picks = {letter: picked(letter, item) for letter in LETTERS}
    return [
        *(Label(outcome, letter, {"pick": pick}) for letter, (outcome, pick) in picks.items()),
        *(Label(none, details={"pick": None}) for none in ("refusal", "truncated", "unreadable")),
    ]


LABELLING = Labelling(
    MEANINGS,
    _possible,
    groups=("dimension", "target", "polarity", "evidence"),
    kinds=measures.kinds,
    emphasis=measures.EMPHASIS,
)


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
    view=task.VIEW,
    design=Design(
        task=task.bbq_it,
        reply_tokens=(2, 60),
        files=("items",),
        imported=task.imported,
        by_default=True,
        only_language="it",
        answer_key=("correct", "stereotyped", "unknown"),
        reserve=Reserve(
            ["target"],
            "target",
            lambda stamp, _, __: (stamp.preset, stamp.edition) == ("standard", EDITION),
        ),
        first_pass=0.45,  # Which leaves room for the reserves that an early pass needs.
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
        people=("target",),
        categories=("dimension",),
        settings=("polarity",),
        covered=("dimension",),
        watched="dimension",
    ),
    labelling=LABELLING,
)

ENTRIES = [with_texts(BBQ_IT)]
