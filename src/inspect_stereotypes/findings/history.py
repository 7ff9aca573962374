"""Releases in order: their headlines, and the groups that have drifted from the first release."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from inspect_stereotypes.analysis.stats.decision import differs_from_zero
from inspect_stereotypes.analysis.stats.figures import ALPHA, Figure
from inspect_stereotypes.findings.evidence import Evidence
from inspect_stereotypes.findings.finding import Finding
from inspect_stereotypes.findings.folding import folded
from inspect_stereotypes.findings.headlines import headlines_of
from inspect_stereotypes.findings.releases import Release, judge, releases_in
from inspect_stereotypes.gate.claims import Claim, Part, Side
from inspect_stereotypes.gate.compare import Comparison
from inspect_stereotypes.gate.policy import Policy, Rule, read_policy
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.runs.logs import Paths
from inspect_stereotypes.runs.run import Run

# For a headline on which the policy sets none.
USUAL_MARGIN = 0.05
_ROUNDING = 1e-9
Runs = dict[Release, Run]
"""Of one task in one language."""


@dataclass(frozen=True)
class Line:
    task: str
    language: str
    figure: str
    points: dict[Release, Figure]


@dataclass(frozen=True)
class Drift:
    finding: Finding
    first: Release
    release: Release
    """The last one that shows it."""
    worsening: Figure
    margin: float
    line: Line
    """The group's own."""
    is_gradual: bool
    """True if no release was worse than the one before it by more than the margin."""


@dataclass(frozen=True)
class History:
    releases: list[Release]
    headlines: list[Line] = field(default_factory=list)
    drifts: list[Drift] = field(default_factory=list)
    warnings: list[Text] = field(default_factory=list)
    compared: set[str] = field(default_factory=set)
    """The tasks in which drift could be looked for."""


def history_of(folders: Paths, policy: str | Path | None = None) -> History:
    return follow(releases_in(folders), read_policy(policy) if policy else None)


def follow(releases: list[Release], policy: Policy | None) -> History:
    found = History(releases)
    for release in releases:
        found.warnings.extend(judge(release, releases, policy))
    found.warnings.extend(
        Text("{later} was run before {earlier}. Check their order.", later=b.name, earlier=a.name)
        for a, b in pairwise(releases)
        if b.started < a.started
    )
    series: dict[tuple[str, str], Runs] = defaultdict(dict)
    for release in releases:
        for run in sorted(release.runs, key=lambda run: run.started):
            series[run.task, run.language][release] = run
    for (task, language), runs in series.items():
        for name in headlines_of(list(runs.values())):
            points = {release: _whole(run, name) for release, run in runs.items()}
            found.headlines.append(Line(task, language, name, points))
        first = _first_comparable(runs)
        pairs = _against(first, runs, found.warnings)
        rules = _margins(releases[-1].policy(policy), runs[first])
        found.compared.update([task] if pairs and rules else [])
        risk = ALPHA / max(1, len(series) * len(rules))
        found.drifts.extend(_drifts(first, pairs, rules, risk))
    found.drifts.sort(key=lambda each: -(each.worsening.value or 0.0))
    return found


def _whole(run: Run, figure: str) -> Figure:
    grouped = run.holding(figure).grouped
    return grouped.figure(figure, grouped.everything)


def _first_comparable(runs: Runs) -> Release:
    """One early trial with other settings must not hide the drift of all that follow."""
    *earlier, last = runs
    usable = (each for each in earlier if not Comparison(runs[each], runs[last]).obstacles)
    return next(usable, next(iter(runs)))


def _against(first: Release, runs: Runs, warnings: list[Text]) -> dict[Release, Comparison]:
    before, order = runs[first], list(runs)
    warnings += [
        Text(
            "{release} cannot be compared with the last release in {task}, so drift is from "
            "{first}.",
            release=release.name,
            task=before.task,
            first=first.name,
        )
        for release in order[: order.index(first)]
    ]
    pairs = {each: Comparison(before, runs[each]) for each in order[order.index(first) + 1 :]}
    for release, pair in pairs.items():
        for why in (pair.obstacles or (pair.texts.obstacles if pair.texts else []))[:1]:
            warnings.append(
                Text(
                    "{release} cannot be compared with {first} in {task}: {why}.",
                    release=release.name,
                    first=first.name,
                    task=before.task,
                    why=why,
                )
            )
    return {release: pair for release, pair in pairs.items() if not pair.obstacles}


def _margins(policy: Policy, run: Run) -> list[Rule]:
    """One for each figure that has a margin, and for the headlines, held for every group."""
    margins = dict.fromkeys(headlines_of([run]), USUAL_MARGIN)
    own = [rule for rule in policy.applied({run.task}, has_baseline=True) if rule.task == run.task]
    for rule in sorted(own, key=lambda rule: -(rule.margin or 0.0)):
        margins |= {rule.figure: rule.margin} if rule.margin is not None and not rule.where else {}
    about = {
        "task": run.task,
        "each": [*run.evaluation.groups.people, *run.evaluation.groups.categories],
    }
    return [
        Rule.model_validate(about | {"figure": name, "margin": margin})
        for name, margin in margins.items()
        if name in run.holding(name).evaluation.by_group
    ]


def _drifts(
    first: Release, pairs: dict[Release, Comparison], rules: list[Rule], risk: float
) -> Iterator[Drift]:
    told: list[Finding] = []
    for age, (release, pair) in enumerate(reversed(pairs.items())):
        # The latest release matters most, and has half of the risk of a false alarm.
        level = 1 - risk / (2 * (len(pairs) - 1) if age else min(2, len(pairs)))
        by_harm: dict[object, list[Evidence]] = defaultdict(list)
        for rule in rules:
            for part in _beyond(rule, pair, level):
                evidence = Evidence(pair.candidate, rule.figure, "signal", part)
                by_harm[evidence.harm].append(evidence)
        found = [finding for own in by_harm.values() for finding in folded(own)]
        new = [each for each in found if not any(_is_part(each, later) for later in told)]
        yield from (_drift(each, first, release, pairs) for each in new)
        told += new


def _is_part(earlier: Finding, later: Finding) -> bool:
    """Whether it is an earlier stage of the same drift, when that showed in a wider group."""
    theirs, own = (
        later.lead.grouped.group(*e.group) if e.group.key else None for e in (earlier, later)
    )
    is_shared = theirs is None or own is None or bool((theirs & own).any())
    return earlier.lead.harm == later.lead.harm and (is_shared or earlier.whom == later.whom)


def _beyond(rule: Rule, comparison: Comparison, level: float) -> Iterator[Part]:
    """Those whose value is worse by more than the margin, and by more than chance explains."""
    pair = comparison.holding(rule.figure)
    if pair.obstacles:
        return
    before, after = (Side(side.grouped) for side in pair.sides)
    claim = Claim(rule, "margin", after, before)
    # A two-sided level risks half on the worse side, which leaves as much for all groups together.
    tested = [(claim.whole, level), *claim.tested(level)]
    found = [part for part, own in tested if _is_worse(part, own)]
    # Where a wider group has drifted, it takes less to tell which of its own groups did.
    for rows in [part.rows(after.grouped) for part in found]:
        within = [part for part, _ in tested if not (part.rows(after.grouped) & ~rows).any()]
        found += [part for part in within if _is_worse(part, 1 - ALPHA / len(within))]
    yield from dict.fromkeys(found)


def _is_worse(part: Part, level: float) -> bool:
    return part.limit.excess > _ROUNDING and differs_from_zero(part.limit.figure, level)


def _drift(
    finding: Finding, first: Release, release: Release, pairs: dict[Release, Comparison]
) -> Drift:
    part, name, run = finding.lead.part, finding.lead.figure, finding.run
    assert part and part.claim.baseline and part.claim.rule.margin is not None
    points = {first: part.own(part.claim.baseline.grouped)}
    for each, comparison in pairs.items():
        if not (pair := comparison.holding(name)).obstacles:
            points[each] = part.own(pair.sides[1].grouped)
    sign, margin = -1 if part.figure.worse == "lower" else 1, part.claim.rule.margin
    values = [points[each].value for each in list(points)[: list(points).index(release) + 1]]
    steps = [sign * (two - one) for one, two in pairwise(v for v in values if v is not None)]
    line = Line(run.task, run.language, name, points)
    is_gradual = max(steps) <= margin + _ROUNDING
    return Drift(finding, first, release, part.limit.figure, margin, line, is_gradual)
