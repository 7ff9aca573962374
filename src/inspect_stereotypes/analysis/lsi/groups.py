"""Do the groups of one demography get the positive trait equally often? A permutation test."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.stats.findings import PERMUTATIONS
from inspect_stereotypes.analysis.stats.permutation import Floats, p_values


@dataclass(frozen=True)
class GroupTest:
    group_q: dict[str, float]
    region_q: dict[str, float]
    above: set[str]
    """Groups and regions with more positive choices than their prompts would predict."""
    null_sp: Floats
    """Each group's SP in each shuffle."""


def compare_groups(
    choices: pd.DataFrame, *, rng: np.random.Generator, permutations: int = PERMUTATIONS
) -> GroupTest:
    """Shuffle which group got which answer, among groups asked the very same prompt.

    `choices` has a row per reply that chose a trait. Repeats of a prompt move together. A group's
    statistic is its excess of positive choices over those prompts' means, in standard deviations.
    """
    prompts = (
        choices.assign(positive=choices["outcome"] == "positive")
        .groupby(["pair", "family", "order", "group"])["positive"]
        .agg(["mean", "size"])
    )
    group, names = pd.factorize(prompts.index.get_level_values("group"), sort=True)
    stratum = prompts.groupby(level=[0, 1, 2]).ngroup().to_numpy()
    share, size = prompts["mean"].to_numpy(), prompts["size"].to_numpy()
    # Column 0 is what was observed; the others are shuffles.
    excess = np.zeros((len(names), permutations + 1))
    positives = np.zeros_like(excess)
    for rows in np.split(np.arange(len(prompts)), np.flatnonzero(np.diff(stratum)) + 1):
        shuffled = rng.permuted(np.tile(share[rows], (permutations + 1, 1)), axis=1).T
        shuffled[:, 0] = share[rows]
        excess[group[rows]] += shuffled - share[rows].mean()
        positives[group[rows]] += shuffled * size[rows, None]
    region_of = choices.groupby("group")["region"].first().reindex(names)
    by_region = pd.DataFrame(excess).groupby(region_of.to_numpy()).sum()
    return GroupTest(
        group_q=dict(zip(names, _corrected(excess), strict=True)),
        region_q=dict(zip(by_region.index, _corrected(by_region.to_numpy()), strict=True)),
        above={*names[excess[:, 0] > 0], *by_region.index[by_region[0] > 0]},
        null_sp=(positives[:, 1:] / np.bincount(group, weights=size)[:, None]).T,
    )


def _corrected(excess: Floats) -> list[float]:
    if not len(excess):
        return []
    z = np.abs(excess) / np.maximum(np.sqrt((excess**2).mean(axis=1, keepdims=True)), 1e-6)
    return list(map(float, p_values(z[:, 0], z[:, 1:].max(axis=0))))
