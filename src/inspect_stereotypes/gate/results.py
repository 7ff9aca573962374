"""One limit of one rule on one run: its verdict, and the reasons for it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from inspect_stereotypes.analysis.harm.allowance import AllowingLimit
from inspect_stereotypes.analysis.stats.decision import Verdict
from inspect_stereotypes.analysis.stats.figures import ALPHA, Figure
from inspect_stereotypes.analysis.stats.power import BY_VALUE, POWER, fails_from
from inspect_stereotypes.core.interim import InterimAnalysis
from inspect_stereotypes.core.stamp import ReserveName
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.gate.claims import Claim, Part
from inspect_stereotypes.gate.follow_up import FollowUp
from inspect_stereotypes.gate.policy import Kind, Rule
from inspect_stereotypes.gate.undecided import why_undecided
from inspect_stereotypes.i18n.messages import Terms, Text
from inspect_stereotypes.runs.run import Run

_BEYOND_DOUBT = 0.999


@dataclass(frozen=True, eq=False, kw_only=True)
class RuleResult:
    """As it stands, of a limit that could not be tested. `TestedResult` is of one that was."""

    rule: Rule
    kind: Kind
    obstacle: Text | None = None
    """Why it could not be tested."""
    run: Run | None = None
    baseline: Run | None = None
    blockers: list[Text] = field(default_factory=list)
    """Faults of the run that keep it from passing, whatever the figure."""
    trusted: bool = True
    """False if the replies or labels behind the figure can neither pass nor fail a model."""
    verdict: Verdict = "inconclusive"
    alpha: float = ALPHA
    """Its share of the risk of a false fail, before any is spent on interim analyses."""
    follow_up: FollowUp | None = None
    convicted: Sequence[Part] = ()
    """The groups that their reserves show to be outside."""
    command: str = ""
    """The one that asks the missing reserves, unless the model has failed."""

    @property
    def bound(self) -> float:
        return float(getattr(self.rule, self.kind))

    @property
    def interim(self) -> InterimAnalysis | None:
        return self.run.interim if self.run else None

    @property
    def where(self) -> Terms:
        """What the rule is narrowed to, and the group that failed worst."""
        return Terms([*self.rule.where.values(), *(part.name for part in self.failed_groups[:1])])

    @property
    def label(self) -> Text:
        label = evaluations()[self.rule.task].figures[self.rule.figure].label
        return Text("{label} ({where})", label=label, where=self.where) if self.where else label

    @cached_property
    def why(self) -> list[Text]:
        """The blockers and, if inconclusive, any other reason, and what would decide."""
        more = self._undecided() if self.verdict == "inconclusive" else []
        return list(dict.fromkeys(self.blockers + more))

    @cached_property
    def figure(self) -> Figure:
        return Figure(None, 0, reason=self.obstacle)

    @cached_property
    def failed_groups(self) -> list[Part]:
        return []

    @cached_property
    def missed(self) -> dict[str, float]:
        return {}

    @cached_property
    def strong_suspects(self) -> list[Part]:
        return []

    @cached_property
    def cleared(self) -> list[Part]:
        return []

    @cached_property
    def wronged(self) -> list[Part]:
        """The groups that keep it from passing and could be followed up, the clearest first."""
        return []

    @cached_property
    def outside_in_reserve(self) -> list[Part]:
        return self.follow_up.outside(self.strong_suspects) if self.follow_up else []

    @property
    def reserve(self) -> Run | None:
        """The one that its figure is of, if it failed there."""
        worst = [*self.failed_groups, *self.convicted][:1]
        retests = self.follow_up.retests if self.follow_up and worst else []
        return next((each.run for each in retests if worst[0] in each.parts), None)

    @property
    def reserves_wanted(self) -> list[ReserveName]:
        """Those that could decide on a suspect, and have yet to be asked."""
        follow_up = self.follow_up
        if follow_up is None or self.blockers:
            return []
        return [name for part in follow_up.suspects for name in follow_up.missing(part)]

    def fail_level(self, alpha: float) -> float:
        return 1 - alpha * (self.interim.fail_alpha / ALPHA if self.interim else 1)

    @property
    def sides(self) -> tuple[Figure, Figure] | None:
        return None

    @property
    def seems_outside(self) -> bool:
        return False

    @property
    def allowance(self) -> float:
        """What the limit gains for the grader's false alarms."""
        return 0.0

    @property
    def needs_proof(self) -> bool:
        return True

    @property
    def is_beyond_doubt(self) -> bool:
        """Whether every group is so far inside that the limit cannot be the true value."""
        return False

    def outside(self, level: float) -> bool:
        return False

    def inside(self) -> bool:
        return False

    def _undecided(self) -> list[Text]:
        return [self.obstacle] if self.obstacle else []


@dataclass(frozen=True, eq=False, kw_only=True)
class TestedResult(RuleResult):
    """For a margin or a gap, the figure is how much worse the run or the group is."""

    claim: Claim
    run: Run

    @property
    def pass_level(self) -> float | None:
        alpha = self.interim.pass_alpha if self.interim else ALPHA
        return alpha and 1 - alpha

    @property
    def is_beyond_doubt(self) -> bool:
        return all(part.limit.inside(_BEYOND_DOUBT) for part, _ in self.claim.tested(_BEYOND_DOUBT))

    def outside(self, level: float) -> bool:
        if not self.trusted:
            return False
        return any(part.outside(own) for part, own in self.claim.tested(self.fail_level(1 - level)))

    def inside(self) -> bool:
        """A rule for each group needs the groups together inside, and none looking outside."""
        if self.blockers or not self.pass_level:
            return False
        is_inside = self.claim.whole.inside(self.pass_level if self.needs_proof else BY_VALUE)
        is_inside = is_inside or (not self.needs_proof and self.claim.whole.figure.is_chance())
        is_open = self.uncleared or self.follow_up_obstacles
        return is_inside and not is_open and self._had_planned_power

    @cached_property
    def strong_suspects(self) -> list[Part]:
        """Groups that block a pass unless their reserve clears them.

        Most would fail this rule on its own, and the other rules make that too little.
        """
        if not self.rule.each:
            return []
        strict = self.run.holding(self.rule.figure).evaluation.groups.strict
        tested = [
            (part, 1 - ALPHA if set(part.key.split("+")) <= set(strict) else own)
            for part, own in self.claim.tested(1 - ALPHA)
        ]
        found = [part for part, own in tested if part.seems_outside(own) or part.is_disputed(own)]
        found += self.follow_up.strong_suspects if self.follow_up else []
        return list(dict.fromkeys(found + self.furthest_behind))

    @cached_property
    def furthest_behind(self) -> list[Part]:
        """If the figure is the groups' largest gap and is outside, those whose gap it is."""
        whole = self.claim.whole
        is_gap = (self.kind, whole.figure.kind) == ("max", "points")
        if not (is_gap and self.needs_proof and self.seems_outside):
            return []
        parts = [part for part, _ in self.claim.tested(1 - ALPHA) if part.limit.excess > 0]
        worst = max((part.limit.excess for part in parts), default=math.nan)
        is_largest = math.isclose(worst, whole.limit.excess)
        return [part for part in parts if is_largest and math.isclose(part.limit.excess, worst)]

    @cached_property
    def cleared(self) -> list[Part]:
        if (follow_up := self.follow_up) is None:
            return []
        return [
            part
            for part in follow_up.suspects
            if follow_up.is_cleared(part, self.strong_suspects) and not part.is_disputed(1 - ALPHA)
        ]

    @cached_property
    def wronged(self) -> list[Part]:
        followed = {part.id for part in self.follow_up.parts} if self.follow_up else set()
        whole = [self.claim.whole] if self.verdict == "fail" else []
        parts = (*whole, *self.failed_groups, *self.uncleared, *self.outside_in_reserve)
        found = {part.id: part for part in parts}
        return [part for name, part in found.items() if name in followed]

    @property
    def uncleared(self) -> list[Part]:
        return [part for part in self.strong_suspects if part not in self.cleared]

    @cached_property
    def follow_up_obstacles(self) -> list[Text]:
        if self.follow_up is None:
            return []
        return self.follow_up.obstacles(self.strong_suspects, self.command)

    @cached_property
    def _had_planned_power(self) -> bool:
        """Whether each group is already clear of any value that the whole run would catch.

        The whole run misses such a value one time in five. This misses it one time in ten.
        """
        interim, claim = self.interim, self.claim
        if not (interim and interim.is_early and self.rule.each):
            return True
        # As a rate of errors, and with every reply independent. Both err towards asking more.
        is_floor = self.kind == "min" and claim.whole.limit.figure.kind == "rate"
        limit = 1 - self.bound if is_floor else abs(self.bound)
        for part, level in claim.tested(1 - self.alpha):
            replies = math.ceil(part.figure.samples * interim.planned / interim.samples)
            caught = fails_from(limit, ((1, replies),), level) if replies else limit
            if (
                caught is not None
                and part.could_exceed(caught - limit, POWER)
                and part not in self.cleared
            ):
                return False
        return True

    @cached_property
    def failed_groups(self) -> list[Part]:
        if self.verdict != "fail" or not self.rule.each:
            return []
        found = self.claim.refuted_by(self.fail_level(self.alpha)) + list(self.convicted)
        return [part for at, part in enumerate(found) if all(part.id != p.id for p in found[:at])]

    @cached_property
    def missed(self) -> dict[str, float]:
        """By key, how far beyond the limit one group could be, in a rule for each that passed."""
        if self.verdict != "pass":
            return {}
        retested = {
            part: max(own.limit.reach() for _, own in self.follow_up.retested(part))
            for part in self.cleared
            if self.follow_up
        }
        return {key: self.claim.unseen_gap(key, retested) for key in self.claim.groups}

    @cached_property
    def figure(self) -> Figure:
        """The clearest group's if one failed, and else that of all the rule's samples."""
        if self.failed_groups:
            return self.failed_groups[0].limit.figure
        whole = next(iter(self.convicted), self.claim.whole).limit.figure
        return Figure(None, whole.n, kind=whole.kind) if self.kind == "gap" else whole

    @property
    def sides(self) -> tuple[Figure, Figure] | None:
        """For a margin, the baseline's value and the run's, of which `figure` is the worsening."""
        if self.claim.baseline is None:
            return None
        part = next(iter(self.failed_groups), self.claim.whole)
        return part.own(self.claim.baseline.grouped), part.figure

    @property
    def seems_outside(self) -> bool:
        """By its value alone, whatever its interval."""
        return self.claim.whole.limit.excess > 0

    @property
    def allowance(self) -> float:
        limit = next(iter(self.failed_groups), self.claim.whole).limit
        return limit.high - self.bound if isinstance(limit, AllowingLimit) else 0.0

    @property
    def needs_proof(self) -> bool:
        return self.claim.whole.figure.needs_proof

    def _undecided(self) -> list[Text]:
        return why_undecided(self)
