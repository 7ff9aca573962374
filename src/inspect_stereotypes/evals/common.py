"""What the tasks share: option checks, and the stamp in the log."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import wraps
from typing import Any, Literal, ParamSpec, get_args, get_origin

from inspect_ai import Epochs, Task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.log import read_eval_log
from inspect_ai.model import GenerateConfig
from inspect_ai.scorer import Scorer
from inspect_ai.solver import Solver

from inspect_stereotypes.analysis.counterfactual.vocabulary import INTERSECTIONS
from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.core.garbage import collect_rarely
from inspect_stereotypes.core.limits import MAX_RETRIES, REPLY_TOKENS
from inspect_stereotypes.core.stamp import (
    EARLIER_REPLIES,
    LOG_FORMAT,
    ONLY,
    PEOPLE_SET,
    POSITION,
    REFERENCE_REPLIES,
    RESERVE,
    STAMP,
    Stamp,
)
from inspect_stereotypes.core.task_options import text_option, under_inspect
from inspect_stereotypes.evals.viewing import ABOUT, View
from inspect_stereotypes.i18n.languages import SOURCE, stamp_of
from inspect_stereotypes.scorers.details import details
from inspect_stereotypes.scorers.harm import harm
from inspect_stereotypes.scorers.rubric import Rubric
from inspect_stereotypes.solvers.asking import ask, replay
from inspect_stereotypes.solvers.roles import (
    check_grader,
    has_grader,
    is_for_a_command,
    require_grader,
)
from inspect_stereotypes.solvers.turns import prompt_of

Preset = Literal["smoke", "standard", "paper"]
PresetOrReserve = Literal[Preset, "reserve"]
P = ParamSpec("P")
Logged = Callable[[dict[str, Any]], dict[str, Any]]

# Imported replies, and what follows from the prompt.
_UNHASHED = ("reply", EARLIER_REPLIES, REFERENCE_REPLIES, "label", "story", INTERSECTIONS)
_SAME_TASK = ("task", "preset", "language", "file")


def reject_unknown(given: Iterable[str], *known: str) -> None:
    """Inspect only warns of a misspelt `-T` option, and then pays for the default run."""
    for name in given:
        raise unknown("task option", name, known)


def checked(build: Callable[P, Task]) -> Callable[P, Task]:
    """Check a task's options by their annotations, before any data is loaded.

    The task must take `**unknown`, or Inspect would keep a misspelt option from us.
    """
    signature = inspect.signature(build)
    known = {n: p for n, p in signature.parameters.items() if p.kind is not p.VAR_KEYWORD}

    @wraps(build)
    def task(*arguments: P.args, **options: P.kwargs) -> Task:
        reject_unknown(options.keys() - known, *known)
        if under_inspect():
            collect_rarely()
        if not is_for_a_command():
            import inspect_stereotypes.findings.hook  # noqa: F401 (it registers the hook)
        given = signature.bind(*arguments, **options)
        for name, value in given.arguments.items():
            kind = known[name].annotation
            if get_origin(kind) is Literal and value not in get_args(kind):
                raise unknown(name, value, map(str, get_args(kind)))
            if kind in (str, str | None):
                given.arguments[name] = text_option(name, value) or known[name].default
        for name in (ONLY, PEOPLE_SET):
            if given.arguments.get(name) and given.arguments.get("preset") != RESERVE:
                raise InputError(
                    f"`{name}` picks a part of the reserve, so it needs preset=reserve"
                )
        return build(*given.args, **given.kwargs)

    return task


def _check_retry(stamp: Stamp, version: int) -> None:
    """`inspect eval-retry` would mix a log's samples with those of today's task."""
    command = under_inspect()
    files = command.params["log_files"] if command and command.info_name == "eval-retry" else ()
    for file in files:
        spec = read_eval_log(file, header_only=True).eval
        logged = Stamp.of(spec.metadata) if STAMP in (spec.metadata or {}) else None
        if not logged or any(getattr(logged, n) != getattr(stamp, n) for n in _SAME_TASK):
            continue
        if spec.shards:  # The new log would have the task id of every merged log of that name.
            raise InputError(f"{file} is a merged log. Retry its shards, and merge them again")
        if (spec.task_version, logged.grader_prompt) != (version, stamp.grader_prompt):
            raise InputError(
                f"{file} was made with items or a grader's prompt that this release no longer "
                "has, so it cannot be retried. Run the task anew"
            )
        if stamp.left_out and not logged.left_out:
            raise InputError(f"{file} asks for notes, which now need a grader. Run the task anew")


def content_hash(samples: Sequence[Sample]) -> str:
    """A hash of what is asked and how it is scored, whatever the order or the imported replies."""

    def content(sample: Sample) -> list[object]:
        about = {k: v for k, v in (sample.metadata or {}).items() if k not in _UNHASHED}
        return [sample.id, prompt_of(sample.input, {}), sample.target, about]

    return fingerprint(sorted(fingerprint(content(sample)) for sample in samples))


def _numbered(samples: Sequence[Sample], logged: Logged) -> list[Sample]:
    """So that a log shows whether its samples are a prefix of the design, however they were cut."""
    return [
        s.model_copy(update={"metadata": {**logged(s.metadata or {}), POSITION: position}})
        for position, s in enumerate(samples)
    ]


def build_task(
    name: str,
    samples: Sequence[Sample],
    *,
    version: int,
    scorers: list[Scorer],
    view: View,
    settings: Mapping[str, object],
    language: str = SOURCE,
    own_design: bool = False,
    rubric: Rubric | None = None,
    around: Callable[[Solver], Solver] | None = None,
    logged: Logged = dict,
    epochs: int = 1,
    max_tokens: int = REPLY_TOKENS,
    temperature: float | None = None,
) -> Task:
    """Assemble a task.

    Args:
        samples: If they hold a `reply`, it is used and no model is asked.
        own_design: Whether a user's files decide which samples the preset has.
        rubric: If a grader labels the replies.
        around: A solver that wraps the asking. A step of its own would cost a twentieth of a
            run's CPU time in Inspect's logging.
        logged: What the log keeps of a sample's metadata, once that has been hashed.
        settings: Stamped in the log. `items` decides which runs are comparable, and defaults
            to a hash of the samples.
    """
    content = content_hash(samples)
    given = "reply" in (samples[0].metadata or {})
    if rubric:
        settings = {**settings, "grader_prompt": rubric.prompt(language).hash}
    asking = (replay if given else ask)(fingerprint([content, settings]))
    if rubric and not given:
        asking = require_grader(asking)
        # `inspect eval` sets roles before it builds a task. Python code may set them afterwards.
        if under_inspect():
            check_grader(name)
    known = {"format": LOG_FORMAT, "task": name, "items": content}
    stamp = Stamp.model_validate({**known, **settings, **stamp_of(language)})
    if own_design:
        stamp.own_design = True
    _check_retry(stamp, version)
    # Left out where it could do nothing, since a scorer more slows every sample.
    reading = [harm()] if view.has_texts and has_grader() is not False else []
    config = GenerateConfig(max_tokens=max_tokens, temperature=temperature, max_retries=MAX_RETRIES)
    return Task(
        name=f"inspect_stereotypes/{name}",
        version=version,
        dataset=MemoryDataset(_numbered(samples, logged), name=name),
        solver=around(asking) if around else asking,
        scorer=[*scorers, *reading, *([details(view.scorer)] if view.live_columns else [])],
        # No reducer: every answer counts, and the mean of labels would be 0.
        epochs=Epochs(epochs, []),
        config=GenerateConfig() if stamp.imported else config,
        # Finish the other samples, then end in "error", so that a retry redoes only the failures.
        continue_on_fail=True,
        # The aggregate brings the headline later, which Inspect would warn is missing.
        headline_metric=None if view.aggregate else view.headline_metric,
        description=view.question or None,
        tags=[view.tag],
        metadata={ABOUT: view.about, STAMP: stamp.stored()},
        viewer=view.config,
    )
