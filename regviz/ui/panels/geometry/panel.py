"""The Constraint and contours panel."""

from __future__ import annotations

from PySide6.QtGui import QResizeEvent

from regviz.core.losses import LOSSES
from regviz.core.text import Text
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.scene.view import PlaneView
from regviz.studies.geometry.geometry import Geometry
from regviz.studies.solution import SIDE_BY_SIDE, shown_penalties
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.geometry.conditions import Conditions
from regviz.ui.panels.geometry.marks import cross_symbol, optimum_symbol, probe_symbol
from regviz.ui.panels.geometry.plot import GeometryPlot
from regviz.ui.panels.geometry.probe_controls import ProbeControls
from regviz.ui.panels.geometry.text import sentence
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.buttons import Button, CheckBox, SegmentedControl
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.text import tr, translate
from regviz.ui.widgets.theme import BOLD_LINE, Theme

_SIDE_WIDTH = 212
# Narrower than this, one plot or two need the room that the conditions take.
_ROOM_FOR_ONE, _ROOM_FOR_ALL = 500, 900


class GeometryPanel(Panel):
    name = "geometry"
    title = Text("Constraint and contours")
    width_share = 13

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.plot, self.second_plot = GeometryPlot(model, theme, 0), GeometryPlot(model, theme, 1)
        self.norms = SegmentedControl({"l1": "L1", "l2": "L2", "both": tr("both")})
        self.probe_controls = ProbeControls(model, theme)
        self.probe = CheckBox(tr("Probe"), self.probe_controls.switch, tr("Try other points of the edge"))
        tip = tr("Show the contours of E + λΩ instead of those of E")
        self.penalized = CheckBox("E + λΩ", lambda on: model.update_view(penalized_contours=on), tip)
        self.home = Button(
            tr("Reframe"), lambda: model.set_plane(bounds=None, moved_by_user=False), icon="home"
        )
        self.better_pair = Button(tr("Show a better pair"), lambda: model.update_view(plane_view=PlaneView()))
        self.better_pair.setParent(self.plot)
        self.conditions, self._legend = Conditions(theme), Legend(theme)
        # Beside the plot, or in the header while there is no room for that.
        self._switches = self.screen_only(container(row(self.probe, self.penalized, 1, gap=10)))
        self._spare, self._beside = row(), column(self.conditions, self.probe_controls, self._switches, gap=2)
        self._side = container(self._beside, _SIDE_WIDTH)
        self.assemble(
            [self._spare, self.norms, self.home],
            row(self.plot, self.second_plot, self._side, gap=10),
            self._legend,
        )
        self.use_study("plane")
        self.norms.chosen.connect(self._choose_norm)
        self.plot.resized.connect(self._report_size)
        model.view_changed.connect(self._arrange)
        model.scene_changed.connect(self._arrange)
        self.refresh_on(model.plane_changed, model.overlays_changed)
        self._arrange()

    def refresh(self) -> None:
        geometry, solution = self.model.geometry, self.model.solution
        notice = ""
        if geometry is not None:
            self.set_sentence(
                self._about_trails(geometry) or sentence(geometry), warning=geometry.fit.status != "optimal"
            )
        elif solution is not None and solution.obstacle is not None:
            notice = tr("The weights appear here once there is a fit.")
            self.set_sentence(translate(solution.obstacle))
        elif self.model.plane is not None:
            notice = tr("There are no weights to constrain.")
            self.set_sentence(tr("Raise the degree in the Feature lift panel, or switch a term on."))
        for plot in (self.plot, self.second_plot):
            plot.notice = notice
            plot.refresh()
        self.conditions.show_geometry(geometry)
        self.probe_controls.refresh()
        self._legend.show_entries([] if geometry is None else self._entries(geometry))
        stuck = geometry is not None and not geometry.region.left and geometry.others > 0
        self.better_pair.setVisible(stuck and self.is_in_window)

    def _about_trails(self, geometry: Geometry) -> str:
        trails = self.plot.trails()
        if not trails or not geometry.held_count or geometry.fit.status != "optimal":
            return ""
        return tr(
            "With more than two weights, the line of “{trail}” is only a shadow on this slice: "
            "the contours hold the other weights at the optimum, and it does not.",
            trail=trails[0].label,
        )

    def become_figure(self) -> None:
        super().become_figure()
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        view, settings = self.model.view, self.model.scene.settings
        both = len(shown_penalties(self.model.scene, view)) > 1
        self.norms.value = "both" if both else settings.penalty if settings.regularized else None
        self.probe.setChecked(view.probe is not None)
        self.penalized.setChecked(view.penalized_contours)
        has_edge = settings.regularized and settings.penalty != "l0"
        self.probe.setEnabled(has_edge)
        self.penalized.setEnabled(has_edge)
        self.second_plot.setVisible(both)
        has_room = self.width() >= (_ROOM_FOR_ALL if both else _ROOM_FOR_ONE)
        self._side.setVisible(has_room)
        place, other = (self._beside, self._spare) if has_room else (self._spare, self._beside)
        if place.indexOf(self._switches) < 0:
            other.removeWidget(self._switches)
            place.addWidget(self._switches)
            self._switches.setVisible(self.is_in_window)
        self.probe_controls.setVisible(view.probe is not None and has_edge and self.is_in_window)

    def _choose_norm(self, choice: str) -> None:
        penalty = self.model.scene.settings.penalty
        if choice != "both" or penalty not in SIDE_BY_SIDE:
            penalty = SIDE_BY_SIDE[0] if choice == "both" else choice
        self.model.update_view(both_norms=choice == "both")
        edits.choose_penalty(self.model, penalty)

    def _report_size(self) -> None:
        self.better_pair.move(self.plot.area().left() + 8, 30)
        self.model.set_plot_size("plane", self.plot.pixel_size())

    def _entries(self, geometry: Geometry) -> list[LegendEntry]:
        theme = self.theme
        entries: list[LegendEntry] = [
            (optimum_symbol(theme), tr("optimum") if geometry.fit.status == "optimal" else tr("fit")),
            (
                cross_symbol(theme),
                tr("best with the others held") if geometry.held_count else tr("least loss"),
            ),
            (Stroke(theme.loss, BOLD_LINE), tr("touching contour")),
        ]
        if geometry.penalized:
            entries[-1] = (Stroke(theme.contour), tr("contours of E + λΩ"))
        elif geometry.touching is None:
            entries[-1] = (Stroke(theme.contour), tr("contours of E"))
        if geometry.optimum.lam and not LOSSES[geometry.fit.loss_name].smooth:
            entries.append((Stroke(theme.loss), tr("∂E: a subgradient")))
        if geometry.constrained:
            entries.append(
                (
                    Stroke(theme.constraint, BOLD_LINE),
                    tr("region (drag it)") if self.is_in_window and geometry.has_edge else tr("region"),
                )
            )
        if geometry.constrained and self.model.plane is not None:
            if any(each.region.has_corners for each in self.model.plane.geometries):
                entries.append((Symbol("square", 6, theme.highlight, opacity=0.5), tr("fan of λ∇Ω")))
            if geometry.probe is not None:
                entries.append((probe_symbol(theme), tr("probe")))
        return entries + [
            (Stroke(getattr(theme, each.colour_name)), translate(each.label)) for each in self.plot.trails()
        ]
