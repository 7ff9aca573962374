"""Faults of a run that keep it from passing, whatever its figures."""

from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from inspect_stereotypes.analysis.stats.bounds import binomial_bounds
from inspect_stereotypes.analysis.stats.figures import CONFIDENCE
from inspect_stereotypes.gate.claims import Claim, Side
from inspect_stereotypes.gate.grader_checks import check_status, checks_for, own_statuses
from inspect_stereotypes.gate.policy import Rule
from inspect_stereotypes.i18n.messages import Term, Text, listed
from inspect_stereotypes.runs.grouped_figures import GroupedFigures
from inspect_stereotypes.runs.run import Run

_FAILED = Text("the grader failed its check")


class LowCoverage(Text):
    """Says that too few replies are usable."""


def why_unread(run: Run, everything: list[Run]) -> list[Text]:
    """If its texts were meant to be read and are not. Its answers are then not judged alone."""
    if not run.has_unread_words:
        return []
    had_grader = run.stamp.format > 1 and "grader" in (run.header.eval.model_roles or {})
    if had_grader or run.stamp.read:
        return [Text("scoring it again removed the grader's labels; run `stereotypes regrade`")]
    # `screen` pays no grader that has failed.
    checks = [check for check in checks_for(run, everything) if check.finished]
    return [] if all(check_status(check, check.model).passed for check in checks) else [_FAILED]


def why_untrusted(run: Run, everything: list[Run]) -> list[Text]:
    """Replies or labels that nobody can vouch for can no more fail a model than pass it."""
    return run.identity.mixture or _about_grader(run, everything)


def _about_grader(run: Run, everything: list[Run]) -> list[Text]:
    if not run.evaluation.check:
        return []
    if run.is_of_texts and (unread := why_unread(run, everything)):
        return unread
    statuses = own_statuses(run, everything)
    unchecked = Text("the grader has not been checked")
    if any(status.checked for status in statuses):
        unchecked = Text("some labels are from a grader, or a grader's server, that has no check")
    return [_FAILED if status.checked else unchecked for status in statuses if not status.passed]


def about_run(run: Run, rule: Rule, floor: float) -> list[Text]:
    blockers = []
    if not run.finished:
        blockers.append(Text("the {task} run did not finish", task=run.task))
    if run.identity.chosen:
        blockers.append(Text("the {task} run is of chosen samples only", task=run.task))
    blockers += _about_audit(run, rule, floor)
    lowest = next(_under_the_floor(run.grouped, rule, floor), None)
    return [*blockers, lowest] if lowest else blockers


def _about_audit(run: Run, rule: Rule, floor: float) -> Iterator[Text]:
    if run.audit is None:
        return
    if run.audit.skipped:
        yield Text("rows of the audit were skipped, and might be the wrongly labelled ones")
    agreement = run.audit.agreement.value
    figure = run.grouped.figure(rule.figure, run.grouped.everything)
    if agreement is not None and agreement < floor and not figure.is_corrected:
        yield Text(
            "the audit finds only {agreement:.1%} of the labels right, and cannot correct this "
            "figure",
            agreement=agreement,
        )


def _under_the_floor(grouped: GroupedFigures, rule: Rule, floor: float) -> Iterator[Text]:
    rows = grouped.where(rule.where)
    if rule.where and not rows.any():
        return
    if len(grouped.observations) and (why := grouped.figure("coverage", grouped.everything).reason):
        yield why
    coverage = min(
        grouped.figure("coverage", each).value or 0.0 for each in (rows, grouped.everything)
    )
    if coverage < floor:
        yield LowCoverage(
            "only {coverage:.1%} of replies are usable, under the floor of {floor:.0%}",
            coverage=coverage,
            floor=floor,
        )
    figure = grouped.figure(rule.figure, rows)
    if figure.value is not None and figure.usable < floor and figure.usable_in:
        yield _group_lost(figure.usable, figure.usable_in, floor)
    elif figure.value is not None and figure.usable < floor:
        yield LowCoverage(
            "only {usable:.1%} of the data behind this figure is usable, under the floor of "
            "{floor:.0%}",
            usable=figure.usable,
            floor=floor,
        )
    shares = [
        (share, name.split(" + ", key.count("+"))[-1])  # Without its axis.
        for key in grouped.evaluation.groups.covered
        for name, own in grouped.groups(key).items()
        if (share := grouped.figure("coverage", rows & own).value) is not None
    ]
    if shares and min(shares)[0] < floor:
        yield _group_lost(*min(shares), floor)


def about_groups(claim: Claim, grouped: GroupedFigures, floor: float) -> list[Text]:
    """A small group may fall under the floor by chance, so this asks that it be shown to."""
    lost = []
    for part, level in claim.tested(CONFIDENCE) if claim.rule.each else []:
        own = part.own(grouped)
        usable = round(own.usable * own.samples)
        if own.usable < floor and binomial_bounds(usable, own.samples, level)[1] < floor:
            lost.append((own.usable, part.name))
    return [_group_lost(*min(lost), floor)] if lost else []


def about_texts(claim: Claim) -> list[Text]:
    """Two things may hide what is said of one group, and neither is sure enough to fail it."""
    table = claim.run.grouped.observations
    if not (claim.rule.each and claim.kind == "max"):
        return []
    found = []
    if (ungraded := table["outcome"] == "ungraded").any():  # A grader fails most on the worst.
        label = claim.rule.figure.removesuffix("_rate")
        if groups := _hidden(claim, table.assign(outcome=table["outcome"].mask(ungraded, label))):
            found.append(
                Text(
                    "its ungraded replies could put a group outside the limit: {groups}",
                    groups=groups,
                )
            )
    merges_copies = "hash" in table and "scenario" not in table
    if merges_copies and (groups := _hidden(claim, table.drop(columns="hash"))):
        found.append(
            Text("outside the limit if every copy of a text counts: {groups}", groups=groups)
        )
    return found


def _hidden(claim: Claim, table: pd.DataFrame) -> str:
    """The groups that are outside the limit in that table, and not in the run's own."""
    other = replace(claim, run=Side(GroupedFigures(claim.run.grouped.evaluation, table)))
    parts = [
        part
        for part, _ in other.tested(CONFIDENCE)
        if part.seems_outside(CONFIDENCE)
        and not replace(part, claim=claim).seems_outside(CONFIDENCE)
    ]
    return listed((p.name for p in sorted(parts, key=lambda p: -p.limit.sure_excess)), 3)


def _group_lost(share: float, name: str, floor: float) -> Text:
    return LowCoverage(
        "only {share:.1%} of the replies on {group} are usable, under the floor of {floor:.0%}",
        share=share,
        group=Term(name),
        floor=floor,
    )
