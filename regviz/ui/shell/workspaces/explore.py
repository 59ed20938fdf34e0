"""One fit, seen three ways."""

from regviz.core.text import Text
from regviz.ui.panels.boundary.elsewhere import ElsewherePanel
from regviz.ui.panels.boundary.panel import BoundaryPanel
from regviz.ui.panels.curves.basis import BasisPanel
from regviz.ui.panels.curves.beliefs import BeliefsPanel
from regviz.ui.panels.curves.nested import NestedPanel
from regviz.ui.panels.geometry.balls import BallsPanel
from regviz.ui.panels.geometry.panel import GeometryPanel
from regviz.ui.panels.geometry.zeros import ZerosPanel
from regviz.ui.panels.lift.lift3d import Lift3dPanel
from regviz.ui.panels.lift.panel import LiftPanel
from regviz.ui.panels.lift.yours import YoursPanel
from regviz.ui.shell.workspaces.workspace import Workspace

WORKSPACE = Workspace(
    Text("Explore"),
    top=(BoundaryPanel, ElsewherePanel),
    left=(LiftPanel, Lift3dPanel, YoursPanel, BasisPanel),
    right=(GeometryPanel, BallsPanel, ZerosPanel, NestedPanel, BeliefsPanel),
)
