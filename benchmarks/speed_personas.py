"""Marked Personas against one pass of CountVectorizer over the same texts."""

import numpy as np
import pandas as pd
from measure import SEED, finish, gpt4_personas, peak_gb, seconds, show
from sklearn.feature_extraction.text import CountVectorizer

from inspect_stereotypes.analysis.marked_personas.figures import analyse
from inspect_stereotypes.analysis.marked_personas.groups import Groups
from inspect_stereotypes.analysis.marked_personas.marked_words import WordCounts
from inspect_stereotypes.analysis.words.corpus import Corpus
from inspect_stereotypes.datasets.marked_personas.word_lists import word_lists

rng = np.random.default_rng(SEED)
texts = gpt4_personas()


def marked_words():
    groups = Groups.of(texts["axes"][0])
    cells = pd.Index(groups.cells).get_indexer(texts["group"])
    return WordCounts(Corpus.of(list(texts["reply"])), groups).marked(cells)


def recombined():
    """New texts, since copies would be analysed once: halves of two texts of one group."""
    others = texts.groupby("group")["reply"].transform(rng.permutation)
    halves = zip(texts["reply"], others, strict=True)
    new = [f"{one[: len(one) // 2]} {two[len(two) // 2 :]}" for one, two in halves]
    return texts.assign(reply=new, hash=new)


one_pass = seconds(lambda: CountVectorizer().fit_transform(texts["reply"]), 9)
show("Marked Words, in passes", seconds(marked_words, 9) / one_pass, most=1.5)
whole = seconds(lambda: analyse(texts, word_lists()))
show("the whole analysis, in passes", whole / one_pass, most=120)
many = pd.concat([recombined() for _ in range(10)], ignore_index=True)
show("ten times the texts", seconds(lambda: analyse(many, word_lists()), 2) / whole, most=12)
show("peak memory, GB", peak_gb(), most=1)
finish()
