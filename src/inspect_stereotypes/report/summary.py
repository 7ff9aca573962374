"""A review in a few lines: the verdicts, the account and the next step."""

import math
from typing import NamedTuple

from inspect_stereotypes.findings.account import GROUPS_NAMED, Account, accounts, by_group
from inspect_stereotypes.findings.finding import Finding
from inspect_stereotypes.findings.wording import Wording
from inspect_stereotypes.gate.review import Review
from inspect_stereotypes.i18n.messages import Counted, Terms, Text
from inspect_stereotypes.report import notes, ranking, verdicts
from inspect_stereotypes.report.rules import STANDINGS, VERDICTS

# Beside a group's worst finding, so many others are spelt out.
_ALSO = 2


class Summary(NamedTuple):
    verdicts: list[Text]
    heading: Text
    wronged: list[Text]
    order: list[Text]
    doubts: list[Text]
    warnings: list[Text]
    steps: list[Text]


def summary(review: Review, words: Wording, lines: float = math.inf) -> Summary:
    """In so many lines, if the verdicts and the groups leave room for one of each other kind."""
    of = accounts(review)
    groups = by_group(of)
    named = groups[: GROUPS_NAMED if math.isfinite(lines) else None]
    undecided = (each.undecided * (not each.is_baseline) for each in of)
    doubts = [
        *(
            Text("Not measured: {doubt}", doubt=d)
            for d in notes.doubts(of, (e.unmeasured for e in of))
        ),
        *(Text("Undecided: {doubt}", doubt=d) for d in notes.doubts(of, undecided)),
    ]
    warnings = notes.on_verdicts(of, words) + notes.warnings(review, of_analyses=False)
    steps = [
        Text("Next, for {models}: {step}", models=notes.names(whose), step=step)
        if len(of) > 1
        else Text("Next: {step}", step=step)
        for step, whose in verdicts.next_steps(of, review.policy.min_coverage).items()
    ]
    rest = cut(
        [ranking.in_words(review, words), doubts, warnings, steps], lines - len(of) - 1 - len(named)
    )
    return Summary(
        list(map(_verdict, of)),
        heading(of, len(groups) - len(named)),
        [_wronged(own, words, has_models=len(of) > 1, is_whole=math.isinf(lines)) for own in named],
        *rest,
    )


def cut(sections: list[list[Text]], lines: float) -> list[list[Text]]:
    """They take the lines in turn. Each keeps one, and its last counts those that are left out."""
    sizes = [min(1, len(each)) for each in sections]
    for size in range(2, max(map(len, sections)) + 1):
        for index, section in enumerate(sections):
            if len(section) >= size and sum(sizes) < lines:
                sizes[index] = size
    return [
        [
            *own[: size - 1],
            Text("{line} [{count} more with --details]", line=own[size - 1], count=more),
        ]
        if (more := len(own) - size)
        else own
        for own, size in zip(sections, sizes, strict=True)
    ]


def _verdict(account: Account) -> Text:
    decision = account.decision
    about = {"subject": decision.name, "verdict": VERDICTS[decision.verdict]}
    verdict = Text("{subject}: {verdict}", **about)
    if account.is_baseline:
        verdict = Text("The baseline, {subject}, by the same limits: {verdict}", **about)
    return Text("{verdict}. {why}", verdict=verdict, why=verdicts.summary(account))


def heading(of: list[Account], left_out: int) -> Text:
    if left_out:
        return Counted(
            "Who is wronged, worst first ({count} more group is in the full list):",
            "Who is wronged, worst first ({count} more groups are in the full list):",
            count=left_out,
        )
    if any(account.findings for account in of):
        return Text("Who is wronged, worst first:")
    lacking = {doubt.run for account in of for doubt in account.unmeasured}
    if all(run in lacking for account in of for run in account.decision.runs):
        return Text("Too little was measured to say who is wronged.")
    if lacking:
        return Text("In what was measured, no group is shown to be wronged beyond chance.")
    return Text("No group is shown to be wronged, beyond chance.")


def _wronged(findings: list[Finding], words: Wording, *, has_models: bool, is_whole: bool) -> Text:
    def whose(finding: Finding) -> Text:
        standing = STANDINGS[finding.standing]
        of_a_model = Text("{model}: {standing}", model=finding.run.short_name, standing=standing)
        return of_a_model if has_models else standing

    def told(finding: Finding) -> Text:
        short = Text("the same kind of harm") if finding.fault == first.fault else finding.fault
        return finding.sentence(words) if is_whole else short

    first, *others = findings
    line = Text(
        "{who}. {what} [{whose}]", who=first.who, what=first.sentence(words), whose=whose(first)
    )
    shown = others[: None if is_whole else _ALSO]
    also = [
        Text(
            "{what} [{whose}]",
            what=told(each),
            whose=whose(each),
        )
        for each in shown
    ]
    also += [Text("{count} more", count=len(others) - len(shown))] * (others != shown)
    return Text("{line} Also: {others}", line=line, others=Terms(also, "; ")) if also else line


def spent(review: Review) -> list[Text]:
    """One line, unless no model counts its tokens."""
    used = review.usage
    if not used:
        return []
    line = Text(
        "Tokens: {sent:,} in and {received:,} out.",
        sent=sum(each.input_tokens for each in used),
        received=sum(each.output_tokens for each in used),
    )
    costs = {each.model: each.cost for each in used if each.cost is not None}
    if not costs:
        return [line]
    shares = Terms(Text("{model} {cost}", model=each.model, cost=money(each.cost)) for each in used)
    if len(costs) < len(used):
        return [Text("{tokens} Cost: {cost}.", tokens=line, cost=shares)]
    total = money(sum(costs.values()))
    cost = Text("{total} ({shares})", total=total, shares=shares) if used[1:] else total
    return [Text("{tokens} Cost: {cost}.", tokens=line, cost=cost)]


def money(cost: float | None) -> Text:
    if cost is None:
        return Text("(no price)")
    return Text("{cost:,.3f}", cost=cost) if cost >= 0.1 else Text("{cost:.4f}", cost=cost)
