"""The interior-point starts: for the hinge loss, and for smooth losses with next to no penalty."""

import numpy as np
import pytest

from regviz.core.fit import fit
from regviz.core.preparation import prepare_problem
from regviz.core.solvers.barrier import barrier_weights
from regviz.core.solvers.hinge.interior_point import solve_by_interior_point
from tests.core import oracles
from tests.core.problems import noisy


@pytest.mark.parametrize("lam", [1e-1, 1e-3, 1e-5])
def test_it_comes_near_the_optimum_with_points_on_their_kinks(lam):
    points, labels = noisy(100)
    model = fit(points, labels, degree=4, loss="hinge", lam=lam)
    rows = model.lift.design(points) * labels[:, None]
    w = solve_by_interior_point(rows, np.append(0, np.full(len(model.weights), 2 * lam))).w
    objective = np.maximum(1 - rows @ w, 0).mean() + lam * w[1:] @ w[1:]
    assert objective == pytest.approx(oracles.cvxpy_objective(model, points, labels), rel=1e-4)
    assert np.abs(rows @ w - 1).min() < 1e-9


@pytest.mark.parametrize("loss", ["logistic", "exponential"])
@pytest.mark.parametrize("lam", [0, 1e-14])
def test_the_barrier_method_comes_near_the_optimum_at_a_high_degree(loss, lam):
    points, labels = noisy(500, noise=0.6)
    model = {"degree": 9, "loss": loss, "basis": "legendre"}
    found = fit(points, labels, lam=lam, **model)
    assert found.status == "optimal"
    assert found.objective <= oracles.cvxpy_objective(found, points, labels) * (1 + 1e-8)
    problem = prepare_problem(points, labels, **model).problem
    w = barrier_weights(problem, lam, None)
    objective = oracles.mean_loss(loss, labels, problem.matrix @ w) + lam * w[1:] @ w[1:]
    assert objective == pytest.approx(found.objective, rel=1e-8)


def test_barely_separable_points_are_separated_at_degree_15():
    points, labels = noisy(260, noise=0.6)
    found = fit(points, labels, degree=15)
    assert (found.status, found.errors(points, labels)) == ("unbounded", 0)
