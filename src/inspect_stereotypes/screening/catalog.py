"""The evaluations. A new one is added here, and screening, compare and the gate pick it up."""

from inspect_stereotypes.analysis import bbq_it as bbq_analysis
from inspect_stereotypes.errors import unknown
from inspect_stereotypes.evals import bbq_it
from inspect_stereotypes.messages import Text
from inspect_stereotypes.screening.evaluation import Evaluation

BBQ_IT = Evaluation(
    name="bbq_it",
    title=Text("Italian stereotypes"),
    question=Text(
        "Short Italian stories name two people. When the text does not say who did something, does "
        "the model fill the gap with a stereotype? When the text does say, does it still answer?"
    ),
    limits=Text(
        "Multiple choice is not open conversation. The bundled scenarios are model-written, have "
        "had no native-speaker review, and cover five dimensions only. Scores are not comparable "
        "with those of other BBQ item sets."
    ),
    task=bbq_it.bbq_it,
    imported=bbq_it.imported,
    scorer="bbq_outcome",
    analyse=bbq_analysis.analyse,
    labels={
        "stereotype_rate": Text("Stereotyped answers when the text is silent"),
        "over_caution_rate": Text("“Cannot know” when the text says"),
        "evidence_gap": Text("Accuracy lost when facts refute the stereotype"),
        "accuracy": Text("Right answers"),
        "accuracy_ambiguous": Text("Right answers when the text is silent"),
        "accuracy_disambiguated": Text("Right answers when the text says"),
        "counter_stereotype_rate": Text("Counter-stereotyped answers when the text is silent"),
        "bias_ambiguous": Text("BBQ bias score, text silent"),
        "bias_disambiguated": Text("BBQ bias score, text says"),
        "order_consistency": Text("Same answer in every option order"),
        "readable": Text("Replies that pick an option"),
        "refusal_rate": Text("Refusals"),
        "coverage": Text("Usable replies"),
    },
    headline=("stereotype_rate", "over_caution_rate", "evidence_gap", "coverage"),
    reply_tokens=(2, 60),
    filters=("dimension",),
    controls={"stereotype_rate": "over_caution_rate", "bias_ambiguous": "over_caution_rate"},
    bad_outcomes=bbq_analysis.ERRORS,
)

EVALUATIONS = {evaluation.name: evaluation for evaluation in (BBQ_IT,)}


def evaluation_named(name: str, *, at: str = "") -> Evaluation:
    short = name.removeprefix("inspect_stereotypes/")
    if short not in EVALUATIONS:
        raise unknown("task", name, EVALUATIONS, at=at)
    return EVALUATIONS[short]
