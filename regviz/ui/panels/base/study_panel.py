"""The base class of panels that draw a study. docs/architecture.md shows how to write one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.options import Option
from regviz.studies.base.request import StudyRequest
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.framing import AxisHold
from regviz.ui.panels.base.panel import Panel
from regviz.ui.plotting.chart import Chart, Interval
from regviz.ui.widgets.layout import LayoutItem
from regviz.ui.widgets.theme import Theme

Result = TypeVar("Result")
OtherResult = TypeVar("OtherResult")


@dataclass(frozen=True)
class _StudyInUse:
    study: Study[Any]
    make_request: Callable[[], StudyRequest[Any] | None]


class StudyPanel(Panel, Generic[Result]):
    """A subclass builds its widgets, and implements `make_request`, `show_result` and `show_current`.

    The panel refreshes itself after a new solution, a change of the view or of an option, the end of a
    gesture, a new result, and a change in the size of a plot. Any of the three methods may raise `Blocked`.
    The panel then shows its `example_scene`, if it has one.
    """

    # Panels that give the same name share one study, and must make equal requests. By default it is `name`.
    study_name: ClassVar[str | None] = None
    # During a gesture, a request starts only after it has stayed the same for this long.
    gesture_delay_ms: ClassVar[int] = 0
    # Options that only `show_current` reads, such as a playback position. They leave the series alone.
    cursor_options: ClassVar[tuple[Option[Any], ...]] = ()

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._studies_in_use: list[_StudyInUse] = []
        self._framings: dict[Chart, AxisHold] = {}
        self._shown_result: Result | None = None
        self._shown_options: object = None
        self.study = self.add_study(self.study_name or self.name, self.make_request)
        model.gesture_ended.connect(self.invalidate_series)
        self.refresh_on(model.solved, model.view_changed, model.gesture_ended)

    # What a subclass implements

    def make_request(self) -> StudyRequest[Result] | None:
        """Return the request for the present state, or None if there is nothing to compute.

        This is called often and must be cheap. The study runs again only if the request has changed.
        """
        raise NotImplementedError

    def show_result(self, result: Result) -> None:
        """Draw what depends only on the result and the options: set the axes, add series, call `set_range`.

        Every chart is empty when this is called: for each new result, after an option has changed, and at
        the end of a gesture. The result may be unfinished, or belong to an earlier scene.
        """
        raise NotImplementedError

    def show_current(self, result: Result) -> None:
        """Show what depends on the current fit, such as the sentence. This runs on every frame of a drag."""

    def show_no_result(self) -> None:
        """Show that the first result has yet to come. Every chart is empty."""
        self.set_sentence("")

    # What a subclass can use

    @property
    def result(self) -> Result | None:
        return self.study.result

    def add_study(
        self,
        name: str,
        make_request: Callable[[], StudyRequest[OtherResult] | None],
        *,
        quiet: bool = False,
    ) -> Study[OtherResult]:
        """Run a further study, and return it. The panel refreshes for each of its results.

        Any request may hold the result of another study. See `use_study` for `quiet`.
        """
        study = self.use_study(name, quiet=quiet)
        self._studies_in_use.append(_StudyInUse(study, make_request))
        self.refresh_on(study.result_changed)
        return study

    def set_range(self, chart: Chart, x: Interval, y: Interval, *, exact: bool = False) -> None:
        """Show these ranges on the chart, by the rules of `AxisHold`. Set the chart's axes first."""
        if chart not in self._framings:
            self._framings[chart] = AxisHold(chart)
        is_finished = self.study.progress == 1
        self._framings[chart].show(
            x, y, is_dragging=self.model.is_dragging, is_finished=is_finished, exact=exact
        )

    def invalidate_series(self) -> None:
        """Make the next refresh call `show_result`, even if the result and the options are the same."""
        self._shown_options = None

    def assemble(self, tools: list[LayoutItem], *body: LayoutItem) -> None:
        super().assemble(tools, *body)
        self.refresh_on(*(plot.resized for plot in self.plots()))

    def refresh(self) -> None:
        self._submit_requests()
        result = self.result
        options = self._series_options()
        if result is not self._shown_result or options != self._shown_options:
            self._shown_result = result
            self._shown_options = options
            self._draw_series(result)
        if result is not None:
            self.show_current(result)

    def _submit_requests(self) -> None:
        try:
            requests = [(used.study, used.make_request()) for used in self._studies_in_use]
        except Blocked:
            self._release_studies()
            raise
        delay_ms = self.gesture_delay_ms if self.model.in_gesture else 0
        for study, request in requests:
            study.add_viewer(self)
            study.submit(request, delay_ms)

    def _release_studies(self) -> None:
        """Forget the results, so that they do not reappear later, unless another panel is showing them."""
        self.invalidate_series()
        for used in self._studies_in_use:
            used.study.remove_viewer(self)
            if not used.study.has_viewers:
                used.study.clear()

    def _series_options(self) -> dict[str, object]:
        ignored = {option.name for option in self.cursor_options}
        return {name: value for name, value in self.model.view.options.items() if name not in ignored}

    def _draw_series(self, result: Result | None) -> None:
        for plot in self.plots():
            if isinstance(plot, Chart):
                plot.clear_series()
        try:
            if result is None:
                self.show_no_result()
            else:
                self.show_result(result)
        except Blocked:
            # The next refresh must reach the same conclusion.
            self.invalidate_series()
            raise
