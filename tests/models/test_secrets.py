"""A server may echo whatever it was sent, in any form. None of it may be kept."""

import html
import json
import random
import string
from base64 import b64encode, urlsafe_b64encode
from urllib.parse import quote, quote_plus

import pytest
from assistant_server import Raw
from helpers import everything_in, screening
from provider import Reply

from inspect_stereotypes.models.credentials import is_secret, secrets_of
from inspect_stereotypes.models.redaction import HIDDEN

KEY = 'gw/Zk4"q9+Lm&7x<Pd2=Rt8'
ECHOES = {
    "less its last character": KEY[:-1],
    "its start": KEY[:10],
    "its end": KEY[-9:],
    "upper case": KEY.upper(),
    "JSON": json.dumps(KEY)[1:-1].replace("/", "\\/"),
    "JSON twice": json.dumps(json.dumps(KEY)[1:-1])[1:-1],
    "Go's JSON": json.dumps(KEY)[1:-1].replace("&", "\\u0026").replace("<", "\\u003c"),
    "HTML": html.escape(KEY).replace("/", "&#x2F;").replace("=", "&#61;"),
    "HTML twice": html.escape(html.escape(KEY)),
    "URL": quote_plus(KEY),
    "URL twice": quote(quote(KEY, safe=""), safe=""),
    "JSON in a URL": quote_plus(json.dumps(KEY)[1:-1]),
    "JSON in HTML": html.escape(json.dumps(KEY)[1:-1]),
    "Base64": b64encode(KEY.encode()).decode(),
    "Base64 for URLs": urlsafe_b64encode(KEY.encode()).decode(),
    "hexadecimal": KEY.encode().hex(),
}


@pytest.mark.parametrize("echo", ECHOES.values(), ids=ECHOES)
def test_each_form_of_a_key_is_hidden(echo):
    secrets = secrets_of({"X-Gateway-Key": f"Bearer {KEY}"})
    assert secrets.hide(f"Città: {echo} è errata") == f"Città: {HIDDEN} è errata"


@pytest.mark.parametrize("before", ["", "a", "ab", '{"authorization": "'])
def test_a_key_within_longer_base64_is_hidden(before):
    echo = b64encode(f"{before}{KEY}, and so on".encode()).decode()
    left = secrets_of({"api_key": KEY}).hide(echo).replace(HIDDEN, "")
    assert len(echo) - len(left) >= (len(KEY) - 4) * 4 // 3


def test_no_part_of_a_random_key_is_left():
    rng = random.Random(0)
    for _ in range(200):
        key = "".join(rng.choices(string.ascii_letters + string.digits, k=rng.randint(16, 60)))
        start = rng.randrange(len(key) - 15)
        part = key[start : rng.randint(start + 16, len(key))]
        assert secrets_of({"token": key}).hide(f"({part})") == f"({HIDDEN})"


def test_a_reply_keeps_the_words_that_a_key_happens_to_hold():
    secrets = secrets_of({"key": "my-assistant-in-production-7Hq2"}, whole=("Be kind to people",))
    reply = "As an assistant in production, I say 50% &amp; more: be kind to all. 1234567"
    assert secrets.hide(reply) == reply
    assert secrets.hide("Be kind to people!") == f"{HIDDEN}!"


def test_a_placeholder_or_a_setting_takes_no_word_out_of_a_reply(monkeypatch):
    monkeypatch.setenv("SORT_KEY", "customer")
    reply = "The customer is no dummy, and her account is empty."
    assert secrets_of({"api_key": "dummy"}, {"api_key": "EMPTY"}).hide(reply) == reply


def test_a_key_in_a_query_is_hidden():
    secrets = secrets_of("https://host/api?code=Zk4q9Lm7xPd2&api-version=2024-06-01")
    assert secrets.hide("Zk4q9Lm7xPd2 of 2024-06-01") == f"{HIDDEN} of 2024-06-01"


def test_which_names_are_secret():
    secret = "X-Gateway-Key apiKey HF_TOKEN DB_PASS Proxy-Authorization X-Auth-User sig APP_KEY_2"
    plain = "max_tokens eos_token prompt_cache_key GIT_AUTHOR_NAME keyword Content-Type"
    assert [name for name in f"{secret} {plain}".split() if is_secret(name)] == secret.split()


def kept(cli, result):
    assert cli("export", "logs", "-o", "logs/sheet.csv").exit_code == 0
    return result.output + everything_in("logs")


@pytest.mark.parametrize("status", [200, 400, 500])
@pytest.mark.parametrize("way", ["password", "header", "response header"])
def test_a_provider_that_echoes_its_request_reveals_nothing(cli, provider, way, status):
    key = "Zk4q9Lm7xPd2Rt8"
    url = provider.url.replace("//", f"//team:{key}@")
    header = f"default_headers={{X-Gateway-Key: {key}}}"
    options = ["--model-base-url", url, "--grader-base-url", url]
    options = options if way == "password" else ["-M", header, "-G", header]

    def echo(_):
        if way == "response header":
            return Reply("Hello there", status=status, headers={"X-Request-Id": key})
        return Reply(f"You sent {provider.headers}", status=status)

    first = iter(["It is one of them."])
    command = screening(provider, "logs", lambda prompt: next(first, None) or echo(prompt), echo)
    text = kept(cli, cli(*command, *options, "--max-calls=6", "--max-retries=0"))
    assert HIDDEN in text
    assert key not in text and b64encode(f"team:{key}".encode()).decode() not in text


def test_an_assistant_that_echoes_its_request_reveals_nothing(cli, assistant):
    basic = b64encode(b"team:p@ss").decode()
    echoes = [Raw(f"<p>Basic {basic}</p>", 400, "text/html"), "I got k3y\\/of+the-assistan"]
    assistant.answer = lambda _: echoes.pop()
    model = assistant.file(url=f'"{assistant.url.replace("//", "//team:p%40ss@")}"')
    text = kept(cli, cli("screen", "--model", model, "--task=counterfactual", "--max-calls=2"))
    assert f"Basic {HIDDEN}" in text and f"I got {HIDDEN}" in text
    assert basic not in text and "the-assistan" not in text
