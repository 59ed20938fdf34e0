"""The list in which the user ticks any number of input columns."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from regviz.files.tables import ColumnKind, ParsedTable
from regviz.files.tables.messages import excerpt
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.text import tr

_WIDTH = 200


class InputList(QWidget):
    """Has a row for each of the table's columns. Those that have another role, or are empty, are hidden."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._order: list[int] = []
        self._empty: set[int] = set()
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Inputs"))
        self.tick_all = Button(tr("All"), lambda: self._tick_shown(Qt.CheckState.Checked))
        self.tick_none = Button(tr("None"), lambda: self._tick_shown(Qt.CheckState.Unchecked))
        self.setLayout(column(row(Label(tr("Inputs")), 1, self.tick_all, self.tick_none), self.list, gap=4))
        self.setFixedWidth(_WIDTH)
        self.list.itemChanged.connect(self.changed)

    def show_columns(self, table: ParsedTable, ticked: Iterable[int]) -> None:
        """List the table's columns, and tick these. `inputs` keeps their order, as a test set must."""
        ticked = list(ticked)
        self._order = list(dict.fromkeys([*ticked, *range(len(table.columns))]))
        self._empty = {each.index for each in table.columns if each.kind is ColumnKind.EMPTY}
        self.list.clear()
        for table_column in table.columns:
            item = QListWidgetItem(excerpt(table_column.name))
            is_ticked = table_column.index in ticked
            item.setCheckState(Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked)
            self.list.addItem(item)

    def exclude(self, taken: Iterable[int | None]) -> None:
        """Hide the columns that have another role, and show all others."""
        hidden = {*taken, *self._empty}
        for index in range(self.list.count()):
            self.list.setRowHidden(index, index in hidden)

    def inputs(self) -> list[int]:
        """Return the indices of the columns that are shown and ticked."""
        shown = (index for index in self._order if not self.list.isRowHidden(index))
        return [index for index in shown if self.list.item(index).checkState() == Qt.CheckState.Checked]

    def _tick_shown(self, state: Qt.CheckState) -> None:
        self.list.blockSignals(True)
        for index in range(self.list.count()):
            self.list.item(index).setCheckState(state)
        self.list.blockSignals(False)
        self.changed.emit()
