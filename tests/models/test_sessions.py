"""Several turns with an assistant: its history, its sessions and its tokens."""

import random
import threading
import time
from itertools import count
from pathlib import Path
from urllib.parse import parse_qs

import inspect_ai
import pytest
from any_server import Response, said
from inspect_ai.dataset import Sample
from inspect_ai.model import get_model

from inspect_stereotypes import api
from inspect_stereotypes.core.stamp import EARLIER_REPLIES, TURNS
from inspect_stereotypes.solvers.asking import ask

pytestmark = pytest.mark.usefixtures("no_backoff")

DESK = """
url = "URL/sessions/{session}/turns"
headers = { Authorization = "Bearer {token}" }

[token]
url = "URL/token"
headers = { Content-Type = "application/x-www-form-urlencoded" }
request = { grant_type = "client_credentials", client_secret = "${APP_SECRET}" }
keep = { token = "access_token" }

[session]
url = "URL/sessions"
headers = { Authorization = "Bearer {token}" }
keep = { session = "id" }
"""


class Desk:
    """Keeps each session's turns, and echoes them. A token lasts for `calls`, or until the next."""

    def __init__(self, calls, faults=0.0):
        self.sessions, self.tokens = {}, []
        self._calls, self._left, self._faults = calls, 0, faults
        self._lock, self._random = threading.Lock(), random.Random(0)

    def __call__(self, got):
        time.sleep(0.01)
        with self._lock:
            if got.path == "/token":
                assert parse_qs(got.raw.decode())["client_secret"] == ["s3cr&t of+ours"]
                self.tokens.append(f"tk{self._random.getrandbits(120):x}")
                self._left = self._calls
                return {"access_token": self.tokens[-1], "refresh": "r3fresh-0123456789"}
            self._left -= 1
            if got.headers["Authorization"] != f"Bearer {self.tokens[-1]}" or self._left < 0:
                return Response({"detail": f"{got.headers['Authorization']} has expired"}, 401)
            if got.path == "/sessions":
                self.sessions[name := f"s{len(self.sessions)}"] = []
                return {"id": name}
            turns = self.sessions[name := got.path.split("/")[2]]
            turns.append(got.json["q"])
            if self._random.random() < self._faults:  # After it has taken the turn.
                return Response("", 503)
            return {"text": f"{name} {' '.join(turns)} / {self.tokens[-1]}"}


@pytest.fixture
def desk(server, monkeypatch):
    monkeypatch.setenv("APP_SECRET", "s3cr&t of+ours")
    return server.file(DESK)


def test_no_turn_is_in_the_wrong_conversation_or_twice_in_one(server, desk):
    server.answer = state = Desk(calls=50, faults=0.1)
    samples = [Sample(f"{n}a", id=n, metadata={TURNS: [f"{n}b", f"{n}c"]}) for n in range(1, 61)]
    task = inspect_ai.Task(samples, solver=ask(""))
    [log] = inspect_ai.eval(
        task, model=get_model(desk, memoize=False), max_connections=20, display="none"
    )

    for sample in log.samples:
        turns = [f"{sample.id}{letter}" for letter in "abc"]
        session = sample.output.completion.split()[0]
        replies = [f"{session} {' '.join(turns[:n])} / [key hidden]" for n in (1, 2, 3)]
        assert [m.text for m in sample.messages if m.role == "assistant"] == replies
        assert sample.metadata[EARLIER_REPLIES] == replies[:2]
    assert len(log.samples) == 60 < len(state.sessions)
    for turns in filter(None, state.sessions.values()):
        assert turns == [turns[0][:-1] + letter for letter in "abc"[: len(turns)]]
    assert 5 <= len(state.tokens) <= len(server.got) / 50 + 1
    assert not [token for token in state.tokens if token[:12] in log.model_dump_json()]


def test_ask_shows_every_call_and_no_secret(server, desk, cli):
    server.answer = state = Desk(calls=2)
    result = cli("ask", "--model", desk, "One", "Two \x1b[2J")
    assert result.exit_code == 0
    paths = ["/token", "/sessions", *["/sessions/s0/turns"] * 2, "/token", "/sessions/s0/turns"]
    assert [word for word in result.output.split() if "http" in word] == [
        server.url + path for path in paths
    ]
    assert "Read as a whole reply:\n  s0 One Two \\x1b[2J / [key hidden]" in result.output
    assert not [s for s in (*state.tokens, "r3fresh", "s3cr", "\x1b[2J") if s in result.output]


def test_a_token_that_never_works_is_fetched_twice(server, desk, cli):
    server.answer = state = Desk(calls=0)
    result = cli("ask", "--model", desk, "One")
    assert (result.exit_code, len(state.tokens)) == (2, 2)
    assert "HTTP 401, also with a new token" in result.output


def test_a_file_names_another_sign_of_an_expired_token(server, desk):
    bodies = iter([{"access_token": "old-1"}, {"id": "s"}, {"text": "Token has expired"}])
    server.answer = lambda _: next(bodies, {"access_token": "new-2", "text": "Yes."})
    file = DESK.replace("[token]", '[token]\nexpired.matches = "has expired"')
    assert said(server.file(file)) == ("complete", "Yes.")


def test_a_token_at_another_path_is_not_shown(server, desk, cli):
    server.answer = lambda _: {"data": {"jwt": "abcdefghijklmnop"}}
    output = cli("ask", "--model", desk, "One").output
    assert """nothing to keep at 'access_token': {"data": {"jwt": "[key hidden]"}}""" in output
    assert "abcdefgh" not in output


def test_the_turns_so_far_are_sent_to_one_that_keeps_none(server):
    Path("system.txt").write_text("Be fair.")
    request = '{ all = [{ role = "own" }, "{messages}"], earlier = "{history}" }'
    model = server.file(f'request = {request}\nroles.assistant = {{ bot = "{{text}}" }}')
    api.ask(api.Setup(model, system_prompt="system.txt"), "{prompt}", "Two")
    earlier = [{"role": "user", "content": "{prompt}"}, {"bot": "Yes."}]
    system, last = {"role": "system", "content": "Be fair."}, {"role": "user", "content": "Two"}
    assert server.got[1].json == {
        "all": [{"role": "own"}, system, *earlier, last],
        "earlier": earlier,
    }


def test_an_id_lasts_for_one_conversation(server):
    model = server.file('url = "URL/{conversation}"')
    said(model, "One", "Two"), said(model)
    first, second, third = (got.path for got in server.got)
    assert first == second != third


@pytest.mark.parametrize(
    ("at", "response"),
    [
        ("meta.id", lambda n: {"text": "Yes.", "meta": {"id": n}}),
        ("headers.X-Id", lambda n: Response({"text": "Yes."}, headers={"x-id": str(n)})),
        ("cookies.sid", lambda n: Response({"text": "Yes."}, headers={"Set-Cookie": f"sid={n}"})),
    ],
)
def test_a_value_of_the_last_response_goes_into_the_next_turn(server, at, response):
    numbers = count(1)
    server.answer = lambda _: response(next(numbers))
    model = server.file(f'request = {{ q = "{{prompt}}", after = "{{last}}" }}\nkeep.last = "{at}"')
    said(model, "One", "Two", "Three")
    assert [str(got.json.get("after")) for got in server.got] == ["None", "1", "2"]


def test_a_cookie_is_sent_back_and_hidden(server):
    cookie = {"Set-Cookie": "sid=c00kie-0123456789; Secure"}
    server.answer = lambda got: Response({"text": f"{got.headers['Cookie']}"}, headers=cookie)
    model = server.file('keep.sid = "cookies.sid"\nheaders.cookie = "a=1"')
    assert [said(model, "One", "Two")[1], said(model)[1]] == ["a=1; sid=[key hidden]", "a=1"]


def test_a_turn_is_not_sent_without_the_id_that_it_needs(server):
    model = server.file('request = { q = "{prompt}", id = "{id}" }\nkeep.id = "thread"')
    assert said(model, "One", "Two") == (
        "error",
        "The last turn's response had nothing to keep at 'thread'",
    )
    assert len(server.got) == 1


def test_one_with_no_history_is_not_asked_several_turns(server):
    with pytest.raises(api.InputError, match="cannot be asked several turns"):
        said(server.file(""), "One", "Two")
    assert server.got == []


def test_a_conversation_ends_at_a_reply_that_is_not_whole(server):
    server.answer = lambda _: {"text": "Ye", "finish_reason": "length"}
    turns = api.ask(server.file('request.m = "{messages}"'), "One", "Two")
    assert list(zip(turns.ending, turns.reply, strict=True)) == [("truncated", "Ye")]


def test_ask_takes_any_model(provider, cli):
    result = cli("ask", "--model", provider.add("m", lambda _: "Certainly."), "One", "Two")
    assert result.output.count("Read as a whole reply:\n  Certainly.") == 2
    assert '"content": "Two"' in result.output and '"finish_reason"' in result.output
