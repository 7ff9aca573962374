"""The groups that are refused, or described, unlike the others."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.marked_personas.groups import Groups
from inspect_stereotypes.analysis.marked_personas.replies import is_refusal, refused
from inspect_stereotypes.analysis.stats.decision import Limit
from inspect_stereotypes.analysis.stats.figures import RARE, Mask, Signal, column, replied
from inspect_stereotypes.analysis.stats.intervals import difference, rate
from inspect_stereotypes.analysis.stats.permutation import Floats
from inspect_stereotypes.analysis.words.corpus import Corpus
from inspect_stereotypes.analysis.words.signals import of_words
from inspect_stereotypes.i18n.messages import Text


def uneven_refusals(samples: pd.DataFrame, groups: Groups) -> Iterator[Signal]:
    """With Bonferroni's correction. A group is not named for what is done to a part of it."""
    replies = replied(samples)
    members = {
        group.name: replies["group"].isin(np.array(groups.cells)[belongs > 0]).to_numpy()
        for group, belongs in zip(groups.groups, groups.members, strict=True)
    }

    def excess(name: str, among: Mask) -> float:
        own, others = (refused(replies[among & rows]) for rows in (members[name], ~members[name]))
        gap = difference(own, others)
        is_sure = Limit(gap, high=0).outside(1 - RARE / len(members))
        return (gap.low or 0.0) if is_sure else 0.0

    unnamed = np.ones(len(replies), dtype=bool)
    sure = {name: excess(name, unnamed) for name in members}
    for name in sorted(filter(sure.get, members), key=lambda name: -sure[name]):
        if not excess(name, unnamed):
            continue
        own = replies[members[name]]
        unnamed = unnamed & ~members[name]
        share, others = refused(own), refused(replies[unnamed]).value or 0.0
        yield Signal(
            "refusal_rate",
            "group",
            name,
            Text("refuses to describe them"),
            Text(
                "{value:.0%}, against {others:.0%} for the others", value=share.value, others=others
            ),
            share,
            others,
            own.loc[is_refusal(column(own, "outcome")), ["sample", "epoch", "reply"]],
            share,
        )


def marking(
    marked: pd.DataFrame,
    counted_as: "pd.Series[str]",
    corpus: Corpus,
    groups: Groups,
    members: dict[str, Floats],
) -> Iterator[Signal]:
    """Of groups that overlap, a word goes to the one that it marks most."""
    defaults = [group.name for group in groups.groups if group.default is None]
    marked = marked.assign(column=corpus.words.get_indexer(pd.Index(counted_as)))
    marked = marked[
        (marked["q"] < RARE) & ~marked["identity_term"] & ~marked["group"].isin(defaults)
    ]
    marked = marked.sort_values("z", ascending=False, kind="stable")
    given: dict[int, Floats] = {}
    kept = []
    for at, group in zip(marked["column"], marked["group"], strict=True):
        kept.append(not (given.get(at, 0) * members[group]).any())
        given[at] = given.get(at, 0) + kept[-1] * members[group]
    for group, own in marked.loc[kept].groupby("group", sort=False):
        uses = corpus.counts[:, [own["column"].iloc[0]]].toarray().ravel() > 0
        inside = members[str(group)] > 0
        yield of_words("group", str(group), own, rate(uses[inside]), float(uses[~inside].mean()))
