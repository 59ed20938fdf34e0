"""The list of numbers that a lesson can name, and an editor for conditions on them."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from regviz.core.text import InputError
from regviz.lessons.facts import FACTS, Condition, operand_text
from regviz.scene.view import View
from regviz.studies.panel_options import OPTIONS
from regviz.ui.widgets.buttons import Button, ComboBox
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.text import tr

_COMPARISONS = {"==": "=", "!=": "≠", "<": "<", "<=": "≤", ">": ">", ">=": "≥"}


def number_names(view: View) -> dict[str, str]:
    """Return a label for each number that a step with this view can name, by the number's name."""
    meanings = {
        "lambda": tr("The penalty's strength λ"),
        "budget": tr("The budget C"),
        "degree": tr("The degree"),
        "mistakes": tr("Misclassified training points"),
        "train_error": tr("Training error, from 0 to 1"),
        "test_error": tr("Test error, from 0 to 1"),
        "loss": tr("Training loss"),
        "test_loss": tr("Test loss"),
        "zeros": tr("Weights that are 0"),
        "nonzero": tr("Weights that are not 0"),
        "weights": tr("Number of weights"),
        "points": tr("Number of training points"),
        "w1": tr("The first weight"),
        "w2": tr("The second weight"),
        "intercept": tr("The intercept b"),
        "norm": tr("The length of the weight vector"),
        "largest": tr("The largest size of a weight"),
        "used": tr("The penalty Ω(w)"),
        "objective": tr("Loss plus penalty"),
        "prior_width": tr("The prior's width"),
        "l1_share": tr("The share of L1, from 0 to 1"),
        "l2_share": tr("The share of L2, from 0 to 1"),
        "support": tr("Number of support vectors"),
        "optimal": tr("1 if the fit is optimal"),
        "unbounded": tr("1 if the weights grow without bound"),
    }
    labels = {name: f"{meaning}  ({name})" for name, meaning in meanings.items()}
    options = [
        name
        for name, option in OPTIONS.items()
        if name.partition(".")[0] in view.picked and not isinstance(option.read({}), str)
    ]
    return labels | {name: name for name in (*FACTS, *options) if name not in labels}


class ConditionRow(QWidget):
    """Edits one condition. `condition` is the last valid one, and `edited` is emitted when it changes."""

    edited = Signal()

    def __init__(self, condition: Condition, names: dict[str, str]) -> None:
        super().__init__()
        self.condition = condition
        left = operand_text(condition.left)
        self.name = ComboBox(tr("Number to compare"), names if left in names else {left: left, **names})
        self.name.value = left
        self.comparison = ComboBox(tr("Comparison"), _COMPARISONS)
        self.comparison.value = condition.comparison
        self.value = QLineEdit(operand_text(condition.right), maxLength=40)
        self.value.setAccessibleName(tr("Value to compare with"))
        self.value.setFixedWidth(100)
        self.remove = Button(tr("Remove this condition"), icon="close")
        self.warning = Label(role="warning")
        layout = row(self.name, self.comparison, self.value, self.remove, self.warning)
        layout.setStretchFactor(self.warning, 1)
        self.setLayout(layout)
        for signal in (self.name.chosen, self.comparison.chosen, self.value.textChanged):
            signal.connect(self._read)

    def _read(self) -> None:
        try:
            self.condition = Condition.parse(f"{self.name.value} {self.comparison.value} {self.value.text()}")
        except InputError:
            self.warning.set_text(tr("Type a number, such as 0.1."))
            return
        self.warning.set_text("")
        self.edited.emit()


class ConditionList(QWidget):
    """Edits a list of at least `least` conditions. `edited` carries them all after each change."""

    edited = Signal(object)

    def __init__(self, add_text: str, least: int = 0) -> None:
        super().__init__()
        self.rows: list[ConditionRow] = []
        self._least = least
        self._names: dict[str, str] = {}
        self.add = Button(add_text, self._add_condition)
        self._row_layout = column()
        self.setLayout(column(self._row_layout, row(self.add, 1)))

    def show_conditions(self, conditions: tuple[Condition, ...], view: View) -> None:
        """Show these conditions, which belong to a step with this view."""
        self._names = number_names(view)
        for old_row in list(self.rows):
            self._delete_row(old_row)
        for condition in conditions:
            self._add_row(condition)

    def _add_row(self, condition: Condition) -> None:
        new_row = ConditionRow(condition, self._names)
        new_row.edited.connect(self._report)
        new_row.remove.clicked.connect(partial(self._remove_condition, new_row))
        self.rows.append(new_row)
        self._row_layout.addWidget(new_row)
        self._enable_removal()

    def _delete_row(self, old_row: ConditionRow) -> None:
        self.rows.remove(old_row)
        old_row.hide()
        old_row.deleteLater()
        self._enable_removal()

    def _enable_removal(self) -> None:
        for condition_row in self.rows:
            condition_row.remove.setEnabled(len(self.rows) > self._least)

    def _add_condition(self) -> None:
        self._add_row(Condition("zeros", ">=", 1.0))
        self._report()

    def _remove_condition(self, old_row: ConditionRow) -> None:
        self._delete_row(old_row)
        self._report()

    def _report(self) -> None:
        self.edited.emit(tuple(condition_row.condition for condition_row in self.rows))
