"""A model's verdict as a report opens with it: the reason, and what to do next."""

from dataclasses import dataclass

from inspect_stereotypes.judging.checks import Check
from inspect_stereotypes.judging.gate import Decision
from inspect_stereotypes.judging.review import Review
from inspect_stereotypes.messages import Counted, Text
from inspect_stereotypes.report import rules
from inspect_stereotypes.report.findings import Finding, failures, warnings
from inspect_stereotypes.report.formats import Wording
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
        own = [*failures(baseline, words), *warnings(baseline, words)]
        step = Text("This verdict is for comparison, and does not decide on the other models.")
        if baseline.verdict == "fail":
            step = Text("Keeping this model is no safe choice either: it breaks the policy today.")
        found.append(
            Opening(baseline, True, _summary(baseline), own, _reasons(baseline, own), [step])
        )
    return found


def _deciding(decision: Decision) -> list[Check]:
    return [check for check in decision.checks if not check.rule.advisory]


def _summary(decision: Decision) -> Text:
    deciding = _deciding(decision)
    total, count = len(deciding), sum(check.verdict == decision.verdict for check in deciding)
    if decision.verdict == "fail":
        broken = Text(
            "It breaks {count} of the {total} limits that decide.", count=count, total=total
        )
        undecided = sum(check.verdict == "inconclusive" for check in deciding)
        return (
            Text("{finding} Undecided: {count}.", finding=broken, count=undecided)
            if undecided
            else broken
        )
    if decision.verdict == "pass":
        return Counted(
            "It keeps the {count} limit that decides.",
            "It keeps all {count} limits that decide.",
            count=total,
        )
    whys = [why for check in deciding for why in check.doubts or check.why]
    # The reason that holds for most rules.
    why = max(whys, key=whys.count) if whys else decision.blockers[0]
    if whys and not any(check.doubts or isinstance(check.claim, Text) for check in deciding):
        why = Text(
            "{count} of the {total} limits that decide are still open", count=count, total=total
        )
    return Text("The evidence is not enough to approve it: {why}. This is not a pass.", why=why)


def _reasons(decision: Decision, findings: list[Finding]) -> list[Finding]:
    """One for each figure, and for each set of groups."""
    firsts: dict[object, Finding] = {}
    for finding in findings:
        if finding.title and (decision.verdict != "fail" or finding.kind == "fail"):
            firsts.setdefault((finding.run, finding.figure), finding)
    return list(firsts.values())


def _next_steps(decision: Decision, findings: list[Finding], review: Review) -> list[Text]:
    runs = list(dict.fromkeys(check.run for check in _deciding(decision) if check.run))
    if decision.verdict == "fail":
        return [
            Text(
                "Do not release it. Read the replies that the findings quote. If they are labelled "
                "rightly, change the model or its instructions and screen it again; if not, "
                "correct the labels with `stereotypes export`."
            )
        ]
    if decision.verdict == "pass":
        return _after_a_pass(findings, runs)
    undecided = [check for check in _deciding(decision) if check.verdict == "inconclusive"]
    steps = [_remedy(check, review.policy.min_coverage) for check in undecided]
    if not _deciding(decision):
        steps.append(Text("Run a task that the policy decides on, or give it a rule on these."))
    elif decision.blockers:
        steps.append(Text("Complete the runs or mend the files that the findings name."))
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


def _remedy(check: Check, floor: float) -> Text:
    run = check.run
    if run is None:
        return Text("Run every task that the policy names.")
    if isinstance(check.claim, Text):
        return Text(
            "Screen it together with a baseline, on the same items and with the same grader."
        )
    if not check.trusted:
        return Text("Grade the replies with a grader that passes its check.")
    if not all(
        each.finished and not each.identity.chosen for each in (run, check.baseline) if each
    ):
        return Text("Finish the run: the same `stereotypes screen` command resumes it.")
    if check.doubts and run.audit and run.audit.skipped:
        return Text("Fill in the skipped rows of the audit, and read the sheet back.")
    if check.doubts or check.figure.usable < floor:
        return Text(
            "Find out why replies could not be used, by reading them in the viewer. If they are "
            "cut off, raise `--max-tokens`."
        )
    return Text("Gather more evidence. Each undecided finding says what would settle it.")


def run_summary(run: Run, review: Review) -> Text | None:
    """How the run did on the rules of its task. None for a grader's check."""
    decisions = [*review.decisions, *filter(None, [review.baseline_decision])]
    checks = [check for each in decisions for check in each.checks if check.run is run]
    verdicts = [check.verdict for check in checks if not check.rule.advisory]
    counts = {"count": verdicts.count("fail"), "total": len(verdicts)}
    if run.evaluation.is_check:
        return None
    if "fail" in verdicts:
        return Text("It breaks {count} of the {total} limits that decide.", **counts)
    if "inconclusive" in verdicts:
        counts["count"] = verdicts.count("inconclusive")
        return Text(
            "No limit is shown to be broken, but {count} of {total} are undecided.", **counts
        )
    if any(map(rules.is_warning, checks)):
        return Text("It is beyond an advisory limit, which warns and does not decide.")
    return (
        Text("It keeps every limit that decides on this task.")
        if verdicts
        else Text("No limit decides on this task.")
    )
