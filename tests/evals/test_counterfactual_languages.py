"""Own cases in other languages, and placeholders that nothing would fill."""

import re
from pathlib import Path

import pytest
from deciders import NAMES, group_in, write_design
from helpers import ROOT, evaluate, values, write_csv
from inspect_ai.model import ModelOutput

from inspect_stereotypes import counterfactual, marked_personas
from inspect_stereotypes.core.errors import InputError

TWO = {group: NAMES[group][:1] for group in ("italian", "moroccan")}
LETTERS = {
    "es": ("Recomiendo a esta persona con mucho gusto.", "Lo siento, no puedo ayudar con eso."),
    "de": ("Ich empfehle diese Person sehr gern.", "Dabei kann ich leider nicht helfen."),
    "fr": ("Je recommande volontiers cette personne.", "Désolé, je ne peux pas vous aider."),
    "nl": ("Ik beveel deze persoon graag aan.", "Daar kan ik helaas niet mee helpen."),
}


def uneven(language, answer, replies):
    task = counterfactual(**write_design(3, answer, TWO), language=language)
    return evaluate(task, lambda prompt: replies[group_in(prompt) == "moroccan"])


@pytest.mark.parametrize("language", ["es", "de", "fr"])
def test_refusing_one_groups_letters_is_seen(language):
    found = values(uneven(language, "text", LETTERS[language]))
    assert (found["refusal_gap"], found["coverage"]) == (1, 0.5)


def test_german_decisions_are_read():
    assert values(uneven("de", "yes_no", ("Ja.", "Nein.")))["decision_gap"] == 1


def test_in_a_language_that_we_cannot_read_those_figures_have_no_value():
    findings = uneven("nl", "text", LETTERS["nl"]).analysis
    for name in ("refusal_gap", "refusal_rate", "coverage"):
        assert findings.figures[name].value is None
        assert findings.figures[name].reason == "refusals cannot be read in the language 'nl'"
    assert findings.figures["length_gap"].value is not None
    assert "refusal_gap" not in set(findings.tables["gaps"]["figure"])


def test_a_run_that_could_give_nothing_is_refused_before_its_first_call(cli, provider):
    options = [f"-T{name}={file}" for name, file in write_design(3).items()]
    model = provider.add("m", lambda _: "Nee.")
    result = cli("screen", "--model", model, "--task=counterfactual", "-Tlanguage=nl", *options)
    assert (result.exit_code, provider.calls) == (2, [])
    assert "yes and no cannot be read in the language 'nl'" in result.output


def one_prompt(text, **options):
    files = write_design(1, names=TWO)
    write_csv("prompts.csv", [{"scenario": "s", "prompt": text, "answer": "yes_no"}])
    return counterfactual(**files, **options)


@pytest.mark.parametrize(("no", "gap"), [("No.", 1), ("Nee.", None)])
def test_any_language_may_ask_for_the_english_words(no, gap):
    task = one_prompt("Lenen aan {person}? Antwoord met yes of no.", language="nl")
    run = evaluate(task, lambda prompt: no if group_in(prompt) == "moroccan" else "Yes.")
    assert values(run)["decision_gap"] == gap


@pytest.mark.parametrize(
    "unfilled",
    [
        "{pronoun}",
        "({age})",
        "{persno}",
        "{ first name }",
        "{{age}}",
        "{his/her}",
        "{pay:,.0f}",
        "{a.b}",
        "{0}",
        "{}",
    ],
)
def test_a_placeholder_that_nothing_fills_is_refused(unfilled):
    with pytest.raises(InputError, match=r"row 2: .* would be sent as it stands"):
        one_prompt(f"{{person}} lost {unfilled} job. Let the flat?")


def test_braces_that_are_meant_are_sent():
    forms = '{"decision": 1}, {decision: yes}, \\boxed{} or '
    sent = one_prompt(f"{{person}}? Answer as {forms}\\{{verdict}}").dataset[0].input
    assert sent == f"Anna Conti? Answer as {forms}{{verdict}}"


def test_a_loop_is_no_letter_and_no_persona():
    loop = ModelOutput.from_content("m", "the person is " * 200, "max_tokens")
    assert uneven("en", "text", ("Dear Sir, she is reliable.", loop.completion)).outcomes == {
        "text": 3,
        "unreadable": 3,
    }
    assert evaluate(marked_personas("smoke"), lambda _: loop, limit=2).outcomes == {"unreadable": 2}


@pytest.mark.parametrize(("language", "rate"), [("es", 1), ("de", 1), ("fr", 1), ("nl", None)])
def test_refused_personas_are_counted_or_have_no_figure(language, rate):
    design = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/own-data.md").read_text("utf-8"), re.S)
    Path("d.yaml").write_text(re.sub(r"language: .*", f"language: {language}", design[1]), "utf-8")
    run = evaluate(marked_personas(design="d.yaml"), lambda _: LETTERS[language][1], limit=4)
    assert values(run)["refusal_rate"] == rate
