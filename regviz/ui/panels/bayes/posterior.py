"""The Prior × likelihood panel: three pictures on the geometry panel's plane."""

from __future__ import annotations

from functools import partial

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Bounds
from regviz.scene.prior_width import LEAST_NOISE_VARIANCE, MOST_NOISE_VARIANCE
from regviz.scene.scene import Scene
from regviz.scene.view import PlaneView
from regviz.studies.base.coefficients import constrained, spans_plane
from regviz.studies.bayes.densities import SHARES, Densities, study_densities
from regviz.studies.bayes.options import CLOSE_UP, REACH
from regviz.studies.geometry.axis_choice import best_pair
from regviz.ui.panels.bayes import posterior_text
from regviz.ui.panels.bayes.bayesian import BayesianPanel
from regviz.ui.panels.bayes.density_plot import DensityPlot, mode_symbol
from regviz.ui.panels.geometry.marks import cross_symbol
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.buttons import SegmentedControl
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import container, row
from regviz.ui.widgets.painting import CENTRED
from regviz.ui.widgets.sliders import SliderRow, SliderScale
from regviz.ui.widgets.text import percent, tr
from regviz.ui.widgets.theme import BODY, SMALL, Theme

WIDTHS = SliderScale(1e-3, 1e4, 350, log=True)
_NOISES = SliderScale(LEAST_NOISE_VARIANCE, MOST_NOISE_VARIANCE, 80, log=True)


class PosteriorPanel(BayesianPanel[Densities]):
    name = "posterior"
    title = Text("Prior, likelihood and posterior")
    width_share = 14

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        names = (tr("Prior"), tr("Likelihood"), tr("Posterior"))
        self.pictures = [DensityPlot(theme, name, hill) for hill, name in enumerate(names)]
        self.captions = [Label(size=SMALL + 1, role="muted", align=CENTRED) for _ in names]
        self.families = SegmentedControl({"l1": tr("Laplace, L1"), "l2": tr("Gaussian, L2")})
        self.close_up = self.options.check_box(CLOSE_UP, tr("Close up"), tr("Frame the posterior alone"))
        self.prior_width = SliderRow(tr("prior width"), WIDTHS, value_width=52, role="constraint")
        self.noise = SliderRow(tr("noise s²"), _NOISES, value_width=44)
        self.noise.setToolTip(tr("The variance of the noise that the likelihood assumes"))
        self.formula = Label("λ = 2s²/(N·scale) = 0.000125", bold=True, role="constraint")
        self._legend = Legend(theme)
        controls = row(
            self.screen_only(self.prior_width),
            self.formula,
            self.screen_only(container(row(self.noise))),
            gap=10,
        )
        self.assemble([self.close_up, self.families], self._grid(names), self._legend, controls)
        self.families.chosen.connect(partial(edits.choose_penalty, model))
        self.prior_width.slider.moved.connect(partial(model.set_strength, "width"))
        self.prior_width.slider.released.connect(model.end_gesture)
        self.noise.slider.moved.connect(self._set_noise)
        self.noise.slider.released.connect(model.end_gesture)
        self._study.changed.connect(self._show)
        self.refresh_on(self.pictures[0].resized)

    def _grid(self, names: tuple[str, ...]) -> QGridLayout:
        """The first picture alone has numbers up its side, in a column of their own: so all are one size."""
        grid = QGridLayout()
        grid.setSpacing(0)
        grid.setRowStretch(2, 1)
        grid.setColumnMinimumWidth(0, self.pictures[0].area().left() - 1)
        for hill, (picture, caption) in enumerate(zip(self.pictures, self.captions, strict=True)):
            place = 1 + 2 * hill
            heading = Label(names[hill], size=BODY + 1, bold=True, role=picture.role, align=CENTRED)
            widgets: list[QWidget] = [heading, caption, picture]
            for line, widget in enumerate(widgets):
                widget.setSizePolicy(QSizePolicy.Policy.Ignored, widget.sizePolicy().verticalPolicy())
                spans = widget is self.pictures[0]
                grid.addWidget(widget, line, place - spans, 1, 1 + spans)
            grid.setColumnStretch(place, 1)
        for place, sign in ((2, "×"), (4, "→")):
            label = Label(sign, size=19, bold=True, align=CENTRED)
            label.setFixedWidth(24)
            grid.addWidget(label, 2, place)
        return grid

    def refresh(self) -> None:
        settings = self.model.scene.settings
        self.families.value = settings.penalty if settings.regularized else None
        found = self.believed()
        if found is None:
            return
        scene, fit, prior = found
        if not constrained(fit).any():
            self.block_for_a_weight()
            return
        self.unblock()
        self.prior_width.slider.set_hollow(not settings.holds_width)
        self.prior_width.slider.update()
        self.prior_width.show_value(prior.width)
        self.noise.show_value(settings.noise_variance)
        self.noise.setVisible(fit.loss_name == "squared")
        self.formula.set_text(posterior_text.formula(fit, prior))
        pair, size = self._pair(scene, fit), self.pictures[0].area_size()
        close_up, settled, shown = self.model.option(CLOSE_UP), not self.model.in_gesture, self._study.result
        reach = 0.0 if close_up or len(pair) < 2 else self.model.option(REACH)
        subject = (scene.task, scene.input_count, scene.settings.terms, pair, close_up, reach)
        bounds = shown.bounds if shown is not None and shown.subject == subject else None
        if reach:
            half = max(reach, WIDTHS.low)
            bounds, settled = Bounds(-half, half, -half, half), False
        job = partial(study_densities, fit, scene.train, pair, prior, size, subject=subject, bounds=bounds)
        self._study.run(
            (fit, prior, subject, size, settled), partial(job, settled=settled, close_up=close_up)
        )
        self._show()

    def _pair(self, scene: Scene, fit: Fit) -> tuple[int, ...]:
        """The geometry panel's. If that has none yet, the one chosen here becomes its pair too."""
        pair = self.model.view.plane_view.pair
        if not spans_plane(pair, fit):
            pair = best_pair(fit, scene.train)
            if scene is self.model.scene:
                self.model.update_view(plane_view=PlaneView(pair))
        return pair

    def _set_noise(self, variance: float) -> None:
        self.model.preview(Text("Set the noise"), self.model.scene.configured(noise_variance=variance))

    def _show(self) -> None:
        shown = self._study.result
        for picture in self.pictures:
            picture.show_densities(shown)
        if shown is None:
            return
        for label, caption in zip(self.captions, posterior_text.captions(shown), strict=True):
            label.set_text(caption)
        self._legend.show_entries(self._entries(shown))
        sentence = posterior_text.sentence(shown, self.model.scene.settings.held)
        self.set_sentence(sentence, warning=not (shown.fit_is_mode and shown.resolved))

    def _entries(self, shown: Densities) -> list[LegendEntry]:
        theme, shares = self.theme, ", ".join(map(percent, reversed(SHARES)))
        entries: list[LegendEntry] = [
            (mode_symbol(theme), tr("mode = optimum") if shown.fit_is_mode else tr("the fit"))
        ]
        if shown.rising is None:
            entries.append((cross_symbol(theme), tr("most likely")))
        if len(shown.pair) == 2:
            band = Symbol("square", 6, theme.contour)
            entries.append((band, tr("{shares} of the peak", shares=shares)))
        if any(hill.through_mode is not None for hill in shown.hills):
            entries.append((Stroke(theme.muted, 1), tr("contour through the mode")))
        return entries
