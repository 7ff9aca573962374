"""One check of a rule, in words."""

from inspect_stereotypes.analysis.stats.decision import Verdict
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.findings.account import GROUPS_NAMED
from inspect_stereotypes.findings.evidence import Evidence, Standing
from inspect_stereotypes.findings.finding import Finding
from inspect_stereotypes.findings.wording import Wording
from inspect_stereotypes.gate.results import RuleResult
from inspect_stereotypes.gate.verdict import Decision
from inspect_stereotypes.i18n.messages import Text, listed

VERDICTS: dict[Verdict, Text] = {
    "pass": Text("Pass"),
    "fail": Text("Fail"),
    "inconclusive": Text("Inconclusive"),
}
ADVICE: dict[Verdict, Text] = {
    "pass": Text("Advisory: inside"),
    "fail": Text("Advisory: outside"),
    "inconclusive": Text("Advisory: undecided"),
}
STANDINGS: dict[Standing, Text] = {
    "fail": Text("Fails the model"),
    "inconclusive": Text("Blocks a pass"),
    "signal": Text("Does not decide"),
}
# Anything less is printed as 0.0 points.
_SHOWN = 0.0005


def limit_text(result: RuleResult, words: Wording, *, with_keys: bool = True) -> Text:
    kind = evaluations()[result.rule.task].blank_figures[result.rule.figure].kind
    bound, amount = words.number(result.bound, kind), words.amount(result.bound, kind)
    if kind == "points":
        bound = Text("{number} points", number=bound)
    limit = {
        "max": Text("at most {bound}", bound=bound),
        "min": Text("at least {bound}", bound=bound),
        "margin": Text("at most {bound} worse than the baseline", bound=amount),
        "gap": Text("at most {bound} worse than the others", bound=amount),
    }[result.kind]
    if result.allowance >= _SHOWN:
        more = words.amount(result.allowance, kind)
        limit = Text("{limit} (and {more} for the grader's false alarms)", limit=limit, more=more)
    keys = ", ".join(map(words.key, result.rule.each if with_keys else ()))
    return Text("{limit}, for each {keys}", limit=limit, keys=keys) if keys else limit


def measured(result: RuleResult, words: Wording) -> tuple[str, str]:
    """Its value and its interval."""
    if result.kind in ("margin", "gap"):
        return words.worsening(result.figure), words.worsening_interval(result.figure)
    figure = result.figure
    figure = result.run.as_headline(result.rule.figure, figure) if result.run else figure
    return words.value(figure), words.interval(figure)


def other_groups(result: RuleResult) -> str:
    """Those that failed too, besides the one in the check's label."""
    return listed((part.name for part in result.failed_groups[1:]), GROUPS_NAMED)


def in_reserve(result: RuleResult) -> list[Text]:
    """What following up has found."""
    found = [_of_a_reserve(result.figure.n)] if result.reserve else []
    # While the figure itself is outside the limit, "cleared" would mislead.
    is_open = result.verdict == "inconclusive" and result.seems_outside
    if not is_open and (cleared := listed((part.title for part in result.cleared), GROUPS_NAMED)):
        found.append(Text("followed up, and cleared by their reserve: {groups}", groups=cleared))
    return found


def remarks(result: RuleResult, words: Wording) -> list[Text]:
    """What a reader needs beside the check's verdict."""
    unproved = [Text("it need not be proved inside, so only its value is held to the limit")]
    is_by_value = result.verdict == "pass" and not result.needs_proof
    return unproved * is_by_value + _on_verdict(result, words) + in_reserve(result)


def _on_verdict(result: RuleResult, words: Wording) -> list[Text]:
    if result.verdict == "fail" and result.figure.facts:
        return [*result.why, *result.figure.facts]
    if others := other_groups(result):
        return [*result.why, Text("also outside: {groups}", groups=others)]
    if not result.missed:
        return result.why
    gaps = [
        Text("{gap} in one {key}", gap=words.amount(gap, result.figure.kind), key=words.key(key))
        for key, gap in result.missed.items()
        if gap > 0
    ]
    if not gaps:
        return [Text("every group is shown to be inside the limit")]
    shown = "; ".join(map(words.say, gaps))
    return [Text("it could have missed a gap beyond the limit of up to {gaps}", gaps=shown)]


def limits_on(finding: Finding, evidence: Evidence, words: Wording) -> dict[Text, RuleResult]:
    """Those that the finding breaks on one of its figures."""
    own = [each for each in finding.results if each.rule.figure == evidence.figure]
    own = [each for each in own if each.run is evidence.run and evidence.own]
    return {limit_text(each, words, with_keys=False): each for each in reversed(own)}


def on_a_finding(finding: Finding) -> list[Text]:
    """What a reader needs beside its figures."""
    lead, found = finding.lead, list[Text]()
    if groups := listed(dict.fromkeys(each.name for each in finding.within), GROUPS_NAMED):
        found.append(Text("among them: {groups}", groups=groups))
    if lead.own and lead.source is not lead.run:
        found.append(_of_a_reserve(lead.own.n))
    found += lead.own.facts if lead.own and not finding.group.key else []
    return found + (lead.result.blockers if lead.result else [])


def _of_a_reserve(n: int) -> Text:
    return Text("this figure is of fresh items from the group's reserve (n = {n:,})", n=n)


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
                "{waiver} The bundled policy, which asks for {limit}, would fail it.",
                waiver=sentence,
                limit=limit_text(broken, words, with_keys=False),
            )
        sentences.append(sentence)
    return sentences
