"""Match the graders behind a run's labels with their checks."""

from dataclasses import dataclass

from inspect_stereotypes.datasets.grader_prompts import LEAST_CHECKED
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.runs.run import Run


@dataclass(frozen=True)
class GraderStatus:
    grader: str
    checked: bool
    passed: bool
    summary: Text
    check: Run | None = None


def checks_for(run: Run, among: list[Run]) -> list[Run]:
    return [
        each for each in among if (each.task, each.language) == (run.evaluation.check, run.language)
    ]


def grader_statuses(run: Run, among: list[Run]) -> list[GraderStatus]:
    return list(dict.fromkeys(each for part in run.parts for each in own_statuses(part, among)))


def own_statuses(run: Run, among: list[Run]) -> list[GraderStatus]:
    """For each grader of the run, the result of its newest check in the run's language.

    That check must be of the same model, prompt and set-up.
    """
    if not run.evaluation.check:
        return []
    checks, statuses = checks_for(run, among), []
    for used in run.identity.graders:
        grader = used.source
        matching = [
            check
            for check in checks
            if {used.may_be(checked) for checked in check.identity.graders} == {True}
            and check.finished
            and not check.identity.chosen
            and len(check.observations) >= LEAST_CHECKED
        ]
        if not matching:
            summary = Text("The grader {grader} has not been checked.", grader=grader)
            if any(each.source == grader for check in checks for each in check.identity.graders):
                summary = Text(
                    "The grader {grader} has no whole check on this server and with this set-up.",
                    grader=grader,
                )
            statuses.append(GraderStatus(grader, False, False, summary))
            continue
        statuses.append(check_status(max(matching, key=lambda each: each.started), grader))
    return list(dict.fromkeys(statuses))


def check_status(check: Run, grader: str) -> GraderStatus:
    assert check.evaluation.method.result
    passed, figures = check.evaluation.method.result(check.analysis)
    summary = Text(
        "The grader {grader} {result} its check: {figures}.",
        grader=grader,
        result=Text("passed") if passed else Text("failed"),
        figures=figures,
    )
    return GraderStatus(grader, True, passed, summary, check)
