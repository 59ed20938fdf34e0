import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt

from regviz.core.features import IDENTITY_SCALE
from regviz.scene.generators import GENERATORS, Recipe
from regviz.scene.points import BLUE, RED, Points
from regviz.scene.scene import Scene
from tests.scenes import clean_moons
from tests.ui.driver import MIDDLE, RIGHT, wait, wait_until

SQUARE = Scene(
    Points(np.array([[-1, -0.5], [-1, 0.5], [1, -0.5], [1, 0.5]]), np.array([RED, RED, BLUE, BLUE])),
    Points(np.array([[0.0, 0.8]]), np.array([RED])),
)
PIXEL = 0.012


def test_two_clicks_on_an_empty_canvas_give_a_boundary(start):
    user = start(Scene())
    assert "Click" in user.sentence("boundary")
    user.click(user.editor, (-1, 0.5))
    assert "add a blue point" in user.sentence("boundary")
    assert user.model.fit is None
    user.click(user.editor, (1, -0.5), RIGHT)

    assert user.scene.train.inputs == pytest.approx(np.array([[-1, 0.5], [1, -0.5]]), abs=PIXEL)
    assert user.scene.train.targets.tolist() == [RED, BLUE]
    assert user.settle().errors(user.scene.train.inputs, user.scene.train.targets) == 0
    assert user.model.fit.scale == IDENTITY_SCALE


def test_the_chosen_colour_swaps_the_buttons(start):
    user = start(Scene())
    user.click(user.panel("points").colours.buttons[BLUE])
    user.click(user.editor, (0, 0))
    user.click(user.editor, (1, 0), RIGHT)
    user.keys("R")
    user.click(user.editor, (-1, 0))
    assert user.scene.train.targets.tolist() == [BLUE, RED, RED]


def test_a_drag_is_one_step_of_undo_and_keeps_the_map(user):
    before, fit = user.scene, user.model.fit
    user.drag(user.editor, user.editor.position_of(5), (0, 0), (1, 1), (1.6, 1.05))

    assert user.scene.train.inputs[5] == pytest.approx([1.6, 1.05], abs=2 * PIXEL)
    assert user.settle().objective == pytest.approx(user.scene.fitted().objective, rel=1e-8)
    assert user.model.fit.objective != fit.objective
    assert user.model.fit.scale == fit.scale
    after = user.scene
    user.keys("Ctrl+Z")
    assert user.scene == before
    assert not user.model.history.canUndo()
    user.keys("Ctrl+Y")
    assert user.scene == after


def test_panels_follow_during_a_drag_and_nothing_reframes(user):
    plane_view = user.model.view.plane_view
    user.press(user.editor, user.editor.position_of(0))
    for x in (-1, 0, 1.5):
        user.move(user.editor, (x, -1))
        user.settle()
        assert user.model.solution.scene is user.scene
        assert user.model.geometry.fit is user.model.fit
        assert user.model.view.plane_view == plane_view
    user.release(user.editor, (1.5, -1))


def test_a_click_on_a_point_changes_nothing_and_one_beside_it_adds(start):
    user = start(SQUARE)
    user.click(user.editor, user.editor.position_of(0))
    assert not user.model.history.canUndo()
    user.click(user.editor, user.editor.position_of(0) + QPoint(5, 0))
    assert len(user.scene.train) == 5


def test_undo_in_the_middle_of_a_drag_ends_it(start):
    user = start(SQUARE)
    user.click(user.editor, (0, 0))
    user.press(user.editor, (0, 0))
    user.move(user.editor, (0.5, 0))
    user.keys("Ctrl+Z")
    user.keys("Ctrl+Z")
    user.move(user.editor, (0.7, 0))
    user.release(user.editor, (0.7, 0))
    assert user.scene == SQUARE


def test_spraying_stops_at_the_release(start):
    user = start(Scene())
    user.keys("S")
    user.press(user.editor, (0.5, 0.5))
    wait_until(lambda: len(user.scene.train) >= 4)
    user.release(user.editor, (0.5, 0.5))
    sprayed = user.scene
    wait(0.2)

    assert user.scene is sprayed
    assert np.hypot(*(sprayed.train.inputs - 0.5).T).max() < 20 * PIXEL
    user.keys("Ctrl+Z")
    assert user.scene == Scene()


def test_a_fast_stroke_erases_all_that_it_crosses_but_no_hidden_point(start):
    user = start(SQUARE)
    user.click(user.panel("points").tools.buttons["erase"])
    user.drag(user.editor, (-1.5, 0.5), (1.5, 0.5), (0, 0.8))
    assert user.scene.train.inputs[:, 1].tolist() == [-0.5, -0.5]
    assert (len(user.scene.test), user.model.history.count()) == (1, 1)


def test_a_stroke_flips_each_point_once(start):
    user = start(SQUARE)
    user.keys("F")
    user.drag(user.editor, (-1, 0.5), (-0.98, 0.5), (0, 0), (-1, 0.5))
    assert user.scene.train.targets.tolist() == [RED, BLUE, BLUE, BLUE]


def test_a_box_selects_points_to_move_or_delete(start):
    user = start(SQUARE)
    user.keys("V")
    user.drag(user.editor, (-1.3, 1), (0.3, -0.8))
    assert np.flatnonzero(user.model.selection.mask).tolist() == [0, 1]
    user.drag(user.editor, (-1, 0.5), (-0.5, 0.6))
    assert user.scene.train.inputs[:2] == pytest.approx(np.array([[-0.5, -0.4], [-0.5, 0.6]]), abs=2 * PIXEL)
    user.drag(user.editor, (0.8, 0.8), (1.2, 0.2), modifier=Qt.KeyboardModifier.ShiftModifier)
    user.keys("Del")
    assert user.scene.train.inputs.tolist() == [[1, -0.5]]
    assert user.model.selection.mask is None


def test_arrow_keys_nudge_the_selection(start):
    user = start(SQUARE)
    user.keys("Ctrl+A")
    user.keys("Up")
    assert user.scene.train.inputs - SQUARE.train.inputs == pytest.approx(
        np.tile([0, 14 / -user.editor.pixel_map().scale[1]], (4, 1))
    )
    assert (user.scene.test, user.model.history.count()) == (SQUARE.test, 1)


def test_pan_and_zoom_are_shared_and_stay_outside_undo(user):
    boundary = user.panel("boundary").plot
    under_mouse = user.editor.pixel_map().point((1, 0.5)).toPoint()
    user.wheel(user.editor, under_mouse, 4)
    assert user.editor.pixel_map().value_at(under_mouse.toPointF()) == pytest.approx([1, 0.5], abs=PIXEL)
    assert user.editor.bounds().extent[1] == pytest.approx(2.3 * 0.85**4, rel=0.02)
    before = user.editor.position_of(0)
    user.keys("H")
    user.drag(boundary, QPoint(150, 100), QPoint(190, 110))
    user.keys("A")
    user.drag(user.editor, QPoint(150, 100), QPoint(160, 100), button=MIDDLE)

    # The two plots differ a little in size.
    shift = QPoint(40, 10) * (user.editor.area().height() / boundary.area().height()) + QPoint(10, 0)
    assert (user.editor.position_of(0) - before - shift).manhattanLength() <= 2
    user.settle()
    assert user.model.solution.boundary.bounds.low == pytest.approx(boundary.bounds().low, abs=PIXEL)
    assert boundary.bounds().centre == pytest.approx(user.editor.bounds().centre)
    assert not user.model.history.canUndo()


def test_clear_takes_points_out_of_view_too(user):
    user.wheel(user.editor, (0, 0), 10)
    user.click(user.panel("points").clear)
    assert (user.scene.point_count, user.scene.scale, user.settle()) == (0, IDENTITY_SCALE, None)
    user.keys("Ctrl+Z")
    assert user.scene == clean_moons()
    assert user.editor.bounds().contains(user.scene.train.inputs).all()


def test_placed_test_points_count_as_errors_but_leave_the_fit_alone(start):
    user = start(SQUARE)
    fit = user.model.fit
    user.click(user.panel("points").place_test)
    user.click(user.editor, (1.4, 0))
    user.click(user.editor, (-1.4, 0))

    assert user.model.view.show_test
    assert user.settle() is fit
    assert user.scene.test.targets.tolist() == [RED] * 3
    assert (
        user.panel("boundary").errors.test.text()
        == f"{fit.errors(user.scene.test.inputs, [1, 1, 1]) / 3:.1%}"
    )


def test_hovering_tells_probability_log_odds_and_loss(start):
    user = start(SQUARE)
    user.move(user.editor, user.editor.position_of(2))
    score = user.model.fit.decision_function([[1, -0.5]])[0]
    assert user.model.selection.hovered == 2
    assert user.editor.describe(user.scene, 2) == [
        "blue (1, −0.5)",
        f"P(red) = {1 / (1 + np.exp(-score)):.1%}",
        f"log-odds f = −{-score:.3g}",
        f"loss = {np.log1p(np.exp(score)):.3g}",
    ]


def test_every_preset_can_be_chosen_and_shaped(user):
    data = user.controls.data
    for name in GENERATORS:
        user.choose(data.preset, name)
        assert user.scene.recipe.name == name
        assert user.settle().status == "optimal"
    steps = user.model.history.count()
    user.slide(data.rows["count"].slider, 50, 400)
    user.slide(data.rows["flipped"].slider, 0.2)
    user.click(data.reseed)
    recipe = user.scene.recipe
    assert recipe == Recipe(
        "irrelevant", pytest.approx(400, rel=0.06), 0.4, pytest.approx(0.2, abs=0.011), 28
    )
    assert user.scene == Scene.generated(recipe, user.scene.settings)
    assert user.model.history.count() == steps + 3
    user.choose(data.preset, "empty")
    assert user.scene.point_count == 0


def test_each_kind_of_scene_comes_back_as_it_was_left(user):
    scenes = {}
    for task in ("classes", "regression"):
        user.click(user.controls.data.kind.buttons[task])
        user.menu("clear")
        user.click(user.editor, (0.5, 0.5))
        scenes[task] = user.scene
    user.menu("dark")
    user.settle()
    for task in ("classes", "regression", "classes"):
        user.click(user.controls.data.kind.buttons[task])
        assert (user.scene, user.scene.point_count, user.scene.task) == (scenes[task], 1, task)


@pytest.mark.parametrize("action", ["projector", "dark", "zh_CN"])
def test_the_tool_and_colour_outlast_a_change_of_look(user, action):
    user.keys("S")
    user.keys("B")
    user.click(user.panel("points").place_test)
    user.menu(action)
    user.settle()
    panel, before = user.panel("points"), user.scene
    assert (panel.tools.value, panel.colours.value, panel.place_test.isChecked()) == ("spray", -1, True)
    user.click(user.editor, (0, 0))
    assert user.scene.train == before.train
    assert set(user.scene.test.targets[len(before.test) :]) == {-1}
