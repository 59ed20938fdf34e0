"""Rows of a table as they were understood, under each column's name, kind and role."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from regviz.files.tables import ColumnKind, ColumnRoles, LeftOut, ParsedTable, TableColumn
from regviz.files.tables.messages import excerpt
from regviz.scene.units import date_or_time
from regviz.ui.widgets.painting import LEFT
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import Theme, colour

_MOST_ROWS = 50
_MOST_COLUMNS = 200
_LONGEST_LINE = 120
_ROW_HEIGHT = 22
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class RowsView(QTableWidget):
    """Each row is headed by its line number and, if it was left out, the reason."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.setAccessibleName(tr("Rows of the table"))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().setMinimumSectionSize(_ROW_HEIGHT)
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.horizontalHeader().setDefaultAlignment(LEFT)

    def show_rows(
        self, table: ParsedTable, roles: ColumnRoles | None, left_out: LeftOut, *, only_left_out: bool
    ) -> None:
        """Show the first rows of the table, or the first of those that were left out."""
        reasons = {
            **dict.fromkeys(left_out.missing[:_MOST_ROWS], tr("missing value")),
            **dict.fromkeys(left_out.other_classes[:_MOST_ROWS], tr("other class")),
        }
        # A transposed table counts its rows along the file's lines, so the two cannot be shown together.
        other_lines = {} if table.is_transposed else table.other_lines
        reasons |= dict.fromkeys(list(other_lines)[:_MOST_ROWS], tr("not data"))
        if only_left_out:
            lines = sorted(reasons)[:_MOST_ROWS]
        else:
            # A long preamble must not push the data out of sight.
            first_data = table.line_numbers[:_MOST_ROWS]
            above = [line for line in other_lines if line < first_data[0]][-2:]
            lines = sorted({*above, *first_data, *(line for line in reasons if line > first_data[0])})[
                :_MOST_ROWS
            ]

        role_names = _role_names(roles)
        columns = [each for each in table.columns if each.index < _MOST_COLUMNS or each.index in role_names]
        self.clear()
        self.clearSpans()
        self.setRowCount(len(lines))
        self.setColumnCount(len(columns))
        self.setHorizontalHeaderLabels([_heading(each, role_names.get(each.index)) for each in columns])
        self.setVerticalHeaderLabels([f"{line}  {reasons.get(line, '')}".strip() for line in lines])
        for row, line in enumerate(lines):
            if line not in other_lines:
                self._fill_row(
                    row, bisect_left(table.line_numbers, line), columns, role_names, line in reasons
                )
        self.resizeColumnsToContents()
        for row, line in enumerate(lines):
            if line in other_lines:
                self._put(row, 0, excerpt(other_lines[line], _LONGEST_LINE), self._theme.muted)
                if len(columns) > 1:
                    self.setSpan(row, 0, 1, len(columns))

    def _fill_row(
        self,
        row: int,
        index: int,
        columns: Sequence[TableColumn],
        role_names: dict[int, str],
        is_left_out: bool,
    ) -> None:
        theme = self._theme
        for position, column in enumerate(columns):
            is_in_use = column.index in role_names and not is_left_out
            is_unreadable = column.is_numeric and math.isinf(column.numbers[index])
            text_colour = theme.text if is_in_use else theme.muted
            item = self._put(
                row, position, _understood(column, index), theme.warning if is_unreadable else text_colour
            )
            item.setBackground(colour(theme.sunken if is_in_use else theme.panel))
            if column.is_numeric:
                item.setTextAlignment(_RIGHT)

    def _put(self, row: int, position: int, text: str, text_colour: str) -> QTableWidgetItem:
        item = QTableWidgetItem(text)
        item.setForeground(colour(text_colour))
        self.setItem(row, position, item)
        return item


def _role_names(roles: ColumnRoles | None) -> dict[int, str]:
    if roles is None:
        return {}
    target = tr("classes") if roles.task == "classes" else tr("target")
    marker = {} if roles.test_rows is None else {roles.test_rows[0]: tr("test rows")}
    return {**dict.fromkeys(roles.inputs, tr("input")), roles.target: target, **marker}


def _heading(column: TableColumn, role_name: str | None) -> str:
    role = f"► {role_name}" if role_name else tr("not used")
    return f"{excerpt(column.name)}\n{_kind_name(column)}\n{role}"


def _kind_name(column: TableColumn) -> str:
    if column.is_id and column.kind is not ColumnKind.DATE:
        return tr("ids")
    if column.is_constant:
        return tr("constant")
    if column.kind is ColumnKind.NUMBER and column.unit:
        return tr("numbers in {unit}", unit=column.unit)
    names = {
        ColumnKind.NUMBER: tr("numbers"),
        ColumnKind.DATE: tr("dates"),
        ColumnKind.TIME: tr("times"),
        ColumnKind.CATEGORY: tr("{count} categories", count=len(column.categories)),
        ColumnKind.TEXT: tr("text"),
        ColumnKind.MIXED: tr("partly text"),
        ColumnKind.EMPTY: tr("empty"),
    }
    return names[column.kind]


def _understood(column: TableColumn, index: int) -> str:
    """Return the value that a cell was read as, without thousands marks, or else the cell's own text."""
    if not column.is_numeric or not math.isfinite(value := column.numbers[index]):
        return excerpt(column.cells[index])
    return date_or_time(value, column.unit) or f"{value:.12g}"
