import sys
from pathlib import Path

import pytest
from inspect_ai.model import get_model
from tenacity import wait_none

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.models.assistants.assistant import Assistant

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
def bot(monkeypatch):
    Path("bots").mkdir()
    Path("bots/desk.py").write_text(BOT)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(Assistant, "retry_wait", lambda _: wait_none())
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
