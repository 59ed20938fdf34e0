"""What surrounds the panels in a figure: a title, the class legend, the fit's settings and a caption."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.core.fit import Fit
from regviz.model.solver_model import SolverModel
from regviz.scene.conventions import CONVENTION, ProblemSummary, lambda_unit
from regviz.scene.points import BLUE, RED
from regviz.ui.panels.base.lambda_text import lam_with_source
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.scene_plot import ScenePlot, class_name
from regviz.ui.panels.base.shading import ShadeBar
from regviz.ui.panels.boundary.errors import ErrorReadout
from regviz.ui.panels.compare.panel import ComparePanel
from regviz.ui.panels.points.pickers import ColourPicker
from regviz.ui.plotting.legend import Legend, LegendEntry
from regviz.ui.plotting.symbols import class_symbol
from regviz.ui.shell.board import Board
from regviz.ui.widgets.labels import Label, Sentence
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.painting import RIGHT
from regviz.ui.widgets.text import number, tr, translate
from regviz.ui.widgets.theme import TITLE, Theme, text_width

_MARGIN = 10
_MOST_CAPTION_LINES = 4
# Wrapping at words fills about this share of a line.
_LINE_FILL = 0.85


@dataclass(frozen=True)
class FigureStyle:
    """What a figure shows beside its plots.

    A `title` or `caption` of None is the panel's own, and an empty one is left out. `readouts` are the lines
    that state λ and the errors. `text_scale` enlarges the text and the marks, in a figure of the same size.
    """

    title: str | None = None
    caption: str | None = None
    legend: bool = True
    readouts: bool = True
    text_scale: float = 1.0


PLOT_ALONE = FigureStyle(title="", caption="", legend=False, readouts=False)


class Page(QWidget):
    """Holds `content`, which is one panel, the grid of panels or the whole board, in the given style.

    Call `refresh` whenever the model has new results. `width` is the width that the page will be given.
    """

    def __init__(
        self, content: QWidget, model: SolverModel, theme: Theme, style: FigureStyle, width: int
    ) -> None:
        super().__init__()
        self._content = content
        self._model = model
        self._theme = theme
        self._style = style
        title = style.title
        if title is None:
            title = content.title_for(model.scene) if isinstance(content, Panel) else ""
        self.title = Label(title, size=TITLE, bold=True)
        self.legend = Legend(theme)
        self.settings = Label(bold=True, role="constraint", align=RIGHT)
        self.settings.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        caption = style.caption or ""
        lines = 1 + int(text_width(caption) / (_LINE_FILL * width))
        self.caption = Sentence(caption, lines=min(lines, _MOST_CAPTION_LINES))
        self._key_row = _with_margins(container(row(self.legend, self.settings)))
        title_row = _with_margins(container(row(self.title)))
        caption_row = _with_margins(container(row(self.caption)))
        content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout = column(title_row, self._key_row, content, caption_row, gap=0)
        layout.setStretchFactor(content, 1)
        self.setLayout(layout)
        title_row.setVisible(bool(title))
        caption_row.setVisible(bool(caption))
        # The whole window has controls that show the settings.
        self._states_settings = style.readouts and not isinstance(content, Board)
        self._key_row.setVisible(self._states_settings)

    def refresh(self) -> None:
        """Apply the style to the panels that are shown, and bring the legend and the settings up to date."""
        style = self._style
        panels = [panel for panel in self.findChildren(Panel) if panel.isVisible()]
        for panel in panels:
            has_title = panel is not self._content and (style.title != "" or panel.is_in_window)
            panel.show_figure_parts(title=has_title, caption=style.caption is None)
            if not style.legend:
                _collapse([*panel.findChildren(Legend), *panel.findChildren(ShadeBar)])
            if not style.readouts and panel.obstacle.isHidden():
                _collapse([*panel.findChildren(ErrorReadout), *panel.findChildren(Sentence)])
        # A panel that cannot show the scene shows an example, which has a model of its own.
        model = panels[-1].model if isinstance(self._content, Panel) else self._model
        self.legend.show_entries(self._class_entries(panels) if style.legend else [])
        # Compared fits state their own settings, which are not those of the solved fit.
        shows_solved_fit = not all(isinstance(panel, ComparePanel) for panel in panels)
        self.settings.set_text(settings_text(model) if self._states_settings and shows_solved_fit else "")
        self.settings.setFixedWidth(text_width(self.settings.text(), bold=True) + 2)
        self._key_row.setVisible(self._states_settings or bool(self.legend.entries))

    def _class_entries(self, panels: list[Panel]) -> list[LegendEntry]:
        """Return the two classes, unless no panel draws them or something else already names them."""
        scenes = [panel.model.scene for panel in panels if _draws_classes(panel)]
        if not scenes or any(picker.isVisible() for picker in self.findChildren(ColourPicker)):
            return []
        entries: list[LegendEntry] = [
            (class_symbol(self._theme, label), class_name(scenes[0], label)) for label in (RED, BLUE)
        ]
        for legend in self._content.findChildren(Legend):
            if legend.isVisible() and entries[0] in [entry[:2] for entry in legend.entries]:
                return []
        return entries


def settings_text(model: SolverModel) -> str:
    """Return the degree, the penalty and λ of the model's fit, and C if that is what the user holds."""
    solution = model.solution
    if solution is None or solution.fit is None:
        return ""
    settings, fits = solution.scene.settings, solution.shown_fits(model.view)
    parts = [tr("degree {degree}", degree=settings.degree)]
    if not settings.regularized:
        parts += [tr("no penalty"), "λ = 0"]
    else:
        parts.append(", ".join(translate(fit.penalty.title) for fit in fits))
        if settings.held == "budget":
            parts.append(f"C = {number(settings.strength)}")
        # Side by side at one budget, L1 and L2 have different λ.
        if lams := dict.fromkeys(_lam_text(model, fit) for fit in fits if fit.lam is not None):
            parts.append(f"λ = {', '.join(lams)}")
    return "  ·  ".join(parts)


def _lam_text(model: SolverModel, fit: Fit) -> str:
    problem = ProblemSummary.of_targets(fit.loss_name, fit.penalty, model.scene.train.targets)
    return lam_with_source(fit.lam, lambda_unit(model.option(CONVENTION), problem))


def _draws_classes(panel: Panel) -> bool:
    is_showing_body = panel.obstacle.isHidden() and (panel.example is None or panel.example.isHidden())
    has_points = panel.draws_points or any(isinstance(plot, ScenePlot) for plot in panel.plots())
    return is_showing_body and has_points and panel.model.scene.task == "classes"


def _with_margins(widget: QWidget) -> QWidget:
    widget.setContentsMargins(_MARGIN, 4, _MARGIN, 2)
    return widget


def _collapse(widgets: list[QWidget]) -> None:
    """Take away the widgets' room. A panel would show a hidden widget again at its next refresh."""
    for widget in widgets:
        widget.setFixedSize(0, 0)
