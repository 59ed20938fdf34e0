import csv
import io
from dataclasses import replace

import pytest

from regviz.files.loading import TableRequest, load_table, scene_of
from regviz.files.spreadsheet import points_csv, weights_csv
from regviz.files.tables import extract
from regviz.scene.generators import CURVE_RECIPE
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from tests.scenes import clean_moons


def cells(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


@pytest.mark.parametrize("class_names", [None, ("no", "yes"), ("-1", "+1"), ("是", "否")])
def test_exported_points_open_again_unchanged_and_without_a_question(tmp_path, class_names):
    scene = replace(clean_moons(), axis_names=("密度", "size, mm"), class_names=class_names)
    (path := tmp_path / "points.csv").write_bytes(points_csv(scene, scene.train))
    dataset = load_table(TableRequest(path)).dataset
    assert (dataset.points, dataset.axis_names) == (scene.train, scene.axis_names)


@pytest.mark.parametrize("name", ["=1+1", "+cmd|x", "-2+3", "@SUM(A1)", " =A1", "\t=A1"])
def test_a_name_like_a_formula_stays_text(name):
    scene = replace(clean_moons(), axis_names=(name, "y"), class_names=(name, "-1"))
    header, red, blue, *_ = cells(points_csv(scene, scene.train))
    assert (header[0], red[3], blue[3]) == (f"'{name}", f"'{name}", "-1")
    assert cells(weights_csv(scene, scene.fitted()))[-3][0].startswith("'")


def test_weights_keep_every_digit_and_their_map():
    fit = clean_moons().fitted()
    values = {term: float(value) for term, value in cells(weights_csv(clean_moons(), fit))[1:]}
    assert [values[name] for name in ("b", *fit.feature_names)] == [fit.intercept, *fit.weights]
    assert (values["x₂ at u₂ = -1"], values["x₂ at u₂ = 1"]) == fit.scale[1]


def test_a_curve_is_two_columns_and_its_map_has_one_axis():
    scene = Scene.generated(replace(CURVE_RECIPE, name="wide_sine"), Settings())
    loaded = load_table(TableRequest(points_csv(scene, scene.train).decode("utf-8-sig")))
    dataset = extract(loaded.table, loaded.roles)
    assert (dataset.points, dataset.axis_names, dataset.task) == (scene.train, ("x", "y"), "regression")
    assert cells(weights_csv(scene, scene.fitted()))[-1] == ["x at u = 1", "10000.0"]


def test_dates_are_exported_as_dates():
    text = "day,size,label\n2024-03-01,1.5,red\n2024-03-02 06:30,2.5,blue\n"
    scene = scene_of(load_table(TableRequest(text)).dataset, Settings())
    assert [row[0] for row in cells(points_csv(scene, scene.train))] == [
        "day",
        "2024-03-01",
        "2024-03-02 06:30",
    ]
