"""The language of the whole program. All windows share it, because Qt's translators are global."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator, Signal

from regviz.files.resources import RESOURCES
from regviz.ui.widgets.text import forget_translations

# Each language is named in its own words, so that a user can find it from any other.
LANGUAGES = {"en": "English", "zh_CN": "简体中文"}


class _LanguageState(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.language = "en"
        self.translators: list[QTranslator] = []


_state = _LanguageState()
language_changed = _state.changed


def current_language() -> str:
    """Return the key in `LANGUAGES` of the language in use."""
    return _state.language


def system_language() -> str:
    """Return the first of the system's preferred languages that regviz has, or else English."""
    by_prefix = {language[:2]: language for language in LANGUAGES}
    preferred = (name[:2] for name in QLocale.system().uiLanguages())
    return next((by_prefix[prefix] for prefix in preferred if prefix in by_prefix), "en")


def set_language(language: str) -> None:
    """Load the catalogues of regviz and of Qt's own dialogs, and emit `language_changed`."""
    if language == _state.language:
        return
    while _state.translators:
        QCoreApplication.removeTranslator(_state.translators.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for catalogue, folder in (("qtbase", qt_folder), ("regviz", str(RESOURCES / "translations"))):
        translator = QTranslator()
        if translator.load(f"{catalogue}_{language}", folder):
            QCoreApplication.installTranslator(translator)
            _state.translators.append(translator)
    _state.language = language
    forget_translations()
    language_changed.emit()
