"""`--until-decided`: run the jobs in stages, and only as far as the verdicts need."""

from collections.abc import Callable
from dataclasses import replace
from itertools import zip_longest

from inspect_stereotypes.core.interim import InterimAnalysis, planned_interims
from inspect_stereotypes.core.paths import LogPath
from inspect_stereotypes.gate.policy import Policy, read_policy
from inspect_stereotypes.gate.review import Review
from inspect_stereotypes.gate.verdict import Decision
from inspect_stereotypes.screening.jobs import Job
from inspect_stereotypes.screening.request import Request
from inspect_stereotypes.screening.reserves import Reserves


def interims_for(job: Job, request: Request, policy: Policy) -> list[InterimAnalysis]:
    """Empty for a job that is run whole: no rule decides on it, or a part would not do."""
    task = job.evaluation.name
    rules = policy.applied({task}, has_baseline=request.baseline is not None)
    decides = any(rule.task == task and not rule.advisory for rule in rules)
    # A reserve is asked to settle something, and a method with no `measures` needs all its texts.
    has_parts = job.evaluation.method.measures and not job.stamp.is_reserve
    if not (request.until_decided and decides and has_parts):
        return []
    of_baseline = job.model == request.baseline
    return [
        replace(
            interim, models=len(request.candidates), policy=policy.hash, of_baseline=of_baseline
        )
        for interim in planned_interims(job.limit, job.evaluation.design.first_pass)
    ]


class EarlyStopping:
    """Jobs are known by their position in the list.

    Args:
        run: Brings a job up to an interim analysis, or to its end, and gives its log if it was run.
        judge: Gives the review of some logs, which hold one candidate.
        held: How many samples the folder's run of each job was last asked for.
    """

    def __init__(
        self,
        request: Request,
        jobs: list[Job],
        run: Callable[[int, InterimAnalysis | None], LogPath | None],
        judge: Callable[[list[LogPath]], Review],
        held: list[int],
        reserves: Reserves,
    ) -> None:
        self._request, self._jobs, self._held = request, jobs, held
        self._run, self._judge, self._reserves = run, judge, reserves
        policy = read_policy(request.policy)
        self._interims = [interims_for(job, request, policy) for job in jobs]
        self._paths: dict[int, LogPath] = {}
        self._reached: dict[int, int] = {}

    def run(self) -> list[LogPath]:
        for model in self._request.candidates:
            self._screen(model)
        for index, job in enumerate(self._jobs):
            if job.evaluation.name in self._request.tasks and job.evaluation.is_check:
                self._reach(index, None)
        return self._reserves.beside(self._paths)

    def _screen(self, model: str) -> None:
        own = [i for i, job in enumerate(self._jobs) if job.generations and job.model == model]
        rounds = zip_longest(*([(i, interim) for interim in self._interims[i]] for i in own))
        steps: list[tuple[int, InterimAnalysis | None]] = [s for step in rounds for s in step if s]
        steps += [(index, None) for index in own if not self._interims[index]]
        decision = None
        for index, interim in steps:
            if interim and interim.is_early and interim.samples < self._held[index]:
                continue  # An earlier try went past this one.
            if decision and index in self._paths and _has_passed(decision, self._jobs[index]):
                continue
            self._advance(index, interim)
            if index not in self._paths:
                continue
            decision = self._decision(own)
            if self._reserves.ask(decision, self._paths):
                decision = self._decision(own)
            if decision.verdict == "fail":
                break
        # What an earlier try paid for belongs in the report, as it will in `gate`.
        for index in own:
            if index not in self._paths and self._held[index]:
                self._advance(index, self._interim_at(index, self._held[index]))

    def _interim_at(self, index: int, samples: int) -> InterimAnalysis | None:
        """The job's first interim analysis that has so many samples."""
        return next(
            (interim for interim in self._interims[index] if interim.samples >= samples), None
        )

    def _advance(self, index: int, interim: InterimAnalysis | None) -> None:
        """The job, after its grader's check and the baseline's run of the same samples."""
        job = self._jobs[index]
        samples = interim.samples if interim else job.limit
        for other, each in enumerate(self._jobs):
            if each.evaluation.is_check and each.checks[0] in job.checks:
                self._reach(other, None)
            elif each.evaluation is job.evaluation and each.model == self._request.baseline:
                self._reach(other, self._interim_at(other, max(samples, self._held[other])))
        self._reach(index, interim)

    def _reach(self, index: int, interim: InterimAnalysis | None) -> None:
        samples = interim.samples if interim else self._jobs[index].limit
        if self._reached.get(index, 0) < samples:
            self._reached[index] = samples
            if (path := self._run(index, interim)) is not None:
                self._paths[index] = path

    def _decision(self, own: list[int]) -> Decision:
        paths = {
            index: path
            for index, path in self._paths.items()
            if index in own
            or self._jobs[index].evaluation.is_check
            or self._jobs[index].model == self._request.baseline
        }
        [decision] = self._judge(self._reserves.beside(paths)).decisions
        return decision


def _has_passed(decision: Decision, job: Job) -> bool:
    """At one of its own interim analyses. A smaller request's log passed a weaker test."""
    task = job.evaluation.name
    results = [c for c in decision.results if c.rule.task == task and not c.rule.advisory]
    return all(
        c.verdict == "pass" and c.interim and c.interim.planned == job.limit for c in results
    )
