"""The table of ratings, with a row for each person and a column for each film."""

from __future__ import annotations

import numpy as np
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QBrush, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from regviz.core.arrays import Floats
from regviz.studies.bayes.ratings import FILMS, PEOPLE, RatingTable
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import Theme, blend, colour, font

_SHADE_PER_STAR = 0.08
# The limits of the font size, in pixels.
_LEAST_FONT = 8
_MOST_FONT = 22


class RatingsGrid(QTableWidget):
    """A read-only table whose cells and font grow with it, so that it never scrolls."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(PEOPLE, FILMS)
        self._theme = theme
        self._is_given = np.ones((PEOPLE, FILMS), dtype=bool)
        self._cells = {index: QTableWidgetItem() for index in np.ndindex(PEOPLE, FILMS)}
        for (person, film), cell in self._cells.items():
            cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            self.setItem(person, film, cell)
        self.setAccessibleName(tr("Table of ratings"))
        self.setToolTip(tr("Each row is a person and each column a film. Ratings run from 1 to 5 stars."))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setWordWrap(False)
        self.setStyleSheet("QTableView::item { padding: 0; }")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    def show_ratings(self, table: RatingTable, in_gaps: Floats | None) -> None:
        """Show the given ratings, and in the gaps these (people, films) predictions, or else the truth."""
        theme = self._theme
        self._is_given = table.given
        for index, cell in self._cells.items():
            stars = float(table.stars[index])
            if table.given[index]:
                cell.setText(number(stars))
                cell.setForeground(colour(theme.text))
                cell.setBackground(blend(theme.panel, theme.loss, _SHADE_PER_STAR * stars))
            else:
                cell.setText(number(stars) if in_gaps is None else _prediction_text(float(in_gaps[index])))
                cell.setForeground(colour(theme.validation))
                cell.setBackground(QBrush())
        self._fit_font()

    def minimumSizeHint(self) -> QSize:
        return QSize(20 * FILMS, 11 * PEOPLE)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_font()

    def _fit_font(self) -> None:
        # The widest text, such as −2.5, takes about 2.6 times the font size.
        size = int(min(self.width() / FILMS / 2.6, self.height() / PEOPLE / 1.3))
        size = min(max(size, _LEAST_FONT), _MOST_FONT)
        for index, cell in self._cells.items():
            cell.setFont(font(size, bold=not self._is_given[index]))


def _prediction_text(stars: float) -> str:
    # Adding 0 turns −0.0 into 0.0.
    rounded = round(stars, 1) + 0.0
    text = f"{rounded:.1f}" if abs(rounded) < 10 else f"{rounded:.0f}"
    return text.replace("-", "−")
