"""The releases in some folders, each with its name and its verdict."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path

from inspect_stereotypes.analysis.stats.decision import Verdict
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.paths import LogPath
from inspect_stereotypes.core.stamp import FixedPolicy
from inspect_stereotypes.gate.policy import Policy, read_policy
from inspect_stereotypes.gate.results import RuleResult
from inspect_stereotypes.gate.review import Review, judge_runs, remark_on_policy
from inspect_stereotypes.i18n.messages import Text, listed
from inspect_stereotypes.runs.logs import Logs, Paths, log_files, paths_in, read_logs
from inspect_stereotypes.runs.naming import name_runs
from inspect_stereotypes.runs.reserves import without_reserves
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.runs.superseding import counting


@dataclass(eq=False)
class Release:
    """One model of one folder."""

    folder: LogPath
    own: list[Run]
    logs: Logs
    """All that the folder holds."""
    name: str = ""
    verdict: Verdict = "inconclusive"
    wronged: str = ""
    """The groups on which it fails."""

    @cached_property
    def runs(self) -> list[Run]:
        return without_reserves(counting(self.own)[0])

    @property
    def started(self) -> datetime:
        return min(run.started for run in self.runs)

    @property
    def fixed(self) -> FixedPolicy | None:
        return max(self.runs, key=lambda run: run.started).screen.policy

    @property
    def checks(self) -> list[Run]:
        return [run for run in self.logs.runs if run.evaluation.is_check]

    def policy(self, given: Policy | None) -> Policy:
        return given or (Policy.of(self.fixed) if self.fixed else read_policy())


def releases_in(folders: Paths) -> list[Release]:
    """In the order given. Those within one folder are in the order of their runs."""
    found, seen = [], set[str]()
    for folder in paths_in(folders):
        own = [release for each in _parts(folder) for release in _releases(each)]
        for release in sorted(own, key=lambda each: each.started):
            # A folder may hold a copy of the release before it, as its baseline.
            if not (ids := {run.task_id for run in release.runs}) <= seen:
                found.append(release)
                seen |= ids
    if not found:
        raise InputError("these logs hold no release, but only the checks of graders")
    _name(found)
    return found


def _parts(folder: LogPath) -> list[LogPath]:
    """Subfolders are releases if they repeat a task, and their folder has no log of its own."""
    logs = list(log_files([folder], skipped=[]))
    if not folder.is_dir() or any(log.path.parent == folder for log in logs):
        return [folder]
    tasks = {(log.path.parts[len(folder.parts)], log.task, log.stamp.language) for log in logs}
    is_repeated = len({each[1:] for each in tasks}) < len(tasks)
    return sorted({folder / name for name, *_ in tasks}, key=str) if is_repeated else [folder]


def _releases(folder: LogPath) -> Iterator[Release]:
    logs = read_logs(folder)
    tested = [run for run in logs.runs if not run.evaluation.is_check]
    for subject in dict.fromkeys(run.subject for run in tested):
        yield Release(folder, [run for run in tested if run.subject == subject], logs)


def _name(releases: list[Release]) -> None:
    """Each takes the first of its possible names that no other release could have."""

    def names(release: Release) -> list[str]:
        run, folder = release.runs[0], release.folder
        own = [run.identity.model.args.get("version"), run.screen.version, run.screen.name]
        short = (Path(folder).resolve() if isinstance(folder, Path) else folder).name
        return list(filter(None, [*own, short, str(folder), run.name, f"{folder}: {run.name}"]))

    uses = Counter(name for release in releases for name in set(names(release)))
    for release in releases:
        release.name = next((n for n in names(release) if uses[n] == 1), names(release)[-1])


def judge(release: Release, among: list[Release], policy: Policy | None) -> Iterator[Text]:
    """Give it its verdict, against the baseline that it was screened with. Yields any warning."""
    wanted = set(release.fixed.baseline if release.fixed else ())
    baselines = [each for each in among if each is not release and _is_named(each, release, wanted)]
    policy = release.policy(policy)
    found = _review(release, next(iter(baselines), None), policy)
    release.verdict = found.verdict
    deciding = (r for each in found.decisions for r in each.results if not r.rule.advisory)
    release.wronged = listed(_failed_on(deciding), 3)
    for run in (each for each in release.runs if each.identity.stopped):
        yield Text(
            "{release} stopped early in {task}, after {samples:,} samples.",
            release=release.name,
            task=run.task,
            samples=len(run.identity.samples),
        )
    if any(each.fixed(on_fresh_items=False) for each in found.decisions):
        yield Text(
            "{release}: no fresh items or people were left to confirm its fix.",
            release=release.name,
        )
    if wanted and not baselines:
        yield Text(
            "{release}: its baseline is not among these folders, so its verdict leaves out the "
            "margins.",
            release=release.name,
        )
    for remark in filter(None, (remark_on_policy(each, policy) for each in found.decisions)):
        yield Text("{release}: {remark}", release=release.name, remark=remark)


def _failed_on(results: Iterable[RuleResult]) -> list[str]:
    people = (
        part.name
        for result in results
        for part in result.failed_groups
        if result.run and part.key in result.run.evaluation.groups.people
    )
    return list(dict.fromkeys(people))


def _is_named(baseline: Release, release: Release, wanted: set[str]) -> bool:
    # One command gives each of its named models a subfolder.
    is_sibling = baseline.runs[0].screen.name and baseline.folder.parent == release.folder.parent
    is_beside = baseline.folder == release.folder or is_sibling
    names = {name for run in baseline.runs for name in (run.screen.name, run.model)}
    return any(run.task_id in wanted for run in baseline.runs) or bool(is_beside and names & wanted)


def _review(release: Release, baseline: Release | None, policy: Policy) -> Review:
    before = baseline.own if baseline else []
    checks = {run.task_id: run for each in (baseline, release) if each for run in each.checks}
    runs = [*before, *checks.values(), *release.own]
    name_runs(runs, before)
    policy = policy if baseline else policy.without_margins()
    return judge_runs(Logs(runs, release.logs.skipped), policy, before)
