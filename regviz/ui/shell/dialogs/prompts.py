"""Dialogs that ask a question or a file name.

Each function returns at once. Its dialog blocks only its own window, and gives the answer to a callback.
Cancelling calls nothing.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QFileSystemModel,
    QMessageBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from regviz.ui.widgets.text import tr

Callback = Callable[[], object]

# The columns of QFileSystemModel.
_SIZE_COLUMN, _TYPE_COLUMN = 1, 2


def open_dialog(dialog: QDialog) -> None:
    """Show a dialog over its window, and delete it when it closes."""
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def ask_about_unsaved(parent: QWidget, save: Callback, discard: Callback, text: str = "") -> None:
    """Ask whether to save or to discard unsaved work. By default the text speaks of the scene."""
    text = text or tr("This scene has changes that are not saved.")
    _ask_before_loss(parent, text, (tr("Save"), save), (tr("Don't save"), discard))


def ask_about_changed_file(parent: QWidget, path: Path, save_as: Callback, overwrite: Callback) -> None:
    """Ask whether to save under another name, or to overwrite a file that has changed on disk."""
    text = tr(
        "{name} has changed on disk since you opened or saved it. Overwriting it loses those changes.",
        name=path.name,
    )
    _ask_before_loss(parent, text, (tr("Save as…"), save_as), (tr("Overwrite"), overwrite))


def _ask_before_loss(
    parent: QWidget, text: str, safe: tuple[str, Callback], destructive: tuple[str, Callback]
) -> None:
    """Offer two answers, each a label and an action, and Cancel. Enter gives the safe one."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, "regviz", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    role = QMessageBox.ButtonRole
    safe_button = box.addButton(safe[0], role.AcceptRole)
    destructive_button = box.addButton(destructive[0], role.DestructiveRole)
    box.setEscapeButton(box.addButton(tr("Cancel"), role.RejectRole))
    box.setDefaultButton(safe_button)
    answers: dict[object, Callback] = {safe_button: safe[1], destructive_button: destructive[1]}
    box.finished.connect(lambda: answers.get(box.clickedButton(), lambda: None)())
    open_dialog(box)


def ask_to_open(parent: QWidget, title: str, folder: Path, then: Callable[[Path], object]) -> None:
    """Ask for an existing file, and call `then` with its path."""
    dialog = _file_dialog(parent, title, folder)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    open_dialog(dialog)


def ask_for_folder(parent: QWidget, title: str, start: Path, then: Callable[[Path], object]) -> None:
    """Ask for an existing folder, and call `then` with its path."""
    dialog = _file_dialog(parent, title, start)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    open_dialog(dialog)


def ask_to_write(parent: QWidget, title: str, suggestion: Path, then: Callable[[Path], object]) -> None:
    """Ask for a file name with the suggestion's suffix, and call `then` with its path."""
    dialog = _file_dialog(parent, title, suggestion.parent, f"*{suggestion.suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggestion.suffix)
    dialog.selectFile(suggestion.name)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    open_dialog(dialog)


class _FileDelegate(QStyledItemDelegate):
    """Words the size and the type of each file in Qt's own file dialog, which has them only in English."""

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        file = index.data(QFileSystemModel.Roles.FileInfoRole)
        if index.column() == _SIZE_COLUMN:
            option.text = option.text.replace("bytes", "B")
        elif index.column() == _TYPE_COLUMN:
            option.text = tr("Folder") if file.isDir() else file.suffix()


def _file_dialog(parent: QWidget, title: str, folder: Path, pattern: str = "") -> QFileDialog:
    dialog = QFileDialog(parent, title, str(folder), pattern)
    dialog.setItemDelegate(_FileDelegate(dialog))
    # Qt's Chinese catalogue lacks these two labels.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
    return dialog
