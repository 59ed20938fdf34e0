"""Which panels exist, and which of them stand together in a workspace.

Panels appear here by name only, so that lessons can be checked without importing the UI. The names are part
of the scene and lesson formats. `regviz.ui.shell.workspaces` gives each name its widget class.
"""

from __future__ import annotations

from dataclasses import dataclass

from regviz.core.text import Text


@dataclass(frozen=True)
class Workspace:
    """The panels of one workspace, in one, three or four places.

    Each place shows one panel at a time, and offers the others as tabs. The first is shown by default.
    `regviz.ui.shell.arrangement` says where in the window each place is.
    """

    title: Text
    description: Text
    places: tuple[tuple[str, ...], ...]

    @property
    def panels(self) -> tuple[str, ...]:
        return tuple(name for place in self.places for name in place)


WORKSPACES = {
    "explore": Workspace(
        Text("Explore"),
        Text("See how the penalty changes the fit, and where a contour of the loss touches the budget."),
        (
            ("points", "lift3d", "yours", "basis"),
            ("boundary", "elsewhere"),
            ("geometry", "surface", "price", "minmax", "zeros", "shrinkage", "balls", "nested", "beliefs"),
            ("lift",),
        ),
    ),
    "tune": Workspace(
        Text("Tune"),
        Text("Follow each weight as λ changes, and choose λ by cross-validation."),
        (
            ("boundary", "points"),
            ("path", "shares", "selection"),
            ("validation", "map", "price", "geometry"),
        ),
    ),
    "train": Workspace(
        Text("Train"),
        Text("Watch gradient descent find the weights, step by step."),
        (
            ("descent", "points"),
            ("trajectory", "losses", "odds", "calibration"),
            ("steps", "runaway"),
        ),
    ),
    "generalize": Workspace(
        Text("Generalize"),
        Text("Compare the error on the training points with the error on new points."),
        (
            ("boundary", "spread", "points"),
            ("risks", "shatter"),
            ("augmented", "variance", "noise"),
        ),
    ),
    "bayes": Workspace(
        Text("Bayes"),
        Text("See the penalty as a prior belief about the weights."),
        (
            ("draws", "boundary", "points"),
            ("valley", "ratings"),
            ("posterior",),
        ),
    ),
    "compare": Workspace(
        Text("Compare"),
        Text("See too simple a fit, a good one and an overfitted one side by side."),
        (("compare",),),
    ),
}

# For the name of every panel, the first workspace that has it.
HOME_WORKSPACES = {
    panel: next(name for name, workspace in WORKSPACES.items() if panel in workspace.panels)
    for workspace in WORKSPACES.values()
    for panel in workspace.panels
}
