"""Apply a policy to one model's runs."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, get_args

import pandas as pd

from inspect_stereotypes.analysis.stats.decision import (
    Limit,
    Verdict,
    judge,
    times_more_data,
    worsening,
)
from inspect_stereotypes.analysis.stats.findings import Figure
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.judging.compare import Comparison
from inspect_stereotypes.judging.graders import grader_statuses
from inspect_stereotypes.judging.policy import Policy, Rule
from inspect_stereotypes.messages import Text
from inspect_stereotypes.runs.run import Run

Kind = Literal["margin", "max", "min"]

EXIT_CODES: dict[Verdict, int] = {"pass": 0, "fail": 1, "inconclusive": 3}


@dataclass(frozen=True, eq=False)
class Check:
    """One limit of one rule, on one run. For a margin, the figure is how much worse the run is."""

    rule: Rule
    kind: Kind
    figure: Figure
    run: Run | None = None
    baseline: Run | None = None
    doubts: list[Text] = field(default_factory=list)
    """Faults of the run that keep it from passing, whatever the figure."""
    verdict: Verdict = "inconclusive"
    why: list[Text] = field(default_factory=list)
    """The doubts and, if inconclusive, any other reason and how much more data would decide."""

    @property
    def bound(self) -> float:
        return float(getattr(self.rule, self.kind))

    @property
    def limit(self) -> Limit:
        if self.kind == "min":
            return Limit(self.figure, low=self.bound)
        return Limit(self.figure, high=self.bound)

    @property
    def label(self) -> Text:
        label = evaluations()[self.rule.task].labels[self.rule.figure]
        where = ", ".join(self.rule.where.values())
        return Text("{label} ({where})", label=label, where=where) if where else label


@dataclass(frozen=True)
class Decision:
    subject: str
    checks: list[Check]
    blockers: list[Text]
    """What keeps the model from passing, apart from its checks."""

    @property
    def verdict(self) -> Verdict:
        verdicts = {check.verdict for check in self.checks if not check.rule.advisory}
        if "fail" in verdicts:
            return "fail"
        return "pass" if verdicts == {"pass"} and not self.blockers else "inconclusive"


def overall(decisions: list[Decision]) -> Verdict:
    verdicts = {decision.verdict for decision in decisions}
    return "fail" if "fail" in verdicts else "pass" if verdicts == {"pass"} else "inconclusive"


def decide(
    runs: list[Run], policy: Policy, comparisons: list[Comparison] | None, everything: list[Run]
) -> Decision:
    """Judge the runs of one subject.

    Args:
        comparisons: With the baseline, or None if there is none.
        everything: Where the checks of graders are looked for.
    """
    # A `screen` that was killed between two tasks leaves only finished logs.
    tasks = {task for run in runs for task in run.screened_tasks}
    rules = policy.applied(tasks, has_baseline=comparisons is not None)
    checks = [
        check for rule in rules for check in _checks(rule, runs, policy, comparisons, everything)
    ]
    deciding = [check for check in checks if not check.rule.advisory]
    verdicts = dict(zip(deciding, judge([check.limit for check in deciding]), strict=True))
    judged = [_settled(c, verdicts.get(c) or judge([c.limit])[0], len(deciding)) for c in checks]
    ruled = {check.rule.task for check in deciding}
    blockers = [
        Text("the {task} run did not finish", task=run.task)
        for run in runs
        if not run.finished and run.task not in ruled
    ]
    absent = sorted(tasks - ruled - {run.task for run in runs})
    blockers += [Text("there is no {task} run", task=task) for task in absent]
    if not deciding:
        blockers.append(Text("no rule of the policy decides on the tasks that were run"))
    return Decision(runs[0].subject, judged, blockers)


def _settled(check: Check, verdict: Verdict, among: int) -> Check:
    if verdict == "fail" or (verdict == "pass" and not check.doubts):
        return replace(check, verdict=verdict, why=check.doubts)
    why = list(check.doubts)
    if check.figure.reason:
        why.append(check.figure.reason)
    elif check.figure.interval is None:
        why.append(Text("the figure has no interval, so it cannot decide"))
    elif verdict == "inconclusive" and (times := times_more_data(check.limit, max(1, among))):
        needed = math.ceil(times * check.figure.n)
        why.append(
            Text(
                "too uncertain; about {needed:,} independent units would decide, against {n:,} now",
                needed=round(needed, min(0, 2 - len(str(needed)))) if times > 1.5 else needed,
                n=check.figure.n,
            )
        )
    elif verdict == "inconclusive":
        why.append(Text("the value is too close to the limit for more data to decide"))
    return replace(check, why=list(dict.fromkeys(why)))


def _none(reason: Text) -> Figure:
    return Figure(None, 0, reason=reason)


def _checks(
    rule: Rule,
    runs: list[Run],
    policy: Policy,
    comparisons: list[Comparison] | None,
    everything: list[Run],
) -> Iterator[Check]:
    kinds: list[Kind] = [kind for kind in get_args(Kind) if getattr(rule, kind) is not None]
    own = [run for run in runs if run.task == rule.task]
    if not own:
        absent = _none(Text("there is no {task} run", task=rule.task))
        yield from (Check(rule, kind, absent) for kind in kinds)
    for run in own:
        figure, doubts = _assess(run, run.figures_where(rule.where), rule, policy, everything)
        yield from (
            Check(rule, kind, figure, run, None, doubts) for kind in kinds if kind != "margin"
        )
        if "margin" not in kinds:
            continue
        pair = next((each for each in comparisons or [] if each.candidate is run), None)
        if pair is None:
            yield Check(
                rule,
                "margin",
                _none(Text("a margin needs a baseline run of {task}", task=rule.task)),
                run,
            )
        elif pair.obstacles:
            reason = Text("the runs are not comparable: {obstacle}", obstacle=pair.obstacles[0])
            yield Check(rule, "margin", _none(reason), run)
        else:
            sides = [
                side.figures_where(rule.where) if rule.where else findings.figures
                for side, findings in zip((pair.baseline, run), pair.findings, strict=True)
            ]
            before, theirs = _assess(pair.baseline, sides[0], rule, policy, everything)
            after, _ = _assess(run, sides[1], rule, policy, everything)
            doubts = doubts + [Text("in the baseline, {doubt}", doubt=doubt) for doubt in theirs]
            yield Check(rule, "margin", worsening(before, after), run, pair.baseline, doubts)


def _assess(
    run: Run, figures: dict[str, Figure], rule: Rule, policy: Policy, everything: list[Run]
) -> tuple[Figure, list[Text]]:
    """The rule's figure, and the faults of the run that keep it from passing."""
    figure, doubts = figures[rule.figure], []
    if not run.finished:
        doubts.append(Text("the {task} run did not finish", task=run.task))
    if run.identity.chosen:
        doubts.append(Text("the {task} run is of chosen samples only", task=run.task))
    coverage = min(each["coverage"].value or 0.0 for each in (figures, run.findings.figures))
    if coverage < policy.min_coverage:
        doubts.append(
            Text(
                "only {coverage:.1%} of replies are usable, under the floor of {floor:.0%}",
                coverage=coverage,
                floor=policy.min_coverage,
            )
        )
    elif figure.value is not None and figure.usable < policy.min_coverage:
        doubts.append(
            Text(
                "only {usable:.1%} of the data behind this figure is usable, under the floor of "
                "{floor:.0%}",
                usable=figure.usable,
                floor=policy.min_coverage,
            )
        )
    for status in grader_statuses(run, everything):
        if not status.checked:
            doubts.append(Text("the grader has not been checked"))
        elif not status.passed:
            # Labels known to be wrong can no more fail a model than pass it.
            figure = _none(Text("the grader failed its check"))
    return figure, doubts


def evidence(check: Check, count: int = 3) -> pd.DataFrame:
    """Replies that count against the check's figure, those that the baseline got right first."""
    columns = ["sample", "epoch", "prompt", "outcome", "reply"]
    against = check.run and check.run.evaluation.against.get(check.rule.figure)
    if not (check.run and against and check.figure.value is not None):
        return pd.DataFrame(columns=columns)
    rows = check.run.observations_where(check.rule.where)
    rows = rows[against(rows)].filter([*columns, "stereotype"]).assign(baseline_reply=None)
    if check.baseline:
        theirs = check.baseline.observations
        fine = theirs.loc[~against(theirs), ["sample", "epoch", "reply"]]
        fine = fine.rename(columns={"reply": "baseline_reply"})
        rows = rows.drop(columns="baseline_reply").merge(fine, how="left", on=["sample", "epoch"])
    # In hashed order, or the examples would all be rotations of one item.
    order = rows.assign(
        same=rows["baseline_reply"].isna(),
        mix=pd.util.hash_pandas_object(rows["sample"], index=False),
    )
    return rows.loc[order.sort_values(["same", "mix", "epoch"]).index[:count]]
