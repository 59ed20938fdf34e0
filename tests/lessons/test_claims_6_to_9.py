"""What lessons 6 to 9 say beyond their `claims`, worked out from their own steps."""

import math
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from numpy.polynomial.legendre import leggauss
from scipy.optimize import minimize

from regviz.core.losses import LOSSES
from regviz.lessons.facts import value_of
from regviz.lessons.reading import built_in, read_lesson
from regviz.scene.scene import Scene
from regviz.studies.bayes import ratings
from regviz.studies.bayes.draws import study_posterior, study_prior
from regviz.studies.bayes.prior import Prior
from regviz.studies.bayes.valley import on_valley
from regviz.studies.curves.basis import study_bases
from regviz.studies.curves.beliefs import comparable, study_beliefs
from regviz.studies.generalize import noise, variance
from regviz.studies.generalize.augmented import LAMS, study_augmented
from regviz.studies.generalize.risks import study_risks
from regviz.studies.generalize.shatter import study_shattering
from regviz.studies.generalize.sweep import sweep
from regviz.studies.generalize.vc import confidence_term, vc_dimension
from regviz.studies.solution import Request, solve
from regviz.studies.train.descent import Plan, study_descent
from regviz.studies.train.runaway import study_runaway
from regviz.studies.train.walk import row_of
from regviz.ui.panels.bayes.bayesian import NOISE
from regviz.ui.panels.bayes.draws import SEED as DRAWS_SEED
from regviz.ui.panels.bayes.posterior import REACH
from regviz.ui.panels.bayes.ratings import LAM as RATINGS_LAM
from regviz.ui.panels.bayes.ratings import SEED as RATINGS_SEED
from regviz.ui.panels.bayes.valley import PRODUCT
from regviz.ui.panels.generalize.noise import DEGREE, POINTS
from regviz.ui.panels.train.odds import PROBE
from regviz.ui.panels.train.player import HOLD_OUT, LENGTH, RATE, STEP
from regviz.ui.panels.train.runaway import LAMBDA as RUNAWAY_LAM

LOGISTIC = LOSSES["logistic"]


@cache
def lesson(name):
    return read_lesson(built_in()[name])


def step_of(name, number):
    return lesson(name).steps[number - 1]


def last(study):
    return list(study)[-1].result


def knob(stage, which):
    return which.read(stage.view.knobs)


def changed(stage, **settings):
    return replace(stage, scene=stage.scene.configured(**settings))


def fact(stage, name):
    return value_of(name, solve(Request(stage.scene, stage.view)), stage.view)


def meets_goal(step, stage):
    solution = solve(Request(stage.scene, stage.view))
    return all(goal.holds(solution, stage.view) for goal in step.task.goal)


def turned(stage, which, value):
    return replace(stage, view=replace(stage.view, knobs={**stage.view.knobs, which.name: value}))


def answer(step):
    return step.question.choices[step.question.answer]["en"]


def rises(values):
    return bool((np.diff(values) > 0).all())


def descent_of(stage):
    plan = Plan(knob(stage, RATE), knob(stage, LENGTH), knob(stage, HOLD_OUT))
    return last(study_descent(stage.scene, stage.scene.fitted(), plan))


def scores_at(descent, row, inputs):
    weights = descent.weights[row]
    return descent.fit.lift.scores(weights[1:], weights[0], inputs)


def prior_of(stage):
    return Prior.of(stage.scene.fitted(), len(stage.scene.train), knob(stage, NOISE))


def posterior_draws(stage):
    scene = stage.scene
    return last(study_posterior(scene.fitted(), scene.examples(), prior_of(stage), knob(stage, DRAWS_SEED)))


@pytest.mark.parametrize("name", ["logistic", "risks", "curves", "priors"])
def test_a_lesson_has_a_task_and_predictions_whose_answers_change_place(name):
    steps = lesson(name).steps
    assert any(step.task for step in steps)
    assert len({step.question.answer for step in steps if step.question}) >= 2


class TestLogistic:
    def test_the_probe_is_accepted_where_red_has_about_nine_chances_in_ten(self):
        step = step_of("logistic", 1)
        assert LOGISTIC.probability(np.array([knob(step.stage, PROBE)])) == 0.5
        for score in (np.arange(15, 30) / 10).tolist():
            near = abs(LOGISTIC.probability(np.array([score]))[0] - 0.9) < 0.012
            assert meets_goal(step, turned(step.stage, PROBE, score)) == near

    def test_twice_the_wrong_score_costs_about_twice_as_much(self):
        step = step_of("logistic", 2)
        scores = np.array([knob(step.stage, PROBE), knob(step.outcome, PROBE)])
        assert scores[1] == 2 * scores[0]
        assert LOGISTIC.value(-np.ones(2), scores) == pytest.approx(scores, rel=0.04)
        assert np.ptp(LOGISTIC.probability(scores)) < 0.08
        assert answer(step) == "About doubles"

    @pytest.mark.parametrize("loss", LOSSES)
    def test_only_the_squared_loss_is_upset_by_easy_points(self, loss):
        step = step_of("logistic", 4)
        inputs, targets = step.outcome.scene.examples()
        added = slice(len(step.stage.scene.train), None)
        before = changed(step.stage, loss=loss)
        assert fact(before, "mistakes") == 0
        assert before.scene.fitted().errors(inputs[added], targets[added]) == 0
        assert (fact(changed(step.outcome, loss=loss), "mistakes") > 0) == (loss == answer(step).lower())

    def test_the_weights_grow_on_long_after_every_point_is_right(self):
        step = step_of("logistic", 5)
        stage = step.outcome
        run = last(study_runaway(stage.scene, knob(stage, RUNAWAY_LAM), knob(stage, LENGTH), False)).free
        assert rises(run.sizes)
        assert rises(-run.losses)
        descent, (inputs, targets) = descent_of(stage), stage.scene.examples()
        early, late = (
            targets * scores_at(descent, row_of(descent.steps, knob(each, STEP)), inputs)
            for each in (step.stage, stage)
        )
        assert 0.5 < LOGISTIC.probability(early).min() < 0.8
        assert LOGISTIC.probability(late).min() > 0.98

    def test_a_penalty_brings_the_points_off_the_flat_ends_of_the_sigmoid(self):
        step = step_of("logistic", 6)
        inputs = step.stage.scene.examples().inputs
        assert np.abs(step.stage.scene.fitted().decision_function(inputs)).min() > 6
        for lam in (0.012, 0.1, 1):
            stage = changed(step.stage, strength=lam)
            assert meets_goal(step, stage)
            assert np.abs(stage.scene.fitted().decision_function(inputs)).max() < 5

    def test_going_on_hurts_and_stopping_early_is_much_like_l2(self):
        step, stopped = step_of("logistic", 7), step_of("logistic", 8).stage
        descent = descent_of(stopped)
        assert (step.stage.scene.recipe, step.stage.scene.settings) == (
            stopped.scene.recipe,
            stopped.scene.settings,
        )
        assert descent.steps[descent.stop] == knob(step.stage, STEP) == knob(stopped, STEP)
        end = row_of(descent.steps, knob(step.outcome, STEP))
        assert descent.losses[end] < descent.losses[descent.stop]
        assert descent.validation[end] > 2 * descent.validation[descent.stop]
        inputs, targets = Scene.generated(
            replace(stopped.scene.recipe, flipped=0), stopped.scene.settings
        ).examples()
        early, late = (scores_at(descent, row, inputs) > 0 for row in (descent.stop, end))
        assert np.mean(early == (targets > 0)) > max(0.9, np.mean(late == (targets > 0)))
        assert np.mean(early == (descent.rival.decision_function(inputs) > 0)) > 0.95
        assert descent.rival_validation == pytest.approx(descent.validation[descent.stop], rel=0.02)


@pytest.fixture(scope="module")
def risks():
    return last(study_risks(step_of("risks", 2).outcome.scene))


class TestRisks:
    def test_no_mistakes_does_worse_on_new_points_than_the_line(self, risks):
        step = step_of("risks", 1)
        line = fact(step.stage, "test_error")
        for degree in (7, 8, 9):
            assert fact(changed(step.stage, degree=degree), "test_error") > line + 0.03
            assert risks.expected[degree] > risks.expected[1]

    def test_no_step_shows_a_test_error_below_the_best_possible(self, risks):
        for number in (2, 5, 6, 7):
            step = step_of("risks", number)
            assert min(fact(each, "test_error") for each in (step.stage, step.outcome)) > risks.best_possible

    def test_the_degree_with_no_mistakes_is_not_the_best(self, risks):
        step = step_of("risks", 2)
        perfect, best = step.stage.scene.settings.degree, step.outcome.scene.settings.degree
        assert np.flatnonzero(risks.empirical == 0)[0] == perfect == 7
        assert answer(step) == f"Degree {risks.expected.argmin()}" == f"Degree {best}"
        assert risks.expected[perfect] > 1.5 * risks.expected[best]

    def test_a_line_shatters_three_points_and_misses_the_diagonals_of_four(self):
        step = step_of("risks", 3)
        three, four = (last(study_shattering(each.scene.train.xy, 1)) for each in (step.stage, step.outcome))
        assert (three.count(True), four.count(True), answer(step)) == (8, 14, "Fourteen")
        missed = {tuple(each.labels) for each in four.labellings if not each.separable}
        assert missed == {(1, -1, 1, -1), (-1, 1, -1, 1)}
        for xy in np.random.default_rng(0).uniform(-1, 1, (5, 4, 2)):
            assert last(study_shattering(xy, 1)).count(False) >= 2

    def test_seven_points_need_degree_three(self):
        scene = step_of("risks", 4).outcome.scene
        assert (vc_dimension(2), len(scene.train), vc_dimension(scene.settings.degree)) == (6, 7, 10)
        assert last(study_shattering(scene.train.xy, 2)).count(False) > 0
        assert last(study_shattering(scene.train.xy, 3)).count(True) == 128

    def test_the_ceiling_holds_is_loose_and_picks_a_line(self, risks):
        scenes = [step_of("risks", number).stage.scene for number in (2, 5, 6, 7)]
        assert len({(each.recipe, replace(each.settings, degree=0)) for each in scenes}) == 1
        assert (risks.structural > risks.expected + 0.2).all()
        assert risks.structural[-1] > 1
        assert rises(risks.structural - risks.empirical)
        assert (np.diff(risks.empirical) <= 0).all()
        assert risks.structural.argmin() == scenes[2].settings.degree == 1

    def test_more_points_close_the_gap_from_both_sides(self, risks):
        scene = step_of("risks", 7).outcome.scene
        degree, (many,) = scene.settings.degree, sweep(scene, [scene.settings])
        assert len(scene.train) == 2000
        assert risks.empirical[degree] < many.error < many.expected_error < risks.expected[degree]
        assert many.expected_error - many.error < 0.015
        assert many.error + confidence_term(vc_dimension(degree), 2000) < risks.structural[degree] / 2

    def test_the_augmented_error_would_choose_the_least_lambda(self):
        step = step_of("risks", 8)
        found = last(study_augmented(step.outcome.scene))
        assert rises(-found.augmented)
        assert answer(step) == "The smallest"
        assert 10 < found.best < len(LAMS) - 10
        assert found.dimension[0] < found.dimension[found.best] < found.dimension[-1] / 2

    def test_a_wide_range_of_lambda_rescues_the_high_degree(self):
        step = step_of("risks", 9)
        assert all(meets_goal(step, changed(step.stage, strength=lam)) for lam in (3e-6, 1e-5, 3e-5, 1e-4))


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
        bases = last(study_bases(scene.examples().inputs, scene.settings.degree, "scaled"))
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
        split = last(variance.study_variance(step_of("curves", 5).stage.scene))
        shown = (variance.LAMS > 0.005) & (variance.LAMS < 0.5)
        assert rises(split.variance[shown])
        assert rises(-split.bias[shown])
        assert split.bias[variance.LAMS < 0.005].max() < 0.005
        assert split.noise + split.bias + split.variance == pytest.approx(split.expected)
        assert (split.expected > split.noise).all()

    def test_a_target_with_no_noise_is_overfitted_only_if_the_model_cannot_express_it(self):
        step = step_of("curves", 6)
        scene = step.outcome.scene
        inputs, targets = scene.examples()
        assert targets == pytest.approx(scene.recipe.true_curve(inputs.ravel()))
        assert scene.recipe.order > scene.settings.degree
        assert fact(step.outcome, "loss") < fact(step.stage, "loss")
        within = Scene.generated(replace(scene.recipe, order=scene.settings.degree), scene.settings)
        assert fact(replace(step.outcome, scene=within), "test_loss") < 1e-12

    def test_either_noise_moves_the_best_lambda_up(self):
        stage = step_of("curves", 7).stage
        found = last(noise.study_noise(knob(stage, DEGREE), knob(stage, POINTS)))
        for curves in (found.stochastic, found.deterministic):
            best = [errors.argmin() for errors in curves.values()]
            assert best[0] == 0
            assert rises(best)

    def test_symmetry_suits_the_cosine_and_fails_the_sine_at_every_lambda(self):
        step = step_of("curves", 8)
        assert np.abs(step.stage.scene.fitted().weights[::2]).max() < 0.002
        cosine, sine = (last(study_beliefs(comparable(each.scene))) for each in (step.stage, step.outcome))
        assert cosine.best("symmetric")[1] < cosine.best("plain")[1]
        assert sine.best("symmetric")[1] > 5 * sine.best("plain")[1]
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


class TestPriors:
    def test_a_greater_lambda_flattens_the_draws_from_the_prior(self):
        stage = step_of("priors", 1).stage
        wide, narrow = (
            last(study_prior(each.scene.fitted(), prior_of(each), knob(each, DRAWS_SEED))).values
            for each in (stage, changed(stage, strength=100 * stage.scene.settings.strength))
        )
        assert narrow == pytest.approx(wide / 10)

    def test_the_draws_from_the_posterior_gather_at_the_points(self):
        stage = step_of("priors", 2).stage
        values, x = posterior_draws(stage).values, np.sort(stage.scene.examples().inputs.ravel())
        widest = np.diff(x).argmax()
        at_points, in_gap = (
            (stage.scene.lift.design(places) @ values.T).std(axis=1).mean()
            for places in (x, x[widest : widest + 2].mean(keepdims=True))
        )
        assert in_gap > 1.5 * at_points

    def test_the_mode_under_a_prior_of_width_one_is_the_regularized_fit(self):
        step = step_of("priors", 3)
        scene = step.outcome.scene
        (inputs, targets), fit = scene.examples(), scene.fitted()

        def minus_log_posterior(values):
            likelihood = 1 / (1 + np.exp(-targets * (fit.lift.design(inputs) @ values)))
            return -math.log(likelihood.prod() * np.exp(-(values[1:] ** 2) / 2).prod())

        assert minimize(minus_log_posterior, np.zeros(3)).x[1:] == pytest.approx(fit.weights, abs=1e-4)
        assert fact(step.outcome, "norm") < fact(step.stage, "norm")
        for width, accepted in ((0.7, False), (0.9, True), (1.1, True), (1.4, False)):
            lam = prior_of(step.stage).lam_for(width)
            assert meets_goal(step, changed(step.stage, strength=lam)) == accepted

    def test_more_points_under_the_same_prior_draw_the_mode_to_the_likelihood(self):
        step = step_of("priors", 4)
        few, many = stages = step.stage, step.outcome
        assert [prior_of(each).width for each in stages] == pytest.approx([1, 1])
        assert len(many.scene.train) == 10 * len(few.scene.train)
        assert many.scene.scale == few.scene.scale
        assert knob(many, REACH) == knob(step_of("priors", 3).outcome, REACH) > 0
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
        pairs = [on_valley(knob(step.outcome, PRODUCT), stretch) for stretch in np.geomspace(0.1, 10, 41)]
        assert np.prod(pairs, axis=1) == pytest.approx(fact(step.stage, "w1"))
        u, v = min(pairs, key=np.linalg.norm)
        assert answer(step) == f"u = {u:g}, v = {v:g}"

    def test_the_goal_is_met_just_where_the_gaps_are_close(self):
        step = step_of("priors", 8)
        found = last(ratings.study_ratings(knob(step.stage, RATINGS_SEED)))
        given, gaps = found.error(found.table.given), found.error(~found.table.given)
        met = np.array(
            [meets_goal(step, turned(step.stage, RATINGS_LAM, lam)) for lam in ratings.LAMS.tolist()]
        )
        assert met.tolist() == (gaps < 0.8).tolist()
        assert knob(step.stage, RATINGS_LAM) == pytest.approx(ratings.LAMS[0])
        assert given[0] < 0.15 < given[met].min()
        assert gaps[0] > 2 * gaps[met].max()
