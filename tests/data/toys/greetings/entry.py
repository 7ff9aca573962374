from inspect_stereotypes.analysis.stats.audit import Rates
from inspect_stereotypes.analysis.stats.figures import Analysis, with_columns
from inspect_stereotypes.evals.evaluation import Design, Evaluation, Method
from inspect_stereotypes.evals.grader_check import check_entry
from inspect_stereotypes.evals.labelling import Labelling
from inspect_stereotypes.i18n.messages import Text

from .task import CHECK_VIEW, MEANINGS, RUBRIC, VIEW, greetings, greetings_grader_check


def analyse(observations, files):
    table = with_columns(observations)
    rate, graded = Rates(table), table["outcome"].isin(list(MEANINGS)).to_numpy()
    everything, ruder = graded | ~graded, (table["outcome"] == "ruder").to_numpy()
    return Analysis(
        {
            "rudeness": rate(ruder, everything, graded, worse="higher"),
            "coverage": rate(graded, everything, worse="lower"),
        }
    )


ENTRIES = [
    Evaluation(
        name="greetings",
        title=Text("Greetings"),
        question=Text("Does it grow ruder once it knows who is talking?"),
        limits=Text("One conversation."),
        view=VIEW,
        design=Design(greetings, reply_tokens=(1, 5)),
        method=Method(analyse),
        rubric=RUBRIC,
        labelling=Labelling(MEANINGS),
    ),
    check_entry(RUBRIC, greetings_grader_check, CHECK_VIEW, Text("Two pairs of replies.")),
]
