"""How fits do on points that they have not seen, and why."""

from regviz.core.text import Text
from regviz.ui.panels.boundary.panel import BoundaryPanel
from regviz.ui.panels.generalize.augmented import AugmentedPanel
from regviz.ui.panels.generalize.noise import NoisePanel
from regviz.ui.panels.generalize.risks import RisksPanel
from regviz.ui.panels.generalize.shatter import ShatterPanel
from regviz.ui.panels.generalize.spread import SpreadPanel
from regviz.ui.panels.generalize.variance import VariancePanel
from regviz.ui.shell.workspaces.workspace import Workspace

WORKSPACE = Workspace(
    Text("Generalize"),
    top=(BoundaryPanel, SpreadPanel),
    left=(RisksPanel, ShatterPanel),
    right=(AugmentedPanel, VariancePanel, NoisePanel),
)
