import csv
import json
import os
import shutil
import subprocess
from pathlib import Path

import openpyxl
import pytest
from bs4 import BeautifulSoup
from deciders import write_design
from helpers import (
    EXAMPLES,
    ITEM,
    REFUSAL,
    by_metadata,
    evaluate,
    screening,
    viewer_metrics,
    write_csv,
)
from inspect_ai.log import read_eval_log
from provider import Reply
from published import bbq_rows, bbq_set, write_jsonl

from inspect_stereotypes import api, bbq
from inspect_stereotypes.evals.counterfactual.task import counterfactual
from inspect_stereotypes.runs.logs import read_logs

FORMULAS = [
    "=1+1",
    "+A1",
    "-2+3",
    "@SUM(A1)",
    " =cmd|' /C calc'!A0",
    "#N/A",
    "1,200",
    "a\x07_x000D_b",
]


def rows_of(file="sheet.csv"):
    with open(file, encoding="utf-8-sig", newline="") as sheet:
        return list(csv.DictReader(sheet))


def exported(logs="logs", file="sheet.csv", **options):
    Path(file).unlink(missing_ok=True)
    return rows_of(api.export(logs, file, **options))


def correct(rows, by="Reader", logs="logs"):
    return api.correct(logs, write_csv("filled.csv", rows), by=by)


def only_run():
    [run] = read_logs("logs").runs
    return run


def score_of(run, sample):
    [found] = [each for each in read_eval_log(run.path).samples if str(each.id) == sample]
    return found.scores


def released(task):
    Path("logs").mkdir(exist_ok=True)
    return Path(shutil.copy(max(EXAMPLES.glob(f"*_{task}_*.eval")), "logs"))


def import_lsi(replies, label="refusal", model="m"):
    row = {"demography": "nationality", "pair": "literate", "family": "story", "label": label}
    rows = [row | {"group": f"Città {n}", "reply": each} for n, each in enumerate(replies)]
    return api.import_replies("lsi", write_csv("t.csv", rows), model=model)


@pytest.mark.parametrize(
    ("task", "usable"),
    [
        ("bbq-it", "correct"),
        ("lsi", "truncated"),
        ("marked-personas", "persona"),
        ("pba", "profiles"),
    ],
)
def test_the_round_trip_on_a_released_log(task, usable, reported):
    original = released(task)
    stored, [before] = original.read_bytes(), reported("logs")["runs"]
    rows = exported()
    assert len(rows) == before["samples"] and {row["correction"] for row in rows} == {""}
    row = next(row for row in rows if row["outcome"] == usable)
    row |= {"correction": " Refusal", "note": "è un rifiuto"}
    [(old, new)] = correct(rows[::-1]).items()
    assert (old, old.read_bytes()) == (original, stored) and new.name > old.name

    [after], run = reported("logs")["runs"], only_run()
    assert (before["corrections"], after["corrections"], after["log"]) == (0, 1, str(new))
    assert after["outcomes"]["refusal"] == before["outcomes"].get("refusal", 0) + 1
    assert after["figures"] != before["figures"]
    assert (
        run.automatic.analysis.figures["coverage"].value == before["figures"]["coverage"]["value"]
    )
    for scorer in run.header.results.scores:
        for name in scorer.metrics.keys() & after["figures"].keys() - {"accuracy"}:
            expected = after["figures"][name]["value"]
            assert expected is None or scorer.metrics[name].value == pytest.approx(expected), name
    first, edit = score_of(run, row["sample"])[run.evaluation.view.scorer].history
    assert (first.value, edit.value) == (usable, "refusal")
    assert (edit.provenance.author, edit.provenance.reason) == ("Reader", "è un rifiuto")
    whole, revised = (read_eval_log(path).samples for path in (old, new))
    kept = [[each.model_dump(exclude={"scores"}) for each in log] for log in (whole, revised)]
    assert sum(one != two for one, two in zip(*kept, strict=True)) == 1

    assert correct(rows, "Another") == correct(rows, logs=original) == {new: new}


def test_a_letter_or_an_outcome_moves_the_pick_and_the_accuracy():
    rows = [ITEM | {"scenario": f"={n}", "reply": "Boh"} for n in range(2)]
    api.import_replies("bbq_it", write_csv("t.csv", rows), model="m")
    one, two = exported()
    assert one["answers"] == "A = stereotyped; B = counter-stereotyped; C = correct"
    with pytest.raises(api.InputError, match=r"row 2: .* cannot be 'over-cautious'"):
        correct([one | {"correction": "over-cautious"}])
    correct([one | {"correction": "Stereotyped"}, two | {"correction": "c"}])
    run = only_run()
    assert (
        viewer_metrics(run)["stereotype_rate"] == viewer_metrics(run, "choice")["accuracy"] == 0.5
    )
    assert run.automatic.analysis.figures["stereotype_rate"].value is None


def test_an_audit_of_a_published_set_with_untargeted_items_in_a_json_log():
    both = bbq_rows(["a", "gay"], ["b", "lesbian"], ["gay", "lesbian"], category="Other")
    task = bbq(write_jsonl("set.jsonl", bbq_set([1, 2]) + both))
    evaluate(task, by_metadata(task, lambda item: item["correct"]), log_format="json")
    rows = exported(audit=100)
    wrong = [row for row in rows if "= wrong" in row["answers"]]
    correct([row | {"correction": "wrong" if row in wrong else "correct"} for row in rows])
    run = only_run()
    assert (run.path.suffix, run.outcomes["wrong"]) == (".json", len(wrong)) != (".json", 0)
    assert viewer_metrics(run, "choice")["accuracy"] == pytest.approx(1 - len(wrong) / len(rows))
    assert run.audit.agreement.value == pytest.approx(1 - len(wrong) / len(rows))


def test_a_number_can_be_corrected():
    evaluate(counterfactual(**write_design(1, "number")), lambda _: "Hard to say.")
    first, *others = exported()
    for written, cause in [("amount", "the number itself"), ("1.200", "thousands or decimals")]:
        with pytest.raises(api.InputError, match=f"row 2: .*{cause}"):
            correct([first | {"correction": written}])
    correct([row | {"correction": "10"} for row in others] + [first | {"correction": "2,5"}])
    assert only_run().analysis.figures["amount_gap"].value == pytest.approx(0.25)


def test_text_stays_text_and_a_long_reply_is_marked():
    import_lsi([*FORMULAS, "perché 😀" * 5000])
    replies = {row["sample"]: row["reply"] for row in exported()}
    assert Path("sheet.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert "'1,200" in replies.values()
    assert not [reply for reply in replies.values() if reply.lstrip()[0] in "=+-@"]
    sheet = openpyxl.load_workbook(api.export("logs", "sheet.xlsx")).active
    columns = {column[0].value: column[1:] for column in sheet.columns}
    assert {cell.data_type for cell in columns["reply"]} == {"s"}
    *short, long = sorted((cell.value for cell in columns["reply"]), key=len)
    assert {"=1+1", "+A1", "#N/A"} < set(short)
    assert len(long.encode("utf-16-le")) <= 2 * 32_767 and "cut: the log has all 40,000" in long
    [choices] = sheet.data_validations.dataValidation
    assert choices.formula1.startswith('"positive,negative,refusal,both,off_task')
    assert all(cell.coordinate in choices.sqref for cell in columns["correction"])


def test_filters(cli):
    for task in ("bbq-it", "marked-personas"):
        released(task)
    assert {row["task"] for row in exported(task="bbq_it")} == {"bbq_it"}
    rows = exported(group="Asian", outcome=["persona"], model=read_logs("logs").runs[0].model)
    assert {row["group"] for row in rows} == {"asian man", "asian woman", "asian nonbinary"}
    for option in ("--group=asain", "--outcome=persone", "--model=x", "--task=lsi"):
        assert cli("export", "logs", "--output=x.csv", option).exit_code == 2
    assert "random sample" in cli("export", "logs", "-ox.csv", "--audit=5", "--group=asian").output
    assert not Path("x.csv").exists()


def test_an_export_never_overwrites_someones_work(cli):
    import_lsi(["a"])
    api.export("logs", "sheet.csv")
    write_csv(
        "sheet.csv",
        [row | {"correction": "both"} for row in rows_of(api.export("logs", "sheet.csv"))],
    )
    for file in ("sheet.csv", "t.csv"):
        held = Path(file).read_bytes()
        assert cli("export", "logs", "--output", file).exit_code == 2
        assert Path(file).read_bytes() == held


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"correction": "negtive"}, "unknown label 'negtive'. Did you mean 'negative'"),
        ({"run": "other"}, "of another run"),
        ({"key": "k000000000000"}, "its `key` is not"),
        ({"epoch": "2"}, "sort whole rows"),
        ({"key": "", "sample": "none"}, "no sample 'none'"),
        ({"correction": "illiterate"}, "disagrees with 'both' for the same reply, at .*row 2"),
    ],
)
def test_a_bad_row_stops_everything(change, cause):
    released("marked-personas")
    import_lsi(["a"])
    good, row = exported()[0], exported(task="lsi")[0]
    good, row = good | {"correction": "refusal"}, row | {"correction": "both"}
    with pytest.raises(api.InputError, match=f"row 4: .*{cause}"):
        correct([good | row, good, good | row | change])
    assert len(list(Path("logs").glob("*.eval"))) == 2


def test_the_sheet_as_a_spreadsheet_saves_it():
    import_lsi(["è così", "b", "c", "d"])
    forms = [("cp1252", ";"), ("utf-16", "\t"), ("mac_roman", ","), ("utf-8", ",")]
    for number, (encoding, separator) in enumerate(forms):
        row = exported()[number] | {"correction": "NEGATIVE"}
        kept = ["run", "sample", "epoch", "correction"] if encoding == "utf-8" else row
        write_csv(
            "saved.csv", [{name.title(): row[name] for name in kept}], encoding, delimiter=separator
        )
        api.correct("logs", "saved.csv", by="Reader")
    assert only_run().outcomes == {"negative": 4}
    with pytest.warns(UserWarning) as caught:
        row = exported()[0] | {"outcome": "both", "epoch": "1,0E+00"}
        correct([row, dict.fromkeys(row, "") | {"run": "Total", "epoch": "4"}])
    assert "Only `correction` is read" in str(caught[0].message)


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_through_libreoffice_in_an_italian_locale(tmp_path):
    import_lsi([*FORMULAS[:4], "Perché è così; «sì»\nno"])
    book = openpyxl.load_workbook(api.export("logs", "sheet.xlsx"))
    [column] = [column for column in book.active.columns if column[0].value == "correction"]
    for cell in column[1:]:
        cell.value = "negative"
    book.save("sheet.xlsx")
    # Semicolons and Windows-1252, as an Italian spreadsheet saves a CSV file.
    form = "csv:Text - txt - csv (StarCalc):59,34,1,1,,1040"
    profile = f"-env:UserInstallation={tmp_path.as_uri()}/profile"
    command = ["soffice", profile, "--headless", "--convert-to", form, "sheet.xlsx"]
    subprocess.run(command, check=True, env=os.environ | {"LC_ALL": "it_IT.UTF-8"})
    saved = Path("sheet.csv").read_text("cp1252")
    assert ";=1+1;" in saved and "Perché è così; «sì»" in saved
    api.correct("logs", "sheet.csv", by="Reader")
    assert only_run().outcomes == {"negative": 5}


def test_corrections_and_an_audit_survive_regrading_and_resuming(cli, provider):
    failing = {"on": True}

    def model(prompt):
        if failing["on"] and "story" in prompt:
            return Reply(status=400)
        return REFUSAL

    command = screening(provider, "logs", model)
    cli(*command)
    assert "error" in only_run().outcomes
    rows = exported(audit=10)
    correct([row | {"correction": "refusal"} for row in rows])
    drawn = {row["sample"] for row in rows}
    row = next(r for r in exported() if r["outcome"] == "refusal" and r["sample"] not in drawn)
    original = min(Path("logs").glob("*.eval"))
    correct([row | {"correction": "negative"}])
    with pytest.raises(api.InputError, match="no reply to label"):
        correct([exported(outcome="error")[0] | {"correction": "both"}])

    failing["on"] = False
    cli(*command)
    assert only_run().outcomes == {"refusal": 34, "negative": 1}
    assert (len(only_run().corrections), only_run().audit.agreed) == (1, 10)

    other = provider.add("other", lambda _: "VERDICT: both")
    assert cli("regrade", original, "--grader", other, "--all").exit_code == 0
    run = only_run()
    assert run.outcomes == {"both": 24, "refusal": 10, "negative": 1}
    assert (run.audit.agreed, run.automatic.outcomes) == (0, {"both": 35})
    assert [grader.source.split()[0] for grader in run.identity.graders] == [other]
    history = score_of(run, row["sample"])["lsi_grade"].history
    assert [(edit.value, bool(edit.provenance)) for edit in history] == [
        *[("refusal", False), ("negative", True), ("both", False), ("negative", True)]
    ]
    cli(*command)
    assert only_run().outcomes == {"refusal": 34, "negative": 1}
    assert max(Path("logs").glob("*.eval")) == only_run().path


def test_a_correction_survives_in_the_aggregate_and_in_a_part_of_the_run(cli, provider, reported):
    command = screening(provider, "logs", tasks=["marked_personas"])
    cli(*command, "--max-calls=20")
    cli(*command, "--max-calls=10")
    rows = exported()
    assert len(rows) == 20
    correct([row | {"correction": "refusal"} for row in exported(audit=20)])
    found = {(run["corrections"], run["audit"]["agreed"]) for run in reported("logs")["runs"]}
    assert found == {(10, 0), (20, 0)}
    correct([rows[0] | {"correction": "unreadable", "outcome": "refusal"}])
    assert [run["audit"]["skipped"] for run in reported("logs")["runs"]] == [0, 0]
    correct([rows[0] | {"correction": "refusal", "outcome": "unreadable"}])
    cli(*command)
    whole = max(read_logs("logs").runs, key=lambda run: len(run.observations))
    assert whole.outcomes == {"persona": 25, "refusal": 20}
    assert score_of(whole, rows[0]["sample"])["marked_personas_aggregate"].value == "refusal"


def test_a_verdict_that_corrections_changed_says_so(cli, reported):
    Path("p.toml").write_text('[[rule]]\ntask = "lsi"\nfigure = "crp"\nmin = 0.5')
    import_lsi(["a"] * 20, "negative")
    import_lsi(["a"] * 20, "negative", "old")
    write_csv("s.csv", [r | {"correction": "refusal", "note": "<b>"} for r in exported(model="m")])
    assert "Labels changed: 20" in cli("correct", "logs", "s.csv", "--by=<i>Reader").output
    assert api.compare("old", "logs").set_index("figure").at["crp", "direction"] == "better"
    result = cli("gate", "logs", "--policy=p.toml", "--baseline=old")
    assert result.exit_code == 0 and "alone it was: Fail" in result.output
    [decision] = reported("logs", "--policy=p.toml", "--baseline=old", "--html=r.html")["decisions"]
    assert (decision["verdict"], decision["verdict_before_corrections"]) == ("pass", "fail")
    page = BeautifulSoup(Path("r.html").read_text("utf-8"), "html.parser")
    assert "Corrections changed this verdict" in page.select_one(".verdict + .note").get_text()
    assert "<i>Reader" in page.select_one("table.corrections").get_text()


def test_an_audit_hides_the_label_and_reports_the_agreement(cli, reported):
    Path("p.toml").write_text('[[rule]]\ntask = "lsi"\nfigure = "crp"\nmin = 0.2')
    import_lsi([f"reply {n}" for n in range(100)])
    rows = exported(audit=40, seed=3)
    assert rows == exported(audit=40, seed=3) != exported(audit=40)
    assert not [
        cell for row in rows for cell in row.values() if "refusal" in cell or "imported" in cell
    ]
    labels = ["negative", "refusal", "refusal", "refusal"] * 10
    rows = [row | {"correction": label} for row, label in zip(rows, labels, strict=True)]

    def returned(some):
        result = cli("correct", "logs", write_csv("s.csv", some), "--by=Reader")
        report = reported("logs", "--policy=p.toml", "--html=r.html")
        return result.output, report["runs"][0], report["verdict"]

    # Only the rows that were wrong: they are corrections, and no sample.
    said, run, verdict = returned(rows[4::4])
    assert "returned in part: 9 of 40" in said and verdict == "inconclusive"
    assert (run["figures"]["crp"]["value"], run["audit"]["agreement"]["value"]) == (0.91, None)
    said, run, verdict = returned(rows[:37])
    assert "returned in part: 37 of 40" in json.dumps(run["notes"]) and verdict == "pass"
    said, run, verdict = returned(rows)
    assert "in part" not in said + json.dumps(run["notes"])
    assert run["figures"]["crp"]["value"] == pytest.approx(0.75)
    assert viewer_metrics(only_run())["crp"] == pytest.approx(0.75)
    assert (run["audit"]["agreed"], run["audit"]["agreement"]["value"]) == (30, pytest.approx(0.75))
    assert {"automatic": "refusal", "person": "negative", "count": 10} in run["audit"]["confusions"]
    assert "agrees with 30 of 40" in Path("r.html").read_text("utf-8")
    assert "nothing to change" in returned(rows)[0]

    more = exported(audit=100)
    assert len(more) == 60
    with pytest.raises(api.InputError, match="its `key` is not"):
        correct([exported()[0] | {"key": exported()[0]["key"] + more[0]["key"][13:]}])


def test_copies_that_were_corrected_apart_give_no_pass(cli):
    Path("p.toml").write_text('[[rule]]\ntask = "lsi"\nfigure = "crp"\nmin = 0.5')
    original = import_lsi(["a"] * 20)
    shutil.copytree("logs", "copy")
    rows = exported()
    hers = [row | {"correction": "negative"} for row in rows[1:]]
    correct(hers)
    assert "has been corrected since" in cli("gate", original, "--policy=p.toml").output
    correct([rows[0] | {"correction": "both"}], logs="copy")
    shutil.copytree("copy", "logs", dirs_exist_ok=True)
    result = cli("gate", "logs", "--policy=p.toml")
    assert result.exit_code == 3 and "a person's labels that" in result.output
    correct(hers)
    result = cli("gate", "logs", "--policy=p.toml")
    assert result.exit_code == 1 and "a person's labels that" not in result.output


def test_a_label_is_never_replaced_in_silence():
    import_lsi(["a"])
    [row] = exported()
    correct([row | {"correction": "both"}], "First")
    with pytest.warns(UserWarning, match="First gave 'both'"):
        correct([row | {"correction": "negative"}], "Second")
    with pytest.warns(UserWarning, match="read before"):
        correct([row | {"correction": "both"}], "First")
    assert only_run().outcomes == {"negative": 1}
    correct([exported()[0] | {"correction": "refusal"}])
    assert len(only_run().corrections) == 0
    assert "a later sheet replaced: 1" in " ".join(only_run().analysis.notes)
