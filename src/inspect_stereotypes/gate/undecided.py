"""Why a limit that was tested is neither shown to be kept nor to be broken."""

from typing import TYPE_CHECKING

from inspect_stereotypes.analysis.harm.allowance import AllowingLimit
from inspect_stereotypes.analysis.harm.measures import UNREAD
from inspect_stereotypes.analysis.stats.figures import ALPHA
from inspect_stereotypes.analysis.stats.power import BY_VALUE
from inspect_stereotypes.gate.advice import FALSE_ALARMS, UNGRADED, more_data
from inspect_stereotypes.gate.claims import Part
from inspect_stereotypes.i18n.messages import Text, listed

if TYPE_CHECKING:
    from inspect_stereotypes.gate.results import TestedResult


def why_undecided(result: "TestedResult") -> list[Text]:
    claim, interim = result.claim, result.interim
    whole, fail_level = claim.whole.limit, result.fail_level(result.alpha)
    if whole.figure.reason:
        return [whole.figure.reason] if result.trusted or whole.figure.reason is not UNREAD else []
    if whole.figure.interval is None:
        return [Text("the figure has no interval, so it cannot decide")]
    if disputed := [part for part, own in claim.tested(1 - ALPHA) if part.is_disputed(own)]:
        return [_dispute(disputed)]
    if result.trusted and any(part.seems_outside(own) for part, own in claim.tested(fail_level)):
        return [Text("it looks outside the limit, but its lost replies could change that")]
    if result.blockers:
        return []
    if result.follow_up_obstacles:
        return result.follow_up_obstacles
    if result.uncleared:
        return [
            Text(
                "outside the limit on this rule alone, but not clearly enough to fail among "
                "all the rules: {groups}",
                groups=listed((part.name for part in result.uncleared), 3),
            )
        ]
    if interim and interim.is_early:
        return [
            Text(
                "undecided at {samples:,} of {planned:,} samples, where the run stopped",
                samples=interim.samples,
                planned=interim.planned,
            )
        ]
    if result.rule.each and whole.excess > 0 and not whole.figure.facts:
        return [Text("no one group is shown to be outside, but together they are not inside")]
    pass_level = result.pass_level or 1 - ALPHA
    if whole.inside(pass_level) and not claim.whole.inside(pass_level):
        return [_dispute([claim.whole])]
    part = result.run.holding(result.rule.figure)
    if result.allowance and whole.excess < 0 and not whole.inside(BY_VALUE):
        return [UNGRADED if "ungraded" in part.outcomes else FALSE_ALARMS]
    if whole.figure.facts:
        return [Text("beyond the limit, but not surely: {fact}", fact=whole.figure.facts[0])]
    stricter = []
    if isinstance(whole, AllowingLimit) and whole.excess < 0:
        stricter = [
            Text(
                "a pass allows less for the grader's errors, and needs it shown to be under "
                "{limit:.1%}",
                limit=whole.to_pass,
            )
        ]
    return [*stricter, more_data(part, claim, pass_level, fail_level, result.run.texts)]


def _dispute(parts: list[Part]) -> Text:
    if not parts[0].key:
        return Text("only one of the two runs was audited, and the result depends on that")
    return Text(
        "the audit is too small to tell how often the labels err for these groups, and the result "
        "depends on that; read and correct their replies: {groups}",
        groups=listed((part.name for part in parts), 3),
    )
