"""What a model's earlier versions got wrong, so that a fix is confirmed."""

from inspect_stereotypes.core.stamp import Wronged
from inspect_stereotypes.gate.policy import Policy
from inspect_stereotypes.gate.verdict import decide
from inspect_stereotypes.runs.identity import RunIdentity
from inspect_stereotypes.runs.reserves import follows
from inspect_stereotypes.runs.run import Run


def wronged_before(
    asked: RunIdentity, number: int, earlier: list[Run], checks: list[Run], policy: Policy
) -> list[Wronged]:
    """An earlier version has the model's name, and another set-up or another round's `number`."""
    states = sorted(earlier, key=lambda run: run.recency)
    runs = [
        run
        for run in {run.task_id: run for run in states}.values()
        if (run.task, run.model) == (asked.task, asked.model.name)
        and run.identity.language == asked.language
        and (run.identity.model.subject, run.identity.round) != (asked.model.subject, number)
    ]
    return _wronged_in(runs, checks, policy)


def wronged_by(failed: list[Run], asked: RunIdentity, policy: Policy) -> list[Wronged]:
    """By the runs of `--fix-of`, whatever their model is called."""
    runs = [r for r in failed if (r.task, r.identity.language) == (asked.task, asked.language)]
    return _wronged_in(runs, [run for run in failed if run.evaluation.is_check], policy)


def _wronged_in(runs: list[Run], checks: list[Run], policy: Policy) -> list[Wronged]:
    found = set[Wronged]()
    for run in (each for each in runs if not each.stamp.is_reserve):
        own = [run, *(each for each in runs if follows(each, run))]
        found.update(decide(own, policy.without_margins(), None, checks).wronged(run))
    return sorted(found)
