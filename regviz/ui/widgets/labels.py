"""Labels whose text may change at every mouse move. The text is always plain, never markup.

A `QLabel` in a layout has the whole window laid out again whenever its text changes, unless its size is
fixed. So each label here is a plain widget with a constant size hint, filled by a `QLabel` of fixed size.
"""

from __future__ import annotations

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from regviz.ui.widgets.painting import LEFT
from regviz.ui.widgets.style_sheet import TextRole, set_style_property
from regviz.ui.widgets.theme import BODY, SMALL, font, text_width

# The most height, in pixels, that a long sentence may add to its usual lines.
_MOST_EXTRA_HEIGHT = 40


class Label(QWidget):
    """One line of text, which ends in an ellipsis if it does not fit.

    It asks for the width of the text that it is made with. `role` names its colour in the theme.
    """

    def __init__(
        self,
        text: str = "",
        *,
        size: int = BODY,
        bold: bool = False,
        role: TextRole = "text",
        align: Qt.AlignmentFlag = LEFT,
    ) -> None:
        super().__init__()
        self._text = ""
        self._size_hint = QSize(text_width(text, size, bold) + 2, size + 6)
        self._label = QLabel(self, textFormat=Qt.TextFormat.PlainText, alignment=align)
        self._label.setFont(font(size, bold=bold))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set_text(text, role)

    def text(self) -> str:
        """Return the whole text, even if only a part of it is shown."""
        return self._text

    def set_text(self, text: str, role: TextRole | None = None) -> None:
        """Show this text. The colour stays as it is unless `role` is given."""
        if role is not None:
            set_style_property(self._label, "role", role)
        if text != self._text:
            self._text = text
            self._label.setAccessibleName(text)
            self._fit_text()

    def sizeHint(self) -> QSize:
        return self._size_hint

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._label.setFixedSize(self.size())
        self._fit_text()

    def _fit_text(self) -> None:
        metrics = self._label.fontMetrics()
        self._label.setText(metrics.elidedText(self._text, Qt.TextElideMode.ElideRight, self.width()))


class Sentence(Label):
    """Wrapped text with room for some number of lines. Longer text is set in a smaller font.

    If even the smallest font is too large, it asks for more height. It keeps that height until its width
    changes, so that the plot above it does not jump to and fro during a drag.
    """

    def __init__(
        self, text: str = "", lines: int = 2, role: TextRole = "text", *, size: int = BODY, bold: bool = False
    ) -> None:
        self._largest_size = self._font_size = size
        self._bold = bold
        self._usual_height = self._wanted_height = lines * QFontMetrics(font(size)).lineSpacing() + 2
        self._fitted_width = 0
        super().__init__(text, size=size, bold=bold, role=role)
        self._label.setWordWrap(True)

    def fitting_size(self) -> int | None:
        """Return the largest font size at which the text fits, or None if even a small font is too large."""
        sizes = range(self._largest_size, SMALL - 1, -1)
        return next((size for size in sizes if self._height_at(size) <= self.height()), None)

    def sizeHint(self) -> QSize:
        return QSize(100, self._wanted_height)

    def _height_at(self, size: int) -> int:
        """Return the height that the text needs in a font of this size."""
        metrics = QFontMetrics(font(size, bold=self._bold))
        return metrics.boundingRect(
            QRect(0, 0, self.width(), 0), Qt.TextFlag.TextWordWrap, self._text
        ).height()

    def _ask_for_height(self) -> None:
        least = self._wanted_height if self.width() == self._fitted_width else self._usual_height
        self._fitted_width = self.width()
        height = max(least, min(self._height_at(SMALL), self._usual_height + _MOST_EXTRA_HEIGHT))
        if height != self._wanted_height:
            self._wanted_height = height
            self.updateGeometry()

    def _fit_text(self) -> None:
        self._ask_for_height()
        size = self.fitting_size() or SMALL - 1
        if size != self._font_size:
            self._font_size = size
            self._label.setFont(font(size, bold=self._bold))
        self._label.setText(self._text)
