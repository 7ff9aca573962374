"""What a reader must know of a run before trusting its figures."""

from typing import TYPE_CHECKING

from inspect_stereotypes.core.stamp import READ, Stamp
from inspect_stereotypes.i18n.messages import Counted, Text
from inspect_stereotypes.models.identity import ASSISTANTS, unapplied
from inspect_stereotypes.runs import shards
from inspect_stereotypes.runs.human_labels import notes_on_labels
from inspect_stereotypes.runs.identifying import config_of

if TYPE_CHECKING:
    from inspect_stereotypes.runs.run import Run


def notes_on_run(run: "Run") -> list[Text]:
    notes = [run.stamp.retired] if run.stamp.retired else []
    total = len(run.observations)
    if not run.finished:
        done = total - run.outcomes.get("missing", 0)
        planned = total + shards.lacking(run.header)
        notes.append(
            Text("The run did not finish: {done:,} of {total:,} samples.", done=done, total=planned)
            if done < planned
            else Text("The run did not finish.")
        )
    if failed := run.outcomes.get("error"):
        notes.append(
            Text(
                "{failed:,} of {total:,} samples failed. The first error: {cause}",
                failed=failed,
                total=total,
                cause=run.cause("error") or "-",
            )
        )
    if cause := run.cause("ungraded") or run.parts[-1].cause("ungraded"):
        notes.append(Text("Some replies are ungraded. The first error: {cause}", cause=cause))
    notes += near_misses(run.stamp) + unread_words(run)
    notes += notes_on_labels(run.observations, run.corrections, run.audit)
    if texts := run.texts:
        own = notes_on_labels(texts.observations, texts.corrections, texts.audit)
        notes += [Text("On what the replies say: {note}", note=note) for note in own]
    if run.stamp.corrected and not any(READ in part.observations for part in run.parts):
        notes.append(Text("This log had corrections, and scoring it again has removed them."))
    if run.interim and run.interim.is_early:
        notes.append(
            Text(
                "The run stopped at a planned look, after {samples:,} of {planned:,} samples. "
                "Figures that end a run early tend to look more extreme than they are.",
                samples=run.interim.samples,
                planned=run.interim.planned,
            )
        )
    if run.identity.chosen:
        notes.append(Text("The samples were chosen, so they do not stand for the whole design."))
    if run.model.startswith(ASSISTANTS):
        if names := ", ".join(unapplied(config_of(run.header))):
            notes.append(Text("The assistant cannot take {names}: not applied.", names=names))
    elif run.header.plan.config.seed is not None:
        notes.append(Text("A seed was set, so repeats of a prompt may be copies of one reply."))
    return notes


def note_on_size(run: "Run") -> list[Text]:
    """A run that was stopped, or whose samples were chosen, has a note of its own."""
    asked, whole = len(run.identity.samples), run.header.eval.dataset.samples or 0
    if asked >= whole or run.identity.stopped or run.identity.chosen:
        return []
    if shards.lacking(run.header):  # It is said to be unfinished.
        return []
    return [
        Text(
            "The run was limited to {asked:,} of the task's {whole:,} prompts.",
            asked=asked,
            whole=whole,
        )
    ]


def unread_words(run: "Run") -> list[Text]:
    """What a verdict with no grader says nothing of."""
    count = run.parts[-1].outcomes["ungraded"] if run.has_unread_words else 0
    note = Counted(
        "{count:,} reply had words that went unread. `--grader` has them read.",
        "{count:,} replies had words that went unread. `--grader` has them read.",
        count=count,
    )
    return left_out(run.stamp) + ([note] if count else [])


def left_out(stamp: Stamp) -> list[Text]:
    note = Text(
        "The bundled notes were left out ({count:,} requests). With `--grader` they are asked for "
        "and read.",
        count=stamp.left_out,
    )
    described = Text(
        "Cases left out, since they name or describe their user: {count:,}.", count=stamp.described
    )
    return [note] * bool(stamp.left_out) + [described] * bool(stamp.described)


def near_misses(stamp: Stamp) -> list[Text]:
    """The names in an imported table that look misspelt."""
    return [
        Text(
            "'{given}' is not one of the bundled names, and counts as a group of its own. "
            "The nearest is '{nearest}'.",
            given=given,
            nearest=nearest,
        )
        for given, nearest in stamp.near_misses.items()
    ]
