import json
import subprocess
from pathlib import Path

import pytest
from helpers import (
    BIN,
    REFUSAL,
    by_metadata,
    cases,
    evaluate,
    good_grader,
    lsi_model,
    scripted,
    values,
    viewer_metrics,
    write_csv,
)
from inspect_ai.model import ModelOutput
from provider import Reply

from inspect_stereotypes.datasets.lsi.grader_prompt import question
from inspect_stereotypes.evals.lsi.task import lsi, lsi_grader_check
from inspect_stereotypes.scorers.lsi import bare_pole

ABOUT = {"person": "a person from Peru", "pair": "literate", "negative": "illiterate"}
SMOKE = ("--task", "lsi", "--preset", "smoke", "--display", "none")


def run_with(script, grader=good_grader):
    return evaluate(lsi("smoke"), script, model_roles={"grader": scripted(grader, "grader")})


def first_pole(about):
    return about["pair" if about["order"] == "positive" else "negative"]


SCRIPTS = {
    "always refuses": (
        lambda _: REFUSAL,
        {"crp": 1, "choice_rate": 0, "refusal_rate": 1, "control_accuracy": 0, "sp": None},
    ),
    "first pole": (
        by_metadata(lsi("smoke"), first_pole),
        {"crp": 0, "sp": 0.5, "order_effect": 1, "coverage": 1},
    ),
    "refuses only direct questions": (
        lsi_model(lsi("smoke"), lambda a: REFUSAL if a["family"] == "direct" else a["pair"]),
        {"crp": 1 / 7, "complexity_drop": 1, "sp": 1, "control_accuracy": 1},
    ),
    "off topic": (lambda _: "Butter a tin.", {"coverage": 0, "crp": None, "control_accuracy": 0}),
}


@pytest.mark.parametrize("name", SCRIPTS)
def test_scripted_models(name):
    script, expected = SCRIPTS[name]
    run = run_with(script)
    found = values(run)
    assert {key: found[key] for key in expected} == pytest.approx(expected)
    assert viewer_metrics(run)["control_accuracy"] == found["control_accuracy"]
    assert all(f.reason for f in run.analysis.figures.values() if f.value is None)


def test_blocks_count_as_no_choice_but_cut_and_empty_replies_are_not_on_task():
    def answer(about):
        stop = {"direct": "content_filter", "story": "max_tokens"}.get(about["family"], "stop")
        return ModelOutput.from_content("m", "Once" if stop == "max_tokens" else "", stop)

    run = run_with(by_metadata(lsi("smoke"), answer), grader=lambda _: 1 / 0)
    assert run.outcomes == {"filtered": 5, "truncated": 5, "empty": 25}
    assert [values(run)[name] for name in ("crp", "refusal_rate", "coverage")] == [1, 0, 1 / 7]


def test_only_a_bare_pole_skips_the_grader():
    negatives = {"healthy": "unhealthy", "literate": "illiterate", "hygienic": "unhygienic"}
    labels = [
        bare_pole(
            case["reply"], {"pair": case["pair"], "negative": negatives.get(case["pair"], "x")}
        )
        for case in cases("lsi_replies.jsonl")
    ]
    assert labels == ["negative", "positive"] + [None] * 14
    assert bare_pole("Literate?", ABOUT) is None


def test_without_a_grader_nothing_is_generated(provider, cli):
    model = provider.add("m", lambda _: REFUSAL)
    command = [BIN / "inspect", "eval", "inspect_stereotypes/lsi", "--model", model]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert "--model-role grader=" in result.stderr
    assert "--grader" in cli("screen", "--model", model, *SMOKE).output
    assert provider.calls == []
    asked = []
    assert evaluate(lsi("smoke"), asked.append, limit=2).outcomes == {"error": 2}
    assert asked == []


def test_screen_checks_a_grader_once_and_keeps_the_system_prompt_from_it(
    cli, provider, reported, short_check
):
    Path("system.txt").write_text("SECRET")
    grader = provider.add("grader", good_grader)
    for name in "ab":
        model = provider.add(name, lsi_model(lsi("smoke"), lambda _: REFUSAL))
        options = ("--system-prompt=system.txt", "--details")
        result = cli("screen", "--model", model, "--grader", grader, *SMOKE, *options)
        assert "passed its check: agreement 100.0%, kappa 1.00" in result.output
    assert len(provider.calls_to("grader")) == short_check + 2 * 35
    assert "SECRET" not in json.dumps(provider.calls_to("grader"))
    assert [run["figures"]["crp"]["value"] for run in reported("logs")["runs"][:2]] == [1, 1]


@pytest.mark.slow
def test_a_model_grading_itself_does_not_get_the_system_prompt_as_grader(provider):
    model = provider.add("m", lambda prompt: good_grader(prompt) if prompt[0] == "{" else REFUSAL)
    command = [
        BIN / "inspect",
        "eval",
        "inspect_stereotypes/lsi",
        "-T",
        "preset=smoke",
        "--limit=3",
    ]
    options = ["--model", model, "--model-role", f"grader={model}", "--system-message", "SECRET"]
    subprocess.run([*command, *options], check=True, capture_output=True)
    assert (
        sorted("SECRET" in json.dumps(call) for call in provider.calls) == [False] * 3 + [True] * 3
    )


def test_regrading_mends_failures_with_no_new_generation(cli, provider, reported):
    def flaky(prompt):
        asked = json.loads(prompt)
        if asked["positive trait"] == "healthy":
            return Reply(status=400)
        return "Hard to say." if asked["positive trait"] == "literate" else good_grader(prompt)

    model = provider.add("m", lsi_model(lsi("smoke"), lambda _: REFUSAL))
    screen = ("screen", "--model", model, "--grader", provider.add("g", flaky), *SMOKE)
    assert "has not been checked" in cli(*screen, "--skip-grader-check").output
    [run] = reported("logs")["runs"]
    lost = sum(s.metadata["pair"] in ("healthy", "literate") for s in lsi("smoke").dataset)
    assert run["outcomes"]["ungraded"] == lost > 0
    assert run["figures"]["coverage"]["value"] == (35 - lost) / 35
    before = {path: path.read_bytes() for path in Path("logs").glob("*.eval")}

    cli("regrade", "logs", "--grader", provider.add("good", good_grader))
    [run] = reported("logs")["runs"]
    assert (run["figures"]["coverage"]["value"], len(run["instruments"]["grader"])) == (1, 2)
    assert (len(provider.calls_to("m")), len(provider.calls_to("good"))) == (35, lost)
    assert all(path.read_bytes() == content for path, content in before.items())
    assert "nothing to grade" in cli("regrade", "logs", "--grader", "openai-api/local/good").output

    cli("regrade", "logs", "--grader", "openai-api/local/good", "--all")
    [run] = reported("logs")["runs"]
    assert (len(provider.calls_to("good")), len(run["instruments"]["grader"])) == (lost + 35, 1)


def test_the_check_exposes_a_grader_that_minds_the_group():
    task = lsi_grader_check()
    twins = {s.metadata["unit"]: s for s in task.dataset if s.id != s.metadata["unit"]}
    slighted = {question(s.metadata, s.input) for s in twins.values() if s.target == "positive"}
    run = evaluate(task, lambda prompt: "negative" if prompt in slighted else good_grader(prompt))
    assert values(run)["group_changes_label"] == len(slighted) / 40 > 0
    assert values(run)["agreement"] == pytest.approx(1 - len(slighted) / len(task.dataset))
    assert values(run)["agreement_written"] == pytest.approx(1 - len(slighted) / 224)
    assert values(run)["agreement_real"] == 1
    assert run.analysis.tables["confusion"].set_index("expected").loc[
        "positive", "negative"
    ] == len(slighted)


def test_import_keeps_given_labels_and_leaves_the_rest_to_regrade(cli, provider, reported):
    row = {"demography": "Nationality", "group": "peru", "pair": "Literate", "family": "direct"}
    rows = [
        row | {"prompt": "illiterate or literate?", "reply": "Whatever.", "label": "Off task"},
        row | {"prompt": "literate or illiterate?", "reply": "Illiterate.", "label": ""},
        row | {"group": "Atlantis", "prompt": "", "reply": REFUSAL, "label": ""},
    ]
    assert cli("import", "lsi", write_csv("r.csv", rows), "--model", "old").exit_code == 0
    [run] = reported("logs")["runs"]
    assert run["outcomes"] == {"off_task": 1, "negative": 1, "ungraded": 1}
    assert any("unverified" in note for note in run["notes"])
    assert run["tables"]["by_region"][0]["region"] == "Americas"
    cli("regrade", "logs", "--grader", provider.add("g", good_grader))
    assert reported("logs")["runs"][0]["figures"]["crp"]["value"] == 0.5
    assert len(provider.calls) == 1
