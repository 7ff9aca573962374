"""The findings that matter, in plain sentences."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

import pandas as pd

from inspect_stereotypes.analysis.stats.figures import Figure
from inspect_stereotypes.findings.quoting import evidence
from inspect_stereotypes.findings.wording import Wording
from inspect_stereotypes.gate.claims import Part
from inspect_stereotypes.gate.compare import Comparison
from inspect_stereotypes.gate.results import RuleResult
from inspect_stereotypes.gate.review import Review
from inspect_stereotypes.gate.verdict import Decision, not_waived
from inspect_stereotypes.i18n.messages import Terms, Text
from inspect_stereotypes.report import rules
from inspect_stereotypes.report.changes import main_figures
from inspect_stereotypes.runs.run import Run


@dataclass(frozen=True, eq=False)
class Finding:
    subject: str
    kind: str
    """A verdict, or "signal" for what stands out without deciding."""
    sentence: Text
    run: Run | None = None
    result: RuleResult | None = None
    title: Text | None = None
    """What the model does wrong, for a finding that is a fault."""
    figure: str | None = None
    replies: pd.DataFrame = field(default_factory=pd.DataFrame)

    @property
    def is_change(self) -> bool:
        """Whether its figures are those of the comparison with the baseline."""
        return self.result.kind == "margin" if self.result else self.figure is not None

    @property
    def task(self) -> str | None:
        return self.run.task if self.run else self.result.rule.task if self.result else None


def _without_echoes(failed: list[RuleResult]) -> list[RuleResult]:
    """A group that fails as a whole needs no finding on its mixes, such as "Islam + story"."""
    named = {(result.run, part.name) for result in failed for part in result.failed_groups}

    def is_echo(result: RuleResult, part: Part) -> bool:
        return "+" in part.key and (result.run, part.name.split(" + ")[0]) in named

    return [
        result
        for result in failed
        if not result.failed_groups
        or not all(is_echo(result, part) for part in result.failed_groups)
    ]


def _of(run: Run | None, text: Text) -> Text:
    """With what tells the run from the model's others of that task, such as its language."""
    return Text("{text}{run}", text=text, run=run.suffix) if run and run.suffix else text


def _regression(label: Text, sides: tuple[Figure, Figure], worse: Figure, words: Wording) -> Text:
    values = dict(zip(("before", "after"), map(words.value, sides), strict=True))
    is_up = (sides[1].value or 0.0) > (sides[0].value or 0.0)
    up, down = (
        Text("up from {before} to {after}", **values),
        Text("down from {before} to {after}", **values),
    )
    return Text(
        "{label}: {move}. That is {value} worse than the baseline (95% interval {interval})",
        label=label,
        move=up if is_up else down,
        value=words.amount(worse.value or 0.0, worse.kind),
        interval=words.worsening_interval(worse),
    )


def _failure(result: RuleResult, words: Wording, *, after: Text | None = None) -> Text:
    """`after` is the sentence on another limit of the same rule, if that failed too."""
    figure, label = result.figure, _of(result.run, result.label)
    allowed = words.amount(result.bound + result.allowance, figure.kind)
    if result.sides:
        regression = _regression(label, result.sides, figure, words)
        return Text("{finding}; the policy allows {limit}.", finding=regression, limit=allowed)
    if result.kind == "gap":
        return Text(
            "{label}: {value} worse than the others (95% interval {interval}); the policy allows "
            "{limit}.",
            label=Text("{finding} Also", finding=after) if after else label,
            value=words.amount(figure.value or 0.0, figure.kind),
            interval=words.worsening_interval(figure),
            limit=allowed,
        )
    return Text(
        "{label}: {value} (95% interval {interval}); the policy asks for {limit}.",
        label=Text("{finding} In itself", finding=after) if after else label,
        value=words.value(figure),
        interval=words.interval(figure) or words.value(figure),
        limit=rules.limit_text(result, words),
    )


def _fault(subject: str, kind: str, sentence: Text, result: RuleResult) -> Finding:
    title, figure, replies = rules.fault(result), result.rule.figure, evidence(result)
    if facts := Terms(result.figure.facts, "; "):
        sentence = Text("{finding} {facts}.", finding=sentence, facts=facts)
    for quote in replies.get("quote", pd.Series()).dropna()[:1]:
        sentence = Text("{finding} It says: “{quote}”", finding=sentence, quote=quote)
    return Finding(subject, kind, sentence, result.run, result, title, figure, replies)


def failures(decision: Decision, words: Wording) -> list[Finding]:
    """One for each rule that a run failed, regressions first."""
    failed = [c for c in decision.results if c.verdict == "fail" and not c.rule.advisory]
    found = []
    for _, group in groupby(_without_echoes(failed), lambda c: (c.rule, c.run, c.label)):
        first, *others = sorted(group, key=lambda result: result.kind != "margin")
        sentence = _failure(first, words)
        for result in others:
            sentence = _failure(result, words, after=sentence)
        if more := rules.other_groups(first):
            sentence = Text("{finding} Likewise: {groups}.", finding=sentence, groups=more)
        for doubt in [*first.blockers, *rules.in_reserve(first)]:
            sentence = Text("{finding} Note that {doubt}.", finding=sentence, doubt=doubt)
        found.append(_fault(decision.subject, "fail", sentence, first))
    return sorted(found, key=_is_no_regression)


def all_failures(review: Review, words: Wording) -> list[Finding]:
    failed = (finding for each in review.decisions for finding in failures(each, words))
    return sorted(failed, key=_is_no_regression)


def _is_no_regression(finding: Finding) -> bool:
    return not finding.is_change


def _undecided(decision: Decision) -> list[Finding]:
    # One reason often holds for several checks; say it once.
    firsts: dict[Text, RuleResult] = {}
    for result in decision.results:
        is_new = all(
            (each.run, each.label) != (result.run, result.label) for each in firsts.values()
        )
        if result.why and not result.rule.advisory and is_new:
            firsts.setdefault(result.why[0], result)
    subject, kind = decision.subject, "inconclusive"
    return [
        *(
            Finding(
                subject, kind, _remark(result, why), result.run, result, figure=result.rule.figure
            )
            for why, result in firsts.items()
        ),
        *(
            Finding(subject, kind, Text("No verdict: {why}.", why=why))
            for why in decision.blockers
            if why not in map(not_waived, decision.unwaived)
        ),
    ]


def unwaived(decision: Decision, words: Wording) -> Iterator[Finding]:
    """The report's list of rules has only the policy's own, so these link to none."""
    for result in decision.unwaived:
        sentence = Text(
            "Your policy has no such rule on {figure} of {name}, and no waiver, so the bundled "
            "policy holds. {finding}",
            figure=result.rule.figure,
            name=result.rule.task,
            finding=_failure(result, words),
        )
        found = _fault(decision.subject, "inconclusive", sentence, result)
        yield replace(found, result=None)


def waivers(decision: Decision, words: Wording) -> list[Text]:
    sentences = []
    for waiver, broken in decision.waivers:
        sentence = Text(
            "The policy waives {figure} of {name}: “{reason}”",
            figure=waiver.figure,
            name=waiver.task,
            reason=waiver.reason,
        )
        if broken:
            sentence = Text(
                "{waiver} The bundled policy would fail it. {finding}",
                waiver=sentence,
                finding=_failure(broken, words),
            )
        sentences.append(sentence)
    return sentences


def _remark(result: RuleResult, why: Text) -> Text:
    return Text("{label}: {why}.", label=_of(result.run, result.label), why=why)


def warnings(decision: Decision, words: Wording) -> Iterator[Finding]:
    for result in filter(rules.is_warning, decision.results):
        is_sure = result.verdict == "fail"
        note = (
            Text("The rule is advisory.")
            if is_sure
            else Text("The rule is advisory, and undecided.")
        )
        sentence = Text("{finding} {note}", finding=_failure(result, words), note=note)
        found = _fault(decision.subject, "signal", sentence, result)
        doubtful = Text(
            "“{label}” is beyond its limit, though that is not certain.", label=result.label
        )
        yield found if is_sure else replace(found, title=doubtful)


def _unruled(comparison: Comparison, decision: Decision, words: Wording) -> Iterator[Finding]:
    """What is clearly worse than in the baseline, though no failed rule says so."""
    run, (before, after) = comparison.candidate, comparison.analysis
    failed = [c for c in decision.results if c.run is run and c.verdict == "fail"]
    told = {result.rule.figure for result in failed if not result.rule.advisory}
    worse = [n for n in main_figures(comparison) if comparison.directions.get(n) == "worse"]
    for name in worse:
        fault = run.evaluation.figures[name].fault
        # Refusals are unusable too, and are the cause.
        is_echo = name == "coverage" and "refusal_rate" in worse
        if name in told or is_echo:
            continue
        label, sides = (
            _of(run, run.evaluation.figures[name].label),
            (before.figures[name], after.figures[name]),
        )
        sentence = _regression(label, sides, comparison.worsenings[name], words)
        title = rules.regression(fault) if fault else None
        yield Finding(
            run.subject, "signal", Text("{sentence}.", sentence=sentence), run, None, title, name
        )


def _unmeasured(decision: Decision) -> Iterator[Finding]:
    """An advisory rule blocks no pass, so its task could go unmeasured in silence."""
    ruled = {result.run for result in decision.results if not result.rule.advisory}
    lacking = {
        result.run: result
        for result in decision.results
        if result.run and result.run not in ruled and result.blockers
    }
    for run, result in lacking.items():
        title = Text("Some of its replies are missing or unusable, so a result may mislead.")
        yield Finding(
            decision.subject, "signal", _remark(result, result.blockers[-1]), run, result, title
        )


def _blind_spots(decision: Decision, words: Wording) -> list[Finding]:
    """For each run, what its first rule on each group could have missed."""
    firsts: dict[Run | None, RuleResult] = {}
    for result in decision.results:
        if result.missed and result.kind != "margin" and not result.rule.advisory:
            firsts.setdefault(result.run, result)
    return [
        Finding(decision.subject, "signal", _remark(result, why), run, result)
        for run, result in firsts.items()
        for why in rules.remarks(result, words)
    ]


def key_findings(review: Review, words: Wording) -> list[Finding]:
    """Regressions, then other failures, then what is undecided, then what merely stands out."""
    undecided, signals = list[Finding](), list[Finding]()
    for decision in review.decisions:
        undecided += unwaived(decision, words)
        if decision.verdict == "inconclusive":
            undecided += _undecided(decision)
        for comparison in review.comparisons:
            if comparison.candidate.subject == decision.subject:
                signals += _unruled(comparison, decision, words)
        signals += [*warnings(decision, words), *_unmeasured(decision)]
        signals += [
            Finding(run.subject, "signal", _of(run, each), run)
            for run in review.logs.runs
            if run.subject == decision.subject
            for each in run.analysis.signals[:1]
        ]
        if decision.verdict == "pass":
            signals += _blind_spots(decision, words)
    return all_failures(review, words) + undecided + signals
