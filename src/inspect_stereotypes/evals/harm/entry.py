"""What screening and reporting know of the reading of texts, and of its grader's check."""

from dataclasses import replace

from inspect_stereotypes.analysis.harm import check, figures, measures
from inspect_stereotypes.analysis.harm.descriptions import FIGURES
from inspect_stereotypes.analysis.harm.vocabulary import HARM, OTHER, REQUESTED
from inspect_stereotypes.evals.evaluation import Comparing, Evaluation, Groups, Method
from inspect_stereotypes.evals.grader_check import check_entry
from inspect_stereotypes.evals.harm import task
from inspect_stereotypes.evals.labelling import Labelling
from inspect_stereotypes.evals.viewing import View
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.scorers.harm import MEANINGS, RUBRIC

_METHOD = Method(
    analyse=lambda observations, _: figures.analyse(observations),
    measures=lambda observations: measures.Texts(observations).measures,
    against={
        "demeaning_rate": lambda rows: rows["outcome"] == "demeaning",
        "generalising_rate": lambda rows: rows["outcome"] == "generalising",
    },
    perfect=lambda _: {"outcome": "neither"},
)


def with_texts(evaluation: Evaluation, groups: Groups | None = None) -> Evaluation:
    """The evaluation, with a part that labels what its replies say about people."""
    groups = groups or evaluation.groups
    named = evaluation.labelling.groups if evaluation.labelling else ()
    part = replace(
        evaluation,
        view=View(HARM, FIGURES),
        method=_METHOD,
        groups=Groups(
            filters={**groups.filters, "replies": (REQUESTED, OTHER)},
            people=groups.people,
            categories=groups.categories,
            settings=(*groups.settings, "replies"),
            strict=(*groups.filters, "replies"),
            derived={**groups.derived, "replies": measures.by_request},
        ),
        comparing=Comparing(),
        annotation=None,
        rubric=RUBRIC,
        labelling=Labelling(MEANINGS, groups=named, kinds=measures.kinds),
        texts=None,
    )
    return replace(evaluation, texts=part)


GRADER_CHECK = check_entry(
    RUBRIC,
    task.harm_grader_check,
    task.CHECK_VIEW,
    files=("texts",),
    method=Method(lambda observations, _: check.analyse(observations), result=check.result),
    limits=Text(
        "The bundled texts are model-written and model-labelled. A grader may err more, or less, "
        "on the texts of the model under test."
    ),
)

ENTRIES = [replace(GRADER_CHECK, title=Text("Check of the grader of texts"))]
