"""The widget class of every panel, and which panels a view shows.

`regviz.studies.workspaces` says by name which panels stand together.
"""

from __future__ import annotations

from dataclasses import replace

from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.studies.workspaces import HOME_WORKSPACES, WORKSPACES
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.bayes.draws import DrawsPanel
from regviz.ui.panels.bayes.posterior import PosteriorPanel
from regviz.ui.panels.bayes.ratings import RatingsPanel
from regviz.ui.panels.bayes.valley import ValleyPanel
from regviz.ui.panels.boundary.elsewhere import ElsewherePanel
from regviz.ui.panels.boundary.panel import BoundaryPanel
from regviz.ui.panels.compare.panel import ComparePanel
from regviz.ui.panels.compare.table import TableComparePanel
from regviz.ui.panels.curves.basis import BasisPanel
from regviz.ui.panels.curves.beliefs import BeliefsPanel
from regviz.ui.panels.curves.nested import NestedPanel
from regviz.ui.panels.generalize.augmented import AugmentedPanel
from regviz.ui.panels.generalize.noise import NoisePanel
from regviz.ui.panels.generalize.risks import RisksPanel
from regviz.ui.panels.generalize.shatter import ShatterPanel
from regviz.ui.panels.generalize.spread import SpreadPanel
from regviz.ui.panels.generalize.variance import VariancePanel
from regviz.ui.panels.geometry.balls import BallsPanel
from regviz.ui.panels.geometry.panel import GeometryPanel
from regviz.ui.panels.geometry.shrinkage import ShrinkagePanel
from regviz.ui.panels.geometry.surface import SurfacePanel
from regviz.ui.panels.geometry.zeros import ZerosPanel
from regviz.ui.panels.lift.lift3d import Lift3dPanel
from regviz.ui.panels.lift.panel import LiftPanel
from regviz.ui.panels.lift.yours import YoursPanel
from regviz.ui.panels.points.panel import PointsPanel
from regviz.ui.panels.table.descent import TableDescentPanel
from regviz.ui.panels.table.predictions import PredictionsPanel
from regviz.ui.panels.table.weights import WeightsPanel
from regviz.ui.panels.train.calibration import CalibrationPanel
from regviz.ui.panels.train.descent import DescentPanel
from regviz.ui.panels.train.losses import LossesPanel
from regviz.ui.panels.train.odds import OddsPanel
from regviz.ui.panels.train.runaway import RunawayPanel
from regviz.ui.panels.train.steps import StepsPanel
from regviz.ui.panels.train.trajectory import TrajectoryPanel
from regviz.ui.panels.tune.degree_map import MapPanel
from regviz.ui.panels.tune.minmax import MinMaxPanel
from regviz.ui.panels.tune.path import PathPanel
from regviz.ui.panels.tune.price import PricePanel
from regviz.ui.panels.tune.selection import SelectionPanel
from regviz.ui.panels.tune.shares import SharesPanel
from regviz.ui.panels.tune.validation import ValidationPanel

# The panels that share one place in the window, as tabs.
Place = tuple[type[Panel], ...]

_PANEL_CLASSES: tuple[type[Panel], ...] = (
    AugmentedPanel,
    BallsPanel,
    BasisPanel,
    BeliefsPanel,
    BoundaryPanel,
    CalibrationPanel,
    ComparePanel,
    DescentPanel,
    DrawsPanel,
    ElsewherePanel,
    GeometryPanel,
    Lift3dPanel,
    LiftPanel,
    LossesPanel,
    MapPanel,
    MinMaxPanel,
    NestedPanel,
    NoisePanel,
    OddsPanel,
    PathPanel,
    PointsPanel,
    PosteriorPanel,
    PricePanel,
    RatingsPanel,
    RisksPanel,
    RunawayPanel,
    SelectionPanel,
    SharesPanel,
    ShatterPanel,
    ShrinkagePanel,
    SpreadPanel,
    StepsPanel,
    SurfacePanel,
    TrajectoryPanel,
    ValidationPanel,
    ValleyPanel,
    VariancePanel,
    YoursPanel,
    ZerosPanel,
)

PANELS = {panel.name: panel for panel in _PANEL_CLASSES}
# For a table, these take the place of the panels that have the same names.
_TABLE_PANELS = {
    panel.name: panel for panel in (PredictionsPanel, TableComparePanel, TableDescentPanel, WeightsPanel)
}


def panel_class(name: str, scene: Scene) -> type[Panel]:
    """Return the class of the panel that has this name while this scene is open."""
    return _TABLE_PANELS.get(name, PANELS[name]) if scene.is_table else PANELS[name]


def places_of(view: View) -> list[Place]:
    """Return the places of the view's workspace, with the panels that the user moved in their new places.

    An unknown workspace stands for the default one. Unknown panels and places are ignored.
    """
    usual = WORKSPACES.get(view.workspace, WORKSPACES[View.workspace]).places
    moved = {name: to for name, to in view.layout.moved.items() if name in PANELS and 0 <= to < len(usual)}
    places = []
    for index, names in enumerate(usual):
        staying = [name for name in names if moved.get(name, index) == index]
        arriving = [name for name, to in moved.items() if to == index and name not in names]
        places.append(tuple(PANELS[name] for name in staying + arriving))
    # Only a file that was edited by hand can leave a place empty.
    return places if all(places) else places_of(View(workspace=view.workspace))


def on_offer(place: Place, scene: Scene) -> list[type[Panel]]:
    """Return the panels of this place that are offered for the scene, or else its first panel."""
    panels = [panel_class(panel.name, scene) for panel in place]
    return [panel for panel in panels if panel.needs.is_offered(scene)] or panels[:1]


def in_front(place: Place, scene: Scene, view: View) -> type[Panel]:
    """Return the panel to show in this place: the one last brought forward, or else the first on offer."""
    offered = {panel.name: panel for panel in on_offer(place, scene)}
    return next(offered[name] for name in (*view.layout.front, *offered) if name in offered)


def showing(view: View, panel: str) -> View:
    """Return the view with this panel in front. The workspace changes only if it lacks the panel."""
    has_panel = view.workspace in WORKSPACES and any(PANELS[panel] in place for place in places_of(view))
    view = replace(view, workspace=view.workspace if has_panel else HOME_WORKSPACES[panel], picked=())
    return replace(view, layouts=view.layouts_with(front=_brought_forward(view, panel)))


def replacing(scene: Scene, view: View, old: str, new: str) -> View:
    """Return the view with the panel `new` where `old` is shown. If both are shown, they change places."""
    shown = shown_panels(scene, view)
    if view.maximised == old:
        view = replace(view, maximised=new)
    if picked_panels(scene, view):
        exchange = {old: new, new: old}
        return replace(view, picked=tuple(exchange.get(name, name) for name in shown))
    moved = {**view.layout.moved, new: shown.index(old)}
    forward = [new]
    if new in shown:
        moved[old] = shown.index(new)
        forward.append(old)
    # The other shown panels come forward too, so that nothing else changes.
    forward += [name for name in shown if name != old]
    return replace(view, layouts=view.layouts_with(front=_brought_forward(view, *forward), moved=moved))


def _brought_forward(view: View, *panels: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*panels, *view.layout.front)))


def picked_panels(scene: Scene, view: View) -> list[type[Panel]]:
    """Return the panels that a lesson picked, as far as they are offered for the scene."""
    picked = [PANELS[name] for name in dict.fromkeys(view.picked[:4]) if name in PANELS]
    return [panel for panel in picked if panel.needs.is_offered(scene)]


def shown_places(scene: Scene, view: View) -> list[Place]:
    """Return a place for each panel that a lesson picked, or else the places of the view's workspace."""
    return [(panel,) for panel in picked_panels(scene, view)] or places_of(view)


def shown_panels(scene: Scene, view: View) -> list[str]:
    """Return the name of the panel in each place, even while one of them is maximised."""
    return [in_front(place, scene, view).name for place in shown_places(scene, view)]


def maximised_panel(scene: Scene, view: View) -> str | None:
    """Return the name of the panel that fills the window, or None if no shown panel does."""
    return view.maximised if view.maximised in shown_panels(scene, view) else None
