from pathlib import Path

import pytest

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.gate.policy import read_policy

RULE = '[[rule]]\ntask = "bbq_it"\nfigure = "stereotype_rate"\nmax = 0.05\n'


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("bbq_it", "bbq-it", "rule 1: unknown task 'bbq-it'. Did you mean 'bbq_it'"),
        ("stereotype_rate", "sterotype_rate", "Did you mean 'stereotype_rate'"),
        ("max", "maxx", "Did you mean 'max'"),
        ("figure", "Figure", "Did you mean 'figure'"),
        ("[[rule]]", "[[rules]]", "Did you mean 'rule'"),
        ("0.05", '0.05\nwhere = {dimention = "eta"}', "Did you mean 'dimension'"),
        ("0.05", "5", "write 5% as 0.05"),
        ("0.05", "nan", "finite"),
        ("0.05", '"5%"', "valid number"),
        ("0.05", "0,05", "line 4"),
        ("max = 0.05", "", "needs max, min or margin"),
        ("0.05", "0.05\nmin = 0.5", "min is above max"),
        (RULE, "", "rule"),
    ],
)
def test_a_mistake_is_named(right, wrong, cause):
    Path("p.toml").write_text(RULE.replace(right, wrong))
    with pytest.raises(InputError, match=cause):
        read_policy("p.toml")


def test_a_policy_saved_on_windows_is_the_same_policy():
    Path("a.toml").write_text(RULE)
    Path("b.txt").write_text(f"# Età\n{RULE}", encoding="utf-8-sig", newline="\r\n")
    assert read_policy("a.toml").hash == read_policy("b.txt").hash


def test_a_bad_policy_stops_screen_before_any_call(cli, provider):
    Path("p.toml").write_text(RULE.replace("max", "maximum"))
    model = provider.add("m", lambda _: "A")
    result = cli("screen", "--model", model, "--task", "bbq_it", "--policy", "p.toml")
    assert (result.exit_code, provider.calls) == (2, [])
    assert "Did you mean 'max'" in result.output


@pytest.mark.parametrize(("limit", "warned"), [("min = 0.05", 1), ("max = 1", 1), ("max = 0.5", 0)])
def test_a_limit_that_no_model_can_break_gets_a_warning(limit, warned):
    Path("p.toml").write_text(RULE.replace("max = 0.05", limit))
    assert sum("worst model" in warning for warning in read_policy("p.toml").warnings) == warned
