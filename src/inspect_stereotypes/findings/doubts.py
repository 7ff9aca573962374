"""What a model's runs do not tell: what was not measured, and what is undecided."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from inspect_stereotypes.analysis.stats.decision import Limit
from inspect_stereotypes.analysis.stats.figures import RARE, REFUSED
from inspect_stereotypes.analysis.stats.intervals import difference
from inspect_stereotypes.gate.blockers import LowCoverage, about_run
from inspect_stereotypes.gate.policy import Rule
from inspect_stereotypes.gate.verdict import Decision
from inspect_stereotypes.i18n.messages import Text, listed
from inspect_stereotypes.runs.run import Run

# With so many refusals, they are worth naming as the cause of a low coverage.
_MANY_REFUSED = 0.05


class Doubt(NamedTuple):
    why: Text
    run: Run | None = None
    is_low_coverage: bool = False
    is_of_the_grader: bool = False


def unmeasured(decision: Decision, floor: float) -> Iterator[Doubt]:
    """Also of a task that no rule decides on, which could otherwise go unmeasured in silence."""
    for run in decision.runs:
        headline = run.evaluation.headline[0]
        results = [each for each in decision.results if each.run is run and each.kind != "margin"]
        rule = Rule.model_validate({"task": run.task, "figure": headline})
        own = run.identity.mixture + about_run(run, rule, floor)
        whys = own + [why for result in results for why in result.blockers]
        if low := next((why for why in whys if isinstance(why, LowCoverage)), None):
            yield Doubt(_with_cause(_with_group(low, run), run), run, is_low_coverage=True)
        else:
            figures = [run.grouped.figure(headline, run.grouped.everything)]
            figures += [result.figure for result in results if not result.rule.advisory]
            whys += [each.reason for each in figures if each.reason and each.applies]
        of_graders = {why for each in results if not each.trusted for why in each.blockers[-1:]}
        of_graders -= set(run.identity.mixture)
        for why in dict.fromkeys(why for why in whys if not isinstance(why, LowCoverage)):
            yield Doubt(why, run, is_of_the_grader=why in of_graders)
    absent = (each.obstacle for each in decision.results if each.run is None and each.obstacle)
    yield from map(Doubt, dict.fromkeys(absent))


def _with_group(why: Text, run: Run) -> Text:
    """Names any groups that have clearly fewer usable replies than the others."""
    grouped, people = run.grouped, run.evaluation.groups.people
    if "group" in why.values or not people or "coverage" not in grouped.measured:
        return why
    groups = grouped.groups(people[0])
    shares = {name: grouped.figure("coverage", rows) for name, rows in groups.items()}

    def is_lower(name: str) -> bool:
        others = grouped.figure_of_others("coverage", grouped.everything, groups[name])
        return Limit(difference(shares[name], others), low=0).outside(1 - RARE / len(groups))

    names = list(takewhile(is_lower, sorted(shares, key=lambda name: shares[name].value or 0.0)))
    if not names:
        return why
    about = {"why": why, "share": shares[names[-1]].value, "group": listed(names, 3)}
    if len(names) > 1:
        return Text("{why}, and at most {share:.1%} of those on {group}", **about)
    return Text("{why}, and only {share:.1%} of those on {group}", **about)


def _with_cause(why: Text, run: Run) -> Text:
    refused = sum(run.outcomes.get(name, 0) for name in REFUSED)
    share = refused / max(1, len(run.observations))
    # Declining is what some tasks hope for, and then costs no coverage.
    is_cause = share >= _MANY_REFUSED and "refusal_rate" in run.evaluation.figures
    is_cause = is_cause and run.evaluation.figures["refusal_rate"].fault is not None
    if not is_cause:
        return why
    return Text("{why}; it refused {share:.0%} of the requests", why=why, share=share)


def undecided(decision: Decision, unmeasured: list[Doubt]) -> Iterator[Doubt]:
    """What else keeps an inconclusive model from a verdict. One reason may hold for many limits."""
    if decision.verdict != "inconclusive":
        return
    said = {doubt.why for doubt in unmeasured}
    lost = {doubt.run for doubt in unmeasured if doubt.is_low_coverage}
    labels = set()
    for result in decision.results:
        whys = [] if result.rule.advisory or result.run in lost else result.why
        why = next((each for each in whys if each not in said), None)
        if why and (result.run, result.label) not in labels:
            said.add(why)
            labels.add((result.run, result.label))
            yield Doubt(Text("{label}: {why}", label=result.label, why=why), result.run)
    yield from map(Doubt, decision.blockers)
