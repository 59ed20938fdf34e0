"""The example panels in docs/architecture.md work as they are written."""

import re
import sys
from pathlib import Path
from types import ModuleType

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.studies.tune import options
from regviz.ui.widgets.text import number
from regviz.ui.widgets.theme import THEMES
from tests.scenes import clean_moons
from tests.ui.driver import wait_until

PAGE = Path(__file__).parents[2] / "docs" / "architecture.md"


@pytest.fixture
def panel(request, qtbot, monkeypatch):
    defined = {}
    for path, code in re.findall(r"```python\n# (\S+)\.py\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL):
        module = ModuleType(path.replace("/", "."))
        if module.__name__ == options.__name__:
            vars(module).update(vars(options))
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(code, vars(module))
        defined.update(vars(module))
    model = SolverModel(clean_moons(), processes=False)
    qtbot.addWidget(panel := defined[request.param](model, THEMES["light"]))
    panel.resize(600, 400)
    panel.show()
    model.start()
    wait_until(lambda: model.is_idle)
    yield panel
    model.close()


@pytest.mark.parametrize("panel", ["NormsPanel"], indirect=True)
def test_it_draws_its_study_follows_a_click_and_explains_l0(panel):
    model, result, chart = panel.model, panel.result, panel.chart
    position = chart.pixel_map().point((-2, 1)).toPoint()
    QTest.mouseClick(panel.windowHandle(), Qt.MouseButton.LeftButton, pos=chart.mapTo(panel, position))
    wait_until(lambda: model.is_idle)
    assert model.fit.lam == pytest.approx(0.01, rel=0.05)
    assert panel.result is result
    assert number(np.linalg.norm(model.fit.weights)) in panel.sentence.text()
    expected = clean_moons().configured(strength=result.lams[10]).fitted()
    assert result.norms[10] == pytest.approx(np.linalg.norm(expected.weights), rel=1e-4)

    model.configure(Text("Change"), penalty="l0", degree=1)
    wait_until(lambda: model.is_idle)
    assert panel.accessibleDescription().startswith("L0 counts")


@pytest.mark.parametrize("panel", ["DegreesPanel"], indirect=True)
def test_the_panel_without_a_study_follows_the_fit(panel):
    model = panel.model
    model.configure(Text("Change"), penalty="l2", degree=3)
    wait_until(lambda: model.is_idle)
    assert panel.sentence.text() == "Nonzero weights: 9."
    model.configure(Text("Change"), penalty="l1", strength=10.0)
    wait_until(lambda: model.is_idle)
    assert panel.sentence.text() == "Nonzero weights: 0."
