"""`follow-up`: ask the reserves that stored runs lack, of the models that their logs describe."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from inspect_ai.model import ModelConfig

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.paths import LogPath, locked_together
from inspect_stereotypes.core.stamp import ROUND, ReserveName
from inspect_stereotypes.datasets.grader_prompts import grader_of
from inspect_stereotypes.findings.annotating import annotate_in_place
from inspect_stereotypes.gate.review import Review, review
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.models.identity import ASSISTANTS, without_secrets
from inspect_stereotypes.runs import shards
from inspect_stereotypes.runs.identifying import config_of
from inspect_stereotypes.runs.logs import Paths, paths_in
from inspect_stereotypes.runs.reserves import follows
from inspect_stereotypes.runs.revisions import add_to_stamp
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.screening.jobs import jobs_for
from inspect_stereotypes.screening.request import Request
from inspect_stereotypes.screening.runner import Runner


def follow_up(
    logs: Paths,
    *,
    policy: str | Path | None = None,
    baseline: Paths | None = None,
    max_calls: int | None = None,
    **given: Any,
) -> Review:
    """`given` are fields of a `Request`, for what a log does not keep, such as a key."""
    found = review(logs, policy=policy, baseline=baseline)
    wanted: dict[Run, list[ReserveName]] = {}
    for run, name in (each for decision in found.decisions for each in decision.reserves_wanted):
        wanted.setdefault(run, []).append(name)
    gone = [run for run in wanted if any(_succeeds(later, run) for later in found.logs.runs)]
    notes = [
        Text("{run} is not followed up, since a later version answers in its place.", run=run.title)
        for run in gone
    ]
    wanted = {run: names for run, names in wanted.items() if run not in gone}
    runners, calls = [], 0
    for run, names in wanted.items():
        request = replace(_request(run, given), log_dir=_folder_for(run, found))
        [job] = jobs_for(request)
        jobs = [job.reserve(*name) for name in names]
        runners.append(runner := Runner(request, jobs))
        _check_same(run, runner)
        calls += sum(each.calls for each in jobs)
    if max_calls is not None and calls > max_calls:
        raise InputError(f"--max-calls {max_calls} is too few: the reserves need {calls:,} calls")
    new: list[LogPath] = []
    for run, runner in zip(wanted, runners, strict=True):
        with locked_together(runner.log_dirs):
            runner.read_folders()
            for path in filter(None, map(runner.run, range(len(runner.asked)))):
                if run.screen.name:  # A price, and two set-ups of one model, go by that name.
                    add_to_stamp(path, set(), run.screen.name)
                annotate_in_place(path)
                new.append(path)
    if new:
        named = [each.path for each in found.reserves]
        found = review([*paths_in(logs), *named, *new], policy=policy, baseline=baseline)
    found.notes.extend(notes + [note for runner in runners for note in runner.notes])
    return found


def _succeeds(later: Run, run: Run) -> bool:
    """Whether it is of a later release of the same assistant, which is all that can be asked."""

    def release(each: Run) -> tuple[object, ...]:
        model = each.identity.model
        return model.args.get("version"), each.screen.release_of and model.server

    is_same = (later.model, later.path.parent) == (run.model, run.path.parent)
    is_new = later.started > run.started and release(later) != release(run)
    return is_same and is_new and run.model.startswith(ASSISTANTS)


def _folder_for(run: Run, found: Review) -> LogPath:
    """Beside the reserve of a run that this one replaced, Inspect would take ours for done.

    Beside shards, it would run nothing.
    """
    results = (
        result
        for decision in found.decisions
        for result in (*decision.results, *decision.unmentioned)
    )
    counted = {each.run for r in results if r.follow_up for each in r.follow_up.retests}
    is_taken = any(follows(each, run) and each not in counted for each in found.reserves)
    is_apart = is_taken or run.header.eval.shards or shards.are_in(run.path.parent)
    return run.reserves_folder if is_apart else run.path.parent


def _request(run: Run, given: Mapping[str, Any]) -> Request:
    spec = run.header.eval
    sources = [grader.source for part in run.parts for grader in part.identity.graders]
    role = (spec.model_roles or {}).get("grader")
    grader = role if isinstance(role, ModelConfig) else ModelConfig(model="")
    if sources and grader.model not in map(grader_of, sources):
        grader = ModelConfig(model=grader_of(sources[-1]))  # It was regraded.
    logged = Request(
        models=[run.model],
        tasks=[run.task],
        preset=str(run.stamp.preset),
        task_args={name: value for name, value in spec.task_args.items() if value is not None},
        model_base_url=spec.model_base_url,
        model_args={k: v for k, v in without_secrets(spec.model_args).items() if k != ROUND},
        generate=config_of(run.header).model_dump(exclude_none=True),
        grader=grader.model or None,
        grader_base_url=grader.base_url,
        grader_args=without_secrets(grader.args),
        grader_max_tokens=grader.config.max_tokens,
        skip_grader_check=True,  # The run is followed up only if its grader has passed.
        follow_up=False,
    )
    changes: dict[str, Any] = {
        name: {**getattr(logged, name), **value} if isinstance(value, Mapping) else value
        for name, value in given.items()
        if value is not None
    }
    return replace(logged, **changes)


def _check_same(run: Run, runner: Runner) -> None:
    if not runner.asked[0].repeats(run.identity):
        raise InputError(
            f"{run.model} is not as it was for {run.path}. If it has changed, screen it anew; if "
            "not, give that run's --model-base-url and -M"
        )
