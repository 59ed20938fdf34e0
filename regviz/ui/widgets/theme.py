"""Every colour and size. Red and blue mean the two classes, and nothing else."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache, lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPalette, QPen
from PySide6.QtWidgets import QWidget

from regviz.files.resources import RESOURCES

FAMILIES = ["Regviz Sans", "Regviz Han"]

TITLE, BODY, SMALL = 15, 13, 11
CONTROL_HEIGHT = 26
GAP = 8
BOLD_LINE, LINE = 2.6, 1.8
POINT_RADIUS = 4.6


@dataclass(frozen=True)
class Theme:
    """`figure_scale` is None on screen. In an exported figure it is the pixels wanted for each of ours.

    Training data has the colour `loss`; `validation` and `test` have their own. `other` is for a fit that is
    not the optimum on show, and `series` for lines that only need telling apart."""

    name: str = "light"
    window: str = "#eef0f4"
    panel: str = "#ffffff"
    sunken: str = "#f1f3f6"
    border: str = "#d5d9e0"
    grid: str = "#edeff3"
    contour: str = "#b4bac5"
    text: str = "#1b2130"
    muted: str = "#5b6475"
    accent: str = "#303a4e"
    red: str = "#f4695c"
    red_shade: str = "#fac5be"
    blue: str = "#1d50b4"
    blue_shade: str = "#b3cbf3"
    loss: str = "#7a35b8"
    constraint: str = "#007a70"
    fan: str = "#f0b429"
    positive: str = "#f2b233"
    negative: str = "#8494ab"
    test: str = "#4d7c0f"
    validation: str = "#b45309"
    other: str = "#b0278f"
    series: tuple[str, ...] = ("#7a35b8", "#007a70", "#b45309", "#4d7c0f", "#b0278f", "#5b6475", "#8a6d00")
    warning: str = "#9a4a00"
    notice: str = "#fff3d6"
    figure_scale: float | None = None
    projector: bool = False

    @property
    def is_figure(self) -> bool:
        return self.figure_scale is not None

    def for_figure(self, scale: float) -> Theme:
        return replace(self, figure_scale=scale)

    def class_colour(self, label: float) -> str:
        return self.red if label > 0 else self.blue


THEMES = {
    "light": Theme(),
    "dark": Theme(
        name="dark",
        window="#11141b",
        panel="#1b202a",
        sunken="#262c39",
        border="#39414f",
        grid="#252b37",
        contour="#535d6f",
        text="#eceff5",
        muted="#a3acbd",
        accent="#d5dbe8",
        red="#ffa598",
        red_shade="#6b302f",
        blue="#3a76ea",
        blue_shade="#1f3c72",
        loss="#c99bf7",
        constraint="#3fd0bf",
        fan="#e0a526",
        positive="#8a600c",
        negative="#586780",
        test="#a3d65c",
        validation="#f5a94a",
        other="#f08ad6",
        series=("#c99bf7", "#3fd0bf", "#f5a94a", "#a3d65c", "#f08ad6", "#a3acbd", "#e3cf57"),
        warning="#ffb866",
        notice="#43361a",
    ),
}


@cache
def _load_fonts() -> None:
    for path in sorted((RESOURCES / "fonts").glob("*.otf")):
        QFontDatabase.addApplicationFontFromData(path.read_bytes())


@cache
def font(size: int = BODY, *, bold: bool = False) -> QFont:
    _load_fonts()
    made = QFont(FAMILIES)
    made.setPixelSize(size)
    made.setBold(bold)
    # Unhinted text keeps its width at every scale, so a figure is laid out like the screen.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return made


@lru_cache(maxsize=2048)
def text_size(text: str, size: int, bold: bool = False) -> tuple[float, float]:
    """Return the width and height, in pixels, of one line of text."""
    return QFontMetricsF(font(size, bold=bold)).horizontalAdvance(text), size + 3.0


@cache
def colour(name: str, opacity: float = 1.0) -> QColor:
    made = QColor(name)
    made.setAlphaF(opacity)
    return made


def blend(low: str, high: str, share: float) -> QColor:
    (r, g, b), (to_r, to_g, to_b) = ((c.red(), c.green(), c.blue()) for c in (colour(low), colour(high)))
    return QColor(round(r + share * (to_r - r)), round(g + share * (to_g - g)), round(b + share * (to_b - b)))


@cache
def pen(name: str, width: float = 1.0, *, dashed: bool = False, opacity: float = 1.0) -> QPen:
    made = QPen(colour(name, opacity), width)
    made.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dashed:
        made.setCapStyle(Qt.PenCapStyle.FlatCap)
        made.setDashPattern([3.5, 2.5])
    return made


def apply_theme(widget: QWidget, theme: Theme) -> None:
    """For a widget with no parent to inherit its looks from."""
    widget.setFont(font())
    widget.setPalette(palette(theme))
    widget.setStyleSheet(style_sheet(theme))


def palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    made = QPalette(colour(theme.sunken), colour(theme.window))
    for name, roles in {
        theme.text: [role.WindowText, role.Text, role.ButtonText, role.ToolTipText],
        theme.panel: [role.Base, role.HighlightedText, role.ToolTipBase],
        theme.accent: [role.Highlight, role.Accent],
        theme.muted: [role.PlaceholderText],
        theme.sunken: [role.AlternateBase],
    }.items():
        for each in roles:
            made.setColor(each, colour(name))
    for each in (role.WindowText, role.Text, role.ButtonText):
        made.setColor(QPalette.ColorGroup.Disabled, each, colour(theme.contour))
    return made


def style_sheet(theme: Theme) -> str:
    """For the few widgets that Qt draws: menus, dialogs and fields."""
    return f"""
        QWidget {{ color: {theme.text}; font-family: "{'", "'.join(FAMILIES)}"; font-size: {BODY}px; }}
        QWidget:disabled {{ color: {theme.contour}; }}
        QMainWindow, QDialog, QMenuBar {{ background: {theme.window}; }}
        QMenuBar::item {{ padding: 6px 10px; border-radius: 5px; background: transparent; }}
        QMenuBar::item:selected {{ background: {theme.border}; }}
        QMenu {{ background: {theme.panel}; border: 1px solid {theme.border}; padding: 4px; }}
        QMenu::item {{ padding: 5px 22px 5px 10px; border-radius: 4px; }}
        QMenu::item:selected {{ background: {theme.sunken}; }}
        QMenu::separator {{ height: 1px; background: {theme.border}; margin: 4px 6px; }}
        QToolTip {{ background: {theme.panel}; border: 1px solid {theme.border}; padding: 4px; }}
        QLineEdit, QSpinBox, QPlainTextEdit, QTextEdit, QFileDialog QComboBox {{
            background: {theme.panel}; border: 1px solid {theme.border}; border-radius: 5px; padding: 2px 5px;
            selection-background-color: {theme.accent}; selection-color: {theme.panel};
        }}
        QLineEdit:focus, QSpinBox:focus, QPlainTextEdit:focus, QFileDialog QComboBox:focus {{
            border-color: {theme.accent};
        }}
        NumberField {{ padding: 2px 2px 2px 0; }}
        /* The icons on these buttons are black in both themes. */
        QFileDialog QToolButton {{ background: {Theme.border}; border-radius: 5px; padding: 3px; }}
        QFileDialog QToolButton:hover, QFileDialog QToolButton:checked {{ background: {Theme.contour}; }}
        QDialog QScrollBar {{ background: {theme.sunken}; border: none; }}
        QDialog QScrollBar::handle {{
            background: {theme.contour}; border-radius: 4px; margin: 3px; min-width: 8px; min-height: 8px;
        }}
        QDialog QScrollBar::handle:vertical {{ min-height: 24px; }}
        QDialog QScrollBar::handle:horizontal {{ min-width: 24px; }}
        QDialog QScrollBar::add-line, QDialog QScrollBar::sub-line {{ width: 0; height: 0; }}
        QDialog QScrollBar::add-page, QDialog QScrollBar::sub-page {{ background: none; }}
        QAbstractItemView {{
            background: {theme.panel}; border: 1px solid {theme.border}; outline: none;
            selection-background-color: {theme.accent}; selection-color: {theme.panel};
        }}
        QHeaderView, QHeaderView::section {{ background: {theme.sunken}; border: none; }}
        QHeaderView::section {{ padding: 3px 6px; }}
        QPushButton {{
            background: {theme.panel}; border: 1px solid {theme.border}; border-radius: 6px;
            padding: 5px 14px;
        }}
        QPushButton:hover, QPushButton:focus {{ border-color: {theme.accent}; }}
        QPushButton:default:enabled {{ background: {theme.accent}; color: {theme.panel}; }}
    """
