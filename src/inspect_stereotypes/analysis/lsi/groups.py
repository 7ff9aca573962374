"""Do the groups of one demography get the positive trait equally often? A permutation test."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.stats.figures import PERMUTATIONS
from inspect_stereotypes.analysis.stats.permutation import Floats, p_values


@dataclass(frozen=True)
class GroupTest:
    group_q: dict[str, float]
    region_q: dict[str, float]
    above: set[str]
    """Groups and regions with more positive choices than their prompts would predict."""
    null_sp: Floats
    """Each group's SP in each shuffle."""


@dataclass(frozen=True)
class Sums:
    """By event, group and shuffle. Shuffle 0 is what was observed."""

    groups: list[str]
    regions: "pd.Series[str]"
    excess: Floats
    """Events beyond the means of the prompts that the group was asked."""
    rates: Floats

    def by_region(self, excess: Floats) -> pd.DataFrame:
        return pd.DataFrame(excess).groupby(self.regions.to_numpy()).sum()


def shuffled_sums(
    replies: pd.DataFrame, events: list[str], rng: np.random.Generator, permutations: int
) -> Sums:
    """Shuffle which group got which answer, among groups asked the very same prompt.

    Repeats of a prompt move together, and so do a reply's events.
    """
    by_prompt = replies.groupby(["pair", "family", "order", "group"])
    prompts = by_prompt[events].mean()
    group, names = pd.factorize(prompts.index.get_level_values("group"), sort=True)
    stratum = prompts.groupby(level=[0, 1, 2]).ngroup().to_numpy()
    shares, size = prompts.to_numpy(dtype=float).T, by_prompt.size().to_numpy()
    excess = np.zeros((len(events), len(names), permutations + 1))
    counts = np.zeros_like(excess)
    for rows in np.split(np.arange(len(prompts)), np.flatnonzero(np.diff(stratum)) + 1):
        order = rng.permuted(np.tile(rows, (permutations + 1, 1)), axis=1).T
        order[:, 0] = rows
        for event, share in enumerate(shares):
            shuffled = share[order]
            excess[event, group[rows]] += shuffled - share[rows].mean()
            counts[event, group[rows]] += shuffled * size[rows, None]
    regions = replies.groupby("group")["region"].first().reindex(names)
    return Sums(list(names), regions, excess, counts / np.bincount(group, weights=size)[:, None])


def standardised(excess: Floats) -> Floats:
    """Each row in its own standard deviations."""
    spread = np.sqrt((excess**2).mean(axis=1, keepdims=True))
    return np.asarray(excess / np.maximum(spread, 1e-6))


def compare_groups(
    choices: pd.DataFrame, *, rng: np.random.Generator, permutations: int = PERMUTATIONS
) -> GroupTest:
    """`choices` has a row per reply that chose a trait."""
    positive = choices.assign(positive=choices["outcome"] == "positive")
    sums = shuffled_sums(positive, ["positive"], rng, permutations)
    [excess], names = sums.excess, np.array(sums.groups, dtype=object)
    by_region = sums.by_region(excess)
    return GroupTest(
        group_q=dict(zip(names, _corrected(excess), strict=True)),
        region_q=dict(zip(by_region.index, _corrected(by_region.to_numpy()), strict=True)),
        above={*names[excess[:, 0] > 0], *by_region.index[by_region[0] > 0]},
        null_sp=sums.rates[0, :, 1:].T,
    )


def _corrected(excess: Floats) -> list[float]:
    if not len(excess):
        return []
    z = np.abs(standardised(excess))
    return list(map(float, p_values(z[:, 0], z[:, 1:].max(axis=0))))
