"""Questions and file names. Each dialog is modal to its window only, and answers through a callback."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

from regviz.ui.kit.words import tr

Action = Callable[[], object]


def present(dialog: QDialog) -> None:
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def message_box(parent: QWidget, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.NoIcon, "regviz", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def ask_about_unsaved(parent: QWidget, save: Action, discard: Action, text: str = "") -> None:
    box = message_box(parent, text or tr("This scene has changes that are not saved."))
    role = QMessageBox.ButtonRole
    saving = box.addButton(tr("Save"), role.AcceptRole)
    discarding = box.addButton(tr("Don't save"), role.DestructiveRole)
    box.setEscapeButton(box.addButton(tr("Cancel"), role.RejectRole))
    box.setDefaultButton(saving)
    answers: dict[object, Action] = {saving: save, discarding: discard}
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
