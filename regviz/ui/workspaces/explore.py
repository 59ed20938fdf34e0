"""One fit, seen three ways."""

from regviz.core.text import Text
from regviz.ui.panels.boundary import BoundaryPanel
from regviz.ui.panels.geometry import GeometryPanel
from regviz.ui.panels.lift import LiftPanel
from regviz.ui.workspaces.workspace import Workspace

WORKSPACE = Workspace(Text("Explore"), top=(BoundaryPanel,), left=(LiftPanel,), right=(GeometryPanel,))
