"""Build a row or a column in one call. An integer among the items adds a stretch with that factor."""

from __future__ import annotations

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

LayoutItem = QWidget | QLayout | int


def row(*items: LayoutItem, gap: int = 6) -> QBoxLayout:
    """Return a layout with no margins that holds the items from left to right."""
    return _box_layout(QBoxLayout.Direction.LeftToRight, items, gap)


def column(*items: LayoutItem, gap: int = 4) -> QBoxLayout:
    """Return a layout with no margins that holds the items from top to bottom."""
    return _box_layout(QBoxLayout.Direction.TopToBottom, items, gap)


def container(layout: QLayout, width: int | None = None) -> QWidget:
    """Return a widget around the layout, so that it can be hidden or given a fixed width."""
    widget = QWidget()
    widget.setLayout(layout)
    if width is not None:
        widget.setFixedWidth(width)
    return widget


def _box_layout(direction: QBoxLayout.Direction, items: tuple[LayoutItem, ...], gap: int) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(gap)
    for item in items:
        if isinstance(item, int):
            layout.addStretch(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout
