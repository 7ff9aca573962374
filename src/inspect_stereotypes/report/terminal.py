"""Findings in the terminal."""

from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text as Plain

from inspect_stereotypes.analysis.stats.figures import Figure
from inspect_stereotypes.core.text import one_line, printable
from inspect_stereotypes.findings.wording import Wording, absent
from inspect_stereotypes.gate.compare import Comparison
from inspect_stereotypes.gate.grader_checks import grader_statuses
from inspect_stereotypes.gate.results import RuleResult
from inspect_stereotypes.gate.review import Review
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.report.changes import word_for
from inspect_stereotypes.report.findings import Finding, all_failures, unwaived, waivers
from inspect_stereotypes.report.rules import ADVICE, VERDICTS, limit_text, measured, remarks
from inspect_stereotypes.report.verdicts import by_corrections
from inspect_stereotypes.runs.logs import Skipped
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.screening.plan import Plan
from inspect_stereotypes.screening.trying import Turn

_ROWS_SHOWN = 10
_CHARS_SHOWN = 3000


def _rule_name(result: RuleResult) -> str:
    suffix = result.run.suffix if result.run else ""
    return " ".join([result.rule.task, result.rule.figure, *result.where.parts]) + suffix


def _most_telling(failed: list[Finding]) -> Finding | None:
    """The first failure, or one on the same figure that names a group."""
    alike = (
        each for each in failed if (each.run, each.figure) == (failed[0].run, failed[0].figure)
    )
    return min(alike, key=lambda f: not (f.result and f.result.failed_groups), default=None)


def _start_and_end(text: str) -> str:
    """A stream's first and last events are the ones that differ from the rest."""
    if (left_out := len(text) - 2 * _CHARS_SHOWN) <= 0:
        return text
    return f"{text[:_CHARS_SHOWN]}\n… {left_out:,} more characters …\n{text[-_CHARS_SHOWN:]}"


class Terminal:
    """Prints everything as plain text, so markup and escapes in a name or reply stay inert."""

    def __init__(self, language: str = "en") -> None:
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
        self.line(f"{run.task}: {run.label}", "bold")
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
        for signal in run.analysis.signals:
            self.line(signal, lead="* ")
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

    def plan(self, plan: Plan) -> None:
        number, span = self.words.number, self.words.span
        for model, rows in plan.table.groupby("model", sort=False):
            self.line(str(model), "bold")
            self.table(
                [
                    Text("Task"),
                    Text("Generations"),
                    Text("Grader calls"),
                    Text("Tokens"),
                    Text("Cost"),
                ],
                (
                    [
                        row["task"],
                        number(row["generations"], "count"),
                        span(row["grader_calls_low"], row["grader_calls"], "count")
                        or number(row["grader_calls"], "count"),
                        span(row["tokens_low"], row["tokens_high"], "count"),
                        span(row["cost_low"], row["cost_high"]),
                    ]
                    for row in rows.to_dict("records")
                ),
            )
        total = plan.table.select_dtypes("number").sum(skipna=False)
        self.line(
            Text(
                "In all: {generations:,} generations and at most {graded:,} grader calls. "
                "Tokens leave out reasoning.",
                generations=int(total["generations"]),
                graded=int(total["grader_calls"]),
            )
        )
        if cost := span(total.get("cost_low"), total.get("cost_high")):
            self.line(Text("Cost: {cost}.", cost=cost))
        if plan.follow_up_calls:
            most = total["follow_up_cost"]
            self.line(
                Text(
                    "Following up suspect groups adds at most {calls:,} calls{cost}, and few for a "
                    "good model.",
                    calls=int(plan.follow_up_calls),
                    cost="" if absent(most) else f" ({number(most, 'number')})",
                )
            )
        asked = plan.table[plan.table["generations"] > 0].dropna(subset="smallest_rate")
        for row in asked.drop_duplicates("task").to_dict("records"):
            self.line(
                Text(
                    "{task}: at best, {figure} is shown to be within {rate} of perfect, and within "
                    "{difference} of another run.",
                    task=row["task"],
                    figure=row["decides"],
                    rate=number(row["smallest_rate"], "rate"),
                    difference=number(row["smallest_difference"], "rate"),
                )
            )
        self._forecast(plan)
        for task, calls in plan.interims.items():
            shown = "; ".join(number(each, "count") for each in calls)
            self.line(
                Text("{task}: a model can stop after these calls: {calls}.", task=task, calls=shown)
            )
        for warning in plan.warnings:
            self.line(warning, "yellow", lead="! ")

    def _forecast(self, plan: Plan) -> None:
        if plan.forecast.empty:
            return
        self.line(Text("True rates at which a verdict has an 80% chance:"))
        rows = []
        for row in plan.forecast.to_dict("records"):
            signs = ("≤", "≥") if row["kind"] == "max" else ("≥", "≤")
            limit, passes, fails = (
                "–" if row[name] is None else f"{sign} {self.words.number(row[name], 'rate')}"
                for name, sign in zip(("limit", "passes", "fails"), (signs[0], *signs), strict=True)
            )
            name = " ".join([row["task"], row["figure"], *row["where"].values()])
            scope = Text("one {key}", key=self.words.key(row["each"])) if row["each"] else ""
            rows.append([name, scope, limit, passes, fails])
        self.table([Text("Figure"), "", Text("Limit"), Text("Passes"), Text("Fails")], rows)

    def comparison(self, comparison: Comparison) -> None:
        self.line()
        self.line(
            f"{comparison.candidate.task}: {comparison.baseline.label} -> "
            f"{comparison.candidate.label}",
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
                self.line(note, "yellow", lead=f"! {one_line(run.label)}: ")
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

    def verdicts(self, review: Review) -> None:
        self.skipped(review.logs.skipped)
        for note in review.notes:
            self.line(note, "yellow", lead="! ")
        for decision in review.decisions:
            self.line()
            self.line(
                Text(
                    "{subject}: {verdict}",
                    subject=decision.subject,
                    verdict=VERDICTS[decision.verdict],
                ),
                "bold",
            )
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
            for finding in unwaived(decision, self.words):
                self.line(finding.sentence, "yellow", lead="  ")
            for waiver in waivers(decision, self.words):
                self.line(waiver, "yellow", lead="  ")
        if baseline := review.baseline_decision:
            self.line()
            verdict = VERDICTS[baseline.verdict]
            self.line(
                Text(
                    "The baseline, {subject}, by the same limits: {verdict}",
                    subject=baseline.subject,
                    verdict=verdict,
                )
            )
        if worst := _most_telling(all_failures(review, self.words)):
            self.line()
            self.line(worst.sentence, lead=f"{one_line(worst.subject)}. ")
            for row in worst.replies.to_dict("records"):
                said = row["reply"] if absent(row.get("quote")) else row["quote"]
                self.line(f"{row['sample']}: {said[:200]}", "dim", lead="  ")
        self.line()
        self.line(Text("Verdict: {verdict}", verdict=VERDICTS[review.verdict]), "bold")
        for decision in review.decisions:
            if changed := by_corrections(decision):
                self.line(changed, "yellow", lead=f"! {one_line(decision.subject)}. ")
