"""The buttons that start and stop a sweep."""

from __future__ import annotations

from functools import partial

from regviz.model.sweep import Sweep, Swept
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.text import tr


class SweepButton(Button):
    def __init__(self, sweep: Sweep, swept: Swept) -> None:
        names = {"lam": tr("Sweep λ"), "budget": tr("Sweep C"), "degree": tr("Sweep the degree")}
        super().__init__(names[swept], partial(sweep.toggle, swept), icon="play")
        self._sweep, self._swept = sweep, swept
        self.setCheckable(True)
        sweep.changed.connect(self._follow)

    def _follow(self) -> None:
        self.setChecked(self._sweep.swept == self._swept)
        self.set_icon("pause" if self.isChecked() else "play")
