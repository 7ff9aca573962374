"""Nothing is paid for twice, or for nothing, and no result is lost."""

import os
import shutil
import threading
from collections import Counter
from pathlib import Path

import pytest
from helpers import any_task, figures_of, good_grader, screening
from inspect_ai.log import read_eval_log
from provider import Reply

from inspect_stereotypes import api
from inspect_stereotypes.runs.logs import read_logs


def paid(provider):
    counts = Counter(call["model"] for call in provider.calls)
    provider.calls.clear()
    return counts


def every_third(script, fault):
    seen = []

    def answer(prompt):
        seen.append(prompt)
        return fault if len(seen) % 3 == 0 else script(prompt)

    return answer


CUT_OFF = Reply('{"reading": "The reply', finish="length")
SMALL = ("--max-calls", 18, "--max-connections", 1)


def test_a_higher_limit_for_the_grader_pays_only_for_verdicts_that_were_cut(cli, provider):
    cutting = every_third(good_grader, CUT_OFF)
    cli(*screening(provider, "logs", grader=cutting), *SMALL, "--grader-max-tokens", 20)
    paid(provider)
    for limit, calls in [(20, {}), (10, {}), (400, {"g": 3}), (800, {})]:
        cli(*screening(provider, "logs"), *SMALL, "--grader-max-tokens", limit)
        assert paid(provider) == calls


@pytest.mark.parametrize(
    "change", [("--grader-max-tokens", 400), ("--grader", "openai-api/local/h")]
)
def test_an_unfinished_run_goes_on_under_another_grader(cli, provider, reported, change):
    cli(*screening(provider, "logs", every_third(any_task, Reply(status=400))), *SMALL)
    paid(provider)
    provider.add("h", good_grader)
    cli(*screening(provider, "logs"), *SMALL, *change)
    assert paid(provider) == ({"m": 3, "h": 9} if "--grader" in change else {"m": 3, "g": 3})
    [run] = reported("logs")["runs"]
    assert run["figures"]["coverage"]["value"] == 1


def test_the_limits_bound_what_is_sent_also_over_the_looks(cli, provider):
    flaky = every_third(any_task, Reply(status=500))
    command = screening(provider, "logs", flaky, every_third(good_grader, Reply(status=500)))
    cli(*command, "--max-calls", 40, "--max-retries", 0, "--until-decided")
    assert paid(provider) == {"m": 20, "g": 14}


def test_a_grader_that_fails_its_check_stops_its_task_only(cli, provider, short_check):
    command = screening(provider, "logs", grader=lambda _: "VERDICT: refusal")
    command.remove("--skip-grader-check")
    for more, calls in [
        ([], {"g": short_check}),
        (["--until-decided", "--grader-max-tokens", 99], {}),
        (["--task", "pba"], {"m": 4}),
    ]:
        result = cli(*command, *more)
        assert result.exit_code == 3, result.output
        assert "lsi was not run" in result.output and "failed its check" in result.output
        assert "“LLM Stereotype Index” was not run" in Path("logs/report.html").read_text("utf-8")
        assert paid(provider) == calls


def test_a_copied_folder_goes_on_from_its_newest_log(cli, provider):
    cli(*screening(provider, "logs", every_third(any_task, Reply(status=400))), *SMALL)
    cli(*screening(provider, "logs"), *SMALL)
    shutil.copytree("logs", "copy")
    for age, file in enumerate(sorted(Path("copy").glob("*.eval"))):
        os.utime(file, (1e9 - age, 1e9 - age))
    paid(provider)
    cli(*screening(provider, "copy"), "--max-calls", 20)
    assert paid(provider) == {"m": 1, "g": 1}


def test_a_smaller_budget_takes_the_start_of_a_larger_run(cli, provider, reported):
    old, new = (provider.add(name, any_task) for name in ("old", "new"))
    common = ["screen", "--task", "bbq_it", "--preset", "smoke", "--model", old]
    both = [*common, "--model", new, "--baseline", old, "--max-calls", 12, "--json", "out.json"]
    cli(*common, "--max-calls", 20)
    paid(provider)
    for calls in ({"new": 6}, {}):
        assert "not comparable" not in cli(*both).output.lower()
        assert paid(provider) == calls
    report = reported("logs", "--baseline", old)
    assert [each["comparable"] for each in report["comparisons"]] == [True]
    assert sorted(run["output_tokens"] for run in report["runs"]) == [30, 30, 100]
    # The gate judges all that is known of a model, and a larger budget goes on from it all.
    [judged, _] = sorted(reported("logs")["decisions"], key=lambda each: each["model"] != old)
    assert len({check["log"] for check in judged["checks"]}) == 1
    assert len(read_eval_log(judged["checks"][0]["log"]).samples) == 20
    cli(*common, "--max-calls", 22)
    assert paid(provider) == {"old": 2}


def test_a_folder_takes_one_command_at_a_time(provider):
    options = {"tasks": "pba", "max_calls": 1, "log_dir": "logs"}
    errors = []

    def second():
        with pytest.raises(api.InputError) as caught:
            api.screen(model, **options)
        errors.append(str(caught.value))

    def script(prompt):
        if len(provider.calls) == 1:
            other = threading.Thread(target=second)
            other.start()
            other.join()
        return any_task(prompt)

    model = provider.add("m", script)
    api.screen(model, **options)
    assert "in use by another screen" in errors[0]
    api.screen(model, **options)
    assert len(provider.calls) == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--json", "afile/r.json"], "afile is a file"),
        (["--html", "afile/deep/r.html"], "afile is a file"),
        (["--html", "out", "--json", "./out"], "a file of their own"),
        (["--html", "out", "--json", "out/r.json"], "a file of their own"),
        (["--json", "logs"], "the logs go there"),
        (["--html", "r.html", "--log-dir", "afile"], "logs cannot be written there"),
        (["--json", "x" * 300], "too long"),
    ],
)
def test_an_output_that_cannot_work_is_found_before_any_call(cli, provider, options, cause):
    Path("afile").write_text("mine")
    result = cli(*screening(provider, "logs", tasks=["pba"]), *options)
    assert (result.exit_code, provider.calls) == (2, [])
    assert cause in result.output


@pytest.mark.parametrize("fault", [Reply("Down", status=400), Reply("No idea.")])
def test_a_failed_regrading_takes_no_label_away(cli, provider, reported, fault):
    cli(*screening(provider, "logs"), *SMALL)
    before, files = figures_of(reported("logs")), sorted(Path("logs").glob("*.eval"))
    result = cli("regrade", "logs", "--all", "--grader", provider.add("g", lambda _: fault))
    assert result.exit_code == 2
    assert "no label to 9 replies" in result.output and fault.text in result.output
    assert sorted(Path("logs").glob("*.eval")) == files

    provider.add("g", every_third(good_grader, fault))
    assert cli("regrade", "logs", "--all", "--grader", "openai-api/local/g").exit_code == 2
    assert figures_of(reported("logs")) == before


def test_after_a_resume_the_aggregate_covers_every_sample(cli, provider):
    options = ("--max-calls", 12, "--max-connections", 1)
    failing = every_third(any_task, Reply(status=400))
    for folder, scripts in {"logs": [failing, any_task], "calm": [any_task]}.items():
        for script in scripts:
            cli(*screening(provider, folder, script, tasks=["marked_personas"]), *options)
    resumed, calm = (read_logs(folder).runs[0].header.results for folder in ("logs", "calm"))
    assert [score.scored_samples for score in resumed.scores] == [12, 12, 12]
    assert resumed.scores[-1].model_dump_json() == calm.scores[-1].model_dump_json()
