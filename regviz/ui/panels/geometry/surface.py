"""The Loss surface panel: the geometry's picture in 3D, with the loss as the height."""

from __future__ import annotations

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.studies.geometry.options import TILT, TURN
from regviz.studies.geometry.surface import Surface, SurfaceRequest
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.sample_note import sample_note
from regviz.ui.panels.geometry.plane_panel import PlanePanel
from regviz.ui.panels.geometry.surface_plot import SurfacePlot
from regviz.ui.widgets.labels import Sentence
from regviz.ui.widgets.text import joined, number, tr
from regviz.ui.widgets.theme import Theme


class SurfacePanel(PlanePanel[Surface]):
    """Shows the loss as a bowl, and the lowest point of it that lies within the budget."""

    name = "surface"
    own_lambda = "multiplier"
    title = Text("Loss surface")
    description = Text(
        "The floor is a choice of weights, and the height is their loss. The fit is the lowest point that "
        "lies over the region of the budget. Drag to turn the picture."
    )
    width_share = 13
    cursor_options = (TURN, TILT)

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.plot = SurfacePlot(model, theme)
        self.sentence = Sentence(lines=3)
        self.assemble([], self.plot)

    def make_request(self) -> SurfaceRequest:
        scene, fit = self.require_plane()
        if not fit.penalty.convex:
            raise Blocked(tr("L0's region has no edge to draw on the surface."))
        shown = self.result
        choice = self.plane_choice(shown.geometry, shown.framing) if shown else self.plane_choice(None)
        return SurfaceRequest(scene, fit, choice)

    def show_result(self, surface: Surface) -> None:
        self.plot.surface = surface
        hint = tr("Drag to turn the picture.")
        self.set_sentence(joined(sentence(surface), hint), warning=surface.geometry.fit.status != "optimal")

    def show_current(self, surface: Surface) -> None:
        self.plot.refresh()

    def show_no_result(self) -> None:
        super().show_no_result()
        self.plot.surface = None
        self.plot.refresh()


def sentence(surface: Surface) -> str:
    """Say where on the surface the fit lies."""
    return joined(_explanation(surface), sample_note(surface.used, surface.count))


def _explanation(surface: Surface) -> str:
    geometry = surface.geometry
    fit, lowest = geometry.fit, geometry.lowest
    if fit.status == "unbounded":
        return tr("No finite optimum: the loss keeps falling as the weights grow.")
    if fit.status != "optimal":
        return tr("This fit is not proved optimal, so a lower point may lie within the budget.")
    if not geometry.constrained:
        return tr("With no penalty, the fit sits at the least loss. Choose L1 or L2 to give it a budget.")
    if not fit.lam:
        return tr("The bottom of the surface lies within the budget, so the fit sits there and λ = 0.")
    if not geometry.region.budget:
        return tr("Every weight shown is exactly 0, so the region is a single point. Lower λ to open it.")
    stop = tr(
        "The fit is the lowest point inside the budget's wall, with a loss of {loss}.", loss=number(fit.loss)
    )
    if lowest.falling is not None:
        return joined(stop, tr("Beyond the wall, the loss keeps falling."))
    if number(lowest.value) == number(fit.loss):
        return joined(stop, tr("That is almost the least loss in this plane."))
    return joined(stop, tr("Beyond the wall, this plane goes down to {loss}.", loss=number(lowest.value)))
