import numpy as np
import pytest
from scipy.special import expit
from scipy.stats import binomtest
from sklearn.calibration import calibration_curve
from sklearn.linear_model import LogisticRegression

from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.train.calibration import calibrate
from regviz.studies.train.runaway import MOST_INDICATORS, RunawayRequest


def run(recipe, *, indicators=False, length=1000):
    scene = Scene.generated(recipe, Settings(degree=1))
    return scene, list(RunawayRequest(scene, 0.01, length, indicators).run())[-1].result


def test_on_separable_points_only_the_penalty_stops_the_weights():
    _, found = run(Recipe("blobs"))
    assert found.growth == "separable"
    assert (np.diff(found.free.sizes) > 0).all()
    assert (np.diff(found.free.losses) < 0).all()
    assert found.free.losses[-1] > 0
    assert found.penalized.sizes[-1] == pytest.approx(found.penalized.sizes[500])


def test_on_overlapping_points_the_weights_have_a_limit():
    _, found = run(Recipe("overlapping"))
    assert found.growth == "finite"
    assert found.free.sizes[-1] == pytest.approx(found.limit)


def test_indicators_memorise_the_training_points_and_help_no_others():
    scene, found = run(Recipe("overlapping"), indicators=True)
    assert found.free.errors[-1] == 0
    assert found.plain.errors[-1] > 0.1
    assert found.free.test_errors[-1] > found.plain.test_errors[-1] - 0.02
    matrix = np.hstack([scene.lift.matrix(scene.train.inputs), np.eye(120)])
    peer = LogisticRegression(C=1 / (2 * 120 * 0.01), tol=1e-10).fit(matrix, scene.train.targets)
    new = np.hstack([scene.lift.matrix(scene.test.inputs), np.zeros((400, 120))])
    assert found.penalized.sizes[-1] == pytest.approx(np.linalg.norm(peer.coef_), rel=1e-5)
    assert found.penalized.test_errors[-1] == pytest.approx(1 - peer.score(new, scene.test.targets))


def test_the_coarse_pass_ends_near_the_exact_runs_and_gives_no_verdict():
    scene, exact = run(Recipe("blobs"), indicators=True)
    [step] = RunawayRequest(scene, 0.01, 1000, True).run_coarse()
    for name in ("free", "penalized", "plain"):
        estimated_run, exact_run = getattr(step.result, name), getattr(exact, name)
        assert estimated_run.sizes == pytest.approx(exact_run.sizes[estimated_run.steps], rel=0.01)
        assert estimated_run.steps[-1] == 1000
    assert (step.result.growth, step.result.winner) == ("unknown", None)


def test_many_points_are_sampled_and_counted():
    _, found = run(Recipe("overlapping", count=2000), indicators=True, length=50)
    assert (found.used, found.total) == (MOST_INDICATORS + 400, 2400)


def drawn(count=4000):
    random = np.random.default_rng(0)
    scores = 2 * random.standard_normal(count)
    return scores, np.where(random.random(count) < expit(scores), 1.0, -1.0)


def test_calibration_agrees_with_scikit_learn_and_scipy():
    scores, labels = drawn(300)
    found = calibrate(scores, labels, 7)
    observed, predicted = calibration_curve(labels, expit(scores), n_bins=7)
    assert found.observed == pytest.approx(observed)
    assert found.predicted == pytest.approx(predicted)
    for count, share, *ends in zip(found.counts, observed, found.low, found.high, strict=True):
        assert ends == pytest.approx(
            list(binomtest(round(share * count), count).proportion_ci(method="wilson"))
        )


@pytest.mark.parametrize(
    ("stretch", "verdict"),
    [(1, "consistent"), (3, "overconfident"), (1e200, "overconfident"), (0.3, "underconfident")],
)
def test_stretched_scores_are_found_out(stretch, verdict):
    scores, labels = drawn()
    assert calibrate(stretch * scores, labels, 7).verdict == verdict
