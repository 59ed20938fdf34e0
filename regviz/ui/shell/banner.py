"""Messages that float over the bottom of the window. Unlike dialogs, they never block the user."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from regviz.core.text import InputError
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.labels import Sentence
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.text import tr, translate
from regviz.ui.widgets.theme import text_width

# The text of each button, and the function that it calls.
BannerButtons = Mapping[str, Callable[[], object]]

_BRIEF_MS = 5000
_MOST_LINES = 5
_LONGEST_CAUSE = 160
# The following sizes are in pixels.
_WIDEST = 960
_WINDOW_MARGIN = 8
# Wrapping at words leaves about this much of a line unused.
_WRAP_LOSS = 40


class Banner(QFrame):
    """One message, with its buttons and one to dismiss it. It is as wide as its text needs."""

    def __init__(self, window: QWidget, text: str, buttons: BannerButtons, *, lasting: bool) -> None:
        super().__init__(window)
        self.text = text
        self.lasting = lasting
        self.buttons = {label: Button(label, action) for label, action in buttons.items()}
        self.dismiss = Button(tr("Dismiss"), icon="close")
        self.setProperty("look", "notice")
        self.setAccessibleName(text)
        layout = row(*self.buttons.values(), self.dismiss)
        layout.setContentsMargins(13, 2, 4, 2)
        self.setLayout(layout)
        self.ensurePolished()
        width_without_text = self.sizeHint().width() + 2 * layout.spacing()
        widest = min(_WIDEST, window.width() - 2 * _WINDOW_MARGIN)
        line_width = max(widest - width_without_text - _WRAP_LOSS, 1)
        self._sentence = Sentence(text, lines=min(_MOST_LINES, 1 + text_width(text) // line_width))
        layout.insertWidget(0, self._sentence, stretch=1)
        self.resize(min(text_width(text) + width_without_text, widest), self.sizeHint().height())

    def set_text(self, text: str) -> None:
        """Change the text, and widen the banner if the new text is longer."""
        self.resize(self.width() + max(0, text_width(text) - text_width(self.text)), self.height())
        self.text = text
        self._sentence.set_text(text)
        self.setAccessibleName(text)


class Banners(QObject):
    """Shows messages and errors in a window. `shown` lists the banners, from the bottom up.

    `log_path` is the log file that an error's message points to, if there is one.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.shown: list[Banner] = []
        self.log_path = ""
        self._window = window
        self._last_traceback = ""

    def texts(self) -> list[str]:
        """Return the text of each banner."""
        return [banner.text for banner in self.shown]

    def show(
        self, text: str, buttons: BannerButtons | None = None, *, brief: bool = False, lasting: bool = False
    ) -> Banner:
        """Show a message in place of the last one. Each of its buttons also dismisses it.

        A `brief` message goes away after a few seconds. A `lasting` one is shown in addition to the others,
        and later messages do not remove it.
        """
        if not lasting:
            self.clear()
        banner = Banner(self._window, text, buttons or {}, lasting=lasting)
        for button in (*banner.buttons.values(), banner.dismiss):
            button.clicked.connect(lambda: self.remove(banner))
        if brief:
            QTimer.singleShot(_BRIEF_MS, banner, partial(self.remove, banner))
        self.shown.append(banner)
        banner.show()
        self.arrange()
        return banner

    def clear(self) -> None:
        """Remove every message but the lasting ones."""
        for banner in [banner for banner in self.shown if not banner.lasting]:
            self.remove(banner)

    def remove(self, banner: Banner) -> None:
        """Remove this banner, if it is still shown."""
        if banner in self.shown:
            self.shown.remove(banner)
            banner.hide()
            banner.deleteLater()
            self.arrange()

    def arrange(self) -> None:
        """Stack the banners in the window's bottom right corner, in front of its other widgets."""
        top = self._window.height() + 2
        for banner in self.shown:
            top -= banner.height() + 4
            banner.move(self._window.width() - banner.width() - _WINDOW_MARGIN, top)
            banner.raise_()

    def try_or_report(self, work: Callable[[], object]) -> bool:
        """Call `work`, and return whether it succeeded. If it raises InputError, show that message."""
        try:
            work()
        except InputError as error:
            self.show(translate(error.text))
            return False
        return True

    def report_fault(self, traceback: str) -> None:
        """Log the traceback of an unexpected exception, and show its last line."""
        # An exception in painting would otherwise bring up a new banner, and so a new repaint, for ever.
        if traceback == self._last_traceback and self.shown:
            return
        self._last_traceback = traceback
        logging.getLogger("regviz").error("Unexpected error\n%s", traceback)
        cause = traceback.strip().splitlines()[-1][:_LONGEST_CAUSE]
        text = tr("Something went wrong, but your points are safe. {cause}", cause=cause)
        if self.log_path:
            text += " " + tr("The details are in {path}", path=self.log_path)
        # No widget may be made now, since this can be called in the middle of a repaint.
        QTimer.singleShot(0, self, lambda: self.show(text))
