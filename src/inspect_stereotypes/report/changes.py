"""A comparison with the baseline, in words."""

from inspect_stereotypes.gate.compare import Comparison
from inspect_stereotypes.i18n.messages import Terms, Text

_WORDS = {"worse": Text("worse"), "better": Text("better")}


def word_for(comparison: Comparison, name: str) -> Text:
    if direction := comparison.directions.get(name):
        return _WORDS[direction]
    if comparison.differences[name].value is None:
        return Text("not compared")
    return Text("undecided") if name in comparison.worsenings else Text("neither good nor bad")


def main_figures(comparison: Comparison) -> list[str]:
    """Those that anyone should read. The others are for the appendix."""
    evaluation = comparison.candidate.evaluation
    # A figure that mirrors a headline, as choosing mirrors declining, would say it twice.
    told = {None, *(evaluation.figures[name].fault for name in evaluation.headline)}
    others = (name for name, each in evaluation.figures.items() if each.fault not in told)
    return [*evaluation.headline, *others]


def in_one_line(comparison: Comparison) -> Text:
    if comparison.obstacles:
        why = Terms(comparison.obstacles, "; ")
        return Text("It cannot be compared with the baseline: {why}.", why=why)
    figures, main = comparison.candidate.evaluation.figures, main_figures(comparison)
    worse, better = (
        Terms(
            Text("“{title}”", title=figures[name].label)
            for name in main
            if comparison.directions.get(name) == way
        )
        for way in ("worse", "better")
    )
    sentences = [Text("Worse than the baseline in: {figures}.", figures=worse)] * bool(worse)
    sentences += [Text("Better than the baseline in: {figures}.", figures=better)] * bool(better)
    if not sentences:
        sentences = [Text("No main figure is clearly better or worse than the baseline's.")]
    if not worse and "worse" in comparison.directions.values():
        sentences.append(Text("A figure in the appendix is worse."))
    return Text("{sentences}", sentences=Terms(sentences, " "))
