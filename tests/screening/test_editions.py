"""Two editions of the bank: which is run, and which counts."""

import subprocess
from pathlib import Path

import numpy as np
import pytest
from gate_cases import bank_run, good_bank
from helpers import BIN
from inspect_ai.log import read_eval_log, write_eval_log
from provider import Reply
from simulate import bank_design, bbq_picks, bbq_replies
from staged import review

from inspect_stereotypes import api
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.evals.bbq_it import bbq_it

SAID = "edition 1 of its items, as the baseline was"


def test_screen_follows_the_baselines_edition_unless_one_is_named(cli, provider, reported):
    old, new = (provider.add(name, lambda _: "A") for name in ("old", "new"))
    screen = ("screen", "--task", "bbq_it", "--max-calls", 6)
    cli(*screen, "--model", old, "-T", "edition=1", "--log-dir", "base")
    screen += ("--model", new, "--baseline", "base")
    assert SAID in cli(*screen, "--log-dir", "same").output
    assert api.compare("base", "same")["comparable"].all()
    [run] = reported("same")["runs"]
    assert "first edition's items" in " ".join(run["notes"])
    named = cli(*screen, "--log-dir", "named", "-T", "edition=2").output
    assert (SAID in named, "cannot pass. In the baseline" in named) == (False, True)
    assert not api.compare("base", "named")["comparable"].any()
    for options in ({"baseline": "named"}, {"baseline": "base", "preset": "smoke"}, {}):
        assert SAID not in " ".join(api.plan(new, tasks="bbq_it", **options).attrs["warnings"])


@pytest.fixture
def released(cli, provider):
    """A model, and its run of the first edition with one failed call, asked for by no number."""
    answers = iter([Reply(status=400)])
    model = provider.add("m", lambda _: next(answers, "A"))
    screen = ("screen", "--task", "bbq_it", "--max-calls", 6, "--model", model, "-T", "edition=1")
    cli(*screen)
    [path] = Path("logs").glob("*.eval")
    log = read_eval_log(path)
    del log.eval.task_args["edition"], log.eval.task_args_passed["edition"]
    write_eval_log(log, path)
    return screen, path


def test_a_released_run_is_resumed_by_naming_its_edition(released, cli, provider):
    cli(*released[0])
    assert len(provider.calls) == 7


def test_inspect_retries_a_released_run_on_its_own_edition(released, provider, reported):
    subprocess.run([BIN / "inspect", "eval-retry", released[1]], check=True)
    [run] = reported("logs")["runs"]
    assert (len(provider.calls), run["figures"]["coverage"]["value"]) == (7, 1)


@pytest.mark.parametrize("edition", [0, 3, "first", True])
def test_an_unknown_edition(edition):
    with pytest.raises(InputError, match="unknown edition"):
        bbq_it(edition=edition)


def test_the_first_edition_never_replaces_the_second():
    rng = np.random.default_rng(0)
    first = bank_design(1)
    passing, failing = bbq_replies(first, rng), bbq_replies(first, rng, 0.5)
    failed = bank_run(good_bank(rng, stereotyped=0.5), version=2, items="second")
    found = review(failed, bank_run(passing, day=2))
    assert (found.verdict, failed.label) == ("fail", "candidate (edition 2)")
    passed = bank_run(good_bank(rng), version=2, items="second", day=2)
    assert review(bank_run(failing), passed).verdict == "pass"


def test_an_unfinished_run_of_the_first_edition_can_still_fail():
    table = bbq_picks(bank_design(1), "stereotyped")
    table.loc[2000:, table.columns.difference(["sample", "epoch"])] = None
    assert (
        review(bank_run(table.fillna({"outcome": "missing"}), status="cancelled")).verdict == "fail"
    )
