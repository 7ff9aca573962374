"""A history of releases in the terminal, and in files."""

from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.findings.history import Drift, History, Line
from inspect_stereotypes.findings.names import ForReaders, capitalised
from inspect_stereotypes.findings.wording import Wording
from inspect_stereotypes.i18n.messages import Terms, Text
from inspect_stereotypes.report import as_html, as_json
from inspect_stereotypes.report.files import Reports
from inspect_stereotypes.report.rules import VERDICTS
from inspect_stereotypes.report.terminal import Terminal


def write(history: History, reports: Reports) -> None:
    def page() -> str:
        words = ForReaders(reports.lang)
        told = [(each, _told(each, words)) for each in history.drifts]
        about = {"history": history, "drifts": told, "on_drift": _on_drift(history)}
        return as_html.page("history.html", reports.lang, **about)

    reports.write(json=lambda: as_json.history(history), html=page)


def show(terminal: Terminal, history: History) -> None:
    words = ForReaders(terminal.language)
    for release in history.releases:
        about = {"day": words.day(release.started.date()), "verdict": VERDICTS[release.verdict]}
        terminal.line(Text("{release} ({day}): {verdict}", release=release.name, **about), "bold")
        if release.wronged:
            said = words.say(Text("It fails on: {groups}.", groups=release.wronged))
            terminal.line(said, lead="  ")
        for line in (each for each in history.headlines if release in each.points):
            figure = line.points[release]
            said = words.say(figure.reason) if figure.reason else words.interval(figure)
            name = f"{line.task}{_language(line, history)} {line.figure}"
            terminal.line(f"{name}: {words.value(figure)}{said and f' ({said})'}", lead="  ")
    terminal.line(_on_drift(history))
    for drift in history.drifts:
        terminal.line(capitalised(words.say(_told(drift, words))), lead="  ")
    for warning in history.warnings:
        terminal.line(warning, "yellow", lead="! ")


def _language(line: Line, history: History) -> str:
    codes = {each.language for each in history.headlines if each.task == line.task}
    return f" ({line.language})" * (len(codes) > 1)


def _on_drift(history: History) -> Text:
    if history.drifts:
        return Text("Drift from the first release:")
    if not history.compared:
        return Text("Drift was not measured, since no two releases can be compared by group.")
    return Text(
        "No group is shown to have drifted from the first release, in {tasks}.",
        tasks=Terms(
            Text("{task}", task=each) for each in evaluations() if each in history.compared
        ),
    )


def _told(drift: Drift, words: Wording) -> Text:
    line = drift.line
    said = Text(
        "{who}. “{label}” went from {before} in {first} to {after} in {release}. That is {worse} "
        "({interval}), and the margin is {margin}.",
        who=drift.finding.who,
        label=evaluations()[line.task].figures[line.figure].label,
        before=words.value(line.points[drift.first]),
        first=drift.first.name,
        after=words.value(line.points[drift.release]),
        release=drift.release.name,
        worse=words.worsening(drift.worsening),
        interval=words.worsening_interval(drift.worsening),
        margin=words.amount(drift.margin, drift.worsening.kind),
    )
    return Text("{drift} No single step was over it.", drift=said) if drift.is_gradual else said
