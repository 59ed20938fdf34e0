"""Sweeps and repeated fits, against plain loops, scikit-learn and numerical integration."""

import pickle
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.polynomial.legendre import legval, legvander
from scipy import integrate
from sklearn.linear_model import Ridge

from regviz.core.validation import cross_validate
from regviz.scene.generators import CURVE_RECIPE, Recipe, sample
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import CURVE_BOUNDS, PRESET_BOUNDS
from regviz.studies.base.sampling import MOST_POINTS, thinned
from regviz.studies.generalize import noise, variance
from regviz.studies.generalize.augmented import AugmentedRequest, effective_dimension
from regviz.studies.generalize.evaluation import Evaluation
from regviz.studies.generalize.risks import RisksRequest
from regviz.studies.generalize.spread import SpreadRequest, resamples
from regviz.studies.generalize.truth import fresh_samples
from tests.arrays import arrays

RIDGE = Settings(degree=6, penalty="l2", strength=1e-3)
SINE = Scene.generated(CURVE_RECIPE, RIDGE)
MOONS = Scene.generated(Recipe(count=60, noise=0.7), replace(RIDGE, degree=3))


def finished(steps):
    steps = list(steps)
    assert [step.progress == 1 for step in steps] == [False] * (len(steps) - 1) + [True]
    return pickle.loads(pickle.dumps(steps[-1].result))


def test_the_expected_risk_of_a_curve_is_its_integral():
    risks = finished(RisksRequest(SINE.configured(regularized=False)).run())
    for degree in (0, 3, 8):
        curve = np.polynomial.Polynomial.fit(*arrays(SINE.train), degree)
        gap = integrate.quad(lambda x, curve=curve: (curve(x) - np.sin(np.pi * x)) ** 2 / 2, -1, 1)[0]
        assert risks.expected[degree] == pytest.approx(gap + CURVE_RECIPE.noise, rel=1e-6)
    assert risks.best_possible == CURVE_RECIPE.noise
    assert [risks.verdicts[degree].word for degree in (2, 8)] == ["underfits", "overfits"]
    assert np.isnan(risks.structural).all()


def test_the_three_risks_of_classes():
    risks, fit = finished(RisksRequest(MOONS).run()), MOONS.fitted()
    others = sample(MOONS.recipe, 200_000, np.random.default_rng(9))
    assert risks.empirical[3] == fit.errors(*arrays(MOONS.train)) / 60
    assert risks.expected[3] == pytest.approx(
        fit.errors(others.inputs, others.targets) / len(others), abs=0.007
    )
    bounded = np.array(risks.dimensions) < 60
    assert (np.isfinite(risks.structural) == bounded).all()
    assert (risks.best_possible < risks.expected).all()
    assert (risks.expected < risks.structural)[bounded].all()


def test_without_a_generator_training_points_are_held_out_and_test_points_ignored():
    placed = replace(MOONS, recipe=None, test=Points(MOONS.test.inputs, -MOONS.test.targets))
    path = finished(AugmentedRequest(placed).run())
    assert path.evaluation.source == "folds"
    validation = cross_validate(*arrays(placed.train), path.lams, **placed.model_options())
    assert path.expected == pytest.approx(validation.loss)


def test_too_few_points_to_hold_out():
    risks = finished(RisksRequest(Scene.of(Points(np.eye(2), np.array([1.0, -1])), RIDGE)).run())
    assert (risks.evaluation.source, any(risks.verdicts), risks.best_possible) == ("none", False, None)


def test_the_degrees_end_where_the_features_overflow():
    huge = replace(MOONS, recipe=None, train=Points(MOONS.train.inputs * 1e100, MOONS.train.targets))
    assert len(finished(RisksRequest(huge).run()).empirical) == 2


def test_thinning_keeps_a_rare_class():
    labels = np.where(np.arange(100_000) == 77, 1.0, -1.0)
    scene = Scene.of(Points(np.random.default_rng(0).random((100_000, 2)), labels), RIDGE)
    assert (len(thinned(scene).train), thinned(scene).train.red_count) == (MOST_POINTS, 1)
    assert Evaluation.of(scene) == Evaluation("classes", "none", MOST_POINTS, 100_000)


def test_errors_against_lambda_match_ridge():
    path, at = finished(AugmentedRequest(SINE).run()), 24
    features, y = SINE.lift.matrix(arrays(SINE.train)[0]), SINE.train.targets
    ridge = Ridge(alpha=len(y) * path.lams[at]).fit(features, y)
    loss = np.mean((ridge.predict(features) - y) ** 2)
    assert path.training[at] == pytest.approx(loss)
    assert path.augmented[at] == pytest.approx(loss + path.lams[at] * ridge.coef_ @ ridge.coef_)
    assert (np.diff(path.augmented) < 1e-9).all()
    assert path.dimension[[0, -1]] == pytest.approx([1, 7], abs=2e-2)
    assert path.expected[path.best.position] == path.expected.min()


@settings(derandomize=True, max_examples=20, deadline=None)
@given(
    st.sampled_from(["l1", "l2", "elastic"]),
    st.sampled_from(["plain", "smooth", "symmetric"]),
    st.booleans(),
    st.sampled_from([(), (1, 2)]),
    st.sampled_from([1e-4, 3e-3, 0.1]),
)
def test_the_effective_dimension_is_how_far_the_fit_follows_its_targets(penalty, belief, intercept, off, lam):
    scene = SINE.configured(
        penalty=penalty, belief=belief, penalize_intercept=intercept, off=off, strength=lam
    )
    (x, y), fit, step = arrays(scene.train), scene.fitted(), 1e-5
    nudged = (replace(scene, train=Points.of_curve(x, y + step * row)).fitted() for row in np.eye(len(x)))
    trace = sum(each.decision_function(x)[i] - fit.decision_function(x)[i] for i, each in enumerate(nudged))
    assert effective_dimension(fit, scene.train) == pytest.approx(trace / step, abs=1e-3)


def test_the_effective_dimension_under_logistic_loss():
    fit, design = MOONS.fitted(), MOONS.lift.design(MOONS.train.inputs)
    p = 1 / (1 + np.exp(-fit.decision_function(MOONS.train.inputs)))
    curvature = design.T * (p * (1 - p)) @ design / len(p)
    trace = np.trace(np.linalg.solve(curvature + 2 * fit.lam * np.diag([0] + [1] * 9), curvature))
    assert effective_dimension(fit, MOONS.train) == pytest.approx(trace)


@pytest.mark.parametrize("recipe", [True, False])
@pytest.mark.parametrize(("scene", "bounds"), [(SINE, CURVE_BOUNDS), (MOONS, PRESET_BOUNDS)])
def test_fits_tighten_as_lambda_grows(scene, bounds, recipe):
    scene = scene if recipe else replace(scene, recipe=None)
    loose, tight, again = (
        finished(SpreadRequest.of(scene.configured(strength=lam), 12, bounds, (200, 100)).run())
        for lam in (1e-8, 0.03, 0.03)
    )
    assert len(tight.lines) == 12
    assert 0 < tight.scatter == again.scatter < loose.scatter


def test_resamples_are_made_of_the_points_and_keep_their_colours():
    other = next(resamples(MOONS.train, MOONS.task))
    pairs = {(*xy, label) for xy, label in zip(other.inputs, other.targets, strict=True)}
    assert pairs < {(*xy, label) for xy, label in zip(MOONS.train.inputs, MOONS.train.targets, strict=True)}
    assert (len(other), other.red_count) == (60, 30)


def test_bias_variance_and_noise_match_a_loop_and_add_up():
    split, at, x = (
        finished(variance.VarianceRequest.of(SINE, 20).run()),
        12,
        (np.arange(4000) + 0.5) / 2000 - 1,
    )
    curves = np.array(
        [
            Ridge(alpha=15 * split.lams[at])
            .fit(SINE.lift.matrix(points.inputs), points.targets)
            .predict(SINE.lift.matrix(x))
            for points in islice(fresh_samples(CURVE_RECIPE, 15), 20)
        ]
    )
    scatter, missed = (
        curves.var(axis=0, ddof=1).mean(),
        np.mean((curves.mean(axis=0) - np.sin(np.pi * x)) ** 2),
    )
    assert (split.variance[at], split.bias[at]) == pytest.approx((scatter, missed - scatter / 20), rel=1e-4)
    assert split.bias + split.variance + split.noise == pytest.approx(split.expected)
    assert split.bias.min() >= 0


@pytest.mark.parametrize("points", [8, 30])
def test_the_noise_experiment_matches_ridge_and_an_integral(points):
    data, lams = noise.draw_data_sets(noise.NoiseLevel(30, 0.25), points, 3, seed=1), noise.LAMS[::16]
    nodes, masses = np.polynomial.legendre.leggauss(40)
    all_errors = noise.RidgeFits(data.x, 15).expected_errors(data, 0.25, lams)
    for errors, x, y, truth in zip(all_errors, *data, strict=True):
        for error, lam in zip(errors, lams, strict=True):
            weights = Ridge(alpha=points * lam, fit_intercept=False).fit(legvander(x, 15), y).coef_
            assert error == pytest.approx(
                masses @ (legval(nodes, weights) - legval(nodes, truth)) ** 2 / 2 + 0.25
            )


def test_more_noise_of_either_kind_moves_the_best_lambda_up():
    found = finished(noise.NoiseRequest(15, 30).run())
    assert found.data_sets == 1000
    assert [target.order for target in found.deterministic] == [15, 30, 100]
    for side in (found.stochastic, found.deterministic):
        assert (np.diff([errors.argmin() for errors in side.values()]) > 0).all()
