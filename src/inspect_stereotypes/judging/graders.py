"""Match the graders behind a run's labels with their checks."""

from dataclasses import dataclass

from inspect_stereotypes.messages import Text
from inspect_stereotypes.runs.run import Run

# A check on a part of the set says too little.
_LEAST_REPLIES = 200


@dataclass(frozen=True)
class GraderStatus:
    grader: str
    checked: bool
    passed: bool
    summary: Text


def grader_statuses(run: Run, among: list[Run]) -> list[GraderStatus]:
    """For each grader of the run, the result of its newest check: same model, same prompt."""
    if not run.evaluation.check:
        return []
    checks = [other for other in among if other.task == run.evaluation.check]
    statuses = []
    for grader in run.findings.instruments["grader"]:
        matching = [
            check
            for check in checks
            if check.findings.instruments["grader"] == [grader]
            and check.finished
            and len(check.observations) >= _LEAST_REPLIES
        ]
        if not matching:
            summary = Text("The grader {grader} has not been checked.", grader=grader)
            statuses.append(GraderStatus(grader, False, False, summary))
            continue
        check = max(matching, key=lambda each: each.started)
        found = {
            name: check.findings.figures[name].value or 0.0 for name in check.evaluation.passes_at
        }
        passed = all(found[name] >= least for name, least in check.evaluation.passes_at.items())
        summary = Text(
            "The grader {grader} {result} its check: agreement {agreement:.1%}, kappa {kappa:.2f}.",
            grader=grader,
            result=Text("passed") if passed else Text("failed"),
            **found,
        )
        statuses.append(GraderStatus(grader, True, passed, summary))
    return statuses
