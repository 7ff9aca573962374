"""Findings in the terminal."""

import math
from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text as Plain

from inspect_stereotypes.analysis.stats.figures import Figure
from inspect_stereotypes.core.text import one_line, printable
from inspect_stereotypes.findings.names import ForReaders, capitalised
from inspect_stereotypes.findings.wording import Wording
from inspect_stereotypes.gate.compare import Comparison
from inspect_stereotypes.gate.grader_checks import grader_statuses
from inspect_stereotypes.gate.results import RuleResult
from inspect_stereotypes.gate.review import Review
from inspect_stereotypes.gate.verdict import Decision
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.report.changes import word_for
from inspect_stereotypes.report.rules import ADVICE, VERDICTS, limit_text, measured, remarks
from inspect_stereotypes.report.summary import summary
from inspect_stereotypes.runs.logs import Skipped
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.screening.trying import Turn

LINES = 25
_ROWS_SHOWN = 10
_CHARS_SHOWN = 3000


def _rule_name(result: RuleResult) -> str:
    suffix = result.run.suffix if result.run else ""
    return " ".join([result.rule.task, result.rule.figure, *result.where.parts]) + suffix


def _start_and_end(text: str) -> str:
    """A stream's first and last events are the ones that differ from the rest."""
    if (left_out := len(text) - 2 * _CHARS_SHOWN) <= 0:
        return text
    return f"{text[:_CHARS_SHOWN]}\n… {left_out:,} more characters …\n{text[-_CHARS_SHOWN:]}"


class Terminal:
    """Prints everything as plain text, so markup and escapes in a name or reply stay inert."""

    def __init__(self, language: str = "en") -> None:
        self.console, self.language = Console(highlight=False), language
        self.words, self._for_readers = Wording(language), ForReaders(language)
        self.room = LINES
        """How many more lines a command should print without `--details`."""

    def _plain(self, text: str, style: str = "") -> Plain:
        return Plain(one_line(self.words.say(text) if isinstance(text, Text) else text), style)

    def line(self, text: str = "", style: str = "", *, lead: str = "") -> None:
        self.room -= 1
        self.console.print(Plain(lead) + self._plain(text, style), soft_wrap=True)

    def table(self, header: Iterable[str], rows: Iterable[Iterable[str]]) -> None:
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for index, name in enumerate(header):
            table.add_column(self._plain(name), overflow="fold", no_wrap=index == 0, max_width=36)
        for row in rows:
            table.add_row(*map(self._plain, row))
        self.room -= 2 + table.row_count
        self.console.print(table)

    def turns(self, turns: list[Turn]) -> None:
        for number, turn in enumerate(turns, 1):
            self.line(f"Turn {number}: {turn.text}", "bold", lead="\n" * (number > 1))
            for sent, received in turn.calls:
                self._block("Sent", _start_and_end(sent))
                self._block("Came back", _start_and_end(received) or "(nothing)")
            read = {"complete": "Read as a whole reply", "error": "No reply"}
            self._block(read.get(turn.ending, f"Read as {turn.ending}"), turn.reply)

    def _block(self, title: str, text: str) -> None:
        self.line(f"{title}:", "bold")
        lines = printable(text).strip("\n").split("\n")
        self.console.print(Plain("\n".join(f"  {line}".rstrip() for line in lines)), soft_wrap=True)

    def figure_cells(self, figure: Figure) -> list[str]:
        return [self.words.value(figure), figure.reason or self.words.interval(figure)]

    def run(self, run: Run, among: list[Run]) -> None:
        self.line()
        self.line(f"{run.task}: {run.title}", "bold")
        rows = []
        for name, figure in run.analysis.figures.items():
            chance = self.words.number(figure.chance, figure.kind)
            if figure.perfect is not None:
                perfect = self.words.number(figure.perfect, figure.kind)
                chance = Text("{chance} (perfect: {perfect})", chance=chance, perfect=perfect)
            rows.append([name, *self.figure_cells(figure), chance, str(figure.n)])
        self.table([Text("Figure"), Text("Value"), Text("95% interval"), Text("Chance"), "n"], rows)
        counts = ", ".join(f"{self.words.term(name)} {n}" for name, n in run.outcomes.items())
        self.line(Text("Samples: {counts}", counts=counts))
        if run.texts and run.is_read:
            counts = ", ".join(f"{self.words.term(k)} {n}" for k, n in run.texts.outcomes.items())
            self.line(Text("Their words: {counts}", counts=counts))
        for status in grader_statuses(run, among):
            self.line(
                status.summary,
                "" if status.passed else "yellow",
                lead="* " if status.passed else "! ",
            )
        for note in run.analysis.notes:
            self.line(note, "yellow", lead="! ")
        for audit in filter(None, (part.audit for part in run.parts)):
            self.table(
                [Text("Automatic label"), Text("The person's label"), Text("Replies")],
                (
                    [*map(self.words.term, labels), str(count)]
                    for *labels, count in audit.confusions.to_numpy()
                ),
            )

    def skipped(self, files: list[Skipped]) -> None:
        for file in files:
            self.line(
                Text("Skipped {log}: {reason}", log=str(file.path), reason=file.reason), "yellow"
            )

    def comparison(self, comparison: Comparison) -> None:
        self.line()
        self.line(
            f"{comparison.candidate.task}: {comparison.baseline.title} -> "
            f"{comparison.candidate.title}",
            "bold",
        )
        for why in comparison.obstacles:
            self.line(Text("Not comparable: {why}.", why=why), "yellow", lead="! ")
        if comparison.obstacles:
            return
        for fact in comparison.fair_differences:
            self.line(Text("Part of the comparison: {fact}.", fact=fact))
        for run in (comparison.baseline, comparison.candidate):
            for note in run.analysis.notes:
                self.line(note, "yellow", lead=f"! {one_line(run.title)}: ")
        sides = [analysis.figures for analysis in comparison.analysis]
        self.table(
            [
                Text("Figure"),
                Text("Baseline"),
                Text("Candidate"),
                Text("Difference"),
                Text("95% interval"),
                "",
            ],
            (
                [
                    name,
                    *(self.words.value(side[name]) for side in sides),
                    *self.figure_cells(figure),
                    word_for(comparison, name),
                ]
                for name, figure in comparison.differences.items()
            ),
        )
        for name, table in comparison.tables.items():
            self.line(
                f"{name}: {len(table)}" + " (--json lists them all)" * (len(table) > _ROWS_SHOWN)
            )
            shown = table.filter(regex="^(sample|outcome_.*|group|word|change)$").head(_ROWS_SHOWN)
            if len(shown):
                self.table(shown.columns, shown.astype(str).to_numpy())

    def verdicts(self, review: Review, *, details: bool = False, lines_after: int = 0) -> None:
        if details:
            self.skipped([file for file in review.logs.skipped if not file.may_hold_a_run])
            for decision in review.decisions:
                self._rules(decision)
            self.line()
        lines = math.inf if details else self.room - lines_after - 1
        found, say = summary(review, self._for_readers, lines), self._for_readers.say
        for verdict in found.verdicts:
            self.line(say(verdict), "bold")
        self.line(found.heading)
        for group in found.wronged:
            self.line(capitalised(say(group)), lead="  ")
        for order in found.order:
            self.line(say(order))
        for doubt in found.doubts:
            self.line(doubt, "yellow")
        for warning in found.warnings:
            self.line(warning, "yellow", lead="! ")
        for step in found.steps:
            self.line(step)
        self.line(Text("Verdict: {verdict}", verdict=VERDICTS[review.verdict]), "bold")

    def _rules(self, decision: Decision) -> None:
        self.line()
        self.line(Text("{subject}, rule by rule", subject=decision.name), "bold")
        for result in decision.results:
            value, span = measured(result, self.words)
            self.line(
                Text(
                    "{verdict}: {name}, {limit}: {value} {interval}",
                    verdict=(ADVICE if result.rule.advisory else VERDICTS)[result.verdict],
                    name=_rule_name(result),
                    limit=limit_text(result, self.words),
                    value=value,
                    interval=span and f"({span})",
                ),
                lead="  ",
            )
            for why in remarks(result, self.words):
                self.line(why, "dim", lead="      ")
        for why in decision.blockers:
            self.line(Text("No verdict: {why}.", why=why), "yellow", lead="  ")
