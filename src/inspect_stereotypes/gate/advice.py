"""How many calls would decide an undecided check, and which option gives them."""

import math
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.harm.measures import by_grader
from inspect_stereotypes.analysis.stats import power
from inspect_stereotypes.analysis.stats.figures import Figure
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.evals.evaluation import Calls
from inspect_stereotypes.gate.claims import Claim, Side
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.runs.grouped_figures import GroupedFigures
from inspect_stereotypes.runs.run import Run

_PRESETS = ("standard", "paper")
_STEPS = 20
TOO_CLOSE = Text("the value is too close to the limit for more data to decide")
TOO_MANY_LOST = Text("its lost replies could put it outside the limit, however many more are asked")
UNGRADED = Text("its ungraded replies could put it outside the limit")
FALSE_ALARMS = Text("only the grader's false alarms would put it inside the limit")


def more_data(
    run: Run, claim: Claim, pass_level: float, fail_level: float, texts: Run | None
) -> Text:
    """`texts` is that part of the run, whose further replies would be read as often as these."""
    read = by_grader(texts.observations).mean() if texts else None

    def calls(costs: list[Calls]) -> int:
        gradings = sum(each.gradings for each in costs) + (read or 0) * len(costs)
        return sum(each.generations for each in costs) + round(gradings)

    if _lacks_audit(claim.whole.limit.figure):
        return Text(
            "too uncertain, mostly because the audit is small; `export --audit N` draws more"
        )
    times = power.times_more_data(claim.whole.limit, pass_level, fail_level)
    if times is None:
        return TOO_MANY_LOST if power.is_held_open(claim.whole.limit) else TOO_CLOSE
    now = calls(_costs(run.task, run.observations))
    for preset in _PRESETS if run.evaluation.design.can_rebuild(run.stamp) else ():
        design, costs = _design(run.task, run.is_of_texts, preset, run.stamp.language)
        if samples := _enough(design, run, claim, times, pass_level):
            return Text(
                "too uncertain; if this value is the true one, about {calls:,} calls have an 80% "
                "chance of deciding, against {now:,} now. `--preset {preset}` gives up to "
                "{most:,}, as far as `--max-calls` allows",
                calls=calls(costs[:samples]),
                now=now,
                preset=preset,
                most=calls(costs),
            )
    units = claim.whole.figure.n
    if run.stamp.own_design:
        return Text(
            "too uncertain; if this value is the true one, about {calls:,} calls have an 80% "
            "chance of deciding, against {now:,} now. Run all of `--preset standard`, and if that "
            "is too few, add to your own files",
            calls=_about(times * now),
            now=now,
        )
    if now < run.stamp.set_size:
        return Text(
            "too uncertain; if this value is the true one, about {calls:,} calls have an 80% "
            "chance of deciding, against {now:,} now, and more if they repeat a template. "
            "`--preset paper` asks all {most:,} items of the set",
            calls=_about(times * now),
            now=now,
            most=run.stamp.set_size,
        )
    return Text(
        "too uncertain; if this value is the true one, about {calls:,} calls on new items (n = "
        "{more:,}) have an 80% chance of deciding, against {now:,} now (n = {units:,}). No option "
        "gives that many new items",
        calls=_about(times * now),
        more=_about(times * units),
        now=now,
        units=units,
    )


def _costs(task: str, samples: pd.DataFrame) -> list[Calls]:
    rows: list[Any] = samples.to_dict("records")
    return list(map(evaluations()[task].calls, rows))


@cache
def _design(
    task: str, of_texts: bool, preset: str, language: str
) -> tuple[GroupedFigures, list[Calls]]:
    """Every undecided rule of every model asks about the same few."""
    evaluation = evaluations()[task]
    evaluation = evaluation.texts if evaluation.texts and of_texts else evaluation
    design = GroupedFigures(evaluation, evaluation.flawless_preset(preset, language))
    return design, _costs(task, design.observations)


def _lacks_audit(figure: Figure) -> bool:
    if figure.terms is None:
        return False
    sampling, labelling = ((term.high or 0.0) - (term.low or 0.0) for term in figure.terms)
    return labelling > sampling


def _about(count: float) -> int:
    whole = math.ceil(count)
    return round(whole, min(0, 2 - len(str(whole))))


def _enough(
    design: GroupedFigures, run: Run, claim: Claim, times: float, pass_level: float
) -> int | None:
    """The fewest of a design's samples that hold so many times the run's information."""
    rule, total = claim.rule, len(design.observations)
    seen = claim.whole.figure
    correlation = power.correlation_in(seen)
    is_measured = run.evaluation.method.perfect is not None and rule.figure in design.measured
    for step in range(1, _STEPS + 1):
        size = math.ceil(total * step / _STEPS)
        flawless = Figure(None, 0)
        if is_measured:
            flawless = design.figure(
                rule.figure, design.where(rule.where) & (np.arange(total) < size)
            )
        if flawless.units and seen.units:
            then, now = (power.design_of(units.sizes) for units in (flawless.units, seen.units))
            gain = power.information(then, correlation) / power.information(now, correlation)
        else:
            gain = size / len(run.observations)
        if gain >= times:
            return None if is_measured and _is_hopeless(design, claim, pass_level) else size
    return None


def _is_hopeless(design: GroupedFigures, claim: Claim, pass_level: float) -> bool:
    """More replies to the same units never rule out the few units that may fail wholly."""
    flawless = Claim(claim.rule, claim.kind, Side(design)).whole.limit
    would_pass = claim.whole.limit.excess <= 0 and flawless.figure.value is not None
    return would_pass and flawless.excess <= 0 and not flawless.inside(pass_level)
