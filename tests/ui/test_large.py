"""Large scenes: points kept as layers, and fits that can be given up."""

import os
import sys
import time
from functools import partial

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QImage, QPainter

from regviz.core.text import Text
from regviz.model.jobs import solve_queue as solving
from regviz.scene.bounds import Bounds
from regviz.scene.generators import Recipe, generate
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import PRESET_BOUNDS
from regviz.ui.panels.base.scene_plot import draw_examples
from regviz.ui.plotting import point_layer as layer
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.pixel_map import PixelMap
from regviz.ui.widgets.theme import THEMES
from tests.scenes import clean_moons
from tests.ui.driver import wait_until

POINTS = generate(Recipe("rings", 4000, noise=0.9))[0]


def picture(points, kept, ratio, bounds=PRESET_BOUNDS):
    image = QImage(round(360 * ratio), round(240 * ratio), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(0xFFFFFFFF)
    axes = PixelMap(QRectF(52, 1, 300, 200), bounds)
    with QPainter(image) as painter:
        painter.setClipRect(axes.area)
        draw_examples(
            Canvas(painter, axes, THEMES["light"]), points.inputs, points.targets, "classes", layer=kept
        )
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


@pytest.mark.parametrize("ratio", [1, 1.25, 2])
def test_a_layer_that_is_kept_up_shows_what_a_new_one_would(qapp, ratio):
    kept, points, numbers = layer.PointLayer(), POINTS, np.arange(len(POINTS))
    for edit in (
        lambda points: points,
        lambda points: points.with_rows(numbers == 7, points.as_rows()[7:8] + np.array([0.3, -0.2, 0])),
        lambda points: points.with_rows(numbers == 8, points.as_rows()[8:9] + np.array([1e100, 0, 0])),
        lambda points: points.flipped(numbers == 9),
        lambda points: points.joined(Points(np.array([[0.1, 0.1]]), np.ones(1))),
        lambda points: points.without(np.arange(len(points)) == len(POINTS)),
        lambda points: points.without(numbers % 5 == 0),
    ):
        points = edit(points)
        np.testing.assert_array_equal(
            picture(points, kept, ratio), picture(points, layer.PointLayer(), ratio)
        )
    bounds = Bounds(-0.7, 2.7, -0.15, 2.15)
    np.testing.assert_array_equal(picture(points, kept, ratio, bounds), picture(points, None, ratio, bounds))


@pytest.mark.parametrize("ratio", [1, 1.25, 2])
def test_a_layer_differs_from_plain_stamping_only_by_rounding(qapp, monkeypatch, ratio):
    layered = picture(POINTS, layer.PointLayer(), ratio)
    monkeypatch.setattr(layer, "FEWEST", 10**6)
    assert np.abs(layered - picture(POINTS, None, ratio)).max() <= 4


def test_hovering_stamps_no_point_again_and_dragging_only_those_nearby(start, monkeypatch):
    user, stamped = start(Scene.of(POINTS, Settings(degree=2))), []
    user.model.update_view(maximised="points")
    user.settle()
    user.editor.repaint()
    monkeypatch.setattr(layer, "stamp_symbols", lambda painter, pixels, symbol: stamped.append(len(pixels)))
    at = user.editor.position_of(0)
    user.move(user.editor, at)
    user.editor.repaint()
    assert (user.model.selection.hovered is not None, stamped) == (True, [])
    user.drag(user.editor, at, at + QPoint(5, 5))
    user.editor.repaint()
    assert 0 < sum(stamped) < len(POINTS) / 10


@pytest.mark.skipif(sys.platform == "win32", reason="it asks after a process by signal 0")
def test_a_long_fit_can_be_given_up_and_taken_up_again(start, monkeypatch):
    user = start(Scene.generated(Recipe(count=600), Settings()), processes=True)
    queue = user.model.queue

    def press(label):
        wait_until(lambda: any(label in banner.buttons for banner in user.window.banners.shown))
        user.click(user.window.banners.shown[-1].buttons[label])

    with monkeypatch.context() as patch:
        submit = queue.jobs.process.submit
        patch.setattr(
            queue.jobs.process, "submit", lambda call: submit(partial(exec, "while True: pass", {}))
        )
        user.model.configure(Text("Change"), degree=10, loss="hinge")
        wait_until(lambda: "Still solving" in user.message)
        process_id = queue.jobs.process.process_id
        press("Stop")
        assert user.settle() is None
        user.model.update_view(show_test=not user.model.view.show_test)
        assert user.sentence("boundary").startswith("The fit was stopped.")
    wait_until(lambda: not exists(process_id))
    press("Solve again")
    assert user.settle().objective == pytest.approx(user.scene.fitted().objective)
    assert (user.message, user.panel("geometry").obstacle.isHidden()) == ("", True)


def exists(process_id):
    try:
        os.kill(process_id, 0)
    except ProcessLookupError:
        return False
    return True


def test_after_two_slow_solves_a_small_problem_goes_to_the_process(start, monkeypatch):
    monkeypatch.setattr(solving, "SLOW_SECONDS", 0.0)
    # Windows counts CPU time in steps of 16 ms, so there a quick solve can take exactly 0 s.
    monkeypatch.setattr(time, "thread_time", time.perf_counter)
    user = start(clean_moons(), processes=True)
    process = user.model.queue.jobs.process
    user.model.configure(Text("Change"), degree=2)
    assert process.process_id is None
    user.settle()
    user.model.configure(Text("Change"), strength=0.01)
    assert user.settle().lam == 0.01
    assert process.process_id is not None


def test_all_weights_get_their_rows_though_not_all_at_once(start):
    user = start(clean_moons().configured(degree=11, penalty="l2"))
    rows = user.visit("yours").weights.rows
    wait_until(lambda: len(rows) == 78)
    assert float(rows[-1].field.text().replace("−", "-")) == pytest.approx(
        user.model.fit.weights[-1], rel=0.01
    )
