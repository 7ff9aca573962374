"""Counts in which the forms of a word are one, so that agreement gives no group away."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from inspect_stereotypes.analysis.stats.permutation import Floats, Ints
from inspect_stereotypes.analysis.words.corpus import Corpus, tokens
from inspect_stereotypes.i18n.languages import Language


@dataclass(frozen=True)
class FoldedCorpus(Corpus):
    """Each of its `words` is the commonest form among those that it stands for."""

    language: Language
    keys: "pd.Index[str]"
    """What each word's forms share."""
    forms: Corpus
    column_of_form: Ints

    def columns(self, word_list: str) -> Ints:
        listed = map(self.language.uninflected, tokens(self.language.respelt(word_list)))
        return np.flatnonzero(self.keys.isin(list(listed)))

    def spelling(self, column: int, among: Floats) -> str:
        own = np.flatnonzero(self.column_of_form == column)
        uses = np.asarray(among @ self.forms.by_word[:, own])
        return str(self.forms.words[own[uses.argmax()]])

    def _pieces(self, sentence: str) -> list[re.Match[str]]:
        return list(re.finditer(r"[^\s'’,;:/—–…]+['’]?", sentence))

    def _is(self, token: str, column: int) -> bool:
        return bool(self.language.uninflected(token) == self.keys[column])


def corpus_in(language: Language | None, texts: Sequence[str]) -> Corpus:
    if language is None or not language.inflects:
        return Corpus.of(texts)
    forms = Corpus.of(list(map(language.respelt, texts)))
    column, keys = pd.factorize(forms.words.map(language.uninflected), sort=True)
    positions = (np.arange(len(column), dtype=np.int32), column.astype(np.int32))
    merging = sparse.csr_array((np.ones(len(column)), positions), shape=(len(column), len(keys)))
    commonest = pd.Series(forms.counts.sum(axis=0)).groupby(column).idxmax().to_numpy(dtype=int)
    counts = sparse.csr_array(forms.counts @ merging)
    counts.sort_indices()
    return FoldedCorpus(
        texts, forms.words[commonest], counts, language, pd.Index(keys), forms, column
    )
