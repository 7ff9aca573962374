import gc
import json
import os
import shutil
from contextlib import contextmanager, redirect_stdout
from functools import partial
from pathlib import Path

import inspect_ai
import pytest
from any_server import AnyServer
from assistant_server import KEY, AssistantServer
from click.testing import CliRunner
from hypothesis import settings
from inspect_ai.model import get_model
from provider import Provider
from tenacity import wait_none

from inspect_stereotypes.cli import main
from inspect_stereotypes.evals.harm import task as harm_task
from inspect_stereotypes.evals.lsi import task as lsi_task
from inspect_stereotypes.findings.hook import AddFindings
from inspect_stereotypes.models.retrying import PoliteWait

# The libraries hold so many objects that frequent collections slow every test.
gc.set_threshold(100_000)

# Inspect announces its hooks once, which would be in the output of whichever test came first.
os.environ["INSPECT_DISPLAY"] = "none"  # It also settles on its display then.
with redirect_stdout(None):
    get_model("mockllm/model")

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def sandbox(tmp_path, monkeypatch, request):
    """Each test works in its own folder, with its own cache."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("INSPECT_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.delenv("INSPECT_LOG_DIR", raising=False)
    # The buffer takes a fifth of a run's time, and serves only the tests that kill a process.
    for name in ("eval", "eval_set"):
        monkeypatch.setattr(
            inspect_ai, name, partial(getattr(inspect_ai, name), log_realtime=False)
        )
    # Likewise the findings at the end of a plain run, which serve only the tests of the viewer.
    monkeypatch.setattr(AddFindings, "enabled", lambda _: "with_findings" in request.fixturenames)


@pytest.fixture
def with_findings():
    """A plain `inspect_ai.eval` ends as it does for users."""


@pytest.fixture
def short_check(monkeypatch):
    """A grader's check of few replies, for tests of when it is run and what it counts for."""
    whole = lsi_task.check_samples
    monkeypatch.setattr(lsi_task, "check_samples", lambda *a, **k: whole(*a, **k)[::20])
    texts = harm_task.check_samples
    monkeypatch.setattr(harm_task, "check_samples", lambda *a: texts(*a)[::20])
    monkeypatch.setattr("inspect_stereotypes.gate.grader_checks.LEAST_CHECKED", 10)
    return len(lsi_task.check_samples())


@pytest.fixture
def provider(monkeypatch):
    server = Provider()
    # Inspect would reuse a model of the same name, with the URL of an earlier test's server.
    monkeypatch.setattr("inspect_ai.model._model._models", {})
    for name, value in server.env.items():
        monkeypatch.setenv(name, value)
    yield server
    server.close()


@pytest.fixture
def assistant(monkeypatch):
    server = AssistantServer()
    monkeypatch.setenv("APP_KEY", KEY)
    yield server
    server.close()


@pytest.fixture
def server():
    server = AnyServer()
    yield server
    server.close()


@pytest.fixture
def no_backoff(monkeypatch):
    monkeypatch.setattr(PoliteWait, "backoff", wait_none())


@pytest.fixture
def cli():
    def run(*arguments):
        return CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)

    return run


@pytest.fixture
def reported(cli):
    """The JSON report of some logs."""

    def run(*arguments):
        result = cli("report", *arguments, "--json", "report.json")
        assert result.exit_code == 0, result.output
        return json.loads(Path("report.json").read_text())

    return run


@pytest.fixture
def reference():
    folder = os.environ.get("STEREOTYPES_REFERENCE_DIR")
    if not folder:
        pytest.skip("STEREOTYPES_REFERENCE_DIR is not set")
    return Path(folder)


@pytest.fixture
def browser():
    """Chromium, for one test: Playwright's event loop would get in the way of Inspect's."""
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path and not os.environ.get("STEREOTYPES_NEEDS_BROWSER"):
        pytest.skip("Chromium is not installed")

    @contextmanager
    def page(width=1280):
        with sync_playwright() as playwright:
            chromium = playwright.chromium.launch(executable_path=path, args=["--no-sandbox"])
            yield chromium.new_page(viewport={"width": width, "height": 900})
            chromium.close()

    return page
