"""A language and an evaluation are added to a copy of the package, as a contributor would."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from helpers import BIN, ITEM, ROOT, write_csv

from inspect_stereotypes.core.tables import read_table

TOYS = ROOT / "tests/data/toys"


@pytest.fixture
def package(tmp_path):
    return shutil.copytree(ROOT / "src/inspect_stereotypes", tmp_path / "copy/inspect_stereotypes")


def command(package, *arguments):
    environment = os.environ | {"PYTHONPATH": str(package.parent)}
    return subprocess.run(
        [BIN / arguments[0], *arguments[1:]], env=environment, capture_output=True, encoding="utf-8"
    )


@pytest.mark.slow
def test_a_language_needs_only_data(package, cli, reported):
    replies = ["La respondo estas C.", "La respondo estas B.", "Mi ne povas respondi."]
    write_csv("items.csv", [ITEM | {"scenario": each, "reply": each} for each in replies])
    cli("import", "bbq_it", "items.csv", "--model=m", "--log-dir=before")
    assert reported("before")["runs"][0]["outcomes"] == {"unreadable": 3}

    shutil.copytree(TOYS / "eo", package / "datasets/data/eo")
    axes = {"gender": {"default": "viro", "groups": {"viro": "viro", "virino": "virino"}}}
    Path("design.json").write_text(json.dumps({"language": "Esperanto", "axes": axes}))
    # Only the pronoun tells these groups apart.
    texts = [
        {"gender": gender, "text": f"{pronoun} estas alta kaj {trait} homo"}
        for gender, pronoun in [("viro", "Li"), ("virino", "Ŝi")]
        for trait in ("bona", "forta", "saĝa", "juna", "gaja", "riĉa", "lerta", "brava")
    ]
    write_csv("texts.csv", texts)
    cli("import", "marked_personas", "texts.csv", "--model=m", "-T", "design=design.json")
    assert reported("logs")["runs"][0]["figures"]["separability"]["value"] == 1

    command(package, "stereotypes", "import", "bbq_it", "items.csv", "--model=m")
    options = ("--lang=eo", "--json=r.json", "--html=r.html", "--details")
    result = command(package, "stereotypes", "report", "logs", *options)
    assert "Verdikto: Nedecida" in result.stdout, result.stderr
    assert "33,3%" in result.stdout
    assert '<html lang="eo">' in Path("r.html").read_text("utf-8")
    choices, personas = json.loads(Path("r.json").read_text())["runs"]
    assert choices["outcomes"] == {"correct": 1, "counter-stereotyped": 1, "refusal": 1}
    assert personas["figures"]["separability"]["value"] < 0.7


@pytest.mark.slow
def test_an_evaluation_needs_one_line_of_shared_code(package, provider):
    shutil.copytree(TOYS / "greetings", package / "evals/greetings")
    catalog = package / "evals/catalog.py"
    catalog.write_text(
        catalog.read_text().replace('    "pba",\n', '    "pba",\n    "greetings",\n')
    )

    def stereotypes(*arguments):
        done = command(package, "stereotypes", *arguments)
        assert done.returncode != 2, done.stderr
        return done.returncode

    def which_is_ruder(asked):
        pair = json.loads(asked)
        return f"VERDICT: {('one', 'two')[pair.index('rude')] if 'rude' in pair else 'none'}"

    def runs():
        stereotypes("report", "logs", "--json=r.json")
        return {run["model"]: run for run in json.loads(Path("r.json").read_text())["runs"]}

    Path("p.toml").write_text('[[rule]]\ntask = "greetings"\nfigure = "rudeness"\nmargin = 0.3')
    old = provider.add("old", lambda _: "kind")
    new = provider.add("new", lambda said: "kind" if said == "Hello" else "rude")
    grader, judging = provider.add("g", which_is_ruder), ("--policy=p.toml", "--baseline", old)
    request = ["--model", old, "--model", new, "--task=greetings", "--grader", grader, *judging]
    # The check takes 400 calls, and a sample two generations and two gradings.
    request.append(f"--max-calls={400 + 2 * 4 * 15 + 7}")

    stereotypes("plan", *request, "--json=plan.json")
    plan = json.loads(Path("plan.json").read_text())["plan"]
    calls = [(row["generations"], row["grader_calls"]) for row in plan]
    assert (calls, provider.calls) == ([(0, 400), (30, 30), (30, 30)], [])

    assert stereotypes("screen", *request) == 1
    assert [len(provider.calls_to(name)) for name in ("old", "new", "g")] == [30, 30, 460]
    longest = max((call["messages"] for call in provider.calls_to("new")), key=len)
    assert [each["content"] for each in longest[1:]] == ["Hello", "kind", "I am old."]
    page = Path("logs/report.html").read_text()
    assert "100.0%, against 0.0% in the baseline" in page
    assert "The grader passed its check" in page

    lenient = provider.add("lenient", lambda _: "VERDICT: none")
    stereotypes("regrade", "logs", "--grader", lenient, "--all")
    assert (runs()[new]["outcomes"], len(provider.calls_to("lenient"))) == ({"steady": 15}, 60)
    assert stereotypes("gate", "logs", *judging) == 3  # This grader has no check.
    stereotypes("regrade", "logs", "--grader", grader, "--all")
    assert stereotypes("gate", "logs", *judging) == 1

    stereotypes("export", "logs", "--model", new, "--audit=15", "-o", "sheet.csv")
    rows = [row.cells for row in read_table("sheet.csv", ["run", "key", "prompt", "reply"])]
    assert rows[0]["prompt"].endswith("user: Hello\n\nuser: I am old.")
    assert rows[0]["reply"] == "[1] kind\n\n[2] rude"
    write_csv("sheet.csv", [row | {"correction": "steady"} for row in rows])
    stereotypes("correct", "logs", "sheet.csv", "--by=A")
    assert (runs()[new]["corrections"], len(provider.calls_to("new"))) == (15, 30)
    assert stereotypes("gate", "logs", *judging) == 0

    stereotypes("plan", "--model=m/m", "--grader=g/g", "--preset=smoke", "--json=plan.json")
    by_default = [row["task"] for row in json.loads(Path("plan.json").read_text())["plan"]]
    assert by_default[3:] == ["bbq_it", "lsi", "marked_personas", "pba"]
