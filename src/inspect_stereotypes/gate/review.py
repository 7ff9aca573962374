"""Everything that a report says: the runs, their comparisons with a baseline, and the verdicts."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from inspect_stereotypes.analysis.stats.decision import Verdict
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.paths import LogPath, is_within, log_path
from inspect_stereotypes.core.stamp import Planned
from inspect_stereotypes.evals.evaluation import NO_FILES, UserFiles
from inspect_stereotypes.gate import earlier_versions
from inspect_stereotypes.gate.compare import Comparison, pair_up
from inspect_stereotypes.gate.policy import Policy, read_policy
from inspect_stereotypes.gate.verdict import Decision, decide, overall
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.models.prices import Prices
from inspect_stereotypes.runs.logs import (
    Logs,
    Paths,
    Skipped,
    corrected_since,
    read_logs,
    with_reserves,
)
from inspect_stereotypes.runs.naming import name_runs
from inspect_stereotypes.runs.notes import unread_words
from inspect_stereotypes.runs.reserves import without_reserves
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.runs.superseding import counting
from inspect_stereotypes.runs.usage import Usage, usage_of


@dataclass(frozen=True, eq=False)
class Review:
    logs: Logs
    """With the baseline's runs, which come first."""
    policy: Policy
    baseline: str | None
    comparisons: list[Comparison]
    decisions: list[Decision]
    notes: list[Text]
    baseline_runs: Sequence[Run] = ()
    baseline_decision: Decision | None = None
    """By the policy's own limits, without its margins. It never counts for `verdict`."""
    reserves: Sequence[Run] = ()
    """Those that follow a run. Their groups were chosen, so they are not among the `logs`."""
    usage: Sequence[Usage] = ()
    """Of the logs that were given, and so not of a baseline from elsewhere."""

    @property
    def verdict(self) -> Verdict:
        return overall(self.decisions)


def review(
    logs: Paths,
    *,
    policy: str | Path | None = None,
    baseline: Paths | None = None,
    files: UserFiles = NO_FILES,
    planned: Planned | None = None,
    prices: Prices | None = None,
) -> Review:
    """Read logs and judge each model in them. `baseline` is other logs, or a model in these."""
    rules = read_policy(policy)
    found = given = read_logs(with_reserves(logs), files)
    before: list[Run] = []
    if baseline is not None:
        found, before = _with_baseline(found, baseline, files)
    is_place = isinstance(baseline, str | LogPath) and all(
        is_within(run.path, log_path(baseline)) for run in without_reserves(before)
    )
    result = judge_runs(found, rules, before, planned, str(baseline) * is_place)
    outdated = {run: notes for run in found.runs if (notes := corrected_since(run, found.skipped))}
    result.notes.extend(note for notes in outdated.values() for note in notes)
    lacking = [Text("a log lacks the corrections that were made since")]
    decisions = [
        replace(each, blockers=each.blockers + lacking) if outdated.keys() & each.runs else each
        for each in result.decisions
    ]
    ids = {run.task_id for run in given.runs}
    paid = [run for run in found.runs if run.task_id in ids]
    return replace(result, decisions=decisions, usage=usage_of(paid, prices or {}))


def judge_runs(
    found: Logs, rules: Policy, before: list[Run], planned: Planned | None = None, place: str = ""
) -> Review:
    """`before` holds the baseline's runs, which are among those found, and `place` their path."""
    result = _judged(found, rules, before, planned, place)
    read = [run for run in found.runs if run.automatic is not run]
    if not read:
        return result
    logs = replace(found, runs=[run.automatic for run in found.runs])
    without = _judged(logs, rules, [run.automatic for run in before], planned, place)
    touched = {run.subject for run in (found.runs if set(read) & set(before) else read)}
    decisions = [
        replace(now, before_corrections=then.verdict) if now.subject in touched else now
        for now, then in zip(result.decisions, without.decisions, strict=True)
    ]
    baseline, unread = result.baseline_decision, without.baseline_decision
    if baseline and unread and set(read) & set(before):
        baseline = replace(baseline, before_corrections=unread.verdict)
    return replace(result, decisions=decisions, baseline_decision=baseline)


def _judged(
    found: Logs, rules: Policy, before: list[Run], planned: Planned | None, place: str
) -> Review:
    candidates = [run for run in found.runs if run not in before and not run.evaluation.is_check]
    shown = without_reserves(found.runs)
    old, new = ([run for run in runs if run in shown] for runs in (before, candidates))
    comparisons = pair_up(old, new) if before else []
    earlier, _ = counting([run for run in before if not run.evaluation.is_check])
    baseline = None
    if earlier:
        command = _follow_up_command(before, rules, [])
        baseline = decide(earlier, rules.without_margins(), None, found.runs, command=command)
        theirs = [f for f in found.skipped if any(is_within(f.path, d) for d in _folders(earlier))]
        baseline = replace(baseline, blockers=baseline.blockers + _unread(theirs))
    command = _follow_up_command(
        [run for run in found.runs if run not in before], rules, before, place
    )
    current, notes = counting(candidates)
    unread = _unread(found.skipped)
    checks = [run for run in found.runs if run.evaluation.is_check]
    wronged = earlier_versions.without_screen(current, candidates, checks, rules)
    decisions = []
    subjects = list(dict.fromkeys(run.subject for run in current))
    for subject in subjects:
        runs = [run for run in current if run.subject == subject]
        against = comparisons if before else None
        decision = decide(
            runs, rules, against, found.runs, len(subjects), planned, baseline, command, wronged
        )
        on_policy = remark_on_policy(decision, rules)
        decisions.append(
            replace(decision, blockers=decision.blockers + unread, on_policy=on_policy)
        )
    notes += [
        Text("{run}, {task}: {note}", run=run.title, task=run.task, note=note)
        for run in current
        if run in shown
        for note in unread_words(run)
    ]
    notes += [
        Text(
            "{run}, {task}: the baseline lacks {count:,} of its samples, so no margin covers "
            "those.",
            run=pair.candidate.title,
            task=pair.candidate.task,
            count=len(pair.added),
        )
        for pair in comparisons
        if pair.added
    ]
    notes += [note for decision in decisions for note in _uncompared(decision, comparisons)]
    name = next((run.subject for run in before if not run.evaluation.is_check), None)
    reserves = [run for run in found.runs if run not in shown]
    logs, notes = replace(found, runs=shown), rules.warnings + notes
    return Review(logs, rules, name, comparisons, decisions, notes, old, baseline, reserves)


def _unread(skipped: list[Skipped]) -> list[Text]:
    return [
        Text("{log} was skipped, and might hold a run", log=file.path.name)
        for file in skipped
        if file.may_hold_a_run
    ]


def _uncompared(decision: Decision, comparisons: list[Comparison]) -> list[Text]:
    """Where no margin is left to say so, since the bundled ones on texts are then left out."""
    tested = {result.run for result in decision.results if result.kind == "margin"}
    return [
        Text(
            "{run}, {task}: it is not compared with the baseline, since {why}.",
            run=pair.candidate.title,
            task=pair.candidate.task,
            why=pair.obstacles[0],
        )
        for pair in comparisons
        if pair.obstacles and pair.candidate in decision.runs and pair.candidate not in tested
    ]


def remark_on_policy(decision: Decision, policy: Policy) -> Text | None:
    fixed = decision.fixed_policies
    if other := next((each for each in fixed if each and each.hash != policy.hash), None):
        return Text(
            "This is not the policy that was fixed before the run ({hash}), and limits that are "
            "chosen after the results prove little.",
            hash=other.hash,
        )
    if policy.path and None in fixed:
        return Text("The logs do not show that this policy was fixed before the run.")
    return None


def _follow_up_command(runs: list[Run], policy: Policy, before: list[Run], place: str = "") -> str:
    folders, theirs = _folders(runs), _folders([r for r in before if not r.evaluation.is_check])
    baseline = place or (str(theirs[0]) if theirs else "")
    is_among = len(theirs) > 1 or any(is_within(r.path, each) for r in runs for each in theirs)
    if is_among and not place:
        folders = _folders(runs + before)
        baseline = next(run.subject for run in before if not run.evaluation.is_check)
    words = ["stereotypes", "follow-up", *map(str, folders)]
    words += ["--policy", str(policy.path)] if policy.path else []
    words += ["--baseline", baseline] if baseline else []
    return shlex.join(words)


def _folders(runs: list[Run]) -> list[LogPath]:
    """Without those within another."""
    own = dict.fromkeys(run.path.parent for run in runs)
    return [each for each in own if own.keys().isdisjoint(each.parents)]


def _with_baseline(found: Logs, baseline: Paths, files: UserFiles) -> tuple[Logs, list[Run]]:
    judged = [run for run in found.runs if not run.evaluation.is_check]
    before = [run for run in judged if str(baseline) == run.subject]
    before = before or [run for run in judged if str(baseline) == run.model]
    if not (before or _is_a_place(baseline)):
        before = [run for run in judged if str(baseline) == run.name]
    skipped = found.skipped
    if not before:
        theirs = read_logs(with_reserves(baseline), files)
        before = theirs.runs
        skipped = list({file.path.resolve(): file for file in skipped + theirs.skipped}.values())
    ids = {run.task_id for run in before}
    after = [run for run in found.runs if run.task_id not in ids]
    if all(run.evaluation.is_check for run in after):
        raise InputError(f"{baseline}: every run is the baseline's, so there is no candidate")
    name_runs(before + after, baseline=before)
    return Logs(before + after, skipped), before


def _is_a_place(baseline: Paths) -> bool:
    return not isinstance(baseline, str) or log_path(baseline).exists()


def compared(baseline: str | LogPath, candidate: Paths, files: UserFiles) -> Review:
    found = review(candidate, baseline=baseline, files=files)
    if not found.comparisons:
        raise InputError("the baseline and the candidate have no task in common")
    return found
