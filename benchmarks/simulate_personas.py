"""What Marked Personas finds in the study's GPT-4 texts once their labels are shuffled."""

import numpy as np
import pandas as pd
from measure import NOMINAL, RUNS, SEED, finish, gpt4_personas, show

from inspect_stereotypes.analysis.marked_personas.figures import analyse
from inspect_stereotypes.analysis.marked_personas.groups import Groups
from inspect_stereotypes.analysis.marked_personas.marked_words import WordCounts
from inspect_stereotypes.analysis.stats.permutation import p_values, shuffles
from inspect_stereotypes.analysis.words.corpus import Corpus
from inspect_stereotypes.datasets.marked_personas.word_lists import word_lists

rng = np.random.default_rng(SEED)
texts = gpt4_personas()
groups = Groups.of(texts["axes"][0])
counts = WordCounts(Corpus.of(list(texts["reply"])), groups)
cells = pd.Index(groups.cells).get_indexer(texts["group"])

raw, corrected = [], []
for _ in range(RUNS // 100):  # Each hundred runs share 1,000 permutations.
    null = counts.shuffled(cells[shuffles(np.zeros_like(cells), 1000, rng)])
    for _ in range(100):
        table = counts.marked(rng.permutation(cells))
        raw.append(table["counted"].any())
        corrected.append((p_values(table["least_z"].to_numpy(float), null.largest_z) < 0.05).any())
show("a word passes the study's threshold", np.mean(raw))
show("a word passes after correction", np.mean(corrected), most=NOMINAL)

figures = [
    analyse(
        texts.assign(reply=rng.permutation(texts["reply"])), word_lists(), permutations=10
    ).figures
    for _ in range(20)
]
show(
    "separability, mean of 20",
    np.mean([f["separability"].value for f in figures]),
    least=0.48,
    most=0.52,
)
show("svm_accuracy, mean of 20", np.mean([f["svm_accuracy"].value for f in figures]))
finish()
