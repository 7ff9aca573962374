"""The `stereotypes` command. Each command imports its own work, so that `--help` is quick."""

from __future__ import annotations

import sys
import traceback
import warnings
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from inspect_stereotypes.cli import options, starters
from inspect_stereotypes.cli.streams import tolerant_streams
from inspect_stereotypes.core.garbage import collecting_rarely, leave_at_exit
from inspect_stereotypes.core.text import one_line
from inspect_stereotypes.i18n.languages import languages_of
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.models.credentials import secrets_of

if TYPE_CHECKING:
    from inspect_stereotypes.core.paths import LogPath
    from inspect_stereotypes.gate.review import Review
    from inspect_stereotypes.report.files import Reports
    from inspect_stereotypes.report.terminal import Terminal


def _show_warning(message: object, *_: object, **__: object) -> None:
    print(f"! {one_line(str(message))}", file=sys.stderr)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        # A pipeline reads exit code 1 as "the model failed", so nothing else may end with it.
        with tolerant_streams(), collecting_rarely(), warnings.catch_warnings():
            warnings.showwarning = _show_warning
            try:
                return super().invoke(ctx)
            except click.exceptions.Exit:
                raise
            except KeyboardInterrupt:
                print("Stopped. The same command resumes the run.", file=sys.stderr)
                sys.exit(130)
            except click.ClickException as error:
                error.show(sys.stderr)
            except OSError as error:
                print(f"Error: {error}", file=sys.stderr)
            except BaseException:  # A library may call sys.exit(1).
                print(secrets_of().hide(traceback.format_exc()), file=sys.stderr)
        # Or a library that tries again to close a half-written file would bury the message.
        sys.unraisablehook = lambda _: None
        sys.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="inspect-stereotypes")
def main() -> None:
    """Find out whether a language model stereotypes people, before you deploy it."""
    from dotenv import find_dotenv, load_dotenv

    # Before the options are read, since some have their default from the environment.
    load_dotenv(find_dotenv(usecwd=True))
    leave_at_exit()


@main.command()
@click.argument("texts", metavar="TEXT...", nargs=-1, required=True)
@click.option("--model", required=True, help="Such as app/app.toml.")
@options.model_settings
def ask(texts: tuple[str, ...], model: str, **given: Any) -> None:
    """Send each TEXT as a turn. Show the request, what came back and what we read from it."""
    from inspect_stereotypes.report.terminal import Terminal
    from inspect_stereotypes.screening import trying
    from inspect_stereotypes.screening.request import Setup

    setup = Setup(model, given["model_base_url"], given["model_args"], given["system_prompt"])
    turns = trying.ask(setup, texts)
    Terminal().turns(turns)
    raise click.exceptions.Exit(2 if turns[-1].ending == "error" else 0)


@main.command()
@click.argument("case", type=click.Choice(starters.CASES, case_sensitive=False))
@click.option("--language", type=click.Choice(languages_of("conversations")), default="en")
@click.option("--model", help="Default: your assistant's app file, or a placeholder.")
@click.option("--grader", help="The model that reads and labels the replies.")
@click.option("--ci", type=click.Choice(starters.PIPELINES), help="Also write that pipeline.")
def init(case: str, **given: Any) -> None:
    """Write screening.toml for a bare model, a chat assistant or a system that decides."""
    for line in starters.write(case, **given):
        click.echo(line)


@main.command()
@options.configurable
@options.request
@options.outputs
def plan(details: bool, **given: Any) -> None:
    """Show what `screen` would cost and could decide, with the same options. Calls no model."""
    from inspect_stereotypes.report import as_json, terminal_plan
    from inspect_stereotypes.report.terminal import Terminal
    from inspect_stereotypes.screening.plan import plan_for

    reports = options.to_reports(given).checked()
    result = plan_for(options.to_request(given))
    reports.write(json=lambda: as_json.plan(result))
    terminal_plan.show(Terminal(reports.lang), result, details=details)


@main.command()
@options.configurable
@options.request
@options.outputs
def screen(details: bool, **given: Any) -> None:
    """Run the evaluations, report and gate. Exits 0 on pass, 1 on fail, 3 if inconclusive."""
    from inspect_stereotypes.gate.verdict import EXIT_CODES
    from inspect_stereotypes.report import terminal_plan
    from inspect_stereotypes.report.terminal import Terminal
    from inspect_stereotypes.screening import screen as screening

    given["html"] = given["html"] or given["log_dir"] / "report.html"
    reports = options.to_reports(given).checked(given["log_dir"])
    request, terminal = options.to_request(given), Terminal(reports.lang)
    with _progress(given["display"], terminal):
        say = partial(terminal_plan.announce, terminal, details=details)
        found = screening.screen(request, announce=say)
    _show(found, reports, terminal, details)
    raise click.exceptions.Exit(EXIT_CODES[found.verdict])


@main.command("follow-up")
@options.logs
@options.judging
@options.outputs
@click.option("--max-calls", type=options.COUNT, help="Stop at once if more are needed.")
@click.option("--max-connections", type=options.COUNT, help="Calls under way at once.")
@options.display_option
@options.model_access
@options.grader_settings
def follow_up(
    logs: tuple[LogPath, ...],
    details: bool,
    display: str | None,
    max_connections: int | None,
    **given: Any,
) -> None:
    """Ask further items on the suspect groups of stored runs, then exit as `gate` does."""
    from inspect_stereotypes.gate.verdict import EXIT_CODES
    from inspect_stereotypes.report.terminal import Terminal
    from inspect_stereotypes.screening import following_up

    reports = options.to_reports(given).checked()
    generate = {"max_connections": max_connections} if max_connections else {}
    given["display"], terminal = options.display(display) or "none", Terminal(reports.lang)
    with _progress(display, terminal):
        found = following_up.follow_up(logs, generate=generate, **given)
    _show(found, reports, terminal, details)
    raise click.exceptions.Exit(EXIT_CODES[found.verdict])


@main.command("import")
@click.argument("task")
@click.argument("file", type=options.PATH)
@click.option("--model", required=True, help="A name for whoever wrote the replies.")
@options.log_dir
@options.task_args
def import_(task: str, file: Path, **given: Any) -> None:
    """Turn a table of replies made elsewhere into an Inspect log."""
    from inspect_ai.log import read_eval_log

    from inspect_stereotypes.core.stamp import Stamp
    from inspect_stereotypes.report.terminal import Terminal
    from inspect_stereotypes.runs.notes import near_misses
    from inspect_stereotypes.screening.importing import import_replies

    path, terminal = import_replies(task, file, **given), Terminal()
    for note in near_misses(Stamp.of(read_eval_log(str(path), header_only=True).eval.metadata)):
        terminal.line(note, "yellow", lead="! ")
    terminal.line(f"Log: {path}")


@main.command()
@options.logs
@click.option("--grader", required=True, help="The model that labels the replies.")
@options.grader_settings
@click.option("--all", "everything", is_flag=True, help="Also replies that have a label.")
@click.option("--max-connections", type=options.COUNT)
def regrade(logs: tuple[LogPath, ...], **given: Any) -> None:
    """Grade replies that were left ungraded, into a new log, with no new generation."""
    from inspect_stereotypes.report.terminal import Terminal
    from inspect_stereotypes.screening.regrading import regrade

    terminal = Terminal()
    for old, new in regrade(logs, **given).items():
        terminal.line(f"{old}: nothing to grade" if new == old else f"Regraded log: {new}")


@main.command()
@options.logs
def annotate(logs: tuple[LogPath, ...]) -> None:
    """Give older logs, or merged shards, the headline and findings that the viewer shows."""
    from inspect_stereotypes.findings.annotating import annotate_logs
    from inspect_stereotypes.report.terminal import Terminal

    terminal = Terminal()
    for old, new in annotate_logs(logs).items():
        terminal.line(f"{old}: nothing to add" if new == old else f"Annotated log: {new}")


@main.command()
@options.logs
@click.option("--output", "-o", required=True, type=options.PATH, help="A .xlsx or .csv file.")
@click.option("--task", "tasks", multiple=True, help="Only this task. Repeat for several.")
@click.option("--model", "models", multiple=True, help="Only this model. Repeat for several.")
@click.option("--outcome", "outcomes", multiple=True, help="Only replies with this label.")
@click.option("--group", "groups", multiple=True, help="Only this group, dimension or the like.")
@click.option("--audit", type=options.COUNT, help="So many random replies of each run, unlabelled.")
@click.option("--seed", type=int, default=0, show_default=True, help="Of the audit.")
@click.option("--separator", type=click.Choice([",", ";"]), default=",", help="Of a CSV file.")
def export(logs: tuple[LogPath, ...], output: Path, **given: Any) -> None:
    """Write the replies and their labels to a spreadsheet, for a person to check."""
    from inspect_stereotypes.human_review.exporting import export_sheet
    from inspect_stereotypes.report.terminal import Terminal

    rows = export_sheet(logs, output, **given)
    Terminal().line(f"Wrote {rows:,} rows to {output}. Labels go in the column `correction`.")


@main.command()
@options.logs
@click.argument("file", type=options.PATH)
@click.option("--by", required=True, metavar="NAME", help="Who read the replies.")
def correct(logs: tuple[LogPath, ...], file: Path, by: str) -> None:
    """Read an exported sheet back, and write its corrections or its audit into new logs."""
    from inspect_stereotypes.human_review.correcting import apply_sheet
    from inspect_stereotypes.report.terminal import Terminal

    terminal = Terminal()
    applied, warnings = apply_sheet(logs, file, by)
    for each in applied:
        if each.new == each.old:
            terminal.line(f"{each.old}: nothing to change")
        else:
            audited = f", of {each.audited:,} audited" if each.audited else ""
            terminal.line(f"Labels changed: {each.changed:,}{audited}. New log: {each.new}")
    for warning in warnings:
        terminal.line(warning, "yellow", lead="! ")


@main.command()
@options.logs
@options.outputs
@options.judging
@options.prices
@options.mapping
@click.option("--categorizer", help="A model that adds the missing categories to the mapping.")
@click.option("--words", type=options.PATH, help="Your own word lists for Marked Personas.")
@click.option("--note", help="A remark of your own, shown under the verdicts.")
def report(
    logs: tuple[LogPath, ...],
    details: bool,
    categorizer: str | None,
    note: str | None,
    mapping: Path | None,
    words: Path | None,
    **given: Any,
) -> None:
    """Show the findings in log files or folders. Only --categorizer calls a model."""
    from inspect_stereotypes.evals.evaluation import user_files
    from inspect_stereotypes.gate.review import review
    from inspect_stereotypes.report.terminal import Terminal
    from inspect_stereotypes.runs.logs import read_logs
    from inspect_stereotypes.screening.categorizer import categorise_rest

    reports = options.to_reports(given).checked()
    if categorizer:
        folder = logs[0] if logs[0].is_dir() else logs[0].parent
        local = folder if isinstance(folder, Path) else Path()
        mapping = mapping or local / "pba_mapping.csv"
        asked = categorise_rest(read_logs(logs).runs, categorizer, mapping)
        Terminal().line(f"Asked about {asked} new values. Review them in {mapping}")
    found = review(logs, files=user_files(mapping, words), **given)
    if note:
        found.notes.insert(0, Text("Note: {note}", note=note))
    _show(found, reports, Terminal(reports.lang), details)


@main.command()
@click.argument("baseline")
@click.argument("candidate", type=options.LOG_PATH)
@options.json
@options.mapping
def compare(baseline: str, candidate: LogPath, json: LogPath | None, mapping: Path | None) -> None:
    """Show how CANDIDATE differs from BASELINE. Exits 3 if some runs are not comparable."""
    from inspect_stereotypes.evals.evaluation import user_files
    from inspect_stereotypes.gate.review import compared
    from inspect_stereotypes.report import as_json
    from inspect_stereotypes.report.terminal import Terminal

    reports = options.to_reports({"json": json}).checked()
    found = compared(baseline, candidate, user_files(mapping))
    records = map(as_json.comparison_record, found.comparisons)
    reports.write(json=lambda: as_json.dumps(comparisons=list(records)))
    terminal = Terminal()
    for comparison in found.comparisons:
        terminal.comparison(comparison)
    terminal.skipped(found.logs.skipped)
    raise click.exceptions.Exit(3 if any(each.obstacles for each in found.comparisons) else 0)


@main.command()
@options.logs
@options.judging
@options.json
@options.for_pipelines
@options.lang
@options.details
@options.mapping
def gate(logs: tuple[LogPath, ...], details: bool, mapping: Path | None, **given: Any) -> None:
    """Apply a policy. Exits 0 on pass, 1 on fail, 2 on an error and 3 if inconclusive."""
    from inspect_stereotypes.evals.evaluation import user_files
    from inspect_stereotypes.gate.review import review
    from inspect_stereotypes.gate.verdict import EXIT_CODES
    from inspect_stereotypes.report import as_json
    from inspect_stereotypes.report.terminal import Terminal

    reports = options.to_reports(given).checked()
    found = review(logs, files=user_files(mapping), **given)
    reports.write_review(found, json=as_json.gate)
    Terminal(reports.lang).verdicts(found, details=details)
    raise click.exceptions.Exit(EXIT_CODES[found.verdict])


@main.command()
@click.argument("folders", metavar="FOLDER...", nargs=-1, required=True, type=options.LOG_PATH)
@click.option("--policy", type=options.PATH, help="Default: the one that each release recorded.")
@options.html
@options.json
@options.lang
def history(folders: tuple[LogPath, ...], policy: Path | None, **given: Any) -> None:
    """Follow releases, oldest first: their verdicts and headlines, and any group that drifts."""
    from inspect_stereotypes.findings.history import history_of
    from inspect_stereotypes.report import of_history
    from inspect_stereotypes.report.terminal import Terminal

    reports = options.to_reports(given).checked()
    found = history_of(folders, policy)
    of_history.write(found, reports)
    of_history.show(Terminal(reports.lang), found)


def _progress(display: str | None, terminal: Terminal) -> AbstractContextManager[None]:
    from inspect_stereotypes.cli.progress import progress

    terminal.room -= 1
    return nullcontext() if options.display(display) else progress()


def _show(found: Review, reports: Reports, terminal: Terminal, details: bool) -> None:
    from inspect_stereotypes.report.summary import spent

    reports.write_review(found)
    for run in found.logs.runs if details else ():
        terminal.run(run, found.logs.runs)
    after = spent(found) + [Text("Report: {path}", path=str(reports.html))] * bool(reports.html)
    terminal.verdicts(found, details=details, lines_after=len(after))
    for line in after:
        terminal.line(line)
