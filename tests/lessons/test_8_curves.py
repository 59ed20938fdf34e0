"""What lesson 8 says beyond its `claims`."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.polynomial.legendre import leggauss

from regviz.scene.scene import Scene
from regviz.studies.boundary.overfitting import study_overfitting
from regviz.studies.curves.basis import compare_bases
from regviz.studies.curves.beliefs import BeliefsRequest, comparable
from regviz.studies.generalize import noise, variance
from regviz.studies.generalize.options import DEGREE, POINTS
from tests.arrays import arrays
from tests.lessons.claims import answer, changed, fact, last, meets_goal, option, rises, step_of


class TestCurves:
    def test_the_basis_leaves_an_unpenalised_curve_alone_but_not_a_penalised_one(self):
        step = step_of("curves", 2)
        x = np.linspace(-1, 1, 101)

        def gap(**settings):
            first, second = (changed(each, **settings).scene.fitted() for each in (step.stage, step.outcome))
            return np.abs(first.decision_function(x) - second.decision_function(x)).max()

        assert gap() < 1e-6
        assert gap(regularized=True, strength=0.01) > 0.1
        assert answer(step) == "It stays the same"

    def test_high_powers_look_alike_and_legendre_polynomials_do_not(self):
        scene = step_of("curves", 3).stage.scene
        bases = compare_bases(arrays(scene.train)[0], scene.settings.degree, "scaled")
        assert np.corrcoef(bases.functions["monomial"][[-3, -1]])[0, 1] > 0.99
        x, masses = leggauss(40)
        terms = scene.lift.design(x)
        products = terms.T @ (masses[:, None] * terms)
        assert products == pytest.approx(np.diag(np.diag(products)), abs=1e-12)
        assert (np.diff(terms > 0, axis=0).sum(axis=0) == np.arange(scene.settings.degree + 1)).all()

    def test_a_little_decay_helps_and_much_flattens_the_sine(self):
        step = step_of("curves", 4)
        assert all(meets_goal(step, changed(step.stage, strength=lam)) for lam in (0.006, 0.02, 0.06))
        assert fact(step.outcome, "loss") > fact(step.stage, "loss")
        flat = changed(step.stage, strength=10).scene.fitted()
        assert np.ptp(flat.decision_function(np.linspace(-1, 1, 101))) < 0.15

    def test_lambda_trades_variance_for_bias(self):
        split = last(variance.VarianceRequest.of(step_of("curves", 5).stage.scene).run())
        shown = (split.lams > 0.005) & (split.lams < 0.32)
        assert rises(split.variance[shown])
        assert rises(-split.bias[shown])
        assert split.bias[split.lams < 0.005].max() < 0.005
        assert split.noise + split.bias + split.variance == pytest.approx(split.expected)
        assert (split.expected > split.noise).all()

    def test_a_target_with_no_noise_is_overfitted_only_if_the_model_cannot_express_it(self):
        step = step_of("curves", 6)
        scene = step.outcome.scene
        inputs, targets = arrays(scene.train)
        assert targets == pytest.approx(scene.recipe.true_curve(inputs.ravel()))
        assert scene.recipe.order > scene.settings.degree
        assert fact(step.outcome, "loss") < fact(step.stage, "loss")
        within = Scene.generated(replace(scene.recipe, order=scene.settings.degree), scene.settings)
        assert fact(replace(step.outcome, scene=within), "test_loss") < 1e-12

    def test_the_boundary_panel_calls_only_the_fit_without_weight_decay_overfitted(self):
        step = step_of("curves", 6)
        decayed, free = (
            last(study_overfitting(each.scene, each.scene.fitted())) for each in (step.stage, step.outcome)
        )
        assert decayed is None
        assert free < fact(step.outcome, "test_loss")

    def test_either_noise_moves_the_best_lambda_up(self):
        stage = step_of("curves", 7).stage
        found = last(noise.NoiseRequest(option(stage, DEGREE), option(stage, POINTS)).run())
        for curves in (found.stochastic, found.deterministic):
            best = [errors.argmin() for errors in curves.values()]
            assert best[0] == 0
            assert rises(best)

    def test_symmetry_suits_the_cosine_and_fails_the_sine_at_every_lambda(self):
        step = step_of("curves", 8)
        assert np.abs(step.stage.scene.fitted().weights[::2]).max() < 0.002
        cosine, sine = (
            last(BeliefsRequest(comparable(each.scene)).run()) for each in (step.stage, step.outcome)
        )
        assert cosine.best("symmetric")[1] < cosine.best("plain")[1]
        assert sine.best("symmetric")[1] > 5 * sine.best("plain")[1]
        assert (cosine.effects["symmetric"], sine.effects["symmetric"]) == ("helps", "hurts")
        x = np.linspace(0, 1, 11)
        assert step.outcome.scene.recipe.true_curve(-x) == pytest.approx(
            -step.outcome.scene.recipe.true_curve(x)
        )
        assert answer(step) == "A poor fit at every λ"

    @pytest.mark.parametrize("belief", ["plain", "smooth", "symmetric"])
    def test_only_the_smooth_belief_solves_the_last_task(self, belief):
        step = step_of("curves", 9)
        tries = (changed(step.stage, belief=belief, strength=lam) for lam in np.logspace(-7, 1, 33).tolist())
        solutions = sum(meets_goal(step, stage) for stage in tries)
        assert solutions >= 4 if belief == "smooth" else solutions == 0
        assert step.stage.scene.recipe.noise == 0.06
