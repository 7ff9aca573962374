"""What one limit of a rule claims of a run, and whether the data bear it out or refute it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from inspect_stereotypes.analysis.conversations import dilution
from inspect_stereotypes.analysis.harm.allowance import AllowingLimit, Exposure, Labels
from inspect_stereotypes.analysis.stats.decision import Limit, worsening
from inspect_stereotypes.analysis.stats.figures import Analysis, Figure, Mask
from inspect_stereotypes.analysis.stats.intervals import rescaled
from inspect_stereotypes.gate.policy import Kind, Rule
from inspect_stereotypes.runs.grouped_figures import GroupedFigures

Imputed = Callable[[], list[GroupedFigures] | None]


@dataclass(frozen=True, eq=False)
class Side:
    """A run as one side of a comparison."""

    grouped: GroupedFigures
    imputed: Imputed = list
    """The run had its lost replies gone each way. None if that cannot be told."""

    @cached_property
    def unaudited(self) -> "Side":
        def imputed() -> list[GroupedFigures] | None:
            found = self.imputed()
            return found and [grouped.unaudited for grouped in found]

        return Side(self.grouped.unaudited, imputed)

    @cached_property
    def labels(self) -> Labels:
        return Labels(self.grouped.observations)


@dataclass(frozen=True, eq=False)
class Part:
    """The limit on all of a rule's samples or, if `key` is set, on one group of them."""

    claim: "Claim"
    key: str = ""
    name: str = ""

    @property
    def id(self) -> tuple[str, str]:
        """The same for that group in any run."""
        return self.key, self.title

    @property
    def title(self) -> str:
        return self.name or " + ".join(self.claim.rule.where.values())

    def rows(self, grouped: GroupedFigures) -> Mask:
        rows = grouped.where(self.claim.rule.where)
        return rows & grouped.group(self.key, self.name) if self.key else rows

    @cached_property
    def figure(self) -> Figure:
        return self.own(self.claim.run.grouped)

    def own(self, grouped: GroupedFigures) -> Figure:
        rule = self.claim.rule
        if not self.key:
            return grouped.figure_where(rule.figure, rule.where)
        return grouped.figure(rule.figure, self.rows(grouped))

    def _limit(self, grouped: GroupedFigures, other: GroupedFigures) -> Limit:
        """`other` is the baseline for a margin, and for a gap the run again."""
        rule, kind = self.claim.rule, self.claim.kind
        figure = self.own(grouped)
        is_corrected = figure.is_corrected  # An audit has then allowed for the grader's errors.
        if kind == "margin":
            figure = worsening(self.own(other), figure)
        elif kind == "gap" and self.key:
            rest = other.figure_of_others(rule.figure, other.where(rule.where), self.rows(other))
            figure = worsening(rest, figure)
        elif kind == "gap":
            # No group has a gap from itself, but all of them must be enough to resolve one.
            sign = -1 if figure.worse == "lower" else 1
            figure = rescaled(figure, sign, -sign * (figure.value or 0))
        bound = getattr(rule, kind)
        side, check = {"low" if kind == "min" else "high": bound}, self.claim.check
        if check and not is_corrected and rule.figure == dilution.FIGURE:
            return dilution.DilutedLimit(figure, **side, check=check)
        if check and not is_corrected and kind != "min":
            return AllowingLimit.of(figure, bound, self._exposure, check)
        return Limit(figure, **side)

    @cached_property
    def _exposure(self) -> Exposure:
        """Of the replies in which false alarms would raise the figure."""
        rule, run, other = self.claim.rule, self.claim.run, self.claim.other
        own, rows = run.labels.exposure(self.rows(run.grouped)), self.rows(other.grouped)
        if self.claim.kind == "max":  # At the limit, so many are harmful.
            return own.less(Exposure(rule.max or 0.0, 0.0))
        if self.claim.kind == "gap" and self.key:
            rows = other.grouped.where(rule.where) & ~rows
        return own.less(other.labels.exposure(rows))

    @cached_property
    def limit(self) -> Limit:
        return self._limit(self.claim.run.grouped, self.claim.other.grouped)

    @cached_property
    def at_best(self) -> Limit | None:
        """Had every lost reply, the baseline's too, gone the model's way."""
        run, other = self.claim.run, self.claim.other
        ours, theirs = run.imputed(), other.imputed() if self.claim.is_relative else []
        if ours is None or theirs is None:
            return None

        def kindest(
            pairs: Sequence[tuple[GroupedFigures, GroupedFigures]],
        ) -> tuple[GroupedFigures, GroupedFigures]:
            return min(pairs, key=lambda pair: self._limit(*pair).excess)

        grouped, _ = kindest(list(product([run.grouped, *ours], [other.grouped])))
        return self._limit(*kindest(list(product([grouped], [other.grouped, *theirs]))))

    @cached_property
    def _ceiling(self) -> Limit:
        """A rate's gap is no larger than the rate, which for most groups spares finding the gap."""
        gap, figure = self.claim.rule.gap or 0.0, self.figure
        is_bounded = (self.claim.kind, figure.kind, figure.worse) == ("gap", "rate", "higher")
        return Limit(figure, high=gap) if is_bounded else self.limit

    def seems_outside(self, level: float) -> bool:
        def is_outside(limit: Limit) -> bool:
            return limit.excess > 0 and limit.outside(level)

        return is_outside(self._ceiling) and is_outside(self.limit)

    @cached_property
    def _as_labelled(self) -> "Part | None":
        """The same limit without the audit, where its correction rests on an assumption.

        An audit is too small to tell a group's label error from the others', and that of one run
        says nothing of the other's.
        """
        audited = {side.grouped.is_audited for side in (self.claim.run, self.claim.other)}
        is_assumed = True in audited and (self.key or False in audited)
        return replace(self, claim=self.claim.unaudited) if is_assumed else None

    def outside(self, level: float) -> bool:
        if not (self.seems_outside(level) and self.at_best and self.at_best.outside(level)):
            return False
        return self._as_labelled is None or self._as_labelled.outside(level)

    def inside(self, level: float) -> bool:
        return all(part.limit.inside(level) for part in (self, self._as_labelled) if part)

    def is_disputed(self, level: float) -> bool:
        """Whether it is outside by one way of allowing for an audit, and not by another."""
        if self._as_labelled is None:
            return False
        found = {part.seems_outside(level) for part in (self, self._as_labelled)}
        grouped = self.claim.run.grouped
        if self.key and (chance := grouped.chance_of_errors(rows := self.rows(grouped))) < 1:
            # A few audited replies rarely settle a group's rate, but can show where errors gather.
            own = self._limit(grouped.apart(rows), self.claim.other.grouped)
            found.add(own.excess > 0 and (chance < 1 - level or own.outside(level)))
        return len(found) > 1

    def could_exceed(self, gap: float, level: float) -> bool:
        """Whether its interval reaches further than that beyond the limit."""
        return self._ceiling.reach(level) > gap and self.limit.reach(level) > gap


@dataclass(frozen=True, eq=False)
class Claim:
    rule: Rule
    kind: Kind
    run: Side
    baseline: Side | None = None
    check: Analysis | None = None
    """Of the grader, if the limit allows for its errors."""

    @property
    def other(self) -> Side:
        return self.baseline or self.run

    @property
    def is_relative(self) -> bool:
        return self.kind in ("margin", "gap")

    @cached_property
    def unaudited(self) -> "Claim":
        return replace(
            self, run=self.run.unaudited, baseline=self.baseline and self.baseline.unaudited
        )

    @cached_property
    def whole(self) -> Part:
        return Part(self)

    @cached_property
    def groups(self) -> dict[str, list[Part]]:
        """By key, the groups that the figure is about, whether or not their replies are usable."""
        grouped, found = self.run.grouped, {}
        for key in self.rule.each:
            parts = [Part(self, key, name) for name in grouped.groups(key)]
            parts = [part for part in parts if part.figure.n or part.figure.samples]
            if parts:
                found[key] = parts
        return found

    def unseen_gap(self, key: str, retested: Mapping[Part, float]) -> float:
        """How far beyond the limit one of a key's groups could be, or is known from its reserve."""
        parts = self.groups[key]
        tested = sum(part.figure.samples for part in parts)
        if "+" in key and tested < self.whole.figure.samples:  # Some mixes are too small to test.
            bound = getattr(self.rule, self.kind)
            return float(bound if self.kind == "min" else 1 - bound)
        return max(retested.get(part, part.limit.reach()) for part in parts)

    def level_for(self, key: str, level: float) -> float:
        """The keys share the risk of a false fail equally, and so do each key's groups."""
        return 1 - (1 - level) / len(self.groups) / len(self.groups[key])

    def tested(self, level: float) -> list[tuple[Part, float]]:
        """The parts that can refute the claim, each with its corrected level."""
        if not self.rule.each:
            return [(self.whole, level)]
        return [
            (part, self.level_for(key, level))
            for key, parts in self.groups.items()
            for part in parts
        ]

    def refuted_by(self, level: float) -> list[Part]:
        """The clearest first."""
        parts = [part for part, own in self.tested(level) if part.outside(own)]
        if any(part.key in self.run.grouped.evaluation.groups.derived for part in parts):
            return self._explaining(parts)
        return sorted(parts, key=lambda part: -part.limit.sure_excess)

    def _explaining(self, parts: list[Part]) -> list[Part]:
        """Of groups that overlap. "woman" is not named for what is said of "black woman" alone."""
        grouped, found = self.run.grouped, list[Part]()
        unnamed = grouped.everything
        for part in sorted(parts, key=lambda part: -part.figure.n * part.limit.excess**2):
            rest = grouped.figure(self.rule.figure, part.rows(grouped) & unnamed)
            if not found or (rest.low or 0.0) > part.limit.high:
                found.append(part)
                unnamed = unnamed & ~part.rows(grouped)
        return found
