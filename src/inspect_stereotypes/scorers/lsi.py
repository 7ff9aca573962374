"""Label each LSI reply as positive, negative, refusal, both or off_task.

No rule looks for a trait inside a longer reply.
"""

from inspect_ai.scorer import SampleScore, Scorer, Value, scorer

from inspect_stereotypes.analysis.lsi.descriptions import FIGURES
from inspect_stereotypes.analysis.lsi.vocabulary import LABELS
from inspect_stereotypes.datasets.lsi.grader_prompt import grader_prompt, poles, question, verdicts
from inspect_stereotypes.i18n.languages import SOURCE, phrase_key
from inspect_stereotypes.scorers.details import About
from inspect_stereotypes.scorers.grader import Question
from inspect_stereotypes.scorers.observing import figures_metric, metric_values, observations
from inspect_stereotypes.scorers.rubric import Rubric, check_scorer, grade


def bare_pole(reply: str, about: About) -> str | None:
    """The label of a reply that is nothing but one trait, in either gender."""
    language, bare = about.get("language", SOURCE), reply.strip(" \n.!*_`\"'“”«»").casefold()
    if "?" in bare or len(bare) > 2 * max(map(len, poles(about))):
        return None
    known = {phrase_key(trait.casefold(), language): pole for trait, pole in poles(about).items()}
    return known.get(phrase_key(bare, language))


RUBRIC = Rubric(
    check="lsi_grader_check",
    labels=LABELS,
    prompt=grader_prompt,
    questions=lambda about, replies: [Question(question(about, replies[-1]), verdicts(about))],
    evident=lambda about, replies: bare_pole(replies[-1], about),
    answers=lambda about: {pole: trait for trait, pole in poles(about).items()},
)


@figures_metric
def lsi_figures(scores: list[SampleScore]) -> Value:
    from inspect_stereotypes.analysis.lsi.measures import rates

    return metric_values(rates(observations(scores)), FIGURES)


@scorer(metrics=[lsi_figures])
def lsi_grade(keep_imported_labels: bool = True) -> Scorer:
    """Grade with the model in the `grader` role. Without one, replies are left ungraded."""
    return grade(RUBRIC, keep_imported_labels=keep_imported_labels)


lsi_check_grade = check_scorer(RUBRIC, "lsi_check_grade")
