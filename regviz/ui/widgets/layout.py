"""Rows and columns, in one call each. A number among the parts is a stretch."""

from __future__ import annotations

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

Part = QWidget | QLayout | int


def row(*parts: Part, gap: int = 6) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, gap)


def column(*parts: Part, gap: int = 4) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, gap)


def holding(layout: QLayout, width: int | None = None) -> QWidget:
    """A widget around a layout, so that it can be hidden or given a width."""
    widget = QWidget()
    widget.setLayout(layout)
    if width is not None:
        widget.setFixedWidth(width)
    return widget


def _box(direction: QBoxLayout.Direction, parts: tuple[Part, ...], gap: int) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(gap)
    for part in parts:
        if isinstance(part, int):
            box.addStretch(part)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box
