"""Findings as one HTML file that needs no network."""

import re
from collections.abc import Sequence
from datetime import date
from functools import cache
from importlib.metadata import version
from typing import Any

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from inspect_stereotypes.core.text import printable
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.findings.names import ForReaders
from inspect_stereotypes.findings.wording import absent
from inspect_stereotypes.gate.grader_checks import check_status, grader_statuses
from inspect_stereotypes.gate.review import Review
from inspect_stereotypes.i18n.messages import Counted, Text
from inspect_stereotypes.report import changes, charts, rules, verdicts
from inspect_stereotypes.report.as_json import libraries, provenance
from inspect_stereotypes.report.findings import key_findings, waivers


@cache
def _environment(language: str) -> Environment:
    words = ForReaders(language)

    def finalize(value: Any) -> Any:
        if isinstance(value, Markup) or not isinstance(value, str):
            return value
        if not isinstance(value, Text):
            return printable(value)
        shown = printable(words.say(value))
        # Only in a sentence that is all ours, for a backtick in anyone else's text stays one.
        return shown if value.values else _with_code(shown)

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
        waivers=waivers,
        provenance=provenance,
        check_status=check_status,
        grader_statuses=grader_statuses,
    )
    environment.filters["rows"] = _rows
    environment.tests["absent"] = absent
    return environment


def _with_code(sentence: str) -> Markup:
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(sentence))))


def _rows(table: pd.DataFrame) -> list[dict[Any, Any]]:
    return table.to_dict("records")


def report(review: Review, language: str = "en") -> str:
    logs, words = review.logs, ForReaders(language)
    openings = verdicts.openings(review, key_findings(review, words), words)
    subjects = [opening.decision.subject for opening in openings]
    subjects += [run.subject for run in logs.runs if not run.evaluation.is_check]
    ordered = sorted(logs.runs, key=lambda run: run in review.baseline_runs)
    sections = [
        (evaluation, runs)
        for evaluation in evaluations().values()
        if (runs := [run for run in ordered if run.evaluation is evaluation])
    ]
    targets: dict[str, Sequence[object]] = {
        "run": [*logs.runs, *review.reserves],
        "rule": [result for opening in openings for result in opening.decision.results],
        "finding": [finding for opening in openings for finding in opening.findings],
    }
    return (
        _environment(language)
        .get_template("report.html")
        .render(
            language=language,
            today=words.day(date.today()),
            version=version("inspect-stereotypes"),
            libraries=libraries(),
            evaluations=evaluations(),
            logs=logs,
            review=review,
            openings=openings,
            anchors={
                target: f"{kind}-{number}"
                for kind, own in targets.items()
                for number, target in enumerate(own, start=1)
            },
            across=logs.across(),
            sections=sections,
            subjects=list(dict.fromkeys(subjects)),
        )
    )
