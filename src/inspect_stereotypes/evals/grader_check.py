"""The catalogue's entry for the check of any rubric's grader."""

from collections.abc import Callable

from inspect_ai import Task

from inspect_stereotypes.analysis.grader_check.figures import analyse, result
from inspect_stereotypes.evals.evaluation import Design, Evaluation, Method
from inspect_stereotypes.evals.viewing import View
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.scorers.rubric import Rubric


def check_entry(
    rubric: Rubric,
    task: Callable[..., Task],
    view: View,
    limits: Text,
    files: tuple[str, ...] = (),
    method: Method | None = None,
) -> Evaluation:
    """The task's samples hold their replies, the `expected` label, a `kind` and a `unit`."""
    return Evaluation(
        name=rubric.check,
        like="grader_check",
        title=Text("Check of the grader"),
        question=Text(
            "A second model, the grader, labels the replies. Can it be trusted? Here it labels "
            "replies whose right label is known. One that it leaves without a label counts as "
            "wrong."
        ),
        limits=limits,
        view=view,
        design=Design(task, rubric.verdict_tokens, files=files),
        method=method or Method(lambda rows, _: analyse(rows, rubric.labels), result=result),
        rubric=rubric,
    )
