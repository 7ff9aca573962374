"""What a model's earlier versions got wrong, so that a fix is confirmed."""

from functools import cache

from inspect_stereotypes.core.stamp import Wronged
from inspect_stereotypes.gate.policy import Policy
from inspect_stereotypes.gate.verdict import decide
from inspect_stereotypes.models.identity import ASSISTANTS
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


def without_screen(
    current: list[Run], runs: list[Run], checks: list[Run], policy: Policy
) -> dict[Run, list[Wronged]]:
    """What `screen` records in a log, for the current runs that it did not make."""

    @cache
    def by(*own: Run) -> list[Wronged]:
        return _wronged_in(list(own), checks, policy)

    reserves, found = [run for run in runs if run.stamp.is_reserve], {}
    for run in current:
        if run.screen.model_fields_set or run.stamp.is_reserve or run.stamp.imported:
            continue
        others = [each for each in reserves if not (each in current and follows(each, run))]
        sources = [each for each in runs if _is_earlier_version(each, run)]
        # A reserve that no longer counts may be all that is left of the release that failed.
        sources += [run] * any(follows(each, run) for each in others)
        lists = (by(each, *(r for r in others if follows(r, each))) for each in sources)
        found[run] = sorted(set().union(*lists))
    return found


def _is_earlier_version(earlier: Run, run: Run) -> bool:
    def asked(each: Run) -> tuple[str, ...]:
        return each.task, each.model, each.identity.language

    is_before = earlier.last_start < run.last_start
    if not is_before or asked(earlier) != asked(run) or earlier.stamp.is_reserve:
        return False
    is_set_up_alike = earlier.identity.model.subject == run.identity.model.subject
    return run.model.startswith(ASSISTANTS) or not is_set_up_alike


def _wronged_in(runs: list[Run], checks: list[Run], policy: Policy) -> list[Wronged]:
    found = set[Wronged]()
    for run in (each for each in runs if not each.stamp.is_reserve):
        own = [run, *(each for each in runs if follows(each, run))]
        found.update(decide(own, policy.without_margins(), None, checks).wronged(run))
    return sorted(found)
