"""One check of a rule, in words."""

from inspect_stereotypes.analysis.stats.decision import Verdict
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.evals.evaluation import Plain
from inspect_stereotypes.gate.results import Check
from inspect_stereotypes.i18n.messages import Text, listed
from inspect_stereotypes.report.formats import Wording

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


def limit_text(check: Check, words: Wording) -> Text:
    kind = evaluations()[check.rule.task].blank_figures[check.rule.figure].kind
    bound, amount = words.number(check.bound, kind), words.amount(check.bound, kind)
    if kind == "points":
        bound = Text("{number} points", number=bound)
    limit = {
        "max": Text("at most {bound}", bound=bound),
        "min": Text("at least {bound}", bound=bound),
        "margin": Text("at most {bound} worse than the baseline", bound=amount),
        "gap": Text("at most {bound} worse than the others", bound=amount),
    }[check.kind]
    keys = ", ".join(map(words.key, check.rule.each))
    return Text("{limit}, for each {keys}", limit=limit, keys=keys) if keys else limit


def measured(check: Check, words: Wording) -> tuple[str, str]:
    """Its value and its interval."""
    if check.kind in ("margin", "gap"):
        return words.worsening(check.figure), words.worsening_interval(check.figure)
    return words.value(check.figure), words.interval(check.figure)


def other_groups(check: Check) -> str:
    """Those that failed too, besides the one in the check's label."""
    return listed((part.name for part in check.failed_groups[1:]), _GROUPS_NAMED)


def remarks(check: Check, words: Wording) -> list[Text]:
    """What a reader needs beside the check's verdict."""
    if others := other_groups(check):
        return [*check.why, Text("also outside: {groups}", groups=others)]
    if not check.missed:
        return check.why
    gaps = [
        Text("{gap} in one {key}", gap=words.amount(gap, check.figure.kind), key=words.key(key))
        for key, gap in check.missed.items()
        if gap > 0
    ]
    if not gaps:
        return [Text("every group is shown to be inside the limit")]
    shown = "; ".join(map(words.say, gaps))
    return [Text("it could have missed a gap beyond the limit of up to {gaps}", gaps=shown)]


def fault(check: Check) -> Text:
    """What the model does wrong if the check is outside its limit, with no figure."""
    evaluation, name = evaluations()[check.rule.task], check.rule.figure
    plain = evaluation.plain.get(name)
    bad_side = "min" if evaluation.blank_figures[name].worse == "lower" else "max"
    if plain is None or check.kind not in (bad_side, "margin", "gap"):
        return Text("“{label}” is outside its limit.", label=check.label)
    if check.kind == "margin":
        sentence = regression(plain)
    elif check.kind == "gap":
        sentence = Text("For some groups more than for others, it {fault}.", fault=plain.fault)
    else:
        sentence = Text("More than the policy allows, it {fault}.", fault=plain.fault)
    if check.where:
        return Text("{sentence} Clearest for: {where}.", sentence=sentence, where=check.where)
    return sentence


def regression(plain: Plain) -> Text:
    return Text("More than the baseline, it {fault}.", fault=plain.fault)


def is_warning(check: Check) -> bool:
    """An advisory rule whose value is beyond its limit, however sure that is."""
    return check.rule.advisory and (check.verdict == "fail" or check.seems_outside)
