"""A workspace fills the three places beside the editor."""

from __future__ import annotations

from dataclasses import dataclass

from regviz.core.text import Text
from regviz.ui.panels.base.panel import Panel

Place = tuple[type[Panel], ...]


@dataclass(frozen=True)
class Workspace:
    """Each place lists the panels that can stand there, the usual one first."""

    title: Text
    top: Place
    left: Place
    right: Place

    @property
    def places(self) -> tuple[Place, Place, Place]:
        return self.top, self.left, self.right
