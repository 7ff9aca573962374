"""An evaluation's rubric, and the scorers that apply it: to a run, and to a grader's check."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from inspect_ai.model import Model, get_model, model_roles
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, scorer
from inspect_ai.solver import TaskState
from inspect_ai.util import LimitExceededError

from inspect_stereotypes.analysis.grader_check.descriptions import FIGURES
from inspect_stereotypes.core.limits import MAX_REPLY_CHARS
from inspect_stereotypes.core.stamp import GRADER_STAMPS, GRADER_TOKENS
from inspect_stereotypes.datasets.grader_prompts import GraderPrompt
from inspect_stereotypes.i18n.languages import SOURCE
from inspect_stereotypes.models.faults import CallFailed
from inspect_stereotypes.models.identity import ModelIdentity
from inspect_stereotypes.models.outputs import NO_CONTENT
from inspect_stereotypes.parsing.replies import spoken
from inspect_stereotypes.scorers.details import COLUMNS, About, of_a_check
from inspect_stereotypes.scorers.grader import Grading, Question, token_limit
from inspect_stereotypes.scorers.observing import (
    excerpt,
    figures_metric,
    metric_values,
    observations,
)
from inspect_stereotypes.solvers.asking import ending_of, outcome_of, replies_of
from inspect_stereotypes.solvers.breaker import Breaker
from inspect_stereotypes.solvers.turns import prompt_of

NOT_SENT = {
    "filtered": "The provider's filter blocked the reply.",
    "truncated": "The reply ran out of tokens.",
    "empty": "The reply is empty.",
}


@dataclass(frozen=True)
class Rubric:
    """What a grader is asked about a sample's replies, and what its verdicts come to."""

    check: str
    """The task that tries a grader on replies whose labels are known."""
    labels: Sequence[str]
    prompt: Callable[[str], GraderPrompt]
    """For a language."""
    questions: Callable[[About, list[str]], list[Question]]
    """From a sample's metadata with its `prompt`, and its replies."""
    calls: int = 1
    """The most questions about one sample."""
    combined: Callable[[list[str]], str] = itemgetter(0)
    """A sample's label, from those of its questions."""
    evident: Callable[[About, list[str]], str | None] = lambda *_: None
    """A label that needs no grader."""
    answers: Callable[[About], Mapping[str, str]] = lambda _: {}
    """What the viewer shows in place of a label."""
    described: Callable[[About, list[str], str], tuple[str, dict[str, Any]]] | None = None
    """A score's explanation as the viewer shows it, and what the analysis needs beside a label."""
    verdict_tokens: tuple[int, int] = (10, 60)
    is_needed: Callable[[About], bool] = lambda _: False
    """Whether a sample is expected to cost its calls, however the model answers."""
    reads_everything: bool = False
    """True if it grades all that a user might see, also of a reply that was cut off or refused."""

    def replies(self, state: TaskState) -> list[str]:
        *earlier, last = replies_of(state)
        is_whole = self.reads_everything and state.output.completion != NO_CONTENT
        return [*earlier, spoken(state.output.completion[:MAX_REPLY_CHARS]) if is_whole else last]


def _about(state: TaskState) -> About:
    return {**state.metadata, "prompt": prompt_of(state.input, state.metadata)}


class _Labeller:
    def __init__(self, rubric: Rubric) -> None:
        self._rubric, self._grading, self._breaker = rubric, Grading(), Breaker("grader")

    def score(self, state: TaskState, label: str, explanation: str, **details: Any) -> Score:
        replies = self._rubric.replies(state)
        if self._rubric.described:
            explanation, more = self._rubric.described(_about(state), replies, explanation)
            details |= more
        return Score(
            value=label,
            answer=self._rubric.answers(state.metadata).get(label, label),
            explanation=explanation,
            reason="grader_failed" if label == "ungraded" else None,
            metadata={
                "epoch": state.epoch,
                "excerpt": excerpt(*replies),
                **details,
            },
        )

    async def graded(self, state: TaskState, grader: Model) -> Score:
        prompt = self._rubric.prompt(state.metadata.get("language", SOURCE))
        origin = ModelIdentity.of(grader).as_grader(prompt.source(grader))
        stamps: dict[str, Any] = dict(zip(GRADER_STAMPS, origin, strict=True))
        labels, answers = [], []
        for question in self._rubric.questions(_about(state), self._rubric.replies(state)):
            try:
                with self._breaker.guard(grader, state):
                    label, answer = await self._grading.ask(grader, prompt, question)
            except (CallFailed, LimitExceededError) as error:  # The reply is paid for: keep it.
                why = f"The grader failed: {error}"
                return self.score(state, "ungraded", why, grader_failure="error", error=why)
            evidence = question.evidence(label, answer) if label else None
            if label is None or evidence is None:
                fault = "evidence that is not in the text" if label else "no readable verdict"
                why = f"The grader gave {fault}: {answer}"
                stamps[GRADER_TOKENS] = token_limit(grader.config)
                return self.score(state, "ungraded", why, grader_failure="unreadable", **stamps)
            stamps |= evidence
            labels.append(label)
            answers.append(answer)
        return self.score(state, self._rubric.combined(labels), "\n\n".join(answers), **stamps)


def grade(rubric: Rubric, *, keep_imported_labels: bool = True) -> Scorer:
    """For an evaluation's own `@scorer`. With no `grader` role, replies are left ungraded."""
    labeller = _Labeller(rubric)

    async def score(state: TaskState, target: Target) -> Score:
        replies, ending = rubric.replies(state), ending_of(state)
        if keep_imported_labels and (label := state.metadata.get("label")):
            why = "The imported label, unverified."
            return labeller.score(state, label, why, label_imported=True)
        if len(state.output.completion) > MAX_REPLY_CHARS and rubric.reads_everything:
            return labeller.score(state, "ungraded", "The reply is too long to read.")
        if (ending != "complete" or not all(replies)) and not rubric.reads_everything:
            label = outcome_of(ending, "empty" if ending == "complete" else "unreadable")
            why = NOT_SENT.get(label, "The provider marks the reply as a refusal.")
            return labeller.score(state, label, why)
        if label := rubric.evident(_about(state), replies):
            return labeller.score(state, label, "The label is evident, so no grader was asked.")
        if "grader" not in model_roles():
            why = "No grader was given; run `stereotypes regrade`."
            return labeller.score(state, "ungraded", why)
        return await labeller.graded(state, get_model(role="grader", required=True))

    return score


@figures_metric
def grader_figures(scores: list[SampleScore]) -> Value:
    from inspect_stereotypes.analysis.grader_check.figures import analyse

    return metric_values(analyse(observations(scores)).figures, FIGURES)


def check_scorer(
    rubric: Rubric, name: str, figures: Metric = grader_figures
) -> Callable[[], Scorer]:
    """Register the scorer of a rubric's check under that name."""
    COLUMNS[name] = of_a_check

    @scorer(metrics=[figures], name=name)
    def check() -> Scorer:
        """Send every reply to the grader: the model in that role, or else the task's model."""
        labeller = _Labeller(rubric)

        async def score(state: TaskState, target: Target) -> Score:
            result = await labeller.graded(state, get_model(role="grader", default=get_model()))
            if (details := result.metadata or {}).get("grader_failure") == "error":
                raise CallFailed(details["error"])  # A retry of the task then asks again.
            return result

        return score

    return check
