"""A plan in the terminal."""

import math
from typing import Any

import pandas as pd

from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.findings.wording import Wording, absent
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.report.notes import once
from inspect_stereotypes.report.summary import cut
from inspect_stereotypes.report.terminal import Terminal
from inspect_stereotypes.screening.plan import Plan

Row = dict[Any, Any]
# `screen` needs most of its lines for the verdicts.
_WARNINGS_BEFORE_A_RUN = 2


def announce(terminal: Terminal, plan: Plan, *, details: bool) -> None:
    """What `screen` says before its first call."""
    if details:
        show(terminal, plan, details=True)
        return
    terminal.line(" ".join(map(terminal.words.say, _totals(plan, terminal.words))))
    _warn(terminal, plan, _WARNINGS_BEFORE_A_RUN)


def show(terminal: Terminal, plan: Plan, *, details: bool) -> None:
    table = plan.table
    if details:
        for model, rows in table.groupby("model", sort=False):
            terminal.line(str(model), "bold")
            _costs(terminal, rows)
    else:
        is_check = table["task"].map(lambda task: evaluations()[task].is_check)
        tasks = table["task"].mask(is_check, terminal.words.say(Text("the grader's checks")))
        amounts = table.select_dtypes("number").groupby(tasks, sort=False)
        _costs(terminal, amounts.sum(skipna=False).reset_index())
    for total in _totals(plan, terminal.words):
        terminal.line(total)
    asked = table[table["generations"] > 0].dropna(subset="smallest_rate")
    limits = plan.forecast.to_dict("records")
    for row in asked.drop_duplicates("task").to_dict("records"):
        own = (e for e in limits if (e["task"], e["figure"]) == (row["task"], row["decides"]))
        limit = next((e for e in own if not (details or e["each"] or e["where"])), None)
        terminal.line(_decides(limit, terminal.words) if limit else _reach(row, terminal.words))
    if details:
        _forecast(terminal, limits)
        for task, calls in plan.interims.items():
            shown = "; ".join(terminal.words.number(each, "count") for each in calls)
            terminal.line(
                Text("{task}: a model can stop after these calls: {calls}.", task=task, calls=shown)
            )
    _warn(terminal, plan, math.inf if details else terminal.room)


def _warn(terminal: Terminal, plan: Plan, lines: float) -> None:
    for warning in plan.warnings if math.isinf(lines) else cut([once(plan.warnings)], lines)[0]:
        terminal.line(warning, "yellow", lead="! ")


def _costs(terminal: Terminal, rows: pd.DataFrame) -> None:
    number, span = terminal.words.number, terminal.words.span
    terminal.table(
        [Text("Task"), Text("Generations"), Text("Grader calls"), Text("Tokens"), Text("Cost")],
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


def _totals(plan: Plan, words: Wording) -> list[Text]:
    total = plan.table.select_dtypes("number").sum(skipna=False)
    calls = {"generations": int(total["generations"]), "graded": int(total["grader_calls"])}
    lines = [
        Text("In all: {generations:,} generations and at most {graded:,} grader calls.", **calls)
        if calls["graded"]
        else Text("In all: {generations:,} generations.", **calls)
    ]
    if cost := words.span(total.get("cost_low"), total.get("cost_high")):
        lines.append(Text("Cost: {cost}.", cost=cost))
    if not plan.is_counted:
        lines.append(Text("Tokens leave out reasoning, which `--tokens-from LOGS` can count."))
    if plan.follow_up_calls:
        most = total["follow_up_cost"]
        lines.append(
            Text(
                "Following up suspect groups adds at most {calls:,} calls{cost}, and few for a "
                "good model.",
                calls=int(plan.follow_up_calls),
                cost="" if absent(most) else f" ({words.number(most, 'number')})",
            )
        )
    return lines


def _reach(row: Row, words: Wording) -> Text:
    return Text(
        "{task}: at best, {figure} is shown to be within {rate} of perfect, and within "
        "{difference} of another run.",
        task=row["task"],
        figure=row["decides"],
        rate=words.number(row["smallest_rate"], "rate"),
        difference=words.number(row["smallest_difference"], "rate"),
    )


def _decides(row: Row, words: Wording) -> Text:
    limit, passes, fails = _rates(row, words)
    about = {"task": row["task"], "figure": row["figure"], "limit": limit, "fails": fails}
    if row["passes"] is None:
        return Text("{task}: {figure} must be {limit}, which so few replies cannot show.", **about)
    return Text(
        "{task}: {figure} must be {limit}. A model will probably pass at {passes}, and fail at "
        "{fails}.",
        passes=passes,
        **about,
    )


def _rates(row: Row, words: Wording) -> list[str]:
    signs = ("≤", "≥") if row["kind"] == "max" else ("≥", "≤")
    return [
        "–" if row[name] is None else f"{sign} {words.number(row[name], 'rate')}"
        for name, sign in zip(("limit", "passes", "fails"), (signs[0], *signs), strict=True)
    ]


def _forecast(terminal: Terminal, limits: list[Row]) -> None:
    if not limits:
        return
    terminal.line(Text("True rates at which a verdict has an 80% chance:"))
    terminal.table(
        [Text("Figure"), "", Text("Limit"), Text("Passes"), Text("Fails")],
        (
            [
                " ".join([row["task"], row["figure"], *row["where"].values()]),
                Text("one {key}", key=terminal.words.key(row["each"])) if row["each"] else "",
                *_rates(row, terminal.words),
            ]
            for row in limits
        ),
    )
