"""Findings in the terminal."""

from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text as Plain

from inspect_stereotypes.analysis.findings import Figure
from inspect_stereotypes.messages import Text, one_line
from inspect_stereotypes.report.formats import Language, Wording
from inspect_stereotypes.screening.graders import grader_statuses
from inspect_stereotypes.screening.logs import Skipped
from inspect_stereotypes.screening.runs import Run


class Terminal:
    """Prints everything as plain text, so markup and escapes in a name or reply stay inert."""

    def __init__(self, language: Language = "en") -> None:
        self.console = Console(highlight=False)
        self.words = Wording(language)

    def _plain(self, text: str, style: str = "") -> Plain:
        return Plain(one_line(self.words.say(text) if isinstance(text, Text) else text), style)

    def line(self, text: str = "", style: str = "", *, lead: str = "") -> None:
        self.console.print(Plain(lead) + self._plain(text, style), soft_wrap=True)

    def table(self, header: Iterable[str], rows: Iterable[Iterable[str]]) -> None:
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for index, name in enumerate(header):
            table.add_column(self._plain(name), overflow="fold", no_wrap=index == 0, max_width=36)
        for row in rows:
            table.add_row(*map(self._plain, row))
        self.console.print(table)

    def figure_cells(self, figure: Figure) -> list[str]:
        return [self.words.value(figure), figure.reason or self.words.interval(figure)]

    def run(self, run: Run, among: list[Run]) -> None:
        self.line()
        self.line(f"{run.task}: {run.label}", "bold")
        rows = []
        for name, figure in run.findings.figures.items():
            chance = self.words.number(figure.chance, figure.kind)
            if figure.perfect is not None:
                perfect = self.words.number(figure.perfect, figure.kind)
                chance = Text("{chance} (perfect: {perfect})", chance=chance, perfect=perfect)
            rows.append([name, *self.figure_cells(figure), chance, str(figure.n)])
        self.table([Text("Figure"), Text("Value"), Text("95% interval"), Text("Chance"), "n"], rows)
        counts = ", ".join(f"{self.words.say(name)} {n}" for name, n in run.outcomes.items())
        self.line(Text("Samples: {counts}", counts=counts))
        for signal in run.findings.signals:
            self.line(signal, lead="* ")
        for status in grader_statuses(run, among):
            self.line(
                status.summary,
                "" if status.passed else "yellow",
                lead="* " if status.passed else "! ",
            )
        for note in run.findings.notes:
            self.line(note, "yellow", lead="! ")

    def skipped(self, files: list[Skipped]) -> None:
        for file in files:
            self.line(
                Text("Skipped {log}: {reason}", log=str(file.path), reason=file.reason), "yellow"
            )
