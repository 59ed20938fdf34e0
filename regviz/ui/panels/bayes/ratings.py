"""The Ratings panel: a table with gaps, filled in by two factors with Gaussian priors."""

from __future__ import annotations

import numpy as np

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.studies.bayes.options import LAM, RATINGS_SEED, REVEAL
from regviz.studies.bayes.ratings import LAMS, Factorization, RatingsRequest
from regviz.ui.panels.base.seeds import reseed_button
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.bayes.ratings_grid import RatingsGrid
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.chart import Chart, interval_of
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.painting import CENTRED
from regviz.ui.widgets.sliders import SliderScale
from regviz.ui.widgets.text import joined, number, tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, pen

_LOG_LAMS = np.log10(LAMS)
# The slider has one notch for each of `LAMS`.
_SCALE = SliderScale(float(LAMS[0]), float(LAMS[-1]), len(LAMS) - 1, log=True)


class RatingsPanel(StudyPanel[Factorization]):
    """Has a model and a λ of its own. The scene plays no part."""

    name = "ratings"
    own_lambda = "other fits"
    title = Text("Filling in ratings")
    description = Text(
        "A small recommender: it guesses missing ratings, and a penalty keeps its guesses sane."
    )
    cursor_options = (LAM, REVEAL)

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.table = RatingsGrid(theme)
        x_axis = Axis(tr("λ of this table"), log=True, tip=tr("The strength of this table's own L2 penalty."))
        y_axis = Axis(
            tr("RMS error, in stars"), tip=tr("The typical miss: the root of the mean squared error.")
        )
        self.chart = Chart(theme, tr("Error against λ"), x=x_axis, y=y_axis)
        cursor = self.chart.add_cursor(
            self._cursor_position, self._move_cursor, stroke=pen(theme.constraint, LINE)
        )
        cursor.key_step = _LOG_LAMS[1] - _LOG_LAMS[0]
        self.lam = self.options.slider(LAM, "λ", _SCALE, _lam_text, value_width=54)
        self.lam.setToolTip(x_axis.tip)
        self.reveal = self.options.check_box(REVEAL, tr("True ratings"), tr("Show what the gaps really hold"))
        self.again = reseed_button(self, RATINGS_SEED, tr("Generate another table"))
        self._best_symbol = Symbol("diamond", 7, theme.validation, theme.panel)
        entries: list[LegendEntry] = [
            (Stroke(theme.loss), tr("given (training)"), tr("The ratings that the model was fitted to.")),
            (
                Stroke(theme.validation, BOLD_LINE),
                tr("gaps (held out)"),
                tr("The ratings that it must guess."),
            ),
            (self._best_symbol, tr("least"), tr("The lowest point of the curve that it is on.")),
        ]
        caption = Label(tr("rows: people; columns: films"), size=SMALL + 1, role="muted", align=CENTRED)
        body = row(container(column(self.table, caption, gap=1)), self.chart, gap=6)
        body.setStretch(0, 11)
        body.setStretch(1, 9)
        controls = self.screen_only(container(row(self.reveal, self.lam, gap=20)))
        self.assemble([self.again], body, Legend(theme, entries), controls)
        self.details.set_text(tr("Not convex: each fit is the lowest of many starts."))

    def is_stale(self) -> bool:
        return self.progress.is_behind

    def make_request(self) -> RatingsRequest:
        return RatingsRequest(self.model.option(RATINGS_SEED))

    def show_result(self, factorization: Factorization) -> None:
        given = factorization.table.given
        held_out = factorization.error(~given)
        self.chart.add_curve(_LOG_LAMS, factorization.error(given), pen(self.theme.loss, LINE))
        self.chart.add_curve(_LOG_LAMS, held_out, pen(self.theme.validation, BOLD_LINE))
        if factorization.finished:
            best = factorization.best.position
            self.chart.add_points((_LOG_LAMS[best], held_out[best]), self._best_symbol)
        self.set_range(
            self.chart, interval_of(_LOG_LAMS, margin=0.03), (0, 1.08 * held_out.max()), exact=True
        )

    def show_current(self, factorization: Factorization) -> None:
        index = self._lam_index()
        in_gaps = None if self.model.option(REVEAL) else factorization.filled[index]
        self.table.show_ratings(factorization.table, in_gaps)
        self.chart.refresh()
        self.set_sentence(sentence(factorization, index))

    def _lam_index(self) -> int:
        """Return the index of the λ in `LAMS` that is nearest to the option's."""
        return _SCALE.notch_of(self.model.option(LAM))

    def _cursor_position(self) -> float:
        return float(_LOG_LAMS[self._lam_index()])

    def _move_cursor(self, position: float) -> None:
        self.model.set_option(LAM, float(LAMS[np.abs(_LOG_LAMS - position).argmin()]))


def _lam_text(lam: float) -> str:
    return number(LAMS[_SCALE.notch_of(lam)], 2)


def sentence(factorization: Factorization, index: int) -> str:
    """Return the held-out error at `LAMS[index]`, and where it is least."""
    if not factorization.finished:
        return tr("The problem is not convex, and the search for its lowest minimum has not finished.")
    errors = factorization.error(~factorization.table.given)
    best = factorization.best
    present = tr(
        "At λ = {lam} the gaps are off by {error} stars.",
        lam=_lam_text(LAMS[index]),
        error=number(errors[index], 2),
    )
    facts = {"lam": _lam_text(LAMS[best.position]), "error": number(errors[best.position], 2)}
    if best.at_edge:
        return joined(present, tr("They do best at the edge of the range, λ = {lam} ({error}).", **facts))
    return joined(present, tr("They do best at λ = {lam} ({error}).", **facts))
