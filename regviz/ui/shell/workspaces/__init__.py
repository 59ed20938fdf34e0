"""The workspaces, and through them every panel."""

from __future__ import annotations

from dataclasses import replace

from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.points.panel import PointsPanel
from regviz.ui.shell.workspaces import bayes, explore, generalize, train, tune
from regviz.ui.shell.workspaces.workspace import Place, Workspace

WORKSPACES: dict[str, Workspace] = {
    "explore": explore.WORKSPACE,
    "tune": tune.WORKSPACE,
    "train": train.WORKSPACE,
    "generalize": generalize.WORKSPACE,
    "bayes": bayes.WORKSPACE,
}

PANELS: dict[str, type[Panel]] = {
    PointsPanel.name: PointsPanel,
    **{kind.name: kind for workspace in WORKSPACES.values() for place in workspace.places for kind in place},
}

# For each panel, the first workspace that has it.
HOMES = {
    kind.name: name
    for name, workspace in reversed(WORKSPACES.items())
    for place in ((PointsPanel,), *workspace.places)
    for kind in place
}


def workspace_of(view: View) -> Workspace:
    return WORKSPACES.get(view.workspace, explore.WORKSPACE)


def on_offer(place: Place, scene: Scene) -> list[type[Panel]]:
    return [kind for kind in place if kind.needs.is_offered(scene)] or [place[0]]


def in_front(place: Place, scene: Scene, view: View) -> type[Panel]:
    offered = {kind.name: kind for kind in on_offer(place, scene)}
    return next((offered[name] for name in view.front if name in offered), next(iter(offered.values())))


def showing(view: View, panel: str) -> View:
    """With this panel in front, in the present workspace if that has it."""

    def has_it(name: str) -> bool:
        return name in WORKSPACES and any(PANELS[panel] in place for place in WORKSPACES[name].places)

    workspace = next(filter(has_it, [view.workspace, *WORKSPACES]), view.workspace)
    return replace(
        view, workspace=workspace, picked=(), front=(panel, *(name for name in view.front if name != panel))
    )
