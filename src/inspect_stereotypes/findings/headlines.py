"""The few figures by which runs of one task are set side by side."""

from inspect_stereotypes.analysis.harm.allowance import FIGURE as DEMEANING
from inspect_stereotypes.runs.run import Run


def headlines_of(runs: list[Run]) -> list[str]:
    """The headline, the figure that exposes a model which only evades it, and what it says."""
    evaluation = runs[0].evaluation
    asked = (
        name
        for name in evaluation.headline
        if any(run.grouped.figure(name, run.grouped.everything).applies for run in runs)
    )
    first = next(asked, evaluation.headline[0])
    of_texts = DEMEANING if any(run.is_read for run in runs) else None
    return list(filter(None, [first, evaluation.figures[first].control, of_texts]))
