"""The request for a study, which is both its only input and its cache key.

A study is run again exactly when its request differs from the last one. Since it can read nothing but its
request, no change can be overlooked. The `without_` methods of `Scene` reset what a study ignores to fixed
values, so that a change there does not run it again.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic

from regviz.studies.base.steps import Result, StudyStep


class StudyRequest(ABC, Generic[Result]):
    """Subclass this as a frozen dataclass at module level, so that it can be sent to the worker process.

    Its fields are compared with ==, so they cannot be bare arrays. A `Fit` or another study's result equals
    only itself. A field that cannot change the result, such as a warm start, is declared with
    `field(compare=False)`.
    """

    @abstractmethod
    def run(self) -> Iterator[StudyStep[Result]]:
        """Compute the study, and yield its result so far at each step."""

    def run_coarse(self) -> Iterator[StudyStep[Result]]:
        """Compute the whole picture in less detail, for the window to show until `run` has finished.

        It should take under 40 ms at 200 points, so that it keeps up with a drag. Its result must leave out
        any choice or verdict that the full study could overturn. By default there is no such result.
        """
        return iter(())
