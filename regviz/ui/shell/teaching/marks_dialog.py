"""The dialog that shows a class's marks as they are graded."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPushButton, QTableWidget, QTableWidgetItem, QWidget

from regviz.lessons.lesson import Lesson
from regviz.lessons.marks import marks_csv, marks_table
from regviz.model.grading import Grader
from regviz.ui.shell.teaching.text import choice_wordings, in_current_language
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.text import tr, translate

_WIDEST_COLUMN = 200
_SCROLL_BAR_WIDTH = 16


class MarksDialog(QDialog):
    """Grades these files, and shows the table of marks. Closing it stops that. The caller connects `save`."""

    def __init__(self, parent: QWidget, lesson: Lesson, paths: list[Path]) -> None:
        super().__init__(parent)
        self.grader = Grader(lesson, paths, choice_wordings, self)
        self.status = Label()
        self.table = QTableWidget()
        self.table.setAccessibleName(tr("Marks"))
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.table.setTabKeyNavigation(False)
        self.table.verticalHeader().hide()
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.save = QPushButton(tr("Save as CSV…"))
        self.save.setEnabled(False)
        close = QPushButton(tr("Close"), autoDefault=False)
        close.clicked.connect(self.reject)
        bottom = row(self.status, self.save, close)
        bottom.setStretch(0, 1)
        layout = column(self.table, bottom, gap=8)
        self.setLayout(layout)
        layout.setContentsMargins(12, 12, 12, 12)
        self.setWindowTitle(tr("Marks for {title}", title=in_current_language(lesson.title)))
        self.resize(1180, 560)
        self.grader.progressed.connect(self._show_progress)
        self.grader.finished.connect(self._show_marks)
        self.finished.connect(self.grader.close)
        self._show_progress()

    def csv(self) -> bytes:
        """Return the marks as a CSV file in the window's language."""
        return marks_csv(*marks_table(self.grader.lesson, self.grader.files, translate))

    def _show_progress(self) -> None:
        done, total = len(self.grader.files), len(self.grader.paths)
        self.status.set_text(tr("Grading… {done} of {total} files are done.", done=done, total=total))

    def _show_marks(self) -> None:
        titles, rows = marks_table(self.grader.lesson, self.grader.files, translate)
        self.table.setColumnCount(len(titles))
        self.table.setRowCount(len(rows))
        self.table.setHorizontalHeaderLabels(titles)
        for row_index, cells in enumerate(rows):
            for column_index, cell in enumerate(cells):
                self.table.setItem(row_index, column_index, QTableWidgetItem(str(cell)))
        for index in range(len(titles) - 1):
            self.table.resizeColumnToContents(index)
            self.table.setColumnWidth(index, min(self.table.columnWidth(index) + 8, _WIDEST_COLUMN))
        # The notes take the rest of the width, and wrap.
        rest = self.table.viewport().width() - sum(map(self.table.columnWidth, range(len(titles) - 1)))
        self.table.setColumnWidth(len(titles) - 1, max(rest - _SCROLL_BAR_WIDTH, _WIDEST_COLUMN))
        self.table.resizeRowsToContents()
        refused = sum(file.problem is not None for file in self.grader.files)
        text = tr(
            "Graded: {graded}. Could not be graded: {refused}.", graded=len(rows) - refused, refused=refused
        )
        self.status.set_text(text, "warning" if refused else "text")
        self.save.setEnabled(True)
