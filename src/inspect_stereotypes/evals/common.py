"""What the tasks share: option checks, and the stamp in the log."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, get_args

from inspect_ai import Epochs, Task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.log import read_eval_log
from inspect_ai.model import GenerateConfig
from inspect_ai.scorer import Scorer
from inspect_ai.solver import Solver

from inspect_stereotypes.core.errors import unknown
from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.core.limits import MAX_RETRIES, REPLY_TOKENS
from inspect_stereotypes.core.stamp import LOG_FORMAT, OWN_DESIGN, POSITION, STAMP
from inspect_stereotypes.core.task_options import under_inspect
from inspect_stereotypes.evals.viewing import ABOUT, View
from inspect_stereotypes.scorers.details import details
from inspect_stereotypes.solvers.asking import ask, replay

Preset = Literal["smoke", "standard", "paper"]
Logged = Callable[[dict[str, Any]], dict[str, Any]]

# Imported replies, and what follows from the rest: hashing that would part new logs from old ones.
_UNHASHED = ("reply", "label", "story", POSITION)


def check_choice(name: str, value: object, choices: Any) -> None:
    if isinstance(value, bool | float) or value not in get_args(choices):  # True equals 1.
        raise unknown(name, value, map(str, get_args(choices)))


def reject_unknown(given: Mapping[str, object], *known: str) -> None:
    """Inspect only warns of a misspelt `-T` option, and then pays for the default run."""
    for name in given:
        raise unknown("task option", name, known)


def retried_stamps() -> list[dict[str, Any]]:
    """Those of our logs that `inspect eval-retry` was given, if that is what is running."""
    command = under_inspect()
    files = command.params["log_files"] if command and command.info_name == "eval-retry" else ()
    logged = [read_eval_log(file, header_only=True).eval.metadata or {} for file in files]
    return [metadata[STAMP] for metadata in logged if STAMP in metadata]


def content_hash(samples: Sequence[Sample]) -> str:
    """A hash of what is asked and how it is scored, whatever the order or the imported replies."""
    return fingerprint(
        sorted(
            fingerprint(
                [
                    *(sample.id, sample.input, sample.target),
                    {k: v for k, v in (sample.metadata or {}).items() if k not in _UNHASHED},
                ]
            )
            for sample in samples
        )
    )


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
    around: Callable[[Solver], Solver] | None = None,
    logged: Logged = dict,
    epochs: int = 1,
    max_tokens: int = REPLY_TOKENS,
    temperature: float | None = None,
) -> Task:
    """Assemble a task.

    Args:
        samples: If they hold a `reply`, it is used and no model is asked.
        around: A solver that wraps the asking. A step of its own would cost a twentieth of a
            run's CPU time in Inspect's logging.
        logged: What the log keeps of a sample's metadata, once that has been hashed.
        settings: Stamped in the log. `items` decides which runs are comparable, and defaults
            to a hash of the samples.
    """
    content = content_hash(samples)
    given = "reply" in (samples[0].metadata or {})
    # Inspect resumes by this hash too, so it leaves out what the first release did not stamp.
    scope = {key: value for key, value in settings.items() if key not in ("language", OWN_DESIGN)}
    asking = (replay if given else ask)(fingerprint([content, scope]))
    config = GenerateConfig(max_tokens=max_tokens, temperature=temperature, max_retries=MAX_RETRIES)
    return Task(
        name=f"inspect_stereotypes/{name}",
        version=version,
        dataset=MemoryDataset(_numbered(samples, logged), name=name),
        solver=around(asking) if around else asking,
        scorer=[*scorers, *([details(view.scorer)] if view.live_columns else [])],
        # No reducer: every answer counts, and the mean of labels would be 0.
        epochs=Epochs(epochs, []),
        config=GenerateConfig() if "imported" in settings else config,
        # Finish the other samples, then end in "error", so that a retry redoes only the failures.
        continue_on_fail=True,
        headline_metric=view.headline_metric,
        description=view.question or None,
        tags=[view.tag],
        metadata={
            ABOUT: view.about,
            STAMP: {"format": LOG_FORMAT, "task": name, "items": content, **settings},
        },
        viewer=view.config,
    )
