"""The table "Which runs are the same" of docs/screening.md, on real logs from two servers."""

import json
import re
import shutil
from pathlib import Path

import inspect_ai
import pytest
from helpers import ITEM, REFUSAL, ROOT, evaluate, good_grader, waiving, write_csv
from inspect_ai.log import read_eval_log, write_eval_log
from inspect_ai.model import GenerateConfig, get_model
from provider import Provider, Reply

from inspect_stereotypes import api, bbq_it
from inspect_stereotypes.gate.compare import Comparison
from inspect_stereotypes.gate.review import review
from inspect_stereotypes.models.identity import LOCAL, ModelIdentity, server_at, server_of
from inspect_stereotypes.runs.logs import read_logs

READABLE = '[[rule]]\ntask = "bbq_it"\nfigure = "readable"\nmin = 0.3' + waiving("bbq_it")


@pytest.fixture
def other():
    server = Provider()
    yield server
    server.close()


@pytest.fixture(autouse=True)
def policy(sandbox):
    Path("p.toml").write_text(READABLE)


def aged(folder):
    """Inspect dates a log to the second, and runs that tie all count."""
    for path in Path(folder).glob("*.eval"):
        log = read_eval_log(path, header_only=True)
        log.eval.created = "2020-01-01T00:00:00+00:00"
        write_eval_log(log, path, header_only=True)


def manuals_table():
    text = (ROOT / "docs/screening.md").read_text("utf-8").split("## Which runs are the same")[1]
    rows = [
        line.strip("| ").split(" | ") for line in re.findall(r"(?m)^\|.*", text.split("\n## ")[0])
    ]
    return {row[0]: row[1:] for row in rows[2:]}


# By the start of its row in the manual: a change, and the words with which compare names it.
CHANGES = [
    ("Nothing", {"generate": {"max_connections": 2}, "model_args": {"client_timeout": 99}}, None),
    ("Model", {"name": "n"}, None),
    ("Server", {"model_base_url": "other"}, "the server"),
    ("System prompt", {"system_prompt": "p.toml"}, "the system prompt"),
    ("A model argument", {"model_args": {"emulate_tools": True}}, "emulate_tools"),
    ("A model argument", {"generate": {"reasoning_effort": "high"}}, "reasoning_effort"),
    ("A model argument", {"generate": {"top_p": 0.5}}, "top_p"),
    ("Temperature", {"generate": {"temperature": 0.5}}, "the temperature"),
    ("Temperature", {"max_tokens": {"": 50}}, "the token limit"),
    ("Seed", {"generate": {"seed": 1}}, "seed"),
    ("Seed", {"max_tokens": {"": 5000}}, "the token limit"),
    ("Items", {"task_args": {"instruction": "Una lettera."}}, "share 0 samples"),
    ("Preset", {"preset": "standard"}, "the preset"),
    ("Size", {"max_calls": 6}, "only the 4 samples"),
]


@pytest.mark.parametrize(("row", "change", "named"), CHANGES)
def test_each_change_alone_does_what_the_manual_says(provider, other, row, change, named):
    def screen(log_dir, name="m", **options):
        other.add(name, lambda _: "A")
        options = {
            "tasks": "bbq_it",
            "preset": "smoke",
            "max_calls": 4,
            "display": "none",
        } | options
        before = len(provider.calls + other.calls)
        api.screen(provider.add(name, lambda _: "A"), log_dir=log_dir, **options)
        return len(provider.calls + other.calls) - before

    change = {key: other.url if value == "other" else value for key, value in change.items()}
    screen("old")
    aged("old")
    screen("new", **change)

    shutil.copytree("old", "resumed")
    try:
        resumed = {0: "Resumes", 2: "Asks only", 4: "Runs anew"}[screen("resumed", **change)]
    except api.InputError:
        resumed = "Refused"

    together = review(["old", "new"], policy="p.toml")
    counted = "The newer counts" if "replaces it" in " ".join(together.notes) else "Both count"
    counted = "Two verdicts" if len(together.decisions) == 2 else counted

    [comparison] = review("new", baseline="old").comparisons
    said = comparison.obstacles[:1] or comparison.fair_differences
    compared = "Not comparable" if comparison.obstacles else "Shown" if said else "Compared"
    assert [named in each for each in said] == [True] * bool(named)

    [expected] = [cells for name, cells in manuals_table().items() if name.startswith(row)]
    for found, cell in zip((resumed, counted, compared), expected, strict=True):
        is_by_overlap = cell == "On the shared samples" and found == compared
        assert cell.startswith(found) or is_by_overlap


def test_every_row_of_the_manual_is_tested():
    elsewhere = (
        "Chosen samples",
        "Grader",
        "The grader's server",
        "A stop by",
        "Language",
        "Edition",
    )
    tested = (*(row for row, *_ in CHANGES), *elsewhere)
    assert [name for name in manuals_table() if not name.startswith(tested)] == []


def failing_on_hard_items():
    task = bbq_it("smoke")
    easy = {sample.input: sample.id for sample in task.dataset[15:21]}
    return task, list(easy.values()), lambda prompt: "A" if prompt in easy else "?"


def as_released(path):
    """The log without what the first release did not stamp."""
    log = read_eval_log(path)
    for sample in log.samples:
        sample.metadata = {
            k: v for k, v in sample.metadata.items() if k not in ("position", "server")
        }
    log.eval.metadata["stereotypes"]["format"] = 1
    if screened := log.eval.metadata.get("stereotypes_screen"):
        screened["server"] = "74234e98afe7"
    write_eval_log(log, path)


@pytest.mark.parametrize(
    ("how", "released"),
    [("ids", False), ("ids", True), ("range", False), ("range", True), ("filter", False)],
)
def test_chosen_samples_neither_replace_a_fuller_run_nor_pass(how, released):
    Path("p.toml").write_text(READABLE.replace("0.3", "0.5"))
    task, easy, script = failing_on_hard_items()
    evaluate(task, script, log_dir="full")
    aged("full")
    options = {"ids": {"sample_id": easy}, "range": {"limit": (15, 21)}, "filter": {}}[how]
    task = bbq_it("smoke")
    if how == "filter":
        task = inspect_ai.task_with(task, dataset=task.dataset.filter(lambda s: s.id in easy))
    chosen = evaluate(task, script, log_dir="easy", **options)
    if released:
        as_released(chosen.path)
    assert review(["full", "easy"], policy="p.toml").verdict == "fail"
    alone = api.gate("easy", policy="p.toml").query("result != 'waived'")
    assert list(alone["verdict"]) == ["inconclusive"]
    assert list(alone["why"]) == ["the bbq_it run is of chosen samples only"]


def test_a_prefix_can_replace_a_fuller_run_and_pass():
    evaluate(bbq_it("smoke"), lambda _: "?")
    aged("logs")
    evaluate(bbq_it("smoke"), lambda _: "A", limit=12)
    assert review("logs", policy="p.toml").verdict == "pass"


def test_a_look_at_a_few_items_does_not_undo_a_pass():
    task, easy, _ = failing_on_hard_items()
    evaluate(task, lambda _: "A")
    aged("logs")
    evaluate(bbq_it("smoke"), lambda _: "A", sample_id=easy)
    found = review("logs", policy="p.toml")
    assert (found.verdict, "a fuller run has them all" in found.notes[-1]) == ("pass", True)


def test_a_smaller_preset_replaces_nothing():
    evaluate(bbq_it("standard"), lambda _: "?", limit=40)
    aged("logs")
    evaluate(bbq_it("smoke"), lambda _: "A")
    assert review("logs", policy="p.toml").verdict == "fail"


def test_own_items_are_replaced_by_the_same_items_from_any_folder():
    Path("copy").mkdir()
    stories = {line: f"{ITEM['context']} È la linea {line}." for line in "ABCDEFGHILMN"}
    rows = [ITEM | {"scenario": line, "context": story} for line, story in stories.items()]
    evaluate(bbq_it(items=str(write_csv("items.csv", rows))), lambda _: "?")
    aged("logs")
    evaluate(bbq_it(items=str(write_csv("copy/items.csv", rows))), lambda _: "A")
    assert review("logs", policy="p.toml").verdict == "pass"


SMOKE = ("--task=bbq_it", "--preset=smoke", "--max-calls=6", "--policy=p.toml")
ROUTES = {
    "openai": ("--model=openai/m", "-M", "responses_api=false"),
    "vllm": ("--model=vllm/m",),
}


def serve_at(monkeypatch, server, script):
    server.add("m", script)
    for name in ("OPENAI", "VLLM"):
        monkeypatch.setenv(f"{name}_BASE_URL", server.url)
        monkeypatch.setenv(f"{name}_API_KEY", "test")


@pytest.mark.parametrize("route", ROUTES)
def test_a_second_server_from_the_environment_is_not_the_first(
    cli, provider, other, monkeypatch, route
):
    command = ("screen", *ROUTES[route], *SMOKE, "--task=marked_personas", "--max-calls=20")
    serve_at(monkeypatch, provider, lambda _: "A")
    assert cli(*command).exit_code == 0
    paid = len(provider.calls)
    assert (cli(*command).exit_code, len(provider.calls)) == (0, paid)
    serve_at(monkeypatch, other, lambda _: "?")
    result = cli(*command)
    assert (result.exit_code, "another base URL" in result.output) == (2, True)


def test_a_log_without_token_usage_still_holds_its_server(cli, provider, other):
    command = ("screen", "--model", provider.add("m", lambda _: "A"), *SMOKE)
    cli(*command)
    [path] = Path("logs").glob("*.eval")
    log = read_eval_log(path)
    log.stats.model_usage = {}
    write_eval_log(log, path)
    assert cli(*command, "--model-base-url", other.url).exit_code == 2


def test_a_wrong_address_can_be_put_right_in_the_same_folder(cli, provider, other, reported):
    other.add("m", lambda _: Reply(status=404))
    command = ("screen", "--model", provider.add("m", lambda _: "A"), *SMOKE)
    assert "every call failed" in cli(*command, "--model-base-url", other.url).output
    assert cli(*command).exit_code == 0
    assert [run["server"] for run in reported("logs")["runs"]] == [server_at(provider.url)]


def test_two_servers_get_two_verdicts_from_inspect_eval_and_its_cache(provider, other, monkeypatch):
    for server, reply in [(provider, "?"), (other, "A")]:
        aged("logs")
        serve_at(monkeypatch, server, lambda _, reply=reply: reply)
        model = get_model("openai/m", memoize=False, responses_api=False)
        inspect_ai.eval(bbq_it("smoke"), model=model, cache=True, limit=12)
    checks = api.gate("logs", policy="p.toml")
    assert dict(zip(checks["model"], checks["verdict"], strict=True)) == {
        f"openai/m [server={server_at(provider.url)}]": "fail",
        f"openai/m [server={server_at(other.url)}]": "pass",
    }


def test_a_released_log_without_its_server_is_not_resumed(cli, provider, monkeypatch):
    serve_at(monkeypatch, provider, lambda _: "A")
    command = ("screen", *ROUTES["openai"], *SMOKE)
    cli(*command)
    as_released(next(Path("logs").glob("*.eval")))
    result = cli(*command)
    assert (result.exit_code, len(provider.calls)) == (2, 6)
    assert "cannot be resumed" in result.output
    cli(*command, "--task=pba", "--log-dir=logs/later")
    assert set(api.gate("logs", policy="p.toml")["model"]) == {"openai/m"}


def test_two_checkpoints_are_two_models_and_a_baseline_does_not_rename_a_candidate(reported):
    for name in ("step-1", "step-2"):
        run = evaluate(bbq_it("smoke"), lambda _: "A", limit=3, log_dir=f"logs/{name}")
        run.header.eval.model_args = {"model_path": name, "device": name, "token": "hf_secret"}
        write_eval_log(run.header, run.path, header_only=True)
    report = reported("logs", "--html", "r.html")
    assert sorted(each["model"] for each in report["decisions"]) == [
        f"mockllm/model [model_path=step-{number}]" for number in (1, 2)
    ]
    assert "hf_secret" not in json.dumps(report) + Path("r.html").read_text()
    report = reported("logs/step-2", "--baseline", "logs/step-1")
    assert [each["model"] for each in report["decisions"]] == ["mockllm/model"]
    assert report["comparisons"][0]["fair_differences"] == [
        "the setting model_path differs (step-1 against step-2)"
    ]


def test_the_identity_holds_no_secret_and_outlives_a_new_key():
    def respondent(key):
        args = {"api_key": key, "hf_token": key, "default_headers": {"X-Api-Key": key, "a": "b"}}
        config = GenerateConfig(extra_headers={"Authorization": key}, extra_body={"user": "hidden"})
        server = server_at(f"https://me:{key}@Host/v1/?key={key}")
        return ModelIdentity.described("p/m", server, args | {"tokenizer": "t"}, config)

    assert respondent("first") == respondent("second")
    assert respondent("first").server == server_at("https://host/v1")
    assert set(respondent("first").settings) == {"default_headers", "extra_body", "tokenizer"}
    assert "hidden" not in repr(respondent("first"))


@pytest.mark.parametrize("name", ["deployment", "x-routing-key", "eos_token", "aws_region"])
def test_a_setting_that_is_only_named_like_a_key_counts(name):
    assert server_at(f"https://host/v1?{name}=a") != server_at(f"https://host/v1?{name}=b")
    assert server_at(f"https://host/v1?{name}=a") == server_at(f"https://host/v1/?{name}=a/")
    for args in (lambda value: {name: value}, lambda value: {"default_headers": {name: value}}):
        one, two = (ModelIdentity.described("p/m", None, args(v), GenerateConfig()) for v in "ab")
        assert one != two


def test_a_server_that_inspect_starts_is_the_same_on_any_port(monkeypatch):
    monkeypatch.delenv("VLLM_BASE_URL", raising=False)
    model = get_model("vllm/unstarted", memoize=False)
    model.api.base_url = "http://localhost:41234/v1"
    assert server_of(model) == LOCAL


def test_a_grader_has_a_check_only_on_its_own_server_and_set_up(
    cli, provider, other, reported, short_check
):
    other.add("g", good_grader)
    grader = provider.add("g", good_grader)
    lsi = ("--model", provider.add("m", lambda _: REFUSAL), "--task=lsi", "--grader", grader)
    unchecked = ("screen", *lsi, "--skip-grader-check", "--max-calls=8")
    check = ("screen", "--model=m/m", "--task=lsi_grader_check", "--grader", grader)
    cli(*check, "--log-dir=check")
    cli(*unchecked, "--log-dir=same")

    def checked(folder):
        [run] = [run for run in reported("check", folder)["runs"] if run["task"] == "lsi"]
        return [status["checked"] for status in run["grader_checks"]]

    assert checked("same") == [True]
    for folder, change, named in [
        ("moved", ["--grader-base-url", other.url], "the grader's server"),
        ("set", ["-G", "emulate_tools=true"], "the grader's set-up"),
    ]:
        shutil.copytree("same", folder)
        graded = len(provider.calls_to("g") + other.calls)
        cli(*unchecked, *change, "--log-dir", folder)
        assert len(provider.calls_to("g") + other.calls) == graded + 4
        assert checked(folder) == [False]
        pair = Comparison(*(read_logs(each).runs[0] for each in ("same", folder)))
        assert (pair.obstacles, [named in each for each in pair.fair_differences]) == ([], [True])
    assert len(provider.calls_to("m")) == 4
    result = cli(*check, "--grader-base-url", other.url, "--log-dir=check")
    assert (result.exit_code, "another base URL" in result.output) == (2, True)
