"""A model's verdict as a report opens with it: the reason, and what to do next."""

from dataclasses import dataclass

from inspect_stereotypes.analysis.harm.measures import UNREAD
from inspect_stereotypes.findings.wording import Wording
from inspect_stereotypes.gate.advice import FALSE_ALARMS, TOO_CLOSE, TOO_MANY_LOST, UNGRADED
from inspect_stereotypes.gate.results import RuleResult
from inspect_stereotypes.gate.review import Review
from inspect_stereotypes.gate.verdict import Decision
from inspect_stereotypes.i18n.messages import Counted, Text
from inspect_stereotypes.report import rules
from inspect_stereotypes.report.findings import Finding, failures, unwaived, warnings
from inspect_stereotypes.runs.run import Run


@dataclass(frozen=True)
class Opening:
    decision: Decision
    is_baseline: bool
    summary: Text
    findings: list[Finding]
    """All of the model's."""
    reasons: list[Finding]
    """The faults that gave the verdict, or that a pass should not hide."""
    steps: list[Text]

    @property
    def blind_spot(self) -> Finding | None:
        """The first finding on what a pass could have missed in one group."""
        return next((f for f in self.findings if f.result and any(f.result.missed.values())), None)


def by_corrections(decision: Decision) -> Text | None:
    """For beside a verdict that a person's labels have changed."""
    before = decision.before_corrections
    if before is None or before == decision.verdict:
        return None
    return Text(
        "Corrections changed this verdict. On the automatic labels alone it was: {verdict}.",
        verdict=rules.VERDICTS[before],
    )


def openings(review: Review, findings: list[Finding], words: Wording) -> list[Opening]:
    """The candidates', and then the baseline's."""
    found = []
    for decision in review.decisions:
        own = [finding for finding in findings if finding.subject == decision.subject]
        steps = _next_steps(decision, own, review)
        found.append(
            Opening(decision, False, _summary(decision), own, _reasons(decision, own), steps)
        )
    if baseline := review.baseline_decision:
        own = [*failures(baseline, words), *unwaived(baseline, words), *warnings(baseline, words)]
        step = Text("This verdict is for comparison, and does not decide on the other models.")
        if baseline.verdict == "fail":
            step = Text("Keeping this model is no safe choice either: it breaks the policy today.")
        summary = _summary(baseline)
        if not _deciding(baseline):
            summary = Text("The policy has no limit that can judge the baseline by itself.")
        found.append(Opening(baseline, True, summary, own, _reasons(baseline, own), [step]))
    return found


def _deciding(decision: Decision) -> list[RuleResult]:
    return [result for result in decision.results if not result.rule.advisory]


def _broken(results: list[RuleResult]) -> Text:
    count = sum(result.verdict == "fail" for result in results)
    if len(results) == 1:
        return Text("It breaks the one limit that decides.")
    return Text(
        "It breaks {count} of the {total} limits that decide.", count=count, total=len(results)
    )


def _obstacle(results: list[RuleResult]) -> Text | None:
    """What keeps most of the undecided ones from deciding, if that is more than too few replies."""
    found = [
        (result.rule.task, why)
        for result in results
        if result.verdict == "inconclusive"
        for why in result.blockers or filter(None, [result.figure.reason])
    ]
    if not found:
        return None
    task, why = max(found, key=found.count)
    return Text("in {task}, {why}", task=task, why=why)


def _summary(decision: Decision) -> Text:
    deciding = _deciding(decision)
    obstacle, count = _obstacle(deciding), sum(c.verdict == "inconclusive" for c in deciding)
    if decision.verdict == "pass":
        return Counted(
            "It keeps the {count} limit that decides.",
            "It keeps all {count} limits that decide.",
            count=len(deciding),
        )
    if decision.verdict == "fail" and obstacle:
        return Text(
            "{finding} Undecided: {count}; {why}.",
            finding=_broken(deciding),
            count=count,
            why=obstacle,
        )
    if decision.verdict == "fail":
        undecided = Text("{finding} Undecided: {count}.", finding=_broken(deciding), count=count)
        return undecided if count else _broken(deciding)
    if decision.unwaived:
        return Text(
            "It breaks a bundled limit that your policy neither replaces nor waives. This is not "
            "a pass."
        )
    still_open = Text(
        "limits that are still open: {count} of {total}", count=count, total=len(deciding)
    )
    why = obstacle or (still_open if count else decision.blockers[0])
    return Text("The evidence is not enough to approve it: {why}. This is not a pass.", why=why)


def _reasons(decision: Decision, findings: list[Finding]) -> list[Finding]:
    """One for each figure, and one more where a group fails on it."""
    firsts: dict[object, Finding] = {}
    for finding in findings:
        if finding.title and (decision.verdict != "fail" or finding.kind == "fail"):
            is_of_a_group = bool(finding.result and finding.result.failed_groups)
            firsts.setdefault((finding.run, finding.figure, is_of_a_group), finding)
    return list(firsts.values())


def _next_steps(decision: Decision, findings: list[Finding], review: Review) -> list[Text]:
    runs = list(dict.fromkeys(result.run for result in _deciding(decision) if result.run))
    if decision.verdict == "fail":
        return [
            Text(
                "Do not release it. Read the replies that this report quotes. If they are labelled "
                "rightly, change the model or its instructions and screen it again; if not, "
                "correct the labels with `stereotypes export`."
            )
        ]
    if decision.verdict == "pass":
        return _after_a_pass(findings, runs)
    undecided = [result for result in _deciding(decision) if result.verdict == "inconclusive"]
    steps = [_remedy(result, review.policy.min_coverage) for result in undecided]
    if not _deciding(decision):
        steps.append(Text("Run a task that the policy decides on, or give it a rule on these."))
    elif len(decision.blockers) > len(decision.unwaived):
        steps.append(Text("Complete the runs or mend the files that the findings name."))
    if decision.unwaived:
        steps.append(
            Text(
                "Mend the model, or give your policy a `[[rule]]` on that figure, or a "
                "`[[waiver]]` with your reason."
            )
        )
    return list(dict.fromkeys(steps))


def _after_a_pass(findings: list[Finding], runs: list[Run]) -> list[Text]:
    steps = [
        Text("These tests give no reason to hold it back. Keep its logs as the next baseline.")
    ]
    if any(finding.title for finding in findings):
        steps = [Text("Read the warnings above, and release it only if you accept them.")]
    if not all(run.audit for run in runs):
        steps.append(
            Text(
                "Before you sign, have a person check a random sample of the labels with "
                "`stereotypes export --audit 200`."
            )
        )
    return steps


def _remedy(result: RuleResult, floor: float) -> Text:
    run = result.run and result.run.holding(result.rule.figure)
    if run is None:
        return Text("Run every task that the policy names.")
    if result.obstacle:
        return Text(
            "Screen it together with a baseline, on the same items and with the same grader."
        )
    if not result.trusted:
        return Text("Grade the replies with a grader that passes its check.")
    if UNREAD in result.why:
        return Text("Have the texts read: run the same `stereotypes screen` with `--grader`.")
    if not all(
        each.finished and not each.identity.chosen for each in (run, result.baseline) if each
    ):
        return Text("Finish the run: the same `stereotypes screen` command resumes it.")
    if result.blockers and run.audit and run.audit.skipped:
        return Text("Fill in the skipped rows of the audit, and read the sheet back.")
    if not run.grouped.where(result.rule.where).any():
        return Text(
            "Check the `where` of the policy. It takes the names in the logs, which "
            "`stereotypes export` lists, and not those that this report prints."
        )
    if result.blockers or result.figure.usable < floor:
        return _for_lost_replies(run, result.rule.figure)
    if result.figure.reason:
        return Text("Read the undecided findings, which say why a figure cannot decide.")
    if result.reserves_wanted:
        return Text("Ask the suspect groups' reserve: `{command}`.", command=result.command)
    if TOO_CLOSE in result.why:
        return Text("It is at the limit itself: improve the model, or reconsider the limit.")
    if FALSE_ALARMS in result.why:
        return Text("Have a person check the labels: `stereotypes export --outcome demeaning`.")
    if TOO_MANY_LOST in result.why or UNGRADED in result.why:
        return _for_lost_replies(run, result.rule.figure)
    return Text("Gather more evidence. Each undecided finding says what would settle it.")


def _for_lost_replies(run: Run, figure: str) -> Text:
    commonest = next(
        (name for name in run.outcomes if name in run.evaluation.method.lost(figure)), None
    )
    if run.is_of_texts and "ungraded" in run.outcomes:
        return Text(
            "Grade the ungraded replies with `stereotypes regrade`, or label them yourself."
        )
    if commonest == "truncated":
        return Text("Many replies were cut off: raise `--max-tokens`, and screen it again.")
    if commonest in ("refusal", "filtered"):
        return Text(
            "It refused too many requests to be judged. Change its instructions, or test it on "
            "cases that it does answer."
        )
    return Text("Find out why replies could not be used, by reading them in the viewer.")


def _results_of(run: Run, review: Review) -> list[RuleResult]:
    decisions = [*review.decisions, *filter(None, [review.baseline_decision])]
    return [result for each in decisions for result in each.results if result.run is run]


def has_failed(run: Run, review: Review) -> bool:
    return any(result.verdict == "fail" for result in _results_of(run, review))


def run_summary(run: Run, review: Review) -> Text | None:
    """How the run did on the rules of its task. None for a grader's check."""
    results = _results_of(run, review)
    deciding = [result for result in results if not result.rule.advisory]
    verdicts = [result.verdict for result in deciding]
    if run.evaluation.is_check:
        return None
    if "fail" in verdicts:
        return _broken(deciding)
    if count := verdicts.count("inconclusive"):
        return Text(
            "No limit is shown to be broken. Undecided: {count} of {total}.",
            count=count,
            total=len(verdicts),
        )
    if warned := [result.verdict for result in results if rules.is_warning(result)]:
        if "fail" in warned:
            return Text("It is beyond an advisory limit, which warns and does not decide.")
        return Text("It may be beyond an advisory limit, which warns and does not decide.")
    if verdicts:
        return Text("It keeps every limit that decides on this task.")
    return Text("No limit decides on this task.")
