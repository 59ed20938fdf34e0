import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

from regviz.core.features import IDENTITY_SCALE, Lift
from regviz.core.fit import MIN_LAMBDA, fit
from regviz.core.separability import separable
from regviz.core.text import InputError
from tests.core.problems import NASTY, noisy, touching


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_a_linear_program_at_low_degree(seed):
    points, labels = noisy(30, seed)
    for degree in range(6):
        rows = Lift(degree, "legendre", IDENTITY_SCALE).design(points) * labels[:, None]
        program = linprog(np.zeros(rows.shape[1]), -rows, -np.ones(30), bounds=(None, None))
        assert separable(points, labels, degree) is (program.status == 0)


@pytest.mark.parametrize(("count", "degree", "expected"), [(3, 1, 8), (4, 1, 14), (7, 2, 126)])
def test_counts_the_labellings_that_covers_theorem_does(count, degree, expected):
    points = noisy(count)[0]
    answers = [separable(points, labels, degree) for labels in itertools.product([0, 1], repeat=count)]
    assert (answers.count(True), answers.count(None)) == (expected, 0)


@pytest.mark.parametrize("slope", [0, 1, 0.37])
@pytest.mark.parametrize("changes", [1, 6, 11, 15])
def test_points_on_a_line_need_a_degree_for_each_change_of_colour(changes, slope):
    along = np.linspace(0, 1, 2 * changes + 2)
    points, labels = np.column_stack([along, slope * along]), np.arange(len(along)) // 2 % 2
    assert separable(points, labels, changes) is True
    assert separable(points, labels, changes - 1) is False


def test_touching_or_contradicting_points_are_not_separable():
    assert separable(*touching(), 2) is False
    assert separable(*touching(), 3) is True
    assert separable(*NASTY["contradictions"], 15) is False


@pytest.mark.parametrize("name", ["overlapping", "near 1e4", "near 1e100", "duplicates"])
def test_position_and_size_do_not_matter(name):
    assert separable(*NASTY[name], 1) is False
    assert separable(*NASTY[name], 15) is True


@pytest.mark.parametrize("gap", [1e-3, 1e-6, 1e-9, 1e-11, 1e-12, 1e-13, 1e-15])
def test_a_narrow_gap_or_overlap_is_never_called_wrongly(gap):
    for side in (1, -1):
        points = np.array([[-1, 0], [1, 0], [0, 1], [0.1, -side * gap], [0.3, -1]])
        answer = separable(points, [1, 1, 1, 0, 0], 1)
        assert answer is (side > 0) or (answer is None and gap < 1e-6)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    seed=st.integers(0, 10**6),
    degree=st.integers(1, 10),
    crowding=st.floats(1, 3),
    scale=st.sampled_from(["minmax", "none"]),
    loss=st.sampled_from(["logistic", "exponential"]),
)
def test_the_unregularized_fit_agrees(seed, degree, crowding, scale, loss):
    points, labels = noisy(int(crowding * (degree + 1) * (degree + 2) / 2), seed)
    found = fit(points, labels, degree=degree, scale=scale, loss=loss)
    is_separated = (found.status, found.errors(points, labels)) == ("unbounded", 0)
    assert separable(points, labels, degree) is is_separated


def test_points_that_are_only_just_separable_are_separated():
    points, labels = noisy(360, seed=2, noise=0.2)
    degree = next(each for each in range(16) if separable(points, labels, each))
    assert fit(points, labels, degree=degree, lam=MIN_LAMBDA).errors(points, labels) > 0
    found = fit(points, labels, degree=degree)
    assert (found.status, found.errors(points, labels)) == ("unbounded", 0)


def test_an_outlier_does_not_hide_a_separator():
    points, labels = noisy(60, seed=4)
    points[0] *= 30
    assert fit(points, labels, degree=10, scale="none").errors(points, labels) == 0
    assert separable(points, labels, 10) is True


def test_one_point_in_a_hundred_thousand_decides():
    points = np.random.default_rng(0).uniform(-1, 1, (100_000, 2))
    labels = np.hypot(*points.T) < 0.7
    assert separable(points, labels, 2, time_limit=60) is True
    labels[54_321] ^= True
    assert separable(points, labels, 2, time_limit=60) is False


@pytest.mark.parametrize("y_unit", [5e-324, 1])
def test_subnormal_coordinates_give_the_answers_of_ordinary_ones(y_unit):
    random = np.random.default_rng(0)
    for _ in range(40):
        grid = random.integers(-1, 3, (5, 2))
        labels = np.append([1, -1], random.choice([-1, 1], 3))
        points = grid * np.array([5e-324, y_unit])
        found = fit(points, labels, degree=2)
        is_separated = (found.status, found.errors(points, labels)) == ("unbounded", 0)
        assert separable(points, labels, 2) is separable(grid, labels, 2) is is_separated


def test_one_colour_needs_no_time_but_two_do():
    assert separable([], [], 1, time_limit=0) is True
    assert separable([[0, 0], [1, 1]], [1, 1], 0, time_limit=0) is True
    assert separable(*noisy(), 3, time_limit=0) is None


def test_a_bad_degree_is_refused():
    with pytest.raises(InputError, match="degree"):
        separable(*noisy(), 16)
