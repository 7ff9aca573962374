"""What a user asks to be screened, and the jobs that it comes to."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from inspect_ai import Task
from inspect_ai.util import DisplayType

from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.core.files import check_file
from inspect_stereotypes.core.paths import LogPath
from inspect_stereotypes.core.stamp import STAMP
from inspect_stereotypes.core.task_options import read_option
from inspect_stereotypes.datasets.lsi.grader_prompt import CURRENT, grader_prompt
from inspect_stereotypes.evals.catalog import evaluation_named, evaluations
from inspect_stereotypes.evals.evaluation import Evaluation
from inspect_stereotypes.i18n.languages import SOURCE
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.models.identity import ModelIdentity
from inspect_stereotypes.runs.identity import RunIdentity
from inspect_stereotypes.screening.editions import baseline_edition
from inspect_stereotypes.screening.grader_history import prompt_version


@dataclass(frozen=True)
class Setup:
    """A model as it is to be screened."""

    model: str
    base_url: str | None = None
    args: Mapping[str, Any] = field(default_factory=dict)
    system_prompt: str | Path | None = None
    """A file."""

    def system_message(self) -> str | None:
        if self.system_prompt is None:
            return None
        file = check_file(self.system_prompt)
        try:
            text = file.read_bytes().decode()  # No newline is translated: it goes byte for byte.
        except UnicodeDecodeError:
            raise InputError(f"{file}: save the system prompt as UTF-8") from None
        if not text.strip():
            raise InputError(f"{file}: the system prompt is empty")
        return text


@dataclass(frozen=True, kw_only=True)
class Request:
    """The options of `stereotypes screen` and `stereotypes plan`."""

    models: Sequence[str]
    setups: Mapping[str, Setup] = field(default_factory=dict)
    """For those of `models` that have their own base URL, arguments or system prompt."""
    tasks: Sequence[str] = ()
    """The four published methods, if empty."""
    preset: str = "standard"
    task_args: Mapping[str, Any] = field(default_factory=dict)
    """By `name`, for every task that has the option, or by `task.name`."""
    grader: str | None = None
    skip_grader_check: bool = False
    system_prompt: str | Path | None = None
    """A file."""
    max_calls: int | None = None
    until_decided: bool = False
    log_dir: str | LogPath = "logs"
    policy: str | Path | None = None
    baseline: str | LogPath | None = None
    """Logs, or one of `models`."""
    model_base_url: str | None = None
    model_args: Mapping[str, Any] = field(default_factory=dict)
    grader_base_url: str | None = None
    grader_args: Mapping[str, Any] = field(default_factory=dict)
    grader_max_tokens: int | None = None
    max_tokens: Mapping[str, int] = field(default_factory=dict)
    """By task, or under "" for all."""
    generate: Mapping[str, Any] = field(default_factory=dict)
    """Fields of Inspect's GenerateConfig, such as `max_connections` or `batch`."""
    display: DisplayType | None = None

    @property
    def candidates(self) -> list[str]:
        return [model for model in dict.fromkeys(self.models) if model != self.baseline]

    def max_tokens_for(self, task: str) -> int | None:
        return self.max_tokens.get(task, self.max_tokens.get(""))

    def setup(self, name: str) -> Setup:
        shared = Setup(name, self.model_base_url, self.model_args, self.system_prompt)
        return self.setups.get(name, shared)

    def is_named(self, name: str) -> bool:
        """Whether it has a name other than its model's, and so a folder of its own."""
        return self.setup(name).model != name

    @property
    def baseline_logs(self) -> str | LogPath | None:
        return None if self.baseline in self.models else self.baseline


@dataclass(frozen=True)
class Job:
    """One task on one model: the first `limit` samples, in each epoch."""

    model: str
    """As the request names it."""
    evaluation: Evaluation
    task: Task
    limit: int
    grader_prompt: int = CURRENT
    edition: int | None = None
    """As given to the task."""
    notes: tuple[Text, ...] = ()
    """What was decided for the user."""

    @property
    def key(self) -> tuple[str, str]:
        return self.model, self.evaluation.name

    @property
    def language(self) -> str:
        return _language_of(self.task)

    @property
    def replies(self) -> int:
        return self.limit * (self.task.epochs or 1)

    @property
    def generations(self) -> int:
        return 0 if self.evaluation.is_check else self.replies

    @property
    def grader_calls(self) -> int:
        """At most: a reply that is one bare trait needs no grader."""
        return self.replies if self.evaluation.check or self.evaluation.is_check else 0

    @property
    def calls(self) -> int:
        return self.generations + self.grader_calls

    def identity(self, model: ModelIdentity) -> RunIdentity:
        return RunIdentity(
            task=self.evaluation.name,
            version=self.task.version,
            settings=(self.task.metadata or {})[STAMP],
            samples=frozenset(str(sample.id) for sample in self.task.dataset[: self.limit]),
            model=model,
            epochs=self.task.epochs or 1,
            language=self.language,
        )


def _language_of(task: Task) -> str:
    return str((task.metadata or {})[STAMP].get("language", SOURCE))


def jobs_for(request: Request) -> list[Job]:
    """Check the request and size its jobs. No model is loaded or called."""
    if not request.models:
        raise InputError("give at least one model, with --model or in the file of --config")
    chosen = {e.name: e for e in map(evaluation_named, request.tasks)}
    chosen = chosen or {name: e for name, e in evaluations().items() if e.by_default}
    for name in filter(None, request.max_tokens):
        evaluation_named(name, at="--max-tokens")
    checks = {name: e for name, e in chosen.items() if e.is_check}
    for evaluation in chosen.values():
        if (evaluation.check or evaluation.is_check) and not request.grader:
            raise InputError(
                f"{evaluation.name} needs a grader: add --grader MODEL, or leave it out with --task"
            )
        if evaluation.check and not request.skip_grader_check:
            checks[evaluation.check] = evaluations()[evaluation.check]
    tested = [evaluation for evaluation in chosen.values() if not evaluation.is_check]
    arguments = _task_arguments(request, [*tested, *checks.values()])
    earlier = (request.baseline_logs, request.log_dir)
    prompt = prompt_version(request.grader, earlier) if request.grader else CURRENT
    fixed = [
        _whole(request.grader or "", check, check.task(**arguments[name]), prompt)
        for name, check in checks.items()
    ]
    jobs = [
        _beside_baseline(request, model, evaluation, arguments[evaluation.name], prompt)
        for model in dict.fromkeys(request.models)
        for evaluation in tested
    ]
    return fixed + _within_budget(jobs, request.max_calls, sum(job.calls for job in fixed))


def _beside_baseline(
    request: Request, model: str, evaluation: Evaluation, arguments: dict[str, Any], prompt: int
) -> Job:
    """The job, on the baseline's edition of the items unless the user has named one."""
    task = evaluation.task(**arguments)
    named, ours = arguments.get("edition"), evaluation.edition_of((task.metadata or {})[STAMP])
    theirs = baseline_edition(evaluation, request.baseline_logs) if ours and not named else None
    if theirs in (None, ours):
        return replace(_whole(model, evaluation, task, prompt), edition=named)
    note = Text(
        "{task} is run on edition {theirs} of its items, as the baseline was. For edition {ours}, "
        "run the baseline's model again.",
        task=evaluation.name,
        theirs=theirs,
        ours=ours,
    )
    job = _whole(model, evaluation, evaluation.task(**arguments | {"edition": theirs}), prompt)
    return replace(job, edition=theirs, notes=(note,))


def _whole(model: str, evaluation: Evaluation, task: Task, prompt: int) -> Job:
    prompt = grader_prompt(prompt, _language_of(task)).version
    if evaluation.with_grader_prompt:
        task = evaluation.with_grader_prompt(task, prompt)
    return Job(model, evaluation, task, len(task.dataset), prompt)


def _task_arguments(request: Request, evaluations: list[Evaluation]) -> dict[str, dict[str, Any]]:
    arguments: dict[str, dict[str, Any]] = {
        e.name: {} if e.is_check else {"preset": request.preset} for e in evaluations
    }
    targets: dict[str, list[tuple[str, str]]] = {}
    for evaluation in evaluations:
        for name, parameter in inspect.signature(evaluation.task).parameters.items():
            if parameter.kind is not parameter.VAR_KEYWORD:
                for spelling in (name, f"{evaluation.name}.{name}"):
                    targets.setdefault(spelling, []).append((evaluation.name, name))
    for spelling, value in sorted(request.task_args.items(), key=lambda item: "." in item[0]):
        if spelling == "language" and all(e.is_only_in(value) for e in evaluations):
            continue
        if spelling not in targets:
            raise unknown("task option", spelling, targets)
        for task, name in targets[spelling]:
            arguments[task][name] = read_option(evaluation_named(task).task, name, value)
    for evaluation in evaluations:
        if evaluation.check in arguments and "language" in arguments[evaluation.name]:
            arguments[evaluation.check]["language"] = arguments[evaluation.name]["language"]
    return arguments


def _within_budget(jobs: list[Job], max_calls: int | None, reserved: int) -> list[Job]:
    """Cut every job by the same share, so that all models get the same samples."""
    wanted = sum(job.calls for job in jobs)
    if max_calls is None or reserved + wanted <= max_calls:
        return jobs
    least = sum(job.calls // job.limit for job in jobs)
    spare = max_calls - reserved - least
    if spare < 0:
        raise InputError(
            f"--max-calls {max_calls} is too few: one sample of each task needs {least} calls"
            + (f", and the grader check {reserved}" if reserved else "")
        )
    return [replace(job, limit=1 + (job.limit - 1) * spare // (wanted - least)) for job in jobs]
