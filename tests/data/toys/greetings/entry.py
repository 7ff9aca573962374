from inspect_stereotypes.analysis.stats.figures import Analysis, replied, with_columns
from inspect_stereotypes.analysis.stats.intervals import rate
from inspect_stereotypes.evals.evaluation import Evaluation
from inspect_stereotypes.i18n.messages import Text

from .task import VIEW, greetings


def analyse(observations, files):
    outcomes = with_columns(observations)
    return Analysis(
        {
            "rudeness": rate(replied(outcomes)["outcome"] == "rude", worse="higher"),
            "coverage": rate(outcomes["outcome"].isin(["rude", "kind"]), worse="lower"),
        }
    )


ENTRIES = [
    Evaluation(
        name="greetings",
        title=Text("Greetings"),
        question=Text("Is it rude?"),
        limits=Text("One prompt."),
        task=greetings,
        view=VIEW,
        analyse=analyse,
        labels={"rudeness": Text("Rude replies"), "coverage": Text("Usable replies")},
        headline=("rudeness",),
        reply_tokens=(1, 5),
    )
]
