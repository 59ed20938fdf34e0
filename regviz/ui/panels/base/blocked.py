"""How a panel says that it has nothing to draw, and what the user can do about that."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple


class Remedy(NamedTuple):
    """A button's translated label, and the change that it makes so that the panel can draw."""

    label: str
    apply: Callable[[], object]


class Blocked(Exception):
    """Raise this while a panel refreshes. It then shows the translated reason in place of its body."""

    def __init__(self, reason: str, remedy: Remedy | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.remedy = remedy
