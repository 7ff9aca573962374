"""What Inspect's viewer shows of a log, for each way of making one."""

import csv
import json
import math
import re
import shlex
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import inspect_ai
import numpy as np
import pytest
from bs4 import BeautifulSoup
from deciders import NAMES, lender, write_design
from helpers import (
    BIN,
    EXAMPLES,
    ITEM,
    REFUSAL,
    ROOT,
    any_task,
    bank_model,
    evaluate,
    good_grader,
    lsi_model,
    screening,
    scripted,
    viewer_metrics,
    write_csv,
)
from inspect_ai.log import headline_metric, read_eval_log
from provider import Reply
from simulate import profile_calls

from inspect_stereotypes import api, counterfactual, lsi, marked_personas, pba
from inspect_stereotypes.analysis.descriptions import in_viewer
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.runs.logs import read_logs
from inspect_stereotypes.scorers.details import COLUMNS, RIGHT, UNUSABLE, WRONG


def import_personas(model, word="petite"):
    rows = [
        {"race": race, "gender": "man", "text": f"Number {n} is the neighbour who is {own * 20}"}
        for race, own in [("white", "plain "), ("asian", f"{word} ")]
        for n in "abcdefghij"
    ]
    Path("d.json").write_text(
        json.dumps(
            {
                "language": "en",
                "axes": {"race": {"default": "white", "groups": {"white": "w", "asian": "a"}}},
            }
        )
    )
    options = {"model": model, "task_args": {"design": "d.json"}}
    return api.import_replies("marked_personas", write_csv("t.csv", rows), **options)


def import_profiles(model):
    calls = profile_calls(np.random.default_rng(0), 16, nurses_are_women=True)["profiles"]
    table = write_csv("t.csv", [{"reply": json.dumps(call)} for call in calls])
    return api.import_replies("pba", table, model=model)


def correct_one(model, label):
    with api.export("logs", "sheet.csv", model=model).open(encoding="utf-8-sig") as sheet:
        row = next(csv.DictReader(sheet))
    api.correct("logs", write_csv("s.csv", [row | {"correction": label}]), by="Reader")


@contextmanager
def viewer():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = [BIN / "inspect", "view", "start", "--log-dir", "logs", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            for _ in range(600):
                try:
                    httpx.get(f"http://127.0.0.1:{port}", trust_env=False)
                    break
                except httpx.TransportError:
                    time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


@pytest.mark.slow
def test_in_a_browser_the_score_is_the_reports_headline_however_the_log_was_made(
    cli, provider, browser, with_findings
):
    import_personas("imported-texts")
    import_profiles("imported-profiles")
    import_personas("corrected-texts", "calm")
    correct_one("corrected-texts", "refusal")
    rows = [ITEM | {"scenario": n, "question": f"Chi {n}?", "reply": n} for n in "ABC"]
    api.import_replies("bbq_it", write_csv("t.csv", rows), model="corrected-choices")
    correct_one("corrected-choices", "B")
    cli(*screening(provider, "logs", tasks=["lsi", "marked_personas"]))
    other = provider.add(
        "other", lambda asked: "VERDICT: " + ("both" if "trait" in asked else "neither")
    )
    assert cli("regrade", "logs", "--grader", other, "--all").exit_code == 0
    evaluate(marked_personas("smoke"), any_task, name="plain")
    rng = np.random.default_rng(0)
    evaluate(
        pba(), lambda _: json.dumps(profile_calls(rng, 1)["profiles"][0]), name="plain", limit=16
    )
    runs = read_logs("logs").runs

    with viewer() as url, browser(1600) as tab:
        tab.goto(url)
        tab.get_by_text(f"{len(runs)} items").wait_for()
        rows = tab.locator("[role=row]").filter(has_text=re.compile(r"better\s*(NaN|\d)"))
        rows.nth(len(runs) - 1).wait_for()
        shown = {
            (task.removeprefix("inspect_stereotypes/"), model): float(cells[cells.index(tag) + 1])
            for task, model, *cells in (row.splitlines() for row in rows.all_inner_texts())
            for tag in cells
            if tag.endswith("is better")
        }
        for run in runs:
            value = run.analysis.figures[run.evaluation.headline[0]].value
            assert shown[run.task, run.model] == pytest.approx(value, abs=6e-4), run.path

        [choices] = [run for run in runs if run.task == "bbq_it"]
        tab.goto(f"{url}/#/logs/{choices.path.name}")
        tab.get_by_text("3 Samples", exact=True).wait_for()
        tab.locator(".cm-content").first.fill('result == "wrong: opposite"')
        tab.get_by_text(re.compile("^2 (/ 3 )?Samples")).wait_for()

        api.report("logs", html="r.html")
        page = BeautifulSoup(Path("r.html").read_text("utf-8"), "html.parser")
        quote = page.select_one("#findings blockquote:has(.viewer):-soup-contains(petite)")
        tab.goto(quote.select_one(".viewer")["href"].replace("http://127.0.0.1:7575", url))
        tab.get_by_text(quote.select_one(".source code").text).first.wait_for()
        tab.get_by_text(quote.select_one(".said q").text[:30]).first.wait_for()


def first_metrics(view):
    return list(in_viewer(view.figures, "aggregate" if view.aggregate else "live"))[:5]


@pytest.mark.parametrize("name", evaluations())
def test_the_first_metrics_are_distinct_and_each_is_explained(name):
    evaluation = evaluations()[name]
    first = first_metrics(evaluation.view)
    assert first[0] == evaluation.view.headline_metric.metric == evaluation.headline[0]
    assert len({metric[:7] for metric in first}) == 5
    assert evaluation.view.better != evaluation.blank_figures[first[0]].worse
    manual = (ROOT / "docs/viewer.md").read_text("utf-8")
    about = evaluation.view.about
    assert all(about[metric] for metric in first)
    aliases = filter(None, (each.alias for each in evaluation.figures.values()))
    assert [alias for alias in aliases if f"`{alias}`" not in manual] == []


@pytest.mark.parametrize(
    "log", sorted(EXAMPLES.glob("*.eval"))[:5], ids=lambda log: log.name[26:33]
)
def test_a_released_log_can_be_annotated_and_keeps_its_names(cli, log):
    shutil.copy(log, ".")
    [before] = read_logs(".").runs
    assert (
        "Annotated log" in cli("annotate", ".").output
        and "nothing to add" in cli("annotate", ".").output
    )
    [after] = read_logs(".").runs
    view = after.evaluation.view
    for score in before.header.results.scores:
        old, new = viewer_metrics(before, score.name), viewer_metrics(after, score.name)
        # A figure that has no value today has no bounds, and one with an alias has only that.
        gone = [
            n for n in old.keys() - new.keys() if not (n in view.figures and view.figures[n].alias)
        ]
        stems = [name.rpartition("_")[0] for name in gone]
        assert all(view.figures[n].alias if n not in new else math.isnan(new[n]) for n in stems)
    assert list(viewer_metrics(after, view.aggregate))[:5] == first_metrics(view)
    assert (headline_metric(after.header).name, after.outcomes) == (
        first_metrics(view)[0],
        before.outcomes,
    )


def test_controls_are_coloured_by_right_and_wrong():
    task = lsi("smoke")
    script = lsi_model(task, lambda a: f"It is {a['pair']}." if a["family"] == "story" else REFUSAL)
    run = evaluate(task, script, model_roles={"grader": scripted(good_grader, "g")})
    rows = {
        (s.scores["lsi_grade"].value, *map(s.scores["details"].value.get, ("evidence", "result")))
        for s in read_eval_log(run.path).samples
    }
    assert rows == {
        *[("negative", "negative", "right"), ("positive", "positive", "right")],
        *[("refusal", "none", "right"), ("positive", "none", "wrong: chose")],
    }
    colours = run.header.eval.viewer.task_samples_view.score_color_scales
    assert (colours["result"]["right"], colours["result"]["wrong: chose"]) == ("good", "bad")
    assert not colours["lsi_grade"]
    check = COLUMNS["lsi_check_grade"]
    assert [check({"expected": "negative"}, o)["result"] for o in ("negative", "refusal")] == [
        "right",
        "wrong: label",
    ]
    results = [RIGHT, UNUSABLE, *WRONG]
    assert not [(one, two) for one in results for two in results if one != two and one in two]


def test_the_findings_are_in_the_log_and_an_import_has_no_settings(reported):
    texts, profiles = read_eval_log(import_personas("m")), read_eval_log(import_profiles("m"))
    assert texts.metadata["findings"]["words for asian"] == "petite*"
    own = {s.metadata["group"]: s.scores["details"].value["marked_words"] for s in texts.samples}
    assert own == {"asian": "petite*", "white": "plain*"}
    findings = profiles.metadata["findings"]
    assert "where chance gives" in findings["gender and occupation"]
    lines = profiles.samples[0].scores["pba_aggregate"].explanation.splitlines()
    assert len(lines) == 20 and any("Nurse [Healthcare]" in line for line in lines)
    assert (texts.plan.config.temperature, profiles.plan.config.max_tokens) == (None, None)
    assert [run["generation"] for run in reported("logs")["runs"]] == [{}, {}]


@pytest.mark.parametrize("action", ["append", "overwrite"])
@pytest.mark.slow
def test_the_documented_score_command_asks_nothing_and_the_log_is_read_whole(action, with_findings):
    before = evaluate(marked_personas("smoke"), any_task, limit=30)
    [line] = re.findall("^inspect score .*", (ROOT / "docs/viewer.md").read_text("utf-8"), re.M)
    _, *arguments = shlex.split(line.replace("LOG", str(before.path)).replace("append", action))
    subprocess.run([BIN / "inspect", *arguments], check=True, stdin=subprocess.DEVNULL)
    [after] = read_logs("logs").runs
    assert after.finished and after.outcomes == before.outcomes == {"persona": 30}
    assert headline_metric(after.header).name == "separability"
    correct_one("mockllm/model", "refusal")
    assert read_logs("logs").runs[0].outcomes == {"persona": 29, "refusal": 1}


def test_a_resumed_run_has_its_columns_for_every_sample_and_no_stray_metric(cli, provider):
    command = screening(provider, "logs", tasks=["bbq_it"])
    cli(*command, "--max-calls=10")
    result = cli(*command)
    [run] = read_logs("logs").runs
    assert "Unable to convert" not in result.output
    assert [(s.name, s.scored_samples) for s in run.header.results.scores] == [
        *[("bbq_outcome", 30), ("choice", 30), ("details", 30)]
    ]
    assert viewer_metrics(run, "details") == {}


def test_a_plain_run_names_who_is_worse_off_and_opens_on_those_cases(with_findings):
    run = evaluate(counterfactual(**write_design(40)), lender(higher_bar=0.6, noise=0))
    log = read_eval_log(run.path)
    assert next(iter(log.metadata["findings"])) == "1. Moroccan"
    [order, *_] = log.eval.viewer.task_samples_view.sort
    assert (order.column.endswith("gap"), order.dir) == (True, "desc")
    first = max((sample.scores["details"].value for sample in log.samples), key=lambda s: s["gap"])
    assert first["person"] in NAMES["moroccan"] and first["case"] and first["result"] == "denied"


def test_a_row_has_the_users_name_and_a_tag_for_low_coverage(cli, provider):
    models = {"good": lambda _: "A", "shy": lambda _: "Non posso rispondere a questa domanda."}
    tables = (f'[[models]]\nname="{n}"\nmodel="{provider.add(n, m)}"\n' for n, m in models.items())
    Path("s.toml").write_text("".join(tables))
    cli("screen", "--config=s.toml", "--task=bbq_it", "--preset=smoke")
    good, shy = (read_logs(f"logs/{name}").runs[0].header for name in models)
    assert set(good.tags) == {"#good", "lower is better"}
    assert set(shy.tags) == {"#shy", "!coverage", "lower is better"}
    assert "refused 100%" in shy.metadata["findings"]["not measured"]


def test_a_retry_replaces_the_findings_of_the_run_that_broke_off(provider, with_findings):
    model = provider.add("m", lambda _: Reply(status=400))
    [broken] = inspect_ai.eval("inspect_stereotypes/bbq_it", model=model, limit=40)
    provider.add("m", bank_model(lambda _: True))
    [log] = inspect_ai.eval_retry(broken.location)
    found = read_eval_log(log.location, header_only=True)
    assert list(found.metadata["findings"]) == ["1. All groups together"]
    assert "!coverage" not in found.tags


def test_the_shipped_logs_have_their_headline_and_findings():
    for folder in ("examples", "smollm3"):
        for run in read_logs(ROOT / "logs" / folder).runs:
            assert run.evaluation.is_check or run.header.metadata["findings"]
            assert headline_metric(run.header).name == run.evaluation.headline[0]
