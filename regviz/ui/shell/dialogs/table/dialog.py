"""The dialog that shows how a table was read and what points it gives, and lets the user correct both."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLabel, QLayout, QPushButton, QWidget

from regviz.core.text import InputError, Text
from regviz.files.loading import LoadedTable, extract_with_test, left_out_notes, scene_of
from regviz.files.tables import ColumnRoles, Dataset, LeftOut, ParsedTable, extract
from regviz.files.tables.messages import excerpt
from regviz.scene.points import BLUE, RED
from regviz.scene.scene import FIRST_TWO, Scene
from regviz.scene.settings import Settings
from regviz.scene.view import View, home_bounds, with_columns_of
from regviz.ui.panels.base.panel import Card
from regviz.ui.panels.base.scene_plot import curve_symbol, draw_examples, scene_axes
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.legend import Legend, LegendEntry
from regviz.ui.plotting.plot import Plot
from regviz.ui.plotting.symbols import class_symbol
from regviz.ui.shell.dialogs.table.reading_controls import ReadingControls
from regviz.ui.shell.dialogs.table.role_controls import RoleControls
from regviz.ui.shell.dialogs.table.rows_view import RowsView
from regviz.ui.shell.table_reader import TableReader
from regviz.ui.widgets.buttons import ComboBox
from regviz.ui.widgets.labels import Sentence
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.text import joined, tr, translate
from regviz.ui.widgets.theme import Theme, font

_SIZE = (940, 660)
_MARGIN = 12


class PointsPreview(Plot):
    """A plot of a scene's training points, or an empty one."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, tr("Preview"))
        self._shown: Scene | None = None
        self._plotted = FIRST_TWO

    def show_scene(self, scene: Scene | None) -> None:
        self._shown = scene
        if scene is not None:
            self._plotted = with_columns_of(View(), scene).plotted
            self.set_bounds(home_bounds(scene, self._plotted)[0])
            self.x_axis, self.y_axis = scene_axes(scene, self._plotted)
        self.reset_view()
        self.refresh()

    def draw(self, canvas: Canvas) -> None:
        if (scene := self._shown) is not None:
            draw_examples(
                canvas, scene.positions(scene.train, self._plotted), scene.train.targets, scene.task
            )


class TableDialog(QDialog):
    """The preview of a loaded table. `dataset` holds the points that it shows, and that Open accepts."""

    def __init__(self, parent: QWidget, theme: Theme, loaded: LoadedTable) -> None:
        super().__init__(parent)
        assert loaded.table is not None
        self.dataset: Dataset | None = None
        self._theme = theme
        self._request = replace(loaded.request, ask=True)
        self._table = loaded.table
        self._problem: Text | None = None
        self._has_own_roles = False
        self.reader = TableReader(self)
        self.reading = ReadingControls()
        self.question = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.row_filter = ComboBox(tr("Rows to show"), {False: tr("First rows"), True: tr("Rows left out")})
        self.rows = RowsView(theme)
        training = loaded.request.training
        self.columns = RoleControls(self._table, None if training is None else training.task)
        self.preview = PointsPreview(theme)
        self._legend = Legend(theme)
        self.summary = Sentence()
        self.open_button = QPushButton(tr("Open"))
        self._lay_out()
        self.reading.chosen.connect(self._read_again)
        self.reader.finished.connect(self._show_loaded)
        self.row_filter.chosen.connect(self._show_rows)
        self.columns.changed.connect(self._follow_own_roles)
        self.open_button.clicked.connect(self.accept)
        self.finished.connect(self.reader.cancel)
        self._show_loaded(loaded)

    def _lay_out(self) -> None:
        cancel_button = QPushButton(tr("Cancel"))
        cancel_button.clicked.connect(self.reject)
        self.open_button.setDefault(True)
        self.question.setFont(font(bold=True))
        self.question.setProperty("role", "warning")
        top = row(self.reading, self.row_filter)
        top.setAlignment(self.row_filter, Qt.AlignmentFlag.AlignBottom)
        top.setStretch(0, 1)
        file_card = self._card(column(top, self.question, self.rows, gap=8))
        plot_row = row(self.columns, column(self.preview, self._legend), gap=16)
        plot_row.setStretch(1, 1)
        footer = row(self.summary, cancel_button, self.open_button)
        footer.setStretch(0, 1)
        layout = column(file_card, self._card(plot_row), footer, gap=8)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        layout.setContentsMargins(*[_MARGIN] * 4)
        self.setLayout(layout)
        self.resize(*_SIZE)

    def _card(self, layout: QLayout) -> Card:
        card = Card(self._theme)
        card.setLayout(layout)
        layout.setContentsMargins(*[_MARGIN] * 4)
        return card

    def _read_again(self, option: str, value: Any) -> None:
        self._request = replace(self._request, options=replace(self._request.options, **{option: value}))
        if option in ("sheet", "separator"):
            self._has_own_roles = False  # The columns will be other ones.
        if self.reader.is_slow(self._request):
            self._show_dataset(None, tr("Reading the table…"))
        self.reader.read(self._request)

    def _show_loaded(self, loaded: LoadedTable | Text) -> None:
        is_read = isinstance(loaded, LoadedTable)
        for widget in (self.columns, self.row_filter):
            widget.setEnabled(is_read)
        if isinstance(loaded, Text):
            self.rows.setRowCount(0)
            self.rows.setColumnCount(0)
            self._show_dataset(None, translate(loaded))
            return
        assert loaded.table is not None
        keeps_roles = self._has_own_roles and self._gives_points(loaded.table, self.columns.roles())
        self._table = loaded.table
        self._problem = loaded.problem
        self.setWindowTitle(tr("Open a table: {name}", name=self._table.name or tr("pasted table")))
        self.reading.show_settings(self._table)
        self.columns.show_roles(self._table, self.columns.roles() if keeps_roles else loaded.roles)
        self._refresh()

    def _gives_points(self, table: ParsedTable, roles: ColumnRoles | None) -> bool:
        if roles is None or len(table.columns) != len(self._table.columns):
            return False
        try:
            extract(table, roles)
        except InputError:
            return False
        return True

    def _follow_own_roles(self) -> None:
        self._has_own_roles = True
        self._refresh()

    def _refresh(self) -> None:
        roles = self.columns.roles()
        if roles is None:
            missing = Text("Choose a column for each axis.")
            if self.columns.has_many_inputs:
                missing = Text("Choose the target and at least one input.")
            self._show_dataset(None, translate(self._problem or missing))
        else:
            try:
                dataset = self._extract(roles)
            except InputError as error:
                self._show_dataset(None, translate(error.text))
            else:
                self._show_dataset(dataset, _summary(dataset))
        self._show_questions(roles)
        self._show_rows()

    def _extract(self, roles: ColumnRoles) -> Dataset:
        if (training := self._request.training) is not None:
            return extract(self._table, roles, training.columns)
        if (share := self.columns.test_share) is not None:
            return extract(self._table, roles).with_random_split(share, seed=0)
        return extract_with_test(self._table, roles)

    def _show_dataset(self, dataset: Dataset | None, summary: str) -> None:
        self.dataset = dataset
        self.open_button.setEnabled(dataset is not None)
        self.summary.set_text(summary, "warning" if dataset is None else "text")
        self.preview.show_scene(None if dataset is None else scene_of(dataset, Settings()))
        self._legend.show_entries([] if dataset is None else self._legend_entries(dataset))

    def _legend_entries(self, dataset: Dataset) -> list[LegendEntry]:
        if dataset.class_names is None:
            return [(curve_symbol(self._theme), tr("point"))]
        classes = zip((RED, BLUE), dataset.class_names, strict=True)
        return [(class_symbol(self._theme, label), excerpt(name)) for label, name in classes]

    def _show_questions(self, roles: ColumnRoles | None) -> None:
        """Show one question for each list that the user should check."""
        doubts = self._table.doubts(roles.numeric_columns if roles else [])
        questions: dict[str, str] = {doubt.option: translate(doubt.question) for doubt in doubts}
        if self._table.other_sheets and self._request.options.sheet is None:
            questions["sheet"] = tr(
                "This file has {count} tables. Check the sheet.", count=len(self._table.sheets)
            )
        self.reading.mark_doubts(questions)
        self.question.setText(joined(*questions.values()))
        self.question.setVisible(bool(questions))

    def _show_rows(self) -> None:
        left_out = LeftOut() if self.dataset is None else self.dataset.left_out
        self.rows.show_rows(self._table, self.columns.roles(), left_out, only_left_out=self.row_filter.value)


def _summary(dataset: Dataset) -> str:
    counts = [tr("Points: {count:,}.", count=len(dataset.points))]
    if dataset.columns:
        counts.append(tr("Inputs: {count:,}.", count=dataset.points.input_count))
    if dataset.test is not None:
        counts.append(tr("Test points: {count:,}.", count=len(dataset.test.points)))
    return joined(*counts, *map(translate, left_out_notes(dataset)))
