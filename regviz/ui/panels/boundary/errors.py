"""The training error and the test error, in large figures."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from regviz.studies.curves.rounding import negligible_error
from regviz.studies.solution import Solution
from regviz.ui.panels.boundary.text import spell_error
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.painting import RIGHT
from regviz.ui.widgets.text import tooltip, tr

# In pixels.
_FONT_SIZE = 20
_HEIGHT = 21
# The labels are as wide as this text, so that nothing moves when the numbers change.
_WIDEST_VALUE = "0.00888"


class ErrorReadout(QWidget):
    """One slim row. For a curve it shows the mean squared errors, and calls them losses."""

    def __init__(self) -> None:
        super().__init__()
        self._train_caption = Label(tr("train error"), align=RIGHT)
        self._test_caption = Label(tr("test error"), align=RIGHT)
        self.train = Label(_WIDEST_VALUE, size=_FONT_SIZE, bold=True, role="loss")
        self.test = Label(_WIDEST_VALUE, size=_FONT_SIZE, bold=True, role="test")
        train_tip = tooltip(tr("How wrong the fit is on the points that it learned from."))
        test_tip = tooltip(tr("How wrong the fit is on new points that it never saw. This is what counts."))
        for caption, value, tip in (
            (self._train_caption, self.train, train_tip),
            (self._test_caption, self.test, test_tip),
        ):
            # In a narrow panel the values give up their spare room, so that the captions stay whole.
            caption.setMinimumWidth(caption.sizeHint().width())
            caption.setToolTip(tip)
            value.setToolTip(tip)
            value.setFixedHeight(_HEIGHT)
            value.set_text("–")
        self.setLayout(row(self._train_caption, self.train, self._test_caption, self.test, gap=4))
        self.setFixedHeight(_HEIGHT)

    def show_errors(self, solution: Solution) -> None:
        """Show this solution's errors, with a dash for one that it does not have."""
        is_regression = solution.scene.task == "regression"
        self._train_caption.set_text(tr("train loss") if is_regression else tr("train error"))
        self._test_caption.set_text(tr("test loss") if is_regression else tr("test error"))
        train_error, test_error = solution.errors
        if is_regression and train_error and train_error <= negligible_error(solution.scene.train.targets):
            train_error = 0.0
        for label, error in ((self.train, train_error), (self.test, test_error)):
            label.set_text("–" if error is None else spell_error(solution.scene, error))
            label.setEnabled(error is not None)
