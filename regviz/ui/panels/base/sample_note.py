"""What a panel adds to its sentence when it leaves points out."""

from __future__ import annotations

from regviz.ui.widgets.text import tr


def about_sample(used: int, count: int) -> list[str]:
    return [tr("This uses {used:,} of the {count:,} points.", used=used, count=count)] if used < count else []
