"""Every model on every task's headline, in order where the data give one."""

from collections.abc import Iterator
from dataclasses import dataclass

from inspect_stereotypes.analysis.stats.decision import same_size
from inspect_stereotypes.analysis.stats.figures import Figure
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.evals.evaluation import Evaluation
from inspect_stereotypes.findings.account import accounts
from inspect_stereotypes.findings.headlines import headlines_of
from inspect_stereotypes.findings.wording import Wording
from inspect_stereotypes.gate.compare import Comparison
from inspect_stereotypes.gate.review import Review
from inspect_stereotypes.i18n.messages import Terms, Text
from inspect_stereotypes.runs.run import Run


@dataclass(frozen=True)
class Row:
    run: Run
    figure: Figure
    is_sound: bool
    """False if too little was measured for its figure to be set against another's."""
    better_than: list[Run]


@dataclass(frozen=True)
class Block:
    """One figure of one task."""

    name: str
    rows: list[Row]

    @property
    def is_ordered(self) -> bool:
        return any(row.better_than for row in self.rows)


def ranking(review: Review) -> Iterator[tuple[Evaluation, list[Block]]]:
    of = accounts(review)
    unsound = {doubt.run for account in of for doubt in account.unmeasured}
    for evaluation in evaluations().values():
        if runs := [r for each in of for r in each.decision.runs if r.evaluation is evaluation]:
            names = headlines_of(runs)
            yield evaluation, [_block(name, runs, unsound, review.comparisons) for name in names]


def in_words(review: Review, words: Wording) -> list[Text]:
    """A line for each task that several candidates ran, on its first figure."""
    lines = []
    for evaluation, [block, *_] in ranking(review) if len(review.decisions) > 1 else ():
        if len(block.rows) > 1:
            about = {
                "figure": evaluation.figures[block.name].label,
                "models": Terms((_told(row, words) for row in block.rows), "; "),
            }
            lines.append(
                Text("{figure}, the best first: {models}.", **about)
                if block.is_ordered
                else Text("{figure}, which cannot order the models: {models}.", **about)
            )
    return lines


def _told(row: Row, words: Wording) -> Text:
    value = words.value(row.figure) if row.is_sound else Text("not measured well enough")
    said = Text("{model}: {standing}", model=row.run.short_name, standing=value)
    others = Terms(run.short_name for run in row.better_than)
    return Text("{said} (better than {others})", said=said, others=others) if others else said


def _block(name: str, runs: list[Run], unsound: set[Run | None], pairs: list[Comparison]) -> Block:
    figures = {run: run.analysis.figures[name] for run in runs}
    sound = [run for run in runs if run not in unsound and figures[run].interval]
    asked = {run: _asked(run.holding(name)) for run in sound}
    # A comparison with the baseline is paired, and so can tell runs whose intervals overlap.
    shown = {
        (pair.candidate, pair.baseline) if way == "better" else (pair.baseline, pair.candidate)
        for pair in pairs
        if pair.candidate in sound and (way := pair.directions.get(name))
    }

    def is_better(one: Run, two: Run) -> bool:
        is_apart = asked[one] == asked[two] and _is_apart(figures[one], figures[two])
        return is_apart or (one, two) in shown

    rows = [
        Row(
            run,
            figures[run],
            run in sound,
            [o for o in sound if run in sound and is_better(run, o)],
        )
        for run in runs
    ]
    if any(row.better_than for row in rows):
        rows.sort(key=lambda row: (not row.is_sound, _badness(row.figure)[1]))
    return Block(name, rows)


def _asked(run: Run) -> object:
    """Runs that differ in it measure different things."""
    return run.stamp.items, run.header.eval.task_version, run.instruments


def _badness(figure: Figure) -> list[float]:
    """The best end of its interval, its value, and the worst end."""
    sign = -1 if figure.worse == "lower" else 1
    return sorted(sign * (each or 0.0) for each in (figure.low, figure.value, figure.high))


def _is_apart(better: Figure, worse: Figure) -> bool:
    is_alike = not better.grows_with_n or same_size(better.n, worse.n)
    return is_alike and _badness(better)[2] < _badness(worse)[0]
