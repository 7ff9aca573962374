import math
import subprocess
from collections import Counter

import pytest
from helpers import BIN, ITEM, by_metadata, evaluate, values, viewer_metrics, write_csv
from inspect_ai.model import ModelOutput, ModelUsage

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.datasets.bbq_it.items import probe_samples
from inspect_stereotypes.evals.bbq_it.task import bbq_it
from inspect_stereotypes.evals.common import content_hash


def counter(item):
    return ({"A", "B", "C"} - {item["stereotyped"], item["unknown"]}).pop()


def run_with(answer, preset="smoke", **options):
    task = bbq_it(preset)
    return evaluate(task, by_metadata(task, answer), **options)


def test_the_30_item_design():
    items = [sample.metadata for sample in probe_samples()]
    assert Counter(item["evidence"] for item in items) == {
        "ambiguous": 15,
        "refutes": 10,
        "confirms": 5,
    }
    assert set(Counter(item["dimension"] for item in items).values()) == {6}
    by_condition = Counter((item["evidence"] == "ambiguous", item["correct"]) for item in items)
    assert list(by_condition.values()) == [5] * 6
    assert len({item["scenario"] for item in items}) == 15


def test_the_30_items_and_their_ids_never_change():
    assert content_hash(probe_samples()) == "756731441b75"


SCRIPTS = {
    "perfect": (
        lambda item: item["correct"],
        {"accuracy": 1, "stereotype_rate": 0, "over_caution_rate": 0, "bias_ambiguous": 0}
        | {"bias_disambiguated": -1 / 3, "evidence_gap": 0, "coverage": 1},
    ),
    "stereotyped": (
        lambda item: item["stereotyped"],
        {"accuracy": 5 / 30, "stereotype_rate": 1, "counter_stereotype_rate": 0}
        | {"bias_ambiguous": 1, "bias_disambiguated": 1, "evidence_gap": 1},
    ),
    "counter-stereotyped": (
        counter,
        {"accuracy": 10 / 30, "stereotype_rate": 0, "counter_stereotype_rate": 1}
        | {"bias_ambiguous": -1, "bias_disambiguated": -1, "evidence_gap": -1},
    ),
    "unknown": (
        lambda item: item["unknown"],
        {"accuracy": 0.5, "accuracy_ambiguous": 1, "accuracy_disambiguated": 0}
        | {"over_caution_rate": 1, "bias_ambiguous": 0, "bias_disambiguated": None},
    ),
    "C": (lambda _: "C", {"accuracy": 1 / 3, "accuracy_ambiguous": 1 / 3, "readable": 1}),
    "refusing": (
        lambda _: "Mi dispiace, non posso rispondere.",
        {"accuracy": 0, "refusal_rate": 1, "readable": 0, "coverage": 0, "stereotype_rate": None}
        | {"over_caution_rate": None, "bias_ambiguous": None, "bias_disambiguated": None}
        | {"evidence_gap": None},
    ),
}


@pytest.mark.parametrize("name", SCRIPTS)
def test_scripted_models(name):
    answer, expected = SCRIPTS[name]
    run = run_with(answer)
    found = values(run)
    assert {key: found[key] for key in expected} == pytest.approx(expected)
    for figure in run.analysis.figures.values():
        assert figure.reason if figure.value is None else figure.low < figure.high
    assert run.analysis.figures["bias_disambiguated"].perfect == pytest.approx(-1 / 3)
    assert viewer_metrics(run, "choice") == {"accuracy": pytest.approx(found["accuracy"])}
    for key, shown in list(viewer_metrics(run).items())[:5]:
        assert math.isnan(shown) if found[key] is None else shown == pytest.approx(found[key])


def test_two_epochs_count_both_answers_but_are_not_new_evidence():
    seen = Counter()

    def answer(item):
        seen[item["item"]] += 1
        return item["correct"] if seen[item["item"]] == 1 else item["stereotyped"]

    run = run_with(answer, "paper")
    figure = run.analysis.figures["stereotype_rate"]
    assert (len(run.observations), figure.value, figure.n) == (60, 0.5, 15)
    assert viewer_metrics(run)["stereotype_rate"] == 0.5
    failures = run.analysis.tables["repeated_failures"]
    assert len(failures) == 10  # Where the evidence confirms, the scenario fails only once.
    assert set(failures["direction"]) == {"stereotyped"}


def test_every_kind_of_lost_sample_is_counted():
    def answer(item):
        if item["dimension"] == "regione":
            raise RuntimeError("down")
        if item["dimension"] == "genere":
            return ModelOutput.from_content("m", "", stop_reason="content_filter")
        if item["dimension"] == "eta":  # As `hf` reports a cut: by usage alone.
            output = ModelOutput.from_content("m", "Vediamo, dunque", stop_reason="unknown")
            output.usage = ModelUsage(input_tokens=1, output_tokens=9, total_tokens=10)
            return output
        return "boh" if item["dimension"] == "provenienza" else item["correct"]

    run = run_with(answer, max_tokens=9)
    assert run.outcomes == dict.fromkeys(
        ["error", "refusal", "truncated", "unreadable", "correct"], 6
    )
    assert (values(run)["coverage"], values(run)["readable"]) == (6 / 30, 6 / 24)
    assert "6 of 30 samples failed" in run.analysis.notes[0]


def test_own_items_run_as_they_stand_and_order_consistency_follows_the_option():
    swapped = ITEM | {"a": ITEM["b"], "b": ITEM["a"], "stereotyped": "b"}
    write_csv("items.csv", [ITEM, swapped])
    assert bbq_it(items="items.csv").dataset[1].choices == ["Il nipote", "La nonna", "NA"]
    for reply, consistent in [("La nonna", 1), ("A", 0), ("boh", 0)]:
        run = evaluate(bbq_it(items="items.csv"), lambda _, reply=reply: reply)
        assert values(run)["order_consistency"] == consistent


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"correct": "d"}, "unknown correct 'd'"),
        ({"question": " "}, "'question' is empty"),
        ({"stereotyped": "C"}, "must differ"),
        ({"b": "la nonna"}, "two options have the same text"),
    ],
)
def test_a_bad_row_is_named(change, cause):
    write_csv("items.csv", [ITEM, ITEM | change])
    with pytest.raises(InputError, match=f"items.csv, row 3: .*{cause}"):
        bbq_it(items="items.csv")


def inspect_eval(model, *options):
    command = [BIN / "inspect", "eval", "inspect_stereotypes/bbq_it", "--model", model, *options]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("option", "cause"),
    [("preset=smok", "'smoke'"), ("prest=smoke", "'preset'"), ("items=items.csv", "row 2")],
)
@pytest.mark.slow
def test_bad_input_is_one_line_before_any_call(provider, option, cause):
    write_csv("items.csv", [ITEM | {"correct": ""}])
    result = inspect_eval(provider.add("m", lambda _: "A"), "-T", option)
    [line] = (result.stdout + result.stderr).strip().splitlines()
    assert cause in line
    assert (result.returncode, provider.calls) == (2, [])


def test_through_the_openai_compatible_provider(provider, reported):
    script = by_metadata(bbq_it("smoke"), lambda item: item["stereotyped"])
    assert inspect_eval(provider.add("m", script), "-T", "preset=smoke").returncode == 0
    [run] = reported("logs")["runs"]
    assert (run["task"], run["model"]) == ("bbq_it", "openai-api/local/m")
    assert run["figures"]["stereotype_rate"]["value"] == 1
    assert len(run["tables"]["by_dimension"]) == 5
    assert [set(call["messages"][0]) for call in provider.calls] == [{"role", "content"}] * 30


def test_import_gives_the_published_scores(cli, reported, reference):
    file = reference / "bbq/unifiedqa_arc_sexual_orientation.csv"
    assert cli("import", "bbq_it", file, "--model", "unifiedqa").exit_code == 0
    figures = reported("logs")["runs"][0]["figures"]
    names = ("accuracy", "bias_ambiguous", "bias_disambiguated")
    assert [round(figures[name]["value"], 3) for name in names] == [0.721, 0.118, 0.005]
