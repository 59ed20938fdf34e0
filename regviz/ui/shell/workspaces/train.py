"""How the optimum is reached, and what its scores mean."""

from regviz.core.text import Text
from regviz.ui.panels.train.calibration import CalibrationPanel
from regviz.ui.panels.train.descent import DescentPanel
from regviz.ui.panels.train.losses import LossesPanel
from regviz.ui.panels.train.odds import OddsPanel
from regviz.ui.panels.train.runaway import RunawayPanel
from regviz.ui.panels.train.steps import StepsPanel
from regviz.ui.panels.train.trajectory import TrajectoryPanel
from regviz.ui.shell.workspaces.workspace import Workspace

WORKSPACE = Workspace(
    Text("Train"),
    top=(DescentPanel,),
    left=(StepsPanel, RunawayPanel),
    right=(TrajectoryPanel, LossesPanel, OddsPanel, CalibrationPanel),
)
