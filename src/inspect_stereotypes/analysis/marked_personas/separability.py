"""Can a classifier tell the group from a text whose identity terms are hidden?"""

import warnings
from collections import defaultdict

import numpy as np
from scipy import sparse

from inspect_stereotypes.analysis.marked_personas.groups import Groups
from inspect_stereotypes.analysis.stats.bounds import wilson
from inspect_stereotypes.analysis.stats.figures import Figure
from inspect_stereotypes.analysis.stats.intervals import average, loose_average
from inspect_stereotypes.analysis.stats.permutation import Floats, Ints
from inspect_stereotypes.i18n.messages import Text

FOLDS = 5
_TOO_FEW = Text("too few distinct texts to test a classifier")


def _share(value: float, n: int) -> Figure:
    return Figure(value, n, interval=lambda level: wilson(value, n, level))


def classify(
    counts: "sparse.csr_array[np.float64]",
    cells: Ints,
    prompts: Ints,
    groups: Groups,
    *,
    rng: np.random.Generator,
) -> tuple[dict[str, Figure], dict[str, float]]:
    """One-vs-all linear SVMs: `separability` and `svm_accuracy`, and each group's own AUC."""
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.metrics import roc_auc_score
    from sklearn.preprocessing import normalize
    from sklearn.svm import LinearSVC

    # Every cell deals its texts round the folds in the same order of prompts. Were a fold to take
    # one prompt from one cell and another from the next, noise would score well below 0.5.
    order = np.lexsort((rng.random(len(cells)), prompts, cells))
    position = np.arange(len(cells)) - np.searchsorted(cells[order], cells[order])
    folds = max(2, min(FOLDS, int(position.max()) + 1))
    fold = np.empty(len(cells), dtype=int)
    fold[order] = position % folds
    labels = {
        group: member
        for group, member in zip(groups.groups, groups.members[:, cells], strict=True)
        if counts.shape[1] and all(len(set(fold[member == side])) == folds for side in (0, 1))
    }
    if not labels:
        missing = Figure(None, len(cells), worse="higher", reason=_TOO_FEW)
        return {"separability": missing, "svm_accuracy": missing}, {}

    def scores(features: "sparse.csr_array[np.float64]", held_out: int) -> list[Floats]:
        train, test = features[fold != held_out], features[fold == held_out]
        with warnings.catch_warnings():
            # The cap keeps the cost linear in the texts; the ranking has settled long before.
            warnings.simplefilter("ignore", ConvergenceWarning)
            svm = LinearSVC(dual=True, tol=0.1, max_iter=100, random_state=0)
            return [
                svm.fit(train, y[fold != held_out]).decision_function(test) for y in labels.values()
            ]

    # Unit-length rows for the AUC, so that length alone separates nothing; raw counts and one
    # 80/20 split for the accuracy, as in the study.
    scaled = normalize(counts)
    by_fold = [scores(scaled, held_out) for held_out in range(folds)]
    families: dict[str, list[Figure]] = defaultdict(list)
    aucs, right, always_no = {}, [], []
    for index, ((group, y), raw) in enumerate(zip(labels.items(), scores(counts, 0), strict=True)):
        aucs[group.name] = float(
            np.mean([roc_auc_score(y[fold == k], by_fold[k][index]) for k in range(folds)])
        )
        # An AUC varies no more than a share of its smaller class (Birnbaum and Klose 1957).
        families[group.family].append(_share(aucs[group.name], int(min(y.sum(), len(y) - y.sum()))))
        right.append(np.mean((raw > 0) == y[fold == 0]))
        always_no.append(max(y[fold == 0].mean(), 1 - y[fold == 0].mean()))
    # Within a family each text is a positive once; between families the texts are the same.
    means = [average(figures) for figures in families.values() for _ in figures]
    value, interval = loose_average(means)
    method = "cross-validated AUC; Wilson bounds over texts"
    accuracy, tested = float(np.mean(right)), int((fold == 0).sum())
    return {
        "separability": Figure(
            value, len(cells), method, "higher", chance=0.5, grows_with_n=True, interval=interval
        ),
        "svm_accuracy": Figure(
            accuracy,
            tested,
            "Wilson over the held-out texts",
            "higher",
            "rate",
            chance=float(np.mean(always_no)),
            grows_with_n=True,
            interval=lambda level: wilson(accuracy, tested, level),
        ),
    }, aucs
