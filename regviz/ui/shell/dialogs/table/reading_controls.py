"""The lists that correct how a file is read: sheet, header, separator, decimal mark, dates and encoding."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.files.tables import ParsedTable
from regviz.files.tables.messages import excerpt
from regviz.ui.widgets.buttons import ComboBox
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.text import tr

_WIDEST_LIST = 200
_ENCODINGS = {
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
    "gb18030": "GBK",
    "big5": "Big5",
    "cp932": "Shift JIS",
    "cp949": "EUC-KR",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp1252": "Windows-1252",
    "mac_roman": "Mac Roman",
}


class ReadingControls(QWidget):
    """One list for each field of `ReadOptions`, in `lists`. `chosen` carries the field's name and value."""

    chosen = Signal(str, object)

    def __init__(self) -> None:
        super().__init__()
        separators = {
            ",": tr("comma"),
            ";": tr("semicolon"),
            "\t": tr("tab"),
            " ": tr("blanks"),
            "|": tr("bar"),
        }
        orders = {"dmy": tr("day, month, year"), "mdy": tr("month, day, year"), "ymd": tr("year, month, day")}
        self.lists = {
            "sheet": ComboBox(tr("Sheet"), {}),
            "header": ComboBox(tr("First row"), {True: tr("is a header"), False: tr("is data")}),
            "separator": ComboBox(tr("Separator"), separators),
            "decimal": ComboBox(tr("Decimal mark"), {".": tr("point: 1,234.5"), ",": tr("comma: 1.234,5")}),
            "date_order": ComboBox(tr("Dates"), orders),
            "encoding": ComboBox(tr("Encoding"), _ENCODINGS),
        }
        self._labels = {option: Label(box.accessibleName()) for option, box in self.lists.items()}
        self._fields = {}
        for option, box in self.lists.items():
            box.setMaximumWidth(_WIDEST_LIST)
            box.chosen.connect(partial(self._report, option))
            self._fields[option] = container(column(self._labels[option], box, gap=2))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setLayout(row(*self._fields.values(), 1, gap=12))

    def show_settings(self, table: ParsedTable) -> None:
        """Show how this table was read. A list that does not apply to its format is hidden."""
        self.lists["sheet"].set_options({sheet: excerpt(sheet) for sheet in table.sheets})
        for option, box in self.lists.items():
            box.value = value = getattr(table.settings, option)
            self._fields[option].setVisible(value is not None and box.count() > 1)

    def mark_doubts(self, options: Collection[str]) -> None:
        """Highlight the lists that answer an open question."""
        for option, label in self._labels.items():
            label.set_text(label.text(), "warning" if option in options else "muted")

    def _report(self, option: str, value: Any) -> None:
        self.chosen.emit(option, value)
