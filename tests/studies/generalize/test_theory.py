"""The best possible error, the VC formulas and shattering, against closed forms and other solvers."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPolygonF
from scipy import integrate, optimize, special

from regviz.core.features import IDENTITY_SCALE, Lift
from regviz.scene.generators import GENERATORS, Recipe, sample
from regviz.studies.generalize.shatter import ShatteringRequest
from regviz.studies.generalize.truth import best_error
from regviz.studies.generalize.vc import confidence_term, labellings_allowed, points_needed, vc_dimension

SQUARE = np.array([[0.0, 0], [1, 0], [1, 1], [0, 1]])


def shattering(xy, degree=1):
    return list(ShatteringRequest.of(np.asarray(xy, dtype=float), degree).run())[-1].result


@pytest.mark.parametrize("noise", [0.02, 0.4, 1.0])
def test_best_error_where_the_best_rule_is_a_threshold(noise):
    exact = integrate.quad(lambda s: special.ndtr(-0.9 * s / (0.8 * noise)), 0, 1)[0]
    assert best_error(Recipe("irrelevant", noise=noise)) == pytest.approx(exact, abs=5e-4)
    flipped = best_error(Recipe("irrelevant", noise=noise, flipped=0.2))
    assert flipped == pytest.approx(0.8 * exact + 0.2 * (1 - exact), abs=5e-4)


def test_best_error_without_noise_is_half_the_lens_of_two_discs():
    apart = math.hypot(0.38, 0.09) / 0.6
    plane_view = 2 * (math.acos(apart) - apart * math.sqrt(1 - apart**2)) / math.pi
    assert best_error(Recipe("overlapping", noise=0)) == pytest.approx(plane_view / 2, abs=1e-3)


@pytest.mark.parametrize("name", GENERATORS)
def test_a_rule_read_off_a_histogram_comes_close_to_the_best_error_but_not_below(name):
    recipe, random = Recipe(name, noise=0.9), np.random.default_rng(0)
    learn, check = (sample(recipe, 300_000, random) for _ in range(2))
    cells = [(np.clip(each.inputs, -2.99, 2.99) * 14 + 42).astype(int) @ [84, 1] for each in (learn, check)]
    votes = np.bincount(cells[0], learn.targets, minlength=84**2)
    error = np.mean((votes[cells[1]] > 0) != (check.targets > 0))
    assert -0.003 < error - best_error(recipe) < 0.008


def test_the_vc_dimension_counts_the_terms_that_are_on():
    assert [vc_dimension(degree) for degree in (0, 1, 2, 15)] == [1, 3, 6, 136]
    assert vc_dimension(2, off=(0, 4, 5)) == 4


def test_the_confidence_term():
    assert confidence_term(3, 100) == pytest.approx(
        math.sqrt((3 * math.log(200 * math.e / 3) + math.log(80)) / 100)
    )
    assert math.isnan(confidence_term(10, 10))


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.integers(1, 136), st.floats(0.001, 1))
def test_the_points_needed_are_the_fewest_that_do(h, term):
    count = points_needed(h, term)
    assert confidence_term(h, count) < term <= confidence_term(h, count - 1)


def test_a_line_manages_8_of_8_and_14_of_16():
    assert shattering(SQUARE[:3]).count(True) == labellings_allowed(3, 3) == 8
    four = shattering(SQUARE)
    assert four.count(True) == labellings_allowed(4, 3) == 14
    failures = {tuple(each.labels) for each in four.labellings if not each.separable}
    assert failures == {(1, -1, 1, -1), (-1, 1, -1, 1)}
    assert shattering(SQUARE, 2).count(True) == shattering(SQUARE * 1e100, 15).count(True) == 16


def test_points_in_a_special_position_fall_short_of_the_formula():
    assert shattering([[0, 0], [1, 1], [2, 2]]).count(True) == 6
    assert shattering([[1, 1], [1, 1]]).count(True) == 2


@settings(derandomize=True, max_examples=8, deadline=None)
@given(st.integers(0, 1000), st.integers(1, 7), st.integers(0, 2))
def test_random_points_allow_what_the_formula_says(seed, count, degree):
    found = shattering(np.random.default_rng(seed).uniform(-1, 1, (count, 2)), degree)
    assert len({tuple(each.labels) for each in found.labellings}) == 2**count
    assert found.count(True) == labellings_allowed(count, vc_dimension(degree))


def test_each_answer_is_that_of_a_linear_programme_and_each_picture_holds_the_red_points():
    found = shattering(np.random.default_rng(3).uniform(-1, 1, (5, 2)))
    design = Lift(1, "monomial", IDENTITY_SCALE).design(found.positions)
    for each in found.labellings:
        solved = optimize.linprog([0] * 3, -design * each.labels[:, None], [-1] * 5, bounds=(None, None))
        assert each.separable == solved.success == (each.red is not None)
        if each.separable:
            red = QPolygonF([QPointF(*xy) for xy in each.red])
            inside = [red.containsPoint(QPointF(*xy), Qt.FillRule.OddEvenFill) for xy in found.positions]
            assert inside == list(each.labels > 0)
