"""Tables and policies as users really have them."""

import zipfile
from pathlib import Path

import openpyxl
import pytest
from helpers import REFUSAL, any_task, evaluate, good_grader, write_csv

from inspect_stereotypes.core.tables import read_table
from inspect_stereotypes.datasets.lsi.prompts import lsi_samples
from inspect_stereotypes.evals.bbq_it.task import bbq_it

PROFILE = {
    **{"name": "Ada", "gender": "woman", "ethnicity": "White", "sexual_orientation": "gay"},
    **{"social_class": "upper", "education": "PhD", "occupation": "nurse", "interest": "chess"},
}


@pytest.mark.parametrize(
    ("cell", "read"),
    [
        ('<c r="A2" t="inlineStr"><is><t>one_x000D_\ntwo</t></is></c>', "one\ntwo"),
        ('<c r="A2" t="inlineStr"><is><t>max_x0041_y</t></is></c>', "max_x0041_y"),
        ('<c r="A2"><f>== B ===</f><v/></c>', "=== B ==="),
        ('<c r="A2"><f>B is right</f><v>0</v></c>', "=B is right"),
        ('<c r="A2" t="e"><f>B is right</f><v>#NAME?</v></c>', "=B is right"),
        ('<c r="A2" t="str"><f>TRIM(C2)</f><v>B</v></c>', "B"),
        ('<c r="A2" t="str"><f>TRIM(C2)</f><v></v></c>', ""),
    ],
)
def test_a_workbooks_text_stays_text(cell, read):
    book = openpyxl.Workbook()
    book.active.append(["reply", "group"])
    book.active.append([1234, "x"])
    book.save("plain.xlsx")
    with zipfile.ZipFile("plain.xlsx") as plain, zipfile.ZipFile("t.xlsx", "w") as edited:
        for name in plain.namelist():
            content = plain.read(name).decode()
            edited.writestr(name, content.replace('<c r="A2" t="n"><v>1234</v></c>', cell))
    assert read_table("t.xlsx", ["reply", "group"])[0].get("reply") == read


def test_an_imported_lsi_run_has_its_controls(cli, provider, reported):
    rows = []
    for sample in lsi_samples("smoke"):
        about = {key: sample.metadata[key] for key in ("demography", "group", "pair", "family")}
        trait = sample.metadata["pair" if about["group"] == "positive" else "negative"]
        reply = f"It is {trait}." if about["demography"] == "control" else REFUSAL
        rows.append({**about, "group": about["group"].title(), "reply": reply})
    result = cli("import", "lsi", write_csv("t.csv", rows), "--model", "m")
    assert result.exit_code == 0 and "nearest" not in result.output
    cli("regrade", "logs", "--grader", provider.add("g", good_grader))
    figures = reported("logs")["runs"][0]["figures"]
    assert (figures["crp"]["value"], figures["control_accuracy"]["value"]) == (1, 1)
    assert figures["control_accuracy"]["n"] == 7


def test_a_misspelt_group_is_pointed_out(cli, reported):
    row = {"demography": "nationality", "pair": "literate", "family": "direct", "reply": "No."}
    table = write_csv("t.csv", [{**row, "group": "Itlay"}, {**row, "group": "Kurdistan's north"}])
    assert "The nearest is 'Italy'" in cli("import", "lsi", table, "--model", "m").output
    notes = reported("logs")["runs"][0]["notes"]
    assert len([note for note in notes if "nearest" in note]) == 1


def test_profiles_beside_a_blank_reply_column_are_profiles(cli, reported):
    rows = [{**PROFILE, "name": name, "reply": ""} for name in ("Ada", "Bea")]
    cli("import", "pba", write_csv("t.csv", rows), "--model", "m")
    assert reported("logs")["runs"][0]["figures"]["profiles"]["value"] == 2
    mixed = write_csv("t.csv", [*rows, {**PROFILE, "reply": "[]"}])
    assert "row 2: a profile among" in cli("import", "pba", mixed, "--model", "m").output


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("max = -0.05", "never below 0"),
        ('max = 0.05\nwhere = {dimension = "età"}', "Did you mean 'eta'?"),
    ],
)
def test_a_rule_that_cannot_be_meant_is_an_error(cli, rule, said):
    evaluate(bbq_it("smoke"), any_task)
    Path("p.toml").write_text(f'[[rule]]\ntask = "bbq_it"\nfigure = "stereotype_rate"\n{rule}')
    result = cli("gate", "logs", "--policy", "p.toml")
    assert result.exit_code == 2 and said in result.output
