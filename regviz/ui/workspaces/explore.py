"""One fit, seen three ways."""

from regviz.core.text import Text
from regviz.ui.panels.boundary import BoundaryPanel
from regviz.ui.panels.curves.basis import BasisPanel
from regviz.ui.panels.curves.beliefs import BeliefsPanel
from regviz.ui.panels.curves.nested import NestedPanel
from regviz.ui.panels.explore.balls import BallsPanel
from regviz.ui.panels.explore.elsewhere import ElsewherePanel
from regviz.ui.panels.explore.lift3d import Lift3dPanel
from regviz.ui.panels.explore.yours import YoursPanel
from regviz.ui.panels.explore.zeros import ZerosPanel
from regviz.ui.panels.geometry import GeometryPanel
from regviz.ui.panels.lift import LiftPanel
from regviz.ui.workspaces.workspace import Workspace

WORKSPACE = Workspace(
    Text("Explore"),
    top=(BoundaryPanel, ElsewherePanel),
    left=(LiftPanel, Lift3dPanel, YoursPanel, BasisPanel),
    right=(GeometryPanel, BallsPanel, ZerosPanel, NestedPanel, BeliefsPanel),
)
