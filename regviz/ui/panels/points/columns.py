"""The two lists that choose which columns of a table are plotted."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from regviz.model.solver_model import SolverModel
from regviz.scene.view import with_home_bounds
from regviz.ui.widgets.buttons import ComboBox
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.text import tooltip, tr


class ColumnPickers(QWidget):
    """Sets and shows `model.view.plotted`. Choosing the other axis's column exchanges the two."""

    def __init__(self, model: SolverModel) -> None:
        super().__init__()
        self._model = model
        self._names: tuple[str, ...] = ()
        self.lists = ComboBox(tr("Horizontal axis"), {}), ComboBox(tr("Vertical axis"), {})
        layout = row(Label("↔", role="muted"), self.lists[0], Label("↕", role="muted"), self.lists[1], gap=4)
        for axis, choices in enumerate(self.lists):
            choices.setToolTip(tooltip(tr("The column on this axis. The fit always uses all columns.")))
            choices.chosen.connect(partial(self._choose, axis))
            layout.setStretchFactor(choices, 1)
        self.setLayout(layout)
        model.points_changed.connect(self._follow_model)
        model.view_changed.connect(self._follow_model)
        self._follow_model()

    def _choose(self, axis: int, column: int) -> None:
        model = self._model
        model.end_gesture()
        x, y = model.scene.valid_plotted(model.view.plotted)
        plotted = (column, y) if axis == 0 else (x, column)
        if plotted[0] == plotted[1]:
            plotted = (y, x)
        view = with_home_bounds(replace(model.view, plotted=plotted), model.scene)
        model.update_view(plotted=view.plotted, bounds=view.bounds)

    def _follow_model(self) -> None:
        scene = self._model.scene
        if not scene.is_table:
            return
        names = scene.input_names
        if scene.task == "regression" or len(names) == 1:
            names = (*names, scene.target_column.name)
        for choices, column in zip(self.lists, scene.valid_plotted(self._model.view.plotted), strict=True):
            if names != self._names:
                choices.set_options(dict(enumerate(names)))
            choices.value = column
        self._names = names
