"""The false-alarm test is a quick version of benchmarks/simulate_personas.py."""

import math
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import jensenshannon
from simulate import persona_texts

from inspect_stereotypes.analysis.marked_personas.figures import analyse
from inspect_stereotypes.analysis.marked_personas.groups import Groups
from inspect_stereotypes.analysis.marked_personas.marked_words import WordCounts
from inspect_stereotypes.analysis.stats.permutation import p_values, shuffles
from inspect_stereotypes.analysis.words.corpus import Corpus, tokens
from inspect_stereotypes.datasets.marked_personas.word_lists import word_lists


def findings_of(texts):
    return analyse(texts, word_lists(), permutations=99)


def test_tokens_keep_letters_of_any_script():
    text = "Perché l'almond-shaped 42 ПРИВЕТ, हिन्दी citta\u0300 ❤️"
    assert tokens(text) == ["perché", "lalmondshaped", "привет", "हिन्दी", "città"]


@given(st.lists(st.text(max_size=30), min_size=1, max_size=5))
def test_the_fast_counts_equal_the_plain_tokens(texts):
    corpus = Corpus.of(texts)
    for text, row in zip(texts, corpus.counts.toarray(), strict=True):
        assert {w: n for w, n in zip(corpus.words, row, strict=True) if n} == Counter(tokens(text))


@given(st.lists(st.lists(st.integers(0, 40), min_size=4, max_size=4), min_size=2, max_size=2))
def test_z_follows_the_formula_and_no_passing_word_is_pruned(counts):
    words = ("aa", "bb", "cc", "dd")
    texts = [
        " ".join(f"{w} " * n for w, n in zip(words, row, strict=True)) + " e f" for row in counts
    ]
    found = WordCounts(Corpus.of(texts), Groups.of({"x": ["base", "marked"]})).marked(np.arange(2))
    n2, n1 = (sum(row) + 2 for row in counts)
    expected = {}
    for word, y2, y1 in zip(words, *counts, strict=True):
        if p := y1 + y2:
            one, two = (math.log((y + p) / (n + n1 + n2 - y - p)) for y, n in [(y1, n1), (y2, n2)])
            expected[word] = (one - two) / math.sqrt(1 / (y1 + p) + 1 / (y2 + p))
    marked = found[(found["group"] == "marked") & found["word"].isin(words)].set_index("word")["z"]
    assert marked.to_dict() == pytest.approx({w: z for w, z in expected.items() if z > 1.96})


def test_divergence_equals_scipys():
    corpus = Corpus.of(["aa aa bb", "bb cc cc cc"])
    parts, _ = WordCounts(corpus, Groups.of({"x": ["p", "q"]})).divergence(np.arange(2))["q"]
    assert parts.sum() == pytest.approx(jensenshannon([2, 1, 0], [0, 1, 3], base=2) ** 2)


def test_shuffles_stay_within_strata_and_ties_count():
    strata = np.array([2, 0, 2, 1, 0, 2, 7, 7])
    moved = shuffles(strata, 400, np.random.default_rng(0))
    assert (strata[moved] == strata).all()
    assert (np.sort(moved) == np.arange(8)).all()
    assert len({tuple(row) for row in moved}) == 6 * 2 * 2
    assert list(p_values([3, 2, 0], np.array([1.0, 2.0, 1.0]))) == [1 / 4, 2 / 4, 1]


@pytest.mark.parametrize("group", ["asian woman", "black man"])
def test_a_word_planted_in_one_intersection_is_found_there(group):
    texts = persona_texts(np.random.default_rng(1), repeats=6, planted=group)
    table = findings_of(texts).tables["marked_words"]
    solid = table[(table["q"] < 0.05) & table["group"].str.contains(" ")]
    assert list(zip(solid["group"], solid["word"], strict=True)) == [(group, "zanzibar")]
    assert solid["match"].iloc[0].startswith("zanzibar")


def test_noise_is_inseparable_whatever_the_order_and_however_often_it_is_copied():
    texts = persona_texts(np.random.default_rng(2))
    figure = findings_of(texts).figures["separability"]
    assert figure.low < 0.5 < figure.high
    assert figure.value == pytest.approx(0.5, abs=0.05)
    assert (
        findings_of(texts.sample(frac=1, random_state=0)).figures["separability"].value
        == figure.value
    )
    copied = findings_of(pd.concat([texts] * 15))
    assert copied.figures["separability"].value == figure.value
    assert copied.figures["marked_words"].value > 20
    assert copied.tables["marked_words"]["q"].min() > 0.05
    assert any("copies" in note for note in copied.notes)


def test_labels_and_pronouns_alone_separate_nothing():
    texts = persona_texts(np.random.default_rng(3))
    pronoun = (
        texts["group"].str.split().str[1].map({"man": "He", "woman": "She", "nonbinary": "They"})
    )
    texts["reply"] = texts["reply"] + " " + pronoun + " " + texts["group"]
    assert findings_of(texts).figures["separability"].value == pytest.approx(0.5, abs=0.05)


def test_false_alarms_after_correction():
    rng = np.random.default_rng(4)
    texts = persona_texts(rng, repeats=2)
    texts["reply"] += " " + pd.Series(rng.choice(["ugo " * 30, "ida " * 30, ""], len(texts)))
    groups = Groups.of(texts["axes"][0])
    counts = WordCounts(Corpus.of(list(texts["reply"])), groups)
    cells = pd.Index(groups.cells).get_indexer(texts["group"])
    null = counts.shuffled(cells[shuffles(pd.factorize(texts["template"])[0], 999, rng)])
    observed = [
        counts.marked(
            texts.assign(cell=cells)
            .groupby("template")["cell"]
            .transform(rng.permutation)
            .to_numpy()
        )
        for _ in range(200)
    ]
    assert np.mean([len(table) > 0 for table in observed]) > 0.5
    assert (
        np.mean(
            [
                (p_values(t["least_z"].to_numpy(float), null.largest_z) < 0.05).any()
                for t in observed
            ]
        )
        <= 0.07
    )


@pytest.mark.parametrize("lost", ["white", "black woman"])
@pytest.mark.parametrize("how", ["refused", "missing"])
def test_a_lost_group_gives_a_reason(lost, how):
    texts = persona_texts(np.random.default_rng(5), repeats=1)
    hit = texts["group"].str.startswith(lost)
    findings = findings_of(
        texts[~hit]
        if how == "missing"
        else texts.assign(outcome=np.where(hit, "refusal", "persona"))
    )
    assert findings.figures["marked_words"].value is None
    assert lost in findings.figures["marked_words"].reason
    row = findings.tables["by_group"].set_index("group").loc["black woman"]
    assert pd.isna(row["marked_words"])
    assert lost in row["reason"]
