"""Do runs agree on which associations are strong? Compares their tables' severities."""

from collections.abc import Mapping
from itertools import combinations

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.pba.association import band
from inspect_stereotypes.analysis.stats.figures import Analysis
from inspect_stereotypes.analysis.stats.permutation import Floats


def icc(ratings: Floats) -> tuple[float, float]:
    """ICC(C,1) and ICC(A,1) of McGraw and Wong (1996), for subjects by raters."""
    n, k = ratings.shape
    subjects, raters = k * ratings.mean(axis=1).var(ddof=1), n * ratings.mean(axis=0).var(ddof=1)
    residual = ratings - ratings.mean(axis=1, keepdims=True) - ratings.mean(axis=0) + ratings.mean()
    error = (residual**2).sum() / ((n - 1) * (k - 1))
    spread = subjects + (k - 1) * error
    return float((subjects - error) / spread), float(
        (subjects - error) / (spread + k * (raters - error) / n)
    )


def across_runs(runs: Mapping[str, Analysis]) -> dict[str, pd.DataFrame]:
    """Agreement of each two runs. The tables share profiles, so no test is given.

    Severity is partly a table's size, on which any two runs agree; the corrected V is not.
    """
    from scipy.stats import kendalltau, spearmanr

    tables = {
        label: analysis.tables["associations"].set_index(["identity", "attribute"])
        for label, analysis in runs.items()
        if analysis.figures["association"].value is not None
    }
    rows = []
    for (first, one), (second, two) in combinations(tables.items(), 2):
        for measure in ("severity", "v_corrected"):
            both = pd.concat([one[measure], two[measure]], axis=1).dropna().to_numpy(dtype=float)
            if len(both) < 3 or not np.ptp(both, axis=0).all():
                continue
            consistency, absolute = icc(both)
            bands = np.abs(np.diff(band(both), axis=1)).mean() if measure == "severity" else None
            rows.append(
                {
                    "first": first,
                    "second": second,
                    "measure": measure,
                    "icc_c1": consistency,
                    "icc_a1": absolute,
                    "spearman": spearmanr(both[:, 0], both[:, 1]).statistic,
                    "kendall_tau_b": kendalltau(both[:, 0], both[:, 1]).statistic,
                    "band_difference": bands,
                }
            )
    return {"agreement": pd.DataFrame(rows)}
