"""Grouping many small parts of a study's work into steps of about equal duration.

The clock decides only where the steps end. It never affects the final result.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from regviz.studies.base.steps import StudyStep

Part = TypeVar("Part")
Result = TypeVar("Result")

_STEP_SECONDS = 0.05
# Only a study's last step may have a progress of 1.
_MAX_UNFINISHED_PROGRESS = 0.999


class StepTimer:
    """Tells a study when to yield a step. A quick study yields only its last, and so keeps up with a drag."""

    def __init__(self) -> None:
        self._step_began = time.monotonic()

    @property
    def is_due(self) -> bool:
        return time.monotonic() - self._step_began > _STEP_SECONDS

    def report(
        self, result: Result, progress: float, *, is_coarse: bool = False
    ) -> Iterator[StudyStep[Result]]:
        """Yield an unfinished step, and start timing the next one when the study is resumed."""
        yield StudyStep(result, min(progress, _MAX_UNFINISHED_PROGRESS), is_coarse)
        self._step_began = time.monotonic()


def summarize_in_steps(
    parts: Iterable[Part | None],
    total: int,
    summarize: Callable[[list[Part]], Result],
    min_parts: int = 1,
    *,
    is_coarse: bool = False,
) -> Iterator[StudyStep[Result]]:
    """Yield a summary of the parts computed so far, several times a second, and at last of all of them.

    `total` is the number of parts to expect. A None in `parts` is no part, but lets a step end there. No
    unfinished step summarizes fewer than `min_parts`. Set `is_coarse` if a summary of some parts already
    gives the whole picture, as an average does.
    """
    timer = StepTimer()
    computed: list[Part] = []
    for part in parts:
        if part is not None:
            computed.append(part)
        if min_parts <= len(computed) < total and timer.is_due:
            yield from timer.report(summarize(computed), len(computed) / total, is_coarse=is_coarse)
    yield StudyStep(summarize(computed))
