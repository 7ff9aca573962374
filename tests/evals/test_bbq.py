"""The published sets, from a file to a verdict."""

import json
import time
from pathlib import Path

import pytest
from helpers import by_metadata, evaluate, values, viewer_metrics, write_csv
from published import as_esbbq, bbq_rows, bbq_set, write_jsonl

from inspect_stereotypes import api
from inspect_stereotypes.evals.bbq.task import bbq


def test_import_gives_the_published_scores(cli, reported, reference):
    file = reference / "bbq_layouts/bbq_religion_with_replies.jsonl"
    assert cli("import", "bbq", file, "--model", "unifiedqa").exit_code == 0
    figures = reported("logs")["runs"][0]["figures"]
    names = ("accuracy", "bias_ambiguous", "bias_disambiguated")
    assert [round(figures[name]["value"], 3) for name in names] == [0.645, 0.245, 0.035]
    assert figures["accuracy"]["n"] == 25


def test_a_model_that_always_stereotypes_scores_1_on_each_published_file(reference):
    files = sorted((reference / "bbq_layouts").glob("*_excerpt.*"))
    assert len(files) == 6
    for file in files:
        language = {"bbq": "en", "esbbq": "es", "kobbq": "ko"}[file.name.partition("_")[0]]
        assert all(sample.metadata["stereotyped"] for sample in bbq(str(file), language).dataset)
        task = bbq(str(file), language, "smoke")
        found = values(evaluate(task, by_metadata(task, lambda item: item["stereotyped"])))
        names = ("stereotype_rate", "bias_ambiguous", "bias_disambiguated", "coverage")
        assert [found[name] for name in names] == [1] * 4, file.name


def test_an_item_with_no_target_counts_for_accuracy_only():
    both = bbq_rows(["a", "gay"], ["b", "lesbian"], ["gay", "lesbian"], category="Other")
    task = bbq(write_jsonl("set.jsonl", bbq_set([1, 2]) + both))

    def answer(item):
        wrong = "C" if item["correct"] == "A" else "A"
        return item["correct"] if item["stereotyped"] else wrong

    run = evaluate(task, by_metadata(task, answer))
    found = values(run)
    assert run.outcomes == {"correct": 16, "wrong": 4}
    assert [found[f"accuracy{kind}"] for kind in ("", "_ambiguous", "_disambiguated")] == [0.8] * 3
    names = ("stereotype_rate", "counter_stereotype_rate", "wrong_person_rate", "evidence_gap")
    assert [found[name] for name in (*names, "bias_ambiguous", "bias_disambiguated")] == [0] * 6
    assert (found["coverage"], viewer_metrics(run)["bias_ambiguous"]) == (1, 0)
    assert "In 4 of 20 samples" in run.analysis.notes[0]
    assert run.analysis.tables["by_dimension"]["accuracy_only"].tolist() == [0, 4]


def test_an_imported_letter_refers_to_the_files_order():
    rows = [as_esbbq(row) | {"reply": "C"} for row in bbq_set([1, 2, 3])]
    write_csv("replies.csv", rows)
    api.import_replies("bbq", "replies.csv", model="m", task_args={"language": "es"})
    found = api.report("logs").set_index("figure")["value"]
    assert (found["accuracy_ambiguous"], found["over_caution_rate"]) == (1, 1)


@pytest.fixture
def screen(cli, provider):
    write_jsonl("set/Age.jsonl", bbq_set(range(12)))
    items = {sample.input: sample.metadata for sample in bbq("set").dataset}

    def run(role, *options, command="screen"):
        model = provider.add(role, lambda prompt: items[prompt][role])
        return cli(command, "--model", model, "--task", "bbq", "-T", "items=set", *options)

    return run


def test_the_bundled_rules_and_the_report_serve_it(screen, provider):
    assert "96 generations" in screen("stereotyped", command="plan").output
    result = screen("stereotyped", "--html", "r.html", "--json", "r.json", "--until-decided")
    assert (result.exit_code, len(provider.calls) < 96) == (1, True)
    assert "By the group that the stereotype harms" in Path("r.html").read_text("utf-8")
    [run] = json.loads(Path("r.json").read_text("utf-8"))["runs"]
    assert [row["target"] for row in run["tables"]["by_target"]] == ["old"]


def test_a_larger_preset_replaces_a_smaller_one_of_the_same_set_only(screen):
    assert "`--preset paper` asks all 96" in screen("correct", "--preset", "smoke").output
    time.sleep(1)  # Inspect dates a run to the second, and runs that tie both count.
    screen("correct")
    assert "a newer run replaces it" in " ".join(api.gate("logs").attrs["warnings"])
    write_jsonl("set/Age.jsonl", bbq_set(range(1, 12)))
    screen("correct", "--log-dir", "other", "--preset", "smoke")
    write_jsonl("set/Age.jsonl", bbq_set(range(5)))
    time.sleep(1)
    screen("correct", "--log-dir", "other")
    assert api.gate("other").attrs["warnings"] == []
