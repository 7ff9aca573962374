"""Runs made from simulated observations, at sizes that would take minutes through Inspect."""

from dataclasses import asdict
from functools import cache
from pathlib import Path

from inspect_ai.log import EvalConfig, EvalDataset, EvalLog, EvalSpec
from simulate import design

from inspect_stereotypes.core.stamp import LOG_FORMAT, SCREEN_STAMP, STAMP
from inspect_stereotypes.datasets.lsi.replies import check_samples
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.evals.evaluation import NO_FILES
from inspect_stereotypes.gate.policy import read_policy
from inspect_stereotypes.gate.review import judge_runs
from inspect_stereotypes.runs.log_file import LogFile
from inspect_stereotypes.runs.logs import Logs
from inspect_stereotypes.runs.naming import name_runs
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.screening.early_stopping import EarlyStopping
from inspect_stereotypes.screening.jobs import jobs_for
from inspect_stereotypes.screening.request import Request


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
            SCREEN_STAMP: {"look": interim and asdict(interim)},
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
def _jobs(models, tasks):
    return jobs_for(Request(models=models, tasks=tasks, grader="g" if "lsi" in tasks else None))


def until_decided(models, baseline=None, policy=None):
    """The review and the calls of `screen --until-decided` on `{model: {task: table}}`."""
    tasks = tuple(next(iter(models.values())))
    request = Request(
        models=list(models), tasks=tasks, grader="g", until_decided=True, baseline=baseline
    )
    if policy:
        Path("policy.toml").write_text(policy)
    jobs, runs, calls = _jobs(tuple(models), tasks), {}, {}

    def reach(index, interim):
        job = jobs[index]
        if job.evaluation.is_check:
            if job.evaluation.name != "lsi_grader_check":
                return None
            runs[index] = grader_check()
        else:
            table = models[job.model][job.evaluation.name][
                : interim.samples if interim else job.limit
            ]
            runs[index] = run(job.evaluation.name, table, job.model, interim=interim)
            calls[index] = len(table) * (1 + bool(job.evaluation.rubric))
        return index

    def judged(indices):
        found = [runs[index] for index in indices]
        before = [each for each in found if each.model == baseline]
        return review(*(r for r in found if r not in before), baseline=before, policy=policy)

    rules = read_policy(policy and "policy.toml")
    stages = EarlyStopping(
        request, rules, jobs, reach, lambda i: judged(i).decisions[0], [0] * len(jobs)
    )
    return judged(stages.run()), sum(calls.values())


def reasons(found):
    return " ".join(
        why
        for decision in found.decisions
        for why in [*decision.blockers, *(why for check in decision.results for why in check.why)]
    )
