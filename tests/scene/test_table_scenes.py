"""Tables in scenes: their edits, their presets, and the files and exports that carry them."""

import csv
import json
from dataclasses import replace

import numpy as np
import pytest

from regviz.core.columns import DataColumn
from regviz.core.text import InputError
from regviz.files.loading import TableRequest, load_table, training_names
from regviz.files.scenes import decode_scene, encode_scene
from regviz.files.spreadsheet import points_csv, weights_csv
from regviz.lessons.lesson import Lesson, LessonStep, Stage
from regviz.lessons.reading import parse_lesson
from regviz.lessons.writing import encode_lesson
from regviz.scene.generators import Recipe, generate
from regviz.scene.needs import Needs
from regviz.scene.points import RED, Points
from regviz.scene.scene import Scene, first_scene
from regviz.scene.settings import Settings
from regviz.scene.table_presets import TABLES
from regviz.scene.view import View, with_home_bounds
from regviz.studies.solution import SolveRequest, solve
from tests.files.test_script import reproduced

COLUMNS = (DataColumn("age"), DataColumn("pet", categories=("cat", "dog", "eel")), DataColumn("share", "%"))


def pets(task="regression"):
    random = np.random.default_rng(1)
    inputs = np.column_stack(
        [random.normal(40, 9, 30), np.tile(np.eye(3), (10, 1))[:, 1:], random.random(30)]
    )
    y = inputs @ [0.1, 1, -1, 0] - 4 + random.standard_normal(30)
    points = Points(inputs, y if task == "regression" else np.sign(y))
    return Scene.of(points, Settings(strength=0.05), task, COLUMNS, DataColumn("cost"))


def narrow(task, input_count):
    train = pets(task).train
    return Scene.of(Points(train.inputs[:, [0, 3][:input_count]], train.targets), Settings(), task)


SCENES = [
    pets().with_random_split(0.2, 0),
    pets("classes").with_fit_options(degree=2, basis="legendre"),
    narrow("regression", 2),
    narrow("classes", 1).with_fit_options(degree=3),
    *(Scene.generated(Recipe.of_table(name), Settings(strength=0.1)) for name in TABLES),
]


@pytest.mark.parametrize("scene", [*SCENES, replace(first_scene(), axis_units=("%", "date"))])
def test_scene_files_and_lessons_keep_the_whole_scene(scene):
    view = with_home_bounds(View(plotted=(2, 0), picked=("points",)), scene)
    assert decode_scene(encode_scene(scene, view)) == (scene, view)
    lesson = Lesson("x", {"en": "x"}, (LessonStep({"en": "x"}, {"en": ""}, Stage(scene, view)),))
    stage = parse_lesson(encode_lesson(lesson).decode(), "x").steps[0].stage
    assert stage.scene.with_settings(scene.settings) == scene
    assert (stage.scene.fit_options(), stage.view.plotted) == (scene.fit_options(), view.plotted)


@pytest.mark.parametrize("scene", SCENES[:6])
def test_a_table_is_solved_and_copied_as_python(scene):
    solution = solve(SolveRequest(scene, View(), (300, 200), (300, 200)))
    assert (solution.fit.status, solution.boundary, len(solution.scores)) == (
        "optimal",
        None,
        scene.point_count,
    )
    assert solution.plane is not None
    assert not Needs(input_counts=(1, 2), offers_example=True).is_offered(scene)
    reproduced(scene)


def test_a_scene_file_with_two_categories_in_one_row_is_refused():
    fields = json.loads(encode_scene(pets(), View()))
    fields["train"]["inputs"][1][2] = 1
    with pytest.raises(InputError, match="train"):
        decode_scene(json.dumps(fields).encode())


def test_a_drag_edits_only_the_two_plotted_columns():
    scene = pets()
    moved = scene.moved(np.arange(30) == 2, np.array([0.5, -2]), (3, 4))
    change = moved.train.as_rows() - scene.train.as_rows()
    np.testing.assert_allclose(change[2], [0, 0, 0, 0.5, -2])
    assert np.count_nonzero(change) == 2
    assert scene.plotted_names((3, 4)) == ("share", "cost")
    assert scene.plotted_units((3, 1)) == ("%", "")


@pytest.mark.parametrize(("offset", "indicators"), [(0.4, [0, 1]), (0.6, [1, 0]), (9, [1, 0])])
def test_a_dragged_point_stays_in_one_category(offset, indicators):
    moved = pets().moved(np.arange(30) == 2, np.array([0, offset]))
    assert moved.train.inputs[2, 1:3].tolist() == indicators


def test_a_new_point_takes_the_other_columns_mean_or_baseline():
    scene = pets("classes")
    added = scene.added([7, 0.25], RED, as_test=False, plotted=(0, 3))
    assert added.train.as_rows()[-1].tolist() == [7, 0, 0, 0.25, RED]
    row = pets().added([1, 0.25], RED, as_test=True, plotted=(2, 3)).test.as_rows()[0]
    np.testing.assert_allclose(
        row, [scene.train.inputs[:, 0].mean(), 0, 1, 0.25, pets().train.targets.mean()]
    )


def test_the_degree_of_a_table_stays_within_the_limit():
    scene = Scene.generated(replace(Recipe.of_table("few_useful"), noise_columns=39), Settings(degree=3))
    assert (scene.settings.degree, scene.max_degree) == (1, 2)
    with pytest.raises(InputError, match="limit is 1,000"):
        scene.with_fit_options(degree=3)


@pytest.mark.parametrize("task", ["regression", "classes"])
def test_exported_points_open_again_as_a_test_set(task, tmp_path):
    scene = pets(task)
    scene = replace(scene, columns=(*COLUMNS[:2], DataColumn("share")))
    some = scene.train.subset(scene.train.inputs[:, 1] + scene.train.inputs[:, 2] > 0)
    (path := tmp_path / "pets.csv").write_bytes(points_csv(scene, some))
    assert load_table(TableRequest(path, training=training_names(scene))).dataset.points == some


def test_exported_weights_are_named_and_also_in_original_units():
    fit = pets().fitted()
    rows = list(csv.reader(weights_csv(pets(), fit).decode("utf-8-sig").splitlines()))
    assert [row[0] for row in rows[1:6]] == ["b", "age", "pet=dog", "pet=eel", "share"]
    assert [float(row[2]) for row in rows[1:6]] == [fit.original_intercept, *fit.original_weights]


@pytest.mark.parametrize("name", [name for name, preset in TABLES.items() if preset.task == "regression"])
def test_a_large_sample_recovers_a_presets_truth(name):
    recipe = replace(Recipe.of_table(name), count=2000, noise=0.001, noise_columns=6, correlation=0.7)
    scene = Scene.generated(recipe, Settings(regularized=False))
    deviations = scene.train.inputs.std(axis=0)
    np.testing.assert_allclose(scene.fitted().weights, scene.true_weights * deviations, atol=0.02)
    assert np.corrcoef(scene.train.inputs.T)[1, 5] == pytest.approx(0.7, abs=0.04)


def test_more_rows_and_more_noise_columns_keep_the_old_values():
    recipe = Recipe.of_table("few_useful")
    small, large = generate(recipe)[0], generate(replace(recipe, count=150, noise_columns=70))[0]
    np.testing.assert_array_equal(large.inputs[:100, :20], small.inputs)
    np.testing.assert_allclose(large.targets[:100], small.targets)
