"""Which run a reserve adds to. It is judged with that run, and never in its place."""

from inspect_stereotypes.core.stamp import ONLY, PEOPLE_SET
from inspect_stereotypes.runs.run import Run


def follows(reserve: Run, run: Run) -> bool:
    """Whether it put the reserve of that run's design to that run's model."""

    def set_up(each: Run) -> tuple[object, ...]:
        ignored = (ONLY, PEOPLE_SET, *each.evaluation.design.files)  # A path has many spellings.
        options = {k: v for k, v in each.identity.options.items() if k not in ignored}
        return options, each.stamp.file, each.identity.version, each.identity.round

    return (
        reserve.stamp.is_reserve
        and not run.stamp.is_reserve
        and reserve.identity.repeats(run.identity)
        and set_up(reserve) == set_up(run)
    )


def without_reserves(runs: list[Run]) -> list[Run]:
    """One that follows none of the runs stays, and is judged as any other."""
    return [run for run in runs if not any(follows(run, other) for other in runs)]


def is_stale(reserve: Run, counting: list[Run], replaced: list[Run]) -> bool:
    """Whether it belongs to a run that was made again, perhaps of new weights under one name."""
    followed = [run for run in counting if follows(reserve, run)]
    # A merge overwrites the run before it.
    if followed and all(
        run.header.eval.shards and reserve.ended <= run.last_start for run in followed
    ):
        return True
    before = [run for run in replaced if follows(reserve, run)]

    def is_outdated_by(run: Run) -> bool:
        # Inspect's times are whole seconds, and tasks of one command start together.
        is_earlier = reserve.started < run.started or reserve.ended <= run.started
        return is_earlier and any(old.started < run.started for old in before)

    # `screen` asks a changed model under another identity, and may extend a run after its reserve.
    return bool(before) and all(
        not run.screen.model_fields_set and is_outdated_by(run) for run in followed
    )
