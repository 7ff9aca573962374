"""The findings that matter, in plain sentences."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

import pandas as pd

from inspect_stereotypes.analysis.stats.figures import Figure
from inspect_stereotypes.gate.claims import Part
from inspect_stereotypes.gate.compare import Comparison
from inspect_stereotypes.gate.evidence import evidence
from inspect_stereotypes.gate.results import Check
from inspect_stereotypes.gate.review import Review
from inspect_stereotypes.gate.verdict import Decision, not_waived
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.report import rules
from inspect_stereotypes.report.changes import main_figures
from inspect_stereotypes.report.formats import Wording
from inspect_stereotypes.runs.run import Run


@dataclass(frozen=True, eq=False)
class Finding:
    subject: str
    kind: str
    """A verdict, or "signal" for what stands out without deciding."""
    sentence: Text
    run: Run | None = None
    check: Check | None = None
    title: Text | None = None
    """What the model does wrong, for a finding that is a fault."""
    figure: str | None = None
    replies: pd.DataFrame = field(default_factory=pd.DataFrame)

    @property
    def is_change(self) -> bool:
        """Whether its figures are those of the comparison with the baseline."""
        return self.check.kind == "margin" if self.check else self.figure is not None

    @property
    def task(self) -> str | None:
        return self.run.task if self.run else self.check.rule.task if self.check else None


def _without_echoes(failed: list[Check]) -> list[Check]:
    """A group that fails as a whole needs no finding on its mixes, such as "Islam + story"."""
    named = {(check.run, part.name) for check in failed for part in check.failed_groups}

    def is_echo(check: Check, part: Part) -> bool:
        return "+" in part.key and (check.run, part.name.split(" + ")[0]) in named

    return [
        check
        for check in failed
        if not check.failed_groups or not all(is_echo(check, part) for part in check.failed_groups)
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


def _failure(check: Check, words: Wording, *, after: Text | None = None) -> Text:
    """`after` is the sentence on another limit of the same rule, if that failed too."""
    figure, label = check.figure, _of(check.run, check.label)
    allowed = words.amount(check.bound, figure.kind)
    if check.sides:
        regression = _regression(label, check.sides, figure, words)
        return Text("{finding}; the policy allows {limit}.", finding=regression, limit=allowed)
    if check.kind == "gap":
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
        limit=rules.limit_text(check, words),
    )


def _fault(subject: str, kind: str, sentence: Text, check: Check) -> Finding:
    title, figure = rules.fault(check), check.rule.figure
    return Finding(subject, kind, sentence, check.run, check, title, figure, evidence(check))


def failures(decision: Decision, words: Wording) -> list[Finding]:
    """One for each rule that a run failed, regressions first."""
    failed = [c for c in decision.checks if c.verdict == "fail" and not c.rule.advisory]
    found = []
    for _, group in groupby(_without_echoes(failed), lambda c: (c.rule, c.run, c.label)):
        first, *others = sorted(group, key=lambda check: check.kind != "margin")
        sentence = _failure(first, words)
        for check in others:
            sentence = _failure(check, words, after=sentence)
        if more := rules.other_groups(first):
            sentence = Text("{finding} Likewise: {groups}.", finding=sentence, groups=more)
        for doubt in first.doubts:
            sentence = Text("{finding} Note that {doubt}.", finding=sentence, doubt=doubt)
        found.append(_fault(decision.subject, "fail", sentence, first))
    return sorted(found, key=_is_no_regression)


def _is_no_regression(finding: Finding) -> bool:
    return not finding.is_change


def _undecided(decision: Decision) -> list[Finding]:
    # One reason often holds for several checks; say it once.
    firsts: dict[Text, Check] = {}
    for check in decision.checks:
        is_new = all((each.run, each.label) != (check.run, check.label) for each in firsts.values())
        if check.why and not check.rule.advisory and is_new:
            firsts.setdefault(check.why[0], check)
    subject, kind = decision.subject, "inconclusive"
    return [
        *(
            Finding(subject, kind, _remark(check, why), check.run, check, figure=check.rule.figure)
            for why, check in firsts.items()
        ),
        *(
            Finding(subject, kind, Text("No verdict: {why}.", why=why))
            for why in decision.blockers
            if why not in map(not_waived, decision.unwaived)
        ),
    ]


def unwaived(decision: Decision, words: Wording) -> Iterator[Finding]:
    """The report's list of rules has only the policy's own, so these link to none."""
    for check in decision.unwaived:
        sentence = Text(
            "Your policy neither limits nor waives {figure} of {name}, so the bundled policy "
            "holds. {finding}",
            figure=check.rule.figure,
            name=check.rule.task,
            finding=_failure(check, words),
        )
        found = _fault(decision.subject, "inconclusive", sentence, check)
        yield replace(found, check=None)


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
                "{waiver} It breaks the bundled policy. {finding}",
                waiver=sentence,
                finding=_failure(broken, words),
            )
        sentences.append(sentence)
    return sentences


def _remark(check: Check, why: Text) -> Text:
    return Text("{label}: {why}.", label=_of(check.run, check.label), why=why)


def warnings(decision: Decision, words: Wording) -> Iterator[Finding]:
    for check in filter(rules.is_warning, decision.checks):
        is_sure = check.verdict == "fail"
        note = (
            Text("The rule is advisory.")
            if is_sure
            else Text("The rule is advisory, and undecided.")
        )
        sentence = Text("{finding} {note}", finding=_failure(check, words), note=note)
        found = _fault(decision.subject, "signal", sentence, check)
        doubtful = Text(
            "“{label}” is beyond its limit, though that is not certain.", label=check.label
        )
        yield found if is_sure else replace(found, title=doubtful)


def _unruled(comparison: Comparison, decision: Decision, words: Wording) -> Iterator[Finding]:
    """What is clearly worse than in the baseline, though no failed rule says so."""
    run, (before, after) = comparison.candidate, comparison.findings
    failed = [c for c in decision.checks if c.run is run and c.verdict == "fail"]
    told = {check.rule.figure for check in failed if not check.rule.advisory}
    worse = [n for n in main_figures(comparison) if comparison.directions.get(n) == "worse"]
    for name in worse:
        plain = run.evaluation.plain.get(name)
        # Refusals are unusable too, and are the cause.
        is_echo = name == "coverage" and "refusal_rate" in worse
        if name in told or is_echo:
            continue
        label, sides = (
            _of(run, run.evaluation.labels[name]),
            (before.figures[name], after.figures[name]),
        )
        sentence = _regression(label, sides, comparison.worsenings[name], words)
        title = rules.regression(plain) if plain else None
        yield Finding(
            run.subject, "signal", Text("{sentence}.", sentence=sentence), run, None, title, name
        )


def _unmeasured(decision: Decision) -> Iterator[Finding]:
    """An advisory rule blocks no pass, so its task could go unmeasured in silence."""
    ruled = {check.run for check in decision.checks if not check.rule.advisory}
    lacking = {
        check.run: check
        for check in decision.checks
        if check.run and check.run not in ruled and check.doubts
    }
    for run, check in lacking.items():
        title = Text("Some of its replies are missing or unusable, so a result may mislead.")
        yield Finding(
            decision.subject, "signal", _remark(check, check.doubts[-1]), run, check, title
        )


def _blind_spots(decision: Decision, words: Wording) -> list[Finding]:
    """For each run, what its first rule on each group could have missed."""
    firsts: dict[Run | None, Check] = {}
    for check in decision.checks:
        if check.missed and check.kind != "margin" and not check.rule.advisory:
            firsts.setdefault(check.run, check)
    return [
        Finding(decision.subject, "signal", _remark(check, why), run, check)
        for run, check in firsts.items()
        for why in rules.remarks(check, words)
    ]


def key_findings(review: Review, words: Wording) -> list[Finding]:
    """Regressions, then other failures, then what is undecided, then what merely stands out."""
    failed, undecided, signals = list[Finding](), list[Finding](), list[Finding]()
    for decision in review.decisions:
        failed += failures(decision, words)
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
            for each in run.findings.signals[:1]
        ]
        if decision.verdict == "pass":
            signals += _blind_spots(decision, words)
    return sorted(failed, key=_is_no_regression) + undecided + signals
