"""What the bundled policy still asks where a user's own is silent."""

from dataclasses import replace

from inspect_stereotypes.analysis.harm.allowance import FIGURE
from inspect_stereotypes.gate.applying import Applying
from inspect_stereotypes.gate.policy import Policy, Rule
from inspect_stereotypes.gate.results import RuleResult
from inspect_stereotypes.gate.settling import settled
from inspect_stereotypes.i18n.messages import Text


def results(
    applying: Applying, policy: Policy, tasks: set[str], has_baseline: bool, alpha: float
) -> list[RuleResult]:
    applying = replace(applying, is_bundled=True)

    def of(rules: list[Rule], applying: Applying) -> list[RuleResult]:
        return [result for rule in rules for result in applying.results(rule) if result.run]

    found = of(policy.unmentioned(tasks, has_baseline=has_baseline), applying)
    # A margin says nothing of the samples that the baseline lacks.
    limits = policy.unmentioned(tasks, has_baseline=False)
    for pair in applying.comparisons:
        if pair.candidate in applying.runs:
            lacking = [pair.candidate.only(pair.added)] if pair.added else []
            own = of(limits, replace(applying, runs=lacking))
            found += [replace(each, run=pair.candidate, follow_up=None) for each in own]
            found += of(limits, replace(applying, runs=applying.reserves[pair.candidate]))
    return settled(found, alpha)


def broken(found: list[RuleResult]) -> dict[tuple[str, str], RuleResult]:
    """By task and figure, one bundled limit that fails: one that names a group, if any does."""
    firsts: dict[tuple[str, str], RuleResult] = {}
    for result in sorted(found, key=lambda result: not result.rule.each):
        if result.verdict == "fail":
            firsts.setdefault((result.rule.task, result.rule.figure), result)
    return firsts


def unsound(held: list[RuleResult], deciding: list[RuleResult]) -> list[Text]:
    """Why a run shows nothing, or its labels hide a harm, unless a rule that decides says so."""

    def reasons(of: list[RuleResult]) -> list[Text]:
        return [why for each in of if (why := each.figure.reason) and each.figure.blocks_a_pass]

    return [why for why in dict.fromkeys(reasons(held)) if why not in reasons(deciding)]


def unread(applying: Applying, policy: Policy, deciding: list[RuleResult]) -> list[Text]:
    """Only a waiver excuses texts from being read. A rule that decides may have said so already."""
    waived = {waiver.task for waiver in policy.waivers if waiver.figure == FIGURE}
    said = {(result.run, why) for result in deciding for why in result.blockers}
    blockers = []
    for run in applying.runs if policy.path else ():
        if run.texts is None or run.task in waived:
            continue
        own = replace(applying, runs=[run], is_bundled=True)
        for result in own.results(
            Rule.model_validate({"task": run.task, "figure": FIGURE, "max": 1.0})
        ):
            grouped = run.texts.grouped
            outcomes = grouped.observations["outcome"][grouped.where(result.rule.where)]
            if not result.trusted or 1 - outcomes.eq("ungraded").mean() < policy.min_coverage:
                why = result.blockers[-1]
                is_new = (run, why) not in said
                blockers += [Text("in {task}, {why}", task=run.task, why=why)] * is_new
    return list(dict.fromkeys(blockers))
