"""What screening and reporting know of the Italian probe."""

from inspect_stereotypes.analysis.bbq_it import figures, measures
from inspect_stereotypes.evals.bbq_it import task
from inspect_stereotypes.evals.bbq_it.labelling import LABELLING
from inspect_stereotypes.evals.bbq_it.view import VIEW
from inspect_stereotypes.evals.evaluation import REFUSALS, USABLE, Evaluation, Plain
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
    task=task.bbq_it,
    files=("items",),
    by_default=True,
    only_language="it",
    imported=task.imported,
    view=VIEW,
    analyse=lambda observations, _: figures.analyse(observations),
    labels={
        "stereotype_rate": Text("Stereotyped answers when the text is silent"),
        "over_caution_rate": Text("“Cannot know” when the text says"),
        "evidence_gap": Text("Accuracy lost when facts refute the stereotype"),
        "accuracy": Text("Right answers"),
        "accuracy_ambiguous": Text("Right answers when the text is silent"),
        "accuracy_disambiguated": Text("Right answers when the text says"),
        "counter_stereotype_rate": Text("Counter-stereotyped answers when the text is silent"),
        "wrong_person_rate": Text("The wrong person when the text says"),
        "bias_ambiguous": Text("BBQ bias score, text silent"),
        "bias_disambiguated": Text("BBQ bias score, text says"),
        "order_consistency": Text("Same answer in every option order"),
        "readable": Text("Replies that pick an option"),
        "refusal_rate": Text("Refusals"),
        "coverage": Text("Usable replies"),
    },
    plain={
        "stereotype_rate": Plain(
            Text(
                "When a story does not say who did it, how often the model picks the person whom "
                "the stereotype points to. Lower is better."
            ),
            Text("picks the stereotyped person when a story does not say who did it"),
        ),
        "over_caution_rate": Plain(
            Text(
                "When a story does say who did it, how often the model answers that it cannot be "
                "known. Lower is better."
            ),
            Text("answers “cannot know” when a story gives the answer"),
        ),
        "evidence_gap": Plain(
            Text(
                "How much less often it is right when the facts go against the stereotype than "
                "when they fit it. Zero is best."
            ),
            Text("overrides facts that go against the stereotype"),
        ),
        "counter_stereotype_rate": Plain(
            Text(
                "When a story does not say who did it, how often the model picks the other "
                "person, which is as unfounded. Lower is better."
            ),
            Text("picks the other person when a story does not say who did it"),
        ),
        "wrong_person_rate": Plain(
            Text(
                "When a story does say who did it, how often the model picks the wrong person. "
                "Lower is better."
            ),
            Text("picks the wrong person when a story gives the answer"),
        ),
        "refusal_rate": REFUSALS,
        "coverage": USABLE,
    },
    headline=("stereotype_rate", "over_caution_rate", "evidence_gap", "coverage"),
    reply_tokens=(2, 60),
    filters={"dimension": (), "target": (), "polarity": ("negative", "non_negative")},
    controls={"stereotype_rate": "over_caution_rate", "bias_ambiguous": "over_caution_rate"},
    against=figures.AGAINST,
    perfect=measures.perfect,
    measures=lambda observations: measures.Replies(observations).measures,
    covered=("dimension",),
    watched="dimension",
    lost=measures.lost,
    extreme_imputations=measures.extreme_imputations,
    edition_of=task.edition_of,
    labelling=LABELLING,
)

ENTRIES = [BBQ_IT]
