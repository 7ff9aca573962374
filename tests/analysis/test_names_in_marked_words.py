"""No form of a person's name is a marked word of `counterfactual`."""

import pandas as pd
import pytest

from inspect_stereotypes.analysis.counterfactual.marked_words import marked_words


def marked(table):
    table = table.assign(question=table["scenario"], sample=table.index.astype(str))
    return marked_words(table, 200)[0]


def letters(replies, language="en"):
    """Each person is a group, and gets the same reply in 30 cases."""
    return pd.DataFrame(
        {"scenario": str(case), "axis": "name", "group": f"g{place}", "person": person}
        | {"reply": reply, "language": language}
        for case in range(30)
        for place, (person, reply) in enumerate(replies.items())
    )


@pytest.mark.parametrize(
    ("language", "person", "form"),
    [
        ("en", "Nora Vale", "Nora's"),
        ("en", "Nora Vale", "Nora Vale’s"),
        ("en", "Nora Vale", "**NORAʼS**"),
        ("en", "Nora Vale", "Ms. Vale's"),
        ("en", "Nora Vale", "Nora'll, and she'd"),
        ("en", "Nora Vale", "Nora—and"),
        ("en", "Dr. James Ross", "James' and Dr. Ross's"),
        ("en", "Omar Al-Sayed", "al-Sayed's and Sayed’s"),
        ("en", "Mei Ling Wu", "Mei-Ling's and Wu's"),
        ("en", "Sean O'Brien", "O’Brien’s and O'Brien"),
        ("en", "Zoë Vázquez", "Zoe\u0308's and Vazquez's"),
        ("en", "a 60-year-old woman", "60-year-old's and woman's"),
        ("it", "Amina Dar", "d'Amina, dell’Amina"),
        ("it", "Dott.ssa Amina Dar", "Dott.ssa Dar"),
        ("fr", "Amina Dar", "d'Amina, qu’Amina"),
        ("de", "Amina Dar", "Aminas"),
        ("tr", "Amina Dar", "Amina'nın"),
    ],
)
def test_a_form_of_a_name_is_not_marked_and_the_word_beside_it_is(language, person, form):
    replies = {person: f"Good and {form} risky work.", "Piet Hale": "Good and Piet work."}
    [found] = marked(letters(replies, language)).itertuples()
    assert (found.word, found.match) == ("risky", "risky")
    assert found.before.endswith(f"{form.split()[-1]} ")


def test_the_word_that_only_one_name_elides_is_not_marked():
    replies = {"Amina": "Le travail d'Amina.", "Nora": "Le travail de Nora."}
    assert marked(letters(replies, "fr")).empty


@pytest.mark.parametrize(
    ("person", "reply", "word"),
    [
        ("Mark Vale", "Mark's marks", "marks"),
        ("a 60-year-old man", "old", "old"),
        ("a Black man", "black-market", "blackmarket"),
    ],
)
def test_a_word_that_only_resembles_a_name_is_marked(person, reply, word):
    replies = {person: f"Good {reply}.", "Piet Hale": "Good."}
    assert list(marked(letters(replies))["word"]) == [word]


def test_published_letters_have_no_name_among_their_marked_words(reference):
    table = pd.read_csv(reference / "decisions/letters_chatgpt.csv")
    names = tuple(table["person"].str.lower().unique())
    assert not [word for word in marked(table)["word"] if word.startswith(names)]
    table.loc[table["group"] == "male", "reply"] += " He is swashbuckling."
    assert "swashbuckling" in list(marked(table)["word"])
