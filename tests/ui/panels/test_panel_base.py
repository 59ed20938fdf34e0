"""What every panel gets from its base class: a working example, folded details and tooltips."""

from PySide6.QtCore import QPointF

from regviz.scene.scene import Scene, first_scene
from regviz.scene.settings import Settings
from regviz.studies.panel_options import OPTIONS
from regviz.studies.tune.options import MEASURE
from regviz.ui.plotting.legend import Legend, Stroke
from regviz.ui.widgets.theme import Theme


def test_a_blocked_panel_shows_an_example_that_leaves_the_scene_alone_until_it_is_adopted(start):
    empty = Scene.empty(Settings())
    user = start(empty)
    panel = user.visit("validation")
    example = panel.example
    assert example.isVisible()
    assert example.notice.text().startswith("An example, not your points.")
    assert example.panel.chart.series

    user.click(example.panel.best)
    user.click(example.panel.folds.measure.buttons["error"])
    user.settle()
    assert user.scene == empty
    assert user.model.option(MEASURE) == "error"

    user.click(example.adopt_button)
    user.settle()
    assert user.scene == example.model.scene
    assert user.scene.train == first_scene().train
    assert panel.chart.isVisible()
    assert not example.isVisible()
    user.model.undo()
    user.settle()
    assert user.scene == empty
    assert example.isVisible()


def test_details_unfold_and_are_remembered_as_an_option(user):
    panel = user.visit("validation")
    panel.details.set_text("residual 0")
    assert not panel.details.sentence.isVisible()
    user.settle()
    user.click(panel.details.button)
    assert panel.details.sentence.isVisible()
    assert user.model.option(OPTIONS["validation.details"])


def test_each_legend_entry_has_its_own_tooltip(qtbot):
    legend = Legend(Theme(), [(Stroke("#000"), "first", "One."), (Stroke("#000"), "second")])
    qtbot.addWidget(legend)
    legend.resize(300, 18)
    assert legend.tip_at(QPointF(30, 9)) == "One."
    assert legend.tip_at(QPointF(90, 9)) == ""
