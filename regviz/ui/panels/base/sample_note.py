"""What a panel adds to its sentence when it leaves points out."""

from __future__ import annotations

from regviz.ui.widgets.text import tr


def sample_note(used: int, count: int) -> str:
    """Return a sentence that says how many of the points were used, or an empty string if all were."""
    return tr("This uses {used:,} of the {count:,} points.", used=used, count=count) if used < count else ""
