"""The warnings and doubts of a review, each said once."""

from collections.abc import Hashable, Iterable
from numbers import Real

from inspect_stereotypes.findings.account import Account
from inspect_stereotypes.findings.doubts import Doubt
from inspect_stereotypes.findings.wording import Wording
from inspect_stereotypes.gate.review import Review
from inspect_stereotypes.i18n.messages import Counted, Terms, Text
from inspect_stereotypes.report import rules
from inspect_stereotypes.report.verdicts import by_corrections

# The values in which two notes may differ and still be one warning.
_WHERE = ("run", "task", "log", "model", "rule")


def once(notes: Iterable[Text]) -> list[Text]:
    """The first of those that differ only in their numbers or their run, with their count."""
    alike: dict[Hashable, list[Text]] = {}
    for note in dict.fromkeys(notes):
        alike.setdefault(_gist(note), []).append(note)
    return [
        Text("{note} (One of {count} like it.)", note=first, count=len(others) + 1)
        if others
        else first
        for first, *others in alike.values()
    ]


def _gist(value: object) -> Hashable:
    if not isinstance(value, Text):
        return None if isinstance(value, Real) else str(value)
    template = value.forms if isinstance(value, Counted) else value.template
    return template, tuple(_gist(v) for name, v in value.values.items() if name not in _WHERE)


def on_verdicts(of: list[Account], words: Wording) -> list[Text]:
    """What a verdict would be without a person's labels or a waiver."""
    said = {
        account: [
            *filter(None, [by_corrections(account.decision)]),
            *rules.waivers(account.decision, words),
        ]
        for account in of
    }
    return [
        Text("{models}: {note}", models=names(each for each in of if note in said[each]), note=note)
        for note in dict.fromkeys(note for own in said.values() for note in own)
    ]


def warnings(review: Review, *, of_analyses: bool) -> list[Text]:
    """`of_analyses` adds what only a run's whole analysis can tell."""
    skipped = [
        Text("Skipped {log}: {reason}", log=str(file.path), reason=file.reason)
        for file in review.logs.skipped
        if file.may_hold_a_run
    ]
    of_runs = [
        Text("{run}, {task}: {note}", run=run.title, task=run.task, note=note)
        for run in review.logs.runs
        for note in (run.analysis.notes if of_analyses else run.notes)
    ]
    return once([*review.notes, *skipped, *of_runs])


def doubts(of: list[Account], own: Iterable[list[Doubt]]) -> list[Text]:
    """Each reason once, with the models and the tasks that it holds for."""
    models: dict[tuple[Text, Text | None], list[Account]] = {}
    for account, listed in zip(of, own, strict=True):
        for why, run, *_ in listed:
            task = Text("{task}{run}", task=run.task, run=run.suffix) if run else None
            models.setdefault((why, task), []).append(account)
    tasks: dict[tuple[Text, str], list[Text]] = {}
    for (why, task), whose in models.items():
        tasks.setdefault((why, names(whose) * (len(of) > 1)), []).extend(filter(None, [task]))
    return [
        Text("{where}: {why}.", where=Terms(where), why=why) if where else Text("{why}.", why=why)
        for (why, whose), own_tasks in tasks.items()
        for where in [[Text("{name}", name=whose)] * bool(whose) + own_tasks]
    ]


def names(of: Iterable[Account]) -> str:
    return ", ".join(dict.fromkeys(account.decision.runs[0].short_name for account in of))
