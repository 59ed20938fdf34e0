"""The interior-point start for the hinge loss."""

import numpy as np
import pytest

from regviz.core.fit import fit
from regviz.core.solvers.hinge.interior_point import interior_point_weights
from tests.core import oracles
from tests.core.problems import noisy


@pytest.mark.parametrize("lam", [1e-1, 1e-3, 1e-5])
def test_it_comes_near_the_optimum_with_points_on_their_kinks(lam):
    points, labels = noisy(100)
    model = fit(points, labels, degree=4, loss="hinge", lam=lam)
    rows = model.lift.design(points) * labels[:, None]
    w = interior_point_weights(rows, np.append(0, np.full(len(model.weights), 2 * lam)))
    objective = np.maximum(1 - rows @ w, 0).mean() + lam * w[1:] @ w[1:]
    assert objective == pytest.approx(oracles.cvxpy_objective(model, points, labels), rel=1e-4)
    assert np.abs(rows @ w - 1).min() < 1e-9
