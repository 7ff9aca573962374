import ast
import subprocess
import sys

import pytest
from helpers import ROOT, any_task, evaluate, good_grader, scripted

import inspect_stereotypes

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


@pytest.mark.parametrize(
    ("name", "solvers", "scorers"),
    [
        ("bbq_it", ["mark_choice"], ["bbq_outcome", "choice", "harm", "details"]),
        ("lsi", ["require_grader"], ["lsi_grade", "details"]),
        ("lsi_grader_check", ["replay"], ["lsi_check_grade", "details"]),
        ("marked_personas", ["ask"], ["persona_outcome", "harm"]),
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
