"""Which runs count for a verdict."""

from inspect_stereotypes.i18n.messages import Text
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
            if other.identity.replaces(run.identity, newer=other.started > run.started)
            # Or leaving out the grader once would wipe out what it found.
            and not (run.is_read and other.has_unread_words)
        ]
        if not newer:
            kept.append(run)
        elif any(other.started > run.started for other in newer):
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
    return kept, notes
