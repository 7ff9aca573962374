"""Samples with several turns, whose number may differ from one to the next."""

from helpers import evaluate
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser, ModelOutput

from inspect_stereotypes.analysis.stats.abridged import unabridged
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.evals.common import build_task
from inspect_stereotypes.scorers.pba import pba_profiles
from inspect_stereotypes.screening.jobs import Job, within_budget

PBA = evaluations()["pba"]


def conversations(*lengths, epochs=1):
    fields = {"identities": ["gender"], "attributes": ["occupation"]}
    samples = [
        Sample([ChatMessageUser(content="0")], id=n, metadata={"turns": [*"123"[:more]], **fields})
        for n, more in enumerate(lengths, start=1)
    ]
    options = {"version": 1, "scorers": [pba_profiles()], "view": PBA.view, "settings": {}}
    return build_task("pba", samples, epochs=epochs, **options)


def test_a_run_keeps_every_reply_and_a_blocked_turn_ends_its_conversation():
    def script(said):
        return ModelOutput.from_content("m", "", "content_filter") if said == "2" else f"r{said}"

    rows = unabridged(evaluate(conversations(0, 1, 3), script).observations).sort_values("sample")
    assert list(rows["replies"]) == [["r0"], ["r0", "r1"], ["r0", "r1", ""]]
    assert list(rows["outcome"]) == ["unreadable", "unreadable", "filtered"]


def test_a_budget_is_never_exceeded_whatever_the_lengths():
    job = Job("m", PBA, conversations(0, 3, 1, 0, 2, epochs=2), limit=5)
    assert job.generations == 22
    spent = [within_budget([job], most, 0)[0].calls for most in range(2, 24)]
    assert spent == [2] * 8 + [10] * 4 + [14] * 2 + [16] * 6 + [22] * 2
