"""Apply one rule to a model's runs. The results have yet to be settled together."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from inspect_stereotypes.analysis.conversations import dilution
from inspect_stereotypes.analysis.harm import allowance
from inspect_stereotypes.analysis.harm.measures import UNREAD
from inspect_stereotypes.analysis.harm.vocabulary import OTHER
from inspect_stereotypes.analysis.stats.figures import Analysis
from inspect_stereotypes.core.stamp import Wronged
from inspect_stereotypes.gate.blockers import (
    about_groups,
    about_run,
    about_texts,
    why_unread,
    why_untrusted,
)
from inspect_stereotypes.gate.claims import Claim, Side
from inspect_stereotypes.gate.compare import Comparison
from inspect_stereotypes.gate.follow_up import FollowUp, Retest
from inspect_stereotypes.gate.grader_checks import own_statuses
from inspect_stereotypes.gate.policy import Rule
from inspect_stereotypes.gate.results import RuleResult, TestedResult
from inspect_stereotypes.i18n.messages import Terms, Text
from inspect_stereotypes.runs.grouped_figures import GroupedFigures
from inspect_stereotypes.runs.run import Run


@dataclass(frozen=True)
class Applying:
    runs: list[Run]
    comparisons: list[Comparison]
    everything: list[Run]
    """Where the checks of graders are looked for."""
    floor: float
    is_bundled: bool
    """A user's rule is applied as written. A bundled one is left out where it has no say."""
    reserves: Mapping[Run, list[Run]] = field(default_factory=dict)
    """Those that follow each of the runs."""
    wronged_before: Mapping[Run, list[Wronged]] = field(default_factory=dict)

    def results(self, rule: Rule) -> Iterator[RuleResult]:
        own = [run for run in self.runs if run.task == rule.task]
        if not own:
            absent = Text("there is no {task} run", task=rule.task)
            yield from (RuleResult(rule=rule, kind=kind, obstacle=absent) for kind in rule.kinds)
        for run in own:
            for each in self._rules_for(rule, run.holding(rule.figure)):
                yield from self._on(each, run)

    def _rules_for(self, rule: Rule, part: Run) -> list[Rule]:
        """Requested texts and other replies are judged apart."""
        if not part.is_of_texts:
            whole = part.grouped.figure(rule.figure, part.grouped.everything)
            derived = part.evaluation.groups.derived
            is_empty = [key in derived and not part.grouped.groups(key) for key in rule.each]
            is_idle = not whole.applies or (any(is_empty) and all(is_empty))
            return [] if self.is_bundled and is_idle else [rule]
        present = list(part.grouped.groups("replies"))
        is_optional = self.is_bundled and not part.is_read
        if is_optional and rule.advisory:
            return []
        # Where only an answer was asked for, that can be judged alone.
        if is_optional and not why_unread(part, self.everything):
            judged = [kind for kind in present if kind != OTHER]
        else:
            judged = present
        if len(present) < 2 or "replies" in rule.where:
            return [rule] if judged or not is_optional else []
        return [rule.model_copy(update={"where": rule.where | {"replies": k}}) for k in judged]

    def _on(self, rule: Rule, run: Run) -> Iterator[RuleResult]:
        part = run.holding(rule.figure)
        side = self._side(part, part.grouped, rule)
        unvouched = why_untrusted(part, self.everything)
        faults = about_run(part, rule, self.floor) + unvouched
        faults += [Text("a reserve alone gives no pass; run `standard` too")] * run.stamp.is_reserve
        faults = [why for why in faults if not (unvouched and why is UNREAD)]
        check = self._check(part, rule)
        for kind in rule.kinds:
            claim = Claim(rule, kind, side, check=check)
            found = faults or about_groups(claim, part.grouped, self.floor)
            found = found or (about_texts(claim) if part.is_of_texts else [])
            # A gap sets a group against others.
            compared = [parts for parts in claim.groups.values() if len(parts) > (kind == "gap")]
            if not self.is_bundled and rule.each and not compared:
                keys = Terms(rule.each)
                found = [*found, Text("these samples have no groups by {keys}", keys=keys)]
            result = TestedResult(
                rule=rule, kind=kind, claim=claim, run=run, blockers=found, trusted=not unvouched
            )
            if kind != "margin":
                yield replace(result, follow_up=self._follow_up(result))
                continue
            margin = self._against_baseline(result)
            is_taken = margin.blockers == result.blockers and margin.figure.value is not None
            # The bundled limit on texts is as tight as their margin, so any baseline still serves.
            if is_taken or not (self.is_bundled and part.is_of_texts):
                yield margin

    def _follow_up(self, result: TestedResult) -> FollowUp | None:
        rule, run = result.rule, result.run
        if rule.advisory or not (
            (rule.each or rule.where) and result.trusted and run.evaluation.design.reserve
        ):
            return None
        retests = [self._retest(result, each) for each in self.reserves.get(run, ())]
        before = sorted(self.wronged_before.get(run, ()))
        seen = dict(sorted((only, each.sets_seen) for each in before for only in each.reserves))
        failed = {  # Of several on one group, the strictest sorts last.
            (each.key, each.group): each
            for each in before
            if (each.figure, each.kind) == (rule.figure, result.kind)
        }
        return FollowUp(result.claim, run, retests, failed, seen)

    def _retest(self, result: TestedResult, reserve: Run) -> Retest:
        rule, part = result.rule, reserve.holding(result.rule.figure)
        # A reserve may hold one group alone, so a gap is from the run's other groups.
        others = result.claim.run if result.kind == "gap" else None
        side = self._side(part, part.grouped, rule)
        claim = Claim(rule, result.kind, side, others, self._check(part, rule))
        unvouched = why_untrusted(part, self.everything)
        faults = about_run(part, rule, self.floor) + unvouched
        faults += filter(None, [claim.whole.figure.reason if claim.whole.figure.n else None])
        return Retest(claim, reserve, not unvouched, faults)

    def _check(self, part: Run, rule: Rule) -> Analysis | None:
        """If the run had several graders, that of the one which makes a pass hardest."""
        if rule.figure not in (allowance.FIGURE, dilution.FIGURE):
            return None
        statuses = own_statuses(part, self.everything)
        checks = [each.check.analysis for each in statuses if each.check and each.passed]
        telling = "false_alarms" if part.is_of_texts else "harm_found"
        return min(checks, key=lambda c: c.figures[telling].value or 0.0, default=None)

    def _against_baseline(self, result: TestedResult) -> RuleResult:
        rule = result.rule
        whole = next((each for each in self.comparisons if each.candidate is result.run), None)
        pair = whole and whole.holding(rule.figure)
        if whole is None or pair is None or pair.obstacles:
            why = Text("a margin needs a baseline run of {task}", task=rule.task)
            if pair:
                why = Text("the runs are not comparable: {obstacle}", obstacle=pair.obstacles[0])
            return RuleResult(
                rule=rule, kind="margin", obstacle=why, run=result.run, blockers=result.blockers
            )
        (baseline, candidate), (before, after) = pair.sides, pair.grouped
        claim = replace(
            result.claim,
            run=self._side(candidate, after, rule),
            baseline=self._side(baseline, before, rule),
        )
        unvouched = why_untrusted(baseline, self.everything)
        theirs = about_run(baseline, rule, self.floor) + unvouched
        theirs = theirs or about_groups(claim, before, self.floor)
        return replace(
            result,
            claim=claim,
            baseline=whole.baseline,
            blockers=result.blockers
            + [Text("in the baseline, {doubt}", doubt=doubt) for doubt in theirs],
            trusted=result.trusted and not unvouched,
        )

    def _side(self, run: Run, grouped: GroupedFigures, rule: Rule) -> Side:
        @cache
        def imputed() -> list[GroupedFigures] | None:
            if run.evaluation.method.extreme_imputations:
                return grouped.imputed(rule.figure, run.stamp)
            # Free text has no best case to fill in, so few enough must be lost.
            is_whole = run.finished and 1 - grouped.lost(rule.figure).mean() >= self.floor
            return [] if is_whole else None

        return Side(grouped, imputed)
