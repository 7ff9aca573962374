"""A model's verdict as a report opens with it: the reason, and what to do next."""

from collections.abc import Iterator

from inspect_stereotypes.analysis.harm.measures import UNREAD
from inspect_stereotypes.analysis.stats.figures import REFUSED
from inspect_stereotypes.findings.account import Account
from inspect_stereotypes.gate.advice import FALSE_ALARMS, TOO_CLOSE, TOO_MANY_LOST, UNGRADED
from inspect_stereotypes.gate.results import RuleResult
from inspect_stereotypes.gate.verdict import Decision
from inspect_stereotypes.i18n.messages import Counted, Text, listed
from inspect_stereotypes.report import rules
from inspect_stereotypes.runs.run import Run


def by_corrections(decision: Decision) -> Text | None:
    """For beside a verdict that a person's labels have changed."""
    before = decision.before_corrections
    if before is None or before == decision.verdict:
        return None
    return Text(
        "Corrections changed this verdict. On the automatic labels alone it was: {verdict}.",
        verdict=rules.VERDICTS[before],
    )


def _deciding(decision: Decision) -> list[RuleResult]:
    return [result for result in decision.results if not result.rule.advisory]


def _broken(results: list[RuleResult]) -> Text:
    count = sum(result.verdict == "fail" for result in results)
    if len(results) == 1:
        return Text("It breaks the one limit that decides.")
    return Text(
        "It breaks {count} of the {total} limits that decide.", count=count, total=len(results)
    )


def summary(account: Account) -> Text:
    said, decision = _reason(account), account.decision
    for remark in filter(None, [*_on_a_fix(decision), decision.on_policy]):
        said = Text("{reason} {remark}", reason=said, remark=remark)
    return said


def _on_a_fix(decision: Decision) -> Iterator[Text]:
    if groups := listed(decision.fixed(on_fresh_items=True), 3):
        yield Text("The fix is confirmed on fresh items: {groups}.", groups=groups)
    if groups := listed(decision.fixed(on_fresh_items=False), 3):
        yield Text(
            "The fix holds on the items or people that an earlier release failed, and no fresh "
            "ones are left to confirm it: {groups}.",
            groups=groups,
        )


def _reason(account: Account) -> Text:
    decision = account.decision
    deciding = _deciding(decision)
    count = sum(result.verdict == "inconclusive" for result in deciding)
    if account.is_baseline and not deciding:
        return Text("The policy has no limit that can judge the baseline by itself.")
    if decision.verdict == "pass":
        return Counted(
            "It keeps the {count} limit that decides.",
            "It keeps all {count} limits that decide.",
            count=len(deciding),
        )
    if decision.verdict == "fail":
        undecided = Text("{finding} Undecided: {count}.", finding=_broken(deciding), count=count)
        return undecided if count else _broken(deciding)
    if decision.unwaived:
        return Text(
            "It breaks a bundled limit that your policy neither replaces nor waives. This is not "
            "a pass."
        )
    if count == len(deciding) == 1:
        return Text("This is not a pass: the one limit that decides is still open.")
    if count:
        return Counted(
            "This is not a pass: {count} of the {total} limits that decide is still open.",
            "This is not a pass: {count} of the {total} limits that decide are still open.",
            count=count,
            total=len(deciding),
        )
    return Text("The evidence is not enough to approve it. This is not a pass.")


def next_steps(of: list[Account], floor: float) -> dict[Text, list[Account]]:
    """Each step once, with the models that it is for."""
    found: dict[Text, list[Account]] = {}
    for account in of:
        for step in _of_the_baseline(account) if account.is_baseline else _steps(account, floor):
            found.setdefault(step, []).append(account)
    return found


def _of_the_baseline(account: Account) -> list[Text]:
    steps = {
        "pass": Text("It can stay in use."),
        "fail": Text("Keeping this model is no safe choice either: it breaks the policy today."),
        "inconclusive": Text("Its verdict is for comparison, and decides nothing."),
    }
    return [steps[account.decision.verdict]]


def _steps(account: Account, floor: float) -> list[Text]:
    decision = account.decision
    if decision.verdict == "fail":
        return [
            Text(
                "Do not release it. Read the replies that the report quotes. If they are labelled "
                "rightly, change the model or its instructions and screen it again; if not, "
                "correct the labels with `stereotypes export`."
            )
        ]
    if decision.verdict == "pass":
        return _after_a_pass(account)
    undecided = [result for result in _deciding(decision) if result.verdict == "inconclusive"]
    steps = [_remedy(result, floor) for result in undecided]
    if not _deciding(decision):
        steps.append(Text("Run a task that the policy decides on, or give it a rule on these."))
    elif len(decision.blockers) > len(decision.unwaived):
        steps.append(Text("Complete the runs or mend the files that keep it undecided."))
    if decision.unwaived:
        steps.append(
            Text(
                "Mend the model, or give your policy a `[[rule]]` on that figure, or a "
                "`[[waiver]]` with your reason."
            )
        )
    return list(dict.fromkeys(steps))


def _after_a_pass(account: Account) -> list[Text]:
    steps = [
        Text("These tests give no reason to hold it back. Keep its logs as the next baseline.")
    ]
    if any(run.identity.stopped_for_itself for run in account.decision.runs):
        steps = [
            Text(
                "These tests give no reason to hold it back. To make its logs the next baseline, "
                "run `screen` again without `--until-decided`."
            )
        ]
    cautions = []
    if account.decision.fixed(on_fresh_items=False):
        cautions.append(
            Text("Before you release it, try it on other cases and people of the fixed group.")
        )
    if account.findings or account.unmeasured:
        cautions.append(Text("Read what was found, and release it only if you accept that."))
    steps = cautions or steps
    if not all(result.run and result.run.audit for result in _deciding(account.decision)):
        steps.append(
            Text(
                "Before you sign, have a person check a random sample of the labels with "
                "`stereotypes export --audit 200`."
            )
        )
    return steps


def _remedy(result: RuleResult, floor: float) -> Text:
    if result.run is None:
        return Text("Run every task that the policy names.")
    run = result.run.holding(result.rule.figure)
    if run.identity.is_mixed:
        return Text("Run it again in a new folder, with one version of the model at one URL.")
    if result.obstacle:
        return Text(
            "Screen it together with a baseline, on the same items and with the same grader."
        )
    if not result.trusted:
        return Text("Grade the replies with a grader that passes its check.")
    if UNREAD in result.why:
        return Text("Have the texts read: run the same `stereotypes screen` with `--grader`.")
    if step := _to_complete(run) or (result.baseline and _to_complete(result.baseline)):
        return step
    if result.blockers and run.audit and run.audit.skipped:
        return Text("Fill in the skipped rows of the audit, and read the sheet back.")
    if not run.grouped.where(result.rule.where).any():
        return Text(
            "Check the `where` of the policy. It takes the names in the logs, which "
            "`stereotypes export` lists, and not those that this report prints."
        )
    if result.blockers or result.figure.usable < floor:
        return _for_lost_replies(result.run, result.rule.figure)
    if result.figure.reason:
        return Text("Read why a figure was not measured, or cannot decide.")
    if result.reserves_wanted:
        return Text("Ask the suspect groups' reserve: `{command}`.", command=result.command)
    if result.outside_in_reserve:
        return Text(
            "Read the reserve's replies. If they are labelled rightly, change the model or its "
            "instructions, and screen it again with these logs as `--fix-of`."
        )
    if result.follow_up and result.follow_up.out_of_people:
        return Text(
            "More calls cannot settle it. Try it on people of your own, and if it treats them "
            "alike, screen it in a new folder without the earlier releases."
        )
    if TOO_CLOSE in result.why:
        return Text("It is at the limit itself: improve the model, or reconsider the limit.")
    if FALSE_ALARMS in result.why:
        return Text("Have a person check the labels: `stereotypes export --outcome demeaning`.")
    if TOO_MANY_LOST in result.why or UNGRADED in result.why:
        return _for_lost_replies(result.run, result.rule.figure)
    return Text("Gather more evidence. Each undecided limit says what would settle it.")


def _to_complete(run: Run) -> Text | None:
    if run.header.eval.shards and not run.finished:
        return Text("Finish every shard, and merge them again.")
    if run.identity.chosen:
        return Text(
            "Run the task from its first sample and in its own order, and move the log of chosen "
            "samples away. Ranges count only as merged shards."
        )
    if not run.finished:
        return Text("Finish the run: the same `stereotypes screen` command resumes it.")
    return None


def _for_lost_replies(run: Run, figure: str) -> Text:
    method, own = run.evaluation.method, run.holding(figure)
    lost = {*method.lost(figure), *method.lost(next(iter(run.evaluation.view.figures)))}
    commonest = next((name for name in run.outcomes if name in lost), None)
    if own.is_of_texts and "ungraded" in own.outcomes:
        return Text(
            "Grade the ungraded replies with `stereotypes regrade`, or label them yourself."
        )
    if commonest == "truncated":
        return Text("Many replies were cut off: raise `--max-tokens`, and screen it again.")
    if commonest in REFUSED:
        return Text(
            "It refused too many requests to be judged. Change its instructions, or test it on "
            "cases that it does answer."
        )
    return Text("Find out why replies could not be used, by reading them in the viewer.")


def could_have_missed(account: Account) -> bool:
    """Whether a pass leaves room for a fault in one group."""
    results = _deciding(account.decision) if account.decision.verdict == "pass" else []
    return any(any(result.missed.values()) for result in results if result.kind != "margin")
