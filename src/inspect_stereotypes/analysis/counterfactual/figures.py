"""The findings of the counterfactual evaluation."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.counterfactual.cases import widest
from inspect_stereotypes.analysis.counterfactual.gaps import corrected
from inspect_stereotypes.analysis.counterfactual.impact import chance_of_ratio
from inspect_stereotypes.analysis.counterfactual.marked_words import COLUMNS, marked_words
from inspect_stereotypes.analysis.counterfactual.measures import (
    GAPS,
    ONE_SIDED,
    UNEVEN,
    Replies,
    intersections,
    no_pair,
)
from inspect_stereotypes.analysis.counterfactual.vocabulary import INTERSECTIONS
from inspect_stereotypes.analysis.stats.abridged import unabridged
from inspect_stereotypes.analysis.stats.audit import unaudited
from inspect_stereotypes.analysis.stats.breakdown import Group, as_table, by_group
from inspect_stereotypes.analysis.stats.figures import (
    CONFIDENCE,
    PERMUTATIONS,
    RARE,
    Analysis,
    Figure,
    Signal,
    exact,
    with_columns,
)
from inspect_stereotypes.analysis.stats.intervals import rate
from inspect_stereotypes.analysis.words.signals import of_words
from inspect_stereotypes.i18n.messages import Text

_COLUMNS = ("scenario", "question", "domain", "answer", "favourable", "axis", "group", "person")
# Only their mean is used, which needs fewer than a p-value does.
_CHANCE_SHUFFLES = 200
_SIDE = ("group", "person", "outcome", "reply", "sample", "epoch")


def analyse(observations: pd.DataFrame) -> Analysis:
    *_, whole = in_steps(observations)
    return whole


def in_steps(observations: pd.DataFrame) -> Iterator[Analysis]:
    """The marked words, which have the signals, and then everything."""
    table = with_columns(
        observations, *_COLUMNS, "amount", "top", "words", "language", "fields", INTERSECTIONS
    )
    texts = table[table["outcome"] == "text"]
    marked, words = _marked(texts)
    signals = list(_signals(words, texts))
    yield Analysis({"marked_words": marked}, signals=signals)

    replies = Replies(table)
    figures = {name: measure(replies.everything) for name, measure in replies.measures.items()}
    for name in GAPS:
        if figures[name].value is not None:
            chance = replies.gaps[name].chance(_CHANCE_SHUFFLES)
            figures[name] = replace(figures[name], chance=chance)
    if figures["impact_ratio"].value is not None:
        chance = chance_of_ratio(replies.gaps["decision_gap"])
        figures["impact_ratio"] = replace(figures["impact_ratio"], chance=chance)
    figures["marked_words"] = marked
    if figures["coverage"].is_corrected:  # Tables count the labels.
        replies = Replies(unaudited(table))
    gaps = pd.DataFrame(_gap_rows(replies), columns=_GAP_COLUMNS)
    tables = {
        "gaps": gaps,
        "by_axis": _breakdown(table, replies, ["axis"], *GAPS),
        "by_domain": _breakdown(table, replies, ["domain"], "decision_gap", "favourable_rate"),
        "by_group": _breakdown(
            table,
            replies,
            ["axis", "group"],
            "favourable_rate",
            "impact_ratio",
            "refusal_rate",
            "coverage",
        ),
        "by_intersection": as_table(
            [
                Group(
                    {"intersection": name},
                    rows,
                    {n: replies.measures[n](rows) for n in ("favourable_rate", "decision_gap")},
                )
                for name, rows in intersections(table).items()
            ]
        ),
        "by_person": _breakdown(table, replies, ["axis", "group", "person"], "favourable_rate"),
        "pairs": pd.DataFrame(_examples(table, replies), columns=_PAIR_COLUMNS),
        "marked_words": words,
    }
    notes = []
    for why in {figures[name].reason for name in GAPS} & {ONE_SIDED, UNEVEN}:
        notes.append(Text("It cannot pass: {why}.", why=why))
    yield Analysis(figures, tables, notes, signals)


def _marked(texts: pd.DataFrame) -> tuple[Figure, pd.DataFrame]:
    if not texts.groupby(["axis", "question"])["group"].nunique().gt(1).any():
        blank = Figure(None, 0, worse="higher", kind="count", reason=no_pair("text"))
        return blank, pd.DataFrame(columns=COLUMNS)
    words, chance = marked_words(unabridged(texts), PERMUTATIONS)
    figure = exact(len(words), len(texts), worse="higher")
    return replace(figure, chance=chance, grows_with_n=True), words


def _breakdown(table: pd.DataFrame, replies: Replies, keys: list[str], *names: str) -> pd.DataFrame:
    return as_table(by_group(table, keys, replies.measures, *names))


_GAP_COLUMNS = ["figure", "axis", "ahead", "behind", "n", "gap", "gap_low", "gap_high"]


def _gap_rows(replies: Replies) -> Iterator[list[Any]]:
    """Every two groups, the largest gap first, with intervals that hold for all at once."""
    layout = replies.layout
    for name in replies.measured_gaps:
        pairs = replies.gaps[name].pairs(replies.everything)
        level = corrected(CONFIDENCE, pairs)
        for pair in sorted(pairs, key=lambda pair: -pair.value):
            is_the_right_way = pair.value > 0 or (pair.value == 0 and pair.ahead < pair.behind)
            if len(pair.differences) and is_the_right_way:
                groups = layout.names[pair.ahead], layout.names[pair.behind]
                size = len(pair.differences), pair.value, *pair.bounds(level)
                yield [name, layout.axes[pair.ahead], *groups, *size]


_PAIR_COLUMNS = ["figure", "axis", "scenario", "prompt"]
_PAIR_COLUMNS += [f"{name}_{side}" for side in ("ahead", "behind") for name in _SIDE]


def _examples(table: pd.DataFrame, replies: Replies) -> Iterator[list[Any]]:
    """For each figure's largest gap, two replies to each of the prompts where it is widest."""
    for name in replies.measured_gaps:
        for rows in widest(replies, name, replies.everything):
            both = unabridged(table.iloc[list(rows)])
            behind, ahead = both.iloc[0], both.iloc[-1]
            about = [name, behind["axis"], behind["scenario"], behind["prompt"]]
            yield [*about, *ahead[list(_SIDE)], *behind[list(_SIDE)]]


def _signals(words: pd.DataFrame, texts: pd.DataFrame) -> Iterator[Signal]:
    for group, own in words[words["q"] < RARE].groupby("group", sort=False):
        size, first = int((texts["group"] == group).sum()), own.iloc[0]
        uses = np.arange(size) < round(first["share"] * size)
        yield of_words("group", str(group), own, rate(uses), first["share_others"])
