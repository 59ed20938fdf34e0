"""The lists that choose a table's two axes, its column of classes, and the red and the blue class."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from regviz.core.problem import TaskName
from regviz.files.tables import ColumnRoles, ParsedTable
from regviz.files.tables.classes import default_classes
from regviz.files.tables.guessing import class_counts
from regviz.files.tables.messages import excerpt
from regviz.ui.widgets.buttons import ComboBox
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import CONTROL_HEIGHT

_LIST_WIDTH = 190


class RoleControls(QWidget):
    """With a `fixed_task`, as for a test set, the user cannot switch between classes and a curve."""

    changed = Signal()

    def __init__(self, table: ParsedTable, fixed_task: TaskName | None) -> None:
        super().__init__()
        self._table = table
        self._fixed_task = fixed_task
        self.x_column = ComboBox(tr("Horizontal axis"), {})
        self.y_column = ComboBox(tr("Vertical axis"), {})
        self.label = ComboBox(tr("Class column"), {})
        self.red = ComboBox(tr("Red class"), {})
        self.blue = ComboBox(tr("Blue class"), {})
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self.label.chosen.connect(self._offer_default_classes)
        for box in (self.x_column, self.y_column, self.label, self.red, self.blue):
            box.setFixedWidth(_LIST_WIDTH)
            box.chosen.connect(self.changed)
            label = Label(box.accessibleName())
            label.setFixedHeight(CONTROL_HEIGHT)
            self._form.addRow(label, box)

    def roles(self) -> ColumnRoles | None:
        """Return the chosen roles, or None while an axis has no column."""
        x, y = self.x_column.value, self.y_column.value
        if x is None or y is None:
            return None
        if self.label.value is None:
            return ColumnRoles((x,), y)
        return ColumnRoles((x, y), self.label.value, self.red.value, self.blue.value)

    def show_roles(self, table: ParsedTable, roles: ColumnRoles | None) -> None:
        """Offer the columns of this table, and select these roles."""
        self._table = table
        numeric = {column.index: excerpt(column.name) for column in table.columns if column.is_numeric}
        labels: dict[int | None, str] = {}
        if self._fixed_task != "regression":
            labels |= {column.index: excerpt(column.name) for column in table.columns if column.categories}
        if self._fixed_task != "classes":
            labels[None] = tr("none: a curve")
        self.x_column.set_options(numeric)
        self.y_column.set_options(numeric)
        self.label.set_options(labels)
        self.x_column.value, self.y_column.value = roles.numeric_columns if roles else (None, None)
        if roles is None or roles.positive is None:
            self.label.value = None
            self._show_class_lists(False)
        else:
            self.label.value = roles.target
            self._offer_classes(roles.positive, roles.negative)

    def _offer_default_classes(self) -> None:
        if self.label.value is None:
            self._show_class_lists(False)
        else:
            self._offer_classes(*default_classes(class_counts(self._table.columns[self.label.value])))

    def _offer_classes(self, red: str, blue: str | None) -> None:
        label = self._table.columns[self.label.value]
        counts = label.categories | label.missing_words
        # A test set may lack one of the training set's classes.
        counts |= {name: 0 for name in (red, blue) if name is not None and name not in counts}
        classes: dict[str | None, str] = {
            name: f"{excerpt(name)} ({count:,})" for name, count in counts.items()
        }
        self.red.set_options(classes)
        self.blue.set_options({**classes, None: tr("all the others")})
        self.red.value = red
        self.blue.value = blue
        self._show_class_lists(True)

    def _show_class_lists(self, is_shown: bool) -> None:
        for box in (self.red, self.blue):
            self._form.setRowVisible(box, is_shown)
