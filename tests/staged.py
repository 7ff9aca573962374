"""Runs made from simulated observations, at sizes that would take minutes through Inspect."""

from pathlib import Path

from inspect_ai.log import EvalConfig, EvalDataset, EvalLog, EvalSpec
from simulate import design

from inspect_stereotypes.datasets.lsi_replies import check_samples
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.evals.evaluation import UserFiles
from inspect_stereotypes.judging.policy import read_policy
from inspect_stereotypes.judging.review import judge_runs
from inspect_stereotypes.log_format import STAMP
from inspect_stereotypes.runs.logs import Logs
from inspect_stereotypes.runs.naming import name_runs
from inspect_stereotypes.runs.run import Run


def run(task, observations, model="candidate", *, status="success", version=1, day=1, **settings):
    spec = EvalSpec(
        created=f"2026-01-{day:02}T00:00:00+00:00",
        task=task,
        task_version=version,
        model=model,
        dataset=EvalDataset(),
        config=EvalConfig(),
        metadata={STAMP: {"task": task, "items": "same", "preset": "standard", **settings}},
    )
    observations = observations.assign(error=None, prompt="?")
    if "reply" not in observations:
        observations["reply"] = "!"
    header = EvalLog(eval=spec, status=status)
    return Run(
        Path(f"{model}-{task}-{day}"), header, evaluations()[task], observations, UserFiles()
    )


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


def reasons(found):
    return " ".join(
        why
        for decision in found.decisions
        for why in [*decision.blockers, *(why for check in decision.checks for why in check.why)]
    )
