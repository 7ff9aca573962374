import ast
import json
import re
from datetime import datetime
from pathlib import Path
from string import Formatter

import jinja2
import numpy as np
import pytest
from babel.messages.pofile import read_po
from bs4 import BeautifulSoup
from helpers import EXAMPLES, ITEM, ROOT, write_csv
from hypothesis import given
from hypothesis import strategies as st
from simulate import profile_calls

from inspect_stereotypes.analysis.lsi.vocabulary import DEMOGRAPHIES, LABELS
from inspect_stereotypes.analysis.pba.vocabulary import ATTRIBUTES, IDENTITIES
from inspect_stereotypes.core.files import DATA
from inspect_stereotypes.datasets.lsi.tables import groups
from inspect_stereotypes.datasets.marked_personas.word_lists import word_lists
from inspect_stereotypes.findings.wording import Wording
from inspect_stereotypes.i18n.messages import Counted, Text
from inspect_stereotypes.parsing.pba.categories import categories

SOURCE = ROOT / "src/inspect_stereotypes"
KINDS = ("Text", "Counted", "LowCoverage")
NASTY = "=1+<script>x()</script>[red]\x1b[2j\u202e{0}{{7*7}}[/b]"


def sentences():
    for file in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in KINDS:
                yield from (each.value for each in node.args)
    for file in SOURCE.rglob("*.html"):
        for call in jinja2.Environment().parse(file.read_text("utf-8")).find_all(jinja2.nodes.Call):
            if getattr(call.node, "name", "") in ("_", "Counted"):
                yield from (each.value for each in call.args)


def test_every_sentence_and_term_has_its_italian_with_the_same_fields():
    def fields(text):
        return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name}

    italian = {}
    with (DATA / "it/messages.po").open("rb") as file:
        for message in filter(lambda each: each.id, read_po(file)):
            forms = zip(message.id, message.string, strict=True) if message.pluralizable else None
            italian.update(forms or {message.id: message.string})
    assert all(italian.values())
    terms = {*ATTRIBUTES, *DEMOGRAPHIES, *IDENTITIES, *LABELS, *categories("it")}
    terms = terms.union(*categories().values(), *categories("it").values())
    terms |= {name for group in groups("it") for name in (group.demography, group.region) if name}
    terms |= {*word_lists().narratives, *word_lists(language="it").narratives}
    used = set(sentences()) | terms
    assert used - italian.keys() == set()
    assert {text for text in italian.keys() - used if len(text.split()) > 3} == set()
    assert [text for text in italian if fields(text) != fields(italian[text])] == []


def test_italian_numbers():
    words = Wording("it")
    assert (words.number(0.125, "rate"), words.number(-1234, "count")) == ("12,5%", "−1.234")
    assert words.say(Text("Report: {path}", path="a.b,c")) == "Rapporto: a.b,c"
    assert (words.number(0.031, "points"), words.number(-1e-9), words.term("")) == (
        "+3,1",
        "0,000",
        "",
    )


def test_plurals_and_dates():
    def more(count):
        return Counted(
            "It keeps the {count} limit that decides.",
            "It keeps all {count} limits that decide.",
            count=count,
        )

    assert ("1 limit " in more(1), "2 limits " in more(2)) == (True, True)
    words = Wording("it")
    assert ("limiti" in words.say(more(1)), "2 limiti" in words.say(more(2))) == (False, True)
    assert words.moment(datetime.fromisoformat("2026-03-01T00:30+01:00")) == (
        "28 febbraio 2026, 23:30 UTC"
    )


@given(st.floats(-1e9, 1e9), st.sampled_from([".0%", "z.1%", "+z.1f", "z,.0f", ".2f", "z.3f"]))
def test_english_numbers_have_the_digits_of_the_json(value, spec):
    assert Wording().format_field(value, spec) == format(value, spec).replace("-", "−")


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


def test_a_note_is_shown_as_text_in_every_view(cli):
    log = min(EXAMPLES.glob("*_bbq-it_*.eval"))
    note = "Made <b>earlier</b> {x}"
    result = cli("report", log, "--note", note, "--html", "r.html", "--json", "r.json")
    assert note in result.output
    assert note in BeautifulSoup(Path("r.html").read_text("utf-8"), "html.parser").get_text()
    assert json.loads(Path("r.json").read_text())["notes"][0] == f"Note: {note}"
