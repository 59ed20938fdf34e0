"""The penalty as a prior, and the fit as a posterior's mode."""

from regviz.core.text import Text
from regviz.ui.panels.bayes.draws import DrawsPanel
from regviz.ui.panels.bayes.posterior import PosteriorPanel
from regviz.ui.panels.bayes.ratings import RatingsPanel
from regviz.ui.panels.bayes.valley import ValleyPanel
from regviz.ui.panels.boundary.panel import BoundaryPanel
from regviz.ui.shell.workspaces.workspace import Workspace

WORKSPACE = Workspace(
    Text("Bayes"), top=(DrawsPanel, BoundaryPanel), left=(ValleyPanel, RatingsPanel), right=(PosteriorPanel,)
)
