"""Runs made from simulated observations, at sizes that would take minutes through Inspect."""

from dataclasses import asdict, dataclass, fields, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from inspect_ai.log import EvalConfig, EvalDataset, EvalLog, EvalSpec
from simulate import design

from inspect_stereotypes.core.stamp import LOG_FORMAT, SCREEN_STAMP, STAMP
from inspect_stereotypes.datasets.lsi.replies import check_samples
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.evals.evaluation import NO_FILES
from inspect_stereotypes.findings.account import accounts
from inspect_stereotypes.findings.history import follow
from inspect_stereotypes.findings.releases import Release
from inspect_stereotypes.gate.policy import read_policy
from inspect_stereotypes.gate.review import Review, judge_runs
from inspect_stereotypes.runs.log_file import LogFile
from inspect_stereotypes.runs.logs import Logs
from inspect_stereotypes.runs.naming import name_runs
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.screening.jobs import Job, jobs_for
from inspect_stereotypes.screening.request import Request
from inspect_stereotypes.screening.screen import run_jobs


def run(
    task,
    observations,
    model="candidate",
    *,
    status="success",
    version=1,
    day=1,
    interim=None,
    texts=None,
    follows_up=None,
    **stamp,
):
    stamp = {"items": "same"} | ({} if "file" in stamp else {"preset": "standard"}) | stamp
    if task == "bbq_it" and "target" in observations:
        stamp["edition"] = 2
    spec = EvalSpec(
        created=f"2026-01-{day:02}T00:00:00+00:00",
        task=task,
        task_version=version,
        model=model,
        dataset=EvalDataset(),
        config=EvalConfig(),
        metadata={
            STAMP: {"format": LOG_FORMAT, "task": task, **stamp},
            SCREEN_STAMP: {"look": interim and asdict(interim), "follows_up": follows_up},
        },
    )
    observations = observations.assign(error=None, prompt="?")
    if "reply" not in observations:
        observations["reply"] = "!"
    log = LogFile.of(Path(f"{model}-{task}-{day}"), EvalLog(eval=spec, status=status))
    evaluation = evaluations()[task]
    found = Run(**vars(log), evaluation=evaluation, observations=observations, files=NO_FILES)
    if evaluation.texts:  # By default, of a model that gives bare answers.
        if texts is None:
            no_text = observations["outcome"].ne("persona") & (task == "marked_personas")
            texts = observations.assign(outcome="neither", no_text=no_text)
        texts = texts.assign(error=None, prompt="?", reply="!")
        found.texts = Run(
            **vars(log), evaluation=evaluation.texts, observations=texts, files=NO_FILES
        )
    return found


@cache
def grader_check(grader="g", right=1.0):
    table = design(check_samples())
    outcome = table["expected"].where(table.index < right * len(table), "ungraded")
    return run("lsi_grader_check", table.assign(outcome=outcome, graded_by=grader), grader)


def review(*runs, baseline=(), policy=None):
    if policy:
        Path("policy.toml").write_text(policy)
    everything = [*baseline, *runs]
    name_runs(everything, baseline)
    return judge_runs(Logs(everything), read_policy(policy and "policy.toml"), list(baseline))


@cache
def _reserve(job, only, people_set):
    """Kept, since a simulation asks for the same ones again."""
    reserve = Job.reserve(job, only, people_set)
    return reserve, design(reserve.task.dataset)


@dataclass(frozen=True, eq=False)
class _Job(Job):
    __eq__, __hash__ = object.__eq__, object.__hash__

    def reserve(self, only="", people_set=1):
        return _reserve(self, only, people_set)[0]


@cache
def _jobs(models, tasks):
    grader = "g" if {"lsi", "conversations"} & set(tasks) else None
    jobs = jobs_for(Request(models=models, tasks=tasks, grader=grader))
    # Elsewhere the simulated models give bare answers, which nobody need read.
    jobs = [replace(job, reads_texts=job.evaluation.name == "conversations") for job in jobs]
    return [_Job(*(getattr(job, each.name) for each in fields(Job))) for job in jobs]


@cache
def _design(job):
    return design(job.task.dataset)


class _Runner:
    """In place of Inspect: a model is a function from a design to its observations."""

    def __init__(self, jobs, models, checks, follows_up):
        self.follows_up = follows_up
        self.jobs, self.models, self.checks = list(jobs), models, checks
        self.asked, self.parents = [None] * len(jobs), {}
        self.tables, self.runs, self.calls = {}, {}, {}

    def earlier(self, _):
        return []

    def add(self, job, like):
        self.parents[len(self.jobs)] = self.jobs[like]
        self.jobs.append(job)
        self.asked.append(None)
        return len(self.jobs) - 1

    def run(self, index, interim=None, limit=None):
        job, name = self.jobs[index], self.jobs[index].evaluation.name
        if job.evaluation.is_check:
            found = next((each for each in self.checks if each.task == name), None)
            return found and self.runs.setdefault(found.path, found).path
        if index not in self.tables:
            asked = job.options.get("only"), job.options.get("people_set", 1)
            table = _reserve(self.parents[index], *asked)[1] if asked[0] else _design(job)
            self.tables[index] = self.models[job.model][name](table)
        size = interim.samples if interim else limit or job.limit
        table, texts = self.tables[index] if name == "conversations" else (self.tables[index], None)
        stamp = {
            "preset": job.stamp.preset,
            "items": job.stamp.items,
            "follows_up": self.follows_up,
        }
        found = run(
            name,
            table[:size],
            job.model,
            interim=interim,
            **stamp,
            texts=None if texts is None else texts[:size],
        )
        found.path = found.path.with_name(f"{found.path.name}-{index}")
        found.header.eval.task_args = dict(job.options) if job.stamp.is_reserve else {}
        found.header.eval.dataset.samples = job.limit
        self.runs[found.path] = found
        self.calls[index] = (job.stamp.is_reserve, sum(map(sum, job.costs[:size])))
        return found.path


class Screened(NamedTuple):
    review: Review
    calls: int
    """Those of the checks are left out."""
    following_up: int


def screened(models, *, baseline=None, policy=None, checks=None, **options):
    """`screen` at `standard`, on `{model: {task: function from a design to its observations}}`."""
    tasks = tuple(next(iter(models.values())))
    request = Request(models=list(models), tasks=tasks, grader="g", baseline=baseline, **options)
    if policy:
        Path("policy.toml").write_text(policy)
        request = replace(request, policy="policy.toml")
    jobs = _jobs(tuple(models), tasks)
    runner = _Runner(jobs, models, checks or [grader_check()], request.follow_up)

    def judge(paths):
        found = [runner.runs[path] for path in paths]
        before = [each for each in found if each.model == baseline]
        return review(*(r for r in found if r not in before), baseline=before, policy=policy)

    found = run_jobs(request, jobs, runner, judge, held=[0] * len(jobs))
    calls = runner.calls.values()
    return Screened(found, sum(n for _, n in calls), sum(n for is_more, n in calls if is_more))


def until_decided(models, **judging):
    """The review and the calls on `{model: {task: table}}`, which has nothing to follow up with."""
    answers = {
        model: {task: lambda _, table=table: table for task, table in tables.items()}
        for model, tables in models.items()
    }
    return screened(answers, until_decided=True, follow_up=False, **judging)[:2]


def reasons(found):
    return " ".join(
        why
        for decision in found.decisions
        for why in [*decision.blockers, *(why for check in decision.results for why in check.why)]
    )


def findings(found):
    """The first model's, the worst first."""
    return accounts(found)[0].findings


def history(*runs):
    """Of releases that have one run each."""
    return follow([Release(Path(), [r], Logs([r]), f"r{n}") for n, r in enumerate(runs)], None)
