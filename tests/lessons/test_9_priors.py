"""What lesson 9 says beyond its `claims`."""

import math

import numpy as np
import pytest
from scipy.optimize import minimize

from regviz.studies.bayes import ratings
from regviz.studies.bayes.draws import PosteriorDrawsRequest, PriorDrawsRequest
from regviz.studies.bayes.options import DRAWS_SEED, PRODUCT, RATINGS_SEED, REACH
from regviz.studies.bayes.options import LAM as RATINGS_LAM
from regviz.studies.bayes.prior import Prior
from regviz.studies.bayes.valley import on_valley
from tests.arrays import arrays
from tests.lessons.claims import answer, changed, fact, last, meets_goal, option, step_of, turned


def prior_of(stage):
    return Prior.of(stage.scene.fitted(), len(stage.scene.train), stage.scene.settings.noise_variance)


def posterior_draws(stage):
    scene = stage.scene
    return last(
        PosteriorDrawsRequest(scene.fitted(), scene.train, prior_of(stage), option(stage, DRAWS_SEED)).run()
    )


class TestPriors:
    def test_a_greater_lambda_flattens_the_draws_from_the_prior(self):
        stage = step_of("priors", 1).stage
        wide, narrow = (
            last(
                PriorDrawsRequest(each.scene.fitted(), prior_of(each), option(each, DRAWS_SEED)).run()
            ).values
            for each in (stage, changed(stage, strength=100 * stage.scene.settings.strength))
        )
        assert narrow == pytest.approx(wide / 10)

    def test_the_draws_from_the_posterior_gather_at_the_points(self):
        stage = step_of("priors", 2).stage
        values, x = posterior_draws(stage).values, np.sort(arrays(stage.scene.train)[0].ravel())
        widest = np.diff(x).argmax()
        at_points, in_gap = (
            (stage.scene.lift.design(places) @ values.T).std(axis=1).mean()
            for places in (x, x[widest : widest + 2].mean(keepdims=True))
        )
        assert in_gap > 1.5 * at_points

    def test_the_mode_under_a_prior_of_width_one_is_the_regularized_fit(self):
        step = step_of("priors", 3)
        scene = step.outcome.scene
        (inputs, targets), fit = arrays(scene.train), scene.fitted()

        def minus_log_posterior(values):
            likelihood = 1 / (1 + np.exp(-targets * (fit.lift.design(inputs) @ values)))
            return -math.log(likelihood.prod() * np.exp(-(values[1:] ** 2) / 2).prod())

        assert minimize(minus_log_posterior, np.zeros(3)).x[1:] == pytest.approx(fit.weights, abs=1e-4)
        assert fact(step.outcome, "norm") < fact(step.stage, "norm")
        for width, accepted in ((0.7, False), (0.9, True), (1.1, True), (1.4, False)):
            assert meets_goal(step, changed(step.stage, held="width", strength=width)) == accepted

    def test_more_points_under_the_same_prior_draw_the_mode_to_the_likelihood(self):
        step = step_of("priors", 4)
        few, many = stages = step.stage, step.outcome
        assert [prior_of(each).width for each in stages] == pytest.approx([1, 1])
        assert few.scene.settings == many.scene.settings
        assert fact(few, "lambda") == pytest.approx(10 * fact(many, "lambda"))
        assert len(many.scene.train) == 10 * len(few.scene.train)
        assert many.scene.scale == few.scene.scale
        assert option(many, REACH) == option(step_of("priors", 3).outcome, REACH) > 0
        assert fact(many, "norm") > 1.2 * fact(few, "norm")
        assert answer(step) == "They grow"
        far, near = (
            math.dist(each.scene.fitted().weights, changed(each, regularized=False).scene.fitted().weights)
            for each in stages
        )
        assert near < far / 10

    def test_the_zero_comes_from_the_laplace_prior(self):
        stage = step_of("priors", 5).stage
        assert prior_of(stage).family == "laplace"
        assert fact(changed(stage, penalty="l2"), "zeros") == 0

    def test_no_draw_has_a_zero(self):
        step = step_of("priors", 6)
        draws = posterior_draws(step.outcome)
        assert (draws.state, bool(draws.values.all()), answer(step)) == ("settled", True, "None")

    def test_the_balanced_pair_costs_least(self):
        step = step_of("priors", 7)
        pairs = [on_valley(option(step.outcome, PRODUCT), stretch) for stretch in np.geomspace(0.1, 10, 41)]
        assert np.prod(pairs, axis=1) == pytest.approx(fact(step.stage, "w1"))
        u, v = min(pairs, key=np.linalg.norm)
        assert answer(step) == f"u = {u:g}, v = {v:g}"

    def test_the_goal_is_met_just_where_the_gaps_are_close(self):
        step = step_of("priors", 8)
        found = last(ratings.RatingsRequest(option(step.stage, RATINGS_SEED)).run())
        given, gaps = found.error(found.table.given), found.error(~found.table.given)
        met = np.array(
            [meets_goal(step, turned(step.stage, RATINGS_LAM, lam)) for lam in ratings.LAMS.tolist()]
        )
        assert met.tolist() == (gaps < 0.8).tolist()
        assert option(step.stage, RATINGS_LAM) == pytest.approx(ratings.LAMS[0])
        assert given[0] < 0.1 < given[met].min()
        assert option(step.outcome, RATINGS_LAM) == pytest.approx(ratings.LAMS[gaps.argmin()], rel=0.01)
        assert not meets_goal(step, turned(step.outcome, RATINGS_SEED, 5))
        assert gaps[0] > 2 * gaps[met].max()
