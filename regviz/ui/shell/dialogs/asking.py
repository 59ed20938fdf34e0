"""Questions and file names. Each dialog is modal to its window only, and answers through a callback."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

from regviz.ui.widgets.text import tr

Action = Callable[[], object]


def present(dialog: QDialog) -> None:
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def message_box(parent: QWidget, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.NoIcon, "regviz", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def ask_about_unsaved(parent: QWidget, save: Action, discard: Action, text: str = "") -> None:
    text = text or tr("This scene has changes that are not saved.")
    _ask_before_loss(parent, text, (tr("Save"), save), (tr("Don't save"), discard))


def ask_about_changed_file(parent: QWidget, path: Path, save_as: Action, overwrite: Action) -> None:
    text = tr(
        "{name} has changed on disk since you opened or saved it. Overwriting it loses those changes.",
        name=path.name,
    )
    _ask_before_loss(parent, text, (tr("Save as…"), save_as), (tr("Overwrite"), overwrite))


def _ask_before_loss(
    parent: QWidget, text: str, safe: tuple[str, Action], destructive: tuple[str, Action]
) -> None:
    """Offer two answers, each a label and an action, and Cancel. Enter gives the safe one."""
    box, role = message_box(parent, text), QMessageBox.ButtonRole
    safe_button = box.addButton(safe[0], role.AcceptRole)
    destructive_button = box.addButton(destructive[0], role.DestructiveRole)
    box.setEscapeButton(box.addButton(tr("Cancel"), role.RejectRole))
    box.setDefaultButton(safe_button)
    answers: dict[object, Action] = {safe_button: safe[1], destructive_button: destructive[1]}
    box.finished.connect(lambda: answers.get(box.clickedButton(), lambda: None)())
    present(box)


def ask_to_open(parent: QWidget, title: str, folder: Path, then: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, folder)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    present(dialog)


def ask_to_write(parent: QWidget, title: str, suggestion: Path, then: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, suggestion.parent, f"*{suggestion.suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggestion.suffix)
    dialog.selectFile(suggestion.name)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    present(dialog)


def _file_dialog(parent: QWidget, title: str, folder: Path, pattern: str = "") -> QFileDialog:
    dialog = QFileDialog(parent, title, str(folder), pattern)
    # Qt's own Chinese lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
    return dialog
