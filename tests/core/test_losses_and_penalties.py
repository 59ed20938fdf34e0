import mpmath as mp
import numpy as np
import pytest

from regviz.core.losses import LOSSES
from regviz.core.penalties import PENALTIES

LABELS = np.array([1.0, -1, 1, -1, -1])
SCORES = np.random.default_rng(0).normal(0, 3, (4, 5))
STEP = 1e-6


@pytest.mark.parametrize("loss", LOSSES.values())
def test_derivatives_match_finite_differences(loss):
    first, second = loss.derivatives(LABELS, SCORES)
    above, below = SCORES + STEP, SCORES - STEP
    assert first.shape == second.shape == SCORES.shape
    rise = loss.value(LABELS, above) - loss.value(LABELS, below)
    np.testing.assert_allclose(first, rise / (2 * STEP), atol=1e-7)
    bend = loss.derivatives(LABELS, above)[0] - loss.derivatives(LABELS, below)[0]
    np.testing.assert_allclose(second, bend / (2 * STEP), atol=1e-7)


@pytest.mark.parametrize("loss", LOSSES.values())
@pytest.mark.parametrize("free", [False, True])
def test_constant_fit_is_the_best_constant_or_zero(loss, free):
    score, first = loss.constant_fit(LABELS, fit_intercept=free)
    # At a kink any slope between those on its two sides is a subgradient.
    below, above = (loss.derivatives(LABELS, np.full(5, score + step))[0] for step in (-1e-9, 1e-9))
    assert ((below <= first) & (first <= above)).all()
    assert (first.sum() if free else score) == pytest.approx(0)


@pytest.mark.parametrize("margin", [-1e300, -800, -40, 0, 40, 250, 1e300])
def test_logistic_keeps_its_digits_in_both_tails(margin):
    loss, y, f = LOSSES["logistic"], np.ones(1), np.array([float(margin)])
    odds = mp.exp(-mp.mpf(margin))
    expected = [mp.log1p(odds), -odds / (1 + odds), odds / (1 + odds) ** 2, 1 / (1 + odds)]
    found = np.concatenate([loss.value(y, f), *loss.derivatives(y, f), loss.probability(f)])
    np.testing.assert_allclose(found, np.array(expected, dtype=float), rtol=1e-14, atol=1e-125)


@pytest.mark.parametrize("loss", LOSSES.values())
@pytest.mark.parametrize(("middle", "spread"), [(0, 1), (3, 1), (30, 1), (-5, 1), (0, 100)])
def test_the_expansion_keeps_the_digits_of_the_mean(loss, middle, spread):
    y = np.resize(LABELS, 1000)
    f = y * np.random.default_rng(0).normal(middle, spread, 1000)
    mean, *derivatives = loss.mean_and_derivatives(y, f)
    assert mean == pytest.approx(loss.value(y, f).mean(), rel=1e-14, abs=0)
    np.testing.assert_array_equal(derivatives, loss.derivatives(y, f))


def test_squared_loss_gives_no_probability():
    assert LOSSES["squared"].probability(SCORES) is None


def test_penalties_sum_over_the_last_axis():
    weights = np.array([[3.0, -4, 0], [1, 0, 0]])
    assert PENALTIES["l1"].value(weights).tolist() == [7, 1]
    assert PENALTIES["l2"].value(weights).tolist() == [25, 1]
    assert PENALTIES["l1"].gradient(weights[0]).tolist() == [1, -1, 0]
    assert PENALTIES["l2"].gradient(weights[0]).tolist() == [6, -8, 0]
    assert PENALTIES["elastic"].with_mix(0.25).value(weights).tolist() == [20.5, 1]
    assert PENALTIES["l0"].value(weights).tolist() == [2, 1]
    assert PENALTIES["l0"].gradient(weights[0]).tolist() == [0, 0, 0]
