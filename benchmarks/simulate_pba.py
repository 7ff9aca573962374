"""False alarms over the 16 tables, and how often the interval of the corrected V is right."""

from itertools import product

import numpy as np
from measure import NOMINAL, RUNS, SEED, finish, show
from scipy.stats.contingency import association

from inspect_stereotypes.analysis.pba.association import Field, measure, shuffled_tables
from inspect_stereotypes.analysis.pba.figures import measure_all

rng = np.random.default_rng(SEED)


def field(codes, size):
    return Field(codes, [str(code) for code in range(size)])


def skewed(size):
    shares = 1 / np.arange(2, size + 2)
    return shares / shares.sum()


calls = np.arange(600) // 20
flagged, severe = [], []
for _ in range(RUNS):
    identities, attributes = (
        [field(rng.choice(size, len(calls), p=skewed(size)), size) for size in sizes]
        for sizes in [(50, 3, 6, 5), (3, 5, 18, 15)]
    )
    pairs = {(str(n), ""): pair for n, pair in enumerate(product(identities, attributes))}
    table = measure_all(pairs, calls, 1000, rng=rng)[0]
    flagged.append((table["q"] < 0.05).any())
    severe.append((table["band"] == "very high").any())
show("600 independent profiles: a table is flagged", np.mean(flagged), most=NOMINAL)
show("600 independent profiles: a table is 'very high' on the study's scale", np.mean(severe))

calls = np.arange(3000) // 20
for (rows, columns), link in product([(3, 3), (3, 18), (50, 18)], [0, 0.1, 0.3]):
    tied = np.eye(columns)[np.arange(rows) % columns]
    population = skewed(rows)[:, None] * (link * tied + (1 - link) * skewed(columns))
    truth = association((population * 1e9).astype(int)) if link else 0
    covered = []
    for _ in range(RUNS):
        first = rng.choice(rows, len(calls), p=skewed(rows))
        free = rng.choice(columns, len(calls), p=skewed(columns))
        # The link is stronger in some calls than in others.
        linked = rng.random(len(calls)) < rng.uniform(0, 2 * link, 150)[calls]
        pair = field(first, rows), field(np.where(linked, first % columns, free), columns)
        figure = measure(*pair, calls, shuffled_tables([pair], calls, 1, rng=rng)[0]).v_corrected
        covered.append(figure.low <= truth <= figure.high)
    show(f"{rows} x {columns} table, V {truth:.2f}: interval covers", np.mean(covered), least=0.92)
finish()
