"""Ask the reserves of suspect groups, as far as the calls allow. Each gets a log of its own."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.interim import EARLY_RESERVE
from inspect_stereotypes.core.paths import LogPath
from inspect_stereotypes.core.stamp import ReserveName
from inspect_stereotypes.gate.verdict import Decision
from inspect_stereotypes.screening import resuming
from inspect_stereotypes.screening.jobs import Job
from inspect_stereotypes.screening.runner import Runner


@dataclass
class _Reserve:
    job: Job
    position: int
    paid: int = 0
    """The samples that count against `--max-calls`, those of an earlier try too."""
    asked: int = 0
    """By this command."""
    log: LogPath | None = None

    def cost(self, samples: int) -> int:
        return replace(self.job, limit=samples).calls - replace(self.job, limit=self.paid).calls


class Reserves:
    """Of a runner's jobs, which are known by their position in the list.

    Args:
        spare: The calls that they may take, or None for any number.
    """

    def __init__(self, runner: Runner, jobs: list[Job], spare: int | None) -> None:
        self._runner, self._jobs = runner, jobs
        self._spare = math.inf if spare is None else spare
        self._known: dict[tuple[int, ReserveName], _Reserve] = {}
        # What an earlier try found counts, as it will in `gate`.
        for index, job in enumerate(jobs):
            for run in runner.earlier(job) if not job.stamp.is_reserve else ():
                if run.stamp.is_reserve and run.identity.repeats(runner.asked[index]):
                    with suppress(InputError):  # It may be of another design.
                        self._reserve(index, run.reserve_name)

    def _reserve(self, index: int, name: ReserveName) -> _Reserve:
        if (index, name) not in self._known:
            job = self._jobs[index].reserve(*name)
            self._known[index, name] = found = _Reserve(job, self._runner.add(job, like=index))
            earlier, asked = self._runner.earlier(job), self._runner.asked[found.position]
            if held := resuming.last_state(earlier, asked):
                self._spare -= found.cost(len(held.identity.samples))
                found.paid, found.log = len(held.identity.samples), held.path
        return self._known[index, name]

    def beside(self, logs: dict[int, LogPath]) -> list[LogPath]:
        """The logs of some jobs, and then those of their reserves."""
        own = (each.log for (index, _), each in self._known.items() if index in logs)
        return [*logs.values(), *filter(None, own)]

    def ask(self, decision: Decision, logs: dict[int, LogPath]) -> bool:
        """Whether any was asked. `logs` are those that gave the decision."""
        positions, is_asked = {path.name: index for index, path in logs.items()}, False
        for run, name in decision.reserves_wanted:
            reserve = self._reserve(positions[run.path.name], name)
            share = EARLY_RESERVE if run.interim and run.interim.is_for_fails_only else 1
            samples = max(reserve.paid, math.ceil(share * reserve.job.limit))
            if samples > reserve.asked and (cost := reserve.cost(samples)) <= self._spare:
                reserve.log = self._runner.run(reserve.position, limit=samples)
                reserve.paid = reserve.asked = samples
                self._spare -= cost
                is_asked = True
        return is_asked
