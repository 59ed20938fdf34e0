import json
from dataclasses import replace

import pytest

from regviz.files.scenes import decode_scene, encode_scene
from regviz.lessons.lesson import Lesson, LessonStep, Stage
from regviz.lessons.reading import read_lesson
from regviz.lessons.writing import encode_lesson
from regviz.scene.scene import first_curve, first_scene
from regviz.scene.snapshot import Snapshot
from regviz.scene.view import View

SCENES = [first_scene(), first_curve(), first_scene().with_fit_options(degree=2, penalty="l0", budget=2)]


def view_with_snapshot(scene):
    return View(picked=("boundary",), snapshot=Snapshot.of(scene, scene.fitted()))


@pytest.mark.parametrize("scene", SCENES)
def test_it_predicts_as_the_fit_did_whatever_the_scene_becomes(scene):
    later = scene.configured(degree=1).rescaled("none")
    frozen = view_with_snapshot(scene).snapshot.as_fit(later)
    inputs = scene.test.inputs
    assert frozen.decision_function(inputs) == pytest.approx(scene.fitted().decision_function(inputs))


@pytest.mark.parametrize("scene", SCENES)
def test_it_survives_in_a_scene_file_and_in_a_lesson(scene, tmp_path):
    view, later = view_with_snapshot(scene), scene.configured(degree=1)
    assert decode_scene(encode_scene(later, view))[1].snapshot == view.snapshot
    step = LessonStep(title={"en": "Before"}, text={"en": "Look."}, stage=Stage(later, view))
    path = tmp_path / "lesson.toml"
    path.write_bytes(encode_lesson(Lesson("snapshots", {"en": "Snapshots"}, (step,))))
    assert read_lesson(path).steps[0].stage.view.snapshot == view.snapshot


def test_the_pin_of_a_format_1_scene_becomes_a_snapshot():
    train = {"x": [0, 1, 2, 3], "y": [0, 1, 0, 2], "label": [1, -1, -1, 1]}
    knobs = {"shares.pin": "l2", "shares.pin_strength": 0.1, "shares.pin_degree": 2}
    file = {"format": "regviz", "version": 1, "train": train, "view": {"knobs": knobs}}
    scene, view = decode_scene(json.dumps(file).encode())
    expected = scene.with_fit_options(penalty="l2", lam=0.1, degree=2).fitted()
    assert view.snapshot.weights == pytest.approx(expected.weights)
    assert view.options == {}


@pytest.mark.parametrize(
    "damage", [{"weights": (1.0,)}, {"scale": ((0.0, 1.0),)}, {"point_count": 0}, {"task": "regression"}]
)
def test_one_that_is_impossible_for_the_scene_is_not_valid(damage):
    scene = first_scene()
    snapshot = view_with_snapshot(scene).snapshot
    assert snapshot.is_valid_for(scene)
    assert not replace(snapshot, **damage).is_valid_for(scene)
