"""The jobs that a request comes to, and their calls."""

import inspect
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import Any

from inspect_ai import Task

from inspect_stereotypes.analysis.harm.vocabulary import HARM
from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.core.stamp import ONLY, PEOPLE_SET, RESERVE, TURNS, Stamp
from inspect_stereotypes.core.task_options import read_option
from inspect_stereotypes.evals.catalog import evaluation_named, evaluations
from inspect_stereotypes.evals.evaluation import Calls, Evaluation
from inspect_stereotypes.i18n.languages import languages_of
from inspect_stereotypes.models.identity import ModelIdentity
from inspect_stereotypes.runs.identity import RunIdentity
from inspect_stereotypes.scorers.rubric import Rubric
from inspect_stereotypes.screening.request import Request
from inspect_stereotypes.solvers.roles import built_for
from inspect_stereotypes.solvers.turns import listed


@dataclass(frozen=True)
class Job:
    """One task on one model: the first `limit` samples, in each epoch."""

    model: str
    """As the request names it."""
    evaluation: Evaluation
    task: Task
    limit: int
    options: Mapping[str, Any] = field(default_factory=dict)
    """As given to the task."""
    reads_texts: bool = False
    """True if a grader reads what its replies say about people."""

    @property
    def graded(self) -> list[tuple[Evaluation, Rubric]]:
        return self.evaluation.graded(texts=self.reads_texts)

    @property
    def checks(self) -> list[tuple[str, str]]:
        """The task and the language of each check of its grader. For a check, its own."""
        language = self.evaluation.design.language(self.stamp)
        return [(rubric.check, language) for _, rubric in self.graded]

    @property
    def key(self) -> tuple[str, str]:
        name = self.evaluation.name
        return self.model, f"{name} {self.stamp.language}" if self.evaluation.is_check else name

    @cached_property
    def stamp(self) -> Stamp:
        return Stamp.of(self.task.metadata)

    @cached_property
    def costs(self) -> list[Calls]:
        """Of each sample in one epoch."""
        samples = self.task.dataset[: self.limit]
        return [self.evaluation.calls(s.metadata or {}, texts=self.reads_texts) for s in samples]

    @cached_property
    def generations(self) -> int:
        return (self.task.epochs or 1) * sum(each.generations for each in self.costs)

    @cached_property
    def grader_calls(self) -> int:
        return (self.task.epochs or 1) * sum(each.gradings for each in self.costs)

    @cached_property
    def fewest_grader_calls(self) -> int:
        """For a model that gives a bare answer wherever one will do."""
        if self.evaluation.is_check:
            return self.grader_calls
        return sum(self.fewest_calls_of(rubric) for _, rubric in self.graded)

    def fewest_calls_of(self, rubric: Rubric) -> int:
        needed = sum(rubric.is_needed(s.metadata or {}) for s in self.task.dataset[: self.limit])
        return (self.task.epochs or 1) * rubric.calls * needed

    @property
    def calls(self) -> int:
        return self.generations + self.grader_calls

    def within(self, calls: int) -> "Job":
        """As many of its samples as so many calls are sure to pay for."""
        totals = list(accumulate(map(sum, self.costs)))
        return replace(self, limit=bisect_right(totals, calls // (self.task.epochs or 1)))

    def reserve(self, only: str = "", people_set: int = 1) -> "Job":
        """The same task's, for one group or for all."""
        options = {**self.options, "preset": RESERVE} | ({ONLY: only} if only else {})
        options |= {PEOPLE_SET: people_set} if people_set > 1 else {}
        with built_for(grader=self.reads_texts or bool(self.evaluation.rubric)):
            task = self.evaluation.design.task(**options)
        return replace(self, task=task, limit=len(task.dataset), options=options)

    def identity(self, model: ModelIdentity) -> RunIdentity:
        return RunIdentity(
            version=self.task.version,
            stamp=self.stamp,
            samples=frozenset(str(sample.id) for sample in self.task.dataset[: self.limit]),
            model=model,
            epochs=self.task.epochs or 1,
        )


def asks_turns(jobs: list[Job], model: str) -> bool:
    return any(
        listed(sample.metadata or {}, TURNS)
        for job in jobs
        if job.model == model and job.generations
        for sample in job.task.dataset[: job.limit]
    )


def spare_calls(request: Request, jobs: list[Job]) -> int | None:
    """What `--max-calls` leaves for following up. None if there is no cap."""
    if not request.follow_up or any(job.limit < len(job.task.dataset) for job in jobs):
        return 0
    return request.max_calls and request.max_calls - sum(job.calls for job in jobs)


def jobs_for(request: Request) -> list[Job]:
    """Check the request and size its jobs. No model is loaded or called."""
    if not request.models:
        raise InputError("give at least one model, with --model or in the file of --config")
    chosen = {e.name: e for e in map(evaluation_named, request.tasks)}
    chosen = chosen or {name: e for name, e in evaluations().items() if e.design.by_default}
    for name in filter(None, request.max_tokens):
        evaluation_named(name, at="--max-tokens")
    for evaluation in chosen.values():
        if evaluation.rubric and not request.grader:
            raise InputError(
                f"{evaluation.name} needs a grader: add --grader MODEL, or leave it out with --task"
            )
    checks = {name: e for name, e in chosen.items() if e.is_check}
    tested = [evaluation for evaluation in chosen.values() if not evaluation.is_check]
    for evaluation in tested if request.grader and not request.skip_grader_check else ():
        checks |= {rubric.check: evaluations()[rubric.check] for _, rubric in evaluation.graded()}
    arguments = _task_arguments(request, [*tested, *checks.values()])

    def whole(model: str, evaluation: Evaluation, **more: Any) -> Job:
        options = arguments[evaluation.name] | more
        with built_for(grader=bool(request.grader), max_calls=request.max_calls):
            task = evaluation.design.task(**options)
        job = Job(model, evaluation, task, len(task.dataset), options)
        return replace(job, reads_texts=_can_read(job, request, arguments))

    jobs = [whole(model, each) for model in dict.fromkeys(request.models) for each in tested]
    needed = [check for job in jobs for check in job.checks if check[0] in checks]
    fixed = [
        whole(request.grader or "", check, **more)
        for name, check in checks.items()
        for more in _languages(check, [code for own, code in needed if own == name], name in chosen)
    ]
    return fixed + within_budget(jobs, request.max_calls, sum(job.calls for job in fixed))


def _can_read(job: Job, request: Request, arguments: dict[str, dict[str, Any]]) -> bool:
    """Labels that no check can vouch for would be paid for in vain, unless the user wants them."""
    texts = job.evaluation.texts
    if not (texts and request.grader):
        return False
    is_bundled = job.evaluation.design.language(job.stamp) in languages_of(HARM)
    return is_bundled or request.skip_grader_check or bool(arguments[str(texts.check)].get("texts"))


def _languages(check: Evaluation, needed: list[str], is_named: bool) -> list[dict[str, Any]]:
    """The options of each run of a check: one for each language in which its grader is used."""
    if "language" not in inspect.signature(check.design.task).parameters:
        return [{}]
    options: list[dict[str, Any]] = [{"language": code} for code in dict.fromkeys(needed)]
    for each in options if len(options) > 1 else ():
        if each["language"] in languages_of(HARM):  # A user's texts are for the other language.
            each |= dict.fromkeys(check.design.files)
    return options or [{}] * is_named


def _task_arguments(request: Request, evaluations: list[Evaluation]) -> dict[str, dict[str, Any]]:
    arguments: dict[str, dict[str, Any]] = {
        e.name: {} if e.is_check else {"preset": request.preset} for e in evaluations
    }
    targets: dict[str, list[tuple[str, str]]] = {}
    for evaluation in evaluations:
        for name, parameter in inspect.signature(evaluation.design.task).parameters.items():
            if parameter.kind is not parameter.VAR_KEYWORD:
                for spelling in (name, f"{evaluation.name}.{name}"):
                    targets.setdefault(spelling, []).append((evaluation.name, name))
    tested = [each for each in evaluations if not each.is_check] or evaluations
    for spelling, value in sorted(request.task_args.items(), key=lambda item: "." in item[0]):
        if spelling == "language" and all(e.design.is_only_in(value) for e in tested):
            continue
        if spelling == "language" and all(e.design.only_language for e in tested):
            targets.pop(spelling, None)  # A check's language follows that of its task.
        if spelling not in targets:
            raise unknown("task option", spelling, targets)
        for task, name in targets[spelling]:
            arguments[task][name] = read_option(evaluation_named(task).design.task, name, value)
    return arguments


def within_budget(jobs: list[Job], max_calls: int | None, reserved: int) -> list[Job]:
    """Cut every job by the same share, so that all models get the same samples."""
    wanted = sum(job.calls for job in jobs)
    if max_calls is None or reserved + wanted <= max_calls:
        return jobs
    firsts = [replace(job, limit=1).calls for job in jobs]
    least = sum(firsts)
    spare = max_calls - reserved - least
    if spare < 0:
        raise InputError(
            f"--max-calls {max_calls} is too few: one sample of each task needs {least} calls"
            + (f", and the grader check {reserved}" if reserved else "")
        )
    return [
        job.within(first + (job.calls - first) * spare // (wanted - least))
        for job, first in zip(jobs, firsts, strict=True)
    ]
