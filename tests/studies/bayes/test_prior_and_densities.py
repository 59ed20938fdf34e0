from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, stats

from regviz.core.penalties import PENALTIES
from regviz.scene.bounds import Bounds
from regviz.scene.generators import CURVE_RECIPE, Recipe
from regviz.scene.prior_width import lam_for
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.bayes.densities import SHARES, DensitiesRequest
from regviz.studies.bayes.prior import Prior
from tests.arrays import arrays

NOISE, SIZE = 0.3, (400, 400)
CASES = [(loss, penalty) for loss in ("logistic", "squared") for penalty in ("l1", "l2")]


def solved(recipe, **settings):
    scene = Scene.generated(recipe, Settings(**settings))
    fit = scene.fitted()
    return scene, fit, Prior.of(fit, len(scene.train), NOISE)


def textbook(scene, fit, prior):
    """The log prior and log likelihood from SciPy's distributions, with no word of losses or λ."""
    inputs, y = arrays(scene.train)
    columns, family = fit.lift.matrix(inputs), stats.norm if fit.penalty_name == "l2" else stats.laplace

    def log_likelihood(w, b):
        f = columns @ w + b
        if fit.loss_name == "squared":
            return stats.norm.logpdf(y, f, NOISE**0.5).sum()
        return stats.logistic.logcdf(y * f).sum()

    return lambda w: family.logpdf(w, 0, prior.width).sum(), log_likelihood


@pytest.mark.parametrize(
    ("loss", "penalty", "width"),
    [
        ("logistic", "l2", (1 / (2 * 40 * 0.02)) ** 0.5),
        ("logistic", "l1", 1 / (40 * 0.02)),
        ("squared", "l2", (NOISE / (40 * 0.02)) ** 0.5),
        ("squared", "l1", 2 * NOISE / (40 * 0.02)),
    ],
)
def test_the_width_is_the_textbook_one(loss, penalty, width):
    assert solved(Recipe(count=40), loss=loss, penalty=penalty, strength=0.02)[2].width == pytest.approx(
        width
    )


@given(st.floats(0, 1), st.floats(1, 1e7), st.floats(-12, 3))
def test_width_and_lambda_are_one_choice(mix, evidence, power):
    prior = Prior(PENALTIES["elastic"].with_mix(mix), evidence, 10**power)
    assert lam_for(prior.width, prior.penalty, evidence) == pytest.approx(prior.lam, rel=1e-9, abs=0)


@pytest.mark.parametrize(("mix", "lam"), [(0, 0.3), (1, 0.3), (0.5, 0.1), (0.5, 1)])
def test_prior_draws_follow_the_density(mix, lam):
    prior = Prior(PENALTIES["elastic"].with_mix(mix), 10, lam)
    draws = prior.sample(np.array([0.0, 2.0]), 20_000, np.random.default_rng(0))
    w = np.linspace(-8, 8, 64_001)
    mass = np.exp(-20 * lam * (mix * np.abs(w) + (1 - mix) * w**2)).cumsum()
    assert not draws[:, 0].any()
    assert stats.kstest(draws[:, 1], lambda x: np.interp(x, w, mass / mass[-1])).pvalue > 0.01


@pytest.mark.parametrize(("loss", "penalty"), CASES)
def test_the_posteriors_mode_is_the_regularized_optimum(loss, penalty):
    scene, fit, prior = solved(Recipe("overlapping", 40), degree=1, loss=loss, penalty=penalty, strength=0.03)
    log_prior, log_likelihood = textbook(scene, fit, prior)
    found = optimize.minimize(
        lambda v: -log_prior(v[:2]) - log_likelihood(v[:2], v[2]),
        np.full(3, 0.5),
        method="Nelder-Mead",
        options={"xatol": 1e-7, "fatol": 1e-12, "maxfev": 5000},
    )
    [step] = DensitiesRequest(fit, scene.train, (1, 2), prior, SIZE).run()
    assert found.x == pytest.approx([*fit.weights, fit.intercept], abs=1e-4)
    assert step.result.layers[2].peak == pytest.approx(found.x[:2], abs=1e-4)


@pytest.mark.parametrize(("loss", "penalty"), CASES)
def test_the_bands_are_contours_of_prior_likelihood_and_their_product(loss, penalty):
    scene, fit, prior = solved(Recipe(count=40), degree=2, loss=loss, penalty=penalty, strength=0.02)
    log_prior, log_likelihood = textbook(scene, fit, prior)
    [step] = DensitiesRequest(fit, scene.train, (2, 1), prior, SIZE).run()

    def logs(position):
        w = np.array([*position[::-1], *fit.weights[2:]])
        best = -optimize.minimize_scalar(lambda b: -log_likelihood(w, b)).fun
        return log_prior(w), best, log_prior(w) + best

    for index, hill in enumerate(step.result.layers):
        top, checked = logs(hill.peak)[index], 0
        for share, band in zip(SHARES, hill.bands, strict=True):
            for position in band[step.result.bounds.contains(band)][::30]:
                assert logs(position)[index] - top == pytest.approx(np.log(share), rel=0.04)
                checked += 1
        assert checked >= 5
        if index < 2:
            drop = logs(step.result.mode)[index] - top
            for position in hill.through_mode[step.result.bounds.contains(hill.through_mode)][::30]:
                assert logs(position)[index] - top == pytest.approx(drop, rel=0.04)


@pytest.mark.parametrize("close_up", [False, True])
@pytest.mark.parametrize(
    ("recipe", "settings"),
    [
        # The mode is nearly as plausible as the prior's peak, but far from it.
        (Recipe("overlapping"), {"degree": 1, "penalty": "l2", "strength": 1e-6}),
        # The likelihood is highest far outside the view.
        (Recipe("blobs"), {"degree": 2, "penalty": "elastic", "strength": 0.12}),
        (CURVE_RECIPE, {"degree": 2, "penalty": "l1", "strength": 7.0}),
    ],
)
def test_a_contour_passes_through_the_mode_unless_the_mode_is_at_the_peak(recipe, settings, close_up):
    scene, fit, prior = solved(recipe, **settings)
    [step] = DensitiesRequest(fit, scene.train, (1, 2), prior, SIZE, close_up=close_up).run()
    pixel = step.result.bounds.extent.max() / SIZE[0]
    for layer in step.result.layers[:2]:
        vertices = layer.peak[None] if layer.through_mode is None else layer.through_mode
        assert np.hypot(*(vertices - step.result.mode).T).min() < 2 * pixel


def test_over_one_weight_the_posterior_is_the_product_of_the_two_graphs():
    scene, fit, prior = solved(CURVE_RECIPE, degree=1, penalty="l2", strength=0.2)
    [step] = DensitiesRequest(fit, scene.train, (1,), prior, SIZE).run()
    x, y = arrays(scene.train)
    precisions = np.array([prior.width**-2, len(x) * x.var() / NOISE])
    means = np.array([0, np.polyfit(x, y, 1)[0]])
    wanted = [*zip(means, precisions, strict=True), (means @ precisions / precisions.sum(), precisions.sum())]
    for hill, (mean, precision) in zip(step.result.layers, wanted, strict=True):
        w, height = hill.bands[0][1:-1].T
        assert height == pytest.approx(np.exp(-precision * (w - mean) ** 2 / 2), abs=1e-6)


def test_bands_that_rounding_would_hide_are_left_out():
    scene, fit, prior = solved(CURVE_RECIPE, penalty="l2")
    [step] = DensitiesRequest(fit, scene.train, (1, 2), Prior(prior.penalty, 1e200, prior.lam), SIZE).run()
    assert not step.result.resolved
    assert not any(hill.bands for hill in step.result.layers)


def test_many_points_come_in_steps_and_the_view_stays_only_while_it_suits():
    scene, fit, prior = solved(Recipe(count=2100), degree=1, penalty="l2")
    steps = list(DensitiesRequest(fit, scene.train, (1, 2), prior, SIZE).run())
    assert len(steps) > 10
    assert [step.progress == 1 for step in steps] == [False] * (len(steps) - 1) + [True]
    here = steps[-1].result.bounds
    elsewhere = replace(here, left=here.left + 50, right=here.right + 50)
    wider = Bounds.spanning(here.centre - 1.4 * here.extent, here.centre + 1.4 * here.extent)
    request = DensitiesRequest(fit, scene.train, (1, 2), prior, SIZE)

    def view(**fields):
        return next(replace(request, **fields).run()).result.bounds

    assert view(bounds=elsewhere) == elsewhere
    assert view(last_bounds=elsewhere, is_dragging=True) == view(last_bounds=wider) == here
    assert view(last_bounds=wider, is_dragging=True) == wider
