"""The facts on the page that someone signs for a model."""

from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.findings.wording import Wording
from inspect_stereotypes.gate.review import Review
from inspect_stereotypes.gate.verdict import Decision
from inspect_stereotypes.i18n.messages import Terms, Text, listed
from inspect_stereotypes.report.notes import once
from inspect_stereotypes.runs.notes import note_on_size
from inspect_stereotypes.runs.run import Run


def system(decision: Decision) -> list[str]:
    """Whatever tells this version of it from another."""
    facts: dict[str, None] = {}
    for run in decision.runs:
        model = run.identity.model.subject
        known = {"model": model.name, "version": run.screen.version, **model.settings}
        known["server"] = model.server
        known["system prompt SHA-256"] = model.system_prompt_sha256
        facts |= {f"{name}: {value}": None for name, value in known.items() if value}
    return list(facts)


def dates(decision: Decision, review: Review, words: Wording) -> Text:
    runs = [*decision.runs, *_reserves(decision, review)]
    first, last = min(run.started for run in decision.runs), max(run.ended for run in runs)
    return Text("{low} to {high}", low=words.moment(first), high=words.moment(last))


def when_fixed(decision: Decision, review: Review, words: Wording) -> Text:
    fixed = [each for each in decision.fixed_policies if each and each.hash == review.policy.hash]
    if len(fixed) < len(decision.runs):
        return decision.on_policy or Text(
            "The logs do not show that this policy was fixed before the run."
        )
    return Text(
        "It was recorded before the first call, on {moment}.",
        moment=words.moment(min(each.moment for each in fixed)),
    )


def tested(run: Run) -> Text:
    said = Text(
        "{task} ({language}): {count:,} samples",
        task=run.task,
        language=run.language,
        count=len(run.observations),
    )
    groups = run.evaluation.groups
    if groups.people and (count := len(run.grouped.groups(groups.people[0]))):
        said = Text("{said}; groups: {count:,}", said=said, count=count)
    # These say which part of a task was chosen.
    for key in (*groups.categories, *(key for key in groups.filters if key == "domain")):
        if names := run.grouped.groups(key):
            said = Text("{said}; {names}", said=said, names=listed(names, 8))
    return said


def followed_up(decision: Decision, review: Review) -> Text | None:
    count = sum(len(run.observations) for run in _reserves(decision, review))
    return Text("Further samples on suspect groups: {count:,}.", count=count) if count else None


def left_out(decision: Decision) -> list[Text]:
    stopped = [
        Text(
            "{task} stopped early, after {asked:,} of {whole:,} prompts.",
            task=run.task,
            asked=len(run.identity.samples),
            whole=run.header.eval.dataset.samples or 0,
        )
        for run in decision.runs
        if run.identity.stopped
    ]
    return stopped + once(note for run in decision.runs for note in note_on_size(run))


def not_run(decision: Decision) -> Terms:
    run = {each.task for each in decision.runs}
    others = (
        name for name, e in evaluations().items() if not (e.is_check or e.like or name in run)
    )
    return Terms(Text("{task}", task=name) for name in others)


def human_review(decision: Decision) -> list[Text]:
    parts = [part for run in decision.runs for part in run.parts]
    corrected = [part.corrections for part in parts if len(part.corrections)]
    found = []
    if corrected:
        people = listed(sorted({str(name) for each in corrected for name in each["by"]}), 4)
        count = sum(map(len, corrected))
        found.append(Text("Labels corrected: {count:,}, by {people}.", count=count, people=people))
    if audited := sum(part.audit.returned for part in parts if part.audit):
        found.append(Text("Labels checked in an audit: {count:,}.", count=audited))
    return found


def logs(decision: Decision, review: Review) -> list[Run]:
    """All that the verdict rests on."""
    reserves = _reserves(decision, review)
    checks = [run for run in review.logs.runs if run.evaluation.is_check]
    return list(dict.fromkeys([*decision.runs, *checks, *reserves, *review.baseline_runs]))


def _reserves(decision: Decision, review: Review) -> list[Run]:
    return [run for run in review.reserves if run.subject == decision.subject]
