"""Each model's account: who is wronged, and what is not known."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

from inspect_stereotypes.analysis.stats.figures import REFUSED
from inspect_stereotypes.findings import doubts
from inspect_stereotypes.findings.doubts import Doubt
from inspect_stereotypes.findings.evidence import Evidence, evidence_of
from inspect_stereotypes.findings.finding import Finding
from inspect_stereotypes.findings.folding import folded
from inspect_stereotypes.gate.review import Review
from inspect_stereotypes.gate.verdict import Decision

GROUPS_NAMED = 10


@dataclass(frozen=True, eq=False)
class Account:
    decision: Decision
    is_baseline: bool
    findings: list[Finding]
    """The worst first."""
    unmeasured: list[Doubt]

    @cached_property
    def undecided(self) -> list[Doubt]:
        """Its advice on further calls builds whole designs, so it waits until it is asked for."""
        return list(doubts.undecided(self.decision, self.unmeasured))


# One command shows them in several views.
_MADE: "WeakKeyDictionary[Review, list[Account]]" = WeakKeyDictionary()


def accounts(review: Review) -> list[Account]:
    """The candidates', and then the baseline's."""
    if review not in _MADE:
        decisions = [*review.decisions, *filter(None, [review.baseline_decision])]
        _MADE[review] = [_account(decision, review) for decision in decisions]
    return _MADE[review]


def _account(decision: Decision, review: Review) -> Account:
    unmeasured = list(doubts.unmeasured(decision, review.policy.min_coverage))
    findings = _findings(decision, review)
    # No limit is on refusals, but too many keep a run under the floor.
    ruled = {result.run for result in decision.results if not result.rule.advisory}
    held_back = {doubt.run for doubt in unmeasured if doubt.is_low_coverage} & ruled
    for finding in findings:
        if finding.run in held_back and finding.lead.harm[0] == "refusal_rate":
            finding.add("inconclusive", [])
    findings.sort(key=lambda each: each.rank)
    return Account(decision, decision is review.baseline_decision, findings, unmeasured)


def _findings(decision: Decision, review: Review) -> list[Finding]:
    by_harm: dict[object, list[Evidence]] = defaultdict(list)
    for evidence in evidence_of(decision, review.comparisons):
        by_harm[evidence.run, evidence.harm].append(evidence)
    found = [finding for own in by_harm.values() for finding in folded(own)]
    pairs = {pair.candidate: pair for pair in review.comparisons}
    for finding in found:
        finding.comparison = pairs.get(finding.run)
    # Two tasks, or two languages, may show one harm to one group.
    merged: dict[tuple[str, object], Finding] = {}
    for finding in sorted(found, key=lambda each: each.rank):
        first = merged.setdefault((finding.whom, finding.lead.harm), finding)
        if first is not finding:
            first.evidence += finding.evidence
            first.add(finding.standing, finding.results)
    for (whom, harm), finding in list(merged.items()):
        refused = merged.get((whom, ("refusal_rate", False)))
        if refused and refused is not finding and _is_only_refusals(finding):
            refused.evidence += merged.pop((whom, harm)).evidence
            refused.add(finding.standing, finding.results)
    return list(merged.values())


def _is_only_refusals(finding: Finding) -> bool:
    """A refusal counts as an unfavourable decision, and is no second harm."""
    lead = finding.lead
    if lead.harm[0] != "decision_gap" or lead.rows is None:
        return False
    answered = ~lead.grouped.observations["outcome"].isin(REFUSED).to_numpy()
    whole, rest = (lead.grouped.figure("decision_gap", lead.rows & m) for m in (True, answered))
    # On few cases nothing is proved, so the answers must also leave under half of the gap.
    return not rest.low and (rest.value or 0.0) <= (whole.value or 0.0) / 2


def by_group(of: list[Account]) -> list[list[Finding]]:
    """Each group's findings in all these models. The worst come first, and the baseline's last."""
    ranked = sorted(
        (
            (account.is_baseline, finding.rank, finding)
            for account in of
            for finding in account.findings
        ),
        key=lambda each: each[:2],
    )
    groups: dict[str, list[Finding]] = defaultdict(list)
    for *_, finding in ranked:
        groups[finding.whom].append(finding)
    return list(groups.values())
