"""The colours, fonts and sizes of the light and the dark theme.

A colour is a string such as "#1b2130". `colour` and `pen` turn one into Qt's objects. Those and the fonts are
cached and shared, so copy one before you change it.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPen

from regviz.files.resources import RESOURCES

FAMILIES = ["Regviz Sans", "Regviz Han"]

# Font sizes, and all other sizes, are in pixels.
TITLE = 15
TAB_TITLE = 14
BODY = 13
SMALL = 11
CONTROL_HEIGHT = 26
GAP = 8
LINE = 1.8
BOLD_LINE = 2.6
POINT_RADIUS = 4.6


@dataclass(frozen=True)
class Theme:
    """A set of colours, named for their use, and the medium that they are drawn for.

    Each colour has one meaning. `red` and `blue` are the two classes. `constraint` is the budget, the penalty
    and the present λ or C. `loss` is for results on the training points, `validation` for held-out points,
    and `test` for new points and the truth. `text` is the solved fit, and `other` any other fit or trial.
    `highlight` marks what the user points at or a lesson highlights, and is never data. `weight` is
    the size of a weight, of either sign. `series` is for directly labelled lines that only need telling
    apart, and has none of the colours above.

    `figure_scale` is None on screen. In an exported figure it is the number of output pixels for each widget
    pixel. `projector` asks for bolder lines and fewer controls. `text_percent` is the user's text size, by
    which the window magnifies all its panels and controls.
    """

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
    highlight: str = "#f0b429"
    weight: str = "#8494ab"
    test: str = "#4d7c0f"
    validation: str = "#b45309"
    other: str = "#b0278f"
    series: tuple[str, ...] = ("#0b7bb0", "#857400", "#8c2f45", "#6467d9", "#27506b", "#96695e", "#66737f")
    warning: str = "#9a4a00"
    notice: str = "#fff3d6"
    figure_scale: float | None = None
    projector: bool = False
    text_percent: int = 100

    @property
    def is_figure(self) -> bool:
        return self.figure_scale is not None

    @property
    def is_magnified(self) -> bool:
        """Whether the widgets have less room than the window's least size usually gives them."""
        return self.projector or self.text_percent > 100

    @property
    def tick_size(self) -> int:
        """The font size of an axis's numbers."""
        return BODY if self.projector else SMALL

    def for_figure(self, scale: float) -> Theme:
        """Return this theme for an exported figure of the given `figure_scale`."""
        return replace(self, figure_scale=scale)

    def class_colour(self, label: float) -> str:
        """Return red for the label +1, and blue for −1."""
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
        highlight="#e0a526",
        weight="#586780",
        test="#a3d65c",
        validation="#f5a94a",
        other="#f08ad6",
        series=("#62c3f5", "#d9d06a", "#dd7f95", "#9a9df7", "#b5d6e8", "#c9a396", "#8d9aa6"),
        warning="#ffb866",
        notice="#43361a",
    ),
}


@cache
def _load_fonts() -> None:
    for path in sorted((RESOURCES / "fonts").glob("*.[ot]tf")):
        QFontDatabase.addApplicationFontFromData(path.read_bytes())


@cache
def font(size: int = BODY, *, bold: bool = False) -> QFont:
    """Return the bundled font at this size in pixels."""
    _load_fonts()
    result = QFont(FAMILIES)
    result.setPixelSize(size)
    result.setBold(bold)
    # Unhinted text keeps its width at every scale, so a figure is laid out like the screen.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return result


@lru_cache(maxsize=2048)
def text_size(text: str, size: int, bold: bool = False) -> tuple[float, float]:
    """Return the width and height, in pixels, of one line of text."""
    return QFontMetricsF(font(size, bold=bold)).horizontalAdvance(text), size + 3.0


def text_width(text: str, size: int = BODY, bold: bool = False) -> int:
    """Return the width of one line of text, rounded up to whole pixels."""
    return math.ceil(text_size(text, size, bold)[0])


@cache
def colour(name: str, opacity: float = 1.0) -> QColor:
    """Return the `QColor` for one of a theme's colours."""
    result = QColor(name)
    result.setAlphaF(opacity)
    return result


def blend(start: str, end: str, share: float) -> QColor:
    """Return the colour that lies this share of the way from `start` to `end`."""
    first, last = colour(start), colour(end)
    return QColor(
        round(first.red() + share * (last.red() - first.red())),
        round(first.green() + share * (last.green() - first.green())),
        round(first.blue() + share * (last.blue() - first.blue())),
    )


@cache
def pen(name: str, width: float = 1.0, *, dashed: bool = False, opacity: float = 1.0) -> QPen:
    """Return a pen in one of a theme's colours."""
    result = QPen(colour(name, opacity), width)
    result.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dashed:
        result.setCapStyle(Qt.PenCapStyle.FlatCap)
        result.setDashPattern([3.5, 2.5])
    return result
