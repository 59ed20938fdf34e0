"""Which panels exist, and which of them stand together in a workspace.

Panels appear here by name only, so that lessons can be checked without importing the UI. The names are part
of the scene and lesson formats. `regviz.ui.shell.workspaces` gives each name its widget class.
"""

from __future__ import annotations

from dataclasses import dataclass

from regviz.core.text import Text

# The panel in which points are edited. Every workspace shows it.
POINTS_PANEL = "points"


@dataclass(frozen=True)
class Workspace:
    """The panels for the three places beside the Points panel.

    Each place shows one panel at a time, and offers the others as tabs. The first is shown by default.
    """

    title: Text
    top: tuple[str, ...]
    left: tuple[str, ...]
    right: tuple[str, ...]

    @property
    def places(self) -> tuple[tuple[str, ...], ...]:
        """All four places in reading order, beginning with that of the Points panel."""
        return (POINTS_PANEL,), self.top, self.left, self.right

    @property
    def panels(self) -> tuple[str, ...]:
        return tuple(name for place in self.places for name in place)


WORKSPACES = {
    "explore": Workspace(
        Text("Explore"),
        top=("boundary", "elsewhere"),
        left=("lift", "lift3d", "yours", "basis"),
        right=("geometry", "balls", "zeros", "nested", "beliefs"),
    ),
    "tune": Workspace(
        Text("Tune"),
        top=("boundary", "geometry"),
        left=("path", "shares"),
        right=("validation", "map", "price"),
    ),
    "train": Workspace(
        Text("Train"),
        top=("descent",),
        left=("steps", "runaway"),
        right=("trajectory", "losses", "odds", "calibration"),
    ),
    "generalize": Workspace(
        Text("Generalize"),
        top=("boundary", "spread"),
        left=("risks", "shatter"),
        right=("augmented", "variance", "noise"),
    ),
    "bayes": Workspace(
        Text("Bayes"),
        top=("draws", "boundary"),
        left=("valley", "ratings"),
        right=("posterior",),
    ),
}

# For the name of every panel, the first workspace that has it.
HOME_WORKSPACES = {
    panel: next(name for name, workspace in WORKSPACES.items() if panel in workspace.panels)
    for workspace in WORKSPACES.values()
    for panel in workspace.panels
}
