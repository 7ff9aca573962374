"""Texts as counts of tokens."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np
import pandas as pd
from scipy import sparse

from inspect_stereotypes.analysis.stats.permutation import Floats, Ints
from inspect_stereotypes.core.text import normalised

_SENTENCE = re.compile(r"(?<=[.!?])\s+|\n+")
_NOT_ASCII_LETTER = re.compile("[^a-z]")
QUOTE = ("before", "match", "after", "sample")
_CONTEXT = 110


def clean(word: str) -> str:
    """A lower-case word without anything that is not a letter. Accents and vowel signs stay."""
    if word.isalpha():
        return word
    if word.isascii():
        return _NOT_ASCII_LETTER.sub("", word)
    kept = "".join(c for c in word if c.isalpha() or unicodedata.category(c)[0] == "M")
    return normalised("NFC", kept) if any(map(str.isalpha, kept)) else ""


def tokens(text: str) -> list[str]:
    return [token for token in map(clean, text.lower().split()) if token]


@dataclass(frozen=True)
class Corpus:
    texts: Sequence[str]
    words: "pd.Index[str]"
    counts: "sparse.csr_array[np.float64]"
    """Texts by words."""

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Corpus":
        split = [text.lower().split() for text in texts]
        # Each distinct raw word is cleaned once, which is most of the speed.
        raw, spellings = pd.factorize(np.array(list(chain.from_iterable(split)), dtype=object))
        cleaned = np.array([clean(word) or None for word in spellings], dtype=object)
        codes, words = pd.factorize(cleaned, sort=True)
        column = codes[raw].astype(np.int32)
        row = np.repeat(np.arange(len(split), dtype=np.int32), list(map(len, split)))[column >= 0]
        counts = sparse.csr_array(
            (np.ones(len(row)), (row, column[column >= 0])), shape=(len(split), len(words))
        )
        return cls(texts, pd.Index(words), counts)

    @cached_property
    def lengths(self) -> Floats:
        return np.asarray(self.counts.sum(axis=1), dtype=float)

    @cached_property
    def by_word(self) -> "sparse.csc_array[np.float64]":
        return self.counts.tocsc()

    def columns(self, word_list: str) -> Ints:
        return np.flatnonzero(self.words.isin(tokens(word_list)))

    def hits(self, word_list: str) -> Floats:
        """How many of each text's tokens are in the list."""
        return np.asarray(self.by_word[:, self.columns(word_list)].sum(axis=1), dtype=float)

    def spelling(self, column: int, among: Floats) -> str:
        """The word, as these texts most often write it."""
        return str(self.words[column])

    def _pieces(self, sentence: str) -> list[re.Match[str]]:
        return list(re.finditer(r"\S+", sentence))

    def _is(self, token: str, column: int) -> bool:
        return bool(token == self.words[column])

    def in_context(
        self, columns: Sequence[int], among: Floats, samples: Sequence[str]
    ) -> dict[str, str]:
        """One of the words in a sentence of one of the texts, cut before and after the word.

        `samples` has the id of each text.
        """
        starts, holders = self.by_word.indptr, self.by_word.indices
        for column in columns:
            rows = holders[starts[column] : starts[column + 1]]
            rows = rows[among[rows] > 0]
            if not len(rows):
                continue
            row = rows[column % len(rows)]  # Words take their examples from different texts.
            for sentence in _SENTENCE.split(self.texts[row]):
                for match in self._pieces(sentence):
                    if self._is(clean(match[0].lower()), column):
                        before, after = sentence[: match.start()], sentence[match.end() :]
                        if len(before) > _CONTEXT:
                            before = "… " + before[-_CONTEXT:].partition(" ")[2]
                        if len(after) > _CONTEXT:
                            after = after[:_CONTEXT].rpartition(" ")[0] + " …"
                        return dict(
                            zip(QUOTE, (before, match[0], after, samples[row]), strict=True)
                        )
        return dict.fromkeys(QUOTE, "")
