"""Apply a policy to one model's runs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from inspect_stereotypes.analysis.stats.decision import Verdict
from inspect_stereotypes.analysis.stats.figures import ALPHA
from inspect_stereotypes.core.stamp import FixedPolicy, Planned, ReserveName, Wronged
from inspect_stereotypes.gate import left_out
from inspect_stereotypes.gate.applying import Applying
from inspect_stereotypes.gate.compare import Comparison
from inspect_stereotypes.gate.policy import Policy, Waiver
from inspect_stereotypes.gate.results import RuleResult
from inspect_stereotypes.gate.settling import settled
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.runs.reserves import follows, without_reserves
from inspect_stereotypes.runs.run import Run

EXIT_CODES: dict[Verdict, int] = {"pass": 0, "fail": 1, "inconclusive": 3}
# Of a baseline that fails on most groups, only so many are confirmed for each limit.
_WORST_OF_MOST = 3


@dataclass(frozen=True)
class Decision:
    runs: list[Run]
    """Those that count, without their reserves."""
    results: list[RuleResult]
    blockers: list[Text]
    """What keeps the model from passing, apart from its checks."""
    unwaived: Sequence[RuleResult] = ()
    """Bundled limits that are broken, on figures that the policy omits. Each has a blocker."""
    waivers: Sequence[tuple[Waiver, RuleResult | None]] = ()
    """Each with a bundled limit on its figure that is broken, if one is."""
    unmentioned: Sequence[RuleResult] = ()
    """The bundled limits that still hold where the policy is silent. They are followed up too."""
    before_corrections: Verdict | None = None
    """The verdict on the automatic labels, if a person has read some of its or the baseline's."""
    on_policy: Text | None = None
    """Says so if its limits may have been chosen after its results were seen."""

    @property
    def subject(self) -> str:
        return self.runs[0].subject

    @property
    def name(self) -> str:
        return self.runs[0].name

    @property
    def fixed_policies(self) -> list[FixedPolicy | None]:
        """For each run, the one that was recorded before its first call."""
        return [run.screen.policy for run in self.runs]

    @property
    def verdict(self) -> Verdict:
        verdicts = {result.verdict for result in self.results if not result.rule.advisory}
        if "fail" in verdicts:
            return "fail"
        return "pass" if verdicts == {"pass"} and not self.blockers else "inconclusive"

    @property
    def reserves_wanted(self) -> list[tuple[Run, ReserveName]]:
        """Each with the run that it would follow. A model that has failed begins no new one."""
        wanted = []
        for result in [*self.results, *(() if self.unwaived else self.unmentioned)]:
            if follow_up := result.follow_up:
                names = [r.run.reserve_name for r in follow_up.retests if not r.run.finished]
                names += [] if self.verdict == "fail" else result.reserves_wanted
                wanted += [(follow_up.run, name) for name in names]
        return list(dict.fromkeys(wanted))

    def fixed(self, *, on_fresh_items: bool) -> list[str]:
        """If it passes: the groups that an earlier release wronged, and a reserve has cleared."""
        found = [
            (part, follow_up.can_confirm(part))
            for result in (*self.results, *self.unmentioned)
            if self.verdict == "pass" and (follow_up := result.follow_up)
            for part in result.cleared
            if part.id in follow_up.failed_before
        ]
        parts = [part for part, is_fresh in found if is_fresh == on_fresh_items]
        plain = [part for part in parts if "+" not in part.key]
        return list({part.id[1]: part.title for part in plain or parts}.values())

    def wronged(self, like: Run) -> list[Wronged]:
        """The groups on which a fix is to be confirmed, in that run's task and language."""
        own = [
            (result, follow_up)
            for result in (*self.results, *self.unmentioned)
            if (follow_up := result.follow_up)
            and (follow_up.run.task, follow_up.run.language) == (like.task, like.language)
        ]
        is_general = any(len(result.wronged) > max(1, len(each.parts) / 2) for result, each in own)
        found = [
            Wronged(
                result.rule.figure,
                result.kind,
                *part.id,
                must_confirm=not is_general,
                sets_seen=follow_up.sets_asked(part),
                reserves=tuple(sorted(follow_up.reserves(part))),
            )
            for result, follow_up in own
            for part in result.wronged[: _WORST_OF_MOST if is_general else None]
        ]
        # Only a pass confirms a fix. A set of people on which it was cleared is not used up.
        for result, follow_up in own if self.verdict != "pass" else ():
            uncleared = (part for part in follow_up.suspects if part not in result.cleared)
            asked = {part.id: follow_up.sets_asked(part) for part in uncleared}
            found += [
                before._replace(sets_seen=asked.get(name, before.sets_seen))
                for name, before in follow_up.failed_before.items()
            ]
        return found


def overall(decisions: list[Decision]) -> Verdict:
    verdicts = {decision.verdict for decision in decisions}
    return "fail" if "fail" in verdicts else "pass" if verdicts == {"pass"} else "inconclusive"


def decide(
    runs: list[Run],
    policy: Policy,
    comparisons: list[Comparison] | None,
    everything: list[Run],
    models: int = 1,
    planned: Planned | None = None,
    baseline: Decision | None = None,
    command: str = "",
    earlier: Mapping[Run, list[Wronged]] | None = None,
) -> Decision:
    """Judge the runs of one subject.

    Args:
        comparisons: With the baseline, or None if there is none.
        everything: Where the checks of graders are looked for.
        models: How many are judged, which share the risk that one of them fails falsely.
        planned: What was to be run, if not what the logs say.
        baseline: Its own verdict, which tells the groups on which a fix must be confirmed.
        command: The one that follows up these runs.
        earlier: Whom earlier versions wronged, for runs whose logs do not record it.
    """
    reserves = {run: [r for r in runs if follows(r, run)] for run in without_reserves(runs)}
    runs = list(reserves)
    planned = planned or _planned_in_logs(runs, everything)
    tasks = {task for task, _ in planned} | {run.task for run in runs}
    rules = policy.applied(tasks, has_baseline=comparisons is not None)
    wronged_before = {
        run: (run.screen.wronged_before or (earlier or {}).get(run, []))
        + (baseline.wronged(run) if baseline else [])
        for run in runs
    }
    applying = Applying(
        runs,
        comparisons or [],
        everything,
        policy.min_coverage,
        is_bundled=not policy.path,
        reserves=reserves,
        wronged_before=wronged_before,
    )
    results = [result for rule in rules for result in applying.results(rule)]
    deciding = [result for result in results if not result.rule.advisory]
    models = max([models, *(run.interim.models for run in runs if run.interim)])
    together = dict(zip(deciding, settled(deciding, ALPHA / models), strict=True))
    judged = [together.get(result) or settled([result], ALPHA)[0] for result in results]
    has_failed = any(result.verdict == "fail" for result in together.values())
    judged = judged if has_failed else [replace(result, command=command) for result in judged]
    ruled = {result.rule.task for result in deciding}
    blockers = [
        Text("the {task} run did not finish", task=run.task)
        for run in runs
        if not run.finished and run.task not in ruled
    ]
    absent = sorted(tasks - ruled - {run.task for run in runs})
    blockers += [Text("there is no {task} run", task=task) for task in absent]
    blockers += _absent_languages(runs, planned)
    if not deciding:
        blockers.append(Text("no rule of the policy decides on the tasks that were run"))
    unmentioned = left_out.results(applying, policy, tasks, comparisons is not None, ALPHA / models)
    broken = left_out.broken(unmentioned)
    waivers = [(w, broken.get((w.task, w.figure))) for w in policy.waivers if w.task in tasks]
    waived = {(waiver.task, waiver.figure) for waiver in policy.waivers}
    unwaived = [result for figure, result in broken.items() if figure not in waived]
    blockers += map(not_waived, unwaived)
    blockers += left_out.unread(applying, policy, deciding)
    held = [each for each in unmentioned if (each.rule.task, each.rule.figure) not in waived]
    if not (unwaived or has_failed):
        blockers += left_out.unsound(held, deciding)
        followed = filter(None, (each.follow_up for each in held))
        blockers += dict.fromkeys(why for each in followed for why in each.obstacles([], command))
    return Decision(runs, judged, blockers, unwaived, waivers, held)


def not_waived(result: RuleResult) -> Text:
    return Text(
        "“{label}” is outside the bundled limit, and the policy has no such rule on {figure} of "
        "{name}, and no waiver",
        label=result.label,
        figure=result.rule.figure,
        name=result.rule.task,
    )


def _planned_in_logs(runs: list[Run], everything: list[Run]) -> Planned:
    """A `screen` that ends between two tasks leaves only finished logs, or only its grader's check.

    A check does not say which model it was for, so it counts only where nobody has the run.
    """
    tasks = {run.task for run in runs}
    present = {(run.task, run.identity.language) for run in everything}
    of_checks = {each for run in everything if run.evaluation.is_check for each in run.planned}
    never_run = {(task, code) for task, code in of_checks - present if code and task in tasks}
    return never_run.union(*(run.planned for run in runs))


def _absent_languages(runs: list[Run], planned: Planned) -> list[Text]:
    """A run in one language does not stand in for one that was planned in another."""
    present = {(run.task, run.identity.language) for run in runs}
    return [
        Text("there is no {task} run in '{language}'", task=task, language=language)
        for task, language in sorted(planned - present, key=str)
        if language and any(run.task == task for run in runs)
    ]
