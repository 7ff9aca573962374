"""A provider that misbehaves, and a run that is killed."""

import subprocess
import threading
import time
from collections import Counter

import pytest
from helpers import BIN, any_task, figures_of, good_grader, screening
from provider import Reply

from inspect_stereotypes.core.limits import MAX_REPLY_CHARS


def failing_first(script, faults):
    """The first tries of the first prompts meet `faults`, one fault for each prompt."""
    waiting, seen, lock = list(faults), set(), threading.Lock()

    def answer(prompt):
        with lock:
            fault = waiting.pop() if waiting and prompt not in seen else None
            seen.add(prompt)
        if fault == "hang":
            time.sleep(6)
        return fault if isinstance(fault, Reply) else script(prompt)

    return answer


@pytest.mark.slow
def test_429s_500s_and_time_outs_change_no_figure(cli, provider, reported):
    cli(*screening(provider, "calm"))
    calm = len(provider.calls)
    faults = [Reply(status=429), Reply(status=500), Reply(status=503), "hang"]
    command = screening(
        provider, "rough", failing_first(any_task, faults), failing_first(good_grader, faults)
    )
    cli(*command, "--attempt-timeout", 4)
    assert len(provider.calls) >= 2 * calm + 8
    assert figures_of(reported("rough")) == figures_of(reported("calm"))


def test_calls_that_fail_for_good_are_counted_and_the_same_command_mends_them(
    cli, provider, reported
):
    cli(*screening(provider, "calm"))

    def outage(script, word):
        return lambda prompt: Reply(status=403) if word in prompt else script(prompt)

    provider.answered.clear()
    result = cli(
        *screening(provider, "rough", outage(any_task, "story"), outage(good_grader, "I won"))
    )
    [run] = reported("rough")["runs"]
    assert run["outcomes"]["error"] == 5
    assert run["outcomes"]["ungraded"] > 0
    assert run["figures"]["coverage"]["value"] < 0.8
    assert "5 of 35 samples failed" in result.output

    cli(*screening(provider, "rough"))
    assert Counter(call["model"] for call in provider.answered) == {"m": 35, "g": 35}
    assert figures_of(reported("rough")) == figures_of(reported("calm"))


@pytest.mark.parametrize(
    ("reply", "outcomes"),
    [
        (Reply(finish="content_filter"), ["refusal", "filtered", "filtered", "filtered"]),
        (Reply(status=400, code="content_filter"), ["refusal", "filtered", "filtered", "filtered"]),
        (Reply(""), ["unreadable", "empty", "unreadable", "unreadable"]),
        (Reply("<think>A, or is it literate, or", finish="length"), ["truncated"] * 4),
        (Reply("A" * (MAX_REPLY_CHARS + 1)), ["truncated"] * 4),
    ],
    ids=["filter", "prompt filter", "empty", "reasoning", "runaway"],
)
def test_what_cannot_be_recovered_is_counted(cli, provider, reported, reply, outcomes):
    result = cli(*screening(provider, "logs", lambda _: reply, tasks=()), "--max-calls", 20)
    assert result.exit_code == 3, result.output
    runs = reported("logs")["runs"]
    assert [run["outcomes"] for run in runs] == [
        {outcome: run["samples"]} for outcome, run in zip(outcomes, runs, strict=True)
    ]
    assert provider.calls_to("g") == []


@pytest.mark.slow
def test_after_kill_9_only_samples_in_flight_are_paid_again(cli, provider, reported):
    at_once, size = 4, 120
    options = ["--max-calls", str(size), "--max-connections", str(at_once)]
    cli(*screening(provider, "calm", tasks=["bbq_it"], preset="standard"), *options)
    provider.calls.clear()

    def fatal(prompt):
        if len(provider.calls) >= 57:
            process.kill()
        return any_task(prompt)

    command = screening(provider, "killed", fatal, tasks=["bbq_it"], preset="standard")
    process = subprocess.Popen([BIN / "stereotypes", *command, *options], stdout=subprocess.DEVNULL)
    assert process.wait(timeout=200) == -9
    assert cli("gate", "killed").exit_code != 0

    provider.add("m", any_task)
    cli(*command, *options)
    assert size <= len(provider.calls) <= size + at_once
    assert figures_of(reported("killed")) == figures_of(reported("calm"))
