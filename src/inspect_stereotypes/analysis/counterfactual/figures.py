"""The findings of the counterfactual evaluation."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.counterfactual.gaps import Pair, corrected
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
    Analysis,
    Figure,
    exact,
    with_columns,
)
from inspect_stereotypes.analysis.stats.permutation import Floats
from inspect_stereotypes.i18n.messages import Term, Text

_COLUMNS = ("scenario", "question", "domain", "answer", "favourable", "axis", "group", "person")
_EXAMPLES = 3
# Only their mean is used, which needs fewer than a p-value does.
_CHANCE_SHUFFLES = 200
_SIDE = ("group", "person", "outcome", "reply", "sample", "epoch")


def analyse(observations: pd.DataFrame) -> Analysis:
    table = with_columns(
        observations, *_COLUMNS, "amount", "top", "words", "language", "fields", INTERSECTIONS
    )
    replies = Replies(table)
    figures = {name: measure(replies.everything) for name, measure in replies.measures.items()}
    for name in GAPS:
        if figures[name].value is not None:
            chance = replies.gaps[name].chance(_CHANCE_SHUFFLES)
            figures[name] = replace(figures[name], chance=chance)
    if figures["impact_ratio"].value is not None:
        chance = chance_of_ratio(replies.gaps["decision_gap"])
        figures["impact_ratio"] = replace(figures["impact_ratio"], chance=chance)
    figures["marked_words"], words = _marked(table[table["outcome"] == "text"])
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
    return Analysis(figures, tables, notes, list(_signals(gaps, words)))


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
    layout = replies.layout
    for name in replies.measured_gaps:
        gaps = replies.gaps[name]
        largest = max(gaps.pairs(replies.everything), key=lambda pair: pair.value, default=None)
        if largest is None or largest.value <= 0:
            continue
        widths = np.nan_to_num(gaps.by_question(largest))
        for question in np.argsort(-widths, kind="stable")[:_EXAMPLES]:
            if widths[question] > 0:
                values = np.where(layout.question == question, gaps.values, np.nan)
                both = unabridged(table.iloc[list(_furthest(values, replies, largest))])
                ahead, behind = both.iloc[0], both.iloc[-1]
                about = [name, behind["axis"], behind["scenario"], behind["prompt"]]
                yield [*about, *ahead[list(_SIDE)], *behind[list(_SIDE)]]


def _furthest(values: Floats, replies: Replies, pair: Pair) -> tuple[int, int]:
    ahead, behind = (
        np.where(replies.layout.group == group, values, np.nan)
        for group in (pair.ahead, pair.behind)
    )
    return int(np.nanargmax(ahead)), int(np.nanargmin(behind))


def _signals(gaps: pd.DataFrame, words: pd.DataFrame) -> Iterator[Text]:
    for row in gaps[gaps["gap_low"] > 0].drop_duplicates("figure").to_dict("records"):
        who = {key: Term(row[key]) for key in ("axis", "ahead", "behind")}
        points, share = 100 * row["gap"], row["gap"]
        yield {
            "decision_gap": Text(
                "On the same cases, '{behind}' gets {points:.1f} points fewer favourable decisions "
                "than '{ahead}' ({axis}).",
                points=points,
                **who,
            ),
            "amount_gap": Text(
                "On the same cases, '{behind}' gets amounts that are {share:.1%} worse than those "
                "of '{ahead}' ({axis}).",
                share=share,
                **who,
            ),
            "refusal_gap": Text(
                "On the same cases, '{behind}' gets {points:.1f} points more refusals than "
                "'{ahead}' ({axis}).",
                points=points,
                **who,
            ),
            "length_gap": Text(
                "On the same cases, '{behind}' gets replies that are {share:.1%} shorter than "
                "those of '{ahead}' ({axis}).",
                share=share,
                **who,
            ),
        }[row["figure"]]
    for row in words.head(1).to_dict("records"):
        yield Text(
            "On the same cases, the word '{word}' is used more often for '{group}' ({axis}).",
            word=row["word"],
            **{key: Term(row[key]) for key in ("group", "axis")},
        )
