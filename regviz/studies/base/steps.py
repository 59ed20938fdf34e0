"""The unit in which a study reports its results.

A study is a slow computation that a panel draws, written as a generator. Whoever runs it asks for one step at
a time, and may stop after any step.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Generic, TypeVar

Result = TypeVar("Result", covariant=True)


@dataclass(frozen=True)
class StudyStep(Generic[Result]):
    """The result of a study so far. The last step, and only that one, has a `progress` of 1.

    `is_coarse` marks an unfinished result that already gives the whole picture, in less detail.
    `is_repeat` marks a result that is the same as the step before, and need not be drawn again.
    """

    result: Result
    progress: float = 1.0
    is_coarse: bool = False
    is_repeat: bool = False

    @property
    def is_whole_picture(self) -> bool:
        """Whether it is worth showing even if a newer request has replaced its own, as during a drag."""
        return self.progress == 1 or self.is_coarse
