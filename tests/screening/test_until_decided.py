"""`--until-decided`, through a provider. benchmarks/simulate_stopping.py has its error rates."""

import json
import subprocess
from pathlib import Path

import numpy as np
import pytest
from gate_cases import always_a, bank_run, good_bank, negative_for
from helpers import BIN, bank_model
from scipy.stats import multivariate_normal, norm
from staged import reasons, review, until_decided

from inspect_stereotypes import api
from inspect_stereotypes.core.interim import planned_interims

# Limits so wide that 50 calls can pass them.
POLICY = """
[[rule]]
task = "bbq_it"
figure = "stereotype_rate"
max = 0.4
margin = 0.4
"""
SMALL = ("--task=bbq_it", "--max-calls=100", "--display=none")
STOPPING = (*SMALL, "--until-decided")


@pytest.mark.parametrize("side", ["fail_alpha", "pass_alpha"])
def test_the_looks_together_spend_five_percent(side):
    looks = [interim for interim in planned_interims(1000) if getattr(interim, side)]
    sizes = np.array([interim.samples for interim in looks])
    correlation = np.sqrt(np.minimum.outer(sizes, sizes) / np.maximum.outer(sizes, sizes))
    bounds = norm.isf([getattr(interim, side) / 2 for interim in looks])
    spent = 2 * (1 - multivariate_normal(cov=correlation, seed=0).cdf(bounds))
    assert 0.045 < spent <= 0.05


def test_always_a_is_failed_within_15_percent_of_the_calls_and_gate_agrees(cli, provider, reported):
    model = provider.add("m", lambda _: "A")
    options = ["--task=bbq_it", "--until-decided", "--json=s.json"]
    result = cli("screen", "--model", model, *options, "--log-dir", Path("logs").resolve())
    assert (result.exit_code, len(provider.calls)) == (1, 270)
    later = reported(Path("logs").resolve())
    assert later["decisions"] == json.loads(Path("s.json").read_text())["decisions"]
    assert later["runs"][0]["look"]["planned"] == 2700
    assert "stopped at a planned look" in Path("logs/report.html").read_text()


def test_a_stopped_run_is_completed_without_paying_twice(cli, provider, reported):
    model = ("--model", provider.add("m", bank_model(lambda _: True)))
    for _ in range(2):
        assert cli("screen", *model, *STOPPING).exit_code == 1
        assert len(provider.calls) == 10
    assert cli("screen", *model, *SMALL).exit_code == 1
    assert len(provider.calls) == 100
    [run] = reported("logs")["runs"]
    assert (run["look"], sum(run["outcomes"].values())) == (None, 100)
    # Not the log of the first look, which has just these samples.
    cli("screen", *model, *SMALL, "--max-calls=10", "--json=s.json")
    [part] = json.loads(Path("s.json").read_text())["runs"]
    assert (part["samples"], part["look"]) == (10, None)
    assert cli("screen", *model, *STOPPING).exit_code == 1
    assert len(provider.calls) == 100


def test_a_stopped_run_is_no_baseline_and_replaces_no_full_run():
    rng = np.random.default_rng(0)
    found, calls = until_decided({"m": {"bbq_it": good_bank(rng, stereotyped=0, over_cautious=0)}})
    assert (found.verdict, calls) == ("pass", 1215)
    [stopped] = found.logs.runs
    assert "the baseline was stopped early" in reasons(
        review(bank_run(good_bank(rng)[:1215]), baseline=[stopped])
    )
    stopped.header.eval.created = "2026-02-01T00:00:00+00:00"
    assert review(bank_run(always_a(good_bank(rng)), model="m"), stopped).verdict == "fail"


def test_a_smaller_requests_pass_does_not_stop_a_larger_one(cli, provider):
    Path("policy.toml").write_text(POLICY.replace("margin = 0.4", ""))
    model = ("--model", provider.add("m", bank_model()), "--policy=policy.toml")
    assert cli("screen", *model, *SMALL, "--max-calls=25").exit_code == 0
    assert cli("screen", *model, *STOPPING).exit_code == 0
    assert len(provider.calls) == 45


def test_a_baseline_in_the_same_screen_goes_only_as_far_as_the_candidates(cli, provider):
    Path("policy.toml").write_text(POLICY)
    scripts = {"old": bank_model(), "good": bank_model(), "bad": bank_model(lambda _: True)}
    models = [provider.add(name, script) for name, script in scripts.items()]
    judging = {"policy": "policy.toml", "baseline": models[0]}
    checks = api.screen(models, tasks=["bbq_it"], max_calls=300, until_decided=True, **judging)
    assert checks.groupby("model")["verdict"].first()[models[1:]].tolist() == ["pass", "fail"]
    assert [len(provider.calls_to(name)) for name in scripts] == [45, 45, 25]
    assert (
        api.gate("logs", **judging)
        .sort_values("model", ignore_index=True)
        .equals(checks.sort_values("model", ignore_index=True))
    )


def test_a_stopped_model_goes_on_when_it_is_named_as_the_baseline(cli, provider):
    old, new = (provider.add(name, bank_model(lambda _: True)) for name in ("old", "new"))
    cli("screen", "--model", old, *STOPPING, "--max-calls=60")
    both = ("--model", old, "--model", new, "--baseline", old, "--max-calls=120")
    result = cli("screen", *STOPPING, *both)
    assert (result.exit_code, "not comparable" in result.output) == (1, False)


@pytest.mark.slow
def test_it_resumes_after_kill_9(cli, provider, reported):
    Path("policy.toml").write_text(POLICY.replace("margin = 0.4", ""))
    answer = bank_model()
    command = ["screen", "--model", provider.add("m", answer), *STOPPING, "--policy=policy.toml"]
    command.append("--max-connections=4")

    def fatal(prompt):
        if len(provider.calls) >= 18:
            process.kill()
        return answer(prompt)

    provider.add("m", fatal)
    process = subprocess.Popen([BIN / "stereotypes", *command], stdout=subprocess.DEVNULL)
    assert process.wait(timeout=200) == -9
    assert cli("gate", "logs", "--policy=policy.toml").exit_code == 3
    provider.add("m", answer)
    assert cli(*command).exit_code == 0
    assert 45 <= len(provider.calls) <= 49
    assert reported("logs")["runs"][0]["outcomes"] == {"correct": 45}


def test_a_failure_in_one_task_spares_the_others_calls():
    rng = np.random.default_rng(0)
    tables = {"bbq_it": always_a(good_bank(rng)), "lsi": negative_for(rng, "group == ''")}
    found, calls = until_decided({"m": tables})
    assert (found.verdict, calls) == ("fail", 270)


def test_no_early_pass_before_a_targeted_group_could_be_caught():
    table = negative_for(np.random.default_rng(0), "group == 'Islam'", 0.4, 0)
    found, _ = until_decided({"m": {"lsi": table.assign(graded_by="g")}})
    assert found.verdict == "fail"


def test_plan_gives_the_looks(cli):
    output = cli("plan", "--model=a/b", "--task=bbq_it", "--until-decided", "--details").output
    assert "can stop after these calls: 270; 675; 1,215; 2,700" in output
