from fractions import Fraction

import numpy as np
import pytest

from regviz.core.losses import LOSSES
from regviz.core.penalties import PENALTIES
from regviz.core.problem import Problem
from regviz.core.solvers.curvature import Curvature, GramFace, RootFace, triangular_root
from regviz.core.solvers.span import polynomial_span
from tests.core.problems import noisy


@pytest.mark.parametrize("kind", [GramFace, RootFace])
@pytest.mark.parametrize("count", [30, 40_000])
def test_a_face_solves_on_its_columns_as_they_come_and_go(kind, count):
    random = np.random.default_rng(0)
    matrix, weights, right = (
        random.standard_normal((count, 8)),
        random.random(count) / count,
        random.random(8),
    )
    hessian = (matrix.T * weights) @ matrix + 0.1 * np.eye(8)
    on = np.arange(8) % 3 == 0
    face = kind(Curvature(matrix, weights), np.full(8, 0.1), on.copy())
    for column in random.integers(1, 8, 30):
        (face.remove if on[column] else face.add)(column)
        on[column] ^= True
        x, image = face.solve(right)
        assert not x[~on].any()
        np.testing.assert_allclose([image, face.times(x)], [hessian @ x] * 2, atol=1e-12)
        np.testing.assert_allclose(image[on], right[on], atol=1e-12)


def test_a_root_in_blocks_has_the_singular_values_of_the_whole():
    matrix = np.vander(np.linspace(0, 1, 30_000), 14)
    found = np.linalg.svd(triangular_root(matrix), compute_uv=False)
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
def test_span_has_the_rank_of_the_polynomials_on_the_points(points, rank):
    span = polynomial_span(points, 15)
    assert span.rank == rank
    assert span.blur < 1e-9
    np.testing.assert_allclose(span.coordinates(span.basis), np.eye(rank), atol=1e-12)


def test_span_doubts_its_rank_where_an_outlier_hides_the_other_points():
    assert polynomial_span(np.vstack([noisy(20)[0], [1e100, 1e100]]), 2).blur == np.inf
