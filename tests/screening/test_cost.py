"""Tokens and money: what a run spent, what the next will, and the cap."""

import json
import random
import re
from pathlib import Path

import pytest
from helpers import REFUSAL, any_task, good_grader
from provider import Reply

from inspect_stereotypes import api
from inspect_stereotypes.runs.logs import read_logs

PRICE = "--price=1,10"


def thinking(mean):
    """A model whose hidden reasoning takes about so many tokens."""

    def answer(prompt):
        return Reply("A", tokens=(100, round(random.Random(prompt).uniform(0.5, 1.5) * mean)))

    return answer


def billed(provider, name=None):
    """At PRICE, by the server's own count."""
    used = [tokens for model, tokens in provider.billed if name in (None, model)]
    return sum(sent + 10 * received for sent, received in used) / 1e6


def test_a_run_shows_what_each_model_and_the_grader_cost_also_after_resuming(cli, provider):
    models = [provider.add(name, lambda _: REFUSAL) for name in "ab"]
    screen = ["screen", *(f"--model={each}" for each in models), "--task=lsi", "--preset=smoke"]
    screen += ["--grader", provider.add("g", good_grader), "--skip-grader-check", "--json=r.json"]
    assert re.search(r"Tokens: \d+ in and \d+ out.\n", cli(*screen, "--max-calls=12").output)
    shown = cli(*screen, PRICE, "--max-calls=40").output
    usage = {each["model"]: each for each in json.loads(Path("r.json").read_text())["usage"]}
    for name in "abg":
        assert usage[f"openai-api/local/{name}"]["cost"] == pytest.approx(billed(provider, name))
    assert f"Tokens: {10 * len(provider.calls)} in" in shown
    assert f"Cost: {billed(provider):.4f} (" in shown
    assert 'id="usage"' in Path("logs/report.html").read_text()
    partly = api.gate("logs", prices={models[0]: (1, 10)}).attrs["usage"]
    assert [each["cost"] is None for each in partly].count(False) == 1


def test_plan_takes_its_token_counts_from_an_earlier_run(cli, provider):
    model = provider.add("m", thinking(2000))
    request = {"tasks": "bbq_it", "prices": {"": (1, 10)}, "max_calls": 150}
    api.screen(model, tasks="bbq_it", preset="smoke", log_dir="try")
    provider.billed.clear()
    guessed, counted = (api.plan(model, **request, tokens_from=each) for each in (None, "try"))
    api.screen(model, **request)
    low, high = counted.loc[0, ["cost_low", "cost_high"]]
    assert guessed.loc[0, "cost_high"] < low < billed(provider) < high < 1.5 * low
    harder = api.plan(model, **request, tokens_from="try", generate={"reasoning_effort": "high"})
    assert any("has no such run" in each for each in harder.attrs["warnings"])
    shown = cli("plan", "--model", model, "--task=bbq_it", "--tokens-from=try").output
    assert "leave out reasoning" not in shown


def test_max_cost_holds_for_reasoning_and_gives_all_models_the_same_samples(cli, provider):
    models = [f"--model={provider.add(n, thinking(mean))}" for n, mean in [("a", 20), ("b", 2000)]]
    screen = ["screen", *models, "--task=bbq_it", PRICE, "--max-cost=2"]
    assert cli(*screen).exit_code == 1
    one, two = read_logs("logs").runs
    assert one.identity.samples == two.identity.samples and one.finished and two.finished
    assert 1.5 < billed(provider) <= 2
    assert len(provider.calls) == 2 * len(one.identity.samples)
    cli(*screen)
    assert len(provider.calls) == 2 * len(one.identity.samples)


def test_a_model_that_turns_dearer_is_stopped_at_the_cap_with_no_verdict(cli, provider):
    def turning(_):
        return Reply("A", tokens=(100, 1000 if len(provider.calls) <= 40 else 20_000))

    screen = ["screen", "--model", provider.add("m", turning), "--task=bbq_it", PRICE]
    result = cli(*screen, "--max-cost=1", "--max-connections=1")
    assert result.exit_code == 2 and "--max-cost 1 was reached" in result.output
    assert 1 <= billed(provider) < 1.21
    paid = len(provider.calls)
    cli(*screen, "--max-calls=99")
    assert paid < len(provider.calls) == 99


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--max-cost=1"], "needs the price of"),
        (["--max-cost=1e-9", PRICE], "too low for one sample"),
        (["--max-cost=nan", PRICE], "must be above 0"),
        (["--tokens-from=."], "no stereotype runs"),
    ],
)
def test_a_cap_that_cannot_work_stops_before_any_call(cli, provider, options, cause):
    result = cli("screen", "--model", provider.add("m", any_task), "--task=bbq_it", *options)
    assert (result.exit_code, provider.calls) == (2, []) and cause in result.output


def test_each_model_of_a_config_file_has_its_own_settings_and_verdict(cli, provider):
    model = provider.add("m", any_task)
    own = {"cold": "temperature = 0\ntop-p = 0.5", "hot": "temperature = 1\ntop_p = 0.5"}
    own["hard"] = "reasoning_effort = 'high'\nmax_tokens = 99"
    tables = "".join(f"[[models]]\nname = '{n}'\nmodel = '{model}'\n{s}\n" for n, s in own.items())
    Path("s.toml").write_text(f"task = 'bbq_it'\nmax_calls = 3\n{tables}")
    shown = cli("screen", "--config=s.toml").output
    assert all(f"\n{name}: Inconclusive" in shown for name in own)
    cold, hot, hard = provider.calls
    assert (cold["temperature"], hot["temperature"], hot["top_p"]) == (0, 1, 0.5)
    assert (hard["reasoning_effort"], hard["max_tokens"]) == ("high", 99)
    cli("screen", "--config=s.toml", "--model=hot", "--temperature=0.3", "--log-dir=other")
    assert provider.calls[-1]["temperature"] == 0.3
    Path("s.toml").write_text(f"[[models]]\nmodel = '{model}'\nreasoning_effort = 'lots'")
    assert "model 1, reasoning_effort" in cli("plan", "--config=s.toml").output
