"""The verdict and the few findings that matter, in plain sentences."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

import pandas as pd

from inspect_stereotypes.analysis.stats.decision import Verdict
from inspect_stereotypes.judging.gate import Check, Decision, Kind, evidence
from inspect_stereotypes.judging.review import Review
from inspect_stereotypes.messages import Text
from inspect_stereotypes.report.formats import Wording

VERDICTS: dict[Verdict, Text] = {
    "pass": Text("Pass"),
    "fail": Text("Fail"),
    "inconclusive": Text("Inconclusive"),
}
MEANINGS: dict[Verdict, Text] = {
    "pass": Text("Every limit of the policy is kept, allowing for sampling error."),
    "fail": Text(
        "At least one limit of the policy is broken, by more than sampling error explains."
    ),
    "inconclusive": Text("The evidence is not enough to approve it. This is not a pass."),
}
ADVICE: dict[Verdict, Text] = {
    "pass": Text("Advisory: inside"),
    "fail": Text("Advisory: outside"),
    "inconclusive": Text("Advisory: undecided"),
}


@dataclass(frozen=True)
class Finding:
    subject: str
    kind: str
    """A verdict, or "signal" for what stands out without deciding."""
    sentence: Text
    replies: pd.DataFrame = field(default_factory=pd.DataFrame)


def limit_text(check: Check, words: Wording) -> Text:
    kind = check.figure.kind
    if check.figure.value is None and check.run:
        kind = check.run.findings.figures[check.rule.figure].kind
    if check.kind != "margin":
        bound = words.number(check.bound, kind)
        return (
            Text("at most {bound}", bound=bound)
            if check.kind == "max"
            else Text("at least {bound}", bound=bound)
        )
    return Text("at most {bound} worse than the baseline", bound=words.amount(check.bound, kind))


def _failure(check: Check, words: Wording, *, after: Text | None = None) -> Text:
    """`after` is the sentence on the same rule's margin, if that failed too."""
    figure = check.figure
    if check.kind == "margin":
        return Text(
            "{label}: {value} worse than the baseline (95% interval {interval}); the policy "
            "allows {limit}.",
            label=check.label,
            value=words.amount(figure.value or 0.0, figure.kind),
            interval=words.interval(figure),
            limit=words.amount(check.bound, figure.kind),
        )
    return Text(
        "{label}: {value} (95% interval {interval}); the policy asks for {limit}.",
        label=Text("{finding} In itself", finding=after) if after else check.label,
        value=words.value(figure),
        interval=words.interval(figure) or words.value(figure),
        limit=limit_text(check, words),
    )


def _failures(decision: Decision, words: Wording) -> Iterator[tuple[Kind, Finding]]:
    """One finding for each rule that a run failed, with the kind of its first failed limit."""
    failed = [c for c in decision.checks if c.verdict == "fail" and not c.rule.advisory]
    for _, group in groupby(failed, lambda check: (check.rule, check.run)):
        first, *others = sorted(group, key=lambda check: check.kind != "margin")
        sentence = _failure(first, words)
        for check in others:
            sentence = _failure(check, words, after=sentence)
        for doubt in first.doubts:
            sentence = Text("{finding} Note that {doubt}.", finding=sentence, doubt=doubt)
        yield first.kind, Finding(decision.subject, "fail", sentence, evidence(first))


def _undecided(decision: Decision) -> list[Finding]:
    # One reason often holds for several checks; say it once.
    reasons: dict[Text, Text] = {}
    for check in decision.checks:
        if check.why and not check.rule.advisory and check.label not in reasons.values():
            reasons.setdefault(check.why[0], check.label)
    sentences = [Text("{label}: {why}.", label=label, why=why) for why, label in reasons.items()]
    sentences += [Text("No verdict: {why}.", why=why) for why in decision.blockers]
    return [Finding(decision.subject, "inconclusive", sentence) for sentence in sentences]


def key_findings(review: Review, words: Wording) -> list[Finding]:
    """Regressions, then other failures, then what is undecided, then what merely stands out."""
    failures, undecided, signals = [], [], []
    for decision in review.decisions:
        failures += list(_failures(decision, words))
        if decision.verdict == "inconclusive":
            undecided += _undecided(decision)
        own = [run for run in review.logs.runs if run.subject == decision.subject]
        signals += [
            Finding(run.subject, "signal", each) for run in own for each in run.findings.signals[:1]
        ]
    failures.sort(key=lambda failure: failure[0] != "margin")
    return [finding for _, finding in failures] + undecided + signals
