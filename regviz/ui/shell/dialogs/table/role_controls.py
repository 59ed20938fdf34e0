"""The controls that choose a table's inputs, its target or classes, and its test rows."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from regviz.core.problem import TaskName
from regviz.files.tables import ColumnRoles, ParsedTable, usable_inputs, with_inputs
from regviz.files.tables.classes import default_classes
from regviz.files.tables.guessing import class_counts
from regviz.files.tables.messages import excerpt
from regviz.ui.shell.dialogs.table.input_list import InputList
from regviz.ui.widgets.buttons import ComboBox, SegmentedControl
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.text import percent, tr
from regviz.ui.widgets.theme import CONTROL_HEIGHT

_LIST_WIDTH = 190
# The shares of the rows that can be set aside at random.
_TEST_SHARES = (0.2, 0.3, 0.5)


class RoleControls(QWidget):
    """Chooses two columns for a plane or a curve, or with `mode` set any number of inputs for a table.

    With a `fixed_task`, as for a test set, the user cannot switch the task or set rows aside.
    """

    changed = Signal()

    def __init__(self, table: ParsedTable, fixed_task: TaskName | None) -> None:
        super().__init__()
        self._table = table
        self._fixed_task = fixed_task
        self.mode = SegmentedControl({False: tr("two columns"), True: tr("many columns")}, stretch=True)
        self.x_column = ComboBox(tr("Horizontal axis"), {})
        self.y_column = ComboBox(tr("Vertical axis"), {})
        self.label = ComboBox(tr("Class column"), {})
        self.target = ComboBox(tr("Number to predict"), {})
        self.red = ComboBox(tr("Red class"), {})
        self.blue = ComboBox(tr("Blue class"), {})
        self.test_rows = ComboBox(tr("Test rows"), {})
        self.inputs = InputList()
        self._form = QFormLayout()
        self._form.addRow(self.mode)
        self.label.chosen.connect(self._offer_default_classes)
        for box in (
            self.x_column,
            self.y_column,
            self.label,
            self.target,
            self.red,
            self.blue,
            self.test_rows,
        ):
            box.setFixedWidth(_LIST_WIDTH)
            box.chosen.connect(self._follow_choice)
            label = Label(box.accessibleName())
            label.setFixedHeight(CONTROL_HEIGHT)
            self._form.addRow(label, box)
        self.setLayout(row(self._form, self.inputs, gap=12))
        self.mode.chosen.connect(self._follow_choice)
        self.inputs.changed.connect(self.changed)
        self._form.setRowVisible(self.mode, fixed_task is None)
        self._form.setRowVisible(self.test_rows, fixed_task is None)

    @property
    def has_many_inputs(self) -> bool:
        return bool(self.mode.value)

    @property
    def test_share(self) -> float | None:
        """The share of the rows to set aside at random, if that is how the test rows are chosen."""
        return self.test_rows.value if self.test_rows.value in _TEST_SHARES else None

    def roles(self) -> ColumnRoles | None:
        """Return the chosen roles, or None while a column is missing."""
        roles = self._table_roles() if self.has_many_inputs else self._plane_roles()
        return None if roles is None else replace(roles, test_rows=self._marker)

    def show_roles(self, table: ParsedTable, roles: ColumnRoles | None) -> None:
        """Offer the columns of this table, and select these roles."""
        self._table = table
        numeric = {column.index: excerpt(column.name) for column in table.columns if column.is_numeric}
        labels: dict[int | None, str] = {}
        if self._fixed_task != "regression":
            labels |= {column.index: excerpt(column.name) for column in table.columns if column.categories}
        if self._fixed_task != "classes":
            labels[None] = tr("none: predict a number")
        for box in (self.x_column, self.y_column, self.target):
            box.set_options(numeric)
        self.label.set_options(labels)
        self._offer_test_rows(None if roles is None else roles.test_rows)
        is_table = roles is not None and (len(roles.numeric_columns) != 2 or bool(roles.categorical))
        if roles is not None and (is_table or self.has_many_inputs):
            self.mode.value = True
            self.inputs.show_columns(table, roles.inputs)
        else:
            self.inputs.show_columns(table, usable_inputs(table))
        self.x_column.value, self.y_column.value = [*(roles.numeric_columns if roles else ()), None, None][:2]
        self.target.value = max(numeric, default=None)
        if roles is None or roles.positive is None:
            self.label.value = None
            if roles is not None:
                self.target.value = roles.target
        else:
            self.label.value = roles.target
            self._offer_classes(roles.positive, roles.negative)
        self._show_lists_in_use()

    @property
    def _marker(self) -> tuple[int, str] | None:
        """The column and the value in it that mark the test rows, if that is how they are chosen."""
        return self.test_rows.value if isinstance(self.test_rows.value, tuple) else None

    def _plane_roles(self) -> ColumnRoles | None:
        x, y = self.x_column.value, self.y_column.value
        if x is None or y is None:
            return None
        if self.label.value is None:
            return ColumnRoles((x,), y)
        return ColumnRoles((x, y), self.label.value, self.red.value, self.blue.value)

    def _table_roles(self) -> ColumnRoles | None:
        inputs = self.inputs.inputs()
        if not inputs or (self.label.value is None and self.target.value is None):
            return None
        if self.label.value is None:
            return with_inputs(ColumnRoles((), self.target.value), self._table, inputs)
        roles = ColumnRoles((), self.label.value, self.red.value, self.blue.value)
        return with_inputs(roles, self._table, inputs)

    def _offer_test_rows(self, marker: tuple[int, str] | None) -> None:
        choices: dict[object, str] = {None: tr("none")}
        choices |= {share: tr("{share} at random", share=percent(share)) for share in _TEST_SHARES}
        for column in self._table.columns:
            # A marker has two values, or three where it also sets validation rows apart.
            if len(column.categories) in (2, 3):
                name = excerpt(column.name)
                choices |= {
                    (column.index, value): f"{name} = {excerpt(value)}" for value in column.categories
                }
        chosen = marker or self.test_share
        self.test_rows.set_options(choices)
        self.test_rows.value = chosen

    def _follow_choice(self) -> None:
        self._show_lists_in_use()
        self.changed.emit()

    def _show_lists_in_use(self) -> None:
        has_classes = self.label.value is not None
        for box in (self.x_column, self.y_column):
            self._form.setRowVisible(box, not self.has_many_inputs)
        for box in (self.red, self.blue):
            self._form.setRowVisible(box, has_classes)
        self._form.setRowVisible(self.target, self.has_many_inputs and not has_classes)
        self.inputs.setVisible(self.has_many_inputs)
        target = self.label.value if has_classes else self.target.value
        self.inputs.exclude([target, None if self._marker is None else self._marker[0]])

    def _offer_default_classes(self) -> None:
        if self.label.value is not None:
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
