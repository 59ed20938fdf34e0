"""The built-in help: a short guide, the keyboard shortcuts, and facts about the program."""

from __future__ import annotations

import html
from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QPushButton, QTextBrowser, QWidget

from regviz.ui.panels.points.pickers import TOOLS
from regviz.ui.widgets.buttons import SegmentedControl
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.text import tr, translate

# The rows of a page, each a heading and its text.
HelpRows = list[tuple[str, str]]


def _guide() -> HelpRows:
    return [
        (
            tr("Start here"),
            tr(
                "Click in the Points panel, and every other panel follows. The Lessons menu has guided tours."
            ),
        ),
        (
            tr("The model"),
            tr(
                "Each axis is rescaled to [−1, 1], and lifted to polynomial terms. The score is f = b "
                "+ Σ w·term. Red is predicted where f > 0."
            ),
        ),
        (
            tr("λ and C"),
            tr(
                "The fit minimises E + λ·Ω(w), or E with Ω(w) ≤ C. These are one problem: hold either "
                "number, and the other is solved for."
            ),
        ),
        (
            tr("Constraint and contours"),
            tr(
                "The region holds the weights that the budget allows. The optimum is where the lowest "
                "contour of the loss touches it. Drag the edge to set C."
            ),
        ),
        (
            tr("A slice"),
            tr(
                "Click a term in the Feature lift panel to plot its weight against all the others. "
                "Shift+click a second one for a slice, in which the rest are held at the optimum."
            ),
        ),
        (
            tr("Workspaces"),
            tr(
                "Tune chooses λ. Train shows gradient descent. Generalize shows why it works. Bayes reads "
                "the penalty as a prior. Compare shows several fits side by side. The tabs above a panel "
                "bring other panels."
            ),
        ),
        (
            tr("Inexact"),
            tr(
                "A fit is optimal only if the solver has proved it. If it could not, or if there is no "
                "finite optimum, the panels say so."
            ),
        ),
        (
            tr("Your own data"),
            tr("Open or drop a table, or paste cells from a spreadsheet. A second file can be the test set."),
        ),
        (tr("Figures"), tr("Right-click a panel's title to copy it, or to export it as PNG, SVG or PDF.")),
    ]


def _keys(actions: Iterable[QAction]) -> HelpRows:
    native = QKeySequence.SequenceFormat.NativeText
    return [
        *(
            (action.shortcut().toString(native), action.data())
            for action in actions
            if not action.shortcut().isEmpty()
        ),
        ("Tab", tr("Go to the next control or plot")),
        *((key, translate(title)) for title, key, _ in TOOLS.values()),
        ("R, B", tr("Place red, or blue")),
        ("← → ↑ ↓", tr("In the editor: move the cursor, or the selected points. With Shift, in small steps")),
        ("Enter", tr("In the editor: use the tool at the cursor. With Shift, the other colour")),
        ("N, Shift+N", tr("In the editor: select the next point, or the one before")),
        ("Esc", tr("In the editor: select nothing")),
        ("+ −", tr("In a plot: zoom. Ctrl with an arrow key pans")),
        ("← →", tr("In the contours: change the budget, or slide the probe")),
        ("← →, Enter, X", tr("On the tiles: choose a term, put it on an axis, switch it off")),
    ]


def _about() -> HelpRows:
    return [
        (
            f"regviz {QCoreApplication.applicationVersion()}",
            tr("See and teach regularization. It works offline, and sends nothing anywhere."),
        ),
        (
            tr("Built with"),
            tr(
                "Python, Qt and PySide (LGPL 3), NumPy, SciPy and pyqtgraph. The fonts are subsets of "
                "Inter and Noto Sans CJK (SIL Open Font License)."
            ),
        ),
    ]


class HelpDialog(QDialog):
    """Opens at the `page` "guide", "keys" or "about". It lists the shortcuts of the given actions."""

    def __init__(self, parent: QWidget, actions: Iterable[QAction], page: str) -> None:
        super().__init__(parent)
        self._pages = {"guide": _guide(), "keys": _keys(actions), "about": _about()}
        self.pages = SegmentedControl({"guide": tr("Guide"), "keys": tr("Shortcuts"), "about": tr("About")})
        self.browser = QTextBrowser()
        close = QPushButton(tr("Close"))
        self.browser.setAccessibleName(tr("Help"))
        layout = column(row(self.pages, 1), self.browser, row(1, close), gap=8)
        self.setLayout(layout)
        layout.setContentsMargins(12, 12, 12, 12)
        self.setWindowTitle(tr("Help"))
        self.resize(720, 580)
        self.pages.value = page
        self._show_page(page)
        self.pages.chosen.connect(self._show_page)
        close.clicked.connect(self.close)

    def _show_page(self, page: str) -> None:
        rows = (
            f"<tr><td><nobr><b>{html.escape(name)}</b></nobr></td><td>{html.escape(text)}</td></tr>"
            for name, text in self._pages[page]
        )
        self.browser.setHtml(f'<table cellpadding="{3 if page == "keys" else 7}">{"".join(rows)}</table>')
