import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import minimize
from scipy.stats import binomtest, chi2

from inspect_stereotypes.analysis.stats.bounds import tango, wilson, z_score
from inspect_stereotypes.analysis.stats.figures import Figure
from inspect_stereotypes.analysis.stats.intervals import average, difference, rate
from inspect_stereotypes.analysis.stats.likelihood import mean_interval


def of(events, units=None):
    return rate(pd.Series(events), None if units is None else pd.Series(units))


@given(st.integers(1, 500), st.floats(0, 1), st.sampled_from([0.9, 0.95, 0.995]))
def test_wilson_equals_scipy(n, share, level):
    k = round(share * n)
    expected = binomtest(k, n).proportion_ci(level, method="wilson")
    assert wilson(k / n, n, level) == pytest.approx(tuple(expected))


@pytest.mark.parametrize("repeats", [1, 40])
def test_no_events_in_15_scenarios_allow_20_percent_however_often_repeated(repeats):
    figure = of([False] * 15 * repeats, list(range(15)) * repeats)
    assert (figure.value, figure.low, figure.n) == (0, 0, 15)
    assert figure.high == pytest.approx(0.204, abs=0.001)


def test_one_huge_unit_does_not_pass_for_many():
    assert of([False] * 1100, [0] * 1000 + list(range(1, 101))).high > 0.7


def test_no_discordant_pair_is_as_wide_as_the_bound_for_no_events():
    events, units = [True] * 5 + [False] * 10, range(15)
    gap = difference(of(events, units), of(events, units))
    assert (gap.value, gap.low, gap.high) == pytest.approx((0, -0.204, 0.204), abs=0.001)


@given(st.integers(1, 30), st.integers(0, 30), st.integers(0, 100))
def test_tango_leaves_out_zero_exactly_when_mcnemar_rejects(up, down, same):
    n = up + down + same
    low, high = tango(up / n, down / n, n)
    assert (low > 0 or high < 0) == ((up - down) ** 2 / (up + down) > 3.841459)


def test_separate_units_get_newcombes_published_interval():
    # Newcombe (1998), 56/70 against 48/80, method 10.
    def share(events, n):
        return Figure(events / n, n, interval=lambda level: wilson(events / n, n, level))

    gap = difference(share(56, 70), share(48, 80))
    assert (gap.low, gap.high) == pytest.approx((0.0524, 0.3339), abs=1e-4)


@pytest.mark.parametrize(
    "counts",
    [
        [135, 12, 3, 0, 0, 0, 0],
        [90, 47, 12, 1, 0, 0, 0],
        [0, 0, 9, 5, 2, 0, 0],
        [9, 4, 5, 6, 3, 2, 7],
    ],
)
def test_the_likelihood_interval_equals_scipys_optimum_over_all_weights(counts):
    values, counts = np.arange(7) / 6, np.array(counts, dtype=float)
    seen, shares = counts > 0, counts / counts.sum()

    def room(weights):
        statistic = 2 * counts[seen] @ np.log(shares[seen] / weights[seen])
        return chi2.ppf(0.95, 1) - statistic

    constraints = [{"type": "ineq", "fun": room}, {"type": "eq", "fun": lambda w: w.sum() - 1}]
    options = {"bounds": [(1e-3 if each else 0, 1) for each in seen], "constraints": constraints}
    options |= {"tol": 1e-12, "options": {"maxiter": 1000}}
    start = 0.99 * shares + 0.01 * values / values.sum()  # The constraint is flat at `shares`.
    best = [minimize(lambda w, s=sign: s * w @ values, start, **options) for sign in (1, -1)]
    found = mean_interval(values[seen], counts[seen], (0, 1), z_score(0.95))
    assert found == pytest.approx([each.x @ values for each in best], abs=1e-5)


def test_a_unit_that_one_side_lacks_hardly_changes_a_paired_interval():
    events, units = np.random.default_rng(0).random((2, 450)) < 0.3, np.repeat(np.arange(150), 3)
    whole, partial = (
        difference(of(events[0], units), of(events[1][n:], units[n:])) for n in (0, 3)
    )
    assert (partial.low, partial.high) == pytest.approx((whole.low, whole.high), abs=0.005)


def test_no_data_gives_a_reason_and_not_zero():
    for figure in (of([]), difference(of([True]), of([])), average([of([True]), of([])])):
        assert figure.value is None
        assert figure.reason


@pytest.mark.parametrize("concentration", [0.05, 2, 100])
def test_intervals_cover_under_any_clustering(concentration):
    rng = np.random.default_rng(0)
    units = np.repeat(np.arange(150), 6)
    covered = []
    for _ in range(1000):
        risk = rng.beta(0.2 * concentration, 0.8 * concentration, 150)[units]
        one, two = of(rng.random(900) < risk, units), of(rng.random(900) < risk / 2, units)
        gap = difference(one, two)
        covered.append((one.low <= 0.2 <= one.high, gap.low <= 0.1 <= gap.high))
    assert (np.mean(covered, axis=0) >= 0.93).all()
