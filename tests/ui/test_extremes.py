"""Points and views at the ends of float64 are drawn, saved and read back."""

import sys

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from regviz.app import show
from regviz.core.text import InputError
from regviz.files.scenes import decode_scene, encode_scene
from regviz.scene.bounds import Bounds
from regviz.scene.points import MAX_COORDINATE
from regviz.scene.view import PlaneView, View, with_home_bounds
from tests.arrays import with_positions
from tests.ui.test_every_panel import QUICK, SINE, check, classes, short_search_for_ratings  # noqa: F401


def stretched(scene, x, y):
    """The training points, reaching just this far along each axis."""
    xy = scene.positions(scene.train)
    return with_positions(scene, xy / np.abs(xy).max(axis=0) * [x, y])


SCENES = {
    "at the limit": stretched(classes(), MAX_COORDINATE, MAX_COORDINATE),
    "largest float": stretched(classes(), sys.float_info.max, 1),
    "smallest floats": stretched(classes(), 1e-322, 1e-310),
    "smallest floats, unscaled": stretched(classes(), 1e-322, 1e-310).rescaled("none"),
    "curve, largest float": stretched(SINE, sys.float_info.max, 1e150),
    "curve, too high to fit": stretched(SINE, 1, MAX_COORDINATE),
    "curve, smallest floats": stretched(SINE, 1e-320, 1e-320),
}
FRAMES = {
    "widest": Bounds(-1.7e308, 1.7e308, -1.7e308, 1.7e308),
    "narrowest": Bounds(0, 5e-324, 0, 5e-324),
    "farthest": Bounds(1.7e308, 1.75e308, 1, 1 + 3e-16),
}


def assert_reads_back(user):
    scene, view = decode_scene(encode_scene(user.scene, user.model.view))
    assert (scene.train, view.bounds) == (user.scene.train, user.model.view.bounds)


@pytest.mark.slow
@pytest.mark.parametrize("scene", SCENES.values(), ids=SCENES)
def test_every_panel_copes_with_extreme_points(start, scene):
    user = start(scene, with_home_bounds(View(options=QUICK), scene))
    check(user)
    assert_reads_back(user)


@pytest.mark.parametrize("equal_axes", [True, False])
@pytest.mark.parametrize("bounds", FRAMES.values(), ids=FRAMES)
def test_editing_in_an_extreme_view_keeps_points_within_the_limit(start, bounds, equal_axes):
    user = start(classes(), View(bounds, equal_axes, plane_view=PlaneView(bounds=bounds)))
    editor, count = user.editor, len(user.scene.train)
    area = editor.area()
    corner = area.topRight() + QPoint(-3, 3)
    for notches in (-40, 3, -3):
        user.wheel(editor, corner, notches)
        user.keys("Ctrl+Right")
        user.drag(editor, corner, area.bottomLeft(), area.topLeft())
        user.settle()
        user.window.grab()
    assert len(user.scene.train) > count
    assert np.abs(user.scene.positions()).max() <= MAX_COORDINATE
    assert_reads_back(user)


@pytest.mark.parametrize(
    ("points", "targets"), [([[0, 0], [1, -1e308]], [0, 1]), ([0, 1e308], [0, 1])], ids=["classes", "curve"]
)
def test_show_refuses_a_point_beyond_the_limit(points, targets):
    with pytest.raises(InputError, match=r"Point 2 .* the limit is ±1e\+307"):
        show(points, targets)
