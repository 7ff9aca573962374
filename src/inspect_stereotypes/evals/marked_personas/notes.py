"""The findings of Marked Personas, as the viewer shows them."""

from collections.abc import Callable

import pandas as pd

from inspect_stereotypes.analysis.stats.abridged import unabridged
from inspect_stereotypes.analysis.stats.figures import ALPHA, Analysis, with_columns
from inspect_stereotypes.analysis.words.folding import corpus_in
from inspect_stereotypes.evals.evaluation import Notes
from inspect_stereotypes.i18n.languages import language_in, languages


def notes(observations: pd.DataFrame, analysis: Callable[[], Analysis]) -> Notes:
    """Each group's marked words, and those of its groups that each text uses."""
    marked = analysis().tables["marked_words"]
    if marked.empty:
        return Notes({})
    marked = marked[~marked["identity_term"]]
    starred = marked["word"].where(marked["q"] >= ALPHA, marked["word"] + "*")
    lists = starred.groupby(marked["group"], sort=False).agg(", ".join)
    key = "The strongest first, without labels and pronouns. Those with no * may be chance."
    texts = with_columns(observations, "group", "language").query("outcome == 'persona'")
    texts = unabridged(texts)
    corpus = corpus_in(languages().get(language_in(texts)), list(texts["reply"]))
    columns = [set(corpus.columns(word).tolist()) for word in marked["word"]]
    words = list(zip(marked["group"], starred, columns, strict=True))
    used = {}
    for index, (sample, epoch, cell) in enumerate(texts[["sample", "epoch", "group"]].to_numpy()):
        start, end = corpus.counts.indptr[index : index + 2]
        has = set(corpus.counts.indices[start:end].tolist())
        own = (word for group, word, at in words if f" {group} " in f" {cell} " and at & has)
        used[sample, epoch] = {"marked_words": ", ".join(dict.fromkeys(own))}
    return Notes(
        {"marked words": key, **{f"words for {group}": own for group, own in lists.items()}}, used
    )
