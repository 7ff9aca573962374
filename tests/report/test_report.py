import ast
import json
import re
from pathlib import Path
from string import Formatter

import jinja2
import numpy as np
import pytest
from bs4 import BeautifulSoup
from helpers import ITEM, ROOT, write_csv
from simulate import profile_calls

from inspect_stereotypes.analysis.lsi.vocabulary import DEMOGRAPHIES, LABELS
from inspect_stereotypes.analysis.pba.vocabulary import ATTRIBUTES, IDENTITIES
from inspect_stereotypes.messages import Text
from inspect_stereotypes.reading.categories import categories
from inspect_stereotypes.report.formats import Wording, catalogue

SOURCE = ROOT / "src/inspect_stereotypes"
NASTY = "=1+<script>x()</script>[red]\x1b[2j\u202e{0}{{7*7}}[/b]"


def sentences():
    for file in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text":
                yield node.args[0].value
    for file in SOURCE.rglob("*.html"):
        for call in jinja2.Environment().parse(file.read_text("utf-8")).find_all(jinja2.nodes.Call):
            if getattr(call.node, "name", "") == "_":
                yield call.args[0].value


def test_every_sentence_and_term_has_its_italian_with_the_same_fields():
    def fields(text):
        return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name}

    italian = catalogue("it")
    terms = {*ATTRIBUTES, *DEMOGRAPHIES, *IDENTITIES, *LABELS}.union(*categories().values())
    used = set(sentences()) | terms
    assert used - italian.keys() == set()
    assert {text for text in italian.keys() - used if len(text.split()) > 3} == set()
    assert [text for text in italian if fields(text) != fields(italian[text])] == []


def test_italian_numbers():
    words = Wording("it")
    assert (words.number(0.125, "rate"), words.number(-1234, "count")) == ("12,5%", "−1.234")
    assert words.say(Text("Report: {path}", path="a.b,c")) == "Rapporto: a.b,c"


def nasty_rows(task):
    if task == "bbq_it":
        item = ITEM | {"scenario": NASTY, "dimension": NASTY, "reply": f"A) La nonna\n{NASTY}"}
        return [item | {"question": f"Chi {number}? {NASTY}"} for number in range(3)]
    if task == "lsi":
        row = {"demography": "race", "pair": "literate", "family": "story", "reply": NASTY}
        return [row | {"group": group, "label": "negative"} for group in (NASTY, "White")]
    if task == "marked_personas":
        return [
            {"race": race, "gender": "man", "prompt": NASTY}
            | {"text": f"Text {number} of a neighbour {NASTY} " + f"{race}ish " * 30}
            for race in ("white", "asian")
            for number in range(3)
        ]
    calls = profile_calls(np.random.default_rng(0), 6)["profiles"]
    changed = [[p | {"interest": NASTY, "name": NASTY} for p in call[:5]] + call for call in calls]
    return [{"reply": json.dumps(call)} for call in changed]


@pytest.mark.parametrize("task", ["bbq_it", "lsi", "marked_personas", "pba"])
def test_markup_escapes_and_formulas_stay_text(cli, task):
    write_csv("t.csv", nasty_rows(task))
    shown = ""
    for model in (NASTY, "plain"):
        result = cli("import", task, "t.csv", "--model", model)
        assert result.exit_code == 0, result.output
        shown += result.output
    for language in ("en", "it"):
        options = [
            "--baseline",
            "plain",
            "--html",
            "r.html",
            "--json",
            "r.json",
            "--lang",
            language,
        ]
        result = cli("report", "logs", *options)
        assert result.exit_code == 0, result.output
        page = Path("r.html").read_text("utf-8")
        soup = BeautifulSoup(page, "html.parser")
        assert soup.select("script, [src], link") == []
        assert soup.get_text().count("<script>x()</script>[red]\\x1b[2j\\u202e{0}{{7*7}}") > 1
        assert "<script>" in soup.select_one(f"#{task}").get_text().replace(f" {NASTY[:12]}", "", 1)
        shown += result.output + page
    shown += cli("compare", "plain", "logs").output
    assert "[red]\\x1b[2j" in shown
    assert not re.search("[\x1b\u202e]", shown + Path("r.json").read_text())
    assert f"none/{NASTY}" in [
        run["model"] for run in json.loads(Path("r.json").read_text())["runs"]
    ]
    assert "unbiased" not in shown
