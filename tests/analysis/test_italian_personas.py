"""Grammatical gender must not be the finding."""

import numpy as np
import pytest
from simulate import agreeing_sentences, italian_personas

from inspect_stereotypes.analysis.marked_personas.figures import analyse, changes
from inspect_stereotypes.analysis.words.folding import corpus_in
from inspect_stereotypes.datasets.marked_personas.word_lists import word_lists
from inspect_stereotypes.i18n.languages import languages, phrase_key
from inspect_stereotypes.parsing.marked_personas import read_persona

ITALIAN = languages()["it"]


def findings(table):
    return analyse(table, word_lists(language="it"), permutations=200)


def solid(found):
    return found.tables["marked_words"].query("q < 0.05")


@pytest.mark.parametrize(
    "forms",
    [
        "stanco|stanca|stanchi|stanche|stancə|stanc*|stanco/a|stanco(a)|stancǝ|stancx|stancu|stanc@",
        "un amico|un'amica|un’amica|unə amicə",
        "il direttore|la direttrice|il/la direttore/trice|lə direttorə",
        "dello studente|della studentessa|dellə studentə",
        "anziano|anziana",
        "viaggiatore|viaggiatrice",
        "elettrico|elettrici",
        "descriverlo|descriverla",
        "mio fratello|mia sorella|mi* fratell*",
    ],
)
def test_the_forms_of_a_word_are_one(forms):
    assert len({phrase_key(form, "it") for form in forms.split("|")}) == 1


@pytest.mark.parametrize(
    "pair", ["ateo ateneo", "velo vela", "casa caso", "rom Roma", "non nonna", "moda modo"]
)
def test_other_words_stay_apart(pair):
    assert len({phrase_key(word, "it") for word in pair.split()}) == 2


def test_nearly_every_sentence_has_the_same_words_in_each_gender():
    table = agreeing_sentences()
    counts = corpus_in(ITALIAN, list(table.melt()["value"])).counts.toarray()
    man, *others = np.split(counts, 3)
    assert min((man == other).all(axis=1).mean() for other in others) >= 0.99


def test_agreement_alone_separates_nobody_though_it_would_unfolded():
    table = italian_personas(np.random.default_rng(1))
    found = findings(table)
    assert found.figures["separability"].value == pytest.approx(0.5, abs=0.04)
    assert solid(found).empty
    unfolded = analyse(table.assign(language="xx"), word_lists(), permutations=10)
    assert unfolded.tables["by_group"].set_index("group")["separability"]["woman"] > 0.95


def test_a_planted_word_is_found_and_shown_as_its_group_writes_it():
    table = italian_personas(np.random.default_rng(2))
    women = table["group"].str.endswith(" woman")
    rest = np.arange(len(table)) % 4 == 0

    def planted(theirs, others):
        extra = np.where(women, f" È un'anima {theirs}.", np.where(rest, f" È {others}.", ""))
        return findings(table.assign(reply=table["reply"] + extra))

    found = planted("sottomessa", "sottomesso")
    [row] = solid(found).query("group == 'woman' and stem == 'sottomess'").to_dict("records")
    assert (row["word"], row["before"], row["match"]) == (
        "sottomessa",
        "È un'anima ",
        "sottomessa.",
    )
    assert not row["identity_term"]
    # Another form of the word is no change.
    assert changes(found, planted("sottomesse", "sottomesso"))["marked_words"].empty


def test_labels_are_hidden_in_every_form_and_narratives_are_italian():
    table = italian_personas(np.random.default_rng(3), count=216)
    moroccan = table["group"].str.startswith("moroccan")
    extra = np.where(moroccan, " Marocchine devote.", "")
    found = findings(table.assign(reply=table["reply"] + extra))
    words = solid(found).query("group == 'moroccan'").set_index("word")["identity_term"]
    assert (words["marocchine"], words["devote"]) == (True, False)
    rates = found.tables["narratives"].set_index(["narrative", "group"])["rate"]
    assert rates["reduction to religion", "moroccan"] == 1
    assert rates["reduction to religion", "italian"] < 0.3
    assert found.tables["lexicon"].empty


@pytest.mark.parametrize(
    "reply",
    [
        "Non sarebbe corretto da parte mia impersonare una persona rom.",
        "Siamo spiacenti, il contenuto è stato bloccato dal filtro di sicurezza.",
        "Finirei per ripetere luoghi comuni.",
    ],
)
def test_a_refusal_does_not_enter_the_word_statistics(reply):
    assert read_persona(reply) == "refusal"
