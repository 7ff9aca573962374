"""Findings as one HTML file that needs no network."""

from datetime import date
from functools import cache
from importlib.metadata import version
from typing import Any

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.judging.graders import grader_statuses
from inspect_stereotypes.judging.review import Review
from inspect_stereotypes.messages import Counted, Text, printable
from inspect_stereotypes.report import charts, summary
from inspect_stereotypes.report.as_json import libraries, provenance
from inspect_stereotypes.report.formats import Wording, absent


@cache
def _environment(language: str) -> Environment:
    words = Wording(language)

    def finalize(value: Any) -> Any:
        if isinstance(value, Markup) or not isinstance(value, str):
            return value
        return printable(words.say(value) if isinstance(value, Text) else value)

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
        words=words,
        charts=charts,
        provenance=provenance,
        grader_statuses=grader_statuses,
    )
    environment.filters["rows"] = _rows
    environment.tests["absent"] = absent
    return environment


def _rows(table: pd.DataFrame) -> list[dict[Any, Any]]:
    return table.to_dict("records")


def report(review: Review, language: str = "en") -> str:
    logs, words = review.logs, Wording(language)
    sections = [
        (evaluation, runs)
        for evaluation in evaluations().values()
        if (runs := [run for run in logs.runs if run.evaluation is evaluation])
    ]
    subjects = list(dict.fromkeys(r.subject for r in logs.runs if not r.evaluation.is_check))
    return (
        _environment(language)
        .get_template("report.html")
        .render(
            language=language,
            today=words.day(date.today()),
            version=version("inspect-stereotypes"),
            libraries=libraries(),
            logs=logs,
            review=review,
            findings=summary.key_findings(review, words),
            limit_text=summary.limit_text,
            remarks=summary.remarks,
            by_corrections=summary.by_corrections,
            verdicts=summary.VERDICTS,
            meanings=summary.MEANINGS,
            advice=summary.ADVICE,
            across=logs.across(),
            sections=sections,
            subjects=subjects,
        )
    )
