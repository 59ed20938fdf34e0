"""How λ is chosen, and what it costs."""

from regviz.core.text import Text
from regviz.ui.panels.boundary.panel import BoundaryPanel
from regviz.ui.panels.geometry.panel import GeometryPanel
from regviz.ui.panels.tune.degree_map import MapPanel
from regviz.ui.panels.tune.path import PathPanel
from regviz.ui.panels.tune.price import PricePanel
from regviz.ui.panels.tune.shares import SharesPanel
from regviz.ui.panels.tune.validation import ValidationPanel
from regviz.ui.shell.workspaces.workspace import Workspace

WORKSPACE = Workspace(
    Text("Tune"),
    top=(BoundaryPanel, GeometryPanel),
    left=(PathPanel, SharesPanel),
    right=(ValidationPanel, MapPanel, PricePanel),
)
