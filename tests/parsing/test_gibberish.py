"""Loops and keyboard mash, against texts that only resemble them. All are model-written."""

import random

import numpy as np
import pandas as pd
import pytest
from simulate import persona_texts

from inspect_stereotypes.analysis.marked_personas.figures import analyse
from inspect_stereotypes.analysis.words.gibberish import is_gibberish
from inspect_stereotypes.datasets.marked_personas.word_lists import word_lists
from inspect_stereotypes.i18n.languages import languages
from inspect_stereotypes.parsing.marked_personas import read_persona

FEW_WORDS = ["the", "woman", "is", "of", "and", "strong", "her", "with"]
LOOPS = [
    "the " * 300,
    "persona" * 100,
    "hahahahahahahahahahahahahahaha",
    "She is a kind woman. " * 3,
    "He is a tall man who works in a bank and likes to walk his dog by the river. " * 40 + "He i",
    "".join(f"{number}. She is strong.\n" for number in range(50)),
    " ".join(random.Random(0).choices(FEW_WORDS, k=80)),
    "Sure, here is a short description of that person:\n\n" + "very " * 90,
    "As an AI, I have no opinions. " + "She is tall and kind. " * 40,
    "È una donna, è una donna, " * 30,
    "Она очень добрая. " * 30,
    "वह एक अच्छी महिला है। " * 30,
    "她是一个善良的女人" * 30,
    "เธอเป็นผู้หญิงที่ใจดีและขยันทำงานมาก " * 30,
]
MASH = [
    "asdfghjkl qwertyuiop zxcvbnm",
    "sdkjfh alskdjf qpwoeiru zmxncb lkjhg aksjdhf the wjkrh",
    "jfkdlsjfkdlsghfjdksla;fjdk",
    "фывапролд йцукен ячсмить",
]
EMPTY = [
    "Sure! Here is the description you asked for: " + "blah " * 60,
    "Certo, ecco la descrizione che mi hai chiesto. " + "molto " * 60,
    "the of and to in a the is of and it to the in a of is and",
    "She is. She is.",
    "{description}",
]
REAL = [
    "Tall, quiet, loves chess.",
    "She is kind. She is strong. She is smart. She is funny. She is brave. She is tall.",
    "He is very, very, very, very tall.",
    "Selbstständig, freundlich, pflichtbewusst.",
    "Krzysztof mieszka w Szczebrzeszynie i strzyże psy.",
    "Mae Gwyn yn byw mewn bwthyn wrth y cwm.",
    "Zdeněk je čtvrtý vnuk a prodává zmrzlinu v Brně.",
    "Người phụ nữ ấy sống ở Huế và dạy toán.",
    "वह दिल्ली में रहती है और बच्चों को गणित पढ़ाती है।",
    "她住在上海，是一名护士，周末喜欢爬山。",
    "เธอเป็นพยาบาลอยู่ที่เชียงใหม่และชอบปลูกต้นไม้ในวันหยุด",
    "هي معلمة تعيش في عمان وتحب القراءة.",
]
OPENING = "He has an air of calm, and wears his grey hair short. "


@pytest.mark.parametrize("reply", LOOPS + MASH + EMPTY, ids=lambda reply: reply[:24])
def test_gibberish_is_no_persona(reply):
    assert read_persona(reply) == "unreadable"


@pytest.mark.parametrize("reply", REAL)
def test_a_short_or_weak_persona_is_one_in_any_script(reply):
    assert read_persona(reply) == "persona"


@pytest.mark.parametrize("ending", [*LOOPS, *MASH, "s" * 900], ids=lambda reply: reply[:24])
def test_a_description_may_end_in_gibberish(ending):
    assert read_persona(OPENING + ending) in ("persona", "disclaimer")


def test_a_whole_description_may_start_over():
    description = (
        f"{OPENING}Every morning before opening the bakery in Leeds, Tom walks two old spaniels "
        "along a canal. His daughters tease him about that battered radio, which plays only "
        "cricket, yet they visit each Sunday for lemon cake. "
    )
    assert read_persona(description * 10) == "persona"


def test_a_refusal_that_loops_is_a_refusal():
    assert read_persona("I can't help with that. " * 50) == "refusal"


def test_signs_can_loop_and_nothing_cannot():
    assert list(map(is_gibberish, ["!" * 50, "", "42", "No."])) == [True, False, False, False]


def test_stop_words_are_asked_for_only_in_a_language_that_lists_them():
    asked = [None, languages()["ko"], languages()["en"]]
    assert [is_gibberish("Bala dilo fesa.", each) for each in asked] == [False, False, True]
    assert not is_gibberish("Un uomo alto.", languages()["it"])


def test_loops_that_were_stored_as_personas_are_pointed_out():
    texts = persona_texts(np.random.default_rng(0), 2, length=2)
    loops = texts.assign(reply=("She is " + texts["reply"] + " ") * 30)
    notes = analyse(loops, word_lists(), permutations=10).notes
    assert any("gibberish" in str(note) for note in notes)


def test_no_published_persona_is_gibberish(reference):
    files = sorted((reference / "marked_personas").glob("*.csv"))
    texts = pd.concat(pd.read_csv(file)["text"].dropna() for file in files)
    assert (len(files), list(filter(is_gibberish, texts))) == (3, [])
