"""Options that several commands share."""

import os
import re
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.task_options import Typed, read_yaml
from inspect_stereotypes.i18n.languages import report_languages

if TYPE_CHECKING:
    from inspect_stereotypes.report.files import Reports
    from inspect_stereotypes.screening.request import Request

Decorator = Callable[[Any], Any]

PATH = click.Path(path_type=Path)
COUNT = click.IntRange(min=1)
_DISPLAYS = ("rich", "plain", "full", "log", "none")
_REPORTS = ("html", "json", "junit", "markdown", "lang")
_GENERATE = (
    *("max_connections", "max_retries", "timeout", "attempt_timeout", "batch", "cache"),
    *("temperature", "seed", "reasoning_effort"),
)


class _LogPath(click.ParamType):  # type: ignore[type-arg]
    """A path, or a URL that Inspect's file systems know."""

    name = "path"

    def convert(self, value: Any, *_: Any) -> Any:
        from inspect_stereotypes.core.paths import log_path

        return log_path(value)


LOG_PATH = _LogPath()


def _together(*decorators: Decorator) -> Decorator:
    def apply(command: Any) -> Any:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def _pairs(_: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, Any]:
    """NAME=VALUE. A provider's value is read as YAML, as `inspect eval` does."""
    pairs = {}
    for pair in given:
        name, equals, value = pair.partition("=")
        is_task = option.name == "task_args"
        if not equals:  # A provider's argument may be a key.
            raise InputError(f"{option.opts[0]} {pair if is_task else '…'}: write it as NAME=VALUE")
        read = value if name == "version" else read_yaml(value)  # 1.10 is not 1.1.
        pairs[name.replace("-", "_")] = Typed(value) if is_task else read
    return pairs


def _token_limits(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, int]:
    limits = {}
    for limit in given:
        task, _equals, number = limit.rpartition("=")
        if not number.isdecimal() or not int(number):
            raise InputError(f"--max-tokens {limit}: write it as N or TASK=N, with N above 0")
        limits[task] = int(number)
    return limits


def _prices(
    _: click.Context, __: click.Parameter, given: tuple[str, ...]
) -> dict[str, tuple[float, float]]:
    prices = {}
    for price in given:
        match = re.fullmatch(r"(?:(.+)=)?(\d*\.?\d+), ?(\d*\.?\d+)", price)
        if not match:
            raise InputError(
                f"--price {price}: write it as IN,OUT or MODEL=IN,OUT, such as 0.15,0.6"
            )
        prices[match[1] or ""] = float(match[2]), float(match[3])
    return prices


def _named(*names: str, help: str) -> Decorator:
    return click.option(*names, multiple=True, callback=_pairs, metavar="NAME=VALUE", help=help)


logs = click.argument("logs", nargs=-1, required=True, type=LOG_PATH)
log_dir = click.option(
    "--log-dir", type=LOG_PATH, default="logs", envvar="INSPECT_LOG_DIR", show_default=True
)
json = click.option("--json", type=LOG_PATH, help="Write the result as JSON to this file.")
details = click.option("--details", is_flag=True, help="Print every figure, rule and warning.")
html = click.option(
    "--html", type=LOG_PATH, help="Write the report, one offline page, to this file."
)
lang = click.option(
    "--lang", type=click.Choice(report_languages()), default="en", show_default=True
)
for_pipelines = _together(
    click.option(
        "--junit", type=LOG_PATH, help="Write each rule as a JUnit test case to this file."
    ),
    click.option("--markdown", type=LOG_PATH, help="Write a merge request's summary to this file."),
)
outputs = _together(details, html, json, for_pipelines, lang)
task_args = _named("-T", "task_args", help="An option of a task, as for `inspect eval`.")
mapping = click.option("--mapping", type=PATH, help="Your own categories for profile values.")
policy = click.option(
    "--policy", type=PATH, help="A TOML file of rules. Default: the bundled ones."
)
judging = _together(
    policy, click.option("--baseline", help="The logs of the model to be replaced, or its name.")
)
prices = click.option(
    "--price",
    "prices",
    multiple=True,
    callback=_prices,
    metavar="[MODEL=]IN,OUT",
    help="For a million tokens in and out.",
)
grader_settings = _together(
    click.option("--grader-base-url"),
    _named("-G", "grader_args", help="An argument for the grader's provider."),
    click.option("--grader-max-tokens", type=COUNT),
)
model_access = _together(
    click.option("--model-base-url"),
    _named("-M", "model_args", help="An argument for the tested models' provider."),
)
model_settings = _together(
    click.option("--system-prompt", type=PATH, help="A UTF-8 file, sent byte for byte."),
    model_access,
)
display_option = click.option(
    "--display",
    type=click.Choice(_DISPLAYS, case_sensitive=False),
    help="One of Inspect's displays of progress. Default: INSPECT_DISPLAY, or one line of ours.",
)
request = _together(
    click.option("--model", "models", multiple=True, help="Repeat for several."),
    click.option(
        "--task",
        "tasks",
        multiple=True,
        help="Repeat for several. Default: bbq_it, lsi, marked_personas and pba.",
    ),
    click.option(
        "--preset", default="standard", show_default=True, help="smoke, standard, paper or reserve."
    ),
    task_args,
    click.option("--grader", help="The model that reads and labels the replies."),
    grader_settings,
    click.option("--skip-grader-check", is_flag=True, help="Its labels then cannot pass a model."),
    click.option("--max-calls", type=COUNT, help="A cap on the whole run, grader included."),
    click.option("--max-cost", type=float, help="A cap in the currency of --price."),
    prices,
    click.option("--tokens-from", type=LOG_PATH, help="Earlier logs, to take token counts from."),
    click.option(
        "--until-decided/--no-until-decided",
        default=False,
        help="Stop each model as soon as its verdict is certain.",
    ),
    click.option(
        "--follow-up/--no-follow-up", default=True, help="Ask further items on a suspect group."
    ),
    log_dir,
    judging,
    click.option("--fix-of", type=LOG_PATH, help="The logs of a release that did not pass."),
    display_option,
    model_settings,
    click.option(
        "--max-tokens", multiple=True, callback=_token_limits, metavar="[TASK=]N", help="Per reply."
    ),
    click.option("--temperature", type=click.FloatRange(min=0)),
    click.option("--seed", type=int),
    click.option("--reasoning-effort"),
    click.option("--max-connections", type=COUNT, help="Calls under way at once."),
    click.option("--max-retries", type=click.IntRange(min=0), help="Per call. Default: 8."),
    click.option("--timeout", type=COUNT, help="Seconds for a call with all its retries."),
    click.option("--attempt-timeout", type=COUNT, help="Seconds for one try of a call."),
    click.option("--batch", is_flag=True, default=None, help="Use the provider's batch API."),
    click.option("--cache", is_flag=True, default=None, help="Use Inspect's cache of replies."),
)


def configurable(command: Callable[..., None]) -> Any:
    """Adds `--config`, whose options the command gets as if they were flags."""

    @click.option("--config", type=PATH, help="A TOML file of these options. Flags win over it.")
    @wraps(command)
    def run(config: Path | None, **given: Any) -> None:
        if config:
            from inspect_stereotypes.cli.config_file import configured

            given = configured(click.get_current_context(), config, given)
        command(**given)

    return run


def to_reports(given: dict[str, Any]) -> "Reports":
    """Takes their options out of `given`."""
    from inspect_stereotypes.report.files import Reports

    return Reports(**{name: given.pop(name) for name in _REPORTS if name in given})


def to_request(given: dict[str, Any]) -> "Request":
    from inspect_stereotypes.screening.request import Request

    generate = {name: given[name] for name in _GENERATE if given[name] is not None}
    others = {name: value for name, value in given.items() if name not in _GENERATE}
    others["display"] = display(given["display"]) or "none"
    return Request(generate=generate, **others)


def display(given: str | None = None) -> Any:
    """Inspect's own takes a panel for each task, so it is shown only on request."""
    name = given or os.environ.get("INSPECT_DISPLAY", "").strip().lower()
    # Inspect's "conversation" display cannot show a run that resumes.
    return name if name in _DISPLAYS else None
