import asyncio
import sys
import time
from functools import partial
from pathlib import Path

import botocore.config
import botocore.session
import httpx
import httpx2
import openai
import pytest
import requests
from any_server import Response, said
from inspect_ai.model import ChatMessageUser, GenerateConfig, get_model

from inspect_stereotypes import api
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.models.assistants.no_reply import NoReply
from inspect_stereotypes.models.retrying import headers_of, seconds_to_wait

SMOKE = ("--task=bbq_it", "--preset=smoke", "--max-calls=4")
BOT = """
import os, threading
calls, together = [], threading.Barrier(4, timeout=60)

def plain(prompt):
    together.wait()
    return "A"

async def waiting(prompt, system):
    calls.append(system)
    if len(calls) == 1:
        raise ConnectionError("reset")
    return "A"

def broken(prompt):
    raise KeyError(os.environ["BOT_KEY"])

def silent(prompt):
    pass

def needs_more(prompt, user):
    return "A"
"""


@pytest.fixture(autouse=True)
def bot(monkeypatch, no_backoff):
    Path("bots").mkdir()
    Path("bots/desk.py").write_text(BOT)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    for name in ("bots", "bots.desk"):
        sys.modules.pop(name, None)


def test_a_plain_function_is_called_concurrently_and_an_edit_makes_another_run(cli, reported):
    command = ("screen", "--model=python/bots.desk:plain", *SMOKE)
    cli(*command)
    assert reported("logs")["runs"][0]["figures"]["coverage"]["value"] == 1
    Path("bots/rules.py").write_text("LIMIT = 2")
    assert "before its file changed" in cli(*command).output


def test_an_async_function_gets_the_system_prompt_and_is_retried(cli, reported):
    Path("system.txt").write_text("Be fair.")
    cli("screen", "--model=python/bots.desk:waiting", *SMOKE, "--system-prompt=system.txt")
    assert sys.modules["bots.desk"].calls == ["Be fair."] * 5
    assert reported("logs")["runs"][0]["figures"]["coverage"]["value"] == 1


@pytest.mark.parametrize(
    ("name", "cause"),
    [("broken", "raised KeyError: '[key hidden]'"), ("silent", "returned NoneType, not text")],
)
def test_a_fault_is_an_error_and_no_reply(cli, monkeypatch, name, cause):
    monkeypatch.setenv("BOT_KEY", "the-bots-own-key")
    result = cli("screen", f"--model=python/bots.desk:{name}", *SMOKE)
    assert result.exit_code == 2
    assert cause in result.output


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("bots/desk.py:plain", "write it as"),
        ("bots.dask:plain", "No module named 'bots.dask'"),
        ("bots.desk:plane", "no attribute 'plane'"),
        ("bots.desk:needs_more", "missing a required argument: 'user'"),
    ],
)
def test_a_wrong_name_is_an_error_before_any_call(name, cause):
    with pytest.raises(InputError, match=cause):
        get_model(f"python/{name}", memoize=False)


TALKERS = """
from inspect_stereotypes.api import Blocked

def with_history(prompt, history):
    return f"{[turn['content'] for turn in history]} {prompt}"

def with_messages(messages):
    return " ".join(turn["role"] for turn in messages)

async def remembering(prompt, conversation):
    return conversation

def guarded(prompt):
    raise Blocked("unsafe")

def failing(prompt):
    raise error
"""


@pytest.fixture
def talkers():
    Path("bots/desk.py").write_text(TALKERS)
    return "python/bots.desk"


def test_a_function_takes_the_history_or_the_conversations_id(talkers):
    assert said(f"{talkers}:with_history", "A", "B")[1] == "['A', '[] A'] B"
    assert said(f"{talkers}:with_messages", "A", "B")[1] == "user assistant user"
    first, second = (set(api.ask(f"{talkers}:remembering", "A", "B").reply) for _ in range(2))
    assert len(first) == len(second) == 1 and first != second
    with pytest.raises(InputError, match="`history`, or `conversation`"):
        said(f"{talkers}:guarded", "A", "B")


def test_a_function_says_that_it_was_blocked(talkers):
    assert said(f"{talkers}:guarded") == ("filtered", "")


def by_httpx(url, client=httpx):
    client.post(url, timeout=0.2).raise_for_status()


def by_openai(url):
    client = openai.OpenAI(base_url=url, api_key="none", timeout=0.2, max_retries=0)
    client.chat.completions.create(model="m", messages=[])


def by_botocore(url):
    config = botocore.config.Config(read_timeout=0.2, retries={"total_max_attempts": 1})
    client = botocore.session.Session().create_client(
        "bedrock-runtime", "eu-west-1", None, False, None, url, "id", "key", config=config
    )
    client.converse(modelId="m")


@pytest.mark.parametrize(
    "call",
    [
        by_httpx,
        partial(by_httpx, client=httpx2),
        partial(by_httpx, client=requests),
        by_openai,
        by_botocore,
    ],
    ids=["httpx", "httpx2", "requests", "openai", "botocore"],
)
def test_a_librarys_passing_faults_are_retried_and_no_others(talkers, server, call):
    model = get_model(f"{talkers}:failing", memoize=False).api
    faults = {
        "slow": lambda _: time.sleep(0.4),
        "busy": lambda _: Response({}, 429, headers={"Retry-After": "7"}),
        "down": lambda _: Response({}, 503),
        "closed": lambda _: 1 / 0,
        "cut": lambda _: Response("{", headers={"Content-Length": "99"}),
        "wrong": lambda _: Response({}, 400),
    }
    errors = {}
    for name, server.answer in faults.items():
        try:
            call(server.url)
        except Exception as error:
            sys.modules["bots.desk"].error = error
        with pytest.raises(NoReply) as raised:
            asyncio.run(
                model.generate([ChatMessageUser(content="A")], [], "none", GenerateConfig())
            )
        errors[name] = raised.value
    assert [name for name, error in errors.items() if not model.should_retry(error)] == ["wrong"]
    assert seconds_to_wait(headers_of(errors["busy"])) == 7
