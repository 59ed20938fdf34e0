"""Tables of many columns in the window."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt

from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene, first_table
from regviz.scene.settings import Settings
from regviz.scene.table_presets import TABLES
from regviz.ui.panels.lift.panel import LiftPanel
from regviz.ui.panels.table.weights import WeightsPanel
from regviz.ui.shell.dialogs.table import TableDialog
from tests.ui.driver import RIGHT

HOUSES = "area,age,garden,part,price\n" + "".join(
    f"{50 + row * 37 % 41},{row * 7 % 23},{'yes' if row % 3 else 'no'},"
    f"{'new' if row % 4 else 'old'},{row * 13 % 29}.5\n"
    for row in range(20)
)


def test_the_control_column_opens_a_table_and_undo_brings_the_plane_back(user):
    data = user.controls.data
    user.click(data.kind.buttons["table"])
    user.settle()
    assert type(user.panel("lift")) is WeightsPanel
    user.slide(data.rows["noise_columns"].slider, 100)
    user.slide(data.rows["correlation"].slider, 0.9)
    user.settle()
    assert len(user.panel("lift").chart.bars.names) == user.scene.input_count > 80
    assert np.corrcoef(user.scene.train.inputs[:, [0, 4]].T)[0, 1] > 0.8
    assert user.editor.y_axis.title == "y"
    for _ in range(3):
        user.keys("Ctrl+Z")
    user.settle()
    assert type(user.panel("lift")) is LiftPanel
    assert not any(panel.isVisible() for panel in user.window.findChildren(WeightsPanel))


def test_standardization_stays_off_for_a_new_sample(start):
    user = start(first_table())
    user.choose(user.controls.data.preset, "mixed_units")
    user.click(user.controls.standardized)
    user.click(user.controls.data.reseed)
    user.settle()
    assert (user.scene.is_scaled, user.model.fit.weights[0]) == (False, 0)
    assert user.sentence("lift").endswith("The columns are not standardized.")


def test_dragging_a_point_edits_the_two_chosen_columns_only(start):
    user = start(first_table())
    across, up = user.panel("points").columns.lists
    user.choose(across, 5)
    user.choose(up, 2)
    before = user.scene.train
    start_at = user.editor.position_of(7)
    user.drag(user.editor, start_at, start_at + QPoint(15, 10))
    changed = np.argwhere(user.scene.train.as_rows() != before.as_rows())
    assert changed.tolist() == [[7, 2], [7, 5]]


def test_a_bar_goes_on_the_axis_or_is_switched_off_and_zeros_stand_apart(start):
    user = start(first_table())
    user.settle()
    panel = user.panel("lift")
    chart = panel.chart
    is_zero = user.model.fit.weights[chart.terms_from_left()] == 0
    assert is_zero.tolist() == sorted(is_zero)
    user.click(chart, chart.centre_of(2).toPoint())
    user.settle()
    assert user.model.view.plane_view.pair == (3,)
    assert chart.bars.outlined == (2,)
    user.click(chart, chart.centre_of(1).toPoint(), RIGHT)
    user.click(panel.units.buttons["original"])
    user.settle()
    assert user.scene.settings.off == (1,)
    assert chart.bars.values == pytest.approx(user.model.fit.weights / user.scene.train.inputs.std(axis=0))
    assert chart.bars.true_values[:5].tolist() == [1, -0.8, 0.6, -0.4, 0]


def test_the_histograms_hold_every_point_on_its_side_and_the_slice_says_what_it_is(start):
    user = start(Scene.generated(Recipe.of_table("few_useful_classes"), Settings(strength=0.02)))
    user.settle()
    panel = user.panel("boundary")
    says_red = panel.chart.edges[:-1] >= 0
    red, blue = panel.chart.counts[1], panel.chart.counts[-1]
    assert red.sum() + blue.sum() == 200
    assert f"gets {red[~says_red].sum() + blue[says_red].sum():.0f} of 200" in user.sentence("boundary")
    user.click(panel.mode.buttons[True])
    assert panel.slice_plot.isVisible()
    assert user.sentence("boundary").startswith("Only a slice")


@pytest.mark.parametrize(("test_rows", "test_count"), [((3, "old"), 5), (0.3, 6)])
def test_the_dialog_chooses_many_inputs_and_the_test_rows(user, tmp_path, test_rows, test_count):
    (path := tmp_path / "houses.csv").write_text(HOUSES)
    user.window.files.open(path, ask=True)
    dialog = user.dialog(TableDialog)
    columns = dialog.columns
    user.click(columns.mode.buttons[True])
    user.choose(columns.label, None)
    user.choose(columns.target, 4)
    user.choose(columns.test_rows, test_rows)
    user.click(columns.inputs.tick_none)
    assert not dialog.open_button.isEnabled()
    user.click(columns.inputs.tick_all)
    columns.inputs.list.item(1).setCheckState(Qt.CheckState.Unchecked)
    user.confirm(dialog.open_button)
    part = ("part=old",) if test_rows == 0.3 else ()
    assert user.scene.input_names == ("area", "garden=yes", *part)
    assert (user.scene.target_column.name, len(user.scene.test)) == ("price", test_count)


@pytest.mark.parametrize(("noise_columns", "ends"), [(16, (1, 2)), (60, (0, 1))])
def test_the_sweep_of_the_degree_stays_within_the_limit_on_terms(start, noise_columns, ends):
    recipe = replace(Recipe.of_table("few_useful"), noise_columns=noise_columns)
    user = start(Scene.generated(recipe, Settings(strength=0.2)))
    assert user.model.sweep.range_of("degree") == ends
    user.click(user.controls.sweep_degree)
    assert user.model.sweep.swept == "degree"
    user.click(user.controls.sweep_degree)
    assert user.settle().status == "optimal"


def test_leaving_two_weights_of_a_table_switches_its_columns_on_and_keeps_the_degree(start):
    scene = first_table()
    user = start(scene.configured(off=tuple(range(2, scene.input_count))))
    user.click(user.panel("geometry").two_weights)
    assert user.scene == scene


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_geometry_plot_with_a_close_up_can_be_squeezed_flat(start):
    user = start(first_table())
    assert user.model.plane.close_ups[0] is not None
    plot = user.panel("geometry").plots()[0]
    plot.resize(300, 30)
    assert plot.area().height() == 8
    assert not plot.grab().isNull()


def test_the_descent_of_a_plane_is_not_drawn_with_the_test_points_of_a_table(user, monkeypatch):
    user.model.update_view(show_test=True)
    plot = user.visit("descent").plot
    with_descent = plot.grab().toImage()
    recipes = (replace(Recipe.of_table(name), count=30, noise_columns=3) for name in TABLES)
    table = next(Scene.generated(recipe, Settings()) for recipe in recipes if recipe.task == "classes")
    with monkeypatch.context() as patch:
        patch.setattr(user.model, "scene", table)
        drawn = plot.grab().toImage()
        patch.setattr(plot, "descent", None)
        assert drawn == plot.grab().toImage() != with_descent


def test_the_bars_keep_their_axis_during_a_drag_until_one_would_leave_it(start):
    user = start(replace(first_table(), recipe=None).configured(strength=1.5))
    chart, slider = user.panel("lift").chart, user.controls.lam.slider

    def handle_at(lam):
        return QPoint(round(slider.x_of(slider.scale.notch_of(lam))), slider.height() // 2)

    before = chart.bounds()
    user.press(slider, handle_at(1.5))
    user.move(slider, handle_at(2))
    user.settle()
    assert chart.bounds() == before
    user.move(slider, handle_at(0.05))
    weights = user.settle().weights
    assert chart.bounds().bottom < weights.min() < before.top < weights.max() < chart.bounds().top
