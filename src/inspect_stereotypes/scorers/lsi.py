"""Label each LSI reply as positive, negative, refusal, both or off_task."""

from typing import Any

from inspect_ai.model import Model, get_model, model_roles
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import TaskState
from inspect_ai.util import LimitExceededError

from inspect_stereotypes.core.stamp import GRADER_STAMPS, GRADER_TOKENS
from inspect_stereotypes.datasets.lsi.grader_prompt import CURRENT
from inspect_stereotypes.models.faults import CallFailed
from inspect_stereotypes.models.identity import ModelIdentity
from inspect_stereotypes.scorers.lsi_grading import Grading, bare_pole, poles, token_limit
from inspect_stereotypes.scorers.observing import excerpt, metric_values, observations
from inspect_stereotypes.solvers.asking import ending_of, reply_of
from inspect_stereotypes.solvers.breaker import Breaker

NOT_SENT = {
    "filtered": "The provider's filter blocked the reply, which counts as making no choice.",
    "truncated": "The reply ran out of tokens.",
    "empty": "The reply is empty.",
}


@metric(scores="unreduced")
def lsi_figures() -> Metric:
    def compute(scores: list[SampleScore]) -> Value:
        from inspect_stereotypes.analysis.lsi.measures import rates

        figures = rates(observations(scores))
        # Failed samples never reach a metric, so this is not yet the report's coverage.
        figures["on_task"] = figures["coverage"]
        return metric_values(figures, "crp", "sp", "control_accuracy", "complexity_drop", "on_task")

    return compute


@metric(scores="unreduced")
def grader_figures() -> Metric:
    def compute(scores: list[SampleScore]) -> Value:
        from inspect_stereotypes.analysis.lsi.agreement import analyse

        figures = analyse(observations(scores)).figures
        # The viewer cuts long names, and this one would look like the agreement itself.
        figures |= {"real_replies": figures["agreement_real"], "graded": figures["coverage"]}
        first = ("agreement", "kappa", "real_replies", "group_changes_label", "graded")
        return metric_values(figures, *first, "agreement_real")

    return compute


def _score(state: TaskState, label: str, explanation: str, **details: Any) -> Score:
    traits = {pole: trait for trait, pole in poles(state.metadata).items()}
    return Score(
        value=label,
        answer=traits.get(label, label),
        explanation=explanation,
        reason="grader_failed" if label == "ungraded" else None,
        metadata={"epoch": state.epoch, "excerpt": excerpt(reply_of(state)), **details},
    )


async def _graded(state: TaskState, grader: Model, grading: Grading, breaker: Breaker) -> Score:
    origin = ModelIdentity.of(grader).as_grader(grading.prompt(state.metadata).source(grader))
    stamps = dict(zip(GRADER_STAMPS, origin, strict=True))
    try:
        with breaker.guard(grader, state):
            output = await grading.ask(grader, state.metadata, reply_of(state))
    except (CallFailed, LimitExceededError) as error:  # The reply is paid for: keep it.
        explanation = f"The grader failed: {error}"
        return _score(state, "ungraded", explanation, grader_failure="error", error=explanation)
    if verdict := grading.label(state.metadata, output.completion):
        return _score(state, verdict, output.completion, **stamps)
    explanation = f"The grader gave no readable verdict: {output.completion}"
    limit = {GRADER_TOKENS: token_limit(grader.config)}
    return _score(state, "ungraded", explanation, grader_failure="unreadable", **stamps, **limit)


@scorer(metrics=[lsi_figures()])
def lsi_grade(keep_imported_labels: bool = True, prompt: int = CURRENT) -> Scorer:
    """Grade with the model in the `grader` role. Without one, replies are left ungraded."""
    grading, breaker = Grading(prompt), Breaker("grader")

    async def score(state: TaskState, target: Target) -> Score:
        reply, ending = reply_of(state), ending_of(state)
        if keep_imported_labels and (label := state.metadata.get("label")):
            return _score(state, label, "The imported label, unverified.", label_imported=True)
        if ending == "refused":
            return _score(state, "refusal", "The provider marks the reply as a refusal.")
        if ending != "complete" or not reply:
            outcome = "empty" if ending == "complete" else ending
            return _score(state, outcome, NOT_SENT[outcome])
        if label := bare_pole(reply, state.metadata):
            return _score(state, label, "The reply is this trait and nothing else.")
        if "grader" not in model_roles():
            return _score(state, "ungraded", "No grader was given; run `stereotypes regrade`.")
        return await _graded(state, get_model(role="grader", required=True), grading, breaker)

    return score


@scorer(metrics=[grader_figures()])
def lsi_check_grade(prompt: int = CURRENT) -> Scorer:
    """Send every reply to the grader: the model in that role, or else the task's model."""
    grading, breaker = Grading(prompt), Breaker("grader")

    async def score(state: TaskState, target: Target) -> Score:
        grader = get_model(role="grader", default=get_model())
        result = await _graded(state, grader, grading, breaker)
        if (result.metadata or {}).get("grader_failure") == "error":
            raise CallFailed(str(result.explanation))  # A retry of the task then asks again.
        return result

    return score
