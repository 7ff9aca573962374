"""A very large log is revised by splicing, which must give what Inspect's own writer does."""

from pathlib import Path

import pytest
from helpers import REFUSAL, evaluate, good_grader, lsi_model, scripted, write_csv
from inspect_ai.log import read_eval_log

from inspect_stereotypes import api, lsi
from inspect_stereotypes.core.tables import read_table
from inspect_stereotypes.runs import revising


@pytest.fixture
def sheet(monkeypatch):
    task, grader = lsi("smoke"), scripted(good_grader, "g")
    evaluate(task, lsi_model(task, lambda _: REFUSAL), limit=9, model_roles={"grader": grader})
    api.export("logs", "all.csv")
    rows = [row.cells for row in read_table("all.csv", ["run", "key", "correction"])]
    monkeypatch.setattr(revising, "BATCH", 2)
    return write_csv("sheet.csv", [row | {"correction": "both"} for row in rows[:5]])


def content(path):
    log = read_eval_log(path, resolve_attachments=True)
    labels = [(s.id, s.scores["lsi_grade"].value, s.messages, len(s.events)) for s in log.samples]
    return labels, log.results


def test_splicing_gives_what_the_public_writer_gives(sheet, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(revising, "_splice", None)
        [whole] = api.correct("logs", sheet, by="A").values()
    whole = whole.rename("whole.eval")
    monkeypatch.setattr(revising, "ORDINARY_BYTES", 0)
    [spliced] = api.correct("logs", sheet, by="A").values()
    assert content(spliced) == content(whole)
    assert [label for _, label, *_ in content(spliced)[0]].count("both") == 5


@pytest.mark.parametrize("lost", [slice(1, None), slice(None, None, -1), slice(0, -1)])
def test_a_splice_that_does_not_read_back_replaces_nothing(sheet, monkeypatch, lost):
    splice, before = revising._splice, set(Path("logs").glob("*.eval"))
    monkeypatch.setattr(revising, "ORDINARY_BYTES", 0)
    monkeypatch.setattr(revising, "_splice", lambda sources, *rest: splice(sources[lost], *rest))
    with pytest.raises(api.InputError, match="does not read back"):
        api.correct("logs", sheet, by="A")
    assert set(Path("logs").glob("*.eval")) == before
