"""The text size that the user chose. The window and projector mode each remember their own."""

from __future__ import annotations

from regviz.model.storage import preferences

# In percent of the usual size. Projector mode is large already, and a lesson would have no room beyond these.
_WINDOW_SIZES = (90, 100, 110, 125, 150)
_PROJECTOR_SIZES = (70, 80, 90, 100, 110)
USUAL_SIZE = 100


def text_sizes(projector: bool) -> tuple[int, ...]:
    """Return the sizes on offer, in percent and in ascending order."""
    return _PROJECTOR_SIZES if projector else _WINDOW_SIZES


def remembered_size(projector: bool) -> int:
    """Return the size that was last chosen, or the usual one if the preferences hold none that is offered."""
    offered = {str(size): size for size in text_sizes(projector)}
    return offered.get(str(preferences().value(_key(projector))), USUAL_SIZE)


def remember_size(projector: bool, size: int) -> None:
    """Keep this size for the next start."""
    preferences().setValue(_key(projector), size)


def _key(projector: bool) -> str:
    return "projector_text_size" if projector else "text_size"
