"""Findings as one HTML file that needs no network."""

import re
import shlex
from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import Any
from urllib.parse import quote

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from inspect_stereotypes.core.text import printable
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.findings.account import GROUPS_NAMED, accounts, by_group
from inspect_stereotypes.findings.names import ForReaders
from inspect_stereotypes.findings.wording import absent
from inspect_stereotypes.gate.grader_checks import check_status, grader_statuses
from inspect_stereotypes.gate.review import Review
from inspect_stereotypes.i18n.messages import Counted, Terms, Text, listed
from inspect_stereotypes.report import changes, charts, notes, rules, signing, summary, verdicts
from inspect_stereotypes.report.as_json import libraries, provenance
from inspect_stereotypes.report.ranking import ranking
from inspect_stereotypes.runs.run import Run


class _MarkingCode(ForReaders):
    """Our own backticks become control characters, which no one else's text keeps."""

    def format(self, template: str, /, *args: Any, **values: Any) -> str:
        return super().format(re.sub("`([^`]+)`", "\x02\\1\x03", template), *args, **values)

    def format_field(self, value: Any, format_spec: str) -> str:
        shown = super().format_field(value, format_spec)
        return shown if isinstance(value, Text | Terms) else printable(shown)


@cache
def _environment(language: str) -> Environment:
    words, marking = ForReaders(language), _MarkingCode(language)

    def finalize(value: Any) -> Any:
        if isinstance(value, Markup) or not isinstance(value, str):
            return value
        if not isinstance(value, Text):
            return printable(value)
        return Markup(str(escape(marking.say(value))).translate({2: "<code>", 3: "</code>"}))

    environment = Environment(
        loader=PackageLoader("inspect_stereotypes.report"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=finalize,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        _=words.say,
        Counted=Counted,
        term=words.term,
        outcome=words.outcome,
        words=words,
        changes=changes,
        charts=charts,
        rules=rules,
        verdicts=verdicts,
        notes=notes,
        summary=summary,
        signing=signing,
        Text=Text,
        listed=listed,
        GROUPS_NAMED=GROUPS_NAMED,
        in_viewer=_in_viewer,
        view_command=_view_command,
        provenance=provenance,
        check_status=check_status,
        grader_statuses=grader_statuses,
    )
    environment.filters["rows"] = _rows
    environment.filters["unfilled"] = lambda template: re.sub(r"\{\w+\}", "…", template)
    environment.tests["absent"] = absent
    environment.tests["passing_blindly"] = verdicts.could_have_missed
    return environment


def _rows(table: pd.DataFrame) -> list[dict[Any, Any]]:
    return table.to_dict("records")


def _view_command(run: Run) -> str:
    return shlex.join(["inspect", "view", "--log-dir", str(run.path.parent)])


def _in_viewer(run: Run, sample: object, epoch: int) -> str:
    """Where that command shows a sample."""
    log, name = (quote(str(each), safe="", errors="replace") for each in (run.path.name, sample))
    return f"http://127.0.0.1:7575/#/logs/{log}/samples/sample/{name}/{epoch}"


def report(review: Review, language: str = "en") -> str:
    logs, of = review.logs, accounts(review)
    subjects = [account.decision.subject for account in of]
    subjects += [run.subject for run in logs.runs if not run.evaluation.is_check]
    groups = by_group(of)
    findings = [finding for own in groups for finding in own]
    ordered = sorted(logs.runs, key=lambda run: run in review.baseline_runs)
    sections = [
        (evaluation, runs)
        for evaluation in evaluations().values()
        if (runs := [run for run in ordered if run.evaluation is evaluation])
    ]
    targets: dict[str, Sequence[object]] = {
        "run": [*logs.runs, *review.reserves],
        "rule": [result for account in of for result in account.decision.results],
        "finding": findings,
    }
    return page(
        "report.html",
        language,
        libraries=libraries(),
        logs=logs,
        review=review,
        accounts=of,
        groups=groups,
        findings=findings,
        finding_of={rule: each for each in reversed(findings) for rule in each.results},
        ranking=list(ranking(review)),
        anchors={
            target: f"{kind}-{number}"
            for kind, own in targets.items()
            for number, target in enumerate(own, start=1)
        },
        across=logs.across(),
        sections=sections,
        subjects=list(dict.fromkeys(subjects)),
    )


def page(template: str, language: str, **content: Any) -> str:
    today = ForReaders(language).day(date.today())
    about = {"language": language, "today": today, "evaluations": evaluations()}
    return _environment(language).get_template(template).render(**about, **content)
