"""Which runs count for a verdict."""

from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.runs.reserves import is_stale
from inspect_stereotypes.runs.run import Run


def counting(runs: list[Run]) -> tuple[list[Run], list[Text]]:
    """The runs that no other replaces, and a note on each of the rest. Runs that tie all count."""
    # A part that was cut from a run here adds nothing to it.
    wholes = {run.task_id for run in runs}
    runs = [run for run in runs if run.screen.part_of not in wholes]
    kept, notes = [], []
    for run in runs:
        newer = [
            other
            for other in runs
            if other.identity.replaces(run.identity, newer=other.is_newer(run))
            # Or leaving out the grader once would wipe out what it found.
            and not (run.is_read and other.has_unread_words)
        ]
        if not newer:
            kept.append(run)
        elif any(other.is_newer(run) for other in newer):
            notes.append(
                Text(
                    "{log} does not count for the verdict: a newer run replaces it.",
                    log=run.path.name,
                )
            )
        else:
            notes.append(
                Text(
                    "{log} does not count for the verdict: its samples were chosen, and a fuller "
                    "run has them all.",
                    log=run.path.name,
                )
            )
    replaced = [run for run in runs if run not in kept]
    stale = [run for run in kept if is_stale(run, kept, replaced)]
    notes += [
        Text(
            "{log} does not count for the verdict: it is the reserve of a run that was replaced.",
            log=run.path.name,
        )
        for run in stale
    ]
    return [run for run in kept if run not in stale], notes
