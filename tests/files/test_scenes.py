import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from regviz.core.text import InputError
from regviz.files.loading import is_scene_file
from regviz.files.scenes import VERSION, decode_scene, encode_scene, read_scene
from regviz.scene.bounds import Bounds
from regviz.scene.generators import CURVE_RECIPE, Recipe, generate
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import PlaneView, Probe, View
from regviz.studies.solution import SolveRequest, solve
from tests.scenes import clean_moons

SAVED = Path(__file__).parent / "saved"
VIEW = View(
    Bounds(0, 2, -1, 7),
    False,
    True,
    True,
    True,
    True,
    Probe(0.3, 1.5),
    PlaneView((3, 1), Bounds(-1, 1, -2, 2)),
)


def changed(**fields):
    return json.dumps({**json.loads(encode_scene(clean_moons(), View())), **fields}).encode()


@pytest.mark.parametrize(
    "scene",
    [
        Scene(),
        clean_moons(),
        Scene.empty(Settings(), "regression"),
        Scene.generated(CURVE_RECIPE, Settings()),
        replace(clean_moons(), recipe=None, axis_names=("密度 <b>", '"\n'), class_names=("是", "=1+1")),
        clean_moons().with_fit_options(budget=0, degree=15, basis="legendre", loss="squared", scale="none"),
    ],
)
def test_a_scene_comes_back_whole(scene):
    assert decode_scene(encode_scene(scene, VIEW)) == (scene, VIEW)


@given(st.lists(st.tuples(*[st.floats(allow_nan=False, allow_infinity=False)] * 2), min_size=1, max_size=4))
def test_coordinates_come_back_to_the_bit(xy):
    scene = Scene(Points(np.array(xy), np.ones(len(xy))))
    assert decode_scene(encode_scene(scene, View()))[0].train.inputs.tobytes() == scene.train.inputs.tobytes()


def test_there_is_a_saved_file_of_every_version():
    assert {json.loads(path.read_bytes())["version"] for path in SAVED.iterdir()} == set(
        range(1, VERSION + 1)
    )


def test_the_saved_file_of_version_1_gives_its_fit():
    scene, view = read_scene(SAVED / "version_1.regviz")
    fit = scene.fitted()
    assert (len(scene.train), len(scene.test), scene.class_names) == (6, 1, ("是", "否"))
    # None of its points is one that its recipe draws.
    assert scene.recipe is None
    assert (fit.loss_name, fit.penalty_name, fit.lift.basis, fit.budget) == (
        "squared",
        "l2",
        "legendre",
        0.25,
    )
    assert fit.scale == ((0, 4), (10, 30))
    assert (fit.weights**2).sum() + fit.intercept**2 == pytest.approx(0.25)
    # The file's bounds for the weights were the program's choice, which it makes again.
    assert view == replace(VIEW, plane_view=PlaneView((3, 1)))


def test_version_1_keeps_the_view_of_the_weights_only_if_the_user_chose_it():
    saved = json.loads((SAVED / "version_1.regviz").read_bytes())
    saved["view"]["lens"].update(paired_by_user=False, framed_by_user=True)
    assert decode_scene(json.dumps(saved).encode())[1] == VIEW
    saved["view"]["lens"].update(framed_by_user=False)
    assert decode_scene(json.dumps(saved).encode())[1].plane_view == PlaneView()


def test_version_1_numbers_a_penalised_intercept_after_the_last_weight():
    settings = {"degree": 1, "penalize_intercept": True}
    saved = {
        "format": "regviz",
        "version": 1,
        "settings": settings,
        "view": {"lens": {"pair": [2, 1], "paired_by_user": True}},
    }
    assert decode_scene(json.dumps(saved).encode())[1].plane_view.pair == (0, 2)


def test_a_recipe_of_version_1_stays_with_the_points_that_it_drew():
    saved = json.loads((SAVED / "version_1.regviz").read_bytes())
    recipe = Recipe("rings", count=6, noise=0.2, flipped=0.1, seed=5)
    train = generate(recipe)[0]
    saved["train"] = dict(
        zip(("x", "y", "label"), [*train.inputs.T.tolist(), train.targets.tolist()], strict=True)
    )
    assert decode_scene(json.dumps(saved).encode())[0].recipe == recipe


def test_the_saved_file_of_version_2_gives_its_fit():
    scene, _ = read_scene(SAVED / "version_2.regviz")
    # The slope is Σxy/(Σx² + s²/σ²).
    assert scene.fitted().weights == pytest.approx([3 / (2 + 0.5 / 2**2)])


def test_the_example_in_the_manual_opens():
    manual = (Path(__file__).parents[2] / "docs" / "scenes.md").read_text(encoding="utf-8")
    scene, view = decode_scene(manual.split("```json")[1].split("```")[0].encode())
    assert (scene.train, scene.scale, view) == (Points.of_curve([-1, 0, 1], [-1, 0.5, 2]), ((-1, 1),), None)


def test_a_newer_version_is_refused_by_name_whatever_it_holds(tmp_path):
    path = tmp_path / "future.regviz"
    path.write_bytes(changed(version=VERSION + 1, train="elsewhere", novelty=1))
    with pytest.raises(InputError, match=f"future.regviz.*newer regviz: format version {VERSION + 1}"):
        read_scene(path)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"train": {"inputs": [[1], [1, 2]], "targets": [1]}}, "train"),
        ({"train": {"inputs": [[1]], "targets": [1]}}, "train"),
        ({"test": {"inputs": [[1], [1]], "targets": [3]}}, "test"),
        ({"train": {"inputs": [[None], [1]], "targets": [1]}}, r"train\.inputs"),
        ({"train": {"inputs": [[0] * 100_001]}}, "100000"),
        ({"task": "ranking"}, "task"),
        ({"task": "regression"}, "train"),
        ({"scale": [[0, 1]]}, "scale"),
        ({"settings": {"degree": 99}}, "degree"),
        ({"settings": {"loss": "mine"}}, "loss"),
        ({"settings": {"regularized": False, "strength": -1}}, "lam"),
        ({"scale": [[1, 0], [0, 1]]}, "scale"),
        ({"recipe": {"name": "moons", "count": 10**9}}, "recipe"),
        ({"view": {"bounds": {"left": 1, "right": 1, "bottom": 0, "top": 1}}}, "view"),
        ({"view": {"plane_view": {"pair": [1, 1]}}}, "view"),
        ({"format": "other"}, "not a regviz scene"),
    ],
)
def test_damage_is_named(fields, cause):
    with pytest.raises(InputError, match=cause):
        decode_scene(changed(**fields))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"train": {"x": [1], "y": [1, 2], "label": [1]}}, "train"),
        ({"test": {"x": [1], "y": [1], "label": [3]}}, "test"),
        ({"train": {"x": [None], "y": [1], "label": [1]}}, r"train\.x"),
        ({"train": {"x": [0] * 100_001}}, "100000"),
        ({"scale": []}, "scale"),
    ],
)
def test_damage_to_version_1_is_named(fields, cause):
    with pytest.raises(InputError, match=cause):
        decode_scene(json.dumps({"format": "regviz", "version": 1, **fields}).encode())


def test_a_curve_of_version_1_opens_as_regression_with_y_as_its_target():
    train = {"x": [-1, 0, 1], "y": [-1, 0.5, 2], "label": [1, 1, 1]}
    saved = {"format": "regviz", "version": 1, "scale": [[-2, 2]], "train": train}
    scene, _ = decode_scene(json.dumps(saved).encode())
    assert (scene.task, scene.input_count, scene.scale) == ("regression", 1, ((-2, 2),))
    assert (scene.train, scene.test) == (Points.of_curve(train["x"], train["y"]), Points.empty(1))


@settings(max_examples=300)
@given(st.data())
def test_any_edit_of_the_bytes_gives_a_scene_or_a_message(data):
    whole = (SAVED / "version_1.regviz").read_bytes()
    at = data.draw(st.integers(0, len(whole)))
    patch = data.draw(st.binary(max_size=3) | st.sampled_from([b"-", b"0", b"9e99", b"null", b"[]"]))
    try:
        scene, view = decode_scene(whole[:at] + patch + whole[at + data.draw(st.integers(0, 2)) :])
    except InputError as error:
        assert str(error)  # noqa: PT017
    else:
        solution = solve(SolveRequest(scene, view or View(), (50, 50), (50, 50)))
        assert solution.fit or solution.obstacle


def test_a_scene_is_known_by_content(tmp_path):
    (tmp_path / "scene.csv").write_bytes(b"\xef\xbb\xbf" + encode_scene(Scene(), View()))
    (tmp_path / "table.regviz").write_text("{x},{y},c\n1,2,0\n")
    assert is_scene_file(tmp_path / "scene.csv")
    assert read_scene(tmp_path / "scene.csv")[0] == Scene()
    assert not is_scene_file(tmp_path / "table.regviz")


def test_numpy_scalars_are_saved_as_plain_numbers():
    scene = clean_moons().configured(strength=np.float64(0.25), degree=np.int64(3))
    saved, view = decode_scene(encode_scene(scene, View(probe=Probe(np.float64(0.5), 1.0))))
    assert (saved.settings.strength, saved.settings.degree, view.probe.angle) == (0.25, 3, 0.5)
