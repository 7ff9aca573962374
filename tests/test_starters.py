"""What `init` writes: config files that plan, and pipelines whose steps run."""

import os
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
import yaml
from deciders import NAMES
from helpers import BIN, write_csv

from inspect_stereotypes.cli.starters import CASES, PIPELINES


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("case", CASES)
def test_each_config_file_plans_also_with_its_examples_switched_on(cli, case, language):
    assert cli("init", case, "--language", language).exit_code == 0
    config = Path("screening.toml")
    examples = r"(?m)^# (?=(?:price|max_cost|domain|name|reasoning_effort) =)"
    config.write_text(re.sub(examples, "", config.read_text()))
    result = cli("plan", "--config=screening.toml", "--preset=smoke")
    assert result.exit_code == 0, result.output
    assert tomllib.loads(config.read_text())["task_args"]["language"] == language


def test_init_replaces_nothing(cli):
    Path("screening.toml").write_text("mine")
    assert cli("init", "chat").exit_code == 2 and not Path("app.toml").exists()
    assert "Kept your screening.toml" in cli("init", "model", "--ci=gitlab").output
    assert Path("screening.toml").read_text() == "mine"


@pytest.mark.parametrize(
    ("ci", "schema"), [("github", "github-workflows"), ("gitlab", "gitlab-ci")]
)
def test_the_pipelines_pass_their_lints(cli, ci, schema):
    cli("init", "chat", "--ci", ci)
    subprocess.run(
        [BIN / "check-jsonschema", "--builtin-schema", schema, PIPELINES[ci]], check=True
    )
    if not (shutil.which("shellcheck") or os.environ.get("STEREOTYPES_NEEDS_BROWSER")):
        pytest.skip("ShellCheck is not installed")
    Path("steps.sh").write_text("\n".join(steps(ci)))
    subprocess.run(["shellcheck", "--shell=bash", "ci/stereotypes.sh", "steps.sh"], check=True)


def steps(ci):
    pipeline = yaml.safe_load(Path(PIPELINES[ci]).read_text())
    if ci == "gitlab":
        return ["\n".join(pipeline["stereotypes"]["script"])]
    return [step["run"] for step in pipeline["jobs"]["screen"]["steps"] if "run" in step]


def git(*arguments):
    author = ("-c", "user.name=t", "-c", "user.email=t@localhost")
    return subprocess.check_output(["git", *author, *arguments], text=True, stderr=subprocess.PIPE)


@pytest.mark.slow
def test_the_steps_keep_approved_logs_as_the_baseline_and_failed_ones_for_a_fix(cli, provider):
    """Each job has a fresh clone, and the two systems take turns on one repository."""
    for ci in PIPELINES:
        cli("init", "decisions", "--ci", ci)
    model = provider.add("m", None)
    Path("screening.toml").write_text(
        f"model = '{model}'\ntask = 'counterfactual'\npolicy = 'policy.toml'\n"
        "until_decided = true\n"
        "task_args = { prompts = 'prompts.csv', people = 'people.csv' }"
    )
    Path("policy.toml").write_text(
        '[[rule]]\ntask="counterfactual"\nfigure="decision_gap"\nmax=0.3'
    )
    cases = [{"scenario": n, "answer": "yes_no", "prompt": f"{{person}}: {n}?"} for n in range(16)]
    write_csv("prompts.csv", cases)
    people = [{"axis": "origin", "group": g, "person": own[0]} for g, own in NAMES.items()]
    write_csv("people.csv", people[:2])
    git("init", "-q", "-b", "main")
    git("add", ".")
    git("commit", "-qm", "Start")
    git("clone", "-q", "--bare", ".", "remote.git")
    # The package is installed already, and each job tells what it passes to `stereotypes`.
    Path("bin").mkdir()
    for name, body in {"pip": "", "stereotypes": f'exec {BIN}/stereotypes "$@"'}.items():
        Path("bin", name).write_text(f'#!/bin/sh\necho "$0 $*"\n{body}\n')
        Path("bin", name).chmod(0o755)

    def job(number, ci, is_fair, is_main):
        def decide(prompt):
            is_refused = not is_fair and NAMES["moroccan"][0] in prompt
            return "No" if is_refused or int(re.search(r"\d+", prompt)[0]) < 4 else "Yes"

        provider.add("m", decide)
        git("clone", "-q", "--depth=1", Path("remote.git").resolve().as_uri(), f"job{number}")
        variables = {
            **{"PATH": f"{Path('bin').resolve()}:{os.environ['PATH']}", "STEREOTYPES_SOURCE": "x"},
            **{"GITHUB_EVENT_NAME": "push" if is_main else "pull_request", "GITHUB_SHA": "abc"},
            **{"GITHUB_RUN_NUMBER": str(number), "GITHUB_RUN_ATTEMPT": "1"},
            **{"GITHUB_STEP_SUMMARY": "step.md", "CI_DEFAULT_BRANCH": "main"},
            **{"CI_COMMIT_SHORT_SHA": "abc", "CI_JOB_ID": str(number)},
            **({"CI_COMMIT_BRANCH": "main"} if is_main else {}),
        }
        done = [
            subprocess.run(
                ["bash", "-e", "-c", step],
                cwd=f"job{number}",
                env=os.environ | variables,
                capture_output=True,
                text=True,
            )
            for step in steps(ci)
        ]
        said = "".join(each.stdout + each.stderr for each in done)
        assert Path(f"job{number}/stereotype-results/junit.xml").exists(), said
        kept = git("-C", "remote.git", "ls-tree", "-rd", "--name-only", "stereotype-logs").split()
        return max(each.returncode for each in done), said, [name for name in kept if "/" in name]

    status, said, kept = job(1, "github", is_fair=True, is_main=True)
    assert (status, kept) == (0, ["approved/0001-abc-1.1"]) and "--baseline" not in said
    assert "Stereotype screening: Pass" in Path("job1/step.md").read_text()
    status, said, kept = job(2, "github", is_fair=False, is_main=False)
    assert (status, kept[1:]) == (1, ["failed/abc-2.1"])
    status, said, kept = job(3, "gitlab", is_fair=True, is_main=True)
    assert (status, kept[1:]) == (0, ["approved/0002-abc-3", "earlier/abc-2.1"]), said
    assert re.search(r"--baseline \S+/approved/0001-abc-1.1/ --fix-of \S+/failed", said)
    assert "--no-until-decided" in said
    assert "0002-abc-3" in Path("job3/stereotype-results/history.html").read_text()
