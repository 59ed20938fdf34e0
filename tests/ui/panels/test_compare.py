"""The Compare panel, the snapshot and the conventions for λ, in the window and with `regviz render`."""

import json

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from regviz.cli import main
from regviz.scene.conventions import LambdaUnit
from regviz.scene.scene import first_curve, first_scene, first_table
from regviz.ui.panels.base.snapshot import snapshot_label
from regviz.ui.shell.export.animation import Animation
from regviz.ui.shell.status import status_text
from tests.ui.driver import wait_until


def weights_shown(panel):
    return [compared.fit.weights for compared in panel.result.fits]


@pytest.mark.parametrize(
    "scene", [first_scene(), first_curve(), first_curve().configured(degree=3, regularized=False)]
)
def test_it_opens_on_a_simple_a_good_and_an_overfitted_fit(start, scene):
    simple, good, flexible = start(scene).visit("compare").result.fits
    assert (good.verdict, flexible.verdict) == ("best", "overfits")
    assert simple.train_error > good.train_error > flexible.train_error
    assert simple.fit.weights.any()


@pytest.mark.parametrize(
    ("vary", "typed", "changes"),
    [
        ("lambda", "1e-3; 1/10", [{"lam": 1e-3}, {"lam": 0.1}]),
        ("budget", "1 2 3 4", [{"budget": budget} for budget in (1, 2, 3, 4)]),
        ("degree", "1, 4", [{"degree": 1}, {"degree": 4}]),
        ("penalty", "L1, l2", [{"penalty": "l1"}, {"penalty": "l2"}]),
    ],
)
def test_typed_values_give_those_fits_and_they_follow_a_dragged_point(start, vary, typed, changes):
    user = start(first_scene())
    panel = user.visit("compare")
    user.click(panel.vary.buttons[vary])
    user.type(panel.field, typed)
    user.settle()
    before, plot = user.scene, panel.cells[1].plot
    user.press(plot, plot.position_of(0))
    user.move(plot, plot.position_of(0) + QPoint(25, 30))
    user.settle()
    assert len(user.scene.train) == len(before.train)
    assert user.scene.train != before.train
    assert sum(cell.isVisible() for cell in panel.cells) == len(changes)
    for weights, options in zip(weights_shown(panel), changes, strict=True):
        assert weights == pytest.approx(user.scene.with_fit_options(**options).fitted().weights, abs=1e-4)
    user.release(plot)


def test_a_table_is_compared_by_its_weights_on_one_scale(start):
    user = start(first_table().without_test_points())
    panel = user.visit("compare")
    assert [compared.verdict for compared in panel.result.fits[:2]] == ["underfits", "best"]
    user.click(panel.vary.buttons["penalty"])
    user.type(panel.field, "l1, l2")
    user.settle()
    for cell, penalty in zip(panel.cells, ("l1", "l2"), strict=False):
        weights = user.scene.configured(penalty=penalty).fitted().weights
        assert cell.plot.bars.values == pytest.approx(weights, abs=1e-6)
        assert cell.in_use.text() == f"{np.count_nonzero(weights)} of {len(weights)} weights in use"
        assert cell.new.text().startswith("validation")
    assert panel.cells[0].plot.bounds().top == pytest.approx(panel.cells[1].plot.bounds().top, rel=0.05)
    user.click(panel.vary.buttons["degree"])
    user.settle()
    assert [compared.settings.degree for compared in panel.result.fits][:2] == [0, 1]


def test_the_command_line_compares_a_table(qapp, tmp_path):
    table, figure = tmp_path / "table.csv", tmp_path / "figure.svg"
    rows = np.random.default_rng(0).normal(size=(20, 4))
    np.savetxt(table, rows, delimiter=",", header="a,b,c,y", comments="")
    options = ["--columns", "all", "--target", "y", "--penalty", "l1", "--compare", "lambda=0.01,10"]
    assert main(["render", str(table), *options, "-o", str(figure)]) == 0
    assert figure.exists()


def test_bad_values_are_refused_and_the_fits_stay(start):
    user = start(first_scene())
    panel = user.visit("compare")
    result = panel.result
    for typed, cause in [("1", "two to four"), ("1, x", "not a number"), ("1, -1", "0 or more")]:
        user.type(panel.field, typed)
        user.settle()
        assert cause in user.message
        assert panel.result is result


def test_a_snapshot_stays_when_points_move_and_is_drawn_with_its_label(start):
    user = start(first_scene())
    weights = user.settle().weights
    user.keys("P")
    plot = user.panel("boundary").plot
    user.drag(plot, plot.position_of(0), plot.position_of(0) + QPoint(40, 30))
    assert user.settle().weights != pytest.approx(weights)
    assert user.model.snapshot.fit.weights == pytest.approx(weights)
    plot.grab()
    assert any(line.colour == plot.theme.other and len(line.xy) for line in plot.lines)
    assert snapshot_label(user.model).startswith("snapshot: L1, λ = ")
    user.keys("Shift+P")
    assert user.model.view.snapshot is None


def test_lambda_is_typed_and_read_in_the_chosen_convention(start):
    user = start(first_scene())
    controls, count = user.controls, len(user.scene.train)
    user.choose(controls.convention.choice, "ng")
    assert "Ng defines no λ for L1" in controls.convention.objective.text()
    user.click(controls.convention.match)
    user.type(controls.lam.field, "1")
    fit = user.settle()
    assert (fit.lam, fit.penalty_name, user.scene.is_scaled) == (pytest.approx(0.5 / count), "l2", False)
    assert "λ = 1 (Ng)" in status_text(user.model.solution, user.model.lambda_unit)
    assert "is Ng's 1." in user.sentence("geometry")

    plot = user.panel("boundary").plot
    user.click(plot, plot.area().topLeft() + QPoint(8, 8))
    assert user.settle().lam == pytest.approx(0.5 / (count + 1))
    assert controls.lam.field.text() == "1"

    chart = user.visit("validation").chart
    position = chart.cursor_position()
    assert chart.cursor_label(position) == "λ = 1"
    axis = chart.getPlotItem().getAxis("bottom")
    assert axis.tickStrings([position], 1.0, None) == ["1"]
    assert {"0.01", "1"} & set(axis.labels())


def test_the_command_line_takes_a_convention_and_a_comparison(qapp, tmp_path, capsys):
    table, figure = tmp_path / "points.csv", tmp_path / "figure.svg"
    table.write_text("a,b,class\n0,0,1\n1,0,0\n0,2,0\n1,1,1\n3,1,0\n")
    assert main(["fit", str(table), "--convention", "ng", "--lambda", "2", "--json"]) == 0
    output = capsys.readouterr()
    fields = json.loads(output.out)
    assert (fields["lam"], fields["convention_lam"]) == pytest.approx((2 / 10, 2))
    assert "--scale none" in output.err
    for arguments, cause in [
        (["fit", "--convention", "ng", "--penalty", "l1", "--lambda", "2"], "Ng defines no λ"),
        (["render", "--compare", "size=1,2", "-o", str(figure)], "--compare takes"),
    ]:
        with pytest.raises(SystemExit):
            main([*arguments, str(table)])
        assert cause in capsys.readouterr().err
    assert not figure.exists()
    assert main(["render", str(table), "--compare", "lambda=0.1,1", "-o", str(figure)]) == 0
    assert figure.exists()


def test_ngs_figure_gets_his_published_accuracy(start, course_data):
    user = start(first_scene())
    user.window.files.open(course_data / "ex2data2.txt")
    wait_until(lambda: user.scene.recipe is None)
    user.choose(user.controls.convention.choice, "ng")
    user.click(user.controls.convention.match)
    user.slide(user.controls.degree.slider, 6)
    panel = user.visit("compare")
    user.click(panel.vary.buttons["lambda"])
    user.type(panel.field, "0, 1, 100")
    user.settle()
    assert (panel.cells[1].heading.text(), panel.cells[1].train.text()) == (
        "λ = 1 (Ng)",
        "train error 16.9% (83.1% right)",
    )
    assert [compared.verdict for compared in panel.result.fits] == ["overfits", "best", "underfits"]


def test_a_sweep_of_lambda_is_given_in_the_convention():
    animation = Animation("lam", 1, 100, frames=3, unit=LambdaUnit(200, "Ng"))
    assert animation.values(first_scene(), (200, 200)) == pytest.approx([0.005, 0.05, 0.5])


def test_a_curve_is_not_drawn_from_the_comparison_of_a_table(start):
    user = start(first_table().without_test_points())
    user.visit("compare")
    user.menu("tune")
    user.click(user.controls.data.kind.buttons["regression"])
    user.settle()
    user.menu("compare")
    assert user.panel("compare").result is None
    user.settle()
    assert not user.panel("compare").result.scene.is_table
