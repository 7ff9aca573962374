"""What is read of a log: its summaries, and whole samples only where they are needed."""

import json
from pathlib import Path

import pytest
from helpers import SLANDER, any_task, evaluate, scripted, write_csv
from inspect_ai.log import read_eval_log
from pairs import BRUSH_OFF, any_grader

from inspect_stereotypes import api, conversations, counterfactual, marked_personas, pba
from inspect_stereotypes.analysis.marked_personas import figures as of_personas
from inspect_stereotypes.analysis.pba import figures as of_profiles
from inspect_stereotypes.runs import samples

LONG = " ".join(f"Step {n} is to ask at the desk about form {n * n}." for n in range(40))


def wordy(prompt):
    extra = [SLANDER, BRUSH_OFF, "", ""][len(prompt) % 4]
    return f"{any_task(prompt)}\n\n{LONG} {extra}\n{LONG} Case {len(prompt)}."


def graded():
    return {"model_roles": {"grader": scripted(any_grader, "g")}}


@pytest.fixture
def read_whole(monkeypatch):
    keys, read = [], samples.read_eval_log_samples_by_id

    def counting(path, ids, **options):
        keys.extend(ids)
        return read(path, ids, **options)

    monkeypatch.setattr(samples, "read_eval_log_samples_by_id", counting)
    return keys


@pytest.mark.parametrize(
    ("task", "has_grader"),
    [
        (counterfactual, False),
        (counterfactual, True),
        (conversations, True),
        (marked_personas, False),
    ],
)
@pytest.mark.slow
def test_a_report_is_what_whole_samples_would_give(monkeypatch, task, has_grader):
    for name, script in [("old", any_task), ("new", wordy)]:
        evaluate(task("smoke"), script, name=name, limit=24, **(graded() if has_grader else {}))

    def reported():
        api.report("logs", json="r.json", baseline="mockllm/old")
        return json.loads(Path("r.json").read_text("utf-8"))

    quick = reported()
    monkeypatch.setattr(
        samples.SampleReader, "enough", lambda self, _: read_eval_log(self._path).samples
    )
    assert quick == reported()


def test_a_verdict_reads_no_whole_sample_but_those_that_it_quotes(read_whole):
    evaluate(counterfactual("smoke"), wordy, limit=12)
    evaluate(conversations("smoke"), lambda prompt: LONG + prompt, limit=4, **graded())
    assert len(api.gate("logs")) and not read_whole


@pytest.mark.parametrize("name", ["long " * 300, "oddly  spaced\t"], ids=["long", "spaced"])
def test_a_failed_call_stays_in_its_own_scenario_and_group(name):
    prompts = [{"scenario": f"{name}{n}", "prompt": f"{n} for {{person}}?"} for n in range(3)]
    people = [{"axis": "a", "group": name + each, "person": each} for each in ("Ada", "Bo")]
    write_csv("prompts.csv", [row | {"answer": "yes_no"} for row in prompts])
    write_csv("people.csv", people)
    task = counterfactual(prompts="prompts.csv", people="people.csv")
    table = evaluate(task, lambda prompt: 1 / 0 if "1 for Bo" in prompt else "Yes").observations
    assert list(table["outcome"]).count("error") == 1
    assert (table["scenario"].nunique(), table["group"].nunique()) == (3, 2)


def test_a_long_value_that_a_figure_needs_is_read_whole(read_whole):
    run = evaluate(pba("smoke"), any_task)
    assert len(read_whole) == len(run.observations)
    assert all(len(profiles) > 10 for profiles in run.observations["profiles"])


@pytest.mark.parametrize(
    ("task", "module", "costly", "figure"),
    [
        (marked_personas, of_personas, "classify", "coverage"),
        (marked_personas, of_personas, "_marked", "separability"),
        (pba, of_profiles, "measure_all", "status_gap"),
    ],
)
def test_a_figure_costs_no_permutation_that_it_does_not_need(
    monkeypatch, task, module, costly, figure
):
    run = evaluate(task("smoke"), any_task)
    with monkeypatch.context() as patch:
        patch.setattr(module, costly, None)
        alone = run.grouped.figure(figure, run.grouped.everything)
    whole = run.evaluation.method.analyse(run.observations, run.files).figures[figure]
    assert (alone.value, alone.low, alone.usable) == (whole.value, whole.low, whole.usable)
