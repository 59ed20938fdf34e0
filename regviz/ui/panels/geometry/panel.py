"""The Constraint and contours panel: the main picture of regviz."""

from __future__ import annotations

from regviz.core.text import Text
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.scene.view import PlaneView
from regviz.studies.solution import SIDE_BY_SIDE, shown_penalties
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.geometry.conditions import Conditions
from regviz.ui.panels.geometry.plot import GeometryPlot
from regviz.ui.panels.geometry.probe_controls import ProbeControls
from regviz.ui.panels.geometry.text import headline, sentence
from regviz.ui.widgets.buttons import Button, CheckBox, SegmentedControl
from regviz.ui.widgets.labels import Sentence
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.text import tooltip, tr, translate
from regviz.ui.widgets.theme import BODY, Theme

_DETAILS_WIDTH = 212


class GeometryPanel(Panel):
    """Shows the feasible region and the contour of the loss that touches it, for L1, L2 or both."""

    name = "geometry"
    own_lambda = "multiplier"
    title = Text("Constraint and contours")
    description = Text(
        "Each position is a choice of weights. The best fit lies where the lowest contour of the loss "
        "touches the region that the budget allows."
    )
    width_share = 15

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.plot = GeometryPlot(model, theme, 0)
        self.second_plot = GeometryPlot(model, theme, 1)
        self.headline = Sentence(lines=1, role="constraint", size=BODY + 1, bold=True)
        self.headline.setToolTip(
            tooltip(
                tr(
                    "With a slightly larger budget C, the least loss would fall by λ for each unit added. "
                    "E is the loss, Ω is the size of the weights, and ∇ is a gradient."
                )
            )
        )
        self.norms = SegmentedControl({"l1": "L1", "l2": "L2", "both": tr("both")})
        self.norms.buttons["l1"].setToolTip(tr("Lasso: the budget limits the sum of the weights' sizes"))
        self.norms.buttons["l2"].setToolTip(tr("Ridge: the budget limits the sum of the weights' squares"))
        self.norms.buttons["both"].setToolTip(tr("Show L1 and L2 side by side"))
        self.two_weights = CheckBox(
            tr("Two weights"),
            lambda on: edits.keep_two_weights(model) if on else edits.restore_all_weights(model),
            tr("The textbook picture: two weights, a λ that suits them, and contours that stand still"),
        )
        self.whole_budget = Button(
            tr("Show the whole budget"),
            lambda: model.update_view(plane_view=PlaneView()),
            tip=tr("Leave this slice, and draw one weight against all the others"),
        )
        self.probe_controls = ProbeControls(model)
        self.probe = CheckBox(tr("Probe"), self.probe_controls.switch, tr("Try other points of the edge"))
        self.penalized = CheckBox(
            "E + λΩ",
            lambda on: model.update_view(penalized_contours=on),
            tr("Show the contours of E + λΩ instead of those of E"),
        )
        self.conditions = Conditions()
        switches = self.screen_only(container(row(self.probe, self.penalized, 1, gap=10)))
        details = self.details.add(container(column(self.conditions, switches, 1, gap=8), _DETAILS_WIDTH))
        self.assemble(
            [self.whole_budget, self.two_weights, self.norms],
            row(self.plot, self.second_plot, details, gap=10),
            self.probe_controls,
            self.headline,
        )
        self.use_study("plane")
        self.norms.chosen.connect(self._choose_norm)
        self.plot.resized.connect(lambda: model.set_plot_size("plane", self.plot.pixel_size()))
        model.view_changed.connect(self._update_controls)
        model.scene_changed.connect(self._update_controls)
        self.refresh_on(model.plane_changed, model.overlays_changed, self.details.toggled)
        self._update_controls()

    def refresh(self) -> None:
        geometry, solution = self.model.geometry, self.model.solution
        notice = ""
        if geometry is not None:
            self.set_sentence(sentence(geometry), warning=geometry.fit.status != "optimal")
        elif solution is not None and solution.obstacle is not None:
            notice = tr("The weights appear here once there is a fit.")
            self.set_sentence(translate(solution.obstacle))
        elif self.model.plane is not None:
            notice = tr("There are no weights to constrain.")
            self.set_sentence(tr("Raise the degree, or switch a term on in the Feature lift panel."))
        self.headline.set_text("" if geometry is None else headline(geometry))
        for plot in (self.plot, self.second_plot):
            plot.notice = notice
            if not plot.isHidden():
                plot.refresh()
        if self.details.is_open:
            self.conditions.show_geometry(geometry)
        self.probe_controls.refresh()
        self.whole_budget.setVisible(geometry is not None and geometry.is_slice and geometry.has_edge)

    def become_figure(self) -> None:
        super().become_figure()
        self._update_controls()

    def _update_controls(self) -> None:
        view, scene = self.model.view, self.model.scene
        settings = scene.settings
        shows_both = len(shown_penalties(scene, view)) > 1
        self.second_plot.setVisible(shows_both)
        if shows_both:
            self.norms.value = "both"
        else:
            self.norms.value = settings.penalty if settings.regularized else None
        self.two_weights.setChecked(edits.has_two_weights(scene))
        has_edge = settings.regularized and settings.penalty != "l0"
        self.probe.setChecked(view.probe is not None)
        self.probe.setEnabled(has_edge)
        self.penalized.setChecked(view.penalized_contours)
        self.penalized.setEnabled(has_edge)
        self.probe_controls.setVisible(view.probe is not None and has_edge and self.is_in_window)

    def _choose_norm(self, choice: str) -> None:
        penalty = choice
        if choice == "both":
            present = self.model.scene.settings.penalty
            penalty = present if present in SIDE_BY_SIDE else SIDE_BY_SIDE[0]
        self.model.update_view(both_norms=choice == "both")
        edits.choose_penalty(self.model, penalty)
