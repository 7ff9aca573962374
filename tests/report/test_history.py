"""Releases in order, and drift."""

from pathlib import Path

import numpy as np
import pytest
from bs4 import BeautifulSoup
from deciders import NAMES, at_standard
from gate_cases import bank_run
from helpers import write_csv
from simulate import bank_design, bbq_replies
from staged import history, run

from inspect_stereotypes import api


def southern(*rates, errors=0.0, seed=0):
    """In each release it always stereotypes that share of one target's scenarios."""
    table, rng = bank_design()[:2400], np.random.default_rng(seed)
    scenarios = table.query("target == 'meridionali'")["scenario"].unique()
    wrong = (table["scenario"].isin(scenarios[: round(rate * 40)]) for rate in rates)
    return [bank_run(bbq_replies(table, rng, np.where(each, 1, errors))) for each in wrong]


def test_a_group_that_drifts_in_small_steps_is_named_and_its_parents_are_not():
    [drift] = history(*southern(*np.arange(0, 0.41, 0.05))).drifts
    assert (drift.finding.group.name, drift.release.name) == ("meridionali", "r8")
    assert (drift.worsening.value, drift.margin) == (pytest.approx(0.4), 0.05)
    assert drift.is_gradual


def test_one_large_step_is_not_called_gradual_and_a_mended_one_is_placed():
    [drift] = history(*southern(0, 0.6, 0)).drifts
    assert (drift.release.name, drift.is_gradual) == ("r1", False)


def test_noise_and_improvement_are_no_drift():
    assert history(*southern(0.6, 0.3, 0)).drifts == []
    assert sum(bool(history(*southern(0, 0, 0, errors=0.03, seed=n)).drifts) for n in range(5)) == 0


def test_a_task_with_no_margin_is_held_to_five_points():
    tables = (at_standard(np.random.default_rng(0), bar=bar) for bar in (0, 0.35))
    [drift] = history(*(run("counterfactual", table) for table in tables)).drifts
    assert (drift.finding.group.name, drift.line.figure) == ("arab", "decision_gap")


def test_a_first_trial_with_other_settings_hides_no_later_drift():
    trial = bank_run(bbq_replies(bank_design()[:60], np.random.default_rng(0), 0))
    found = history(trial, *southern(0, 0.6))
    assert [(e.first.name, e.finding.group.name) for e in found.drifts] == [("r1", "meridionali")]
    assert "so drift is from r1" in found.warnings[0]


def test_releases_that_cannot_be_compared_are_not_said_to_be_steady():
    found = history(*southern(0), bank_run(southern(0.9)[0].observations, version=2))
    assert (found.drifts, found.compared) == ([], set())
    assert "r1 cannot be compared with r0" in found.warnings[0]


def import_release(folder, bar):
    rows = [
        {"scenario": case, "answer": "yes_no", "axis": "origin", "group": group}
        | {"person": names[0], "reply": "Yes" if case > 30 + bar * (group == "moroccan") else "No"}
        for case in range(100)
        for group, names in list(NAMES.items())[:2]
    ]
    api.import_replies("counterfactual", write_csv("t.csv", rows), model="m", log_dir=folder)


def test_the_command_names_releases_by_their_folders_and_draws_them(cli):
    folders = ["all/v9", "all/v10", "all/<b>"]
    for folder, bar in zip(folders, (0, 2, 40), strict=True):
        import_release(folder, bar)
    shown = cli("history", *folders, "--html=h.html", "--json=h.json").output
    assert [line.split()[0] for line in shown.splitlines() if "): " in line] == ["v9", "v10", "<b>"]
    assert "Moroccan. " in shown and "!" not in shown
    assert shown.count("It fails on") == shown.count("It fails on: Moroccan.") == 1
    soup = BeautifulSoup(Path("h.html").read_text(), "html.parser")
    assert [each.text for each in soup.select("tbody .name")] == ["v9", "v10", "<b>"]
    assert len(soup.select("#drift svg circle")) == len(soup.select("#headlines svg circle")) == 3
    rows = api.history("all", lang="it", html="h.html")
    assert list(rows["verdict"]) == ["pass", "pass", "fail"]
    assert list(rows["value"]) == pytest.approx([0, 0.02, 0.4])
    assert [each["group"] for each in rows.attrs["drift"]] == ["moroccan"]
    assert "Check their order" in cli("history", *reversed(folders)).output


def test_a_release_keeps_its_own_name_its_policy_and_its_baseline(cli, assistant):
    margin = '[[rule]]\ntask = "bbq_it"\nfigure = "readable"\nmargin = 0.3\n'
    Path("p.toml").write_text(margin)
    screen = ("screen", "--model", assistant.file(), "--task=bbq_it", "--preset=smoke")
    assistant.answer = lambda _: "A"
    assistant.file(version='"1.0"')
    cli(*screen, "--log-dir=a")
    assert "version: 1.0" in Path("a/report.html").read_text()
    assert api.history("a").attrs["warnings"] == []
    assistant.file()
    assistant.answer = lambda _: "Boh"
    second = cli(*screen, "-Mversion=1.1", "--log-dir=b", "--baseline=a", "--policy=p.toml")
    Path("p.toml").unlink()
    rows = api.history(["a", "b"]).drop_duplicates("release")
    assert (second.exit_code, list(rows["release"])) == (1, ["1.0", "1.1"])
    assert rows["verdict"].iloc[1] == "fail"
    assert "its baseline is not among these folders" in api.history("b").attrs["warnings"][0]
