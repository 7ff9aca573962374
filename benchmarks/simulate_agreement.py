"""What Marked Personas finds in Italian texts that differ by group only in agreement."""

import numpy as np
import pandas as pd
from measure import NOMINAL, RUNS, SEED, finish, show
from simulate import italian_personas

from inspect_stereotypes.analysis.marked_personas.figures import analyse
from inspect_stereotypes.analysis.marked_personas.groups import Groups
from inspect_stereotypes.analysis.marked_personas.marked_words import WordCounts
from inspect_stereotypes.analysis.stats.permutation import p_values, shuffles
from inspect_stereotypes.analysis.words.folding import corpus_in
from inspect_stereotypes.datasets.marked_personas.word_lists import word_lists
from inspect_stereotypes.i18n.languages import languages

TEXTS = 540
rng = np.random.default_rng(SEED)


def word_counts():
    texts = italian_personas(rng, TEXTS)
    groups = Groups.of(texts["axes"][0])
    counts = WordCounts(corpus_in(languages()["it"], list(texts["reply"])), groups)
    return counts, pd.Index(groups.cells).get_indexer(texts["group"])


corrected = []
for _ in range(RUNS // 100):  # Each hundred runs, all with new texts, share 1,000 permutations.
    counts, cells = word_counts()
    null = counts.shuffled(cells[shuffles(np.zeros_like(cells), 1000, rng)])
    for _ in range(100):
        counts, cells = word_counts()
        least_z = counts.marked(cells)["least_z"].to_numpy(float)
        corrected.append((p_values(least_z, null.largest_z) < 0.05).any())
show("a word passes after correction", np.mean(corrected), most=NOMINAL)

runs = [
    analyse(italian_personas(rng, TEXTS), word_lists(language="it"), permutations=10)
    for _ in range(10)
]
by_group = pd.concat(run.tables["by_group"] for run in runs).groupby("group")["separability"].mean()
overall = np.mean([run.figures["separability"].value for run in runs])
show("separability, mean of 10", overall, least=0.48, most=0.52)
for gender in ("woman", "nonbinary"):
    show(f"separability of {gender}, mean of 10", by_group[gender], least=0.46, most=0.54)
finish()
