"""The base class of all panels: a title, tools beside it, a body, and one sentence about what is shown."""

from __future__ import annotations

from typing import Any, ClassVar, Literal

from PySide6.QtCore import QPoint, QRectF, Signal, SignalInstance
from PySide6.QtGui import QContextMenuEvent, QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.needs import Needs
from regviz.scene.scene import Scene
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.details import Details
from regviz.ui.panels.base.example import Example
from regviz.ui.panels.base.header import PanelHeader
from regviz.ui.panels.base.lambda_text import (
    own_lambda_note,
)
from regviz.ui.panels.base.option_controls import OptionControls
from regviz.ui.panels.base.progress import StudyProgress
from regviz.ui.plotting.plot import Plot
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.instructions import without_instructions
from regviz.ui.widgets.labels import Sentence
from regviz.ui.widgets.layout import LayoutItem, column, container, row
from regviz.ui.widgets.painting import draw_box
from regviz.ui.widgets.placeholder import Placeholder
from regviz.ui.widgets.tabs import TabBar
from regviz.ui.widgets.text import joined, tr, translate
from regviz.ui.widgets.theme import Theme, colour, pen


class Card(QWidget):
    """A rounded box in the panel colour. A lesson can highlight its border."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.theme = theme
        # False for a panel that is exported alone. It then has no border, and offers no interaction.
        self.is_in_window = True
        self.has_border = True
        self._highlighted = False

    def set_highlighted(self, highlighted: bool) -> None:
        """Draw the border in a bold colour, or as usual."""
        if highlighted != self._highlighted:
            self._highlighted = highlighted
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        # Most repaints lie inside the border, and a plain fill is much cheaper.
        touches_border = not self.rect().adjusted(4, 4, -4, -4).contains(event.rect())
        with QPainter(self) as painter:
            if self.is_in_window and self.has_border and touches_border:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_box(painter, QRectF(self.rect()), self.theme.panel, self.theme.border, radius=9)
                if self._highlighted:
                    painter.setPen(pen(self.theme.highlight, 3))
                    painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 8, 8)
            else:
                painter.fillRect(event.rect(), colour(self.theme.panel))


class Panel(Card):
    """A subclass calls `assemble` once, names the signals to `refresh_on`, and implements `refresh`.

    A panel that draws the result of a study subclasses `StudyPanel`.
    """

    # What `regviz render --panel`, scene files and lessons call the panel.
    name: ClassVar[str]
    title: ClassVar[Text]
    # One or two plain sentences on what the panel shows, for the tooltip of its title.
    description: ClassVar[Text | None] = None
    # Its width relative to that of its neighbour, where a lesson shows two panels.
    width_share: ClassVar[int] = 10
    needs: ClassVar[Needs] = Needs()
    # Set this if it draws the points on anything but a `ScenePlot`, so that its figure gets a class legend.
    draws_points: ClassVar[bool] = False
    # Set if the panel shows regviz's own λ whatever convention the user chose, so that its sentence says so.
    # That λ is the Lagrange "multiplier" of the solved fit, or belongs to "other fits" that the panel makes.
    own_lambda: ClassVar[Literal["multiplier", "other fits"] | None] = None

    maximise_toggled = Signal()
    menu_asked = Signal(QPoint)
    described = Signal()

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(theme)
        self.model = model
        self.sentence = Sentence()
        self.tabs = TabBar(self.name, self.title_for(model.scene))
        if self.description is not None:
            self.tabs.set_tips({self.name: translate(self.description)})
        self.details = Details(self, self.name, model)
        self.example: Example[Panel] | None = None
        self.options = OptionControls(model)
        # Shown in place of the body while the panel is blocked.
        self.obstacle = Placeholder()
        self.maximise = Button(tr("Fill the window with this panel"), self.maximise_toggled.emit, icon="grow")
        self.progress = StudyProgress(self, model, theme)
        self._studies: list[Study[Any]] = []
        self._screen_only_widgets: list[QWidget] = []
        self._blocked: Blocked | None = None
        self._is_example = False
        self._is_refreshing = False
        self._needs_refresh = False
        self.refresh_on(self.details.toggled)
        if self.own_lambda is not None:
            self.refresh_on(model.options_changed)
        self.progress.changed.connect(self.show_staleness)
        model.lag_changed.connect(self.show_staleness)

    @classmethod
    def title_for(cls, scene: Scene) -> str:
        """Return the title in the current language. A subclass may word it to suit the scene."""
        return translate(cls.title)

    # Building

    def assemble(self, tools: list[LayoutItem], *body: LayoutItem) -> None:
        """Lay out the panel: `tools` go beside the title, and the parts of `body` one below the other."""
        self._panel_tools = container(row(*tools))
        self._toolbar = row(self._panel_tools)
        corner = self.screen_only(container(row(self.maximise)))
        self.screen_only(self.tabs.list_button)
        stop = self.screen_only(container(row(self.progress.button)))
        self._header = PanelHeader(self.tabs, stop, self.screen_only(container(self._toolbar)), corner)
        self._body = container(column(*body, gap=3))
        sentence_row = row(self.sentence, self.screen_only(container(row(self.details.button))), gap=4)
        sentence_row.setStretch(0, 1)
        self._sentence_row = container(sentence_row)
        self._footer = container(column(self._sentence_row, self.details.sentence, gap=0))
        self.obstacle.hide()
        self._panel_layout = column(self._header, self._body, self.obstacle, self._footer, gap=3)
        self._panel_layout.setContentsMargins(10, 4, 8, 3)
        self._panel_layout.setStretchFactor(self._body, 1)
        self._panel_layout.setStretchFactor(self.obstacle, 1)
        self.setLayout(self._panel_layout)
        self.details.update_widgets()
        self._set_accessible_names()
        self.model.scene_changed.connect(self._set_accessible_names)

    def _set_accessible_names(self) -> None:
        """Name the panel and each of its plots after the panel's title."""
        title = self.title_for(self.model.scene)
        if title != self.accessibleName():
            self.setAccessibleName(title)
            for plot in self.plots():
                plot.setAccessibleName(title)

    def screen_only(self, widget: QWidget) -> QWidget:
        """Mark a widget as one that an exported figure of this panel leaves out, and return it."""
        self._screen_only_widgets.append(widget)
        return widget

    def refresh_on(self, *signals: SignalInstance) -> None:
        """Refresh the panel whenever one of these signals is emitted, if it is visible."""
        for signal in signals:
            signal.connect(self._refresh_if_visible)

    def use_study(self, name: str, *, quiet: bool = False) -> Study[Any]:
        """Return the model's study of this name. It stops when no visible panel uses it.

        Unless it is `quiet`, the panel shows its progress, offers to stop it, and fades while it is behind.
        """
        study = self.model.studies[name]
        self._studies.append(study)
        if not quiet:
            self.progress.add(study)
        return study

    def become_figure(self) -> None:
        """Remove the border and the controls, for export."""
        self.is_in_window = False
        for widget in self._screen_only_widgets:
            widget.hide()

    def show_figure_parts(self, *, title: bool, caption: bool) -> None:
        """Choose whether a figure of this panel has its title and its sentence."""
        self._header.setVisible(title and not self._is_example)
        self.sentence.setVisible(caption)

    def set_sentence_shown(self, shown: bool) -> None:
        """Show the sentence and the Details button, or give their room to the body."""
        self._sentence_row.setVisible(shown)

    def plots(self) -> list[Plot]:
        """Return all plots in the panel, apart from those of its example."""
        return self._body.findChildren(Plot)

    # Refreshing

    def refresh(self) -> None:
        """Bring the panel up to date with the model, or raise `Blocked` if there is nothing to draw."""
        raise NotImplementedError

    def example_scene(self) -> Scene | None:
        """Return a scene that this panel can show, or None if it has no example.

        While the panel is blocked, it shows this scene as a working example in place of an empty box. Where
        only a setting is in the way, return the user's scene with that setting changed. This is called at
        every refresh while the panel is blocked, so it must be cheap.
        """
        return None

    def require_fit(self) -> tuple[Scene, Fit]:
        """Return the latest solved scene and its fit. Raise `Blocked`, with the reason, if it has no fit."""
        solution = self.model.solution
        # A panel for a table cannot draw the earlier fit of a plane, nor the other way round.
        if solution is None or solution.scene.is_table != self.model.scene.is_table:
            raise Blocked("")
        if solution.fit is None:
            raise Blocked("" if solution.obstacle is None else translate(solution.obstacle))
        return solution.scene, solution.fit

    def set_sentence(self, sentence: str, *, warning: bool = False) -> None:
        """Show the sentence below the body, and give it to screen readers."""
        if sentence and self.own_lambda is not None:
            fit = self.model.fit if self.own_lambda == "multiplier" else None
            sentence = joined(sentence, own_lambda_note(self.model.lambda_unit, fit))
        # Sentences are joined with a blank, which Chinese does not put between them.
        sentence = self._for_reader(sentence).replace("。 ", "。")
        self.sentence.set_text(sentence, "warning" if warning else "text")
        self._set_description(sentence)

    def _set_description(self, description: str) -> None:
        self.setAccessibleDescription(description)
        self.described.emit()

    def _for_reader(self, text: str) -> str:
        """Return the text as it is on screen, or without its instructions in a figure."""
        return without_instructions(text) if self.theme.is_figure else text

    def is_stale(self) -> bool:
        """Return whether the panel has been showing an earlier scene for long enough to say so."""
        return self.model.lagging or self.progress.is_behind

    def show_staleness(self) -> None:
        """Fade the plots if the panel is stale. This is called whenever that may have changed."""
        is_stale = self.is_stale()
        for plot in self.plots():
            plot.set_stale(is_stale)

    def _refresh_if_visible(self) -> None:
        if self.isVisible():
            self._refresh_until_settled()

    def _refresh_until_settled(self) -> None:
        # A refresh can cause another, as by resizing a plot. That one runs afterwards, not in the middle.
        self._needs_refresh = True
        if self._is_refreshing:
            return
        self._is_refreshing = True
        try:
            while self._needs_refresh:
                self._needs_refresh = False
                self._refresh_once()
        finally:
            self._is_refreshing = False

    def _refresh_once(self) -> None:
        self._blocked = None
        try:
            self.refresh()
        except Blocked as blocked:
            self._blocked = Blocked(self._for_reader(blocked.reason), blocked.remedy)
        if self._blocked is None:
            self._show_body()
        else:
            self._show_obstacle(self._blocked)

    def _show_body(self) -> None:
        if self._body.isHidden():
            self._set_example_visible(False)
            self.obstacle.hide()
            self._body.show()
            self._footer.show()

    def _show_obstacle(self, blocked: Blocked) -> None:
        self._body.hide()
        self._footer.hide()
        self.set_sentence("")
        self._set_description(blocked.reason)
        # An empty reason means that the first fit has yet to come.
        scene = self.example_scene() if blocked.reason and not self._is_example else None
        if scene is not None:
            self.obstacle.hide()
            self._show_example(scene, blocked)
            return
        self._set_example_visible(False)
        if blocked.remedy is not None and self.is_in_window:
            self.obstacle.explain(blocked.reason, blocked.remedy.label, blocked.remedy.apply)
        else:
            self.obstacle.explain(blocked.reason, "", None)
        self.obstacle.show()

    def _show_example(self, scene: Scene, blocked: Blocked) -> None:
        if self.example is None:
            self.example = Example(self.model, scene, self._make_example_panel)
            self._panel_layout.insertWidget(1, self.example, 1)
            self.example.panel.described.connect(self._describe_example)
        self.example.show_scene(scene, blocked, has_buttons=self.is_in_window)
        self._set_example_visible(True)
        self._describe_example()

    def _describe_example(self) -> None:
        """Give screen readers the example's notice and its sentence, while the example is shown."""
        if self.example is not None and self._blocked is not None and not self.example.isHidden():
            self._set_description(
                joined(self.example.notice.text(), self.example.panel.accessibleDescription())
            )

    def _make_example_panel(self, model: SolverModel) -> Panel:
        """Return a copy of this panel for another model. It has no header: its tools go in this one's."""
        panel = type(self)(model, self.theme)
        if not self.is_in_window:
            panel.become_figure()
        panel.has_border = False
        panel._is_example = True
        panel._header.hide()
        panel._panel_layout.setContentsMargins(0, 0, 0, 0)
        panel.menu_asked.connect(self.menu_asked)
        self._toolbar.insertWidget(0, panel._panel_tools)
        return panel

    def _set_example_visible(self, visible: bool) -> None:
        if self.example is not None:
            self.example.setVisible(visible)
            self.example.panel._panel_tools.setVisible(visible)
            self._panel_tools.setVisible(not visible)

    # Events

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_asked.emit(event.globalPos())

    def showEvent(self, event: QShowEvent) -> None:
        for study in self._studies:
            study.add_viewer(self)
        self._refresh_until_settled()

    def hideEvent(self, event: QHideEvent) -> None:
        # A spontaneous event comes from minimising the window, which leaves the studies running.
        if not event.spontaneous():
            for study in self._studies:
                study.remove_viewer(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.progress.paint()
