from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor

from regviz.scene.generators import Recipe
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.ui.panels.base.terms import formula_terms, map_formula
from regviz.ui.panels.lift.tile_layout import lay_out_tiles
from regviz.ui.shell.window import LEAST_SIZE
from regviz.ui.widgets.labels import Sentence


def two_weights(name="overlapping", **settings):
    return Scene.generated(Recipe(name), Settings(degree=1, **settings))


def painted(plot, xy, tint, reach=1):
    """Whether the plot has about this colour within `reach` pixels of a position."""
    image, centre, wanted = plot.grab().toImage(), plot.pixel_map().point(xy).toPoint(), QColor(tint).getRgb()
    near = [centre + QPoint(x, y) for x in range(-reach, reach + 1) for y in range(-reach, reach + 1)]
    return min(np.abs(np.subtract(image.pixelColor(at).getRgb(), wanted)).max() for at in near) < 40


class TestBoundary:
    def test_the_line_and_the_shades_are_where_the_fit_puts_them(self, user):
        plot, theme, fit = user.panel("boundary").plot, user.window.theme, user.model.fit
        ys = np.linspace(-1, 1, 2001)
        zero = ys[np.abs(fit.decision_function(np.column_stack([np.full(2001, 1.3), ys]))).argmin()]
        assert painted(plot, (1.3, zero), theme.text)
        assert painted(plot, (0.9, 1.05), theme.red_shade)
        assert painted(plot, (-0.9, -1.05), theme.blue_shade)

    def test_errors_are_counted_and_ringed(self, user):
        train, fit = user.scene.train, user.model.fit
        wrong = np.flatnonzero((fit.decision_function(train.inputs) > 0) != (train.targets > 0))
        plot = user.panel("boundary").plot
        assert f"gets {len(wrong)} of 120" in user.sentence("boundary")
        assert user.panel("boundary").errors.train.text() == f"{len(wrong) / 120:.1%}"
        ring = np.array([0, 7.6]) / plot.pixel_map().scale
        assert all(painted(plot, train.inputs[each] - ring, user.window.theme.text, 3) for each in wrong)

    def test_the_rings_can_be_switched_off(self, start):
        user = start(two_weights())
        panel, solution = user.panel("boundary"), user.model.solution
        count = len(user.scene.train)
        furthest = np.abs(solution.scores[:count] * solution.wrong[:count]).argmax()
        on_ring = user.scene.train.inputs[furthest] - np.array([0, 7.6]) / panel.plot.pixel_map().scale
        assert painted(panel.plot, on_ring, user.window.theme.text, 3)
        user.click(panel.ring_mistakes)
        assert not painted(panel.plot, on_ring, user.window.theme.text, 3)

    def test_both_norms_have_a_labelled_boundary(self, user):
        user.model.update_view(both_norms=True)
        user.settle()
        plot = user.panel("boundary").plot
        plot.grab()
        assert sorted(line.label for line in plot.lines) == ["L1", "L2"]
        for line in plot.lines:
            vertices = line.xy[np.isfinite(line.xy).all(axis=1)]
            scores = user.model.solution.fits[line.label.lower()].decision_function(vertices)
            assert np.abs(scores).max() < 0.01

    def test_points_are_added_dragged_and_erased_on_it(self, start):
        user = start(two_weights())
        plot, before = user.panel("boundary").plot, user.scene.train
        user.click(plot, (1.6, -1), button=Qt.MouseButton.RightButton)
        user.drag(plot, (1.6, -1), (1.6, 1))
        assert user.scene.train.inputs[-1] == pytest.approx([1.6, 1], abs=0.03)
        assert (len(user.scene.train), user.scene.train.targets[-1]) == (len(before) + 1, -1)
        user.keys("E")
        user.click(plot, (1.6, 1))
        assert user.scene.train == before

    def test_it_offers_the_tools_only_where_the_points_panel_does_not(self, user):
        panel = user.panel("boundary")
        assert not panel.tools.isVisible()
        user.model.update_view(maximised="boundary")
        user.settle()
        user.click(panel.colours.buttons[-1])
        user.click(panel.plot, (1.6, 1))
        assert user.scene.train.targets[-1] == -1
        assert user.panel("points").colours.value == -1

    def test_the_unpenalized_fit_comes_and_goes(self, user):
        study = user.model.studies["unpenalized"]
        user.click(user.panel("boundary").show_unpenalized)
        user.settle()
        assert study.result.fit.lam == 0
        user.click(user.panel("boundary").show_unpenalized)
        user.settle()
        assert study.result is None

    def test_overfitting_is_named_until_the_penalty_is_strong_enough(self, start):
        user = start(Scene.generated(Recipe(count=30, noise=0.7, seed=2), Settings(degree=6, strength=1e-7)))
        assert "It overfits: a larger λ does clearly better" in user.sentence("boundary")
        user.type(user.controls.lam.field, "0.01")
        assert "overfits" not in user.sentence("boundary")

    def test_runaway_weights_are_named(self, start):
        user = start(two_weights("blobs", regularized=False))
        assert "no finite optimum" in user.sentence("boundary")
        assert "No finite optimum" in user.sentence("geometry")


class TestLift:
    def test_it_tells_the_least_degree_that_separates(self, start):
        user = start(Scene.generated(Recipe("rings", noise=0), Settings(degree=1)))
        assert "not separable here, only from degree 2 on" in user.sentence("lift")
        user.slide(user.controls.degree.slider, 4)
        assert user.sentence("lift").startswith("14 weights")
        assert "separable here, as they are from degree 2 on" in user.sentence("lift")
        assert len(user.panel("lift").tiles.boxes) == 15

    def test_only_exact_zeros_are_hollow(self, user):
        tiles, image = user.panel("lift").tiles, user.panel("lift").tiles.grab().toImage()
        hollow = [
            image.pixelColor(box.topLeft() + QPoint(5, 5)).name() == "#ffffff" for box in tiles.boxes[1:]
        ]
        assert hollow == (user.model.fit.weights == 0).tolist()
        assert 0 < sum(hollow) < 9

    def test_repainting_only_the_changed_tiles_leaves_the_whole_picture(self, user):
        tiles = user.panel("lift").tiles
        user.press(user.editor, user.editor.position_of(0))
        for place in ((0, 0), (1.5, -1)):
            user.move(user.editor, place)
            user.settle()
        corner = tiles.mapTo(user.window, QPoint())
        on_screen = user.window.screen().grabWindow(
            user.window.winId(), *corner.toTuple(), *tiles.size().toTuple()
        )
        assert on_screen.toImage() == tiles.grab().toImage().convertToFormat(on_screen.toImage().format())
        user.release(user.editor, (1.5, -1))

    def test_a_click_picks_the_vertical_axis_and_a_second_gives_it_back(self, user):
        tiles = user.panel("lift").tiles
        user.click(tiles, tiles.boxes[9].center())
        user.settle()
        assert user.model.plane.axis_weights == (9,)
        assert user.panel("geometry").plot.y_axis.title == "w₉, weight of x₂³"
        user.click(tiles, tiles.boxes[9].center())
        assert user.model.view.plane_view.pair is None

    def test_a_second_term_is_picked_with_shift_or_the_button(self, user):
        panel = user.panel("lift")
        tiles = panel.tiles
        user.click(tiles, tiles.boxes[9].center())
        user.press(tiles, tiles.boxes[2].center(), modifier=Qt.KeyboardModifier.ShiftModifier)
        user.release(tiles, tiles.boxes[2].center())
        user.settle()
        assert user.model.plane.axis_weights == (2, 9)
        assert user.panel("geometry").plot.y_axis.title == "w₉, weight of x₂³"
        user.click(panel.pick_second)
        user.click(tiles, tiles.boxes[4].center())
        user.settle()
        assert user.model.plane.axis_weights == (4, 9)
        assert not panel.pick_second.isChecked()

    @pytest.mark.parametrize("room", [QSize(640, 80), QSize(400, 200), QSize(1200, 600)])
    def test_tiles_fit_their_room_without_overlap_at_every_degree(self, room):
        for degree in range(16):
            lift = two_weights().configured(degree=degree).lift
            boxes = lay_out_tiles(lift, room)
            assert len(boxes) == len(lift.names) + 1
            assert all(QRect(QPoint(), room).contains(box) for box in boxes)
            assert min(boxes[0].width(), boxes[0].height()) >= 12
            assert not any(first.intersects(second) for first, second in combinations(boxes, 2))

    def test_the_details_hold_the_formula_and_the_rescaling(self, user):
        details = user.panel("lift").details
        user.click(details.button)
        formula, rescaling = details.sentence.text().splitlines()
        assert formula.startswith(" ".join(formula_terms(user.model.fit)[:3]))
        assert rescaling == map_formula(user.model.fit)

    def test_the_formula_gives_the_fit(self, user):
        fit, plain = user.model.fit, str.maketrans({"−": "-", "₁": "1", "₂": "2", "²": "**2", "³": "**3"})
        names = {"x1": 0.3, "x2": -0.8}
        maps = map_formula(fit, 10).removeprefix("First rescale: ")
        exec(maps.translate(plain).replace("←", "=").replace(",  ", "\n"), names)
        exec(" ".join(formula_terms(fit, 10)).translate(plain).replace("x", "*x"), names)
        assert names["f"] == pytest.approx(fit.decision_function([[0.3, -0.8]])[0])


def test_a_panel_fills_the_window_and_comes_back(user):
    panel = user.panel("geometry")
    size = panel.size()
    user.click(panel.maximise)
    user.settle()
    assert panel.height() > 700
    assert not user.editor.isVisible()
    user.keys("Ctrl+3")
    user.settle()
    assert panel.size() == size
    assert user.model.solution.boundary is not None


def test_the_theme_changes_without_losing_anything(user):
    user.click(user.editor, (1.5, 1))
    scene = user.scene
    user.menu("dark")
    user.settle()
    assert user.window.grab().toImage().pixelColor(3, 300).lightness() < 40
    assert user.scene is scene
    user.keys("Ctrl+Z")
    assert len(user.scene.train) == 120


@pytest.mark.parametrize("size", [None, LEAST_SIZE])
def test_no_sentence_is_cut_off(user, size):
    if size:
        user.window.resize(size)
    user.click(user.panel("geometry").details.button)
    user.click(user.panel("geometry").probe)
    user.settle()
    assert all(each.fitting_size() for each in user.window.findChildren(Sentence) if each.isVisible())
    assert user.controls.minimumSizeHint().height() <= user.controls.height()


@pytest.mark.parametrize(
    "xy", [[[0, 0], [0, 0]], [[1e100, -1e100], [-1e100, 3]], [[1e4, 1], [1e4 + 1e-6, 1]]]
)
@pytest.mark.parametrize("scale", ["minmax", "none"])
def test_nasty_points_give_a_fit_or_a_reason(start, xy, scale):
    scene = Scene(Points(np.array(xy, dtype=float), np.array([1.0, -1.0]))).with_fit_options(scale=scale)
    user = start(scene)
    user.window.grab()
    assert user.model.fit is not None or "minmax" in user.sentence("boundary")
    assert "nan" not in user.window.board.status.text() + user.sentence("geometry")
