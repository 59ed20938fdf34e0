"""The worker's side of `StudyQueue`: it keeps the generator of each unfinished study between steps."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator
from typing import Any

from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep

# A study that takes less CPU time than this keeps up with a drag in full detail.
_QUICK_SECONDS = 0.035
# A drag replaces a request after its first step. So that step goes on for up to this long to finish the
# coarse pass, or a slow computer would show nothing.
_COARSE_PATIENCE_SECONDS = 0.25
# The share of a study's progress that its coarse pass counts for.
_COARSE_SHARE = 0.2

_generators: dict[int, Iterator[StudyStep[Any]]] = {}
# The studies whose last request was that quick.
_quick_ids: set[int] = set()


def next_step(study_id: int, request: StudyRequest[Any] | None, stopped_ids: Iterable[int]) -> StudyStep[Any]:
    """Start the request and return its first step, or with no request return the study's next step.

    The generators of the studies in `stopped_ids` are dropped, which frees their memory.
    """
    for stopped_id in stopped_ids:
        _generators.pop(stopped_id, None)
    steps = _generators.pop(study_id) if request is None else _coarse_then_full(study_id, request)
    step = next(steps)
    if step.progress < 1:
        _generators[study_id] = steps
    return step


def _coarse_then_full(study_id: int, request: StudyRequest[Any]) -> Iterator[StudyStep[Any]]:
    """Yield the steps of the request's coarse pass, unless the study is quick, and then of its full run."""
    coarse = None
    if study_id not in _quick_ids:
        began = time.monotonic()
        for coarse in request.run_coarse():
            if coarse.is_whole_picture or time.monotonic() - began > _COARSE_PATIENCE_SECONDS:
                yield StudyStep(coarse.result, _COARSE_SHARE * coarse.progress, coarse.is_whole_picture)
    _quick_ids.discard(study_id)
    seconds = 0.0
    resumed = time.thread_time()
    for step in request.run():
        seconds += time.thread_time() - resumed
        if step.is_whole_picture and seconds < _QUICK_SECONDS:
            _quick_ids.add(study_id)
        else:
            _quick_ids.discard(study_id)
        if coarse is None or step.progress == 1:
            yield step
        else:
            # A part of the detailed picture must not replace the whole coarse one.
            result = step.result if step.is_coarse else coarse.result
            progress = _COARSE_SHARE + (1 - _COARSE_SHARE) * step.progress
            yield StudyStep(result, progress, is_coarse=True, is_repeat=not step.is_coarse)
        resumed = time.thread_time()
