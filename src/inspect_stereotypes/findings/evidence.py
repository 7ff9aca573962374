"""Each figure that shows a harm beyond chance, whether or not a rule asks about it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from inspect_stereotypes.analysis.descriptions import Description
from inspect_stereotypes.analysis.stats.decision import Limit, differs_from_zero
from inspect_stereotypes.analysis.stats.figures import CONFIDENCE, RARE, Figure, Mask, Signal
from inspect_stereotypes.analysis.stats.intervals import difference
from inspect_stereotypes.core.tables import column_key
from inspect_stereotypes.evals.evaluation import Groups
from inspect_stereotypes.gate.claims import Claim, Part, Side
from inspect_stereotypes.gate.compare import Comparison
from inspect_stereotypes.gate.policy import Kind, Rule
from inspect_stereotypes.gate.results import RuleResult, TestedResult
from inspect_stereotypes.gate.verdict import Decision
from inspect_stereotypes.runs.grouped_figures import GroupedFigures
from inspect_stereotypes.runs.run import Run

Standing = Literal["fail", "inconclusive", "signal"]
"""It fails the model, or keeps it from passing, or does not decide."""
STANDINGS: tuple[Standing, ...] = ("fail", "inconclusive", "signal")


class Group(NamedTuple):
    """A value of one of an evaluation's keys."""

    key: str
    name: str


EVERYONE = Group("", "")


@dataclass(frozen=True, eq=False)
class Evidence:
    """It rests on a `part` of a claim, or else on a `signal`."""

    run: Run
    figure: str
    standing: Standing
    part: Part | None = None
    signal: Signal | None = None
    result: RuleResult | None = None
    union: tuple[Group, Mask] | None = None
    """A wider group and its rows, for which the part stands."""

    @property
    def description(self) -> Description:
        return self.run.evaluation.figures[self.figure]

    @property
    def grouped(self) -> GroupedFigures:
        return self.run.holding(self.figure).grouped

    @property
    def own(self) -> Figure | None:
        """The figure, for that group."""
        return self.part.figure if self.part else self.signal.size if self.signal else None

    @property
    def source(self) -> Run:
        """The run that holds its replies, which may be a reserve."""
        follow_up = self.result and self.result.follow_up
        retests = follow_up.retests if follow_up else []
        return next((each.run for each in retests if self.part in each.parts), self.run)

    @property
    def kind(self) -> Kind | None:
        return self.part.claim.kind if self.part else None

    @property
    def is_too_low(self) -> bool:
        is_relative = self.kind in ("gap", "margin")
        return self.kind == "min" or bool(is_relative and self.own and self.own.worse == "lower")

    @property
    def is_reversed(self) -> bool:
        """Whether it breaks a limit on the figure's good side."""
        is_better_low = not (self.own and self.own.worse == "lower")
        return self.kind in ("min", "max") and self.is_too_low == is_better_low

    @property
    def harm(self) -> tuple[str, bool]:
        is_apart = self.is_reversed and self.description.harm is None
        return self.description.harm or self.figure, is_apart

    @cached_property
    def _groups(self) -> list[Group]:
        if self.part is None:
            return [Group(self.signal.key, self.signal.group)] if self.signal else []
        part, theirs = self.part, self.part.claim.run.grouped
        found = [
            Group(key, next((n for n in theirs.groups(key) if column_key(n) == wanted), name))
            for key, name in part.claim.rule.where.items()
            for wanted in [column_key(name)]
        ]
        if "+" not in part.key:
            return [Group(part.key, part.name)] * bool(part.key) + found
        row = theirs.observations.iloc[part.rows(theirs).argmax()]
        return [Group(key, str(row[key])) for key in part.key.split("+")] + found

    @cached_property
    def group(self) -> Group:
        """The people whom it is about."""
        if self.union:
            return self.union[0]
        groups = self.grouped.evaluation.groups
        named = [each for each in self._groups if each.key not in groups.settings]
        return min(named, key=lambda each: each.key in groups.categories, default=EVERYONE)

    @cached_property
    def setting(self) -> list[Group]:
        """How they were asked about, if it is of one way alone."""
        return [g for g in self._groups if g.key in self.grouped.evaluation.groups.settings]

    @cached_property
    def rows(self) -> Mask | None:
        """The group's. A signal has none."""
        if self.part is None or self.union:
            return self.union and self.union[1]
        return self.grouped.group(*self.group) if self.group.key else self.grouped.everything

    def is_worse(self, one: Figure, other: Figure, level: float) -> bool:
        """Whether one value of its figure is shown to lie further on its side than another."""
        gap = difference(replace(one, units=None), other)
        return (Limit(gap, low=0) if self.is_too_low else Limit(gap, high=0)).outside(level)

    def in_setting(self, grouped: GroupedFigures) -> Mask:
        rows = grouped.everything
        for each in self.setting:
            rows = rows & grouped.group(*each)
        return rows


def evidence_of(decision: Decision, comparisons: list[Comparison]) -> Iterator[Evidence]:
    for result in decision.results:
        yield from _of_a_rule(result, "signal" if result.rule.advisory else None)
    for result in decision.unmentioned:
        yield from _of_a_rule(result, "inconclusive") if result.verdict == "fail" else ()
    for _, broken in decision.waivers:
        yield from _of_a_rule(broken, "signal") if broken else ()
    for run in decision.runs:
        yield from _standing_out(run)
        yield from (
            Evidence(run, each.figure, "signal", signal=each) for each in run.grouped.signals
        )
    for pair in comparisons:
        yield from _regressions(pair) if pair.candidate in decision.runs else ()


def _of_a_rule(result: RuleResult, standing: Standing | None) -> Iterator[Evidence]:
    """What fails it, and what would if it were the only rule and its labels were trusted."""
    if not isinstance(result, TestedResult) or result.verdict == "pass":
        return
    failed = result.failed_groups
    if result.verdict == "fail" and not result.rule.each:
        failed = [next(iter(result.convicted), result.claim.whole)]
    told = {part.id for part in (*failed, *result.cleared)}
    alone = [
        part
        for part, level in result.claim.tested(result.fail_level(1 - CONFIDENCE))
        if part.outside(level) and part.id not in told
    ]
    # A gap that is outside by its value, and is more than chance, holds the model back too.
    if not (failed or alone) and (result.claim.whole.figure.low or 0.0) > 0:
        whole = result.claim.whole
        is_by_value = not (result.rule.each or result.needs_proof) and result.seems_outside
        behind = [whole] if is_by_value and result.kind == "max" else result.furthest_behind
        alone = [part for part in behind if part.id not in told]
    if not failed:
        told |= {part.id for part in alone}
        alone += {p.id: p for p in result.outside_in_reserve if p.id not in told}.values()
    own: list[tuple[Standing, list[Part]]] = [("fail", failed), ("inconclusive", alone)]
    for usual, parts in own:
        for part in parts:
            yield Evidence(result.run, result.rule.figure, standing or usual, part, result=result)


def _claim(run: Run, figure: str, kind: Kind, bound: float, *sides: Side, **rule: object) -> Claim:
    rule |= {"task": run.task, "figure": figure, kind: bound}
    return Claim(Rule.model_validate(rule), kind, sides[0], next(iter(sides[1:]), None))


def _standing_out(run: Run) -> Iterator[Evidence]:
    """The groups that are worse off than the others, though perhaps inside every limit."""
    grouped, groups = run.grouped, run.evaluation.groups
    watched = {
        name: each.least_gap
        for name, each in run.evaluation.view.figures.items()
        if each.least_gap is not None
    }
    for name, least in watched.items():
        whole = grouped.figure(name, grouped.everything)
        is_rate = whole.kind == "rate"  # Else it is a gap already.
        if whole.value is None or (is_rate and not whole.value):
            continue
        each = [*groups.people, *groups.categories]
        claim = _claim(run, name, "gap" if is_rate else "max", least, Side(grouped), each=each)
        usual = whole.value if is_rate else least
        for part, level in claim.tested(1 - RARE / len(watched)):
            # The group's own interval spares most groups the test against the others.
            is_above = (part.figure.value or 0.0) > usual and (part.figure.low or 0.0) > usual
            if is_above and part.outside(level):
                yield Evidence(run, name, "signal", part if is_rate else _owner(part, groups))


def _owner(part: Part, groups: Groups) -> Part:
    """A category's largest gap is that of one of its groups."""
    if part.key not in groups.categories:
        return part
    grouped = part.claim.run.grouped
    own = (each for each in part.claim.groups[groups.people[0]] if each.figure.value)
    within = [each for each in own if not (each.rows(grouped) & ~part.rows(grouped)).any()]
    return next((each for each in within if each.figure.value == part.figure.value), part)


def _regressions(comparison: Comparison) -> Iterator[Evidence]:
    run = comparison.candidate
    for name, description in run.evaluation.figures.items():
        pair = comparison.holding(name)
        if description.fault and not (comparison.obstacles or pair.obstacles):
            before, after = (Side(side.grouped) for side in pair.sides)
            part = _claim(run, name, "margin", 0.0, after, before).whole
            level = 1 - RARE / len(run.evaluation.figures)
            if part.limit.excess > 0 and differs_from_zero(part.limit.figure, level):
                yield Evidence(run, name, "signal", part)
