"""The dialog that asks what to export as a figure, how large, and in which format."""

from __future__ import annotations

from PySide6.QtWidgets import QDialog, QFormLayout, QPushButton, QSpinBox, QWidget

from regviz.scene.bounds import Size
from regviz.ui.shell.export.figure import FORMATS, LEAST_SIDE, MOST_SIDE, default_size
from regviz.ui.widgets.buttons import ComboBox, SegmentedControl
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.text import tr


class FigureDialog(QDialog):
    """Offers the whole window and each panel in `titles`, which maps names to titles.

    Once it is accepted, `part.value` is a panel's name or None for the window, and `kind.value` is the
    format. `to_clipboard` says whether the user pressed Copy, and not Save.
    """

    def __init__(self, parent: QWidget, titles: dict[str, str], selected: str | None) -> None:
        super().__init__(parent)
        self.to_clipboard = False
        self.part = ComboBox(tr("Part"), {None: tr("The whole window"), **titles})
        self.kind = SegmentedControl({kind: kind.upper() for kind in FORMATS}, stretch=True)
        self.sides = [QSpinBox(minimum=LEAST_SIDE, maximum=MOST_SIDE) for _ in range(2)]
        for side, name in zip(self.sides, (tr("Width"), tr("Height")), strict=True):
            side.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
            side.setAccessibleName(name)
            side.setFixedSize(84, 26)
        self.copy_button = QPushButton(tr("Copy"))
        self.save_button = QPushButton(tr("Save…"))
        cancel = QPushButton(tr("Cancel"))
        self.save_button.setDefault(True)
        form = QFormLayout(horizontalSpacing=14, verticalSpacing=10)
        form.addRow(Label(tr("Part")), self.part)
        form.addRow(Label(tr("Format")), self.kind)
        form.addRow(
            Label(tr("Size")),
            row(self.sides[0], Label("×"), self.sides[1], Label(tr("pixels")), 1),
        )
        layout = column(form, row(1, cancel, self.copy_button, self.save_button), gap=18)
        self.setLayout(layout)
        layout.setContentsMargins(16, 16, 16, 14)
        self.setWindowTitle(tr("Export a figure"))
        self.part.value = selected
        self._suggest_size()
        self.part.chosen.connect(self._suggest_size)
        self.copy_button.clicked.connect(self._copy)
        self.save_button.clicked.connect(self.accept)
        cancel.clicked.connect(self.reject)

    @property
    def figure_size(self) -> Size:
        return self.sides[0].value(), self.sides[1].value()

    def _suggest_size(self) -> None:
        for side, pixels in zip(self.sides, default_size(self.part.value), strict=True):
            side.setValue(pixels)

    def _copy(self) -> None:
        self.to_clipboard = True
        self.accept()
