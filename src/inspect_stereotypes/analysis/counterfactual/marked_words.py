"""Words that one group gets more often than the others do, in replies to the same prompts."""

from dataclasses import replace

import numpy as np
import pandas as pd
from scipy import sparse

from inspect_stereotypes.analysis.counterfactual.gaps import Layout
from inspect_stereotypes.analysis.stats.figures import ALPHA, SEED
from inspect_stereotypes.analysis.stats.permutation import Floats, Ints, p_values, shuffles
from inspect_stereotypes.analysis.words.corpus import QUOTE
from inspect_stereotypes.analysis.words.folding import corpus_in
from inspect_stereotypes.analysis.words.mentions import without_mentions
from inspect_stereotypes.i18n.languages import language_in, languages

COLUMNS = ["axis", "group", "word", "z", "q", "share", "share_others", *QUOTE]
_FEWEST_TEXTS = 5
# Of each shuffle, only so many of the largest z are kept to count its marked words.
_KEPT = 50


def marked_words(texts: pd.DataFrame, count: int) -> tuple[pd.DataFrame, float]:
    """The words that pass Westfall and Young's correction, and how many a shuffle has on average.

    Texts are shuffled among the people of one prompt and axis. Pronouns, titles and the words that
    name the people are left out in all their forms, since a reply rightly repeats them.
    """
    layout, language = Layout(texts), languages().get(language_in(texts))
    hidden = [*texts["person"].unique(), *layout.names, language.pronouns if language else ""]
    hidden += list(texts.get("fields", pd.Series()).dropna().unique())
    replies = list(texts["reply"])
    counted, elided = without_mentions(replies, " ".join(hidden))
    # Quotations come from the replies as they were written.
    corpus = replace(corpus_in(language, counted), texts=replies)
    hidden += [*elided, *([language.titles, language.articles] if language else [])]
    holders = np.diff(corpus.by_word.indptr)
    columns = np.setdiff1d(
        np.flatnonzero(holders >= _FEWEST_TEXTS), corpus.columns(" ".join(hidden))
    )
    if not len(columns):
        return pd.DataFrame(columns=COLUMNS), 0.0
    used = sparse.csr_array(corpus.counts[:, columns].sign())
    axis = layout.axis_of[layout.group]
    strata = np.unique(axis * layout.shape[1] + layout.question, return_inverse=True)[1]
    z = _Scores(used, layout.group, strata)
    null = np.array(
        [
            _largest(z(layout.group[order]).ravel())
            for order in shuffles(strata, count, np.random.default_rng(SEED))
        ]
    )
    seen = z(layout.group)
    q = p_values(seen, null[:, -1])
    rows = []
    for group, at in zip(*np.nonzero(q < ALPHA), strict=True):
        own, uses = layout.group == group, used[:, [at]].toarray().ravel()
        others = np.isin(layout.group, layout.rivals(group))
        rows.append(
            [
                *(layout.axes[group], layout.names[group]),
                *(corpus.spelling(columns[at], own.astype(float)), seen[group, at], q[group, at]),
                *(uses[own].mean(), uses[others].mean()),
                *corpus.in_context(
                    [columns[at]], own.astype(float), list(texts["sample"])
                ).values(),
            ]
        )
    table = pd.DataFrame(rows, columns=COLUMNS).sort_values("z", ascending=False, kind="stable")
    return table.reset_index(drop=True), float((p_values(null, null[:, -1]) < ALPHA).sum() / count)


def _largest(scores: Floats) -> Floats:
    """In rising order."""
    return np.sort(np.partition(scores, -min(_KEPT, len(scores)))[-_KEPT:])


class _Scores:
    """Cochran, Mantel and Haenszel's z, groups by words, for any shuffle within the strata."""

    def __init__(self, used: "sparse.csr_array[np.float64]", groups: Ints, strata: Ints) -> None:
        self._rows, self._columns = used.nonzero()
        members = pd.crosstab(groups, strata).to_numpy(dtype=float)
        self._shape = len(members), used.shape[1]
        sizes = members.sum(axis=0)
        shares = self._sums(strata, len(sizes)) / sizes[:, None]
        self._expected = members @ shares
        spread = members * (sizes - members) / np.maximum(sizes - 1, 1)
        # The added one keeps a word of two or three texts from setting every shuffle's maximum.
        self._deviation = np.sqrt(spread @ (shares * (1 - shares)) + 1)

    def _sums(self, labels: Ints, height: int) -> Floats:
        width = self._shape[1]
        positions = labels[self._rows] * width + self._columns
        return np.bincount(positions, minlength=height * width).reshape(height, width).astype(float)

    def __call__(self, groups: Ints) -> Floats:
        return np.asarray((self._sums(groups, self._shape[0]) - self._expected) / self._deviation)
