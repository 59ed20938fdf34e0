"""Files that regviz 0.1.0 wrote open whole.

Everything in `saved` was written by that release, and must never be written again by a later one.
`fits.json` holds the points and the fit that it found in each file, and `presets.json` the points that its
presets drew. A lesson stores only a preset's name and seed, so those points must not change.
"""

import json
import tomllib
from dataclasses import asdict, astuple
from pathlib import Path

import numpy as np
import pytest

from regviz.cli import main
from regviz.files.scenes import decode_scene, encode_scene, read_scene
from regviz.lessons.reading import parse_lesson, read_lesson
from regviz.lessons.writing import encode_lesson
from regviz.model.drafts import Draft, draft_paths
from regviz.scene.curves import CURVES
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.panel_options import OPTIONS
from regviz.studies.workspaces import HOME_WORKSPACES, WORKSPACES

SAVED = Path(__file__).parent / "saved"
FITS = json.loads((SAVED / "fits.json").read_bytes())
PRESETS = json.loads((SAVED / "presets.json").read_bytes())
SCENES = ["every_option.regviz", "table.regviz", "curve.regviz", "clicked.regviz"]
PANELS = {
    "explore": "points boundary lift geometry elsewhere yours balls zeros lift3d basis nested beliefs",
    "tune": "path shares validation map price",
    "train": "descent steps runaway trajectory losses odds calibration",
    "generalize": "spread risks shatter augmented variance noise",
    "bayes": "draws posterior valley ratings",
}


def as_saved(points, scene):
    """Return the lists x, y and label in which 0.1.0 holds points."""
    columns = [*points.inputs.T.tolist(), points.targets.tolist()]
    return [*columns, [1] * len(points)] if scene.task == "regression" else columns


def checksums(points, scene):
    x, y, labels = np.array(as_saved(points, scene))
    ordinals = np.arange(1, len(x) + 1)
    return pytest.approx([len(x), (x + 2 * y) @ ordinals, labels @ ordinals], abs=1e-5)


def assert_same_fit(scene, expected):
    assert checksums(scene.train, scene) == expected["train"]
    assert checksums(scene.test, scene) == expected["test"]
    fit = scene.fitted()
    assert fit.status == expected["status"]
    assert fit.objective == pytest.approx(expected["objective"], rel=1e-7)
    assert [fit.intercept, *fit.weights] == pytest.approx(expected["weights"], rel=1e-4, abs=1e-9)


def assert_every_option(saved_options, scene, view):
    """The pinned fit has become the snapshot, and the noise variance a setting. The rest are options."""
    for name, value in saved_options.items():
        if name == "posterior.noise":
            assert scene.settings.noise_variance == value
        elif not name.startswith("shares.pin"):
            assert OPTIONS[name].read(view.options) == value != OPTIONS[name].default
    pinned = FITS["pinned"][0]["weights"]
    assert [view.snapshot.intercept, *view.snapshot.weights] == pytest.approx(pinned, rel=1e-4, abs=1e-9)


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_keeps_its_points_its_fit_and_its_view(name):
    saved = json.loads((SAVED / name).read_bytes())
    scene, view = read_scene(SAVED / name)
    assert_same_fit(scene, FITS[name][0])
    assert as_saved(scene.train, scene) == list(saved["train"].values())
    assert as_saved(scene.test, scene) == list(saved["test"].values())

    today = json.loads(encode_scene(scene, view))
    for field in ("scale", "axis_names", "class_names"):
        assert today[field] == saved[field]
    assert today["settings"].items() >= saved["settings"].items()
    assert (today["recipe"] or {}).items() >= (saved["recipe"] or {}).items()
    assert asdict(view.bounds) == saved["view"]["frame"]
    for field in saved["view"].keys() - {"frame", "lens", "front", "knobs"}:
        assert today["view"][field] == saved["view"][field]
    assert list(view.layout.front) == saved["view"]["front"]
    assert decode_scene(encode_scene(scene, view)) == (scene, view)


def test_a_scene_keeps_every_option_and_its_pinned_fit():
    path = SAVED / "every_option.regviz"
    assert_every_option(json.loads(path.read_bytes())["view"]["knobs"], *read_scene(path))


def test_a_scene_keeps_its_picked_pair():
    plane_view = read_scene(SAVED / "table.regviz")[1].plane_view
    # The penalised intercept against w₃.
    assert (plane_view.pair, astuple(plane_view.bounds)) == ((0, 3), (-2, 2, -1.5, 1.5))


def test_a_composed_lesson_keeps_its_steps():
    path = SAVED / "composed.toml"
    lesson = read_lesson(path)
    first, second, third = lesson.steps
    stages = [first.stage, second.stage, second.outcome, third.stage, third.outcome]
    for stage, expected in zip(stages, FITS[path.name], strict=True):
        assert_same_fit(stage.scene, expected)
    saved_options = tomllib.loads(path.read_text("utf-8"))["step"][0]["knobs"]
    assert_every_option(saved_options, first.stage.scene, first.stage.view)
    assert (lesson.title, first.formula) == ({"en": "Mine", "zh_CN": "我的"}, r"|w_1| \le C")
    assert (first.stage.view.picked, first.stage.view.highlight) == (("boundary", "shares"), "shares")
    view = second.stage.view
    assert (view.plane_view.pair, astuple(view.probe)) == ((0, 3), pytest.approx((0.7, 1.25)))
    assert (second.text, second.question.answer) == ({"zh_CN": "文字"}, 1)
    assert list(map(str, third.exercise.goal)) == ["nonzero == 3"]
    assert parse_lesson(encode_lesson(lesson).decode(), lesson.name) == lesson
    assert main(["lessons", "--check", str(path)]) == 0


def test_an_unfinished_draft_is_found_and_keeps_its_words(tmp_path, monkeypatch):
    monkeypatch.setenv("REGVIZ_HOME", str(tmp_path))
    (tmp_path / "lesson.toml").write_bytes((SAVED / "draft.toml").read_bytes())
    (path,) = draft_paths()
    (step,) = Draft.read(path).lesson.steps
    assert (step.text, step.formula) == ({"en": "Half a {thought"}, r"\frac{1}{")
    assert step.stage.view.picked == ("lift",)
    assert_same_fit(step.stage.scene, FITS["draft.toml"][0])


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_draws_the_same_points(name):
    recipe = Recipe(name, count=20, noise=0.3, flipped=0 if name in CURVES else 0.1, seed=3)
    scene = Scene.generated(recipe, Settings())
    assert [checksums(scene.train, scene), checksums(scene.test, scene)] == PRESETS[name]


@pytest.mark.parametrize("workspace", PANELS)
def test_every_panel_keeps_its_name_and_its_workspace(workspace):
    assert set(PANELS[workspace].split()) <= set(WORKSPACES[workspace].panels) & set(HOME_WORKSPACES)
