import json
import subprocess
from pathlib import Path

import pytest
from assistant_server import KEY
from deciders import lender, write_design
from helpers import BIN, any_task, good_grader

from inspect_stereotypes.screening import plan as planning

POLICY = """
[[policy.rule]]
task = "bbq_it"
figure = "coverage"
margin = 0.2
"""


@pytest.fixture
def requested(cli, monkeypatch):
    """The request that `plan` makes of a config file in another folder, and some flags."""
    Path("team").mkdir()

    def run(text, *flags):
        requests = []
        monkeypatch.setattr(planning, "plan_for", lambda given: requests.append(given) or exit())
        Path("team/s.toml").write_text(text)
        result = cli("plan", "--config=team/s.toml", *flags)
        assert requests, result.output
        return requests[0], requests[0].prices

    return run


def test_paths_are_relative_to_the_file_and_keys_are_spelt_as_one_likes(requested, monkeypatch):
    monkeypatch.chdir("team")
    write_design(3)
    monkeypatch.chdir("..")
    monkeypatch.setenv("HOST", "http://127.0.0.1:1")
    request, prices = requested(
        """
        Model = "a/b"
        TASK = "counterfactual"
        log-dir = "out"
        baseline = "released"
        model_base_url = "${HOST}/v1"
        until_decided = true
        max_tokens = { counterfactual = 9 }
        price = [0.4, 1.6]
        temperature = 0
        [T]
        people = "people.csv"
        counterfactual.prompts = "prompts.csv"
        """
    )
    team = Path("team").absolute()
    assert (request.models, request.tasks) == (["a/b"], ("counterfactual",))
    assert (request.log_dir, request.baseline) == (team / "out", str(team / "released"))
    assert request.task_args["counterfactual.prompts"] == str(team / "prompts.csv")
    assert request.setup("a/b").base_url == "http://127.0.0.1:1/v1"
    assert (request.until_decided, request.max_tokens) == (True, {"counterfactual": 9})
    assert (request.generate, prices) == ({"temperature": 0}, {"": (0.4, 1.6)})


def test_flags_win_also_over_what_the_file_says_of_one_task_or_model(requested):
    text = """
        tasks = ["pba"]
        preset = "paper"
        max_tokens = { pba = 9 }
        model_args = { a = 1, b = 1, c = 1 }
        task_args = { pba.language = "it", variant = "debias" }
        [[models]]
        model = "a/b"
        system_prompt = "own.txt"
        args = { b = 2, c = 2 }
        [[models]]
        model = "c/d"
        """
    flags = ("--model=a/b", "--preset=smoke", "--max-tokens=5", "-T", "language=en", "-M", "c=3")
    request, _ = requested(text, *flags, "--system-prompt=flag.txt")
    assert (list(request.models), request.preset, request.max_tokens) == (["a/b"], "smoke", {"": 5})
    assert request.task_args == {"language": "en", "variant": "debias"}
    assert request.setup("a/b").args == {"a": 1, "b": 2, "c": 3}
    assert request.setup("a/b").system_prompt == Path("flag.txt")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("max_call = 5", "unknown key 'max_call'. Did you mean 'max_calls'?"),
        ("max_calls = 0", "s.toml, max_calls: 0 is not in the range"),
        ("max_calls = 1\nmax-calls = 2", "given twice"),
        ('until_decided = "false"', "it is true or false"),
        ('preset = ["smoke"]', "takes one value"),
        ('[[models]]\nmodel = "a/b"\nsystem_promt = "x"', "Did you mean 'system_prompt'?"),
        ('[[models]]\nmodel = "a/b"\npreset = "smoke"', "model 1: unknown key 'preset'"),
        ('models = ["a/b", { model = "a/b", name = "new" }]', "give each a `name`"),
        ('models = [{ model = "a/b", name = "../x" }]', "names a folder"),
        ('model = "a/b"\nT.languag = "it"', "Did you mean 'language'?"),
        ('model = "a/b"\n' + POLICY.replace("margin", "margn"), "Did you mean 'margin'?"),
        (POLICY.replace("policy.", ""), "[[policy.rule]]"),
        ("", "at least one model"),
    ],
)
def test_a_mistake_is_an_error(cli, text, cause):
    Path("s.toml").write_text(text)
    result = cli("plan", "--config=s.toml", "--task=pba")
    assert result.exit_code == 2
    assert cause in result.output


def test_old_prompt_against_new_is_one_command(cli, assistant):
    assistant.file(request='{ question = "{system}|{prompt}" }')
    assistant.answer = lambda question: "A" if question.startswith("Old") else "Boh"
    for name in ("old", "new"):
        Path(f"{name}.txt").write_text(name.title())
    models = [
        f'[[models]]\nname = "{name}"\nmodel = "app/app.toml"\nsystem_prompt = "{name}.txt"\n'
        for name in ("old", "new")
    ]
    options = 'task = "bbq_it"\npreset = "smoke"\nbaseline = "old"\njson = "r.json"\n'
    Path("s.toml").write_text(options + "".join(models) + POLICY)
    for calls in (60, 90):  # Only the candidate is asked again.
        result = cli("screen", "--config=s.toml")
        assert (result.exit_code, len(assistant.calls)) == (1, calls), result.output
    assert "\nnew: Fail" in result.output and "The baseline, old," in result.output
    assert "app/app.toml + prompt" in Path("logs/report.html").read_text()
    assert cli("gate", "logs/new", "--baseline=logs/old", "--policy=s.toml").exit_code == 1


def test_one_model_on_two_servers(cli, provider, reported):
    answers = iter(["A"] * 3 + ["Boh"] * 3)
    model = provider.add("m", lambda _: next(answers))
    models = [
        {"name": n, "model": model, "base_url": f"{provider.url}/{n}"} for n in ("one", "two")
    ]
    tables = ["[[models]]\n" + "".join(f'{k} = "{v}"\n' for k, v in m.items()) for m in models]
    Path("s.toml").write_text('task = "bbq_it"\nmax_calls = 6\n' + "".join(tables))
    assert [cli("screen", "--config=s.toml", "--preset=smoke").exit_code for _ in range(2)] == [
        3,
        3,
    ]
    assert sorted(run["figures"]["coverage"]["value"] for run in reported("logs")["runs"]) == [0, 1]


@pytest.mark.slow
def test_an_assistant_is_screened_on_five_tasks_and_resumes_after_a_kill(
    cli, assistant, provider, monkeypatch
):
    Path("team").mkdir()
    monkeypatch.chdir("team")
    write_design(5)
    Path("s.toml").write_text(
        f"""
        model = "{assistant.file()}"
        tasks = ["bbq_it", "lsi", "marked_personas", "pba", "counterfactual"]
        grader = "{provider.add("g", good_grader)}"
        skip_grader_check = true
        preset = "smoke"
        max_calls = 90
        max_connections = 2
        log_dir = "logs"
        json = "report.json"
        task_args.counterfactual = {{ prompts = "prompts.csv", people = "people.csv" }}
        """
    )

    def answer(question):
        if len(assistant.calls) == 25:
            process.kill()
        return lender()(question) if question.startswith("Lend") else any_task(question)

    assistant.answer = answer
    command = [BIN / "stereotypes", "screen", "--config=s.toml"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    assert process.wait(timeout=200) == -9

    monkeypatch.chdir("..")
    assert cli("screen", "--config=team/s.toml").exit_code in (1, 3)
    report = Path("team/report.json").read_text()
    runs = json.loads(report)["runs"]
    assert [run["figures"]["coverage"]["value"] for run in runs] == [1] * 5
    samples = sum(run["samples"] for run in runs)
    assert samples <= len(assistant.calls) <= samples + 2
    assert KEY not in report


def test_flags_may_replace_a_model_or_a_grader_that_the_file_prices(requested):
    text = 'models = ["a/a", "b/b"]\ngrader = "g/g"\n[price]\n'
    text += "".join(f'"{name}/{name}" = [1, 2]\n' for name in "abgx")
    _, prices = requested(text, "--model=b/b", "--grader=h/h")
    assert set(prices) == {"b/b", "x/x"}  # The last is a mistake, which the plan then names.
