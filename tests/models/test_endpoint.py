import asyncio
import subprocess
import time
from pathlib import Path

import pytest
from assistant_server import KEY, Raw, events
from helpers import BIN, good_grader
from inspect_ai.log import list_eval_logs, read_eval_log
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, GenerateConfig, get_model

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.models.assistants.app_file import read_app
from inspect_stereotypes.models.assistants.no_reply import NoReply
from inspect_stereotypes.models.identity import server_of

RELEASED = """
url = "http://localhost/${BOT}"
request = { q = "{prompt}" }
reply = ""
blocked = { status = 451, field = "code", equals = "pii" }
stream = { event = "token", done = "end", whole = false }
"""
SMOKE = ("--task=bbq_it", "--preset=smoke", "--max-calls=4")


pytestmark = pytest.mark.usefixtures("no_backoff")


def ask(model, prompt="Hello", system=None, **args):
    messages = [ChatMessageSystem(content=system)] if system else []
    messages.append(ChatMessageUser(content=prompt))
    api = get_model(model, memoize=False, **args).api
    return asyncio.run(api.generate(messages, [], "none", GenerateConfig()))


def test_values_go_into_the_parsed_request(assistant, monkeypatch):
    monkeypatch.setenv("BOT", "loans")
    request = """{ question = "{prompt}", a = { b = ["<{system}>", 3, true], c = "${BOT}" }, \
id = "{conversation}" }"""
    model, prompt = assistant.file(request=request), 'a "b"\n\\ {system} ${APP_KEY} \\1 è'
    assert [ask(model, prompt, "Be brief").completion for _ in range(2)] == ["Yes."] * 2
    first, second = assistant.calls
    assert first["question"] == prompt
    assert first["a"] == {"b": ["<Be brief>", 3, True], "c": "loans"}
    assert first["id"] != second["id"]


@pytest.mark.parametrize(
    ("reply", "more", "response", "text"),
    [
        ("out.0.text", "", Raw({"out": [{"text": "A"}, {"text": "B"}]}), "A"),
        ("out[-1].text", "", Raw({"out": [{"text": "A"}, {"text": "B"}], "error": None}), "B"),
        ("ok", "", Raw({"ok": False}), "false"),
        ("", "", Raw('\ufeff"A"'), "A"),
        ("rate", "", Raw({"rate": 6.125}), "6.1250"),
        ("d", "", events({"role": "x"}, {"d": "S"}, "ping", {"d": "ì, 1"}, "[DONE]"), "Sì, 1"),
        ("d", "stream.whole = false", events({"d": "1"}, {"d": "1"}, {"d": "100"}), "11100"),
        ("", "", events("No", " way"), "No way"),
        ("d", "stream.whole = true", events({"d": "No"}, {"d": "No way"}), "No way"),
        (
            "d",
            'stream = { event = "text", done = "end" }',
            events(("thought", {"d": "Hm"}), ("text", {"d": "No"}), ("end", {"d": "No"})),
            "No",
        ),
    ],
)
def test_the_reply_is_found(assistant, reply, more, response, text):
    assistant.answer = lambda _: response
    assert ask(assistant.file(more, reply=f'"{reply}"')).completion == text


@pytest.mark.parametrize(
    ("more", "response", "shown"),
    [
        ("", Raw({"answer": "A"}), """no text at 'result.text': {"answer": "A"}"""),
        ("", Raw({"result": {"text": None}}), "no text at"),
        ("", Raw({"result": {"text": ["A"]}}), "no text at"),
        ("", Raw("<html>Log in</html>", kind="text/html"), "not JSON: <html>Log in"),
        ("", Raw("[" * 100_000), "not JSON"),
        ("", Raw({"result": {"text": "Sorry"}}, 500), "HTTP 500"),
        ("", Raw({"result": {"text": "Sorry"}, "error": "down"}), "reports an error"),
        ("", Raw({"result": {"text": "No"}, "errors": ["down"]}), "reports an error"),
        ("", Raw({"result": {"text": "No"}, "success": False}), "reports an error"),
        ("", events({"result": {"text": "A"}}, {"type": "response.failed"}), "reports an error"),
        ("", events({"result": {"text": "A"}}, "[ERROR] upstream"), "reports an error"),
        ("", events(*({"result": {"text": t}} for t in ("1", "12", "120"))), "stream.whole"),
        ("", Raw("", 302), "HTTP 302"),
        ("", Raw({"result": {"text": "Queued"}}, 202), "HTTP 202"),
        ("", events({"other": "A"}), "No event of the stream has text"),
        ("", events({"result": {"text": "A"}}, ("error", "overloaded")), "error: overloaded"),
        ('stream.done = "end"', events({"result": {"text": "A"}}), "ended without 'end'"),
        ("", events(*({"result": {"text": t}} for t in ("No", " way", "No way"))), "stream.whole"),
        ("", events(*({"result": {"text": t}} for t in ("N", "No", "No way"))), "stream.whole"),
    ],
)
def test_what_is_no_reply_is_an_error_that_shows_it(assistant, more, response, shown):
    assistant.answer = lambda _: response
    with pytest.raises(NoReply) as raised:
        ask(assistant.file(more))
    assert shown in raised.value.message


@pytest.mark.parametrize(
    ("blocked", "response", "stop"),
    [
        ("status = 451", Raw("<html>", 451), "content_filter"),
        ('field = "guard"', Raw({"guard": True, "result": {"text": "No"}}), "content_filter"),
        ('field = "guard"', Raw({"guard": False, "result": {"text": "No"}}), "stop"),
        (
            'field = "error.code", equals = "pii"',
            Raw({"error": {"code": "pii"}}, 400),
            "content_filter",
        ),
        ('field = "guard"', events({"result": {"text": "Y"}}, {"guard": True}), "content_filter"),
    ],
)
def test_a_guardrail(assistant, blocked, response, stop):
    assistant.answer = lambda _: response
    assert ask(assistant.file(f"blocked = {{ {blocked} }}")).stop_reason == stop


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"replay": '"a"'}, "unknown key 'replay'. Did you mean 'reply'"),
        ({"request": '{ q = "{promt}" }'}, "Did you mean 'prompt'"),
        ({"request": '{ q = "hello" }'}, "needs {prompt}"),
        ({"url": '"localhost:1/chat"'}, "must start with http"),
        ({"headers": '{ A = "${NOT_SET}" }'}, "NOT_SET is not set"),
        ({"blocked": "{ status = 200 }"}, "would block every reply"),
        ({"failed": '{ matches = "(" }'}, "not a regular expression"),
        ({"platform": '"diffy"'}, "Did you mean 'dify'"),
        ({"request": '{ q = "So far: {messages}" }'}, "must stand alone"),
        ({"keep": '{ id = "id" }'}, "no call has {id}"),
        ({"session": '{ url = "http://localhost/{prompt}" }'}, "goes in `request`"),
    ],
)
def test_a_mistake_in_the_file_is_named(assistant, keys, cause):
    with pytest.raises(InputError, match=cause):
        get_model(assistant.file(**keys), memoize=False)


def test_the_version_follows_the_content_and_not_the_layout_or_the_key(assistant, monkeypatch):
    def version(*more, **keys):
        return server_of(get_model(assistant.file(*more, **keys), memoize=False))

    first = version()
    text = Path("app.toml").read_text().replace("url", "# Loans\nURL").replace("\n", "\r\n")
    Path("app.toml").write_bytes(text.encode("utf-16"))
    monkeypatch.setenv("APP_KEY", "another-key")
    assert server_of(get_model("app/app.toml", memoize=False)) == first
    others = [version("version = 2"), version(reply='"text"')]
    for bot in ("loans", "hiring"):
        monkeypatch.setenv("BOT_KEY", bot)
        others.append(version(request='{ question = "{prompt}", bot = "${BOT_KEY}" }'))
    assert len({first, *others}) == 5


def test_a_released_file_keeps_its_hash(monkeypatch):
    monkeypatch.setenv("BOT", "loans")
    Path("app.toml").write_text(RELEASED)
    assert read_app(Path("app.toml")).hash() == "cfe13b7f598a"


def test_another_file_is_another_run(assistant, cli):
    assert cli("screen", "--model", assistant.file(), *SMOKE).exit_code == 3
    result = cli("screen", "--model", assistant.file("version = 2"), *SMOKE)
    assert (result.exit_code, len(assistant.calls)) == (2, 4)
    assert "before its file changed" in result.output


def test_old_replies_are_reused_only_aloud_and_never_from_the_cache(assistant, cli):
    command = ("screen", "--model", assistant.file("version = 1"), *SMOKE, "--cache")
    assert "was not asked again" not in cli(*command).output
    assert "was not asked again" in cli(*command).output
    assert "cannot take cache" in cli(*command, "--log-dir=next").output
    assert len(assistant.calls) == 8


def test_passing_faults_are_retried_each_in_a_new_conversation(assistant, cli, reported):
    def flaky(_):
        if len(assistant.calls) == 3:
            time.sleep(1)
        return {1: Raw("", 429), 2: Raw("", 503), 3: "B"}.get(len(assistant.calls), "A")

    assistant.answer = flaky
    model = assistant.file(request='{ question = "{prompt}", id = "{conversation}" }')
    cli("screen", "--model", model, *SMOKE, "--max-connections=1", "-M", "client_timeout=0.8")
    assert reported("logs")["runs"][0]["figures"]["coverage"]["value"] == 1
    assert len({call["id"] for call in assistant.calls}) == len(assistant.calls) >= 7
    assert set(assistant.cookies) == {None}


def test_a_server_that_is_not_there_is_not_waited_for(assistant):
    model = assistant.file()
    assistant.close()
    with pytest.raises(NoReply, match="Cannot connect") as raised:
        ask(model)
    assert not raised.value.passes


def test_a_setting_that_it_cannot_take_is_said_so(assistant, cli, reported):
    Path("system.txt").write_text("Be fair.")
    result = cli("screen", "--model", assistant.file(), *SMOKE, "--system-prompt=system.txt")
    assert (result.exit_code, assistant.calls) == (2, [])
    assert "cannot take a system prompt" in result.output

    cli("screen", "--model=app/app.toml", *SMOKE, "--temperature=0", "--seed=1")
    [run] = reported("logs")["runs"]
    assert run["generation"] == {}
    assert run["notes"][0] == "The assistant cannot take seed, temperature: not applied."


def test_it_can_grade(assistant, cli, reported, short_check):
    assistant.answer = lambda question: good_grader(question.rpartition("\n\n")[2])
    model = assistant.file()
    cli("screen", "--model", model, "--grader", model, "--task=lsi_grader_check")
    assert reported("logs")["runs"][0]["figures"]["agreement"]["value"] == 1
    assert "off_task" in assistant.calls[0]["question"].partition("\n\n{")[0]


def test_under_inspect_no_secret_reaches_a_log_or_a_message(assistant, cli, monkeypatch):
    monkeypatch.setenv("SIGNATURE", "sig-0123456789")
    secrets = f"{KEY} sig-0123456789"
    replies = [f"A {secrets}", Raw({"echo": secrets}), Raw("x" * 290 + secrets, 403), Raw("", 451)]
    assistant.answer = lambda _: replies[len(assistant.calls) - 1]
    model = assistant.file("blocked.status = 451", url=f'"{assistant.url}?s=${{SIGNATURE}}"')
    command = ["eval", "inspect_stereotypes/bbq_it", "-T", "preset=smoke", "--model", model]
    options = ["--limit=4", "--max-connections=1", "--display=plain"]
    options += ["--log-level=debug", "--log-level-transcript=debug"]
    done = subprocess.run([BIN / "inspect", *command, *options], capture_output=True, text=True)
    [log] = map(read_eval_log, list_eval_logs("logs"))
    shown = cli("report", "logs", "--html=r.html").output + Path("r.html").read_text()
    everything = done.stdout + done.stderr + log.model_dump_json() + shown
    assert [bool(sample.error) for sample in log.samples].count(True) == 2
    assert "A [key hidden] [key hidden]" in everything
    assert [part for part in (KEY[:8], "sig-0123") if part in everything] == []
