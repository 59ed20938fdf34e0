import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from scipy.special import expit

from regviz.model import edits
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import View, with_home_bounds
from regviz.studies.train.options import PROBE, RATE, STEP
from regviz.studies.train.walk import KEPT_STEPS
from regviz.ui.panels.train.step_chart import extreme_rows
from tests.ui.driver import wait_until
from tests.ui.test_panels import painted

OVERLAPPING = Recipe("overlapping")


def scene_of(recipe=OVERLAPPING, **chosen):
    return Scene.generated(recipe, Settings(**{"degree": 1, "penalty": "l2", "strength": 0.02, **chosen}))


@pytest.fixture
def train(start):
    def train(scene=None):
        scene = scene or scene_of()
        return start(
            scene, with_home_bounds(View(workspace="train", options={"descent.length": 1000}), scene)
        )

    return train


def descent_of(user):
    user.settle()
    return user.model.studies["descent"].result


class TestPlaying:
    def test_a_step_is_the_one_that_the_rule_promised(self, train):
        user = train()
        steps = user.panel("steps")
        user.click(steps.details.button)
        user.click(steps.rewind)
        for count in (1, 2, 3):
            promised = steps.rule.parts[-1].numbers
            user.click(steps.forward)
            parts = {part.meaning: part.numbers for part in steps.rule.parts}
            assert (user.model.option(STEP), parts["now"]) == (count, promised)
        assert float(parts["weight decay"].removeprefix("× ")) == pytest.approx(
            1 - 2 * descent_of(user).rate * 0.02
        )

    def test_it_plays_until_paused_or_hidden(self, train):
        user = train()
        steps = user.panel("steps")
        user.click(steps.play)
        wait_until(lambda: user.model.option(STEP) > 100)
        user.click(user.panel("descent").play)
        assert (steps.model.playback.playing, steps.play.accessibleName()) == (False, "Play")
        user.click(steps.play)
        user.visit("runaway")
        assert steps.model.playback.playing
        user.click(user.window.workspaces.segments.buttons["explore"])
        assert not steps.model.playback.playing

    def test_it_stops_at_the_end_and_starts_again_from_0(self, train):
        user = train()
        steps = user.panel("steps")
        user.model.set_option(STEP, 990)
        user.click(steps.play)
        wait_until(lambda: not steps.model.playback.playing)
        assert user.model.option(STEP) == 1000
        user.click(steps.play)
        assert user.model.option(STEP) < 10

    def test_scrubbing_moves_every_picture_and_computes_nothing(self, train):
        user = train()
        steps, before = user.panel("steps"), descent_of(user)
        user.click(steps.chart, (np.log10(2), 0.3))
        assert user.model.option(STEP) == 2
        theme, now = user.window.theme, before.predictor(2)
        assert painted(user.panel("trajectory").chart, before.weights[2, 1:], theme.other)
        xs = np.linspace(-1, 1, 2001)
        scores = now.lift.scores(now.weights, now.intercept, np.column_stack([xs, np.full(2001, 1.0)]))
        assert painted(user.panel("descent").plot, (xs[np.abs(scores).argmin()], 1.0), theme.other)
        user.slide(steps.scrubber.slider, 1000)
        assert user.model.option(STEP) == 1000
        assert descent_of(user) is before

    def test_arrow_keys_do_not_stick_at_the_first_steps(self, train):
        user = train()
        steps = user.panel("steps")
        for widget in (steps.scrubber.slider, steps.chart):
            user.click(steps.rewind)
            for _ in range(3):
                QTest.keyClick(widget, Qt.Key.Key_Right)
            assert user.model.option(STEP) == 3

    def test_too_large_a_rate_is_called_divergence(self, train):
        user = train(scene_of(loss="squared"))
        steps = user.panel("steps")
        user.slide(steps.rate.slider, 100)
        assert "diverges" in user.sentence("steps")
        assert "diverges" in user.sentence("descent")
        user.click(steps.automatic)
        assert user.model.option(RATE) == 0
        assert "weight decay" in user.sentence("steps")


def test_the_early_stop_is_marked_and_compared(train):
    user = train(scene_of(Recipe(seed=27, flipped=0.1), degree=10, basis="legendre", regularized=False))
    descent, top, chart = descent_of(user), user.panel("descent"), user.panel("steps").chart
    assert f"at step {descent.stop}" in user.sentence("steps")
    beside = chart.point(descent.stop, descent.validation.min()) + np.array([0, 4]) / chart.pixel_map().scale
    assert painted(chart, beside, user.window.theme.validation, 0)
    assert "learns from 90 training points and holds out 30" in user.sentence("descent")
    user.click(top.compare)
    assert f"Stopping at step {descent.stop} " in user.sentence("descent")
    user.click(top.hold_out)
    assert "needs held-out points" in user.sentence("descent")
    assert len(descent_of(user).scene.train) == 120


def test_the_trajectorys_frame_holds_during_a_drag(train):
    user = train()
    chart = user.panel("trajectory").chart
    bounds = chart.bounds()
    user.model.set_strength("lam", 0.001)
    assert descent_of(user).lam == 0.001
    assert chart.bounds() == bounds
    user.model.end_gesture()
    trail = descent_of(user).weights[:, 1:]
    assert chart.bounds().contains(trail).all()
    assert not bounds.contains(trail).all()


def test_l0_offers_a_penalty_that_can_be_descended(train):
    user = train(scene_of(penalty="l0"))
    assert "no slope" in user.panel("steps").accessibleDescription()
    user.click(user.panel("steps").example.adopt_button)
    assert "L1 moves every weight" in user.sentence("steps")


def test_runaway_and_memorising(train):
    user = train(scene_of(Recipe("blobs")))
    panel = user.visit("runaway")
    assert "grows without end" in user.sentence("runaway")
    edits.generate(user.model, OVERLAPPING)
    assert "cannot separate" in user.sentence("runaway")
    user.click(panel.indicators)
    assert "to 0%." in user.sentence("runaway")
    assert panel.outcomes.rowCount() == 4


def test_the_points_lie_on_the_loss_in_use(train):
    user = train()
    chart, points = user.visit("losses").chart, user.scene.train
    margins = points.targets * user.model.fit.decision_function(points.inputs)
    worst = margins.argmin()
    at = margins[worst], np.logaddexp(0, -margins[worst])
    assert painted(chart, at, user.window.theme.class_colour(points.targets[worst]))
    assert f"{np.count_nonzero(margins < 0)} of 120" in user.sentence("losses")


def test_the_probe_is_dragged_on_either_side_of_the_odds(train):
    user = train()
    panel = user.visit("odds")
    user.drag(panel.sigmoid, (1, expit(1)), (0, 0.73), (-2, 0.73))
    assert user.model.option(PROBE) == pytest.approx(-2, abs=0.11)
    assert f"{expit(user.model.option(PROBE)):.1%}" in user.sentence("odds")
    user.click(panel.cost, (0.5, 2))
    assert "odds of 1 to 1" in user.sentence("odds")


def test_the_probe_follows_a_vertical_drag(train):
    user = train()
    panel = user.visit("odds")
    user.drag(panel.sigmoid, (1, expit(1)), (1, 0.8), (1.1, 0.9))
    assert expit(user.model.option(PROBE)) == pytest.approx(0.9, abs=0.012)
    user.drag(panel.cost, (0.9, 2.3), (0.9, 3), (0.9, 4))
    assert np.logaddexp(0, user.model.option(PROBE)) == pytest.approx(4, abs=0.1)
    user.drag(panel.cost, (expit(4), 0.02), (0.97, 1), (0.97, 2))
    assert np.logaddexp(0, -user.model.option(PROBE)) == pytest.approx(2, abs=0.1)


def test_losses_and_the_boundary_count_the_same_mistakes_when_every_score_is_0(train):
    user = train(scene_of(penalty="l1", strength=1.0))
    for name in ("losses", "boundary"):
        user.visit(name)
        assert "60 of 120" in user.sentence(name)


def test_calibration_counts_the_test_points(train):
    user = train(scene_of(strength=0.3))
    user.slide(user.visit("calibration").bins.slider, 2)
    user.settle()
    assert len(user.model.studies["calibration"].result.counts) == 2
    assert "On 400 test points" in user.sentence("calibration")
    assert "too timid" in user.sentence("calibration")


def test_with_more_than_two_weights_the_trajectory_is_a_marked_example_of_two(train):
    user = train(scene := scene_of(degree=3))
    example = user.panel("trajectory").example
    wait_until(lambda: example.panel.result is not None)
    assert "An example on your points" in example.notice.text()
    assert (example.panel.result.pair, len(example.panel.result.fit.weights)) == ((1, 2), 2)
    assert (user.scene, descent_of(user).weights.shape[1]) == (scene, 10)
    user.click(example.adopt_button)
    user.settle()
    assert (user.scene.train, user.scene.settings.degree) == (scene.train, 1)
    assert "heads for the bottom" in user.sentence("trajectory")


def test_the_example_of_the_trajectory_follows_a_drag_within_one_frame(train):
    user = train(scene_of(degree=3))
    example = user.panel("trajectory").example.panel
    user.settle()
    bounds = example.chart.bounds()
    user.model.set_strength("lam", 0.001)
    user.settle()
    assert (example.result.fit.lam, example.chart.bounds()) == (0.001, bounds)
    user.model.end_gesture()
    user.settle()
    assert example.chart.bounds().contains(example.result.trail).all()
    assert not bounds.contains(example.result.trail).all()


def test_the_cursor_of_a_step_chart_is_dragged_down_to_step_0(train):
    user = train()
    chart = user.panel("steps").chart
    user.drag(chart, (2, 0.3), (1.5, 0.3), (1, 0.3))
    assert user.model.option(STEP) == 10
    user.drag(chart, (1, 0.3), (0.5, 0.3), (-1, 0.3))
    assert user.model.option(STEP) == 0


def test_a_bouncing_line_keeps_its_extremes_when_it_is_thinned():
    rows = extreme_rows(KEPT_STEPS, KEPT_STEPS % 2)
    assert len(rows) < 250
    assert set(KEPT_STEPS[rows[-4:]] % 2) == {0, 1}
