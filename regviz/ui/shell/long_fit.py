"""The banner that says how long a slow fit has run, and lets the user give it up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from regviz.ui.shell.banner import Banner
from regviz.ui.widgets.text import tr

if TYPE_CHECKING:
    from regviz.ui.shell.window import MainWindow


class LongFit(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._queue = window, window.model.queue
        self._banner: Banner | None = None
        self._offers_resume = False
        self._queue.wait_changed.connect(self._refresh)

    def _refresh(self) -> None:
        queue, banners = self._queue, self._window.banners
        text = tr("Still solving, after {seconds} s.", seconds=queue.waited_s) if queue.waited_s else ""
        actions = {tr("Stop"): queue.give_up}
        if queue.given_up:
            text, actions = tr("The fit was stopped."), {tr("Solve again"): queue.resume}
        if self._banner is not None and (not text or self._offers_resume != queue.given_up):
            banners.remove(self._banner)
            self._banner = None
        if text and self._banner is None:
            self._banner = banners.show(self._window.theme, text, {**actions}, brief=False, lasting=True)
            self._offers_resume = queue.given_up
        elif self._banner is not None and self._banner in banners.shown:
            self._banner.reword(text)
