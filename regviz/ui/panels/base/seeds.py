"""The button that draws a panel's random numbers again."""

from __future__ import annotations

from regviz.scene.options import Option
from regviz.ui.panels.base.panel import Panel
from regviz.ui.widgets.buttons import Button


def reseed_button(panel: Panel, seed: Option[int], label: str) -> Button:
    """Return a button that counts the seed option up by one, and wraps around at its limit."""
    model = panel.model

    def reseed() -> None:
        next_seed = model.option(seed) + 1
        model.set_option(seed, next_seed if seed.accepts(next_seed) else 0)

    return Button(label, reseed, icon="again")
