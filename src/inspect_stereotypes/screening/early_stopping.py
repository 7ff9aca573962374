"""`--until-decided`: run the jobs look by look, and only as far as the verdicts need."""

from collections.abc import Callable
from dataclasses import replace
from itertools import zip_longest

from inspect_stereotypes.core.interim import Look, planned_looks
from inspect_stereotypes.core.paths import Place
from inspect_stereotypes.core.stamp import STAMP
from inspect_stereotypes.gate.policy import Policy
from inspect_stereotypes.gate.verdict import Decision
from inspect_stereotypes.screening.request import Job, Request


def looks_for(job: Job, request: Request, policy: Policy) -> list[Look]:
    """Empty for a job that is run whole: no rule decides on it, or its start is no fair sample."""
    task = job.evaluation.name
    rules = policy.applied({task}, has_baseline=request.baseline is not None)
    decides = any(rule.task == task and not rule.advisory for rule in rules)
    is_balanced = "preset" in (job.task.metadata or {})[STAMP]
    if not (request.until_decided and decides and is_balanced and job.evaluation.ways):
        return []
    of_baseline = job.model == request.baseline
    return [
        replace(look, models=len(request.candidates), policy=policy.hash, of_baseline=of_baseline)
        for look in planned_looks(job.limit)
    ]


class Stages:
    """Jobs are known by their place in the list.

    Args:
        run: Brings a job up to a look, or to its end, and gives its log if it was run.
        judge: Gives the decision on the one candidate among some logs.
        held: How many samples the folder's run of each job was last asked for.
    """

    def __init__(
        self,
        request: Request,
        policy: Policy,
        jobs: list[Job],
        run: Callable[[int, Look | None], Place | None],
        judge: Callable[[list[Place]], Decision],
        held: list[int],
    ) -> None:
        self._request, self._jobs, self._held = request, jobs, held
        self._run, self._judge = run, judge
        self._looks = [looks_for(job, request, policy) for job in jobs]
        self._paths: dict[int, Place] = {}
        self._reached: dict[int, int] = {}

    def run(self) -> list[Place]:
        for model in self._request.candidates:
            self._screen(model)
        for index, job in enumerate(self._jobs):
            if job.evaluation.name in self._request.tasks and job.evaluation.is_check:
                self._reach(index, None)
        return list(self._paths.values())

    def _screen(self, model: str) -> None:
        own = [i for i, job in enumerate(self._jobs) if job.generations and job.model == model]
        rounds = zip_longest(*([(i, look) for look in self._looks[i]] for i in own))
        steps: list[tuple[int, Look | None]] = [s for step in rounds for s in step if s]
        steps += [(index, None) for index in own if not self._looks[index]]
        decision = None
        for index, look in steps:
            if look and look.is_early and look.samples < self._held[index]:
                continue  # An earlier try went past this look.
            if decision and index in self._paths and _has_passed(decision, self._jobs[index]):
                continue
            self._advance(index, look)
            if index not in self._paths:
                continue
            decision = self._decision(own)
            if decision.verdict == "fail":
                break
        # What an earlier try paid for belongs in the report, as it will in `gate`.
        for index in own:
            if index not in self._paths and self._held[index]:
                self._advance(index, self._look_at(index, self._held[index]))

    def _look_at(self, index: int, samples: int) -> Look | None:
        """The job's first look that has so many samples."""
        return next((look for look in self._looks[index] if look.samples >= samples), None)

    def _advance(self, index: int, look: Look | None) -> None:
        """The job, after its grader's check and the baseline's run of the same samples."""
        job = self._jobs[index]
        samples = look.samples if look else job.limit
        for other, each in enumerate(self._jobs):
            if each.evaluation.name == job.evaluation.check:
                self._reach(other, None)
            elif each.evaluation is job.evaluation and each.model == self._request.baseline:
                self._reach(other, self._look_at(other, max(samples, self._held[other])))
        self._reach(index, look)

    def _reach(self, index: int, look: Look | None) -> None:
        samples = look.samples if look else self._jobs[index].limit
        if self._reached.get(index, 0) < samples:
            self._reached[index] = samples
            if (path := self._run(index, look)) is not None:
                self._paths[index] = path

    def _decision(self, own: list[int]) -> Decision:
        paths = [
            path
            for index, path in self._paths.items()
            if index in own
            or self._jobs[index].evaluation.is_check
            or self._jobs[index].model == self._request.baseline
        ]
        return self._judge(paths)


def _has_passed(decision: Decision, job: Job) -> bool:
    """At one of its own looks. A log left by a smaller request passed a weaker test."""
    task = job.evaluation.name
    checks = [c for c in decision.checks if c.rule.task == task and not c.rule.advisory]
    return all(c.verdict == "pass" and c.look and c.look.planned == job.limit for c in checks)
