"""Buttons, check boxes and the two ways to choose one of several values. The style sheet sets their look."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Self

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QPaintEvent, QPalette, QShortcut
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QFrame,
    QListView,
    QPushButton,
    QSizePolicy,
)

from regviz.ui.widgets.icons import paint_icon
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.style_sheet import CHECK_BOX_SIDE, ICON_BUTTON_WIDTH
from regviz.ui.widgets.theme import CONTROL_HEIGHT, font, text_width

_WIDEST_POPUP = 420


class Button(QPushButton):
    """A push button that calls `action` when it is clicked.

    `icon` is a name from `icons.py`. A button with an icon shows no text unless `show_text` is set. Its text
    is then the tooltip and the accessible name.
    """

    def __init__(
        self,
        text: str,
        action: Callable[[], object] | None = None,
        *,
        icon: str | None = None,
        show_text: bool = False,
        tip: str = "",
    ) -> None:
        super().__init__()
        self._icon_name = icon
        self._is_icon_only = icon is not None and not show_text
        self.setProperty("iconBesideText", icon is not None and show_text)
        self.setFlat(self._is_icon_only)
        self.setText(text)
        self.setToolTip(text if self._is_icon_only and not tip else tip)
        self.setFont(font())
        self.setAutoDefault(False)
        # A click leaves the keyboard focus on the plot that had it.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(CONTROL_HEIGHT)
        if self._is_icon_only:
            self.setFixedWidth(ICON_BUTTON_WIDTH)
        if action is not None:
            self.clicked.connect(lambda: action())

    def setText(self, text: str) -> None:
        """Show the text as it is. It may be a user's own, in which Qt would take & for a mnemonic."""
        self.setAccessibleName(text)
        if not self._is_icon_only:
            super().setText(text.replace("&", "&&"))

    def set_icon(self, name: str) -> None:
        """Replace the icon that the button was made with."""
        self._icon_name = name
        self.update()

    def with_key(self, key: str) -> Self:
        """Add a shortcut, and return the button. `setShortcut` would click only after an animation."""
        QShortcut(QKeySequence(key), self, self.click)
        self.setToolTip(f"{self.toolTip() or self.accessibleName()} ({key})")
        return self

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._icon_name is not None:
            role = QPalette.ColorRole.HighlightedText if self.isChecked() else QPalette.ColorRole.ButtonText
            paint_icon(self, self._icon_name, role, QRectF(0, 0, ICON_BUTTON_WIDTH, self.height()))


class CheckBox(QCheckBox):
    """A check box that calls `action` with the new state, when the user changes it."""

    def __init__(self, text: str, action: Callable[[bool], object], tip: str = "") -> None:
        super().__init__(text)
        self.setToolTip(tip)
        self.setFont(font())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(CONTROL_HEIGHT - 4)
        self.clicked.connect(lambda: action(self.isChecked()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.isChecked():
            indicator = QRectF(0, 0, CHECK_BOX_SIDE, self.height())
            paint_icon(self, "tick", QPalette.ColorRole.HighlightedText, indicator)


class SegmentedControl(QFrame):
    """A row of buttons of which one is checked, like radio buttons. The arrow keys move between them.

    `options` gives each value its text, or a button of the caller's own. `chosen` carries the value that the
    user chose, even if it was already checked. Setting `value` does not emit it. With `stretch` the buttons
    fill the control's width, and `stacked` puts them in a column.
    """

    chosen = Signal(object)

    def __init__(
        self, options: Mapping[Any, str | Button], *, stretch: bool = False, stacked: bool = False
    ) -> None:
        super().__init__()
        self.buttons = {
            value: Button(option) if isinstance(option, str) else option for value, option in options.items()
        }
        self._values = list(options)
        self._group = QButtonGroup(self)
        self.setProperty("stretch", stretch)
        layout = column(gap=0) if stacked else row(gap=0)
        for index, button in enumerate(self.buttons.values()):
            button.setCheckable(True)
            button.setFlat(True)
            # The group makes the buttons exclusive. This makes screen readers call them radio buttons.
            button.setAutoExclusive(True)
            if stretch:
                button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._group.addButton(button, index)
            layout.addWidget(button, text_width(f"  {button.text()}  ") + 4)
        self.setLayout(layout)
        width_policy = QSizePolicy.Policy.Preferred if stretch else QSizePolicy.Policy.Fixed
        self.setSizePolicy(width_policy, QSizePolicy.Policy.Fixed)
        self._value: Any = object()
        self.value = self._values[0]
        self._group.idToggled.connect(self._report_change)
        self._group.buttonPressed.connect(self._report_repeat)

    @property
    def value(self) -> Any:
        """The value of the checked button. Setting one that is not among the options unchecks them all."""
        return self._value

    @value.setter
    def value(self, value: Any) -> None:
        if value == self._value:
            return
        self._value = value
        # An exclusive group would refuse to uncheck its last button.
        self._group.setExclusive(False)
        for button_value, button in self.buttons.items():
            button.setChecked(button_value == value)
            is_tab_stop = button.isChecked() or value not in self.buttons
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_tab_stop else Qt.FocusPolicy.NoFocus)
        self._group.setExclusive(True)

    def _report_change(self, index: int, checked: bool) -> None:
        if checked and self._values[index] != self._value:
            self.value = self._values[index]
            self.chosen.emit(self._value)

    def _report_repeat(self, button: QAbstractButton) -> None:
        if button.isChecked():
            self.chosen.emit(self._value)


class ComboBox(QComboBox):
    """A drop-down list of values, each with its text. `name` is its accessible name.

    `chosen` carries the value that the user chose. Setting `value` does not emit it.
    """

    chosen = Signal(object)

    def __init__(self, name: str, options: Mapping[Any, str]) -> None:
        super().__init__()
        self.values: list[Any] = []
        # The default view ignores the style sheet's rules for items.
        self.setView(QListView())
        self.setAccessibleName(name)
        self.setFont(font())
        self.setMaxVisibleItems(14)
        self.setFixedHeight(CONTROL_HEIGHT)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.set_options(options)
        self.activated.connect(lambda: self.chosen.emit(self.value))

    def set_options(self, options: Mapping[Any, str]) -> None:
        """Replace the list's values and their texts."""
        self.clear()
        self.values = list(options)
        self.addItems(list(options.values()))
        widest = max(map(text_width, options.values()), default=0)
        self.view().setMinimumWidth(min(widest + 24, _WIDEST_POPUP))

    @property
    def value(self) -> Any:
        """The current value, or None. Setting one that is not in the list shows the placeholder text."""
        return self.values[self.currentIndex()] if self.currentIndex() >= 0 else None

    @value.setter
    def value(self, value: Any) -> None:
        self.setCurrentIndex(self.values.index(value) if value in self.values else -1)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, CONTROL_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        paint_icon(self, "down", QPalette.ColorRole.Text, QRectF(self.width() - 24, 0, 24, self.height()))
