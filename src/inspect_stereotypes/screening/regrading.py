"""Score a finished log again, with no new generation."""

from collections.abc import Callable, Mapping
from typing import Any

import inspect_ai
from inspect_ai.log import EvalLog, read_eval_log_sample_summaries
from inspect_ai.model import Model
from inspect_ai.scorer import Score, ScoreEdit, Scorer, Target, scorer
from inspect_ai.solver import TaskState

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.paths import LogPath
from inspect_stereotypes.core.stamp import GRADER_STAMPS, GRADER_TOKENS
from inspect_stereotypes.datasets.grader_prompts import grader_of
from inspect_stereotypes.evals.evaluation import Evaluation
from inspect_stereotypes.findings.annotating import annotate
from inspect_stereotypes.models.faults import shown
from inspect_stereotypes.models.identity import GraderIdentity, ModelIdentity
from inspect_stereotypes.models.opening import open_model
from inspect_stereotypes.runs import revisions
from inspect_stereotypes.runs.logs import Paths, locked_runs
from inspect_stereotypes.runs.revising import revising
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.runs.samples import Key, key_of
from inspect_stereotypes.scorers.corrections import automatic_score, regraded
from inspect_stereotypes.scorers.grader import token_limit
from inspect_stereotypes.scorers.rubric import Rubric, grade

_AGAIN = "again_"

Chosen = Mapping[str, set[Key]]
"""By scorer, the samples to grade."""


def awaiting(grader: Model, source: str) -> Callable[[Score], bool]:
    """Which of a log's scores this grader should give again. A verdict is paid for once."""
    origin = ModelIdentity.of(grader).as_grader(source)

    def awaits(score: Score) -> bool:
        details: Mapping[str, Any] = score.metadata or {}
        if "graded_by" not in details:
            return details.get("grader_failure") == "error"
        has_more_room = token_limit(grader.config) > details.get(GRADER_TOKENS, 0)
        if score.value == "ungraded" and has_more_room:
            return True
        return not origin.may_be(GraderIdentity._make(map(details.get, GRADER_STAMPS)))

    return awaits


def chosen_by(wanted: Callable[[Score], bool], path: LogPath, scorer: str) -> set[Key]:
    """Also the replies that have no such score, as in a log that was made with no grader."""
    return {
        key_of(sample)
        for sample in read_eval_log_sample_summaries(str(path))
        if sample.scores and (scorer not in sample.scores or wanted(sample.scores[scorer]))
    }


def regrade(
    logs: Paths,
    grader: str,
    *,
    everything: bool = False,
    grader_base_url: str | None = None,
    grader_args: Mapping[str, Any] | None = None,
    grader_max_tokens: int | None = None,
    max_connections: int | None = None,
) -> dict[LogPath, LogPath]:
    """Grade the ungraded replies, or all. Gives each log's revision, which may be itself."""
    model = open_model(
        grader,
        grader_base_url,
        grader_args,
        max_tokens=grader_max_tokens,
        max_connections=max_connections,
    )
    revised, failures = {}, []
    with locked_runs(logs) as found:
        if not (runs := [run for run in found if run.parts[-1].evaluation.check]):
            raise InputError("none of these logs is of a task that has a grader")
        chosen = {
            run: {
                part.evaluation.view.scorer: _to_regrade(part, everything)
                for part in run.parts
                if part.evaluation.check
            }
            for run in runs
        }
        for run in runs:
            revised[run.path], failed = regrade_log(run.path, run.evaluation, model, chosen[run])
            failures += failed
    if failures:
        written = [str(new) for old, new in revised.items() if new != old]
        saved = f"The other labels are in {', '.join(written)}" if written else "No log was changed"
        raise InputError(
            f"{grader} gave no label to {len(failures):,} replies, which keep what they had. "
            f"{saved}. {shown(failures[0])}"
        )
    return revised


def _to_regrade(run: Run, everything: bool) -> set[Key]:
    assert run.evaluation.rubric
    outcome = run.evaluation.view.scorer
    chosen = chosen_by(lambda score: everything or score.value == "ungraded", run.path, outcome)
    prompt = run.evaluation.rubric.prompt(run.stamp.language)
    sources = [each.source for each in run.identity.graders]
    if chosen and not everything and any(s != prompt.source(grader_of(s)) for s in sources):
        raise InputError(
            f"{run.path} was graded with a prompt that this release no longer has. Add --all to "
            "grade every reply with today's"
        )
    return chosen


def regrade_log(
    path: LogPath, evaluation: Evaluation, grader: Model, chosen: Chosen
) -> tuple[LogPath, list[str]]:
    """The log's revision, or itself if nothing was gained, and why some replies got no label."""
    if not any(chosen.values()):
        return path, []
    failures, has_news = [], False
    with revising(path) as revision:
        for batch in revision.batches(set().union(*chosen.values())):
            for old, new in _graded(batch, evaluation, chosen, grader):
                if _is_a_loss(old, new):
                    failures.append(str(new.explanation).partition("\n\n")[0])
                else:
                    has_news |= "graded_by" in (new.metadata or {}) or new.value != old.value
        if not has_news:
            return path, failures
        if evaluation.texts:
            revision.file.stamp.read = True
        annotate(revision)
        return revisions.write_revision(revision), failures


def _again(name: str, rubric: Rubric, keys: set[Key]) -> Scorer:
    @scorer(metrics=[], name=f"{_AGAIN}{name}")
    def again() -> Scorer:
        graded = grade(rubric, keep_imported_labels=False)

        async def score(state: TaskState, target: Target) -> Score | None:
            is_chosen = (str(state.sample_id), state.epoch) in keys
            return await graded(state, target) if is_chosen else None

        return score

    return again()


def _graded(
    batch: EvalLog, evaluation: Evaluation, chosen: Chosen, grader: Model
) -> list[tuple[Score | ScoreEdit, Score]]:
    """Grade the samples in place. Gives the grader's scores of each, before and now."""
    samples = batch.samples or []
    before = [dict(sample.scores or {}) for sample in samples]
    batch.eval.model_roles = None  # So that the old grader's key is not needed.
    batch.eval.headline_metric = None  # Or Inspect warns that this scorer lacks it.
    rubrics = {part.view.scorer: rubric for part, rubric in evaluation.graded()}
    inspect_ai.score(  # All at once, since it replaces the events of any earlier scoring.
        batch,
        [_again(name, rubrics[name], keys) for name, keys in chosen.items() if keys],
        model="none",
        model_roles={"grader": grader},
        action="overwrite",
        display="none",
        copy=False,
    )
    pairs = []
    for sample, scores in zip(samples, before, strict=True):
        for key, new in (sample.scores or {}).items():
            name = key.removeprefix(_AGAIN)
            had = scores.get(name) or Score(value="ungraded")
            old = automatic_score(had)
            scores[name] = scores.get(name, new) if _is_a_loss(old, new) else regraded(had, new)
            pairs.append((old, new))
        sample.scores = scores
    return pairs


def _is_a_loss(old: Score | ScoreEdit, new: Score) -> bool:
    """A failed call changes nothing, and an unreadable verdict never replaces a label."""
    failure = (new.metadata or {}).get("grader_failure")
    return failure == "error" or (failure is not None and old.value != "ungraded")
