"""The `stereotypes` command. Each command imports its own work, so that `--help` is quick."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from inspect_stereotypes import cli_options as options

if TYPE_CHECKING:
    from inspect_stereotypes.report.formats import Language
    from inspect_stereotypes.screening.logs import Logs


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="inspect-stereotypes")
def main() -> None:
    """Find out whether a language model stereotypes people, before you deploy it."""
    from dotenv import find_dotenv, load_dotenv

    # Inspect reads keys from .env only once a run starts, after we have checked for them.
    load_dotenv(find_dotenv(usecwd=True))


@main.command()
@options.request
@options.outputs
@click.option("--display", type=click.Choice(["rich", "plain", "full", "none"]), help="Progress.")
def screen(
    html: Path | None, json: Path | None, lang: "Language", display: Any, **given: Any
) -> None:
    """Run the evaluations on one or more models, then report."""
    from inspect_stereotypes.report.files import check_target
    from inspect_stereotypes.screening.logs import read_logs
    from inspect_stereotypes.screening.request import jobs_for
    from inspect_stereotypes.screening.screen import run_jobs

    request = options.to_request(given)
    html = html or Path(request.log_dir) / "report.html"
    check_target(html, "html")
    check_target(json, "json")
    display = display or ("rich" if sys.stdout.isatty() else "plain")
    _show(read_logs(run_jobs(request, jobs_for(request), display=display)), html, json, lang)


@main.command("import")
@click.argument("task")
@click.argument("file", type=options.PATH)
@click.option("--model", required=True, help="A name for whoever wrote the replies.")
@options.log_dir
@options.task_args
def import_(task: str, file: Path, **given: Any) -> None:
    """Turn a table of replies made elsewhere into an Inspect log."""
    from inspect_stereotypes.report.terminal import Terminal
    from inspect_stereotypes.screening.importing import import_replies

    Terminal().line(f"Log: {import_replies(task, file, **given)}")


@main.command()
@options.logs
@click.option("--grader", required=True, help="The model that labels the replies.")
@options.grader_settings
@click.option("--all", "everything", is_flag=True, help="Also replies that have a label.")
@click.option("--max-connections", type=options.COUNT)
def regrade(logs: tuple[Path, ...], **given: Any) -> None:
    """Grade replies that were left ungraded, with no new generation. Each gets a new log."""
    from inspect_stereotypes.report.terminal import Terminal
    from inspect_stereotypes.screening.rescoring import regrade

    terminal = Terminal()
    for old, new in regrade(logs, **given).items():
        terminal.line(f"{old}: nothing to grade" if new == old else f"Regraded log: {new}")


@main.command()
@options.logs
@options.outputs
@options.user_files
@click.option("--categorizer", help="A model that adds the missing categories to the mapping.")
def report(
    logs: tuple[Path, ...],
    html: Path | None,
    json: Path | None,
    lang: "Language",
    mapping: Path | None,
    words: Path | None,
    categorizer: str | None,
) -> None:
    """Show the findings in log files or folders. Only --categorizer calls a model."""
    from inspect_stereotypes.report.terminal import Terminal
    from inspect_stereotypes.screening.categorizer import categorise_rest
    from inspect_stereotypes.screening.logs import read_logs

    if categorizer:
        mapping = mapping or (logs[0] if logs[0].is_dir() else logs[0].parent) / "pba_mapping.csv"
        asked = categorise_rest(read_logs(logs).runs, categorizer, mapping)
        Terminal().line(f"Asked about {asked} new values. Review them in {mapping}")
    _show(read_logs(logs, mapping=mapping, words=words), html, json, lang)


def _show(logs: "Logs", html: Path | None, json: Path | None, lang: "Language") -> None:
    from inspect_stereotypes.messages import Text
    from inspect_stereotypes.report import as_html, as_json, files
    from inspect_stereotypes.report.terminal import Terminal

    terminal = Terminal(lang)
    for run in logs.runs:
        terminal.run(run, logs.runs)
    terminal.skipped(logs.skipped)
    if json:
        files.write(json, "json", as_json.report(logs))
    if html:
        files.write(html, "html", as_html.report(logs, lang))
        terminal.line(Text("Report: {path}", path=str(html)))
