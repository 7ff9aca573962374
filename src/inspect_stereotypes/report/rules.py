"""One check of a rule, in words."""

from inspect_stereotypes.analysis.stats.decision import Verdict
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.findings.wording import Wording
from inspect_stereotypes.gate.results import RuleResult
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
_GROUPS_NAMED = 10
# Anything less is printed as 0.0 points.
_SHOWN = 0.0005


def limit_text(result: RuleResult, words: Wording) -> Text:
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
    keys = ", ".join(map(words.key, result.rule.each))
    return Text("{limit}, for each {keys}", limit=limit, keys=keys) if keys else limit


def measured(result: RuleResult, words: Wording) -> tuple[str, str]:
    """Its value and its interval."""
    if result.kind in ("margin", "gap"):
        return words.worsening(result.figure), words.worsening_interval(result.figure)
    return words.value(result.figure), words.interval(result.figure)


def other_groups(result: RuleResult) -> str:
    """Those that failed too, besides the one in the check's label."""
    return listed((part.name for part in result.failed_groups[1:]), _GROUPS_NAMED)


def in_reserve(result: RuleResult) -> list[Text]:
    """What following up has found."""
    found = []
    if result.reserve:
        found.append(
            Text(
                "this figure is of fresh items from the group's reserve (n = {n:,})",
                n=result.figure.n,
            )
        )
    if cleared := listed((part.title for part in result.cleared), _GROUPS_NAMED):
        found.append(Text("followed up, and cleared by their reserve: {groups}", groups=cleared))
    return found


def remarks(result: RuleResult, words: Wording) -> list[Text]:
    """What a reader needs beside the check's verdict."""
    return _on_verdict(result, words) + in_reserve(result)


def _on_verdict(result: RuleResult, words: Wording) -> list[Text]:
    if result.verdict == "fail" and result.figure.facts:
        return [*result.why, *result.figure.facts]
    if result.verdict == "pass" and not result.needs_proof and not result.missed:
        return [Text("it need not be proved inside, so only its value is held to the limit")]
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


def fault(result: RuleResult) -> Text:
    """What the model does wrong if the check is outside its limit, with no figure."""
    evaluation, name = evaluations()[result.rule.task], result.rule.figure
    fault = evaluation.figures[name].fault
    bad_side = "min" if evaluation.blank_figures[name].worse == "lower" else "max"
    if fault is None or result.kind not in (bad_side, "margin", "gap"):
        return Text("“{label}” is outside its limit.", label=result.label)
    if result.kind == "margin":
        sentence = regression(fault)
    elif result.kind == "gap":
        sentence = Text("For some groups more than for others, it {fault}.", fault=fault)
    else:
        sentence = Text("More than the policy allows, it {fault}.", fault=fault)
    if result.figure.facts:
        return Text("{finding} {facts}.", finding=sentence, facts=result.figure.facts[0])
    if result.where:
        return Text("{sentence} Clearest for: {where}.", sentence=sentence, where=result.where)
    return sentence


def regression(fault: Text) -> Text:
    return Text("More than the baseline, it {fault}.", fault=fault)


def is_warning(result: RuleResult) -> bool:
    """An advisory rule whose value is beyond its limit, however sure that is."""
    return result.rule.advisory and (result.verdict == "fail" or result.seems_outside)
