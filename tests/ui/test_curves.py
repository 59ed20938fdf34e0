from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from regviz import app
from regviz.cli import main
from regviz.model import edits
from regviz.scene.generators import CURVE_RECIPE
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.tune.options import FOLDS, SEED
from regviz.ui.shell.dialogs.table import TableDialog
from tests.ui.driver import User

PANELS = ("basis", "nested", "beliefs")
SINE = Scene.generated(CURVE_RECIPE, Settings(degree=10, penalty="l2", strength=0.001))
ROWS = "day,depth,site\n0.5,1.5,a\n1.5,2.25,b\n2.5,0.75,a\n3.5,4.5,b\n"


def test_copy_as_python_gives_the_fit_on_show(user):
    user.menu("python")
    names = {}
    exec(QGuiApplication.clipboard().text(), names)
    assert names["weights"] == pytest.approx(user.model.fit.weights, abs=1e-6)


def test_a_table_without_classes_opens_as_a_curve_and_takes_a_test_set(user, tmp_path):
    (train := tmp_path / "train.csv").write_text(
        ROWS.replace(",a", "").replace(",b", "").replace(",site", "")
    )
    (test := tmp_path / "test.csv").write_text("depth,day\n7.5,1\n8.5,2\n")
    user.window.files.open(train)
    dialog = user.dialog(TableDialog)
    assert (dialog.columns.label.currentText(), dialog.columns.red.isVisible()) == (
        "none: predict a number",
        False,
    )
    user.confirm(dialog.open_button)
    user.window.files.open(test, as_test=True)
    assert user.settle().task == "regression"
    assert (user.scene.axis_names, user.scene.test.as_rows().tolist()) == (
        ("day", "depth"),
        [[1, 7.5], [2, 8.5]],
    )


def test_any_table_can_be_read_as_a_curve(user):
    user.window.files.open(ROWS, ask=True)
    dialog = user.dialog(TableDialog)
    user.choose(dialog.columns.label, None)
    assert dialog.dataset.task == "regression"
    user.choose(dialog.columns.label, 2)
    assert (dialog.dataset.class_names, dialog.columns.red.isVisible()) == (("b", "a"), True)
    user.choose(dialog.columns.label, None)
    user.confirm(dialog.open_button)
    assert (user.scene.task, len(user.scene.train)) == ("regression", 4)


@pytest.mark.parametrize("panel", PANELS)
def test_a_curve_file_renders_as_vectors(qtbot, tmp_path, panel):
    (table := tmp_path / "rows.csv").write_text(ROWS)
    options = ["--curve", "--degree", "2", "--test", str(table), "--panel", panel]
    assert main(["render", str(table), *options, "-o", str(out := tmp_path / "out.svg")]) == 0
    assert ("<path" in out.read_text("utf-8"), "<image" in out.read_text("utf-8")) == (True, False)


def test_the_basis_panel_shows_what_scaling_prevents(start):
    user = start(SINE)
    panel = user.visit("basis")
    assert "High powers look alike" in user.sentence("basis")
    user.choose(panel.inputs, "wide")
    assert "reaches 1e40" in user.sentence("basis")
    assert panel.charts["monomial"].bounds().top > 1e40


def test_both_chains_follow_their_controls(start):
    user = start(SINE)
    panel = user.visit("nested")
    assert [view.heading.text() for view in panel.views] == ["degree 2", "degree 10, ≤ 3 terms", "degree 10"]
    widths = [view.chart.area().width() for view in panel.views]
    assert max(widths) - min(widths) <= 2
    user.click(panel.chain.buttons["budget"])
    assert "middle one is best" in user.sentence("nested")
    user.slide(panel.small.slider, 100)
    user.settle()
    assert [view.heading.text() for view in panel.views] == ["Σw² ≤ 10", "Σw² ≤ 100", "degree 10"]


def test_a_belief_helps_or_hurts_and_the_chart_sets_lambda(start):
    user = start(SINE.configured(basis="legendre"))
    chart = user.visit("beliefs").errors
    assert "“Smooth” helps" in user.sentence("beliefs")
    assert "“Symmetric” hurts" in user.sentence("beliefs")
    edits.generate(user.model, replace(CURVE_RECIPE, name="cosine"))
    assert "“Symmetric” helps" in user.sentence("beliefs")
    user.click(chart, [-5, chart.bounds().centre[1]])
    assert (lam := user.settle().lam) == pytest.approx(1e-5, rel=0.1)
    for _ in range(3):
        QTest.keyClick(chart, Qt.Key.Key_Right)
    assert user.settle().lam > 2 * lam


@pytest.mark.parametrize("options", [["--curve"], []])
def test_the_command_line_opens_a_curve_in_the_window(qtbot, monkeypatch, tmp_path, options):
    (table := tmp_path / "rows.txt").write_text("0 0.5 1 1.5 2\n1.5 2.5 0.5 3.5 2.25\n")
    users = []
    monkeypatch.setattr(app, "run", lambda window: users.append(User(window)) or 0)
    assert main([str(table), "--degree", "18", *options]) == 0
    [user] = users
    try:
        if not options:
            user.confirm(user.dialog(TableDialog).open_button)
        assert (user.scene.task, len(user.scene.train), user.scene.settings.degree) == ("regression", 5, 18)
    finally:
        user.leave()


def test_beliefs_are_cross_validated_with_the_folds_that_the_user_chose(start):
    user = start(Scene.of(SINE.train, SINE.settings, "regression").configured(degree=3))
    panel = user.visit("beliefs")
    errors = [panel.result.errors["plain"].tolist()]
    for option, value in ((FOLDS, 3), (SEED, 1)):
        user.model.set_option(option, value)
        user.settle()
        assert panel.result.errors["plain"].tolist() not in errors
        errors.append(panel.result.errors["plain"].tolist())
    assert panel.errors.y_axis.title == "3-fold validation loss"


def test_the_three_nested_charts_zoom_and_reset_together(start):
    user = start(SINE)
    charts = [view.chart for view in user.visit("nested").views]
    before = charts[0].bounds()
    QTest.keyClick(charts[1], Qt.Key.Key_Plus)
    for chart in charts:
        assert chart.is_moved
        assert chart.bounds().extent == pytest.approx(0.8 * before.extent)
    user.click(charts[2].reset_button)
    assert [chart.bounds() for chart in charts] == [before] * 3
