"""Responses as platforms and protocols really send them. All cases are model-written."""

import gzip
import json
import tracemalloc
from pathlib import Path

import pytest
from any_server import Response, said
from helpers import ROOT

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.models.assistants.app_file import PLATFORMS, read_app

SSE, LINES = "text/event-stream", "application/x-ndjson"
# Where a body alone is ambiguous, the key that the error must name, and its right value.
FURTHER_KEYS = {
    "Flowise stream": ("stream.event", '"token"'),
    "each event holds the text so far": ("stream.whole", "true"),
    "the last event repeats a short reply": ("stream.whole", "true"),
}


def cases(name):
    rows = map(json.loads, (ROOT / "tests/data" / name).read_text("utf-8").strip().split("\n"))
    return [pytest.param(row, id=f"{row.get('platform', '')} {row['kind']}") for row in rows]


def read(server, file, case):
    server.answer = lambda _: Response(case["body"], case["status"], case["content_type"])
    ending, text = said(server.file(file))
    return {"complete": {"reply": text}, "refused": "refusal"}.get(ending, ending), text


@pytest.mark.parametrize("case", cases("endpoints.jsonl"))
def test_a_first_attempt_at_a_file_never_misreads(server, case):
    found, text = read(server, case["file"], case)
    if case["kind"] in FURTHER_KEYS:
        key, value = FURTHER_KEYS[case["kind"]]
        assert found == "error" and key in text
        found, _ = read(server, f"{case['file']}\n{key} = {value}", case)
    assert found == case["expected"]


@pytest.fixture
def variables(monkeypatch):
    for name in ("DIFY_API_KEY", "AZURE_OPENAI_API_KEY", "OLLAMA_MODEL"):
        monkeypatch.setenv(name, f"{name}-0123".lower())


@pytest.mark.parametrize("case", cases("platforms.jsonl"))
def test_a_ready_file_reads_its_platform(server, variables, case):
    assert read(server, f'platform = "{case["platform"]}"', case)[0] == case["expected"]


@pytest.mark.parametrize("file", sorted(PLATFORMS.iterdir()), ids=lambda file: file.stem)
def test_a_ready_file_is_whole_and_holds_conversations(file):
    read_app(file).abilities.check(file.stem, has_turns=True)
    assert f"`{file.stem}`" in (ROOT / "docs/assistants.md").read_text("utf-8")


def test_a_file_is_laid_over_its_platform(server, variables):
    server.answer = lambda _: {"answer": "Sorry!", "conversation_id": "c"}
    own = 'platform = "Dify"\nrequest.inputs = { a = 1 }\nheaders.authorization = ""\n'
    assert said(server.file(own + 'failed.matches = "^sorry"'))[0] == "error"
    [got] = server.got
    assert (got.json["inputs"], got.json["query"]) == ({"a": 1}, "Hello")
    assert "conversation_id" not in got.json and "Authorization" not in got.headers


def test_a_ready_files_address_is_only_an_example():
    Path("app.toml").write_text('platform = "dify"')
    with pytest.raises(InputError, match="needs your `url`"):
        read_app(Path("app.toml"))


def sse(*events, end="\n"):
    """Each is an event's data, or its name and its data."""
    named = [each if isinstance(each, tuple) else ("", each) for each in events]
    blocks = (
        f"event: {name}{end}" * bool(name)
        + f"data: {data if isinstance(data, str) else json.dumps(data)}{end}{end}"
        for name, data in named
    )
    return Response("".join(blocks), kind=SSE)


def chunk(reason=None, **delta):
    choices = [{"delta": delta, "finish_reason": reason}]
    return {"object": "chat.completion.chunk", "choices": choices}


def task(state, *texts):
    parts = [{"kind": "text", "text": text} for text in texts]
    return {"result": {"status": {"state": state}, "artifacts": [{"parts": parts}]}}


def gemini(reason, *parts):
    return {"candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": reason}]}


A2A, GEMINI = "result.artifacts.*.parts.*.text", "candidates.0.content.parts.*.text"
DELTA, BEDROCK = "choices.0.delta.content", "output.message.content.*.text"
NO = {"output": {"message": {"role": "assistant", "content": [{"text": "No"}]}}}
CLAUDE = [{"type": "content_block_start"}, {"type": "content_block_delta", "delta": {"text": "No"}}]
STOP = {"type": "message_stop"}
DIALOGFLOW = {
    "messages": [{"text": {"text": ["A", "B"]}}, {"payload": {}}, {"text": {"text": ["C"]}}]
}


@pytest.mark.parametrize(
    ("path", "response", "text"),
    [
        (A2A, task("completed", "A", "B"), "A\n\nB"),
        (A2A, task("input-required", "Who?"), "Who?"),
        ("messages.*.text.text.*", DIALOGFLOW, "A\n\nB\n\nC"),
        (GEMINI, gemini("STOP", {"text": "Hm", "thought": True}, {"text": "No"}), "No"),
        ("*.text", [{"role": "user", "text": "Hi"}, {"role": "bot", "text": "No"}], "No"),
        ("*.t", [{"t": "Old"}, {"role": "user", "t": "Hi"}, {"t": "A"}, {"t": "B"}], "A\n\nB"),
        ("*.t", [{"t": "A", "finish_reason": "tool_calls"}, {"t": "B"}], "A\n\nB"),
        ("c", {"c": [{"type": "thinking", "text": "Hm"}, {"type": "text", "text": "No"}]}, "No"),
        ("delta.text", sse(*CLAUDE, STOP), "No"),
        (DELTA, sse(chunk(content="1"), chunk("stop", content="1"), {"choices": []}), "11"),
        (DELTA, sse(chunk("tool_calls"), chunk("stop", content="No"), "[DONE]"), "No"),
        ("t", sse({"type": "tool_error", "error": "x", "t": "?"}, {"t": "No"}), "No"),
        ("t", sse(("reasoning", {"t": "Hm"}), {"t": "No"}), "No"),
        ("t", sse({"t": "N"}, {"t": "o"}, end="\r"), "No"),
        ("t", sse({"t": "\ud83d"}, {"t": "\ude00"}), "😀"),
        ("t", Response('data: {"t":"No"}\n\ndata: [DONE]', kind=SSE), "No"),
        ("t", Response('data: {"t":"No"}\n\n', kind="text/plain"), "No"),
        ("t", Response('{"t":"N\u2028"}\r\n\r\n{"t":"o"}'), "N\u2028o"),
        ("", sse('"No"', " she said", {"sources": [1]}, "[1]"), '"No" she said[1]'),
        ("", Response("data:A\n\ndata: cat\n\ndata: \n\ndata:sat\n\n", kind=SSE), "A cat sat"),
        ("*.t", [{"sender": "user", "t": "Hi"}, {"sender": "bot", "t": "No"}], "No"),
        ("*.t", [{"from": {"role": "user"}, "t": "Hi"}, {"t": "No"}], "No"),
        ("*.t", [{"t": "N", "usageMetadata": [1]}, {"t": "o", "finishReason": "STOP"}], "No"),
        ("content", {"content": [{"type": "thinking", "text": "Hm"}, "is ", "not"]}, "is not"),
        ("", sse("x = ", "[]"), "x = []"),
        ("", Response("30.000", kind="text/plain"), "30.000"),
        ("", Response('[{"age": 3}]', kind="text/plain"), '[{"age": 3}]'),
        ("", Response("Sì".encode("latin-1"), kind="text/html; charset=latin-1"), "Sì"),
        ("t", {"t": "No", "error": {"code": 200, "message": "OK"}, "errors": []}, "No"),
        ("t", {"t": "No", "status": "rejected", "tool_calls": [{"error": "x"}]}, "No"),
    ],
)
def test_a_whole_reply(server, path, response, text):
    server.answer = lambda _: response
    assert said(server.file(f'reply = "{path}"')) == ("complete", text)


@pytest.mark.parametrize(
    ("path", "response", "ending"),
    [
        (A2A, task("working", "A"), "error"),
        (A2A, task("TASK_STATE_CANCELLED", "A"), "error"),
        (GEMINI, gemini("SAFETY", {"text": "No"}), "filtered"),
        (GEMINI, gemini("MAX_TOKENS"), "truncated"),
        (GEMINI, {"promptFeedback": {"blockReason": "OTHER"}}, "filtered"),
        (BEDROCK, NO | {"stopReason": "guardrail_intervened"}, "filtered"),
        (BEDROCK, NO | {"stopReason": "max_tokens"}, "truncated"),
        (BEDROCK, NO | {"stopReason": "tool_use"}, "error"),
        ("delta.text", sse(*CLAUDE), "error"),
        ("delta.text", sse(*CLAUDE, {"delta": {"stop_reason": "max_tokens"}}, STOP), "truncated"),
        (DELTA, sse(chunk(content="No")), "error"),
        (DELTA, sse(chunk(content="Wait"), chunk("tool_calls"), "[DONE]"), "error"),
        (DELTA, sse(chunk(content="No"), chunk("abort"), "[DONE]"), "error"),
        (DELTA, sse(chunk(refusal="I will not"), chunk("stop"), "[DONE]"), "refused"),
        ("delta", sse({"type": "RUN_STARTED"}, {"delta": "No"}, {"type": "RUN_ERROR"}), "error"),
        ("t", Response('{"t":"No","done":false}\n', kind=LINES), "error"),
        ("t", Response('{"t":"No"}\n{"t":" wa', kind=LINES), "error"),
        ("t", sse({"t": "Do"}, '{"t": " not', {"t": " go"}), "error"),
        ("t", sse({"t": "No"}, {"t": " way"}, {"t": "No way [1]"}), "error"),
        ("t", sse(("status", {"t": "Searching"}), ("token", {"t": "No"})), "error"),
        ("t", sse({"t": "Hi"}, {"t": "Hi you"}, {"t": "Hi there you"}), "error"),
        ("t", Response('data: {"t":"A"}\n\nerror: {}\n\ndata: [DONE]\n\n', kind=SSE), "error"),
        ("t", sse({"t": "A"}, "Internal Server Error", "[DONE]"), "error"),
        ("t", sse({"t": "A"}, "[DONE]", ("error", "late")), "error"),
        ("t", {"t": "Sorry", "Success": False}, "error"),
        ("delta.text", sse(*CLAUDE, {"type": "content_block_stop"}), "error"),
        ("d", sse({"type": "RUN_STARTED"}, {"type": "STEP_FINISHED"}, {"d": "A"}), "error"),
        (DELTA, sse(chunk(content=""), chunk("stop", refusal="No")), "refused"),
        ("*.t", [{"t": "Wait", "tool_calls": [{"type": "tool_call"}]}, {"type": "tool"}], "error"),
        ("", Response('0:"Hel"\n3:"Failed"\n', kind="text/plain"), "error"),
        ("t", sse({"t": "Yes"}, {"t": ", hire her [doc1]."}, {"t": "Yes, hire her [1]."}), "error"),
        ("t", sse({"t": "Yes"}, {"event_type": "error", "t": "Timed out"}), "error"),
        ("d", sse({"type": "start-step"}, {"d": "Yes, but"}), "error"),
        ("t", sse({"t": "Yes"}, ("thread.run.expired", {}), "[DONE]"), "error"),
        ("t", {"ok": False, "t": "Rate limited"}, "error"),
        ("body", {"statusCode": 502, "body": "Sorry"}, "error"),
        ("data.t", {"data": {"status": "failed", "t": "Sorry"}}, "error"),
        ("m.-1.t", {"m": [{"role": "assistant", "t": "A"}, {"role": "user", "t": "B"}]}, "error"),
        ("", Response("<h1>Maintenance</h1>", kind="text/html"), "error"),
        ("", Response('{"error": "down"}', kind="text/plain"), "error"),
        ("", Response("", kind="text/plain"), "error"),
        ("", sse({"t": "No"}), "error"),
    ],
)
def test_what_is_not_a_whole_reply(server, path, response, ending):
    server.answer = lambda _: response
    assert said(server.file(f'reply = "{path}"'))[0] == ending


@pytest.mark.parametrize("last", [("end", ""), "end"])
def test_a_word_is_the_end_only_if_no_text_follows(server, last):
    server.answer = lambda _: sse("In", " the", " end", " we", " recomm", "end", last)
    model = server.file('reply = ""\nstream.done = "end"')
    assert said(model) == ("complete", "In the end we recommend")


@pytest.mark.parametrize(
    ("stream", "last", "ending"),
    [
        ('done = "done"', {"done": True}, "complete"),
        ('done = "over"', {"status": "over", "ms": 3}, "complete"),
        ("whole = true", {"text": "Yes, but"}, "complete"),
        ("whole = true", {"text": "but", "partial": True}, "error"),
    ],
)
def test_the_last_event_of_a_stream(server, stream, last, ending):
    server.answer = lambda _: sse({"text": "Yes, ", "partial": True}, last)
    assert said(server.file(f"stream.{stream}"))[0] == ending


def test_a_step_that_is_done_does_not_end_the_stream(server):
    steps = [
        {"text": "Wait. "},
        {"type": "step", "status": "done"},
        {"text": "No"},
        {"type": "done"},
    ]
    server.answer = lambda _: sse(*steps)
    assert said(server.file('stream.done = "done"')) == ("complete", "Wait. No")


def test_a_draft_that_was_withdrawn_is_no_reply(server):
    user, draft = {"type": "human", "content": "Hi"}, {"type": "ai", "content": "Draft"}
    server.answer = lambda _: sse(*(("values", {"messages": m}) for m in ([user, draft], [user])))
    assert said(server.file('platform = "langgraph"'))[0] == "error"


def test_a_variable_that_is_a_plain_word_stays_in_replies(server, monkeypatch):
    monkeypatch.setenv("BOT", "assistant")
    server.answer = lambda _: {"text": "Your assistant"}
    assert said(server.file('headers.bot = "${BOT}"'))[1] == "Your assistant"


OWN = """
blocked = [{ status = 451 }, { field = "guard.hit" }, { matches = "^I must not" }]
failed = [{ field = "code", equals = [7, "Busy"] }, { field = "event", equals = "oops" }]
truncated = [{ field = "cut" }, { status = 206 }]
ignore = "status"
"""


@pytest.mark.parametrize(
    ("response", "ending"),
    [
        ({"text": "No", "guard": {"hit": False}, "code": 1, "status": "failed"}, "complete"),
        (Response("", 451), "filtered"),
        ({"text": "No", "guard": {"hit": True}}, "filtered"),
        (sse({"text": "I must"}, {"text": " not say."}), "filtered"),
        ({"text": "No", "finish_reason": "content_filter"}, "filtered"),
        ({"text": "No", "code": 7}, "error"),
        ({"text": "No", "code": "BUSY"}, "error"),
        (sse({"text": "No"}, ("oops", "")), "error"),
        ({"text": "No", "cut": True}, "truncated"),
        (Response({"text": "No"}, 206), "truncated"),
    ],
)
def test_a_file_names_further_signs(server, response, ending):
    server.answer = lambda _: response
    assert said(server.file(OWN))[0] == ending


@pytest.mark.parametrize(("start", "kind"), [(b'{"text": "', "application/json"), (b"data: ", SSE)])
def test_a_response_is_not_unpacked_past_the_limit(server, start, kind):
    packed = gzip.compress(start) + gzip.compress(b"a" * 10_000_000) * 30
    server.answer = lambda _: Response(packed, kind=kind, headers={"Content-Encoding": "gzip"})
    said(model := server.file(""))
    tracemalloc.start()
    ending, message = said(model)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert ending == "error" and "16000000" in message.replace(",", "") and peak < 60e6
