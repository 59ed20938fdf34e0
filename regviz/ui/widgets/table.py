"""A small read-only table of words and numbers, which may change at every mouse move."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from regviz.ui.widgets.painting import LEFT
from regviz.ui.widgets.theme import BODY, colour, font, text_width

# Sizes in pixels, at the body font. All but the padding grow and shrink with the font.
_CELL_PADDING = 12
_LEAST_ROW_HEIGHT = 18
_MOST_ROW_HEIGHT = 26
_SMALLEST_FONT = 7


@dataclass(frozen=True)
class TableRow:
    """The texts of one row, and how they look. `fill` is the colour behind them."""

    cells: tuple[str, ...]
    text_colour: str
    bold: bool = False
    fill: str | None = None


class TextTable(QTableWidget):
    """A table that never scrolls: it takes the largest font, up to `largest_font`, at which it all fits.

    `name` is its accessible name. `least_width` is a width for every column, which keeps the columns still
    while their numbers change.
    """

    def __init__(self, name: str, *, least_width: int = 0, largest_font: int = BODY) -> None:
        super().__init__()
        self.titles: tuple[str, ...] = ()
        self.rows: list[TableRow] = []
        self._least_width = least_width
        self._largest_font = largest_font
        self.setAccessibleName(name)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.horizontalHeader().setDefaultAlignment(LEFT)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setSectionsClickable(False)

    def show_rows(self, titles: tuple[str, ...], rows: list[TableRow]) -> None:
        """Show these column titles, and rows with one cell for each title."""
        if titles == self.titles and rows == self.rows:
            return
        if titles != self.titles:
            self.setColumnCount(len(titles))
            self.setHorizontalHeaderLabels(list(titles))
        self.titles = titles
        self.rows = rows
        self.setRowCount(len(rows))
        self._fill()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fill()

    def _fill(self) -> None:
        """Fit the font, the columns and the rows to the widget, and bring every cell up to date."""
        if not self.rows:
            return
        size = self._fitting_font_size()
        widths = self._column_widths(size)
        spare = (self.width() - sum(widths)) // len(widths)
        for index, width in enumerate(widths):
            self.setColumnWidth(index, width + spare)
        row_height = min(_MOST_ROW_HEIGHT * size // BODY, self.height() // (len(self.rows) + 1))
        header = self.horizontalHeader()
        if header.font().pixelSize() != size - 1:
            header.setFont(font(size - 1))
        header.setFixedHeight(row_height)
        for row_index, row in enumerate(self.rows):
            self.setRowHeight(row_index, row_height)
            for column_index, text in enumerate(row.cells):
                item = self.item(row_index, column_index)
                if item is None:
                    item = QTableWidgetItem()
                    self.setItem(row_index, column_index, item)
                # Qt repaints only the cells in which one of these makes a change.
                item.setText(text)
                item.setFont(font(size, bold=row.bold))
                item.setForeground(colour(row.text_colour))
                item.setBackground(QBrush() if row.fill is None else colour(row.fill))

    def _fitting_font_size(self) -> int:
        tallest = BODY * self.height() // (_LEAST_ROW_HEIGHT * (len(self.rows) + 1))
        sizes = range(min(self._largest_font, tallest), _SMALLEST_FONT, -1)
        return next(
            (size for size in sizes if sum(self._column_widths(size)) <= self.width()), _SMALLEST_FONT
        )

    def _column_widths(self, size: int) -> list[int]:
        widths = []
        for index, title in enumerate(self.titles):
            cells = (text_width(row.cells[index], size, row.bold) for row in self.rows)
            widest = max(self._least_width * size // BODY, text_width(title, size - 1), *cells)
            widths.append(widest + _CELL_PADDING)
        return widths
