"""The banner that says how long a slow fit has run, and lets the user stop it and start it again."""

from __future__ import annotations

from PySide6.QtCore import QObject

from regviz.model.jobs.solve_queue import SolveQueue
from regviz.ui.shell.banner import Banner, Banners
from regviz.ui.widgets.text import tr


class SlowFitNotice(QObject):
    """Keeps one lasting banner in step with the queue. If the user dismisses it, it stays dismissed."""

    def __init__(self, queue: SolveQueue, banners: Banners) -> None:
        super().__init__(banners)
        self._queue = queue
        self._banners = banners
        self._banner: Banner | None = None
        self._says_stopped = False
        queue.wait_changed.connect(self._refresh)

    def _refresh(self) -> None:
        queue = self._queue
        is_needed = queue.given_up or queue.waited_s > 0
        if self._banner is not None and (not is_needed or self._says_stopped != queue.given_up):
            self._banners.remove(self._banner)
            self._banner = None
        if not is_needed:
            return
        if queue.given_up:
            text = tr("The fit was stopped.")
            buttons = {tr("Solve again"): queue.resume}
        else:
            text = tr("Still solving, after {seconds} s.", seconds=queue.waited_s)
            buttons = {tr("Stop"): queue.give_up}
        if self._banner is None:
            self._banner = self._banners.show(text, buttons, lasting=True)
            self._says_stopped = queue.given_up
        elif self._banner in self._banners.shown:
            self._banner.set_text(text)
