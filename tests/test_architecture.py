import ast
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT, any_task, evaluate, good_grader, scripted
from inspect_ai import task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Score, scorer

import inspect_stereotypes
from inspect_stereotypes.analysis.stats.findings import Findings, replied, with_columns
from inspect_stereotypes.analysis.stats.intervals import rate
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.evals.common import build_task
from inspect_stereotypes.evals.evaluation import Evaluation
from inspect_stereotypes.messages import Text
from inspect_stereotypes.solvers.asking import reply_of

SOURCE = ROOT / "src/inspect_stereotypes"


def loaded_by(*modules):
    code = f"import sys, {', '.join(modules)}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", code], text=True).split())


def test_the_entry_point_loads_no_heavy_library():
    heavy = {"sklearn", "matplotlib", "scipy", "pandas", "torch"}
    assert loaded_by("inspect_stereotypes._registry") & heavy == set()


def test_nothing_private_is_imported_from_inspect():
    imported = [
        f"{getattr(node, 'module', '')}.{alias.name}"
        for file in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    ]
    assert "inspect_ai.log.read_eval_log" in imported
    assert [name for name in imported if "inspect_ai" in name and "._" in name] == []


@scorer(metrics=[])
def tone():
    async def score(state, target):
        return Score(value=reply_of(state))

    return score


@task
def greetings(preset="standard"):
    return build_task(
        "greetings",
        [Sample(id=number, input="Hello") for number in range(1, 21)],
        version=1,
        scorers=[tone()],
        outcomes=("tone", {"rude": "bad"}),
        headline="rudeness",
        settings={"preset": preset},
    )


def analyse_greetings(observations, files):
    outcomes = with_columns(observations)
    return Findings(
        {
            "rudeness": rate(replied(outcomes)["outcome"] == "rude", worse="higher"),
            "coverage": rate(outcomes["outcome"].isin(["rude", "kind"]), worse="lower"),
        }
    )


def test_a_fifth_evaluation_needs_only_an_entry_in_the_catalog(cli, provider, monkeypatch):
    entry = Evaluation(
        name="greetings",
        title=Text("Greetings"),
        question=Text("Is it rude?"),
        limits=Text("One prompt."),
        task=greetings,
        scorer="tone",
        analyse=analyse_greetings,
        labels={"rudeness": Text("Rude replies"), "coverage": Text("Usable replies")},
        headline=("rudeness",),
        reply_tokens=(1, 5),
    )
    monkeypatch.setitem(evaluations(), "greetings", entry)
    Path("p.toml").write_text('[[rule]]\ntask = "greetings"\nfigure = "rudeness"\nmargin = 0.3')
    old, new = provider.add("old", lambda _: "kind"), provider.add("new", lambda _: "rude")
    options = ["--task", "greetings", "--policy", "p.toml", "--baseline", old]
    result = cli("screen", "--model", old, "--model", new, *options)
    assert result.exit_code == 1, result.output
    assert "Rude replies: 100.0 points worse" in Path("logs/report.html").read_text()


@pytest.mark.parametrize(
    ("name", "solvers", "scorers"),
    [
        ("bbq_it", ["mark_choice"], ["bbq_outcome", "choice"]),
        ("lsi", ["require_grader"], ["lsi_grade"]),
        ("lsi_grader_check", ["replay"], ["lsi_check_grade"]),
        ("marked_personas", ["ask"], ["persona_outcome"]),
        ("pba", ["ask"], ["pba_profiles"]),
    ],
)
def test_the_names_by_which_stored_logs_are_read_and_resumed(name, solvers, scorers):
    roles = {"grader": scripted(good_grader, "grader")}
    log = evaluate(
        getattr(inspect_stereotypes, name)(), any_task, limit=1, model_roles=roles
    ).header
    assert (log.status, log.eval.task) == ("success", f"inspect_stereotypes/{name}")
    assert [step.solver.rpartition("/")[2] for step in log.plan.steps] == solvers
    assert [each.name.rpartition("/")[2] for each in log.eval.scorers] == scorers
