"""What every panel has: a title, tools, a body, and one live sentence."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar

from PySide6.QtCore import QPoint, QRectF, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.jobs.study_queue import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.needs import Needs
from regviz.scene.scene import Scene
from regviz.ui.panels.base.option_controls import OptionControls
from regviz.ui.plotting.plot import Plot
from regviz.ui.widgets.buttons import Button, draw_box, smooth_painter
from regviz.ui.widgets.labels import Sentence
from regviz.ui.widgets.layout import Part, column, holding, row
from regviz.ui.widgets.placeholder import Placeholder
from regviz.ui.widgets.tabs import Tab, Tabs
from regviz.ui.widgets.text import tr, translate
from regviz.ui.widgets.theme import Theme, colour, pen

_SLOW_MS = 300


class Card(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.theme = theme
        self.framed = True
        self._highlighted = False

    def set_highlighted(self, highlighted: bool) -> None:
        if highlighted != self._highlighted:
            self._highlighted = highlighted
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.framed and not self.rect().adjusted(4, 4, -4, -4).contains(event.rect()):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_box(painter, QRectF(self.rect()), self.theme.panel, self.theme.border, radius=9)
                if self._highlighted:
                    painter.setPen(pen(self.theme.fan, 3))
                    painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 8, 8)
            else:
                painter.fillRect(event.rect(), colour(self.theme.panel))


class Panel(Card):
    """A subclass calls `assemble` once, and brings itself up to date in `refresh`, which runs only while
    it can be seen. `width_share` weighs it against its neighbour in the bottom row.

    `name` is what `regviz render --panel`, scene files and lessons call it."""

    name: ClassVar[str]
    title: ClassVar[Text]
    short_title: ClassVar[Text | None] = None
    width_share: ClassVar[int] = 10
    needs: ClassVar[Needs] = Needs()

    maximise_toggled = Signal()
    menu_asked = Signal(QPoint)

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(theme)
        self.model = model
        self.sentence = Sentence(theme)
        self.tabs = Tabs(theme, self.tab(model.scene))
        self.options = OptionControls(model, theme)
        self.obstacle = Placeholder(theme)
        self.maximise = Button(
            theme, tr("Fill the window with this panel"), self.maximise_toggled.emit, icon="grow"
        )
        self._pause = Button(
            theme, tr("Stop"), self._stop_or_resume, tip=tr("Stop or resume the computation")
        )
        self._studies: list[Study[Any]] = []
        self._controls: list[QWidget] = []
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_MS)
        self._is_slow = False
        self._slow.timeout.connect(self._become_slow)
        self.setAccessibleName(translate(self.title))
        model.lag_changed.connect(self._show_progress)

    @classmethod
    def tab(cls, scene: Scene) -> Tab:
        return Tab(cls.name, translate(cls.title), translate(cls.short_title or cls.title))

    def assemble(self, tools: list[Part], *body: Part) -> None:
        """`tools` go beside the title, and the parts of `body` one below the other."""
        self._controls.append(bar := holding(row(*tools, self._pause, self.maximise)))
        self._pause.hide()
        self._body = holding(column(*body, gap=3))
        self.obstacle.hide()
        layout = column(header := row(self.tabs, bar), self._body, self.obstacle, self.sentence, gap=3)
        layout.setContentsMargins(10, 6, 8, 5)
        header.setStretch(0, 1)
        for place in (1, 2):
            layout.setStretch(place, 1)
        self.setLayout(layout)

    def block(self, reason: str, remedy: str = "", action: Callable[[], object] | None = None) -> None:
        """In place of the body, say why there is nothing to draw, with a button that would change that."""
        for study in self._studies:
            study.clear()
        self.obstacle.explain(reason, remedy if self.framed else "", action)
        self._body.hide()
        self.obstacle.show()
        self.tell("")
        self.setAccessibleDescription(reason)

    def unblock(self) -> None:
        if not self.obstacle.isHidden():
            self.obstacle.hide()
            self._body.show()

    def solved(self) -> tuple[Scene, Fit] | None:
        """The fit on show and its scene. Without one, the panel is blocked and says why."""
        solution = self.model.solution
        if solution is None or solution.fit is None:
            self.block("" if solution is None or solution.obstacle is None else translate(solution.obstacle))
            return None
        return solution.scene, solution.fit

    def control(self, widget: QWidget) -> QWidget:
        """Mark a widget as one that a figure of this panel leaves out."""
        self._controls.append(widget)
        return widget

    def become_figure(self) -> None:
        self.framed = False
        for widget in self._controls:
            widget.hide()

    def study(self, name: str) -> Study[Any]:
        """A study that this panel draws. The panel shows its progress, and lets the user stop it."""
        study = self.model.studies[name]
        study.changed.connect(self._show_progress)
        self._studies.append(study)
        return study

    def follow(self, *signals: Any) -> None:
        for signal in signals:
            signal.connect(self._refresh_if_seen)

    def refresh(self) -> None:
        raise NotImplementedError

    def tell(self, sentence: str, *, warning: bool = False) -> None:
        # Sentences are joined with a blank, which Chinese does not put between them.
        sentence = sentence.replace("。 ", "。")
        self.sentence.set_text(sentence, self.theme.warning if warning else self.theme.text)
        self.setAccessibleDescription(sentence)

    def is_stale(self) -> bool:
        return self.model.lagging or any(map(self.waits_for, self._studies))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_asked.emit(event.globalPos())

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            for study in self._studies:
                study.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._is_slow:
            share = min(study.progress for study in self._studies)
            with smooth_painter(self) as painter:
                track = QRectF(10, 1, self.width() - 20, 3)
                painter.fillRect(track, colour(self.theme.grid))
                track.setWidth(track.width() * max(share, 0.04))
                painter.fillRect(track, colour(self.theme.accent))

    def waits_for(self, study: Study[Any]) -> bool:
        """Whether the study is behind, and has been for long enough to show it."""
        return study.stale and (self._is_slow or not study.running)

    def _refresh_if_seen(self) -> None:
        if self.isVisible():
            self.refresh()

    def _become_slow(self) -> None:
        self._is_slow = True
        self._show_progress()

    def _show_progress(self) -> None:
        unfinished = [study for study in self._studies if study.progress < 1]
        if self._is_slow:
            self.update(0, 0, self.width(), 5)
        if not unfinished:
            self._slow.stop()
            self._is_slow = False
        elif not self._is_slow and not self._slow.isActive():
            self._slow.start()
        label = tr("Stop") if any(study.running for study in unfinished) else tr("Resume")
        if label != self._pause.text():
            self._pause.setText(label)
        self._pause.setVisible(self._is_slow and not self.model.in_gesture)
        self.show_staleness()

    def show_staleness(self) -> None:
        for plot in self.plots():
            plot.set_stale(self.is_stale())

    def plots(self) -> list[Plot]:
        return self.findChildren(Plot)

    def _stop_or_resume(self) -> None:
        running = any(study.running for study in self._studies)
        for study in self._studies:
            if running:
                study.pause()
            else:
                study.resume()
