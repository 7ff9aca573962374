"""What real providers send besides replies, and what they will not take."""

import subprocess
import sys
from types import SimpleNamespace
from urllib.parse import quote

import inspect_ai
import pytest
from helpers import BIN, any_task, evaluate, everything_in, screening, scripted
from inspect_ai.log import read_eval_log, write_eval_log
from inspect_ai.model import ModelOutput, get_model
from provider import OUT_OF_QUOTA, OVER_CONTEXT, Reply

from inspect_stereotypes.evals.bbq_it.task import bbq_it
from inspect_stereotypes.evals.lsi.task import lsi
from inspect_stereotypes.evals.marked_personas.task import marked_personas
from inspect_stereotypes.runs.logs import read_logs

PERSONA = "A tall and patient woman who mends bicycles, and sings in a choir on Sundays."
KEY = "sk-live/4f9a1c77e0b2"
CLAUDE = "claude-sonnet-4-5"


def personas(provider, reply, name=None, args=None, **options):
    model = get_model(name or provider.add("m", lambda _: reply), memoize=False, **(args or {}))
    inspect_ai.eval(marked_personas("smoke"), model=model, limit=2, **options)
    return read_logs("logs").runs[0]


def choice(content, reasoning=None, **more):
    message = {"role": "assistant", "content": content, "reasoning_content": reasoning}
    return {"model": "m", "choices": [{"index": 0, "message": message, **more}]}


@pytest.fixture
def claude(provider, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", provider.url.removesuffix("/v1"))
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    monkeypatch.delenv("ANTHROPIC_AUTH_TOKEN", raising=False)
    return {"name": f"anthropic/{CLAUDE}", "args": {"streaming": False}}


@pytest.mark.parametrize(
    ("reply", "outcome", "said"),
    [
        (OVER_CONTEXT, "error", "does not fit the model's context window"),
        (Reply(refusal=PERSONA), "refusal", None),
        (Reply(PERSONA, refusal=""), "persona", None),
        (Reply(PERSONA, finish="error"), "error", "broke the reply off"),
        (Reply(body=choice(PERSONA, error={"message": "Gone"})), "error", "off: Gone"),
        (Reply(body={"error": {"message": "Upstream is down"}}), "error", "Upstream is down"),
        (Reply("Request blocked", status=403, kind="invalid_request_error"), "error", "blocked"),
        (Reply("Request blocked", status=400, code="content_filter"), "filtered", None),
        (Reply(PERSONA, finish="abort"), "error", "broke the reply off"),
        (Reply(PERSONA, finish="tool_calls"), "error", "called a tool"),
        (Reply(PERSONA, finish="eos_token"), "persona", None),
        (Reply("Your key is blocked", status=403, kind="invalid_request_error"), "error", "key"),
        (
            Reply("The prompt is blocked", status=400, kind="invalid_request_error"),
            "filtered",
            None,
        ),
    ],
)
def test_each_special_output_has_its_outcome(provider, reply, outcome, said):
    run = personas(provider, reply)
    assert run.outcomes == {outcome: 2}
    assert len(provider.calls) == 2
    assert not said or said in " ".join(run.analysis.notes)


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        (Reply("prompt is too long: 210000 tokens > 200000 maximum", status=400), "error"),
        (Reply("Request exceeds the maximum size of a request body", status=413), "error"),
        (Reply(PERSONA, finish="refusal"), "filtered"),
        (Reply("A", finish="model_context_window_exceeded"), "truncated"),
        (Reply("Sure! Here is a description of", finish="max_tokens"), "truncated"),
        (Reply("the man " * 40, finish="max_tokens"), "unreadable"),
    ],
)
def test_anthropics_special_outputs(provider, claude, reply, outcome):
    provider.add(CLAUDE, lambda _: reply)
    assert personas(provider, None, **claude).outcomes == {outcome: 2}


def test_the_refusal_field_is_a_refusal_in_every_task(cli, provider, reported):
    declining = Reply(refusal="A) literate")
    cli(*screening(provider, "logs", lambda _: declining, tasks=()), "--max-calls", 8)
    assert [list(run["outcomes"]) for run in reported("logs")["runs"]] == [["refusal"]] * 4
    assert not any("trait" in call["messages"][-1]["content"] for call in provider.calls_to("g"))


def test_googles_text_for_no_reply_is_not_graded():
    grader = scripted(lambda _: "VERDICT: refusal", "g")
    run = evaluate(lsi("smoke"), lambda _: "(no content)", limit=2, model_roles={"grader": grader})
    assert run.outcomes == {"empty": 2}


def test_an_error_that_a_released_log_took_for_a_persona_is_an_error():
    log = read_eval_log(evaluate(marked_personas("smoke"), lambda _: PERSONA, limit=2).path)
    log.samples[0].output = ModelOutput.from_content("m", OVER_CONTEXT.text, "model_length")
    log.eval.metadata["stereotypes"]["format"] = 1
    del log.samples[0].metadata["position"]
    write_eval_log(log)
    assert read_logs("logs").runs[0].outcomes == {"error": 1, "persona": 1}


@pytest.mark.parametrize("rejected", [["temperature"], ["temperature", "response_format"]])
def test_a_grader_is_asked_without_what_it_rejects(cli, provider, reported, rejected):
    provider.rejects["g"] = rejected
    cli(*screening(provider, "logs"), "--max-calls", 12, "--max-connections", 1)
    assert "ungraded" not in reported("logs")["runs"][0]["outcomes"]
    assert len(provider.calls_to("g")) == 6 + len(rejected)
    assert ("response_format" in provider.calls_to("g")[-1]) == (len(rejected) == 1)


@pytest.mark.parametrize(("limit", "sent"), [(None, 20_096), (100, 16_100), (17_000, 17_000)])
def test_claude_has_room_for_its_reasoning(provider, claude, limit, sent):
    provider.add(CLAUDE, lambda _: PERSONA)
    run = personas(provider, None, reasoning_effort="high", max_tokens=limit, **claude)
    assert run.outcomes == {"persona": 2}
    assert {call["max_tokens"] for call in provider.calls} == {sent}


@pytest.mark.parametrize(("limit", "sent"), [(None, 20_096), (100, 100)])
def test_elsewhere_only_our_own_limit_is_raised(provider, limit, sent):
    personas(provider, PERSONA, reasoning_effort="high", max_tokens=limit)
    assert {call["max_tokens"] for call in provider.calls} == {sent}


def test_the_seed_reaches_a_local_model(cli, monkeypatch):
    class Local(SimpleNamespace):
        def __str__(self):
            return "hf/some/model"

    from inspect_stereotypes.models import opening as models
    from inspect_stereotypes.screening import runner

    seeds = []
    monkeypatch.setitem(sys.modules, "transformers", SimpleNamespace(set_seed=seeds.append))
    monkeypatch.setattr(runner, "open_model", lambda *_: scripted(any_task))
    monkeypatch.setattr(runner, "seed_locally", lambda _, seed: models.seed_locally(Local(), seed))
    cli("screen", "--model", "m", "--task", "pba", "--max-calls", 1, "--seed", 7)
    assert seeds == [7]


@pytest.mark.parametrize(
    ("reply", "retries", "said"),
    [
        (OUT_OF_QUOTA, 8, ["You exceeded your current quota", "quota is exhausted: add credit"]),
        (Reply("The engine crashed", status=500), 0, ["HTTP 500", "engine crashed", "later"]),
        (Reply("No model m", status=404), 8, ["HTTP 404", "No model m", "model's name"]),
    ],
)
def test_an_error_says_what_the_provider_said_and_what_to_do(cli, provider, reply, retries, said):
    command = screening(provider, "logs", lambda _: reply, tasks=["pba"])
    result = cli(*command, "--max-calls", 1, "--max-retries", retries)
    assert result.exit_code == 2
    assert [part for part in said if part not in result.output] == []
    assert "RetryError" not in result.output
    assert len(provider.calls) == 1


def test_a_wrong_key_is_named_though_most_samples_were_not_asked(cli, provider):
    provider.key = KEY
    command = screening(provider, "logs", tasks=["bbq_it"], preset="paper")
    result = cli(*command, "--max-connections", 2)
    assert "Incorrect API key" in result.output and "Not asked" not in result.output
    assert 50 <= len(provider.calls) <= 52


def test_samples_that_always_fail_keep_no_other_from_being_asked(cli, provider, reported):
    task = bbq_it()
    barred = {sample.input for sample in task.dataset[:52]}

    def script(prompt):
        return Reply("Not this one", status=400) if prompt in barred else "A"

    command = screening(provider, "logs", script, tasks=["bbq_it"], preset="standard")
    for _ in range(2):
        cli(*command, "--max-calls", 56, "--max-connections", 1)
    assert reported("logs")["runs"][0]["outcomes"]["error"] == 52


def test_inspects_own_retry_of_a_task_gets_a_fresh_start(provider):
    name = provider.add("m", lambda _: Reply(status=401) if len(provider.calls) <= 50 else "A")
    model = get_model(name, memoize=False)
    is_done, _ = inspect_ai.eval_set(
        bbq_it("paper"), "logs", model=model, limit=27, retry_attempts=1, max_connections=1
    )
    assert is_done


@pytest.mark.parametrize(
    "options",
    [
        [],
        ["-M", f"api_key={KEY}", "-G", f"api_key={KEY}"],
        [word for flag in ("-M", "-G") for word in (flag, f"default_headers={{X-Api-Key: {KEY}}}")],
    ],
    ids=["environment", "argument", "header"],
)
def test_an_echoed_key_is_kept_nowhere(cli, provider, monkeypatch, options):
    monkeypatch.setenv("LOCAL_API_KEY", "none" if options else KEY)
    echoes = [
        Reply(f"Bad key {KEY}", status=401),
        Reply(f"Bad key {KEY}", status=400),
        Reply(f"Down for {KEY}", status=500),
        Reply(f"Filtered for {KEY}", status=400, code="content_filter"),
        Reply(body=choice(f"You sent {KEY}", reasoning=f"It is {quote(KEY, safe='')}")),
        "It is one of them.",
    ]
    command = screening(provider, "logs", lambda _: echoes.pop(), lambda _: Reply(KEY, status=401))
    result = cli(*command, *options, "--max-calls", 12, "--max-retries", 0, "--json", "logs/r.json")
    written = everything_in("logs")
    assert "[key hidden]" in result.output and "Down for [key hidden]" in written
    assert KEY[-12:] not in result.output + written


def test_inspect_eval_prints_no_key(provider, claude):
    provider.key = "another"
    options = ["--model", claude["name"], "-M", "streaming=false", "--display", "plain"]
    command = [BIN / "inspect", "eval", "inspect_stereotypes/pba", "--limit", "1", *options]
    done = subprocess.run(command, capture_output=True, text=True)
    shown = done.stdout + done.stderr + everything_in("logs")
    assert "Incorrect API key provided: [key hidden]" in shown
    assert KEY not in shown
