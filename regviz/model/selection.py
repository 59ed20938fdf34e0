"""Which points are selected, and which one is under the mouse. All plots of the points show the same."""

from __future__ import annotations

import numpy as np
from PySide6.QtCore import QObject, Signal

from regviz.core.arrays import Mask
from regviz.scene.scene import Scene


class Selection(QObject):
    """This is `model.selection`. Points are numbered over the training points and then the test points.

    `mask` marks the selected points, and is None if there are none. `hovered` is a point's number, or None.
    """

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.mask: Mask | None = None
        self.hovered: int | None = None

    def select(self, mask: Mask | None) -> None:
        """Select these points, and no others."""
        if mask is not None and not np.any(mask):
            mask = None
        if mask is not self.mask:
            self.mask = mask
            self.changed.emit()

    def hover(self, index: int | None) -> None:
        """Note which point is under the mouse."""
        if index != self.hovered:
            self.hovered = index
            self.changed.emit()

    def follow_edit(self, before: Scene, after: Scene) -> None:
        """Drop the point numbers that an edit has made invalid, by adding or removing points."""
        train_count = len(after.train)
        keeps_training_points = train_count == len(before.train)
        if keeps_training_points and len(after.test) == len(before.test):
            return
        self.hover(None)
        if self.mask is not None and keeps_training_points:
            self.select(np.append(self.mask[:train_count], np.zeros(len(after.test), dtype=bool)))
        else:
            self.select(None)
