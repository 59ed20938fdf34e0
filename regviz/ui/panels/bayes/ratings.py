"""The Ratings panel: a table with gaps, filled in by two factors with Gaussian priors."""

from __future__ import annotations

from functools import partial

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Bounds
from regviz.studies.bayes.options import LAM, RATINGS_SEED, REVEAL
from regviz.studies.bayes.ratings import FILMS, LAMS, PEOPLE, Factoring, study_ratings
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.seeds import reseed_button
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.layout import container, row
from regviz.ui.widgets.painting import CENTRED
from regviz.ui.widgets.sliders import SliderScale
from regviz.ui.widgets.text import joined, number, tr
from regviz.ui.widgets.theme import BODY, BOLD_LINE, LINE, SMALL, Theme, colour, font, pen

_POWERS = np.log10(LAMS)
_TICKS = tuple((power, number(10.0**power)) for power in (-3, -2, -1))
_SCALE = SliderScale(float(LAMS[0]), float(LAMS[-1]), len(LAMS) - 1, log=True)


def _spell(lam: float) -> str:
    return number(LAMS[_SCALE.notch_of(lam)], 2)


def sentence(found: Factoring, place: int) -> str:
    """Describe the held-out error at `LAMS[place]`, and where it is least."""
    if not found.finished:
        return tr("The problem is not convex, and the search for its lowest minimum has not finished.")
    errors, best = found.error(~found.table.given), found.best
    said = tr(
        "At λ = {lam} the gaps are off by {error} stars.",
        lam=_spell(LAMS[place]),
        error=number(errors[place], 2),
    )
    lam, error = _spell(LAMS[best.position]), number(errors[best.position], 2)
    if best.at_edge:
        about_best = tr("They do best at the edge of the range, λ = {lam} ({error}).", lam=lam, error=error)
    else:
        about_best = tr("They do best at λ = {lam} ({error}).", lam=lam, error=error)
    return joined(said, about_best, tr("Not convex: each fit is the lowest of many starts."))


class RatingsPanel(Panel):
    name = "ratings"
    title = Text("Filling in ratings")

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Factoring] = self.use_study("ratings")
        axes = Axis(tr("films"), ticks=()), Axis(tr("people"), ticks=())
        self.table = Chart(theme, tr("Table of ratings"), self._draw_table, *axes)
        self.table.set_left_margin(18)
        self.table.show_range((0, FILMS), (0, PEOPLE))
        axes = Axis(tr("λ of this table"), ticks=_TICKS), Axis(tr("RMS error, in stars"))
        self.chart = Chart(theme, tr("Error against λ"), self._draw_errors, *axes)
        self.chart.on_pick(self._pick)
        self.lam = self.options.slider(LAM, "λ", _SCALE, _spell, value_width=54)
        self.reveal = self.options.check_box(REVEAL, tr("True ratings"), tr("Show what the gaps really hold"))
        self.again = reseed_button(self, RATINGS_SEED, tr("Generate another table"))
        self._legend = Legend(theme)
        pictures = row(self.table, self.chart, gap=4)
        pictures.setStretch(0, 11)
        pictures.setStretch(1, 9)
        self.assemble(
            [self.again],
            pictures,
            self._legend,
            self.screen_only(container(row(self.reveal, self.lam, gap=20))),
        )
        self._study.changed.connect(self._show)
        self.refresh_on(model.options_changed)

    @property
    def _place(self) -> int:
        """Of the λ that were solved for, the nearest to the knob's."""
        return _SCALE.notch_of(self.model.option(LAM))

    def is_stale(self) -> bool:
        return self.progress.is_behind

    def refresh(self) -> None:
        seed = self.model.option(RATINGS_SEED)
        self._study.run(seed, partial(study_ratings, seed))
        self._show()

    def _pick(self, position: Floats) -> None:
        self.model.set_option(LAM, float(LAMS[np.abs(_POWERS - position[0]).argmin()]))

    def _show(self) -> None:
        found, theme = self._study.result, self.theme
        if found is None:
            return
        gaps = tr("gap: true rating") if self.model.option(REVEAL) else tr("gap: filled in")
        self._legend.show_entries(
            [
                (Symbol("square", 6, theme.loss, opacity=0.3), tr("given")),
                (Symbol("square", 6, None, theme.validation, 1.2), gaps),
                (Stroke(theme.loss), tr("training")),
                (Stroke(theme.validation, BOLD_LINE), tr("held out")),
            ]
        )
        errors = found.error(~found.table.given)
        # The errors of an unfinished search can be far larger, and must not decide the final range.
        heights = 0, 1.08 * float(errors.max())
        self.chart.show_range((_POWERS[0] - 0.1, _POWERS[-1] + 0.1), heights, exact=found.finished)
        self.table.refresh()
        self.set_sentence(sentence(found, self._place))

    def _draw_table(self, canvas: Canvas) -> None:
        found, theme, painter = self._study.result, self.theme, canvas.painter
        if found is None:
            return
        table, filled, reveal = found.table, found.filled[self._place], self.model.option(REVEAL)
        size = SMALL if canvas.map.scale[0] < 34 else BODY + 1
        for (person, film), stars in np.ndenumerate(table.stars):
            cell = canvas.map.rectangle(Bounds(film, film + 1, PEOPLE - person - 1, PEOPLE - person))
            cell, given = cell.adjusted(1, 1, -1, -1), table.given[person, film]
            if given:
                painter.fillRect(cell, colour(theme.loss, 0.08 * stars))
            else:
                painter.setPen(pen(theme.validation, opacity=0.7))
                painter.drawRect(cell.adjusted(0.5, 0.5, -0.5, -0.5))
            painter.setFont(font(size, bold=not given))
            painter.setPen(colour(theme.text if given else theme.validation))
            guess = round(filled[person, film], 1) + 0.0
            text = number(stars) if given or reveal else f"{guess:.{int(abs(guess) < 10)}f}"
            painter.drawText(cell.adjusted(-3, -3, 3, 3), CENTRED, text.replace("-", "−"))

    def _draw_errors(self, canvas: Canvas) -> None:
        found, theme, place = self._study.result, self.theme, self._place
        if found is None:
            return
        canvas.vertical(_POWERS[place], pen(theme.constraint, LINE))
        for cells, tint, width in (
            (found.table.given, theme.loss, LINE),
            (~found.table.given, theme.validation, BOLD_LINE),
        ):
            errors = found.error(cells)
            canvas.curve(_POWERS, errors, pen(tint, width))
            canvas.symbols([_POWERS[place], errors[place]], Symbol("circle", 4.5, tint, theme.panel, 1.4))
