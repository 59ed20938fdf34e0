"""A panel's details: what an expert may want to check, and a student need not see."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from regviz.model.solver_model import SolverModel
from regviz.scene.options import details_option
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.labels import Sentence
from regviz.ui.widgets.text import tr


class Details(QObject):
    """The "Details" button of a panel, and the widgets that it unfolds. Every panel has one as `details`.

    The button appears once the panel has called `add` or `set_text`. The option "<panel>.details" opens it.
    """

    toggled = Signal()

    def __init__(self, panel: QWidget, panel_name: str, model: SolverModel) -> None:
        super().__init__(panel)
        self._model = model
        self._option = details_option(panel_name)
        self._widgets: list[QWidget] = []
        self.button = Button(tr("Details"), self._toggle, tip=tr("Show or hide the technical details"))
        self.button.setCheckable(True)
        self.button.setChecked(self.is_open)
        self.button.hide()
        self.sentence = Sentence(role="muted")
        self.sentence.hide()
        self._was_open = self.is_open
        model.options_changed.connect(self._follow_option)

    @property
    def is_open(self) -> bool:
        return self._model.option(self._option)

    def add(self, widget: QWidget) -> QWidget:
        """Show this widget only while the details are open, and return it. Put it in the panel's body."""
        self._widgets.append(widget)
        # Showing a widget that has no parent yet would open it as a window.
        if not self.is_open:
            widget.hide()
        if self.button.parent() is not None:
            self.button.show()
        return widget

    def set_text(self, text: str) -> None:
        """Show up to two lines of text below the panel's sentence, while the details are open."""
        self.sentence.set_text(text.replace("。 ", "。"))
        self.update_widgets()

    def update_widgets(self) -> None:
        """Show or hide the button and the details. Call this only after they are in a layout."""
        has_text = bool(self.sentence.text())
        self.button.setVisible(has_text or bool(self._widgets))
        self.sentence.setVisible(has_text and self.is_open)
        for widget in self._widgets:
            widget.setVisible(self.is_open)

    def _toggle(self) -> None:
        self._model.set_option(self._option, not self.is_open)

    def _follow_option(self) -> None:
        if self.is_open != self._was_open:
            self._was_open = self.is_open
            self.button.setChecked(self.is_open)
            self.update_widgets()
            self.toggled.emit()
