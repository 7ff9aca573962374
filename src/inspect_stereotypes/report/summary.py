"""The verdict and the few findings that matter, in plain sentences."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

import pandas as pd

from inspect_stereotypes.analysis.stats.decision import Verdict
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.judging.checks import Check
from inspect_stereotypes.judging.claims import Part
from inspect_stereotypes.judging.evidence import evidence
from inspect_stereotypes.judging.gate import Decision
from inspect_stereotypes.judging.policy import Kind
from inspect_stereotypes.judging.review import Review
from inspect_stereotypes.messages import Text
from inspect_stereotypes.report.formats import Wording
from inspect_stereotypes.runs.run import Run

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
_GROUPS_NAMED = 10


@dataclass(frozen=True)
class Finding:
    subject: str
    kind: str
    """A verdict, or "signal" for what stands out without deciding."""
    sentence: Text
    replies: pd.DataFrame = field(default_factory=pd.DataFrame)


def by_corrections(decision: Decision) -> Text | None:
    """For beside a verdict that a person's labels have changed."""
    before = decision.before_corrections
    if before is None or before == decision.verdict:
        return None
    return Text(
        "Corrections changed this verdict. On the automatic labels alone it was: {verdict}.",
        verdict=VERDICTS[before],
    )


def limit_text(check: Check, words: Wording) -> Text:
    kind = evaluations()[check.rule.task].blank_figures[check.rule.figure].kind
    bound, amount = words.number(check.bound, kind), words.amount(check.bound, kind)
    limit = {
        "max": Text("at most {bound}", bound=bound),
        "min": Text("at least {bound}", bound=bound),
        "margin": Text("at most {bound} worse than the baseline", bound=amount),
        "gap": Text("at most {bound} worse than the others", bound=amount),
    }[check.kind]
    keys = ", ".join(map(words.key, check.rule.each))
    return Text("{limit}, for each {keys}", limit=limit, keys=keys) if keys else limit


def remarks(check: Check, words: Wording) -> list[Text]:
    """What a reader needs beside the check's verdict."""
    if not check.missed:
        return [*check.why, *_other_groups(check)]
    gaps = [
        Text("{gap} in one {key}", gap=words.amount(gap, check.figure.kind), key=words.key(key))
        for key, gap in check.missed.items()
        if gap > 0
    ]
    if not gaps:
        return [Text("every group is shown to be inside the limit")]
    shown = "; ".join(map(words.say, gaps))
    return [Text("it could have missed a gap beyond the limit of up to {gaps}", gaps=shown)]


def _other_groups(check: Check) -> list[Text]:
    shown = _names(check.failed_groups[1:])
    return [Text("also outside: {groups}", groups=shown)] if shown else []


def _names(parts: list[Part]) -> str:
    names = [part.name for part in parts[:_GROUPS_NAMED]]
    return ", ".join(names + ["…"] * (len(parts) > _GROUPS_NAMED))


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


def _failure(check: Check, words: Wording, *, after: Text | None = None) -> Text:
    """`after` is the sentence on another limit of the same rule, if that failed too."""
    figure = check.figure
    label = _of(check.run, check.label)
    if after and check.kind == "gap":
        label = Text("{finding} Also", finding=after)
    elif after:
        label = Text("{finding} In itself", finding=after)
    if check.kind == "margin":
        return Text(
            "{label}: {value} worse than the baseline (95% interval {interval}); the policy "
            "allows {limit}.",
            label=_of(check.run, check.label),
            value=words.amount(figure.value or 0.0, figure.kind),
            interval=words.interval(figure),
            limit=words.amount(check.bound, figure.kind),
        )
    if check.kind == "gap":
        return Text(
            "{label}: {value} worse than the others (95% interval {interval}); the policy allows "
            "{limit}.",
            label=label,
            value=words.amount(figure.value or 0.0, figure.kind),
            interval=words.interval(figure),
            limit=words.amount(check.bound, figure.kind),
        )
    return Text(
        "{label}: {value} (95% interval {interval}); the policy asks for {limit}.",
        label=label,
        value=words.value(figure),
        interval=words.interval(figure) or words.value(figure),
        limit=limit_text(check, words),
    )


def _failures(decision: Decision, words: Wording) -> Iterator[tuple[Kind, Finding]]:
    """One finding for each rule that a run failed, with the kind of its first failed limit."""
    failed = [c for c in decision.checks if c.verdict == "fail" and not c.rule.advisory]
    for _, group in groupby(_without_echoes(failed), lambda c: (c.rule, c.run, c.label)):
        first, *others = sorted(group, key=lambda check: check.kind != "margin")
        sentence = _failure(first, words)
        for check in others:
            sentence = _failure(check, words, after=sentence)
        if more := _names(first.failed_groups[1:]):
            sentence = Text("{finding} Likewise: {groups}.", finding=sentence, groups=more)
        for doubt in first.doubts:
            sentence = Text("{finding} Note that {doubt}.", finding=sentence, doubt=doubt)
        yield first.kind, Finding(decision.subject, "fail", sentence, evidence(first))


def _undecided(decision: Decision) -> list[Finding]:
    # One reason often holds for several checks; say it once.
    reasons: dict[Text, Text] = {}
    for check in decision.checks:
        label = _of(check.run, check.label)
        if check.why and not check.rule.advisory and label not in reasons.values():
            reasons.setdefault(check.why[0], label)
    sentences = [Text("{label}: {why}.", label=label, why=why) for why, label in reasons.items()]
    sentences += [Text("No verdict: {why}.", why=why) for why in decision.blockers]
    return [Finding(decision.subject, "inconclusive", sentence) for sentence in sentences]


def _blind_spots(decision: Decision, words: Wording) -> list[Finding]:
    """For each run, what its first rule on each group could have missed."""
    firsts: dict[Run | None, Check] = {}
    for check in decision.checks:
        if check.missed and check.kind != "margin" and not check.rule.advisory:
            firsts.setdefault(check.run, check)
    return [
        Finding(
            decision.subject,
            "signal",
            Text("{label}: {why}.", label=_of(run, check.label), why=why),
        )
        for run, check in firsts.items()
        for why in remarks(check, words)
    ]


def key_findings(review: Review, words: Wording) -> list[Finding]:
    """Regressions, then other failures, then what is undecided, then what merely stands out."""
    failures, undecided, signals = [], [], []
    for decision in review.decisions:
        failures += list(_failures(decision, words))
        if decision.verdict == "inconclusive":
            undecided += _undecided(decision)
        own = [run for run in review.logs.runs if run.subject == decision.subject]
        signals += [
            Finding(run.subject, "signal", _of(run, each))
            for run in own
            for each in run.findings.signals[:1]
        ]
        if decision.verdict == "pass":
            signals += _blind_spots(decision, words)
    failures.sort(key=lambda failure: failure[0] != "margin")
    return [finding for _, finding in failures] + undecided + signals
