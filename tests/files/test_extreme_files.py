"""Tables and scenes at the ends of float64, and beyond the formats' limits."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from regviz.core.text import InputError
from regviz.files.loading import TableRequest, load_table, scene_of
from regviz.files.scenes import decode_scene, encode_scene
from regviz.scene.bounds import Bounds
from regviz.scene.points import MAX_COORDINATE, Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import PlaneView, View, with_home_bounds

FINITE = st.floats(allow_nan=False, allow_infinity=False)
PAIRS = st.tuples(FINITE, FINITE)


def table(x):
    return f"x,y,label\n1,1,a\n{x},0,b\n2,3,b\n"


def test_a_table_beyond_the_limit_is_refused_by_row_and_column():
    with pytest.raises(InputError, match=r'Row 3, column x: "-1.7e308" .* ±1e\+307'):
        load_table(TableRequest(table("-1.7e308")))


@pytest.mark.parametrize("x", [1e300, MAX_COORDINATE, 5e-324])
def test_a_table_within_the_limit_is_saved_and_read_back(x):
    scene = scene_of(load_table(TableRequest(table(x))).dataset, Settings())
    view = with_home_bounds(View(), scene)
    assert view.bounds.contains(scene.positions()).all()
    assert decode_scene(encode_scene(scene, view)) == (scene, view)


@settings(max_examples=150, derandomize=True)
@given(
    st.lists(PAIRS, min_size=1, max_size=3), st.lists(st.tuples(st.floats(1e-30, 1e30), PAIRS), max_size=4)
)
def test_any_zoom_and_pan_can_be_drawn_and_read_back(xy, moves):
    scene = Scene.of(Points(np.array(xy), np.ones(len(xy))), Settings())
    bounds = with_home_bounds(View(), scene).bounds
    for factor, offset in moves:
        with np.errstate(over="ignore"):
            low, high = (bounds.centre + sign * factor * bounds.extent / 2 + offset for sign in (-1, 1))
        bounds = Bounds.spanning(low, high).filling((300, 200))
    assert np.isfinite([bounds.extent, 1000 / bounds.extent]).all()
    view = View(bounds, plane_view=PlaneView(bounds=bounds))
    assert decode_scene(encode_scene(scene, view)) == (scene, view)


def test_views_that_the_first_release_saved_at_the_extremes_open():
    saved = {"format": "regviz", "train": {"x": [1e300], "y": [0], "label": [1]}}
    frame = {"left": -8e298, "right": 1.08e300, "bottom": 0, "top": 1e-320}
    saved.update(version=1, view={"frame": frame, "lens": {"frame": frame, "arrow_scale": 0.0}})
    scene, view = decode_scene(json.dumps(saved).encode())
    assert (scene.train.inputs[0, 0], view.bounds.right, view.plane_view) == (1e300, 1.08e300, PlaneView())


def test_a_frame_of_weights_that_overflowed_is_saved_within_the_limit():
    view = View(plane_view=PlaneView(bounds=Bounds(-np.inf, np.inf, 0, 1)))
    assert np.isfinite(view.plane_view.bounds.extent).all()
    assert decode_scene(encode_scene(Scene(), view))[1] == view


def test_a_deeply_nested_scene_is_refused():
    with pytest.raises(InputError, match="5 levels"):
        decode_scene(b'{"format": "regviz", "version": 1, "view": ' + b"[" * 100_000)
