"""The dialog that asks what to export as a figure or an animation, and shows a preview of it."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QDialog, QFormLayout, QLabel, QLineEdit, QPushButton, QSpinBox, QWidget

from regviz.core.text import InputError, Text
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Size
from regviz.studies.train.options import LENGTH
from regviz.ui.shell.export.animation import (
    DEFAULT_FRAMES,
    LEAST_FRAMES,
    MOST_FRAMES,
    Animated,
    Animation,
    show_value,
)
from regviz.ui.shell.export.figure import (
    ALL_PANELS,
    FORMATS,
    LEAST_SIDE,
    MOST_SIDE,
    Figure,
    default_size,
    require_descent,
)
from regviz.ui.shell.export.page import FigureStyle
from regviz.ui.shell.workspaces import panel_class, shown_panels
from regviz.ui.widgets.buttons import CheckBox, ComboBox, SegmentedControl
from regviz.ui.widgets.labels import Label, Sentence
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.text import number, parse_number, percent, tr, translate
from regviz.ui.widgets.theme import CONTROL_HEIGHT

_TEXT_SCALES = (0.8, 1.0, 1.25, 1.5)
_PREVIEW_SIZE = QSize(576, 360)
_FORM_WIDTH = 360
_PREVIEW_DELAY_MS = 200
_LONGEST_TEXT = 400

# Makes the figure of a part, at a size and in a style.
FigureMaker = Callable[[str | None, Size, FigureStyle], Figure]


class OptionalText(QWidget):
    """A check box that includes a text, and a field in which the user can replace the automatic one."""

    def __init__(self, name: str, on_change: Callable[[], object]) -> None:
        super().__init__()
        self.field = QLineEdit(placeholderText=tr("automatic"), maxLength=_LONGEST_TEXT)
        self.field.setAccessibleName(name)
        self.field.setFixedHeight(CONTROL_HEIGHT)
        self.check_box = CheckBox(name, self.field.setEnabled)
        self.check_box.setChecked(True)
        self.setLayout(row(self.field))
        self.check_box.clicked.connect(on_change)
        self.field.textChanged.connect(on_change)

    @property
    def value(self) -> str | None:
        """The user's text, None for the automatic one, or an empty string for none."""
        return (self.field.text().strip() or None) if self.check_box.isChecked() else ""


class FigureDialog(QDialog):
    """Offers the whole window, all its panels, or one panel, with `selected` chosen at first.

    Once it is accepted, `part.value` is what `Figure` takes as its panel, and `kind.value` is the format.
    `to_clipboard` says whether the user pressed Copy, and not Save.
    """

    def __init__(
        self, parent: QWidget, model: SolverModel, selected: str | None, make_figure: FigureMaker
    ) -> None:
        super().__init__(parent)
        self.to_clipboard = False
        self._model = model
        self._make_figure = make_figure
        self._figure: Figure | None = None
        self._delay = QTimer(self, singleShot=True, interval=_PREVIEW_DELAY_MS)
        self._delay.timeout.connect(self._start_preview)
        self.preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.preview.setAccessibleName(tr("Preview"))
        self.preview.setFixedSize(_PREVIEW_SIZE)
        self.note = Sentence(role="muted")
        self.copy_button = QPushButton(tr("Copy"))
        self.save_button = QPushButton(tr("Save…"))
        cancel = QPushButton(tr("Cancel"))
        self._form = QFormLayout(horizontalSpacing=14, verticalSpacing=10)
        self._add_content_rows()
        self._add_file_rows()
        choices = container(self._form, _FORM_WIDTH)
        buttons = row(1, cancel, self.copy_button, self.save_button)
        layout = column(row(choices, column(self.preview, self.note), gap=18), buttons, gap=8)
        self.setLayout(layout)
        layout.setContentsMargins(16, 16, 16, 14)
        self.save_button.setDefault(True)
        self.setWindowTitle(tr("Export a figure"))
        self.part.value = selected
        self._suggest_size()
        self.copy_button.clicked.connect(self._copy)
        self.save_button.clicked.connect(self.accept)
        cancel.clicked.connect(self.reject)
        self.finished.connect(self.stop_preview)

    @property
    def figure_size(self) -> Size:
        return self.sides[0].value(), self.sides[1].value()

    @property
    def figure_style(self) -> FigureStyle:
        return FigureStyle(
            self.title.value, self.caption.value, self.legend.isChecked(), text_scale=self.text_scale.value
        )

    @property
    def is_previewing(self) -> bool:
        """Whether a new preview is on its way."""
        return self._delay.isActive() or self._figure is not None

    def animation(self) -> Animation | None:
        """Return the chosen animation, or None for a still figure. Raise InputError if it is not possible."""
        if self.animated.value is None:
            return None
        if self.animated.value == "step":
            require_descent(self._model.scene, self._model.view, self.part.value)
        try:
            start, stop = (parse_number(end.text()) for end in self.ends)
        except ValueError:
            raise InputError(
                Text("A sweep needs two different numbers, for its start and its end.")
            ) from None
        return Animation(self.animated.value, start, stop, self.frames.value(), self._model.lambda_unit)

    def stop_preview(self) -> None:
        """Drop the preview that is being drawn, if there is one."""
        self._delay.stop()
        figure, self._figure = self._figure, None
        if figure is not None:
            figure.close()
            figure.deleteLater()

    # Building

    def _add_content_rows(self) -> None:
        scene, view = self._model.scene, self._model.view
        parts: dict[str | None, str] = {
            None: tr("The whole window"),
            ALL_PANELS: tr("All panels, without controls"),
        }
        for name in shown_panels(scene, view):
            parts[name] = panel_class(name, scene).title_for(scene)
        self.part = ComboBox(tr("Part"), parts)
        self.title = OptionalText(tr("Title"), self._update)
        self.caption = OptionalText(tr("Caption"), self._update)
        self.legend = CheckBox(tr("Legend"), lambda _: self._update())
        self.legend.setChecked(True)
        self.text_scale = SegmentedControl({scale: percent(scale) for scale in _TEXT_SCALES}, stretch=True)
        self.text_scale.value = 1.0
        self._form.addRow(Label(tr("Part")), self.part)
        self._form.addRow(self.title.check_box, self.title)
        self._form.addRow(self.caption.check_box, self.caption)
        self._form.addRow(self.legend)
        self._form.addRow(Label(tr("Text size")), self.text_scale)
        self.part.chosen.connect(self._suggest_size)
        self.text_scale.chosen.connect(self._update)

    def _add_file_rows(self) -> None:
        animations = {
            None: tr("None: a still figure"),
            "lam": tr("Sweep λ"),
            "budget": tr("Sweep C"),
            "degree": tr("Sweep the degree"),
            "step": tr("Play the descent"),
        }
        self.animated = ComboBox(tr("Animation"), animations)
        self.ends = [QLineEdit(), QLineEdit()]
        for end, name in zip(self.ends, (tr("First value"), tr("Last value")), strict=True):
            end.setAccessibleName(name)
            end.setFixedSize(84, CONTROL_HEIGHT)
            end.textEdited.connect(self._update)
        self.frames = self._spin_box(tr("Frames"), LEAST_FRAMES, MOST_FRAMES, DEFAULT_FRAMES)
        self.kind = SegmentedControl({kind: kind.upper() for kind in (*FORMATS, "gif")}, stretch=True)
        self.sides = [
            self._spin_box(name, LEAST_SIDE, MOST_SIDE, LEAST_SIDE) for name in (tr("Width"), tr("Height"))
        ]
        self._range_row = row(self.ends[0], Label("→"), self.ends[1], 1)
        self._form.addRow(Label(tr("Animation")), self.animated)
        self._form.addRow(Label(tr("Range")), self._range_row)
        self._form.addRow(Label(tr("Frames")), self.frames)
        self._form.addRow(Label(tr("Format")), self.kind)
        size_row = row(self.sides[0], Label("×"), self.sides[1], Label(tr("pixels")), 1)
        self._form.addRow(Label(tr("Size")), size_row)
        self.animated.chosen.connect(self._choose_animation)
        self.kind.chosen.connect(self._choose_kind)

    def _spin_box(self, name: str, least: int, most: int, value: int) -> QSpinBox:
        spin_box = QSpinBox(minimum=least, maximum=most, value=value)
        spin_box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        spin_box.setAccessibleName(name)
        spin_box.setFixedSize(84, CONTROL_HEIGHT)
        spin_box.valueChanged.connect(self._update)
        return spin_box

    # Following the choices

    def _choose_animation(self, animated: Animated | None) -> None:
        if animated is None:
            self.kind.value = "png" if self.kind.value == "gif" else self.kind.value
        else:
            self.kind.value = "gif"
            model = self._model
            ends = (0, model.option(LENGTH)) if animated == "step" else model.sweep.range_of(animated)
            for field, end in zip(self.ends, ends, strict=True):
                field.setText(number(model.lambda_unit.shown(end) if animated == "lam" else end))
        self._update()

    def _choose_kind(self, kind: str) -> None:
        if kind == "gif" and self.animated.value is None:
            self.animated.value = "lam"
            self._choose_animation("lam")
        self._update()

    def _suggest_size(self) -> None:
        for side, pixels in zip(self.sides, default_size(self.part.value), strict=True):
            side.setValue(pixels)
        self._update()

    def _update(self) -> None:
        """Enable what applies, say what will be written or why nothing can be, and renew the preview."""
        is_animated = self.animated.value is not None
        self._form.setRowVisible(self._range_row, is_animated)
        self._form.setRowVisible(self.frames, is_animated)
        # The whole window has no room to spare.
        self.text_scale.setEnabled(self.part.value is not None)
        self.copy_button.setEnabled(not is_animated)
        self.stop_preview()
        try:
            self.note.set_text(self._describe_files(), "muted")
        except InputError as error:
            self.note.set_text(translate(error.text), "warning")
            self.save_button.setEnabled(False)
        else:
            self.save_button.setEnabled(True)
            self._delay.start()

    def _describe_files(self) -> str:
        if (animation := self.animation()) is None:
            return ""
        count = len(animation.values(self._model.scene, self.figure_size))
        if self.kind.value == "gif":
            return tr("A looping GIF of {count} frames. The preview shows the middle one.", count=count)
        return tr("{count} numbered files in a new folder. The preview shows the middle one.", count=count)

    def _start_preview(self) -> None:
        figure = self._figure = self._make_figure(self.part.value, self.figure_size, self.figure_style)
        figure.setParent(self)
        if (animation := self.animation()) is not None:
            values = animation.values(self._model.scene, self.figure_size)
            show_value(figure, animation.animated, values[len(values) // 2])
        figure.ready.connect(lambda: self._show_preview(figure))

    def _show_preview(self, figure: Figure) -> None:
        try:
            ratio = self.devicePixelRatio()
            picture = QPixmap.fromImage(figure.image(within=_PREVIEW_SIZE * ratio))
            picture.setDevicePixelRatio(ratio)
            self.preview.setPixmap(picture)
        finally:
            self.stop_preview()

    def _copy(self) -> None:
        self.to_clipboard = True
        self.accept()
