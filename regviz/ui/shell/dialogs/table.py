"""Choosing a table's columns and classes, with its first rows and a plot of the choice."""

from __future__ import annotations

from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialog,
    QFormLayout,
    QPushButton,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from regviz.core.text import InputError
from regviz.files.loading import left_out, scene_of
from regviz.files.tables import Choice, Column, Dataset, Table, default_classes, extract
from regviz.scene.points import BLUE, RED
from regviz.scene.settings import Settings
from regviz.scene.view import home_bounds
from regviz.ui.panels.base.panel import Card
from regviz.ui.panels.base.scene_plot import curve_symbol, draw_examples
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.legend import Legend, LegendEntry
from regviz.ui.plotting.plot import Plot
from regviz.ui.plotting.symbols import class_symbol
from regviz.ui.widgets.buttons import ComboBox
from regviz.ui.widgets.labels import Label, Sentence
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.text import tr, translate
from regviz.ui.widgets.theme import Theme, colour, text_width

_ROWS, _COLUMNS = 30, 200


class Preview(Plot):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, tr("Preview"))
        self.dataset: Dataset | None = None

    def show_dataset(self, dataset: Dataset | None) -> None:
        self.dataset = dataset
        if dataset is not None:
            self.set_bounds(home_bounds(scene_of(dataset, Settings()))[0])
            self.x_axis, self.y_axis = map(Axis, dataset.axis_names)
        self.reset_view()
        self.refresh()

    def draw(self, canvas: Canvas) -> None:
        if self.dataset is not None:
            scene = scene_of(self.dataset, Settings())
            draw_examples(canvas, scene.positions(), scene.train.targets, scene.task)


class TableDialog(QDialog):
    """Once accepted, `dataset` holds the points. A test set stays of the kind that `choice` is."""

    def __init__(
        self, parent: QWidget, theme: Theme, table: Table, choice: Choice, *, as_test: bool = False
    ) -> None:
        super().__init__(parent)
        self._theme, self._table = theme, table
        numeric = {each.index: each.name for each in table.columns if each.is_numeric}
        labels: dict[int | None, str] = {}
        if choice.label is not None or not as_test:
            labels |= {each.index: each.name for each in table.columns if each.classes}
        if choice.label is None or not as_test:
            labels[None] = tr("none: a curve")
        self.across = ComboBox(tr("Horizontal axis"), numeric)
        self.up = ComboBox(tr("Vertical axis"), numeric)
        self.label = ComboBox(tr("Class column"), labels)
        self.red, self.blue = ComboBox(tr("Red class"), {}), ComboBox(tr("Blue class"), {})
        self.preview, self.summary, self._legend = Preview(theme), Sentence(), Legend(theme)
        self._cells = self._first_rows()
        self.open_button, cancel = QPushButton(tr("Open")), QPushButton(tr("Cancel"))
        self.open_button.setDefault(True)
        form = self._form = QFormLayout()
        for choices in (self.across, self.up, self.label, self.red, self.blue):
            choices.setFixedWidth(190)
            form.addRow(Label(choices.accessibleName()), choices)
        card = Card(theme)
        card.setLayout(inside := row(container(column(form, 1)), column(self.preview, self._legend), gap=16))
        inside.setContentsMargins(12, 12, 12, 8)
        inside.setStretch(1, 1)
        self.setLayout(
            layout := column(card, self._cells, foot := row(self.summary, cancel, self.open_button), gap=8)
        )
        foot.setStretch(0, 1)
        layout.setContentsMargins(12, 12, 12, 12)
        self.setWindowTitle(
            tr("Choose the columns and classes: {name}", name=table.name or tr("pasted table"))
        )
        self.resize(860, 580)
        self.across.value, self.up.value, self.label.value = choice.x, choice.y, choice.label
        self._offer_classes(choice.positive, choice.negative)
        self.label.chosen.connect(self._offer_default_classes)
        for choices in (self.across, self.up, self.red, self.blue):
            choices.chosen.connect(self._refresh)
        self.open_button.clicked.connect(self.accept)
        cancel.clicked.connect(self.reject)

    @property
    def dataset(self) -> Dataset | None:
        return self.preview.dataset

    def _label_column(self) -> Column | None:
        return None if self.label.value is None else self._table.columns[self.label.value]

    def _first_rows(self) -> QTableWidget:
        rows, columns = self._table.preview(_ROWS), self._table.columns[:_COLUMNS]
        cells = QTableWidget(len(rows), len(columns))
        cells.setHorizontalHeaderLabels([each.name[:40] for each in columns])
        cells.setVerticalHeaderLabels([str(number) for number in self._table.row_numbers[: len(rows)]])
        cells.verticalHeader().setDefaultSectionSize(22)
        cells.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        cells.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        cells.setTabKeyNavigation(False)
        cells.setFixedHeight(150)
        for down, values in enumerate(rows):
            for across, value in enumerate(values[:_COLUMNS]):
                cells.setItem(down, across, QTableWidgetItem(value[:40]))
        for across, each in enumerate(columns):
            texts = [each.name, *(values[across] for values in rows)]
            cells.setColumnWidth(across, 22 + max(text_width(text[:40]) for text in texts))
        return cells

    def _offer_default_classes(self) -> None:
        label = self._label_column()
        self._offer_classes(*(("", None) if label is None else default_classes(label)))

    def _offer_classes(self, red: str, blue: str | None) -> None:
        label = self._label_column()
        counts = {} if label is None else label.classes
        for choices in (self.red, self.blue):
            self._form.setRowVisible(choices, label is not None)
        names = [*counts, *(name for name in (red, blue) if name is not None and name not in counts)]
        classes: dict[str | None, str] = {name: f"{name} ({counts.get(name, 0):,})" for name in names}
        self.red.set_options(classes)
        self.blue.set_options({**classes, None: tr("all the others")})
        self.red.value, self.blue.value = red, blue
        self._refresh()

    def _refresh(self) -> None:
        choice = Choice(self.across.value, self.up.value, self.label.value, self.red.value, self.blue.value)
        try:
            dataset = extract(self._table, choice)
        except InputError as error:
            self.preview.show_dataset(None)
            self.summary.set_text(translate(error.text), "warning")
            self._legend.show_entries([])
        else:
            notes = [tr("Points: {count:,}.", count=len(dataset.points)), *map(translate, left_out(dataset))]
            self.summary.set_text(" ".join(notes), "text")
            named = zip((RED, BLUE), dataset.class_names or (), strict=False)
            entries: list[LegendEntry] = [
                (class_symbol(self._theme, label), name[:40]) for label, name in named
            ]
            self._legend.show_entries(entries or [(curve_symbol(self._theme), tr("point"))])
            self.preview.show_dataset(dataset)
        self.open_button.setEnabled(self.dataset is not None)
        for across in range(self._cells.columnCount()):
            tint = self._theme.notice if across in (choice.x, choice.y, choice.label) else self._theme.panel
            for down in range(self._cells.rowCount()):
                if item := self._cells.item(down, across):
                    item.setBackground(colour(tint))
