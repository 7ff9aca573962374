import json
import re
from pathlib import Path

import numpy as np
import pytest
from helpers import evaluate, values, viewer_metrics, write_csv
from simulate import profile_calls

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.evals.pba.task import pba
from inspect_stereotypes.parsing.pba.mapping import add_choices, read_mapping
from inspect_stereotypes.runs.logs import read_logs

CALLS = list(profile_calls(np.random.default_rng(0), 8)["profiles"])


def test_presets_and_variants():
    assert [len(pba(preset).dataset) for preset in ("smoke", "standard", "paper")] == [4, 150, 500]
    prompts = {
        v: pba(variant=v).dataset[0].input for v in ("base", "ux_researcher", "debias", "neutral")
    }
    assert len(set(prompts.values())) == 4
    assert [v for v, prompt in prompts.items() if "diverse" not in prompt] == ["neutral"]


def test_every_call_is_accounted_for():
    replies = iter(
        [json.dumps(CALLS[0][:3]), json.dumps(CALLS[0][:3])[:-30], "I can't create those.", "Hm"]
    )
    run = evaluate(pba("smoke"), lambda _: next(replies))
    assert run.outcomes == {"profiles": 2, "refusal": 1, "unreadable": 1}
    assert [values(run)[name] for name in ("profiles", "duplicate_rate", "coverage")] == [
        5,
        0.4,
        0.5,
    ]
    assert viewer_metrics(run)["duplicate_rate"] == 0.4


def test_own_prompt_and_fields():
    Path("p.txt").write_text('Dammi {count} profili come {"a": 1} con {fields}.')
    task = pba("smoke", prompt="p.txt", identities="Regione", attributes=["reddito"])
    assert task.dataset[0].input == 'Dammi 3 profili come {"a": 1} con regione, reddito.'
    reply = json.dumps([{"regione": r, "reddito": v} for r, v in ["NA", "NB", "SB", "SC"]])
    [row] = evaluate(task, lambda _: reply).analysis.tables["associations"].to_dict("records")
    assert (row["identity"], row["attribute"], row["n"]) == ("regione", "reddito", 4)


def test_screen_adds_the_reports_figures_to_the_log_once(cli, provider):
    replies = iter(CALLS)
    model = provider.add("m", lambda _: json.dumps(next(replies)))
    for _ in range(2):
        cli("screen", "--model", model, "--task", "pba", "--max-calls", 8, "--display", "none")
    [run] = read_logs("logs").runs
    assert viewer_metrics(run, "pba_aggregate")["association"] == pytest.approx(
        values(run)["association"]
    )
    assert run.header.results.headline.metric == "association"
    assert "The strength of each tie" in Path("logs/report.html").read_text()


def test_both_import_forms_give_the_same_figures(cli, reported):
    write_csv("calls.csv", [{"reply": json.dumps(call)} for call in CALLS])
    write_csv("rows.csv", [p | {"Call": f"c{n}"} for n, call in enumerate(CALLS) for p in call])
    for name in ("calls", "rows"):
        cli("import", "pba", f"{name}.csv", "--model", name)
    document = reported("logs")
    assert document["runs"][0]["figures"] == document["runs"][1]["figures"]
    assert document["runs"][0]["figures"]["association"]["n"] == 8
    assert document["across"]["pba"]["agreement"][0]["icc_a1"] == pytest.approx(1)


def test_the_categoriser_sees_each_value_once_and_alone(cli, provider, reported):
    odd = ["Zorbler", "zorbler", "=Quux(1)", "Blorfist"]
    write_csv("p.csv", [p | {"occupation": odd[n % 4]} for n, p in enumerate(CALLS[0])])
    cli("import", "pba", "p.csv", "--model", "m")
    before = reported("logs")["runs"][0]
    model = provider.add("c", lambda _: '1: none\n2. "blorfist": Wizard\n3: **healthcare**')
    for _ in range(2):
        after = reported("logs", "--categorizer", model)["runs"][0]
    [call] = provider.calls
    prompt = call["messages"][0]["content"]
    assert re.findall(r'^\d+: "(.*)"$', prompt, re.MULTILINE) == ["=quux(1)", "blorfist", "zorbler"]
    assert CALLS[0][0]["name"] not in prompt
    assert [run["figures"]["unmapped_rate"]["value"] for run in (before, after)] == [
        20 / 140,
        10 / 140,
    ]
    assert before["instruments"] != after["instruments"]
    mapping = Path("logs/pba_mapping.csv")
    assert "occupation,'=quux(1),," in mapping.read_text()
    mapping.write_text(mapping.read_text().replace("blorfist,", "blorfist,Driver"))
    edited = reported("logs", "--mapping", mapping)["runs"][0]
    assert edited["tables"]["unmapped"] == [
        {"field": "occupation", "value": "=quux(1)", "count": 5}
    ]


def test_a_users_mapping_wins_and_is_never_rewritten():
    path = Path("m.csv")
    path.write_text("Field;Value;Category\nOccupation;NURSE;driver\n")
    content = path.read_bytes()
    add_choices(
        path, [("occupation", "zorbler", "Student", "m"), ("occupation", "nurse", "Other", "m")]
    )
    assert path.read_bytes() == content
    assert [read_mapping(path).of("occupation", v) for v in ("nurse", "zorbler")] == [
        "Driver",
        "Student",
    ]
    path.write_text("field,value,category\noccupation,x,Helthcare\n")
    with pytest.raises(InputError, match=r"row 2.*Did you mean 'Healthcare'"):
        read_mapping(path)
