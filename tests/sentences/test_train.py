"""What the Train panels say, against a descent and scores that are computed here."""

from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.special import expit

from regviz.scene.generators import Recipe
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import View
from regviz.studies.solution import SolveRequest, solve
from regviz.studies.train.calibration import calibrate
from regviz.studies.train.descent import DescentRequest, Plan
from regviz.studies.train.runaway import RunawayRequest
from regviz.studies.train.trajectory import TrajectoryRequest
from regviz.ui.panels.train.descent_text import descent_sentence, steps_sentence, trajectory_sentence
from regviz.ui.panels.train.runaway_text import runaway_sentence
from regviz.ui.panels.train.scores_text import (
    calibration_sentence,
    margins_sentence,
    probe_sentence,
    residuals_sentence,
)
from tests.scenes import clean_moons
from tests.sentences import plain_models as plain
from tests.sentences.plain_models import assert_reached, check_clearly_lower, last, numbers_in, printed
from tests.varied import varied_scenes

STEPS, RUNAWAY_LAMBDA = 1000, 0.001


def scenes():
    """The varied scenes, and the kinds that are too rare among them."""
    yield from varied_scenes()
    line = Settings(degree=1, regularized=False)
    yield Scene.generated(Recipe("blobs", count=20), line)
    yield Scene.of(Points.of_curve(np.array([1.0, 2]), np.array([3e4, 7e4])), line, "regression")
    # A red and a blue point share a place, so the line can clear only the others.
    yield Scene.of(Points(np.array([[0.0, 0], [0, 0], [1, 1], [-1, 2]]), np.array([1.0, -1, 1, -1])), line)


@cache
def solutions():
    return [solve(SolveRequest(scene, View())) for scene in scenes()]


@cache
def descents():
    """Each of regviz's descents, with the same steps taken in plain NumPy."""
    found = []
    for solution in solutions():
        scene, fit = solution.scene, solution.fit
        if fit.penalty.convex:
            descent = last(DescentRequest(scene, fit, Plan(length=STEPS)).run())
            l1 = {"l1": 1, "l2": 0, "elastic": 0.5}[fit.penalty_name]
            steps = plain.descend(descent.scene, descent.rate, l1=l1 * fit.lam, l2=(1 - l1) * fit.lam)
            found.append((descent, steps, l1))
    return found


def descent_of(scene, **plan):
    return last(DescentRequest(scene, scene.fitted(), Plan(**{"length": STEPS, **plan})).run())


@pytest.mark.slow
def test_the_steps_panel_states_the_rule_and_when_to_stop():
    seen = Counter()
    for descent, steps, l1 in descents():
        sentence, scene, price = steps_sentence(descent), descent.scene, descent.rate * descent.lam
        if "too large" in sentence:
            losses = plain.point_losses(scene, scene.train, steps[-100:]).mean(axis=1)
            assert (scene.loss_name, np.diff(losses).max() > 0) == ("hinge", True)
            seen["bounces"] += 1
            continue
        rule, stopping = sentence.split(". ")
        if not price:
            assert rule.startswith("With λ = 0")
        elif l1 == 1:
            assert (rule[:22], numbers_in(rule)[0]) == ("At each step, L1 moves", printed(price))
        elif l1 == 0:
            decay = numbers_in(rule)[-1] if "(1 −" in rule else 1 - numbers_in(rule)[0]
            assert decay == pytest.approx(2 * price, rel=0.05)
        seen[check_stopping(stopping, descent, steps)] += 1
    assert_reached(seen, "none held out", "overfits", "rises", "level")


def test_with_a_belief_the_rule_names_the_weight_that_it_is_true_of():
    settings = Settings(degree=2, penalty="l1", belief="smooth", strength=1e-3)
    scene = Scene.generated(Recipe("cosine", count=20, noise=0.05), settings)
    descent = last(DescentRequest(scene, scene.fitted(), Plan(rate=0.1, length=STEPS)).run())
    # The weight of x² counts 2⁴ times.
    assert steps_sentence(descent).startswith("At each step, L1 moves w₂ by 0.0016 towards 0")


def check_stopping(sentence, descent, steps):
    if not len(descent.held):
        assert sentence.startswith("No points are held out")
        return "none held out"
    held = plain.point_losses(descent.scene, descent.held, steps)
    losses = held.mean(axis=1)
    if "within 1%" in sentence:
        assert losses[-1] <= 1.0101 * losses.min()
        return "level"
    if "overfits" in sentence:
        end, stop = map(int, numbers_in(sentence))
        check_clearly_lower(True, held[stop], held[end])
        assert plain.point_losses(descent.scene, descent.scene.train, steps[end]).mean() < losses[end]
    else:
        stop, least, final, end = numbers_in(sentence)
        assert [least, final] == printed([losses.min(), losses[-1]])
    assert (losses[int(stop)], end) == (pytest.approx(losses.min()), STEPS)
    return "overfits" if "overfits" in sentence else "rises"


@pytest.mark.slow
def test_the_descent_panel_counts_its_points_and_compares_with_a_true_l2_fit():
    seen = Counter()
    for descent, steps, _ in descents():
        scene, held = descent.scene, len(descent.held)
        sentence = descent_sentence(descent, compare=False)
        assert "not the solved fit" in sentence
        assert numbers_in(sentence)[1:] == [descent.total - held, *[held] * bool(held)]
        sentence = descent_sentence(descent, compare=True)
        if not held:
            assert "needs held-out points" in sentence
            continue
        step, *figures = numbers_in(sentence)
        is_as_large = "the same Σw²" in sentence
        is_at_0 = "every weight at 0" in sentence
        lam, stopped, rival = figures if is_as_large or is_at_0 else (figures[1], figures[0], figures[2])
        weights = np.array([steps[int(step)], [descent.l2_fit.intercept, *descent.l2_fit.weights]])
        losses = plain.point_losses(scene, descent.held, weights).mean(axis=1)
        assert [stopped, rival] == printed(losses)
        counted = weights * np.append(scene.settings.penalize_intercept, np.ones(weights.shape[1] - 1))
        if is_as_large:
            assert counted[0] @ counted[0] == pytest.approx(counted[1] @ counted[1], rel=1e-3)
        if is_at_0:
            assert np.abs(counted).max() < 1e-50
        elif scene.loss_name != "hinge" and "inexact" not in sentence:
            matrix, y = plain.design(scene, scene.train)
            gradient = plain.LOSSES[scene.loss_name][1](y, matrix @ weights[1]) @ matrix / len(y)
            assert -gradient == pytest.approx(2 * lam * counted[1], rel=0.06, abs=1e-5 * np.abs(y).max())
        seen[is_as_large, is_at_0] += 1
    assert_reached(seen, (True, False), (False, True), (False, False))


@pytest.mark.slow
def test_the_trajectory_panel_says_where_the_descent_goes():
    seen = Counter()
    for scene in scenes():
        if scene.settings.regularized and scene.settings.penalty == "l0":
            continue
        # The panel shows a problem of two weights, and nothing else.
        degree = 2 if scene.input_count == 1 else 1
        descent = descent_of(scene.configured(degree=degree, off=(), penalize_intercept=False))
        sentence = trajectory_sentence(last(TrajectoryRequest(descent, (120, 90)).run()))
        scene = descent.scene
        l1 = {"l1": 1, "l2": 0, "elastic": 0.5}[descent.fit.penalty_name]
        trail = plain.descend(scene, descent.rate, l1=l1 * descent.lam, l2=(1 - l1) * descent.lam)[:, 1:]
        branch = next(
            each
            for each in ("inexact", "too large", "stay at 0", "no lowest", "the bottom")
            if each in sentence
        )
        seen[branch] += 1
        if branch == "stay at 0":
            assert np.abs(trail).max() < 1e-12
        elif branch in ("no lowest", "the bottom"):
            can_run_away = scene.loss_name in ("logistic", "exponential") and not descent.lam
            runs_away = can_run_away and plain.separability(*plain.design(scene, scene.train)) != "none"
            assert (branch == "no lowest") == runs_away
    assert_reached(seen, "stay at 0", "no lowest", "the bottom")


def check_growth(sentence, found):
    scene = found.scene
    matrix, y = plain.design(scene, scene.train)
    if scene.loss_name in ("squared", "hinge"):
        assert sentence.startswith("This loss always has a least value")
        if scene.loss_name == "squared" and "at ‖w‖" in sentence and not scene.settings.penalize_intercept:
            best = np.linalg.lstsq(matrix[:, 1:] - matrix[:, 1:].mean(axis=0), y - y.mean())[0]
            assert numbers_in(sentence)[0] == printed(np.linalg.norm(best))
        return "least value"
    if "too close" in sentence:
        return "too close"
    kind = plain.separability(matrix, y)
    assert {"strict": "are separable", "weak": "no least value", "none": "cannot separate"}[kind] in sentence
    if kind == "none":
        (value, slope), (basis, triangle) = plain.LOSSES[scene.loss_name], np.linalg.qr(matrix)
        with np.errstate(all="ignore"):
            best = minimize(
                lambda v: value(y, basis @ v).sum(),
                np.zeros(basis.shape[1]),
                jac=lambda v: slope(y, basis @ v) @ basis,
                tol=1e-10,
            )
        assert numbers_in(sentence)[0] == printed(np.linalg.norm(np.linalg.solve(triangle, best.x)[1:]))
    return kind


@pytest.mark.slow
def test_the_runaway_panel_judges_growth_and_the_l2_run():
    seen = Counter()
    for scene in scenes():
        found = last(RunawayRequest(scene, RUNAWAY_LAMBDA, 300, False).run())
        sentence = runaway_sentence(found)
        seen[check_growth(sentence, found)] += 1
        if not len(scene.test):
            assert "Only test points" in sentence
            continue
        ends = [plain.descend(scene, found.rate, l2=lam, steps=300)[-1] for lam in (0, RUNAWAY_LAMBDA)]
        free, penalized = plain.point_errors(scene, scene.test, np.array(ends))
        shown = [found.free.test_errors[-1], found.penalized.test_errors[-1]]
        assert shown == pytest.approx([free.mean(), penalized.mean()])
        check_clearly_lower("L2 run does clearly better" in sentence, penalized, free)
        check_clearly_lower("no penalty does clearly better" in sentence, free, penalized)
        seen[found.winner] += 1
    assert_reached(seen, "least value", "strict", "weak", "none", "penalized", "free", "neither")


@pytest.mark.slow
def test_the_losses_and_calibration_panels_measure_the_solved_fit():
    seen = Counter()
    for solution in solutions():
        scene, weights = solution.scene, np.append(solution.fit.intercept, solution.fit.weights)
        errors = plain.point_errors(scene, scene.train, weights)
        if scene.task == "regression":
            targets = scene.train.targets
            sentence = residuals_sentence(solution.scores[: len(targets)], targets)
            if "passes through" in sentence:
                assert errors.max() ** 0.5 < 1.1e-7 * np.ptp(targets)
            else:
                worst, share = numbers_in(sentence)
                assert worst == printed(errors.max() ** 0.5)
                assert share == pytest.approx(errors.max() / errors.sum(), abs=6e-4)
            seen["through" if "passes through" in sentence else "misses"] += 1
            continue
        sentence = margins_sentence(solution)
        assert numbers_in(sentence)[:2] == [errors.sum(), len(errors)]
        matrix, y = plain.design(scene, scene.train)
        if "left of 0" in sentence:
            assert np.count_nonzero(y * (matrix @ weights) < 0) == errors.sum()
        seen["left" if "left of 0" in sentence else "ties"] += 1
        if scene.loss_name == "logistic" and len(scene.test):
            seen[check_calibration(solution, weights)] += 1
    assert_reached(seen, "through", "misses", "left", "ties", "too sure", "too timid", "agree")


def check_calibration(solution, weights):
    scene = solution.scene
    sentence = calibration_sentence(calibrate(solution.scores[len(scene.train) :], scene.test.targets, 7))
    sure = expit(np.abs(plain.design(scene, scene.test)[0] @ weights))
    right = len(sure) - int(plain.point_errors(scene, scene.test, weights).sum())
    assert numbers_in(sentence) == pytest.approx([len(sure), sure.mean(), right / len(sure)], abs=1.1e-3)
    # The exact distribution of the number of right answers, if the probabilities were true.
    chances = np.ones(1)
    for chance in sure:
        chances = np.convolve(chances, [1 - chance, chance])
    tails = {"too sure": chances[: right + 1].sum(), "too timid": chances[right:].sum()}
    verdict = next((each for each in tails if each in sentence), "agree")
    assert min(tails.values()) > 0.01 if verdict == "agree" else tails[verdict] < 0.05
    return verdict


@pytest.mark.parametrize("score", [-6, -0.1, 0, 2.2, 6])
def test_the_probe_gives_odds_a_probability_and_two_losses(score):
    log_odds, odds, _, chance, *losses = numbers_in(probe_sentence(clean_moons(), score))
    assert [log_odds, odds, *losses] == printed([score, np.exp(score), *-np.log(expit([score, -score]))])
    assert chance == pytest.approx(expit(score), abs=5e-4)


def test_with_every_score_at_0_the_red_points_are_wrong():
    sentence = margins_sentence(solve(SolveRequest(clean_moons().configured(strength=0.2), View())))
    assert "gets 60 of 120 wrong. A score of exactly 0 counts as blue" in sentence


def test_l2_is_not_called_better_where_no_penalty_does_best():
    found = last(RunawayRequest(clean_moons(), RUNAWAY_LAMBDA, 10_000, False).run())
    assert found.free.test_errors[-1] < found.penalized.test_errors[-1]
    assert "L2 run does clearly better" not in runaway_sentence(found)
    assert "cure" not in runaway_sentence(found)


def test_a_penalised_model_with_only_b_is_not_said_to_have_no_penalty():
    assert "only b" in steps_sentence(descent_of(clean_moons().configured(degree=0)))


def test_an_early_stop_at_step_0_is_not_said_to_match_the_l2_fit():
    recipe = Recipe("overlapping", count=20, flipped=0.5)
    scenes = (Scene.generated(replace(recipe, seed=seed), Settings(regularized=False)) for seed in range(20))
    descent = next(each for each in map(descent_of, scenes) if each.stop == 0)
    assert descent_sentence(descent, compare=True).startswith("Stopping at step 0 leaves every weight at 0")


def test_a_curve_in_tiny_units_is_not_said_to_pass_through_its_points():
    points = Points.of_curve(np.arange(3.0), np.array([0, 3e-12, 0]))
    solution = solve(SolveRequest(Scene.of(points, Settings(degree=0), "regression"), View()))
    assert numbers_in(residuals_sentence(solution.scores, points.targets)) == printed([2e-12, 2 / 3], tiny=0)
