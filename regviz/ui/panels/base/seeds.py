"""The button that draws a panel's random numbers again."""

from __future__ import annotations

from regviz.scene.options import Option
from regviz.ui.panels.base.panel import Panel
from regviz.ui.widgets.buttons import Button

MOST_SEED = 2**31


def reseed_button(panel: Panel, seed: Option[int], words: str) -> Button:
    model = panel.model

    def reseed() -> None:
        following = model.option(seed) + 1
        model.set_option(seed, following if seed.accepts(following) else 0)

    return Button(words, reseed, icon="again")
