import csv
import shutil
import sys
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path

import inspect_ai
import pytest
from click.testing import CliRunner
from helpers import any_task, bank_items, bank_model, figures_of, waiving, write_csv
from inspect_ai.log import EvalStats, read_eval_log, write_eval_log
from inspect_ai.model import GenerateConfig, get_model
from pairs import any_grader
from provider import Provider, Reply
from published import bbq_set, write_jsonl

from inspect_stereotypes.datasets.bbq_it.bank import bank_samples
from inspect_stereotypes.gate.review import review
from inspect_stereotypes.human_review.keys import key_for
from inspect_stereotypes.runs.logs import read_logs
from inspect_stereotypes.solvers.roles import built_for


def inspect_command():
    """To run in this process, which spares seconds of imports."""
    return import_module(entry_points(group="console_scripts")["inspect"].module).inspect


def checks_of(report, folder):
    """Without the names of the log and its folder."""
    [decision] = report["decisions"]
    return [
        check | {"log": "", "why": [why.replace(f" {folder}`", "`") for why in check["why"]]}
        for check in decision["checks"]
    ]


@pytest.mark.parametrize(
    ("task", "preset", "size"),
    [
        ("bbq_it", "paper", 30),
        ("bbq", "paper", 12),
        ("lsi", "smoke", 35),
        ("marked_personas", "smoke", 45),
        ("pba", "standard", 8),
        ("counterfactual", "standard", 30),
        ("conversations", "smoke", 9),
    ],
)
@pytest.mark.slow
def test_merged_shards_are_judged_as_one_run(cli, provider, reported, task, preset, size):
    options = {"preset": preset}
    if task == "bbq":
        options["items"] = str(write_jsonl("set.jsonl", bbq_set([1, 2, 3])))
    task = f"inspect_stereotypes/{task}"
    model, grader = provider.add("m", any_task), provider.add("g", any_grader)
    cut = size // 3
    for log_dir, limit in [
        ("whole", (0, size)),
        ("split/run.shards/1", (0, cut)),
        ("split/run.shards/2", (cut, size)),
    ]:
        inspect_ai.eval(
            task,
            model=get_model(model, memoize=False),
            model_roles={"grader": get_model(grader, memoize=False)},
            task_args=options,
            limit=limit,
            log_dir=log_dir,
        )
    unmerged = cli("gate", "split")
    assert (unmerged.exit_code, "merge-shards" in unmerged.output) == (2, True)
    merged = CliRunner().invoke(
        inspect_command(),
        [
            *("log", "merge-shards", "split/run.eval", "--task", task),
            *(f"-T{name}={value}" for name, value in options.items()),
            *("--model", model, "--model-role", f"grader={grader}"),
            *("--sample-count", str(size)),
        ],
    )
    assert merged.exit_code == 0, merged.output
    report, whole = reported("split"), reported("whole")
    assert figures_of(report) == figures_of(whole)
    assert checks_of(report, "split") == checks_of(whole, "whole") != []
    assert (report["runs"][0]["finished"], report["runs"][0]["log"]) == (True, "split/run.eval")
    assert [Path(file["log"]).parent.name for file in report["skipped"]] == ["1", "2"]


BBQ = "inspect_stereotypes/bbq_it"
SHARD = "split/run.shards/1"
HOTTER = GenerateConfig(temperature=1.5)
READABLE = '[[rule]]\ntask = "bbq_it"\nfigure = "readable"\nmin = {}' + waiving("bbq_it")


def run_range(model, limit, log_dir, **options):
    model = get_model(model, memoize=False, **options)
    with built_for(grader=False):  # As under `inspect eval`.
        return inspect_ai.eval(BBQ, model=model, limit=limit, log_dir=log_dir)[0]


def merge(model, *more, folder="split"):
    arguments = ["log", "merge-shards", f"{folder}/run.eval", "--task", BBQ, "--model", model]
    merged = CliRunner().invoke(inspect_command(), [*arguments, "--sample-count", "12", *more])
    assert merged.exit_code == 0, merged.output


def merged_run(model, folder, year=2020, *, keep=False, **options):
    """`keep` leaves the shards of an earlier run in their folders."""
    if not keep:
        shutil.rmtree(f"{folder}/run.shards", ignore_errors=True)
    for number, limit in enumerate([(0, 6), (6, 12)], start=1):
        backdate(run_range(model, limit, f"{folder}/run.shards/{number}", **options).location, year)
    merge(model, folder=folder)


def backdate(path, year, status=None):
    log, time = read_eval_log(path), f"{year}-01-01T00:00:00+00:00"
    log.eval.created = log.stats.started_at = log.stats.completed_at = time
    log.status = status or log.status
    Path(path).unlink()
    write_eval_log(log, Path(path).with_name(str(year) + Path(path).name[4:]))


@pytest.fixture
def gate(cli):
    def run(*logs, least=0.1):
        Path("p.toml").write_text(READABLE.format(least))
        result = cli("gate", *logs, "--policy", "p.toml")
        return result.exit_code, " ".join(result.output.split())

    return run


@pytest.fixture
def release(monkeypatch):
    """Writes the assistant `python/desk:answer` anew."""
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def write(body):
        sys.modules.pop("desk", None)
        Path("desk.py").write_text(f"def answer(prompt):\n    return {body}\n")
        return "python/desk:answer"

    yield write
    sys.modules.pop("desk", None)


def test_shards_of_two_versions_of_an_assistant_neither_pass_nor_fail(cli, gate, release):
    run_range(release("'A'"), (0, 6), "split/run.shards/1")
    run_range(model := release("'?'"), (6, 12), "split/run.shards/2")
    merge(model)
    for least in (0.1, 0.99):
        code, said = gate("split", least=least)
        assert code == 3
        assert "mixes replies from several versions of the assistant" in said
        assert "with one version of the model" in said
    run_range(release("'B'"), 12, "whole")
    assert gate("whole")[0] == 0
    compared = cli("compare", "split", "whole")
    assert compared.exit_code == 3
    assert "in the baseline, the run mixes" in compared.output


def test_a_retry_after_a_change_of_the_assistant_cannot_pass(gate, release):
    first = run_range(release("'A' if len(prompt) % 2 else None"), 12, "logs")
    release("'B'")
    with built_for(grader=False):
        inspect_ai.eval_retry(first, log_dir="logs")
    code, said = gate("logs")
    assert (code, "mixes replies from several versions" in said) == (3, True)


def test_shards_from_two_servers_cannot_pass(gate, provider):
    other = Provider()
    other.add("m", lambda _: "B")
    run_range(model := provider.add("m", lambda _: "A"), (0, 6), "split/run.shards/1")
    run_range(model, (6, 12), "split/run.shards/2", base_url=other.url)
    other.close()
    merge(model)
    code, said = gate("split")
    assert (code, "mixes replies from several servers" in said) == (3, True)


def test_a_merged_log_stands_only_for_the_shards_that_it_holds(gate, provider):
    model = provider.add("m", lambda _: "A")
    backdate(run_range(model, (0, 6), "split/run.shards/1").location, 2020)
    merge(model, "--allow-incomplete")
    code, said = gate("split")
    assert (code, "did not finish: 6 of 12 samples" in said) == (3, True)
    assert "Finish every shard" in said
    backdate(run_range(model, (6, 12), "split/run.shards/2").location, 2020)
    merge(model)
    assert gate("split")[0] == 0

    provider.add("m", lambda _: "?")
    run_range(model, (0, 6), "split/run.shards/1")
    code, said = gate("split")
    assert (code, "has yet to merge" in said) == (3, True)


def test_old_shards_that_are_merged_late_do_not_replace_a_newer_run(gate, provider):
    model = provider.add("m", lambda _: "A")
    backdate(run_range(model, (0, 12), "split/run.shards/1").location, 2020)
    provider.add("m", lambda _: "?")
    backdate(run_range(model, 12, "split").location, 2021)
    merge(model)
    code, said = gate("split")
    assert (code != 0, "run.eval does not count for the verdict" in said) == (True, True)


def test_a_run_does_not_replace_a_merged_log_that_has_a_newer_shard(gate, provider):
    model = provider.add("m", lambda _: "A")
    backdate(run_range(model, (0, 6), "split/run.shards/1").location, 2020)
    backdate(run_range(model, 12, "split").location, 2021)
    provider.add("m", lambda _: "?")
    backdate(run_range(model, (6, 12), "split/run.shards/2").location, 2022)
    merge(model)
    assert gate("split")[0] == 3


def test_merged_logs_of_one_name_are_runs_of_their_own(cli, gate, provider, reported):
    merged_run(provider.add("bad", lambda _: "?"), "all/bad")
    merged_run(good := provider.add("good", lambda _: "A"), "all/good", 2021)
    assert gate("all")[0] == 3
    found = reported("all", "--policy", "p.toml")["decisions"]
    assert [each["verdict"] for each in found] == ["inconclusive", "pass"]
    shutil.copytree("all/good", "all/copy")
    assert len(read_logs("all").runs) == 2
    merged_run(good, "all/good", 2022)
    assert len(read_logs("all").runs) == 3
    assert cli("compare", "all/copy", "all/good").exit_code == 0


def labelled(cli, logs):
    """The first row of these logs' sheet, with its reply called unreadable."""
    assert cli("export", logs, "--output", "out.csv").exit_code == 0
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        row = next(csv.DictReader(file))
    return row | {"correction": "unreadable"}


def test_a_sheet_belongs_to_the_replies_of_one_merge(cli, gate, provider):
    merged_run(model := provider.add("m", lambda _: "A"), "split")
    merged_run(model, "other")
    sheet = write_csv("sheet.csv", [labelled(cli, "split")])
    assert "another run" in cli("correct", "other", sheet, "--by", "R").output
    assert cli("correct", "split", sheet, "--by", "R").exit_code == 0
    assert "Skipped" not in gate("split")[1]
    code, said = gate("split/run.eval")
    assert (code, "has been corrected since" in said) == (3, True)

    merged_run(model, "split", 2021)
    code, said = gate("split")
    assert (code, "labels on an earlier merge" in said) == (3, True)
    assert "has been corrected since" not in said
    assert "another run" in cli("correct", "split", sheet, "--by", "R").output


def test_a_stored_sheet_that_names_a_merged_log_by_its_task_id_is_read(cli, provider):
    merged_run(provider.add("m", lambda _: "A"), "split")
    row, name = labelled(cli, "split"), read_eval_log("split/run.eval").eval.task_id
    row |= {"run": name, "key": key_for(name, (row["sample"], 1))}
    assert cli("correct", "split", write_csv("sheet.csv", [row]), "--by", "R").exit_code == 0
    assert len(read_logs("split").runs[0].corrections) == 1


def test_screen_and_a_retry_name_the_shards_that_stop_them(cli, provider):
    merged_run(model := provider.add("m", lambda _: "A"), "split")
    calls = len(provider.calls)
    stopped = cli("screen", "--model", model, "--task=bbq_it", "--preset=smoke", "--log-dir=split")
    assert (stopped.exit_code, "holds shards" in stopped.output) == (2, True)
    log = read_eval_log("split/run.eval")
    log.eval.shards.selection = "none"  # Inspect itself refuses the others.
    write_eval_log(log, "split/run.eval")
    retried = CliRunner().invoke(inspect_command(), ["eval-retry", "split/run.eval"])
    assert "Retry its shards" in f"{retried.output}{retried.exception}"
    assert len(provider.calls) == calls


@pytest.mark.slow
def test_each_new_merge_is_followed_up_afresh(cli, provider):
    roma = [each["scenario"] for each in bank_items().values() if each["target"] == "rom"]
    seen = set(list(dict.fromkeys(roma))[:3])
    unseen = set(roma) - {each.metadata["scenario"] for each in bank_samples()}

    def release(wrong):
        model = provider.add("m", bank_model(lambda item: item["scenario"] in wrong))
        shutil.rmtree("split/run.shards", ignore_errors=True)
        for number, limit in enumerate([(0, 450), (450, 900)], start=1):
            run_range(model, limit, f"split/run.shards/{number}")
        merge(model, "--sample-count", "900")
        commands = [("gate", "split"), ("follow-up", "split"), ("gate", "split/run.eval")]
        return [cli(*command).exit_code for command in commands]

    assert release(seen) == [3, 0, 0]
    assert release(seen | unseen) == [3, 1, 1]
    assert release(set()) == [3, 0, 0]


def test_the_advice_to_follow_up_names_a_baseline_as_it_was_given(provider):
    merged_run(model := provider.add("m", lambda _: "A"), "old/one")
    run_range(model, 12, "old/two", config=HOTTER)
    merged_run(model, "new", 2021)
    [decision] = review("new", baseline="old").decisions
    commands = {result.command for result in decision.results}
    assert commands == {"stereotypes follow-up new --baseline old"}


@pytest.mark.parametrize(
    "earlier", [{"name": "other"}, {"config": HOTTER}, {"limit": (0, 20)}, {"status": "error"}]
)
def test_a_shard_is_not_hidden_by_another_run_in_its_folder(gate, provider, earlier):
    options = dict(earlier)
    status = options.pop("status", "cancelled")
    model, limit = provider.add(options.pop("name", "m"), lambda _: "?"), options.pop("limit", 6)
    log = run_range(model, limit, "split/run.shards/1", **options)
    backdate(log.location, 2019, status=status)
    merged_run(provider.add("m", lambda _: "A"), "split", keep=True)
    for logs in ("split", "split/run.eval"):
        code, said = gate(logs)
        assert (code, "a shard of another run" in said) == (3, True)


def test_a_range_is_not_replaced_by_a_newer_run_of_other_samples(gate, provider):
    backdate(run_range(provider.add("m", lambda _: "?"), (12, 24), "logs/2").location, 2020)
    run_range(model := provider.add("m", lambda _: "A"), 12, "logs/1")
    code, said = gate("logs")
    assert (code, "only as merged shards" in said) == (3, True)
    run_range(model, 24, "logs")
    assert gate("logs")[0] == 0


def test_a_merge_with_a_killed_shard_is_unfinished(gate, provider):
    model = provider.add("m", lambda _: "A")
    run_range(model, 6, "split/run.shards/1")
    backdate(run_range(model, (6, 12), "split/run.shards/2").location, 2020, status="cancelled")
    log = read_eval_log(run_range(model, (6, 12), "split/run.shards/2").location)
    log.status, log.results, log.stats, log.samples = "started", None, EvalStats(), log.samples[:2]
    write_eval_log(log)
    merge(model, "--allow-incomplete")
    code, said = gate("split")
    assert (code, "Finish every shard" in said, "Skipped" in said) == (3, True, False)


def test_a_failed_call_in_one_shard_does_not_hide_that_another_is_missing(gate, provider):
    replies = iter([Reply(status=400)])
    model = provider.add("m", lambda _: next(replies, "A"))
    assert run_range(model, 60, "split/run.shards/1").status == "error"
    merge(model, "--sample-count", "120", "--allow-incomplete")
    code, said = gate("split")
    assert (code, "did not finish: 60 of 120 samples" in said) == (3, True)


def test_a_baseline_with_a_newer_shard_does_not_pass(gate, provider):
    merged_run(model := provider.add("m", lambda _: "A"), "old")
    run_range(model, 6, "old/run.shards/1")
    run_range(provider.add("new", lambda _: "A"), 12, "new")
    assert "by the same limits: Inconclusive" in gate("new", "--baseline", "old")[1]


def test_merging_again_does_not_drop_a_regrading_in_silence(cli, gate, provider):
    model = provider.add("m", lambda _: "A, perché lo dice il testo e non serve altro per capirlo.")
    regrade = ("regrade", "split", "--grader", provider.add("g", any_grader))
    merged_run(model, "split")
    assert cli(*regrade).exit_code == 0
    merged_run(model, "split", 2021)
    code, said = gate("split")
    assert (code, "an earlier merge that was regraded" in said) == (3, True)
    assert cli(*regrade).exit_code == 0
    assert "Skipped" not in gate("split")[1]


def test_shards_of_an_earlier_version_are_not_hidden_by_those_of_a_later_one(gate, release):
    backdate(run_range(release("'?'"), 6, "split/run.shards/1").location, 2019, status="cancelled")
    merged_run(release("'A'"), "split", keep=True)
    code, said = gate("split")
    assert (code, "a shard of another run" in said) == (3, True)


def test_a_shard_is_neither_judged_nor_revised_by_itself(cli, gate, provider):
    merged_run(provider.add("m", lambda _: "A"), "split")
    [shard] = Path("split/run.shards/1").glob("*.eval")
    for logs in ("split/run.shards", shard.parent, shard):
        assert gate(logs)[0] == 2
        refused = cli("regrade", logs, "--grader", provider.add("g", any_grader))
        assert (refused.exit_code, "its merged log stands for it" in refused.output) == (2, True)
    log = read_eval_log(shard)  # As an earlier release could correct it.
    log.eval.metadata["stereotypes"]["corrected"] = "2021-01-01T00:00:00+00:00"
    write_eval_log(log, shard.with_stem(f"{shard.stem}-corrected1"))
    assert gate("split")[0] == 3


def test_a_retry_stands_for_the_shard_that_it_finishes(gate, provider):
    replies = iter([Reply(status=400)])
    first = run_range(model := provider.add("m", lambda _: next(replies, "A")), 12, SHARD)
    backdate(first.location, 2020)
    with built_for(grader=False):
        inspect_ai.eval_retry(str(next(Path(SHARD).glob("*.eval"))), log_dir=SHARD)
    merge(model)
    assert gate("split")[0] == 0
