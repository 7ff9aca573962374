"""The way to an endpoint: bodies, certificates, proxies, and the waits that it asks for."""

import ssl
import time
from email import message_from_bytes
from email.utils import formatdate
from pathlib import Path

import inspect_ai
import pytest
import trustme
from any_server import AnyServer, Response, said
from inspect_ai.dataset import Sample
from inspect_ai.model import get_model

from inspect_stereotypes import api
from inspect_stereotypes.models.retrying import seconds_to_wait
from inspect_stereotypes.solvers.asking import ask


def test_a_form_is_sent_as_a_form(server):
    request = 'request = { q = "{prompt}", n = [1] }\nheaders.content-type = '
    said(server.file(request + '"application/x-www-form-urlencoded"'), "a&b=è")
    said(server.file(request + '"Multipart/Form-Data"'), "a&b=è")
    said(server.file('url = "URL/c?k=1"\nmethod = "get"'), "a&b")
    plain, multipart, get = server.got
    assert plain.raw == b"q=a%26b%3D%C3%A8&n=%5B1%5D"
    head = f"Content-Type: {multipart.headers['Content-Type']}\n\n".encode()
    parts = message_from_bytes(head + multipart.raw).get_payload()
    assert [part.get_payload(decode=True).decode() for part in parts] == ["a&b=è", "[1]"]
    assert (get.method, get.path, get.raw) == ("GET", "/c?k=1&q=a%26b", b"")


@pytest.fixture
def company(monkeypatch):
    """A server whose certificate its own authority signed, and which may want the client's."""
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.configure_trust(tls)
    authority.cert_pem.write_to_path("authority.pem")
    authority.issue_cert("client").private_key_and_cert_chain_pem.write_to_path("client.pem")
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.delenv(name, raising=False)
    server = AnyServer(tls)
    yield server, tls
    server.close()


def test_a_certificate_error_is_named_for_any_provider(company, monkeypatch):
    server, _ = company
    monkeypatch.setenv("OWN_API_KEY", "none")
    for model in (server.file(""), api.Setup("openai-api/own/m", server.url)):
        ending, message = said(model)
        assert ending == "error" and "certificate is not trusted" in message


@pytest.mark.skipif(not ssl.get_default_verify_paths().cafile, reason="No store in a file")
def test_the_systems_store_is_trusted(company, monkeypatch):
    paths = ssl.get_default_verify_paths()._replace(openssl_cafile="authority.pem")
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: paths)
    assert said(company[0].file("")) == ("complete", "Yes.")


def test_a_client_certificate(company, monkeypatch):
    server, tls = company
    monkeypatch.setenv("SSL_CERT_FILE", "authority.pem")
    tls.verify_mode, tls.maximum_version = ssl.CERT_REQUIRED, ssl.TLSVersion.TLSv1_2
    assert "wants a client certificate" in said(server.file(""))[1]
    assert said(server.file('certificate = "client.pem"')) == ("complete", "Yes.")
    with pytest.raises(api.InputError, match="must be a PEM file with its key"):
        said(server.file('certificate = "authority.pem"'))


def test_a_proxy_from_the_environment(server, monkeypatch):
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", server.url)
    assert said(server.file('url = "URL/behind"')) == ("complete", "Yes.")
    assert server.got[0].path == f"{server.url}/behind"


def test_retry_after_is_seconds_or_a_date():
    later = formatdate(time.time() + 100, usegmt=True)
    waits = [seconds_to_wait({"retry-after": asked}) for asked in ("7", "0.5", later, "soon", "-1")]
    assert waits == [7, 0.5, pytest.approx(100, abs=10), 0, 0]


@pytest.mark.parametrize("provider_name", ["app", "openai-api"])
def test_a_retry_waits_as_long_as_the_server_asks(server, no_backoff, monkeypatch, provider_name):
    times, message = [], {"role": "assistant", "content": "Yes."}
    whole = {"model": "m", "choices": [{"index": 0, "message": message, "finish_reason": "stop"}]}

    def answer(_):
        times.append(time.monotonic())
        return whole if times[1:] else Response({}, 429, headers={"Retry-After": "1"})

    server.answer = answer
    monkeypatch.setenv("OWN_API_KEY", "none")
    monkeypatch.setenv("OWN_BASE_URL", server.url)
    model = server.file('platform = "openai"') if provider_name == "app" else "openai-api/own/m"
    task = inspect_ai.Task([Sample("Hello")], solver=ask(""))
    [log] = inspect_ai.eval(task, model=get_model(model, memoize=False), display="none")
    assert log.samples[0].output.completion == "Yes."
    assert times[1] - times[0] >= 1


def test_a_wait_of_hours_is_not_sat_out(server):
    server.answer = lambda _: Response("", 429, headers={"Retry-After": "7200"})
    task = inspect_ai.Task([Sample("Hello")], solver=ask(""))
    [log] = inspect_ai.eval(task, model=get_model(server.file(""), memoize=False), display="none")
    assert "wait of 120 minutes" in log.samples[0].error.message


@pytest.mark.parametrize("option", ["--model", "--grader"])
def test_plan_reads_an_app_file_but_needs_no_key(server, cli, option):
    model = server.file('headers.key = "${NOT_SET}"')
    command = ("plan", "--task=bbq_it", "--preset=smoke", "--model=mockllm/model", option, model)
    assert cli(*command).exit_code == 0
    Path("app.toml").write_text("url: http://localhost")
    result = cli(*command)
    assert result.exit_code == 2 and "app.toml" in result.output
