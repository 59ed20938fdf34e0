"""The button that starts and stops a sweep, which moves a setting back and forth automatically."""

from __future__ import annotations

from functools import partial

from regviz.model.sweep import Sweep, Swept
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.text import tooltip, tr


class SweepButton(Button):
    """A play button for the sweep of one setting. It is checked while that sweep runs."""

    def __init__(self, sweep: Sweep, swept: Swept) -> None:
        names = {"lam": tr("Sweep λ"), "budget": tr("Sweep C"), "degree": tr("Sweep the degree")}
        super().__init__(names[swept], partial(sweep.toggle, swept), icon="play")
        tip = tr("{sweep}: move it back and forth by itself, until you click again.", sweep=names[swept])
        self.setToolTip(tooltip(tip))
        self._sweep = sweep
        self._swept = swept
        self.setCheckable(True)
        sweep.changed.connect(self._refresh)

    def _refresh(self) -> None:
        self.setChecked(self._sweep.swept == self._swept)
        self.set_icon("pause" if self.isChecked() else "play")
