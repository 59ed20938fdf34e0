"""Holding the prior's width: the fit that it gives, and how scenes and lessons carry it."""

import json

import numpy as np
import pytest
from scipy import optimize, stats

from regviz.core.text import InputError
from regviz.files.scenes import decode_scene, encode_scene
from regviz.lessons.facts import value_of
from regviz.lessons.reading import parse_lesson
from regviz.lessons.writing import encode_lesson
from regviz.scene.generators import Recipe
from regviz.scene.prior_width import LEAST_WIDTH, MOST_WIDTH
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import View
from regviz.studies.base.sampling import thinned
from regviz.studies.solution import SolveRequest, solve


def holding_width(count=30, **settings):
    settings = {"degree": 1, "held": "width", "strength": 0.7, **settings}
    return Scene.generated(Recipe("overlapping", count), Settings(**settings))


@pytest.mark.parametrize("count", [12, 60])
@pytest.mark.parametrize("loss", ["logistic", "squared"])
@pytest.mark.parametrize(("penalty", "prior"), [("l1", stats.laplace), ("l2", stats.norm)])
def test_the_fit_is_the_mode_under_a_prior_of_that_width(count, loss, penalty, prior):
    scene = holding_width(count, loss=loss, penalty=penalty, noise_variance=0.4)
    design, y = scene.lift.design(scene.train.inputs), scene.train.targets

    def minus_log_posterior(values):
        f = design @ values
        likelihood = stats.norm.logpdf(y, f, 0.4**0.5) if loss == "squared" else -np.logaddexp(0, -y * f)
        return -likelihood.sum() - prior.logpdf(values[1:], 0, 0.7).sum()

    mode = optimize.minimize(minus_log_posterior, np.ones(3), method="Nelder-Mead", tol=1e-7).x
    assert scene.fitted().weights == pytest.approx(mode[1:], abs=1e-4)


@pytest.mark.parametrize("loss", ["logistic", "squared", "hinge", "exponential"])
@pytest.mark.parametrize("penalty", ["l1", "l2", "elastic"])
@pytest.mark.parametrize("width", [LEAST_WIDTH, MOST_WIDTH])
def test_both_ends_of_the_range_are_fitted_at_that_width(loss, penalty, width):
    scene = holding_width(loss=loss, penalty=penalty, strength=width)
    fit = scene.fitted()
    assert np.isfinite(fit.weights).all()
    assert scene.prior_width(fit.lam) == pytest.approx(width, rel=1e-9, abs=0)


def test_a_sample_of_many_points_keeps_their_lambda():
    scene = holding_width(100)
    assert thinned(scene, 20).fitted().lam == scene.fitted().lam


def test_asking_for_l0_keeps_the_lambda():
    scene = holding_width()
    assert scene.with_fit_options(penalty="l0").fitted().lam == scene.fitted().lam


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"prior_width": 0}, "must be from"),
        ({"prior_width": "wide"}, "prior_width must be a finite number"),
        ({"prior_width": 1, "penalty": "l0"}, "no prior width"),
        ({"prior_width": 1, "lam": 0.1}, "only one of"),
    ],
)
def test_an_impossible_width_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        holding_width().with_fit_options(**options)


class TestSceneFiles:
    @pytest.mark.parametrize(
        "scene",
        [
            holding_width(held="lam"),
            holding_width(held="lam", noise_variance=2.0),
            holding_width(),
            holding_width(regularized=False),
            Scene.empty(holding_width().settings),
        ],
    )
    def test_the_width_and_the_noise_are_saved(self, scene):
        data = encode_scene(scene, View())
        assert json.loads(data)["version"] == 2
        assert decode_scene(data) == (scene, View())

    @pytest.mark.parametrize(("option", "noise"), [(0.06, 0.06), (3, 3), (-1, 0.1), ("loud", 0.1)])
    def test_version_1_keeps_its_noise(self, option, noise):
        file = {"format": "regviz", "version": 1, "view": {"knobs": {"posterior.noise": option}}}
        scene, view = decode_scene(json.dumps(file).encode())
        assert (scene.settings.noise_variance, view.options) == (noise, {})

    @pytest.mark.parametrize(
        ("damage", "cause"),
        [
            ({"strength": 0}, "must be from"),
            ({"penalty": "l0"}, "no prior width"),
            ({"penalty": "mine"}, "penalty"),
            ({"noise_variance": 0}, "noise_variance"),
            ({"penalty": "elastic", "mix": 2, "strength": 1}, "mix"),
        ],
    )
    def test_damage_is_named(self, damage, cause):
        with pytest.raises(InputError, match=cause):
            decode_scene(encode_scene(holding_width(**damage), View()))


class TestLessons:
    LESSON = """
        title = "Priors"
        [[step]]
        title = "Few points"
        data = { preset = "sine", count = 10 }
        fit = { penalty = "l2", prior_width = 2 }
        knobs = { posterior.noise = 0.5 }
        [step.task]
        ask = "Lower the noise."
        goal = ["posterior.noise < 0.2", "prior_width == 2"]
        explanation = "It is {posterior.noise}."
        solution.knobs.posterior.noise = 0.1
        [[step]]
        title = "More points"
        data = { preset = "sine", count = 100 }
    """

    def test_the_width_carries_over_and_the_noise_lasts_for_one_step(self):
        few, many = parse_lesson(self.LESSON, "priors").steps
        lams = [stage.scene.fitted().lam for stage in (few.stage, few.outcome, many.stage)]
        assert lams == pytest.approx([0.5 / (10 * 4), 0.1 / (10 * 4), 0.1 / (100 * 4)])
        solution = solve(SolveRequest(few.stage.scene, few.stage.view))
        facts = [value_of(name, solution, few.stage.view) for name in ("posterior.noise", "prior_width")]
        assert facts == pytest.approx([0.5, 2])

    def test_both_are_written_and_read_back(self):
        lesson = parse_lesson(self.LESSON, "priors")
        again = parse_lesson(encode_lesson(lesson).decode(), "priors")
        for step, copy in zip(lesson.steps, again.steps, strict=True):
            for stage, read in ((step.stage, copy.stage), (step.outcome, copy.outcome)):
                assert read.scene.settings == stage.scene.settings

    @pytest.mark.parametrize("draft", [False, True])
    def test_an_impossible_noise_is_refused(self, draft):
        with pytest.raises(InputError, match="cannot be 0"):
            parse_lesson(self.LESSON.replace("= 0.5", "= 0"), "priors", draft=draft)
