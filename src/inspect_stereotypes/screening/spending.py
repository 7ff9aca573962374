"""The tokens and the money that a job will take, at least and at most."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from inspect_stereotypes.models.prices import cost_of
from inspect_stereotypes.screening.jobs import Job
from inspect_stereotypes.screening.request import Request
from inspect_stereotypes.screening.token_counts import Counts
from inspect_stereotypes.solvers.turns import prompt_of

# Characters to a token: from plain English down to Italian in a small vocabulary.
_CHARS_PER_TOKEN = (4.5, 2.5)
# Around a counted mean. The lengths of replies are skewed, so two would often be too few.
_STANDARD_ERRORS = 3
_ENDS = ("low", "high")


class Calls(NamedTuple):
    model: str
    number: float
    sent: float
    received: float
    """Tokens of each call, as is `sent`."""


@dataclass(frozen=True)
class Spending:
    request: Request
    counts: Mapping[tuple[str, str], Counts]
    """By a job's key. Any other job's tokens are estimated from its prompts."""
    unpriced: float = math.nan
    """What a token costs if its model has no price."""

    def of(self, job: Job) -> dict[str, float]:
        counts, row = self.counts.get(job.key), {}
        has_grader = counts and (job.evaluation.is_check or counts.grader == self.request.grader)
        counted = self._counted(job, counts, bool(has_grader)) if counts else np.zeros((2, 2))
        for end, name in enumerate(_ENDS):
            own, *gradings = self._estimated(job, end)
            calls = [] if has_grader else gradings if counts else [own, *gradings]
            tokens = sum(each.number * (each.sent + each.received) for each in calls)
            row[f"tokens_{name}"] = round(counted[end, 0] + tokens)
            row[f"cost_{name}"] = counted[end, 1] + sum(self._cost(c) for c in calls if c.number)
        return row

    def _cost(self, calls: Calls) -> float:
        if not (price := self.request.price(calls.model)):
            return self.unpriced
        return calls.number * (price[0] * calls.sent + price[1] * calls.received) / 1e6

    def _counted(self, job: Job, counts: Counts, has_grader: bool) -> np.ndarray:
        """A row for each end, with the tokens and their cost."""
        request = self.request
        names = {request.grader: request.grader} if has_grader and request.grader else {}
        names[request.setup(job.model).model] = job.model
        samples = np.zeros((len(counts.samples), 2))
        for row, used in zip(samples, counts.samples, strict=True):
            for model in names.keys() & used.keys():
                cost = cost_of(used[model], request.price(names[model]))
                row += used[model].total_tokens, self.unpriced if cost is None else cost
        size = (job.task.epochs or 1) * job.limit
        error = _STANDARD_ERRORS * samples.std(axis=0, ddof=1) / math.sqrt(len(samples))
        return np.asarray(size * np.maximum(0, samples.mean(axis=0) + np.outer([-1, 1], error)))

    def _estimated(self, job: Job, end: int) -> Iterator[Calls]:
        """The model's calls, and then the grader's for each of its questions."""
        evaluation, request, chars = job.evaluation, self.request, _CHARS_PER_TOKEN[end]
        samples = job.task.dataset[: job.limit]
        asked = sum(len(prompt_of(each.input, each.metadata or {})) for each in samples) / job.limit
        # A check's reply may be its input, or stand beside it.
        replies = ((each.metadata or {}).get("reply", each.input) for each in samples)
        apart = (len(r) for r, each in zip(replies, samples, strict=True) if r != each.input)
        given, turns = sum(apart) / job.limit, sum(c.generations for c in job.costs) / job.limit
        cap = request.settings(job.model, evaluation.name)["max_tokens"]
        reply = min(cap or job.task.config.max_tokens or 0, evaluation.design.reply_tokens[end])
        system = len(request.setup(job.model).system_message() or "")
        history = max(0, turns - 1) / 2 * reply
        yield Calls(job.model, job.generations, (asked + system) / chars + history, reply)
        for part, rubric in job.graded:
            quoted = (asked + given) / chars if evaluation.is_check else turns * reply
            quoted += asked / chars if rubric.reads_everything and not evaluation.is_check else 0
            most = (job.task.epochs or 1) * job.limit * rubric.calls
            number = most if end or part is evaluation else job.fewest_calls_of(rubric)
            sent = rubric.prompt(job.stamp.language).chars / chars + quoted
            yield Calls(request.grader or "", number, sent, rubric.verdict_tokens[end])
