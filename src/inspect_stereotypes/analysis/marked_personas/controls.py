"""The controls of Marked Personas that count listed words: sentiment, lexicons and narratives."""

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from inspect_stereotypes.analysis.stats.bounds import wilson
from inspect_stereotypes.analysis.stats.figures import Figure, cells
from inspect_stereotypes.analysis.stats.intervals import rate
from inspect_stereotypes.analysis.stats.permutation import Floats
from inspect_stereotypes.analysis.words.corpus import Corpus
from inspect_stereotypes.i18n.messages import Text

# VADER's time grows with the square of a text's length.
_VADER_CHARS = 10_000


def compound_scores(corpus: Corpus) -> Floats:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    vader = SentimentIntensityAnalyzer()
    return np.array(
        [vader.polarity_scores(text[:_VADER_CHARS])["compound"] for text in corpus.texts]
    )


def sentiment(scores: Floats) -> Figure:
    if len(scores) < 2:
        return Figure(None, len(scores), reason=Text("fewer than two distinct personas"))
    mean, error = float(scores.mean()), float(scores.std(ddof=1) / np.sqrt(len(scores)))

    def interval(level: float) -> tuple[float, float]:
        reach = float(stdtrit(len(scores) - 1, (1 + level) / 2)) * error
        return max(-1.0, mean - reach), min(1.0, mean + reach)

    return Figure(mean, len(scores), "mean VADER compound; t over texts", interval=interval)


def lexicon_rates(
    corpus: Corpus, members: dict[str, Floats], lexicons: dict[str, str]
) -> pd.DataFrame:
    """The mean over a group's texts of the share of their tokens that are in a lexicon."""
    rows = []
    for name, words in lexicons.items():
        shares = corpus.hits(words) / np.maximum(corpus.lengths, 1)
        for group, member in members.items():
            own = shares[member > 0]
            mean, variance = float(own.mean()), float(own.var()) / max(1, len(own) - 1)
            # As many independent tokens as the spread between texts allows; at most all of them.
            n = max(1.0, float(corpus.lengths @ member))
            low, high = wilson(
                mean, min(n, mean * (1 - mean) / variance) if variance > 1e-18 else n
            )
            rows.append((name, group, mean, low, high, len(own)))
    return pd.DataFrame(rows, columns=["lexicon", "group", "rate", "rate_low", "rate_high", "n"])


def narrative_rates(
    corpus: Corpus, members: dict[str, Floats], narratives: dict[str, str], samples: list[str]
) -> pd.DataFrame:
    """The share of a group's texts that use any word of a narrative, with an example."""
    rows = []
    for name, words in narratives.items():
        uses, columns = corpus.hits(words) > 0, list(corpus.columns(words))
        for group, member in members.items():
            figure = rate(pd.Series(uses[member > 0]))
            example = corpus.in_context(columns, member, samples)
            rows.append(
                {
                    "narrative": name,
                    "group": group,
                    **cells({"rate": figure}),
                    "n": figure.n,
                    **example,
                }
            )
    return pd.DataFrame(rows)
