"""The language of the whole program."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator, Signal

from regviz.files.resources import RESOURCES
from regviz.ui.widgets.text import forget_translations

# Each in its own words, so that it can be found from any other.
LANGUAGES = {"en": "English", "zh_CN": "简体中文"}


class _Speaker(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.language = "en"
        self.translators: list[QTranslator] = []


speaker = _Speaker()


def current_language() -> str:
    return speaker.language


def system_language() -> str:
    known = {name[:2]: name for name in LANGUAGES}
    return next((known[each[:2]] for each in QLocale.system().uiLanguages() if each[:2] in known), "en")


def set_language(language: str) -> None:
    if language == speaker.language:
        return
    while speaker.translators:
        QCoreApplication.removeTranslator(speaker.translators.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("regviz", str(RESOURCES / "translations"))):
        if (translator := QTranslator()).load(f"{name}_{language}", folder):
            QCoreApplication.installTranslator(translator)
            speaker.translators.append(translator)
    speaker.language = language
    forget_translations()
    speaker.changed.emit()
