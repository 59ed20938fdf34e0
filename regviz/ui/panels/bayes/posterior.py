"""The Prior, likelihood and posterior panel: three densities side by side, over the same two weights."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Bounds
from regviz.scene.points import Points
from regviz.scene.prior_width import LEAST_NOISE_VARIANCE, MOST_NOISE_VARIANCE
from regviz.scene.scene import Scene
from regviz.studies.base.coefficients import spans_plane
from regviz.studies.bayes.densities import LIKELIHOOD, PRIOR, SHARES, Densities, DensitiesRequest
from regviz.studies.bayes.options import CLOSE_UP, REACH
from regviz.studies.geometry.axis_choice import best_pair
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.bayes import posterior_text
from regviz.ui.panels.bayes.density_plot import DensityPlot, layer_colour, mode_symbol, most_likely_symbol
from regviz.ui.panels.bayes.requirements import bayesian_example, require_bayesian_fit, require_prior_weights
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.buttons import SegmentedControl
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import container, row
from regviz.ui.widgets.painting import CENTRED
from regviz.ui.widgets.sliders import SliderRow, SliderScale
from regviz.ui.widgets.text import percent, tooltip, tr
from regviz.ui.widgets.theme import BODY, SMALL, Theme

WIDTHS = SliderScale(1e-3, 1e4, 350, log=True)
_NOISE_VARIANCES = SliderScale(LEAST_NOISE_VARIANCE, MOST_NOISE_VARIANCE, 80, log=True)


class PosteriorPanel(StudyPanel[Densities]):
    """Its controls set the scene's penalty, the prior's width and the noise that the likelihood assumes."""

    name = "posterior"
    own_lambda = "multiplier"
    title = Text("Prior, likelihood and posterior")
    description = Text("What was believed before, times what the points say, gives what to believe now.")
    width_share = 14

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        # The view to which the user panned or zoomed, if they did.
        self._user_bounds: Bounds | None = None
        headings = {
            tr("Prior"): tr(
                "How plausible the weights are before any point is seen. It stands for the penalty."
            ),
            tr("Likelihood"): tr("How well the weights explain the points. It stands for the loss."),
            tr("Posterior"): tr(
                "How plausible the weights are after the points are seen: prior × likelihood."
            ),
        }
        self.pictures = [DensityPlot(theme, name, layer) for layer, name in enumerate(headings)]
        self.captions = [Label(size=SMALL + 1, role="muted", align=CENTRED) for _ in headings]
        self.families = SegmentedControl({"l1": tr("Laplace, L1"), "l2": tr("Gaussian, L2")})
        self.families.setToolTip(tr("The shape of the prior: a sharp peak for L1, or a bell for L2"))
        self.close_up = self.options.check_box(CLOSE_UP, tr("Close up"), tr("Frame the posterior alone"))
        self.prior_width = SliderRow(tr("prior width"), WIDTHS, value_width=52, role="constraint")
        self.prior_width.setToolTip(
            tr("How large the weights are believed to be. Narrower means a larger λ.")
        )
        self.noise = SliderRow(tr("noise s²"), _NOISE_VARIANCES, value_width=44)
        self.noise.setToolTip(tr("The variance of the noise that the likelihood assumes"))
        self._legend = Legend(theme)
        sliders = self.screen_only(container(row(self.prior_width, self.noise, gap=16)))
        self.assemble([self.close_up, self.families], self._lay_out_pictures(headings), self._legend, sliders)
        self.families.chosen.connect(partial(edits.choose_penalty, model))
        self.prior_width.slider.moved.connect(partial(model.set_strength, "width"))
        self.prior_width.slider.released.connect(model.end_gesture)
        self.noise.slider.moved.connect(self._set_noise)
        self.noise.slider.released.connect(model.end_gesture)
        self.close_up.clicked.connect(lambda: self.pictures[0].reset_view())
        for picture in self.pictures:
            picture.view_requested.connect(self._set_user_bounds)
            self.refresh_on(picture.view_requested)

    def _lay_out_pictures(self, headings: dict[str, str]) -> QGridLayout:
        """Return the pictures in a row. The first one's left axis has its own column, so all are one size."""
        grid = QGridLayout()
        grid.setSpacing(0)
        grid.setRowStretch(2, 1)
        self.pictures[0].resized.connect(
            lambda: grid.setColumnMinimumWidth(0, self.pictures[0].area().left() - 1)
        )
        for layer, (name, tip) in enumerate(headings.items()):
            column = 1 + 2 * layer
            picture = self.pictures[layer]
            heading = Label(name, size=BODY + 1, bold=True, role=picture.role, align=CENTRED)
            heading.setToolTip(tooltip(tip))
            widgets: list[QWidget] = [heading, self.captions[layer], picture]
            for grid_row, widget in enumerate(widgets):
                widget.setSizePolicy(QSizePolicy.Policy.Ignored, widget.sizePolicy().verticalPolicy())
                if widget is self.pictures[0]:
                    grid.addWidget(widget, grid_row, 0, 1, 2)
                else:
                    grid.addWidget(widget, grid_row, column)
            grid.setColumnStretch(column, 1)
        for column, sign in ((2, "×"), (4, "→")):
            label = Label(sign, size=19, bold=True, align=CENTRED)
            label.setFixedWidth(24)
            grid.addWidget(label, 2, column)
        return grid

    def make_request(self) -> DensitiesRequest:
        fit, points, prior = require_bayesian_fit(self)
        require_prior_weights(fit)
        pair = self._choose_pair(fit, points)
        last = self.result
        if last is not None and last.pair != pair:
            last = None
            self._user_bounds = None
        close_up = self.model.option(CLOSE_UP)
        bounds = self._user_bounds
        if bounds is None and len(pair) == 2 and not close_up and (reach := self.model.option(REACH)):
            reach = max(reach, WIDTHS.low)
            bounds = Bounds(-reach, reach, -reach, reach)
        size = self.pictures[0].area_size()
        request = DensitiesRequest(fit, points, pair, prior, size, bounds, close_up, self.model.in_gesture)
        if last is not None and last.view_kind == request.view_kind:
            return replace(request, last_bounds=last.bounds)
        return request

    def example_scene(self) -> Scene:
        return bayesian_example(self.model)

    def _choose_pair(self, fit: Fit, points: Points) -> tuple[int, ...]:
        """Return the two weights that the user picked for the geometry, or else keep the last pair."""
        picked = self.model.view.plane_view.pair
        if spans_plane(picked, fit):
            return picked
        last = self.study.request
        if isinstance(last, DensitiesRequest) and last.fit.lift == fit.lift and spans_plane(last.pair, fit):
            return last.pair
        return best_pair(fit, points)

    def show_result(self, densities: Densities) -> None:
        for picture in self.pictures:
            picture.show_densities(densities)
        for label, caption in zip(self.captions, posterior_text.captions(densities), strict=True):
            label.set_text(caption)
        self._legend.show_entries(self._legend_entries(densities))

    def show_current(self, densities: Densities) -> None:
        for picture in self.pictures:
            picture.set_moved(False)
            picture.set_bounds(self._user_bounds or densities.bounds, equal=len(densities.pair) == 2)
            picture.set_moved(self._user_bounds is not None)
        settings = self.model.scene.settings
        self.families.value = settings.penalty if settings.regularized else None
        self.prior_width.slider.set_hollow(not settings.holds_width)
        self.prior_width.show_value(require_bayesian_fit(self).prior.width)
        self.noise.show_value(settings.noise_variance)
        self.noise.setVisible(densities.fit.loss_name == "squared")
        is_sound = densities.fit_is_mode and densities.resolved
        self.details.set_text(posterior_text.details(densities, settings.held))
        self.set_sentence(posterior_text.sentence(densities), warning=not is_sound)

    def _set_user_bounds(self, bounds: Bounds | None) -> None:
        self._user_bounds = bounds

    def _set_noise(self, variance: float) -> None:
        self.model.preview(Text("Set the noise"), self.model.scene.configured(noise_variance=variance))

    def _legend_entries(self, densities: Densities) -> list[LegendEntry]:
        theme = self.theme
        label = tr("mode = optimum") if densities.fit_is_mode else tr("the fit")
        tip = tr("The weights of the solved fit. The mode is the highest point of the posterior.")
        entries: list[LegendEntry] = [(mode_symbol(theme), label, tip)]
        if densities.rising is None:
            tip = tr("The weights in this picture that explain the points best, with no penalty.")
            entries.append((most_likely_symbol(theme), tr("most likely"), tip))
        if len(densities.pair) == 2:
            shares = ", ".join(map(percent, reversed(SHARES)))
            tip = tr("The bands end where the density falls to {shares} of its peak.", shares=shares)
            entries.append((Symbol("square", 6, theme.contour), tr("more plausible inward"), tip))
        tip = tr("These two lines touch at the mode, as the budget's edge and the loss's contour do.")
        for layer, label in ((PRIOR, tr("equal prior")), (LIKELIHOOD, tr("equal likelihood"))):
            if densities.layers[layer].through_mode is not None:
                entries.append((Stroke(layer_colour(theme, layer)), label, tip))
        return entries
