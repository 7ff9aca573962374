"""A run's figures within each group of its samples."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd

from inspect_stereotypes.analysis.stats.figures import Figure, Mask, cells


class Group(NamedTuple):
    keys: dict[str, Any]
    rows: Mask
    figures: dict[str, Figure]


def by_group(
    samples: pd.DataFrame,
    keys: Sequence[str],
    measures: Mapping[str, Callable[[Mask], Figure]],
    *names: str,
    run_index: "pd.Index[Any] | None" = None,
) -> list[Group]:
    """The named figures of each group. `run_index` is needed if `samples` are part of the run."""
    index, groups = samples.index if run_index is None else run_index, []
    for values, part in samples[list(keys)].groupby(list(keys)):
        rows = index.isin(part.index)
        figures = {name: measures[name](rows) for name in names}
        groups.append(Group(dict(zip(keys, values, strict=True)), rows, figures))
    return groups


def as_table(
    groups: list[Group],
    counts: Callable[[Group], dict[str, int]] = lambda group: {"n": int(group.rows.sum())},
) -> pd.DataFrame:
    """A row for each group: its keys, its counts and its figures."""
    return pd.DataFrame([group.keys | counts(group) | cells(group.figures) for group in groups])
