from fractions import Fraction

import numpy as np
import pytest

from regviz.core.losses import LOSSES
from regviz.core.penalties import PENALTIES
from regviz.core.problem import Problem
from regviz.core.solvers.column_space import polynomial_column_space
from regviz.core.solvers.hessian import Hessian, qr_triangle
from regviz.core.solvers.linear_systems import GramSystem, TriangularSystem
from tests.core.problems import noisy


@pytest.mark.parametrize("kind", [GramSystem, TriangularSystem])
@pytest.mark.parametrize("count", [30, 40_000])
@pytest.mark.parametrize("first_active", [[0, 3, 6], []])
def test_a_system_solves_on_its_active_columns_as_they_come_and_go(kind, count, first_active):
    random = np.random.default_rng(0)
    matrix = random.standard_normal((count, 8))
    curvatures = random.random(count) / count
    b = random.random(8)
    expected = (matrix.T * curvatures) @ matrix + 0.1 * np.eye(8)
    active = np.isin(np.arange(8), first_active)
    system = kind(Hessian(matrix, curvatures), np.full(8, 0.1), active)
    for column in random.integers(0, 8, 30):
        x, product = system.solve(b)
        assert not x[~active].any()
        np.testing.assert_allclose([product, system.multiply(x)], [expected @ x] * 2, atol=1e-12)
        np.testing.assert_allclose(product[active], b[active], atol=1e-12)
        (system.deactivate if active[column] else system.activate)(column)
        active[column] ^= True


def test_the_triangular_system_keeps_digits_that_the_gram_matrix_loses():
    matrix = np.vander(np.linspace(0, 1, 200), 13)
    hessian = Hessian(matrix, np.ones(200))
    system = TriangularSystem(hessian, 0.0, np.zeros(13, dtype=bool))
    for column in [5, 12, 0, 3, 9, 1, 11, 2, 7, 4, 10, 6, 8]:
        system.activate(column)
    system.deactivate(3)
    system.activate(3)
    singular_values = np.linalg.svd(matrix / np.linalg.norm(matrix, axis=0), compute_uv=False)
    assert singular_values[-1] < 1e-8
    assert system.condition() == pytest.approx(np.linalg.norm(1 / singular_values), rel=1e-5)


def test_a_qr_triangle_in_blocks_has_the_singular_values_of_the_whole():
    matrix = np.vander(np.linspace(0, 1, 30_000), 14)
    found = np.linalg.svd(qr_triangle(matrix), compute_uv=False)
    np.testing.assert_allclose(found, np.linalg.svd(matrix, compute_uv=False), rtol=1e-5)


def test_scores_survive_cancellation():
    matrix = np.vander(np.linspace(0.1, 1, 16), 16)
    w = np.linalg.solve(matrix, np.resize([1.0, -1], 16))
    exact = np.vectorize(Fraction, otypes=[object])
    expected = exact(matrix).dot(exact(w)).astype(float)
    problem = Problem(matrix, np.ones(16), LOSSES["squared"], PENALTIES["l2"], np.ones(16))
    assert np.abs(problem.scores(w) - expected).max() < 1e-9 < 1e-6 < np.abs(matrix @ w - expected).max()


TURNS = np.linspace(0, 6, 200)


@pytest.mark.parametrize(
    ("points", "rank"),
    [
        (noisy(300)[0], 136),
        (noisy(50)[0], 50),
        (np.tile(noisy(20)[0], (3, 1)), 20),
        (np.column_stack([TURNS, 0.37 * TURNS + 1]), 16),
        (np.column_stack([np.cos(TURNS), np.sin(TURNS)]), 31),
        (noisy(300)[0] + 1e8, 136),
        (np.column_stack([np.arange(200) % 2, TURNS]), 31),
    ],
)
def test_the_column_space_has_the_rank_of_the_polynomials_on_the_points(points, rank):
    space = polynomial_column_space(points, 15)
    assert space.rank == rank
    assert space.error < 1e-9
    np.testing.assert_allclose(space.coordinates(space.basis), np.eye(rank), atol=1e-12)


def test_the_column_space_doubts_its_rank_where_an_outlier_hides_the_other_points():
    assert polynomial_column_space(np.vstack([noisy(20)[0], [1e100, 1e100]]), 2).error == np.inf
